"""Fills in one criterion of a rubric."""

from collections.abc import Sequence
from fractions import Fraction

from judge.marking.points import has_judge_error, share_of
from judge.model import Criterion, CriterionScore, Result, Verdict
from judge.text import listing, plural


def mark_criterion(criterion: Criterion, results: Sequence[Result]) -> CriterionScore:
    """Return the level and the score that the results of the criterion's parts come to."""
    name, parts, weight = criterion.name, criterion.parts, criterion.weight
    top = len(criterion.levels)
    if not any(result.applies for result in results):
        return CriterionScore(name, parts, None, top, 0, 0, results[0].message)
    if has_judge_error(results):
        return CriterionScore(name, parts, None, top, None, weight, "not graded")
    level = _level(criterion, results)
    score = share_of(weight, Fraction(level, top))
    return CriterionScore(name, parts, level, top, score, weight, _reason(criterion, results))


def _level(criterion: Criterion, results: Sequence[Result]) -> int:
    # A level may allow some failures, but not a criterion in which nothing at all is right.
    if not any(result.verdict is Verdict.PASS for result in results):
        return 0
    failures = [result for result in results if result.is_failure]
    for steps_down, level in enumerate(criterion.levels):
        counted = [result for result in failures if level.group in ("", result.group)]
        count = len(counted)
        if criterion.counts == "parts":
            count = len({result.part for result in counted})
        if count <= level.failures:
            return len(criterion.levels) - steps_down
    return 0


def _reason(criterion: Criterion, results: Sequence[Result]) -> str:
    failed = []
    unclear = []
    for result in results:
        if result.verdict is Verdict.REVIEW:
            unclear.append(result)
        elif result.is_failure:
            failed.append(result)
    reasons = []
    if failed:
        reasons.append(f"failed {_names(criterion, failed)}")
    if unclear:
        reasons.append(f"review {_names(criterion, unclear)}")
    return "; ".join(reasons) or "all met"


def _names(criterion: Criterion, results: list[Result]) -> str:
    """List what the criterion counts. Students read this, so hidden cases are only counted."""
    if criterion.counts == "parts":
        return listing(dict.fromkeys(result.part for result in results), 3)
    names = list(dict.fromkeys(result.name for result in results if not result.hidden))
    hidden_count = sum(result.hidden for result in results)
    if hidden_count:
        names.append(plural(hidden_count, "hidden case"))
    return listing(names, 3)
