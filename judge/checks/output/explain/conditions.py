"""Finds the sort of input on which alone a program goes wrong."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb

from judge.checks.output.explain.inputs import Given

# The most that the chance may be of the failures falling on one sort of input by luck.
LIKELY_CAUSE = 0.1  # for a sort that programs often get wrong, if every such input fails
ANY_CAUSE = 0.005
FEWEST_RIGHT = 3
MOST_SPARED = 3  # right inputs of the sort for each wrong one, beyond which it says too little
MOST_SPARED_BY_COUNT = 0.5  # a mistake at just one length would otherwise pass for odd or even
LARGE = 30_000


@dataclass(frozen=True)
class Condition:
    name: str
    clause: str  # follows "only when"
    holds: Callable[[Given], bool]
    chance: float = ANY_CAUSE
    is_edge: bool = False  # cases seldom have two such inputs, so one failure may do
    most_spared: float = MOST_SPARED


def _has_no_item(given: Given) -> bool:
    return given.has_count and not given.words


def _is_blank(given: Given) -> bool:
    return not (given.has_count or given.words)


def _all_negative(given: Given) -> bool:
    return len(given.numbers) > 0 and max(given.numbers) < 0


def _all_equal(given: Given) -> bool:
    return len(given.numbers) > 1 and len(set(given.numbers)) == 1


def _has_extreme_at(place: int, extreme: Callable[..., object]) -> Callable[[Given], bool]:
    return lambda given: len(given.numbers) > 0 and given.numbers[place] == extreme(given.numbers)


def _has_text(pattern: str) -> Callable[[Given], bool]:
    return lambda given: not given.numbers and bool(re.search(pattern, given.text))


# Of two that fit as well, the earlier is said. So one that follows from another comes before it.
CONDITIONS = (
    Condition("empty", "the list is empty", _has_no_item, LIKELY_CAUSE, is_edge=True),
    Condition("blank", "the input is empty", _is_blank, LIKELY_CAUSE, is_edge=True),
    Condition(
        "one-item",
        "the list has just one item",
        lambda given: given.is_list and len(given.words) == len(given.numbers) == 1,
        LIKELY_CAUSE,
        is_edge=True,
    ),
    Condition(
        "negative",
        "the input has a negative number",
        lambda given: any(number < 0 for number in given.numbers),
        LIKELY_CAUSE,
    ),
    Condition("all-negative", "every number is negative", _all_negative, LIKELY_CAUSE, True),
    Condition("zero", "the input has a zero", lambda given: 0 in given.numbers, LIKELY_CAUSE),
    Condition(
        "equal-values",
        "the input has equal values",
        lambda given: len(set(given.numbers)) < len(given.numbers),
        LIKELY_CAUSE,
    ),
    Condition("all-equal", "all the values are equal", _all_equal, LIKELY_CAUSE),
    Condition(
        "large-values",
        "the input has a large value",
        lambda given: any(abs(number) >= LARGE for number in given.numbers),
        LIKELY_CAUSE,
    ),
    Condition(
        "beyond-int",
        "the input has a number that is too large for an int",
        lambda given: any(abs(number) >= 2**31 for number in given.numbers),
        LIKELY_CAUSE,
        is_edge=True,
    ),
    Condition(
        "decimals",
        "the input has a number with decimals",
        lambda given: any(number != int(number) for number in given.numbers),
        LIKELY_CAUSE,
    ),
    Condition("spaces", "the text has a space", _has_text(" "), LIKELY_CAUSE / 2),
    Condition("capitals", "the text has a capital letter", _has_text("[A-Z]"), LIKELY_CAUSE / 2),
    Condition(
        "long-input",
        "the input has more than 100 items",
        lambda given: len(given.words) > 100,
        LIKELY_CAUSE / 2,
    ),
    Condition(
        "even-count",
        "the list has an even number of items",
        lambda given: given.is_list and len(given.numbers) > 0 and len(given.numbers) % 2 == 0,
        LIKELY_CAUSE / 3,
        most_spared=MOST_SPARED_BY_COUNT,
    ),
    Condition(
        "odd-count",
        "the list has an odd number of items",
        lambda given: given.is_list and len(given.numbers) % 2 == 1,
        LIKELY_CAUSE / 3,
        most_spared=MOST_SPARED_BY_COUNT,
    ),
    Condition("largest-last", "the largest number comes last", _has_extreme_at(-1, max)),
    Condition("largest-first", "the largest number comes first", _has_extreme_at(0, max)),
    Condition("smallest-last", "the smallest number comes last", _has_extreme_at(-1, min)),
    Condition("smallest-first", "the smallest number comes first", _has_extreme_at(0, min)),
)


def find_condition(wrong: Sequence[Given], right: Sequence[Given]) -> Condition | None:
    """Return what all the wrong inputs have, if so few right ones have it that it is no chance."""
    wrong, right = _distinct(wrong), _distinct(right)
    if not wrong or len(right) < FEWEST_RIGHT:
        return None
    found = []
    for condition in CONDITIONS:
        if all(map(condition.holds, wrong)):
            spared = sum(map(condition.holds, right))
            count = len(wrong)
            chance = comb(count + spared, count) / comb(count + len(right), count)
            found.append((chance, spared, condition))
    if len(wrong) == 1:
        only_here = [condition for _, spared, condition in found if not spared]
        return only_here[0] if len(only_here) == 1 and only_here[0].is_edge else None
    if not found:
        return None
    chance, spared, condition = min(found, key=lambda each: each[0])
    if spared > condition.most_spared * len(wrong):
        return None
    return condition if chance <= (ANY_CAUSE if spared else condition.chance) else None


def _distinct(inputs: Sequence[Given]) -> list[Given]:
    return list({given.text: given for given in inputs}.values())
