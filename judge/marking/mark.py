"""Works out a submission's marks and its status."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from judge.marking.points import mark_part
from judge.marking.rubric import mark_criterion
from judge.model import (
    Criterion,
    CriterionScore,
    Decisions,
    Evidence,
    PartReport,
    Report,
    Result,
    Scheme,
    Status,
    Verdict,
)

WHOLE = ""  # in place of a part's name, for a mark on the whole submission
NO_DECISIONS = Decisions()

StaffScores = dict[str, float]  # by part, by criterion, or for the WHOLE


def mark(evidence: Evidence, scheme: Scheme, decisions: Decisions = NO_DECISIONS) -> Report:
    """Return the report on this evidence. The staff's scores replace the judge's."""
    staff = {each.part: each.score for each in decisions.staff_marks if each.score is not None}
    results_by_part = _results_by_part(evidence)
    criteria = criteria_within(scheme, results_by_part)
    carrying_marks = _parts_that_carry_marks(scheme, criteria)
    settled = _settled_parts(scheme, criteria, staff, carrying_marks)

    parts = []
    for name, results in results_by_part.items():
        if scheme.same_maximum and name in carrying_marks:
            results = _for_a_person_if_unchecked(name, results)
        part = mark_part(name, results, scheme)
        if name in staff and not scheme.rubric:
            part = replace(part, score=staff[name], max_score=scheme.part_points[name])
        parts.append(replace(part, chosen=evidence.chosen.get(name), by_staff=name in settled))
    rubric = [_criterion_score(criterion, parts, staff) for criterion in criteria]

    units: Sequence[PartReport | CriterionScore] = [*parts, *rubric]
    max_score = round(sum(unit.max_score for unit in units), 2)
    score = staff.get(WHOLE, round(sum(unit.score or 0 for unit in units), 2))
    doubts = decisions.doubts
    if WHOLE in staff:
        doubts = ()

    status = _status(parts, has_doubts=bool(doubts))
    if status is Status.FAILED and staff and score == max_score:
        status = Status.PASSED
    waiting = {part.name for part in parts if _waits_for_a_person(part)}
    is_graded = status is not Status.NOT_GRADED
    return Report(
        submission=evidence.submission,
        assignment=scheme.assignment,
        status=status,
        score=score if is_graded else None,
        max_score=max_score,
        is_final=is_graded and not doubts and waiting.isdisjoint(carrying_marks),
        parts=tuple(parts),
        rubric=tuple(rubric),
        findings=evidence.findings,
        contained=evidence.contained,
        notes=evidence.notes,
        staff_marks=decisions.staff_marks,
        doubts=doubts,
    )


def criteria_within(scheme: Scheme, part_names: Collection[str]) -> list[Criterion]:
    """Return the criteria that count, which are those whose parts are all among these."""
    return [criterion for criterion in scheme.rubric if set(criterion.parts) <= set(part_names)]


def scored_units(scheme: Scheme, part_names: Collection[str]) -> dict[str, float]:
    """Return what carries marks when these parts are judged, and how many each has."""
    criteria = criteria_within(scheme, part_names)
    if criteria:
        return {criterion.name: criterion.weight for criterion in criteria}
    return {name: scheme.part_points[name] for name in part_names}


def _results_by_part(evidence: Evidence) -> dict[str, list[Result]]:
    by_part: dict[str, list[Result]] = {}
    for result in evidence.results:
        by_part.setdefault(result.part, []).append(result)
    return by_part


def _parts_that_carry_marks(scheme: Scheme, criteria: list[Criterion]) -> set[str]:
    names = {name for name, points in scheme.part_points.items() if points}
    for criterion in criteria:
        names.update(criterion.parts)
    return names


def _settled_parts(
    scheme: Scheme, criteria: list[Criterion], staff: StaffScores, carrying_marks: set[str]
) -> set[str]:
    """Return the parts that a score of the staff's covers."""
    if WHOLE in staff:
        return set(scheme.part_points)
    if not scheme.rubric:
        return set(staff)
    # With a rubric, a part that carries marks is settled only through its criterion.
    settled = set(staff) - carrying_marks
    for criterion in criteria:
        if criterion.name in staff:
            settled.update(criterion.parts)
    for criterion in criteria:
        if criterion.name not in staff:
            settled.difference_update(criterion.parts)
    return settled


def _for_a_person_if_unchecked(name: str, results: list[Result]) -> list[Result]:
    """Turn a part of which no check applies into one that waits for a person."""
    if any(result.applies for result in results):
        return results
    message = f"Part {name} can't be checked in this language, so a person must mark it."
    return [replace(results[0], verdict=Verdict.REVIEW, message=message, points=1)]


def _criterion_score(
    criterion: Criterion, parts: list[PartReport], staff: StaffScores
) -> CriterionScore:
    results: list[Result] = []
    for part in parts:
        if part.name in criterion.parts:
            results += part.results
    judged = mark_criterion(criterion, results)
    if criterion.name not in staff:
        return judged
    score = staff[criterion.name]
    return replace(
        judged, level=None, score=score, max_score=criterion.weight, reason="marked by staff"
    )


def _waits_for_a_person(part: PartReport) -> bool:
    return not part.by_staff and any(result.verdict.is_undecided for result in part.results)


def _status(parts: list[PartReport], has_doubts: bool) -> Status:
    verdicts = set()
    unsettled = set()
    for part in parts:
        own = {result.verdict for result in part.results if result.applies}
        verdicts |= own
        if not part.by_staff:
            unsettled |= own
    if not verdicts or Verdict.JUDGE_ERROR in unsettled:
        return Status.NOT_GRADED
    if has_doubts or Verdict.REVIEW in unsettled:
        return Status.REVIEW
    # A penalty from the staff does not make right work wrong.
    if verdicts == {Verdict.PASS}:
        return Status.PASSED
    return Status.FAILED
