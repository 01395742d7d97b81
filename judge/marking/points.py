"""Shares a part's points among its checks."""

import math
from collections.abc import Sequence
from fractions import Fraction

from judge.model import MarkedResult, PartReport, Result, Scheme, Verdict


def mark_part(name: str, results: Sequence[Result], scheme: Scheme) -> PartReport:
    """Return the part's score, and what each of its checks is worth and has earned."""
    points = scheme.part_points[name]
    weights = _weights(results, scheme)
    total_weight = math.fsum(weights)
    if not total_weight:
        unmarked = tuple(MarkedResult(**vars(result)) for result in results)
        return PartReport(name, unmarked, score=0, max_score=0)

    marked = []
    earned_weights = []
    for result, weight in zip(results, weights, strict=True):
        credit = float(result.verdict is Verdict.PASS)
        worth = points * weight / total_weight
        marked.append(MarkedResult(**vars(result), worth=worth, credit=credit))
        earned_weights.append(weight * credit)

    if has_judge_error(results):
        return PartReport(name, tuple(marked), score=None, max_score=points)
    share = _exact(math.fsum(earned_weights)) / _exact(total_weight)
    return PartReport(name, tuple(marked), share_of(points, share), points)


def share_of(points: float, share: Fraction) -> float:
    """Return that share of the points, rounded down so that full marks need every check."""
    return math.floor(100 * _exact(points) * share) / 100


def has_judge_error(results: Sequence[Result]) -> bool:
    return any(result.verdict is Verdict.JUDGE_ERROR for result in results)


def _weights(results: Sequence[Result], scheme: Scheme) -> list[float]:
    """Return a weight for each result. If all that apply have none, they count alike."""
    weights: list[float] = []
    for result in results:
        if result.applies:
            weights.append(scheme.check_points.get(result.check, result.points))
        else:
            weights.append(0)
    if any(weights):
        return weights
    return [float(result.applies) for result in results]


def _exact(number: float) -> Fraction:
    """Return the decimal that a float stands for, so that 0.1 + 0.2 is 0.3."""
    return Fraction(f"{number:.9f}")
