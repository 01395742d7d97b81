"""Results -> marks and a status."""

import math
from collections.abc import Sequence
from fractions import Fraction

from judge.model import Mark, Result, Status, Verdict
from judge.model.requirements import Criterion
from judge.text import listing


def applies(result: Result) -> bool:
    """A check that is skipped and worth nothing is no part of this submission's grade."""
    return result.verdict is not Verdict.SKIPPED or result.points > 0


def is_failure(result: Result) -> bool:
    return applies(result) and result.verdict is not Verdict.PASS


def part_score(points: float, results: Sequence[Result]) -> tuple[float | None, float]:
    """The part's points, shared among its checks by theirs, and what that is out of."""
    results = list(filter(applies, results))
    if not results:
        return 0, 0
    if status_of(results) is Status.NOT_GRADED:
        return None, points
    weights = [result.points for result in results]
    weights = weights if any(weights) else [1] * len(results)
    earned = (w for w, r in zip(weights, results, strict=True) if r.verdict is Verdict.PASS)
    return _share(points, _exact(math.fsum(earned)) / _exact(math.fsum(weights))), points


def mark(criterion: Criterion, all_results: Sequence[Result]) -> Mark | None:
    """None unless all its parts were judged."""
    own = [result for result in all_results if result.part in criterion.parts]
    if {result.part for result in own} != set(criterion.parts):
        return None
    name, parts, top = criterion.name, criterion.parts, len(criterion.levels)
    if not any(map(applies, own)):
        return Mark(name, parts, None, top, 0, 0, own[0].message)
    if status_of(own) is Status.NOT_GRADED:
        return Mark(name, parts, None, top, None, criterion.weight, "not graded")
    failures = list(filter(is_failure, own))

    def count(group: str) -> int:
        counted = [result for result in failures if group in ("", result.group)]
        return len({r.part for r in counted} if criterion.counts == "parts" else counted)

    met = (top - i for i, step in enumerate(criterion.levels) if count(step.group) <= step.failures)
    # A level may allow some failures, but not a criterion in which nothing at all is right.
    level = next(met, 0) if any(result.verdict is Verdict.PASS for result in own) else 0
    score = _share(criterion.weight, Fraction(level, top))
    return Mark(name, parts, level, top, score, criterion.weight, _reason(criterion, failures))


def total(scores: Sequence[float | None]) -> float | None:
    return None if None in scores else round(sum(score or 0 for score in scores), 2)


def status_of(results: Sequence[Result]) -> Status:
    verdicts = {result.verdict for result in results if applies(result)}
    if not verdicts or Verdict.JUDGE_ERROR in verdicts:
        return Status.NOT_GRADED
    if Verdict.REVIEW in verdicts:
        return Status.REVIEW
    return Status.PASSED if verdicts == {Verdict.PASS} else Status.FAILED


def _reason(criterion: Criterion, failures: list[Result]) -> str:
    def names(results: list[Result]) -> str:
        return listing(
            dict.fromkeys(r.part if criterion.counts == "parts" else r.name for r in results), 3
        )

    unclear = [result for result in failures if result.verdict is Verdict.REVIEW]
    failed = [result for result in failures if result not in unclear]
    reasons = [
        f"{word} {names(found)}"
        for word, found in [("failed", failed), ("review", unclear)]
        if found
    ]
    return "; ".join(reasons) or "all met"


def _share(points: float, share: Fraction) -> float:
    """Rounded down, so that full marks always mean that every counted check passed."""
    return math.floor(100 * _exact(points) * share) / 100


def _exact(number: float) -> Fraction:
    return Fraction(f"{number:.9f}")
