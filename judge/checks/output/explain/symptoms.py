"""What failures have in common, where no known cause fits them."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import takewhile

from judge.model import CaseRun, Verdict
from judge.text import listing, shared_start, shorten


def by_symptom(failures: list[CaseRun]) -> list[list[CaseRun]]:
    alike: dict[Hashable, list[CaseRun]] = defaultdict(list)
    for outcome in failures:
        alike[_symptom(outcome)].append(outcome)
    return sorted(alike.values(), key=len, reverse=True)


def ignores_its_input(ran: list[CaseRun]) -> bool:
    """As a program does that was hardly begun, or that only knows the sample."""
    outputs, answers = {o.output for o in ran}, {o.case.expected for o in ran}
    ended = all(o.result.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER) for o in ran)
    return ended and len(outputs) == 1 and all(outputs) and len(answers) > 2


def is_alike(one: CaseRun, other: CaseRun) -> bool:
    return _symptom(one) == _symptom(other)


def _symptom(outcome: CaseRun) -> Hashable:
    result, difference = outcome.result, outcome.result.difference
    if difference is None or result.verdict is not Verdict.WRONG_ANSWER:
        return result.message.partition(".")[0], result.verdict
    if difference.slip or difference.expected is None or difference.actual is None:
        return difference.slip or (difference.expected is None)
    # Lines that differ only in their numbers are of one sort.
    return tuple(map(_outline, (difference.expected, difference.actual)))


def _outline(line: str) -> str:
    return "".join(filter(_is_word, line.lower().split()))


def shared_pattern(example: CaseRun, alike: list[CaseRun]) -> str:
    """What the failures share."""
    difference = example.result.difference
    if (
        difference is None
        or example.result.verdict is not Verdict.WRONG_ANSWER
        or example.case.prompts
    ):
        return example.result.message
    if difference.slip:
        return f"The output differs only in {difference.slip}"
    if difference.actual is None:
        return "The output ends too early" if example.output else "The program prints nothing"
    if difference.expected is None:
        return "The output goes on after its end"
    groups = {outcome.case.group: None for outcome in alike}
    where = f", in {listing(groups)}" if len(alike) > 2 and 0 < len(groups) <= 2 else ""
    wanted, got = difference.expected.split(), difference.actual.split()
    start = min(shared_start(wanted, got), max(0, len(wanted) - 1), max(0, len(got) - 1))
    printed, right = (" ".join(takewhile(_is_word, words[start:])) for words in (got, wanted))
    if printed and right and printed != right:
        return f"It prints {shorten(printed, 30)!r} where {shorten(right, 30)!r} is expected{where}"
    return f"Line {difference.line} of the output is wrong{where}"


def _is_word(text: str) -> bool:
    return not any(map(str.isdigit, text))
