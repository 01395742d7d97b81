"""The rules for which rank a hand has. runs.py, matches.py and precedence.py misread them."""

from collections.abc import Callable
from typing import NamedTuple

from cards import COLORS, DIGITS, RANKS, RUNS
from topic import COLOR_NAMES, Cards

Test = Callable[[str], bool]  # of a hand's digits, or of its colors, in the order dealt
PLACES = ("first", "second", "third", "fourth", "last")


def in_order(digits: str) -> str:
    """Sort digits, lowest first."""
    return "".join(sorted(digits))


def is_run(digits: str) -> bool:
    """Tell whether the digits form a run, in any order."""
    return in_order(digits) in RUNS


def most_equal(digits: str) -> int:
    """Return the size of the biggest group of equal digits."""
    return max(map(digits.count, digits), default=1)


def pairs_in(digits: str) -> int:
    """Count the digits that occur more than once."""
    return sum(digits.count(digit) >= 2 for digit in set(digits))


def group_sizes(digits: str) -> str:
    """Return how often each digit occurs, from the lowest up: "77277" gives "14"."""
    return "".join(str(digits.count(digit)) for digit in sorted(set(digits)))


def without(place: int, text: str) -> str:
    """Remove the character at one place."""
    return text[:place] + text[place + 1 :]


class Ranking(NamedTuple):
    """How a program finds a hand's rank. The defaults are the handout's rules."""

    run: Test = is_run
    flush_run: Test | None = None  # where a Straight Flush has a test of its own
    flush: Test = lambda colors: len(set(colors)) == 1
    rainbow: Test = lambda colors: len(set(colors)) == 5
    duplicates: Callable[[str], int] = most_equal
    two_pair: Test = lambda digits: pairs_in(digits) == 2
    tested: tuple[str, ...] = RANKS  # in this order
    mistaken: tuple[tuple[str, str, str], ...] = ()  # a rank, a feature, and the rank it gets

    def rank(self, cards: Cards) -> str:
        """Return the rank that the program gives these cards."""
        rank = self._first_rank_that_fits(cards)
        for right, feature, wrong in self.mistaken:
            if rank == right and feature in features(cards):
                return wrong
        return rank

    def _first_rank_that_fits(self, cards: Cards) -> str:
        colors, digits = _colors_and_digits(cards)
        duplicates = self.duplicates(digits)
        flush = self.flush(colors)
        flush_run = self.flush_run or self.run
        fits = {
            "Straight Flush": flush and flush_run(digits),
            "Five Of A Kind": duplicates == 5,
            "Four Of A Kind": duplicates == 4,
            "Rainbow": self.rainbow(colors),
            "Flush": flush,
            "Straight": self.run(digits),
            "Three Of A Kind": duplicates == 3,
            "Two Pair": self.two_pair(digits),
            "One Pair": duplicates == 2,
        }
        for rank in self.tested:
            if fits.get(rank):
                return rank
        return "High Card"


def features(cards: Cards) -> list[str]:
    """List what may set a hand apart from others of its rank, as words to follow the rank's name.

    The first feature is empty: every hand has it.
    """
    colors, digits = _colors_and_digits(cards)
    sizes = group_sizes(digits)
    has_pair = most_equal(digits) > 1
    found = [""]
    if sizes in ("23", "32"):
        found.append(" of three and two")
    if is_run(digits):
        found.append(" that is a run")
    if has_pair:
        found.append(" that holds a pair")
    found.append(f" in {len(set(colors))} colors")
    if is_run(digits):
        found.append(f" of {'-'.join(in_order(digits))}")
    found += _cards_held(colors, digits)
    if has_pair:
        for end, size in (("lowest", sizes[0]), ("highest", sizes[-1])):
            if size == "1":
                found.append(f" whose {end} card is unpaired")
            else:
                found.append(f" whose {end} card is paired")
    return found


def _cards_held(colors: str, digits: str) -> list[str]:
    found = []
    for digit in DIGITS:
        if digits.count(digit) > 1:
            found.append(f" with a repeated {digit}")
    for digit in DIGITS:
        if digit in digits:
            found.append(f" with a {digit}")
    for color in COLORS:
        if color in colors:
            found.append(f" with a {COLOR_NAMES[color]} card")
    return found


def _colors_and_digits(cards: Cards) -> tuple[str, str]:
    text = "".join(cards)
    return text[::2], text[1::2]
