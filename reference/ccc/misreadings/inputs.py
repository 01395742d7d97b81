"""Sorts of input that a program may not cope with. What it then prints can't be predicted."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dealing import DECK_SIZE, Swaps
from judge.model import Misreading
from topic import Topic

Games = Sequence[Swaps]
USUAL_LINE_LENGTH = len("R1 R2 R3 R4 R5")
# If a program fails on this many hands or games, or fewer, it more likely forgets to reset
# something than has too small an array.
SMALLEST_ARRAY = 9

SPACES = Topic("3.1: any number of spaces, or none, may stand around the cards.", vague=True)
BOUNDS = Topic(
    "2.3: a swap does nothing unless both indexes are from 0 to 49.",
    vague=True,
    also_fails=("Deck::swap ignores", "Deck::swap goes"),
)
EDGES = Topic("3.2: a game may have no swaps, and a swap may name one index twice.", vague=True)
SIZES = Topic("3.1 and 3.2 set no limit on the size of the input.", vague=True)
STATE = Topic("3.1 and 3.2: each hand and each game stands alone.", vague=True)
COUNT_LINE = Topic("3.1: the count has a line of its own. Read that line to its end.")


class Limits(NamedTuple):
    """Which input a program goes wrong on. By default it copes with all."""

    bad_line: Callable[[str], object] = lambda line: False
    bad_game: Callable[[Swaps], bool] = lambda swaps: False
    max_count: float = float("inf")  # of hands or games
    max_line_length: float = float("inf")
    max_swaps: float = float("inf")
    first_line: str = ""  # what it prints for the empty rest of the count's line

    def copes_with_hands(self, lines: Sequence[str]) -> bool:
        """Tell whether the program can read these lines of Part A."""
        for line in lines:
            if len(line) > self.max_line_length or self.bad_line(line):
                return False
        return len(lines) <= self.max_count

    def copes_with_games(self, games: Games) -> bool:
        """Tell whether the program can read these games of Part B."""
        for swaps in games:
            if len(swaps) > self.max_swaps or self.bad_game(swaps):
                return False
        return len(games) <= self.max_count


def too_many(noun: str, count: int) -> Iterator[Misreading]:
    """Yield what may be wrong if the smallest failing input has `count` hands or games."""
    if count > SMALLEST_ARRAY:
        sentence = f"It goes wrong with {count} {noun}s or more, as when an array is too small"
        yield SIZES.misreading(f"too-many-{noun}s", sentence, max_count=count - 1)
    elif count > 1:
        sentence = f"Something is carried over from one {noun} to the next"
        yield STATE.misreading("state-is-carried-over", sentence, max_count=1)


def too_long(length: int) -> Iterator[Misreading]:
    """Yield what may be wrong if the smallest failing input has a line of this length."""
    if length > USUAL_LINE_LENGTH:
        sentence = f"It goes wrong on lines of {length} characters or more"
        yield SIZES.misreading("line-is-too-long", sentence, max_line_length=length - 1)


def too_many_swaps(count: int) -> Iterator[Misreading]:
    """Yield what may be wrong if the smallest failing input has a game of `count` swaps."""
    if count > DECK_SIZE:  # fewer may be needed just to lay out a deck
        sentence = f"It goes wrong with {count} swaps or more, as when an array is too small"
        yield SIZES.misreading("too-many-swaps", sentence, max_swaps=count - 1)


def count_line_is_a_hand(printed: str) -> Misreading:
    """Make the misreading that the program answers an empty line first, with `printed`."""
    sentence = "The empty rest of the count's line is read as the first hand"
    return COUNT_LINE.misreading("count-line-is-a-hand", sentence, first_line=printed)


def _spacing() -> Iterator[Misreading]:
    for cause, condition, pattern in (
        ("cards-must-be-apart", "cards have no space between them", r"\d\w"),
        ("leading-space", "a line starts with a space", "^ "),
        ("trailing-space", "a line ends with a space", " $"),
        ("several-spaces", "there are two spaces in a row", "  "),
        ("extra-spaces", "a line has extra spaces", "^ |  "),
        ("extra-spaces", "a line has extra spaces", "^ |  | $"),
        ("fixed-columns", "the cards are not exactly one space apart", r"^ |\d  +\w|\d\w"),
        ("fixed-columns", "the cards are not exactly one space apart", r"^ |  | $|\d\w"),
    ):
        sentence = f"It goes wrong when {condition}"
        yield SPACES.misreading(cause, sentence, bad_line=re.compile(pattern).search)


def _indexes_out_of_bounds() -> Iterator[Misreading]:
    def has_index(is_bad: Callable[[int], bool], places: tuple[int, ...], swaps: Swaps) -> bool:
        for swap in swaps:
            for place in places:
                if is_bad(swap[place]):
                    return True
        return False

    bad_indexes: dict[str, Callable[[int], bool]] = {
        "outside 0 to 49": lambda index: not 0 <= index < DECK_SIZE,
        "below 0": lambda index: index < 0,
        "past 49": lambda index: index >= DECK_SIZE,
        "of 50": lambda index: index == DECK_SIZE,
    }
    for places, which in (((0, 1), "an"), ((0,), "a first"), ((1,), "a second")):
        for where, is_bad in bad_indexes.items():
            yield BOUNDS.misreading(
                "bad-swap-is-not-ignored",
                f"A swap with {which} index {where} is not simply ignored",
                bad_game=partial(has_index, is_bad, places),
            )


def _swaps_that_change_nothing() -> Iterator[Misreading]:
    yield EDGES.misreading(
        "game-without-swaps",
        "It goes wrong when a game has no swaps",
        bad_game=lambda swaps: not swaps,
    )
    yield EDGES.misreading(
        "swap-with-itself",
        "It goes wrong when a card is swapped with itself",
        bad_game=lambda swaps: any(first == second for first, second in swaps),
    )


IN_PART_A = tuple(_spacing())
IN_PART_B = (*_indexes_out_of_bounds(), *_swaps_that_change_nothing())
