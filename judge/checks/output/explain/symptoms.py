"""Says what failures have in common, where no known cause fits them."""

import re
from itertools import takewhile

from judge.checks.output.spec import CaseRun
from judge.model import Verdict
from judge.text import quoted_apart, shared_start, shorten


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


def shared_pattern(example: CaseRun) -> str:
    """Return a sentence on how the example, and others of its symptom, go wrong."""
    difference = example.result.difference
    is_wrong_answer = example.result.verdict is Verdict.WRONG_ANSWER
    if difference is None or not is_wrong_answer or example.case.prompts:
        return example.result.message
    if difference.slip:
        return f"The output differs only in {difference.slip}, which here is part of the answer"
    if not example.output:
        return "The program prints no answer" if example.printed else "The program prints nothing"
    if difference.actual is None:
        return "The output ends too early"
    if difference.expected is None:
        return "The output goes on after its end"

    wanted, got = difference.expected.split(), difference.actual.split()
    start = shared_start(wanted, got)
    printed, right = _stretch(got[start:]), _stretch(wanted[start:])
    if printed and right:
        printed, right = quoted_apart(printed, right)
        return f"It prints {printed} where {right} is expected"
    if right:
        return f"Line {difference.line} lacks {shorten(right, 30)!r}"
    if printed:
        return f"Line {difference.line} has {shorten(printed, 30)!r} too many"
    return f"Line {difference.line} differs in its white space"


def _stretch(words: list[str]) -> str:
    """Return the words up to the first number, or else that number."""
    return " ".join(takewhile(_is_word, words)) or " ".join(words[:1])


def _outline(line: str) -> str:
    return "".join(filter(_is_word, line.lower().split()))


def _is_word(text: str) -> bool:
    return not re.search(r"\d", text)
