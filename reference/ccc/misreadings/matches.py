"""Misreadings of the ranks that rest on equal colors or digits."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, groupby, pairwise

from cards import HAND_SIZE
from judge.model import Misreading
from ranking import PLACES, Test, group_sizes, most_equal, pairs_in, without
from topic import COLOR_NAMES, NAMING_CHECKS, Topic

FLUSH = Topic(
    "1.3: a Flush has five cards of one color.", also_fails=("Hand::isFlush tells", *NAMING_CHECKS)
)
RAINBOW = Topic(
    "1.3: a Rainbow has five different colors.",
    also_fails=("Hand::isRainbow tells", *NAMING_CHECKS),
)
GROUPS = Topic(
    "1.3: equal digits count wherever they stand in the hand.",
    also_fails=("Hand::isTwoPair tells", "Hand::getMaxDup counts the", *NAMING_CHECKS),
)

# Correct programs may use any of these. They differ only on groups of three or more.
TWO_PAIR_TESTS: tuple[Test, ...] = (
    lambda digits: pairs_in(digits) == 2,
    lambda digits: sum(digits.count(digit) // 2 for digit in set(digits)) == 2,
    lambda digits: group_sizes(digits).count("2") == 2,
)


def _flushes() -> Iterator[Misreading]:
    def ignores_card(place: int, colors: str) -> bool:
        return len(set(without(place, colors))) == 1

    def compares_only(first: int, second: int, colors: str) -> bool:
        return colors[first] == colors[second]

    def misses_color(missed: str, colors: str) -> bool:
        return len(set(colors)) == 1 and missed not in colors

    for place, ordinal in enumerate(PLACES):
        yield FLUSH.misreading(
            "flush-ignores-a-card",
            f"The test for a Flush leaves out the {ordinal} card",
            flush=partial(ignores_card, place),
        )
    for first, second in ((0, 4), (0, 1), (3, 4)):
        yield FLUSH.misreading(
            "flush-compares-two-cards",
            f"The test for a Flush compares only the {PLACES[first]} and {PLACES[second]} cards",
            flush=partial(compares_only, first, second),
        )
    yield FLUSH.misreading(
        "four-cards-make-a-flush",
        "Four cards of one color are taken for a Flush",
        flush=lambda colors: most_equal(colors) >= 4,
    )
    for color, name in COLOR_NAMES.items():
        yield FLUSH.misreading(
            "flush-misses-a-color",
            f"Five {name} cards are not seen as one color",
            flush=partial(misses_color, color),
        )


def _rainbow_skips_cards() -> Iterator[Misreading]:
    def ignores_card(place: int, colors: str) -> bool:
        return len(set(without(place, colors))) == 4

    def never_compares(first: int, second: int, colors: str) -> bool:
        return ignores_card(first, colors) and ignores_card(second, colors)

    for place, ordinal in enumerate(PLACES):
        yield RAINBOW.misreading(
            "rainbow-ignores-a-card",
            f"The test for a Rainbow leaves out the {ordinal} card",
            rainbow=partial(ignores_card, place),
        )
    for first, second in combinations(range(HAND_SIZE), 2):
        yield RAINBOW.misreading(
            "rainbow-skips-a-comparison",
            f"The test for a Rainbow never compares the {PLACES[first]} card "
            f"with the {PLACES[second]}",
            rainbow=partial(never_compares, first, second),
        )
    yield RAINBOW.misreading(
        "rainbow-compares-neighbors",
        "The test for a Rainbow compares only cards that are side by side",
        rainbow=lambda colors: all(left != right for left, right in pairwise(colors)),
    )
    yield RAINBOW.misreading(
        "rainbow-compares-with-first",
        "The test for a Rainbow compares cards only with the first",
        rainbow=lambda colors: colors.count(colors[0]) == 1,
    )


def _rainbow_skips_colors() -> Iterator[Misreading]:
    def ignores_color(ignored: str, colors: str) -> bool:
        return len({ignored, *colors}) == 5

    yield RAINBOW.misreading(
        "four-colors-make-a-rainbow",
        "Four colors are taken for a Rainbow",
        rainbow=lambda colors: len(set(colors)) >= 4,
    )
    for color, name in COLOR_NAMES.items():
        yield RAINBOW.misreading(
            "rainbow-ignores-a-color",
            f"A Rainbow is accepted without a {name} card",
            rainbow=partial(ignores_color, color),
        )


def _miscount(cause: str, sentence: str, count: Callable[[str], int]) -> Iterator[Misreading]:
    """Yield a wrong count of equal digits together with each test for Two Pair.

    A wrong count lets bigger groups reach that test, so the differences between the tests show.
    """
    for test in TWO_PAIR_TESTS:
        yield GROUPS.misreading(cause, sentence, duplicates=count, two_pair=test)


def _groups_ignore_a_card() -> Iterator[Misreading]:
    def count_without(place: int, digits: str) -> int:
        return most_equal(without(place, digits))

    def two_pair_without(place: int, digits: str) -> bool:
        return pairs_in(without(place, digits)) == 2

    for place, ordinal in enumerate(PLACES):
        yield from _miscount(
            "duplicates-ignore-a-card",
            f"Equal digits are counted without the {ordinal} card",
            partial(count_without, place),
        )
        yield GROUPS.misreading(
            "two-pair-ignores-a-card",
            f"The test for Two Pair leaves out the {ordinal} card",
            two_pair=partial(two_pair_without, place),
        )


def _groups_ignore_a_digit() -> Iterator[Misreading]:
    def count_without(ignored: str, digits: str) -> int:
        return most_equal(digits.replace(ignored, ""))

    def two_pair_without(ignored: str, digits: str) -> bool:
        return pairs_in(digits.replace(ignored, "")) == 2

    for digit in "09":
        count = partial(count_without, digit)
        two_pair = partial(two_pair_without, digit)
        sentence = f"Repeats of {digit} are not counted"
        yield from _miscount("a-digit-is-not-counted", sentence, count)
        yield GROUPS.misreading(
            "a-digit-is-not-counted", sentence, duplicates=count, two_pair=two_pair
        )
        yield GROUPS.misreading(
            "two-pair-misses-a-digit",
            f"A pair of {digit}s does not count toward Two Pair",
            two_pair=two_pair,
        )


def _groups_miscounted() -> Iterator[Misreading]:
    def size_of_group(index: int, digits: str) -> int:
        repeats = group_sizes(digits).replace("1", "")
        if not repeats:
            return 1
        return int(repeats[index])

    yield from _miscount(
        "duplicates-must-be-adjacent",
        "Equal digits are counted only when they are side by side",
        lambda digits: max(len(list(same)) for _, same in groupby(digits)),
    )
    yield from _miscount(
        "duplicates-of-one-card",
        "Only repeats of the first card's digit are counted",
        lambda digits: digits.count(digits[0]),
    )
    yield from _miscount(
        "duplicates-of-one-card",
        "Only repeats of the last card's digit are counted",
        lambda digits: digits.count(digits[-1]),
    )
    yield from _miscount(
        "duplicates-are-added-up",
        "The repeats of different digits are added together",
        lambda digits: 1 + HAND_SIZE - len(set(digits)),
    )
    for index, end in ((0, "lowest"), (-1, "highest")):
        yield from _miscount(
            "duplicates-of-one-group",
            f"Of two repeated digits, only the {end} is counted",
            partial(size_of_group, index),
        )


def _two_pair() -> Iterator[Misreading]:
    def misses_pattern(missed: str, digits: str) -> bool:
        return pairs_in(digits) == 2 and group_sizes(digits) != missed

    for sizes, odd_digit in (("122", "lowest"), ("212", "middle one"), ("221", "highest")):
        yield GROUPS.misreading(
            "two-pair-misses-a-pattern",
            f"Two Pair is missed when the odd digit is the {odd_digit}",
            two_pair=partial(misses_pattern, sizes),
        )
    yield GROUPS.misreading(
        "one-pair-is-counted-twice",
        "One pair is taken for Two Pair",
        two_pair=lambda digits: pairs_in(digits) >= 1,
    )
    yield GROUPS.misreading(
        "two-pair-must-be-adjacent",
        "Two Pair is seen only when each pair is side by side",
        two_pair=lambda digits: len(re.findall(r"(.)\1", digits)) == 2,
    )


MISREADINGS = (
    *_flushes(),
    *_rainbow_skips_cards(),
    *_rainbow_skips_colors(),
    *_groups_ignore_a_card(),
    *_groups_ignore_a_digit(),
    *_groups_miscounted(),
    *_two_pair(),
)
