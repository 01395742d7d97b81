"""Fills in one criterion of a rubric."""

import math
from collections.abc import Sequence

from judge.marking.points import has_judge_error, share_of
from judge.model import Criterion, CriterionScore, MarkedResult, Result, Verdict
from judge.text import listing, plural


def mark_criterion(criterion: Criterion, results: Sequence[MarkedResult]) -> CriterionScore:
    """Return the level and the score that the results of the criterion's parts come to.

    A check that fails only for a slip or a typo counts as met, and takes its price off the score.
    """
    name, parts, weight = criterion.name, criterion.parts, criterion.weight
    top = len(criterion.levels)
    counted = [result for result in results if result.applies]
    if not counted:
        return CriterionScore(name, parts, None, top, 0, 0, results[0].message)
    if has_judge_error(results):
        return CriterionScore(name, parts, None, top, None, weight, "not graded")

    level = _level(criterion, counted, failures=[each for each in counted if not each.credit])
    credits = [each.credit for each in counted if each.credit]
    score = share_of(weight, level / top * math.fsum(credits) / max(1, len(credits)))
    # Where a level allows failures, a slip must not cost more than a wrong answer would.
    strict_level = _level(
        criterion, counted, failures=[each for each in counted if each.credit < 1]
    )
    if share_of(weight, strict_level / top) > score:
        level, score = strict_level, share_of(weight, strict_level / top)
    return CriterionScore(name, parts, level, top, score, weight, _reason(criterion, counted))


def _level(criterion: Criterion, results: list[MarkedResult], failures: list[MarkedResult]) -> int:
    # A level may allow some failures, but not a criterion in which nothing at all is right.
    if len(failures) == len(results):
        return 0
    for steps_down, level in enumerate(criterion.levels):
        counted = [result for result in failures if level.group in ("", result.group)]
        count = len(counted)
        if criterion.counts == "parts":
            count = len({result.part for result in counted})
        if count <= level.failures:
            return len(criterion.levels) - steps_down
    return 0


def _reason(criterion: Criterion, results: list[MarkedResult]) -> str:
    failed: list[Result] = []
    unclear: list[Result] = []
    for result in results:
        if result.verdict is Verdict.REVIEW:
            unclear.append(result)
        elif not result.credit:
            failed.append(result)
    reasons = []
    if failed:
        reasons.append(f"failed {_names(criterion, failed)}")
    if unclear:
        reasons.append(f"review {_names(criterion, unclear)}")
    if any(result.credit and result.slips for result in results):
        reasons.append("slips of form")
    if any(result.credit and result.is_mended for result in results):
        reasons.append("a typo")
    if any(result.credit and result.is_failure and not result.slips for result in results):
        reasons.append("a mistake that the staff priced or forgave")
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
