"""How many games to play. Only games are counted, so a slow machine gives the same report."""

from typing import NamedTuple

GAMES_PER_ROUND = 16


class Budget(NamedTuple):
    """The games for one submission."""

    opening: int  # with the program's own generator, and all sorts of choices
    shapes: int = 0  # how often each form of a rank is stacked
    showdowns: int = 0  # how often each of the 64 pairings of ranks is stacked
    climbing: int = 0  # at most, where stacking falls short


# A game takes about 2 ms in C++, 30 ms in Python and 200 ms in Java.
NATIVE = Budget(opening=240, shapes=2, showdowns=3, climbing=7200)
BY_LANGUAGE = {
    "Python": Budget(opening=96, shapes=1, showdowns=1, climbing=4800),
    "Java": Budget(opening=64, shapes=1),
}
# For a program that may really sleep, or that runs into a limit after each game.
SMALLEST = Budget(opening=48)
