"""Misreadings of the ranks that rest on equal colors or digits."""

import re
from collections.abc import Callable
from functools import partial
from itertools import combinations, groupby, pairwise

from ranking import (
    PLACES,
    most_equal,
    pairs_in,
    shape_of,
    without,
)
from topic import COLOR_NAMES, NAMING, Topic

flushes = Topic(
    "1.3: a Flush has five cards of one color.", also_fails=("Hand::isFlush tells", *NAMING)
)
rainbows = Topic(
    "1.3: a Rainbow has five different colors.", also_fails=("Hand::isRainbow tells", *NAMING)
)
groups = Topic(
    "1.3: equal digits count wherever they stand in the hand.",
    also_fails=("Hand::isTwoPair tells", "Hand::getMaxDup counts the", *NAMING),
)


def miscount(cause: str, sentence: str, duplicates: Callable[[str], int]) -> None:
    """A wrong count lays bare how the test for Two Pair takes bigger groups, which may vary."""
    for two_pair in (
        lambda d: pairs_in(d) == 2,
        lambda d: sum(d.count(digit) // 2 for digit in set(d)) == 2,
        lambda d: shape_of(d).count("2") == 2,
    ):
        groups.add(cause, sentence, duplicates=duplicates, two_pair=two_pair)


for _place, _word in enumerate(PLACES):
    flushes.add(
        "flush-ignores-a-card",
        f"The test for a Flush leaves out the {_word} card",
        flush=partial(lambda p, c: len(set(without(p, c))) == 1, _place),
    )
    rainbows.add(
        "rainbow-ignores-a-card",
        f"The test for a Rainbow leaves out the {_word} card",
        rainbow=partial(lambda p, c: len(set(without(p, c))) == 4, _place),
    )
    miscount(
        "duplicates-ignore-a-card",
        f"Equal digits are counted without the {_word} card",
        partial(lambda p, d: most_equal(without(p, d)), _place),
    )
    groups.add(
        "two-pair-ignores-a-card",
        f"The test for Two Pair leaves out the {_word} card",
        two_pair=partial(lambda p, d: pairs_in(without(p, d)) == 2, _place),
    )
for _i, _j in ((0, 4), (0, 1), (3, 4)):
    flushes.add(
        "flush-compares-two-cards",
        f"The test for a Flush compares only the {PLACES[_i]} and {PLACES[_j]} cards",
        flush=partial(lambda i, j, c: c[i] == c[j], _i, _j),
    )
flushes.add(
    "four-cards-make-a-flush",
    "Four cards of one color are taken for a Flush",
    flush=lambda c: most_equal(c) >= 4,
)
for _i, _j in combinations(range(5), 2):
    rainbows.add(
        "rainbow-skips-a-comparison",
        f"The test for a Rainbow never compares the {PLACES[_i]} card with the {PLACES[_j]}",
        rainbow=partial(
            lambda i, j, c: len(set(without(i, c))) == len(set(without(j, c))) == 4, _i, _j
        ),
    )
rainbows.add(
    "rainbow-compares-neighbors",
    "The test for a Rainbow compares only cards that are side by side",
    rainbow=lambda c: all(a != b for a, b in pairwise(c)),
)
rainbows.add(
    "rainbow-compares-with-first",
    "The test for a Rainbow compares cards only with the first",
    rainbow=lambda c: c.count(c[0]) == 1,
)
rainbows.add(
    "four-colors-make-a-rainbow",
    "Four colors are taken for a Rainbow",
    rainbow=lambda c: len(set(c)) >= 4,
)
for _color, _word in COLOR_NAMES.items():
    flushes.add(
        "flush-misses-a-color",
        f"Five {_word} cards are not seen as one color",
        flush=partial(lambda x, c: len(set(c)) == 1 and x not in c, _color),
    )
    rainbows.add(
        "rainbow-ignores-a-color",
        f"A Rainbow is accepted without a {_word} card",
        rainbow=partial(lambda x, c: len({x, *c}) == 5, _color),
    )

for _digit in "09":
    miscount(
        "a-digit-is-not-counted",
        f"Repeats of {_digit} are not counted",
        partial(lambda x, d: most_equal(d.replace(x, "")), _digit),
    )
    groups.add(
        "a-digit-is-not-counted",
        f"Repeats of {_digit} are not counted",
        duplicates=partial(lambda x, d: most_equal(d.replace(x, "")), _digit),
        two_pair=partial(lambda x, d: pairs_in(d.replace(x, "")) == 2, _digit),
    )
    groups.add(
        "two-pair-misses-a-digit",
        f"A pair of {_digit}s does not count toward Two Pair",
        two_pair=partial(lambda x, d: pairs_in(d.replace(x, "")) == 2, _digit),
    )
miscount(
    "duplicates-must-be-adjacent",
    "Equal digits are counted only when they are side by side",
    lambda d: max(len([*same]) for _, same in groupby(d)),
)
miscount(
    "duplicates-of-one-card",
    "Only repeats of the first card's digit are counted",
    lambda d: d.count(d[0]),
)
miscount(
    "duplicates-of-one-card",
    "Only repeats of the last card's digit are counted",
    lambda d: d.count(d[-1]),
)
miscount(
    "duplicates-are-added-up",
    "The repeats of different digits are added together",
    lambda d: 6 - len(set(d)),
)
for _place, _word in ((0, "lowest"), (-1, "highest")):
    miscount(
        "duplicates-of-one-group",
        f"Of two repeated digits, only the {_word} is counted",
        partial(lambda e, d: int((shape_of(d).replace("1", "") or "1")[e]), _place),
    )
for _odd, _word in (("122", "lowest"), ("212", "middle one"), ("221", "highest")):
    groups.add(
        "two-pair-misses-a-pattern",
        f"Two Pair is missed when the odd digit is the {_word}",
        two_pair=partial(lambda odd, d: pairs_in(d) == 2 and shape_of(d) != odd, _odd),
    )
groups.add(
    "one-pair-is-counted-twice",
    "One pair is taken for Two Pair",
    two_pair=lambda d: pairs_in(d) >= 1,
)
groups.add(
    "two-pair-must-be-adjacent",
    "Two Pair is seen only when each pair is side by side",
    two_pair=lambda d: len(re.findall(r"(.)\1", d)) == 2,
)

TOPICS = (flushes, rainbows, groups)
