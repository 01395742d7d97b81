"""Proposes how the lines, items or characters of an output were cut, added to or moved."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from judge.checks.output.explain.answers import Answer, values
from judge.checks.output.explain.rule import Rule

Pieces = list[str]
Cut = Callable[[Answer], tuple[Pieces, Pieces]]  # gives what is wanted, and what is printed
Test = Callable[[Pieces, Pieces], bool]

# Each has a name, a clause and a test. The first give just one output for an answer.
_EXACT: tuple[tuple[str, str, Test], ...] = (
    ("last-{unit}-missing", "the last {unit} is {always}missing", lambda w, p: p == w[:-1]),
    ("first-{unit}-missing", "the first {unit} is {always}missing", lambda w, p: p == w[1:]),
    ("{unit}s-reversed", "the {unit}s {always}come in reverse order", lambda w, p: p == w[::-1]),
    ("only-first-{unit}", "only the first {unit} is printed", lambda w, p: p == w[:1]),
    ("only-last-{unit}", "only the last {unit} is printed", lambda w, p: p == w[-1:]),
    ("last-{unit}-twice", "the last {unit} is {always}printed twice", lambda w, p: p == w + w[-1:]),
    (
        "extra-last-{unit}",
        "there is {always}one {unit} too many, at the end",
        lambda w, p: bool(p) and p[:-1] == w,
    ),
    (
        "extra-first-{unit}",
        "there is {always}one {unit} too many, at the start",
        lambda w, p: bool(p) and p[1:] == w,
    ),
    (
        "repeated-{unit}s-dropped",
        "repeated {unit}s are printed only once",
        lambda w, p: p == list(dict.fromkeys(w)),
    ),
)
_VAGUE: tuple[tuple[str, str, Test], ...] = (
    (
        "wrong-order",
        "the right {unit}s {always}come in a wrong order",
        lambda w, p: Counter(w) == Counter(p),
    ),
    (
        "ends-early",
        "the output {always}starts right, but ends too early",
        lambda w, p: bool(p) and p == w[: len(p)],
    ),
    (
        "goes-on",
        "the right answer is {always}followed by more",
        lambda w, p: bool(w) and w == p[: len(w)],
    ),
    (
        "more-before",
        "the right answer {always}comes last, but after more",
        lambda w, p: bool(w) and w == p[-len(w) :],
    ),
)


def _items(answer: Answer) -> tuple[Pieces, Pieces]:
    if answer.is_long:
        return _words(answer)
    return list(map(str, values(answer.wanted))), list(map(str, values(answer.printed)))


def _texts(answer: Answer) -> tuple[str, str]:
    expected = answer.run.case.expected
    return expected, (answer.run.output or "") if answer.is_wrong else expected


def _lines(answer: Answer) -> tuple[Pieces, Pieces]:
    wanted, printed = _texts(answer)
    return _trimmed_lines(wanted), _trimmed_lines(printed)


def _trimmed_lines(text: str) -> Pieces:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def _words(answer: Answer) -> tuple[Pieces, Pieces]:
    wanted, printed = _texts(answer)
    return wanted.split(), printed.split()


def _characters(answer: Answer) -> tuple[Pieces, Pieces]:
    wanted, printed = _texts(answer)
    return list(wanted.rstrip("\n")), list(printed.rstrip("\n"))


def order_rules(wrong: list[Answer]) -> Iterator[Rule]:
    """Yield the rules for each way in which these answers can be cut, the most telling first."""
    if any(answer.overlooked for answer in wrong):
        return
    yield Rule("prints-nothing", "it prints no answer", _is_blank, _is_blank, fewest=1)
    clause = "it {always}just repeats its input"
    yield Rule("repeats-its-input", clause, _repeats_input, _repeats_input, fewest=3)
    cuts = _cuts(wrong)
    for unit, cut in cuts.items():
        for name, clause, test in _EXACT:
            yield _rule(name, clause, test, unit, cut)
    for unit, cut in cuts.items():
        for name, clause, test in _VAGUE:
            rule = _rule(name, clause, test, unit, cut)
            yield replace(rule, foretells=lambda answer: False, fewest=3)


def _is_blank(answer: Answer) -> bool:
    if not answer.is_wrong:
        return not answer.run.case.expected.strip()
    if answer.wanted and not answer.reader.has_layout:
        return not answer.printed  # a prompt or a label is no answer
    return not (answer.run.output or "").strip()


def _repeats_input(answer: Answer) -> bool:
    return _words(answer)[1] == answer.run.case.input.split()


def _cuts(wrong: list[Answer]) -> dict[str, Cut]:
    reader = wrong[0].reader
    cuts: dict[str, Cut] = {}
    if reader.copies_text:
        cuts["word"] = _words
    elif not reader.has_layout:
        cuts["item"] = _items
    if any(len(_lines(answer)[0]) > 1 for answer in wrong):
        cuts["line"] = _lines
    if reader.copies_text:
        cuts["character"] = _characters
    return cuts


def _rule(name: str, clause: str, test: Test, unit: str, cut: Cut) -> Rule:
    def explains(answer: Answer) -> bool:
        wanted, printed = cut(answer)
        return wanted != printed and test(wanted, printed)

    def foretells(answer: Answer) -> bool:
        return test(*cut(answer))

    return Rule(name.format(unit=unit), clause.replace("{unit}", unit), explains, foretells)
