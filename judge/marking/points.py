"""Shares a part's points among its checks."""

import math
from collections.abc import Sequence
from dataclasses import replace

from judge.model import CheckId, MarkedResult, PartReport, Result, Scheme, Verdict

Credits = dict[CheckId, float]  # of failed checks that the staff's decisions give back


def credit_for(result: Result, scheme: Scheme, restored: Credits) -> float:
    """Return the share of its points that a check earns, from 0 to 1."""
    if result.verdict is Verdict.PASS:
        credit = 1.0
    elif restored and result.check in restored:
        credit = restored[result.check]
    elif result.slips:
        credit = 1 - scheme.form
    else:
        credit = result.share
    if result.is_mended:
        credit *= 1 - scheme.typo
    return round(credit, 9)


def mark_part(
    name: str, results: Sequence[Result], scheme: Scheme, restored: Credits
) -> PartReport:
    """Return the part's score, and what each of its checks is worth and has earned."""
    points = scheme.part_points[name]
    weights = _weights(results, scheme)
    total_weight = math.fsum(weights)
    if not total_weight:
        unmarked = tuple(MarkedResult(**vars(result)) for result in results)
        return PartReport(name, unmarked, score=0, max_score=0)

    held_back = scheme.all_right if name in scheme.parts_with_cases else 0
    marked = []
    earned_weights = []
    for result, weight in zip(results, weights, strict=True):
        credit = credit_for(result, scheme, restored)
        worth = points * (1 - held_back) * weight / total_weight
        marked.append(MarkedResult(**vars(result), worth=worth, credit=credit))
        earned_weights.append(weight * credit)

    if has_judge_error(results):
        return PartReport(name, tuple(marked), score=None, max_score=points)
    share = math.fsum(earned_weights) / total_weight
    if any(weight and not each.credit for weight, each in zip(weights, marked, strict=True)):
        share *= 1 - held_back
    return PartReport(name, tuple(marked), share_of(points, share), points)


def with_own_verdicts(part: PartReport, results: Sequence[Result], scheme: Scheme) -> PartReport:
    """Return a part that was marked on a mended copy, with the results of what was handed in."""
    credits = {each.check: each.credit for each in part.results}
    on_copy = [each.credit for each in part.results if each.applies]
    usual = math.fsum(on_copy) / max(1, len(on_copy))
    own = mark_part(part.name, results, scheme, {}).results
    shown = tuple(replace(each, credit=credits.get(each.check, usual)) for each in own)
    return replace(part, results=shown)


def share_of(points: float, share: float) -> float:
    """Return that share of the points, rounded down so that full marks need every check."""
    if share >= 1:
        return points
    # Rounding first undoes what floats do to a sum such as 0.1 + 0.2.
    hundredths = math.floor(round(100 * points * share, 7))
    return max(0, min(hundredths, math.ceil(round(100 * points, 7)) - 1)) / 100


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
