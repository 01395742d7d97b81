"""Recognises a program that answers only the first of a run's queries rightly."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from judge.checks.output.explain.answers import Answer, values
from judge.checks.output.explain.inputs import count_of_queries, in_pieces, queries_of
from judge.checks.output.explain.rule import Rule
from judge.checks.output.spec import CaseRun
from judge.model import Case, Verdict

NAME = "right-only-the-first-time"
CLAUSE = "it is right the first time, and goes wrong only on later queries of the same run"
ADVICE = "Each is right when asked alone. Look for something that is not reset between them."
MOSTLY = 0.8


def first_time_rules(
    wrong: list[Answer], run: Callable[[Sequence[Case]], list[CaseRun]]
) -> Iterator[Rule]:
    """Yield a rule that a run of the wrong query alone proves, and one that only counts."""

    @cache
    def passes(query: Case) -> bool:
        return any(each.result.verdict is Verdict.PASS for each in run([query]))

    def is_right_alone(answer: Answer) -> bool:
        marks = wrong_queries(answer)
        queries = queries_of(answer.run.case)
        return bool(queries) and _starts_right(answer) and passes(queries[marks.index(True)])

    if not all(map(_starts_right, wrong)):
        return
    yield Rule(NAME, CLAUSE, is_right_alone, fewest=1, is_proof=True, advice=ADVICE)
    later = [is_wrong for answer in wrong for is_wrong in wrong_queries(answer)[1:]]
    if sum(later) >= MOSTLY * len(later) and not all(queries_of(each.run.case) for each in wrong):
        yield Rule(NAME, CLAUSE, _starts_right, fewest=3)


def wrong_queries(answer: Answer) -> list[bool]:
    """Say of each query whether its answer is wrong. It is empty where that can't be told."""
    case = answer.run.case
    count = count_of_queries(case)
    if not answer.is_wrong or not count:
        return [False] * count
    wanted = case.expected.splitlines(keepends=True)
    printed = (answer.run.output or "").splitlines(keepends=True)
    if len(wanted) != len(printed) or answer.overlooked:
        return []
    items = answer.reader.items
    pairs = zip(in_pieces(wanted, count), in_pieces(printed, count), strict=True)
    return [right != got and values(items(right)) != values(items(got)) for right, got in pairs]


def _starts_right(answer: Answer) -> bool:
    marks = wrong_queries(answer)
    return any(marks) and not marks[0]
