"""Sorts of input that a program may not cope with. What it then prints can't be foretold."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dealing import SIZE, Swap
from judge.model import Misreading
from topic import Topic

Games = Sequence[Sequence[Swap]]
USUAL_LINE = len("R1 R2 R3 R4 R5")
FEWEST_FOR_AN_ARRAY = 9  # trouble that starts sooner is more likely left over from the one before


class Limits(NamedTuple):
    bad_line: Callable[[str], object] = lambda line: False
    bad_game: Callable[[Sequence[Swap]], bool] = lambda swaps: False
    room: float = float("inf")  # for hands or games
    line_room: float = float("inf")
    swap_room: float = float("inf")
    first_line: str = ""  # what it prints for the empty rest of the count's line

    def copes_with_hands(self, lines: Sequence[str]) -> bool:
        troubles = (len(line) > self.line_room or self.bad_line(line) for line in lines)
        return len(lines) <= self.room and not any(troubles)

    def copes_with_games(self, games: Games) -> bool:
        troubles = (len(swaps) > self.swap_room or self.bad_game(swaps) for swaps in games)
        return len(games) <= self.room and not any(troubles)


def _any_index(
    wanted: Callable[[int], bool], places: tuple[int, ...], swaps: Sequence[Swap]
) -> bool:
    return any(wanted(swap[place]) for swap in swaps for place in places)


spaces = Topic("3.1: any number of spaces, or none, may stand around the cards.", vague=True)
for _cause, _what, _pattern in (
    ("cards-must-be-apart", "cards have no space between them", r"\d\w"),
    ("leading-space", "a line starts with a space", "^ "),
    ("trailing-space", "a line ends with a space", " $"),
    ("several-spaces", "there are two spaces in a row", "  "),
    ("extra-spaces", "a line has extra spaces", "^ |  "),
    ("extra-spaces", "a line has extra spaces", "^ |  | $"),
    ("fixed-columns", "the cards are not exactly one space apart", r"^ |\d  +\w|\d\w"),
    ("fixed-columns", "the cards are not exactly one space apart", r"^ |  | $|\d\w"),
):
    spaces.add(_cause, f"It goes wrong when {_what}", bad_line=re.compile(_pattern).search)

bounds = Topic(
    "2.3: a swap does nothing unless both indexes are from 0 to 49.",
    vague=True,
    also_fails=("Deck::swap ignores", "Deck::swap goes"),
)
for _places, _which in (((0, 1), "an"), ((0,), "a first"), ((1,), "a second")):
    for _what, _wanted in (
        ("outside 0 to 49", lambda i: not 0 <= i < SIZE),
        ("below 0", lambda i: i < 0),
        ("past 49", lambda i: i >= SIZE),
        ("of 50", lambda i: i == SIZE),
    ):
        _sentence = f"A swap with {_which} index {_what} is not simply ignored"
        bounds.add(
            "bad-swap-is-not-ignored", _sentence, bad_game=partial(_any_index, _wanted, _places)
        )

edges = Topic("3.2: a game may have no swaps, and a swap may name one index twice.", vague=True)
edges.add(
    "game-without-swaps", "It goes wrong when a game has no swaps", bad_game=lambda swaps: not swaps
)
edges.add(
    "swap-with-itself",
    "It goes wrong when a card is swapped with itself",
    bad_game=lambda swaps: any(s == e for s, e in swaps),
)

sizes = Topic("3.1 and 3.2 set no limit on the size of the input.", vague=True)
state = Topic("3.1 and 3.2: each hand and each game stands alone.", vague=True)
count_line = Topic("3.1: the count has a line of its own. Read that line to its end.")


def too_many(noun: str, count: int) -> Iterator[Misreading]:
    """From the smallest input that fails."""
    if count > FEWEST_FOR_AN_ARRAY:
        sentence = f"It goes wrong with {count} {noun}s or more, as when an array is too small"
        yield sizes.make(f"too-many-{noun}s", sentence, room=count - 1)
    elif count > 1:
        sentence = f"Something is carried over from one {noun} to the next"
        yield state.make("state-is-carried-over", sentence, room=1)


def too_long(length: int) -> Iterator[Misreading]:
    if length > USUAL_LINE:
        sentence = f"It goes wrong on lines of {length} characters or more"
        yield sizes.make("line-is-too-long", sentence, line_room=length - 1)


def too_many_swaps(count: int) -> Iterator[Misreading]:
    if count > SIZE:  # fewer may be needed just to lay out a deck
        sentence = f"It goes wrong with {count} swaps or more, as when an array is too small"
        yield sizes.make("too-many-swaps", sentence, swap_room=count - 1)


def count_line_is_a_hand(printed: str) -> Misreading:
    sentence = "The empty rest of the count's line is read as the first hand"
    return count_line.make("count-line-is-a-hand", sentence, first_line=printed)
