"""Says what failures have in common, where no known cause fits them."""

import re
from itertools import takewhile

from judge.checks.output.spec import CaseRun
from judge.model import Verdict
from judge.text import listing, shared_start, shorten


def by_symptom(failures: list[CaseRun]) -> list[list[CaseRun]]:
    """Group the failures that look alike, the largest group first."""
    alike: dict[str, list[CaseRun]] = {}
    for run in failures:
        alike.setdefault(symptom(run), []).append(run)
    return sorted(alike.values(), key=len, reverse=True)


def ignores_its_input(runs: list[CaseRun]) -> bool:
    """Whether it always prints the same, as a program does that was hardly begun."""
    outputs = {run.output for run in runs}
    answers = {run.case.expected for run in runs}
    all_ended = all(run.result.verdict.ended_well for run in runs)
    return all_ended and len(outputs) == 1 and all(outputs) and len(answers) > 2


def symptom(run: CaseRun) -> str:
    """Return words that are the same for failures of one sort."""
    result, difference = run.result, run.result.difference
    if difference is None or result.verdict is not Verdict.WRONG_ANSWER:
        return result.message.partition(".")[0]
    if difference.slip:
        return difference.slip
    if difference.expected is None:
        return "goes on"
    if difference.actual is None:
        return "ends early"
    # Lines that differ only in their numbers are of one sort.
    return f"{_outline(difference.actual)} for {_outline(difference.expected)}"


def shared_pattern(example: CaseRun, alike: list[CaseRun]) -> str:
    """Return a sentence on what failures of one symptom share."""
    difference = example.result.difference
    is_wrong_answer = example.result.verdict is Verdict.WRONG_ANSWER
    if difference is None or not is_wrong_answer or example.case.prompts:
        return example.result.message
    if difference.slip:
        return f"The output differs only in {difference.slip}"
    if not example.output:
        return "The program prints nothing"
    if difference.actual is None:
        return "The output ends too early"
    if difference.expected is None:
        return "The output goes on after its end"

    groups = list(dict.fromkeys(run.case.group for run in alike))
    where = ""
    if len(alike) > 2 and len(groups) <= 2:
        where = f", in {listing(groups)}"
    wanted, got = difference.expected.split(), difference.actual.split()
    start = min(shared_start(wanted, got), max(0, len(wanted) - 1), max(0, len(got) - 1))
    printed = " ".join(takewhile(_is_word, got[start:]))
    right = " ".join(takewhile(_is_word, wanted[start:]))
    if printed and right and printed != right:
        return f"It prints {shorten(printed, 30)!r} where {shorten(right, 30)!r} is expected{where}"
    return f"Line {difference.line} of the output is wrong{where}"


def _outline(line: str) -> str:
    return "".join(filter(_is_word, line.lower().split()))


def _is_word(text: str) -> bool:
    return not re.search(r"\d", text)
