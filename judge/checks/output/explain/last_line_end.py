"""Recognises a program that is right only if its input ends with a line end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from judge.checks.output.explain.answers import Answer
from judge.checks.output.explain.rule import Rule
from judge.checks.output.spec import CaseRun
from judge.model import Case, Verdict


def last_line_end_rule(run: Callable[[Sequence[Case]], list[CaseRun]]) -> Rule:
    """Return the rule, which runs each case again with a line end after its input."""

    @cache
    def passes_with_one(case: Case) -> bool:
        runs = run([replace(case, input=case.input + "\n")])
        return any(each.result.verdict is Verdict.PASS for each in runs)

    def explains(answer: Answer) -> bool:
        case = answer.run.case
        return case.input[-1:] not in ("", "\n") and passes_with_one(case)

    return Rule(
        "needs-a-last-line-end",
        "it is right when the input ends with a line end, but this input does not",
        explains,
        fewest=1,
        is_proof=True,
        advice="A loop that reads up to a line end must also stop at the end of the input.",
    )
