"""Proposes how each wrong number or word follows from the right one."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from judge.checks.output.explain.answers import Answer, Item
from judge.checks.output.explain.inputs import InputReader
from judge.checks.output.explain.rule import Rule
from judge.text import shorten

FLOAT_ERROR = Decimal("1e-6")  # as a share of the value
Inputs = list[Decimal]


@dataclass(frozen=True)
class Change:
    """Something that happens to a number."""

    name: str
    words: str  # follow "its answer"
    gives: Callable[[Decimal, Decimal, Inputs], bool]  # takes the wanted and the printed number
    fewest: int = 3
    advice: str = ""


def _is_without_fraction(wanted: Decimal, printed: Decimal, _: Inputs) -> bool:
    return printed in (math.floor(wanted), math.trunc(wanted))  # languages differ below zero


def _has_wrapped(wanted: Decimal, printed: Decimal, _: Inputs) -> bool:
    if wanted != int(wanted) or printed != int(printed):
        return False
    if wanted == printed:
        return abs(wanted) < 2**31
    is_wrapped = (int(wanted) - int(printed)) % 2**32 == 0 or abs(printed) in (2**31, 2**31 - 1)
    return abs(wanted) >= 2**31 and is_wrapped


def _is_imprecise(wanted: Decimal, printed: Decimal, _: Inputs) -> bool:
    return wanted != printed and abs(wanted - printed) < abs(wanted) * FLOAT_ERROR


ROUNDED_DOWN = Change(
    "rounded-down",
    "is {always}rounded down: its decimals are cut off",
    _is_without_fraction,
    fewest=2,
    advice="Look for a division of two whole numbers, or a variable that holds only whole ones.",
)
_COMMON_CHANGES = (
    Change(
        "overflow",
        "overflows, as it is too large for its type",
        _has_wrapped,
        fewest=1,
        advice="An int holds up to 2,147,483,647. Each step of the calculation must fit too.",
    ),
    ROUNDED_DOWN,
    Change(
        "rounded",
        "is {always}rounded to a whole number",
        lambda wanted, printed, _: printed in (round(wanted), wanted.to_integral(ROUND_HALF_UP)),
    ),
    Change("rounded-up", "is {always}rounded up", lambda wanted, got, _: got == math.ceil(wanted)),
    Change("no-minus", "lacks its minus sign", lambda wanted, got, _: got == abs(wanted), 2),
    Change("wrong-sign", "{always}has the wrong sign", lambda wanted, got, _: got == -wanted, 2),
)
_IMPRECISE = Change(
    "imprecise",
    "is wrong only in its last digits",
    _is_imprecise,
    fewest=2,
    advice="A float holds about 7 digits, and a double about 16.",
)
_DIRECTIONS = (
    Change("too-small", "is {always}too small", lambda wanted, got, _: got < wanted, fewest=6),
    Change("too-large", "is {always}too large", lambda wanted, got, _: got > wanted, fewest=6),
)


def item_rules(wrong: list[Answer], inputs: InputReader) -> Iterator[Rule]:
    """Yield the rules that the first wrong item suggests, the most telling first."""
    if not all(answer.wrong_places for answer in wrong):
        return
    wanted, printed = wrong[0].wrong_pairs[0]
    if wanted.number is not None and printed.number is not None:
        for change in _changes(wanted, wanted.number, printed.number):
            yield number_rule(change, wrong, inputs)
    elif wanted.number is None and not wrong[0].reader.has_layout:
        yield from _word_rules(wanted, printed)
    if not wrong[0].reader.has_layout:
        yield _same_item_rule(printed, wrong)
    for change in _DIRECTIONS:
        yield replace(number_rule(change, wrong, inputs), foretells=lambda answer: False)
    if _subject(wrong).startswith("the value"):
        yield _one_slot_rule(wanted.slot)


def obeys(change: Change, wanted: Item, printed: Item, given: Inputs) -> bool:
    if wanted.number is None or printed.number is None:
        return False
    return change.gives(wanted.number, printed.number, given)


def number_rule(change: Change, wrong: list[Answer], inputs: InputReader) -> Rule:
    slots = _wrong_slots(wrong)

    def explains(answer: Answer) -> bool:
        given = inputs.read(answer.run.case).numbers
        pairs = answer.wrong_pairs
        return bool(pairs) and all(obeys(change, *pair, given) for pair in pairs)

    def foretells(answer: Answer) -> bool:
        given = inputs.read(answer.run.case).numbers
        if answer.is_wrong and not explains(answer):
            return False
        for wanted, printed in zip(answer.wanted, answer.printed, strict=True):
            if wanted.slot not in slots or wanted.number is None:
                if wanted.value != printed.value:
                    return False
            elif not obeys(change, wanted, printed, given):
                return False
        return True

    subject, name = _subject(wrong), change.name
    words = change.words
    if subject.startswith("each"):
        words = words.replace("{always}", "")
    if subject != "its answer":
        name += " " + " ".join(sorted(slots))
    clause = f"{subject} {words}"
    return Rule(name, clause, explains, foretells, change.fewest, advice=change.advice)


def _changes(item: Item, wanted: Decimal, printed: Decimal) -> Iterator[Change]:
    yield from _COMMON_CHANGES
    yield _offset(printed - wanted, decimals=len(item.text.partition(".")[2]))
    if wanted and printed:
        yield from _factor(wanted, printed)
    for place, word in ((-1, "last"), (0, "first")):
        yield from _changes_by_input(place, word)
    yield _IMPRECISE


def _offset(gap: Decimal, decimals: int) -> Change:
    words, fewest = f"{abs(gap):f} too {'small' if gap < 0 else 'large'}", 3
    if abs(gap) == 1 and not decimals:
        words, fewest = f"one too {'few' if gap < 0 else 'many'}", 2
    advice = ""
    if decimals and gap == -(Decimal(10) ** -decimals):
        advice = "Its last digit may be cut off, where it should be rounded."
    return Change(
        words, "is {always}" + words, lambda right, got, _: got - right == gap, fewest, advice
    )


def _factor(wanted: Decimal, printed: Decimal) -> Iterator[Change]:
    up, down = round(printed / wanted), round(wanted / printed)
    if up > 1:
        words = f"{up} times too large"
        yield Change(words, "is {always}" + words, lambda right, got, _: got == up * right)
    if down > 1:
        words = f"{down} times too small"
        yield Change(words, "is {always}" + words, lambda right, got, _: right == down * got)


def _changes_by_input(place: int, word: str) -> Iterator[Change]:
    def differs_by(sign: int) -> Callable[[Decimal, Decimal, Inputs], bool]:
        return lambda right, got, given: got - right == sign * (given[place] if given else 0)

    number = f"the {word} number of the input"
    yield Change(f"{word}-left-out", "{always}leaves out " + number, differs_by(-1))
    yield Change(f"{word}-counted-again", "is {always}too large by " + number, differs_by(1))
    yield Change(
        f"prints-the-{word}",
        "is {always}just " + number,
        lambda _, printed, given: bool(given) and printed == given[place],
        fewest=5,
    )


def _word_rules(wanted: Item, printed: Item) -> Iterator[Rule]:
    one, other = _quoted(wanted), _quoted(printed)
    yield _renaming_rule(
        {wanted.value: printed.value},
        f"{printed.value} for {wanted.value}",
        f"it {{always}}prints {other} where {one} is expected",
    )
    exchange = {wanted.value: printed.value, printed.value: wanted.value}
    both = _renaming_rule(exchange, " ".join(sorted(map(str, exchange))) + " exchanged", "")
    # With two possible answers every wrong one is an exchange, so ask that none is right.
    clause = f"the answers {one} and {other} are exchanged"
    yield Rule(both.name, clause, both.foretells, both.foretells, fewest=3, must_foretell=True)


def _renaming_rule(renamed: dict[Decimal | str, Decimal | str], name: str, clause: str) -> Rule:
    def explains(answer: Answer) -> bool:
        pairs = answer.wrong_pairs
        return bool(pairs) and all(renamed.get(right.value) == got.value for right, got in pairs)

    def foretells(answer: Answer) -> bool:
        foretold = [renamed.get(item.value, item.value) for item in answer.wanted]
        return foretold == [item.value for item in answer.printed]

    return Rule(name, clause, explains, foretells, counts_inputs=True)


def _same_item_rule(printed: Item, wrong: list[Answer]) -> Rule:
    def explains(answer: Answer) -> bool:
        pairs = answer.wrong_pairs
        return bool(pairs) and all(got.value == printed.value for _, got in pairs)

    subject = _subject(wrong)
    clause = f"it {{always}}prints {_quoted(printed)} as {subject}"
    if subject.startswith("each"):
        clause = f"each wrong item is printed as {_quoted(printed)}"
    return Rule(f"prints {printed.value}", clause, explains, fewest=2 if printed.value == 0 else 3)


def _one_slot_rule(slot: str) -> Rule:
    def explains(answer: Answer) -> bool:
        return _wrong_slots([answer]) == {slot}

    return Rule(f"wrong {slot}", f"only the value {slot} is wrong", explains, fewest=3)


def _wrong_slots(wrong: list[Answer]) -> set[str]:
    return {wanted.slot for answer in wrong for wanted, _ in answer.wrong_pairs}


def _subject(wrong: list[Answer]) -> str:
    if not wrong[0].reader.is_list and all(len(answer.wanted) == 1 for answer in wrong):
        return "its answer"
    slot, *others = _wrong_slots(wrong)
    if slot and not others and not wrong[0].reader.is_list:
        return f"the value {slot}"
    return "each wrong number"


def _quoted(item: Item) -> str:
    return repr(shorten(item.text, 40))
