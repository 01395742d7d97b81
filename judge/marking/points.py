"""Shares a part's points among its checks."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.model import CheckId, MarkedResult, PartReport, Result, Scheme, Verdict


class Restored(NamedTuple):
    """What the staff's decisions give back of a failed check."""

    share: float  # that is then right
    has_slip: bool


Credits = dict[CheckId, Restored]


def mark_result(result: Result, worth: float, scheme: Scheme, restored: Credits) -> MarkedResult:
    """Return the result with the share of its points that it earns, from 0 to 1."""
    is_right, share = result.has_right_answer, result.share_right
    has_slip = bool(result.slips or result.share)  # a case that fails always costs `form`
    if restored and result.check in restored:
        share, has_slip = restored[result.check]
        is_right = share == 1
    # A rubric's levels count the checks that fail.
    if not is_right and (scheme.rubric or not (scheme.by_facts or result.partial_credit)):
        share = 0
    credit = share * (1 - scheme.form * has_slip) * (1 - scheme.typo * result.is_mended)
    credit = round(credit, 9)
    return MarkedResult(
        **vars(result), worth=worth, credit=credit, is_right=is_right and credit > 0
    )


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
        worth = points * (1 - held_back) * weight / total_weight
        marked.append(mark_result(result, worth, scheme, restored))
        earned_weights.append(weight * marked[-1].credit)

    if has_judge_error(results):
        return PartReport(name, tuple(marked), score=None, max_score=points)
    share = math.fsum(earned_weights) / total_weight
    if any(weight and not each.is_right for weight, each in zip(weights, marked, strict=True)):
        share *= 1 - held_back
    return PartReport(name, tuple(marked), share_of(points, share), points)


def with_own_verdicts(part: PartReport, results: Sequence[Result], scheme: Scheme) -> PartReport:
    """Return a part that was marked on a repaired copy, with the results of what was handed in."""
    copies = {each.check: each for each in part.results}
    on_copy = [each.credit for each in part.results if each.applies]
    usual = math.fsum(on_copy) / max(1, len(on_copy))
    shown = []
    for each in mark_part(part.name, results, scheme, {}).results:
        copy = copies.get(each.check) or replace(each, credit=usual, is_right=usual > 0)
        shown.append(replace(each, credit=copy.credit, is_right=copy.is_right))
    return replace(part, results=tuple(shown))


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
