"""A person's own marks and comments, which overrule the judge's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judge.classroom.roster import Student
from judge.classroom.sheet import Sheet, number
from judge.errors import Refusal
from judge.marking.score import total
from judge.model import Assignment, Report, Status, Verdict
from judge.text import suggestion

COLUMNS = ("student", "part", "score", "comment")
_OPEN = (Verdict.REVIEW, Verdict.JUDGE_ERROR)


@dataclass(frozen=True)
class OwnMark:
    part: str  # or a criterion; empty for the whole submission
    score: float | None
    max_score: float
    comment: str


def scored_units(assignment: Assignment) -> dict[str, float]:
    """What carries marks, and how many."""
    parts = {part.name: part.points for part in assignment.parts}
    return {c.name: c.weight for c in assignment.rubric if {*c.parts} <= parts.keys()} or parts


def students_marked(path: Path) -> set[str]:
    return {cells["student"] for _, cells in _rows(path)}


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line, and its cells by column."""
    rows = Sheet.read(path).filled_rows() if path.exists() else []
    header = [name.strip().lower() for name in rows[0][1]] if rows else COLUMNS
    # Beside a missing column, an unknown one is likely a misspelling of it.
    if "student" not in header or ({*header} - {*COLUMNS, ""} and {*COLUMNS} - {*header}):
        raise Refusal(f"{path}, line {rows[0][0]}: the columns must be {', '.join(COLUMNS)}")
    for line, row in rows[1:]:
        cells = dict.fromkeys(COLUMNS, "") | dict(zip(header, map(str.strip, row), strict=False))
        if any(map(str.strip, row[len(header) :])):
            raise Refusal(f"{path}, line {line}: too many cells; put a comment in double quotes")
        if re.search("[\0\udc80-\udcff]", "".join(row)):
            raise Refusal(f"{path}, line {line}: it is not valid text; save the file as UTF-8")
        if cells["score"].isdecimal() and re.fullmatch(r"\d\d?", cells["comment"]):
            meant = f"{cells['score']}.{cells['comment']}"
            raise Refusal(f"{path}, line {line}: the comment is a number; is the score {meant}?")
        yield line, cells


def read_marks(
    path: Path, assignment: Assignment, students: Sequence[Student]
) -> dict[int, list[OwnMark]]:
    """By the student's place in the roster. Marks for parts that are left out do not apply."""
    places = defaultdict(set)
    for place, student in enumerate(students):
        for key in (student.id, student.name, f"{student.name} ({student.id})"):
            places[key.casefold()].add(place)
    whole = replace(assignment, parts=assignment.parts + assignment.left_out)
    units = scored_units(whole)
    units = {"": sum(units.values())} | {part.name: 0.0 for part in whole.parts} | units
    marks: dict[int, list[OwnMark]] = defaultdict(list)
    for line, cells in _rows(path):
        try:
            own = marks[_place(cells["student"], places)]
            own.append(_mark(cells, units))
            if sum(m.part == own[-1].part and m.score is not None for m in own) > 1:
                raise ValueError("this student already has a score for that part")
        except ValueError as error:
            raise Refusal(f"{path}, line {line}: {error}") from None
    if assignment.left_out:
        judged = {*scored_units(assignment), *(part.name for part in assignment.parts)}
        return {
            n: [m for m in own if m.part in judged or m.score is None] for n, own in marks.items()
        }
    return marks


def _place(key: str, places: dict[str, set[int]]) -> int:
    found = places.get(key.casefold()) or places.get(key.casefold().removeprefix("'"))
    if not key or not found:
        hint = "" if key.isdigit() else suggestion(key, filter(None, places))
        raise ValueError(f"no student has the name or id '{key}'. {hint}".strip())
    if len(found) > 1:
        raise ValueError(f"several students are named '{key}'. Give the id.")
    return min(found)


def _mark(cells: dict[str, str], units: dict[str, float]) -> OwnMark:
    names = {name.casefold(): name for name in sorted(units, key=units.__getitem__)}
    if (part := names.get(cells["part"].casefold())) is None:
        raise ValueError(
            f"there is no part '{cells['part']}'. {suggestion(cells['part'], filter(None, units))}"
        )
    score = number(cells["score"])
    if cells["score"] and (score is None or not 0 <= score <= units[part]):
        raise ValueError(
            f"the score must be a number from 0 to {units[part]:g}, not '{cells['score']}'"
        )
    return OwnMark(part, score, units[part], cells["comment"])


def apply_marks(report: Report, marks: Sequence[OwnMark]) -> tuple[Report, bool]:
    """The report with these scores, and whether its score is now final."""
    given = {mark.part: mark for mark in marks if mark.score is not None}
    parts = [
        replace(p, score=given[p.name].score, max_score=given[p.name].max_score)
        if p.name in given and not report.rubric
        else p
        for p in report.parts
    ]
    rubric = [
        replace(
            m,
            level=None,
            score=given[m.name].score,
            max_score=given[m.name].max_score,
            reason="marked by staff",
        )
        if m.name in given
        else m
        for m in report.rubric
    ]
    weighed = {name for m in rubric for name in m.parts} | {p.name for p in parts if p.max_score}
    settled = {name for m in rubric if m.name in given for name in m.parts}
    settled |= given.keys() - (weighed if rubric else set())
    unsettled = [
        r
        for r in report.results
        if r.verdict in _OPEN and r.part not in settled and "" not in given
    ]
    is_final = all(r.verdict is Verdict.REVIEW and r.part not in weighed for r in unsettled)
    if not given:
        return report, is_final and report.score is not None

    score = total([p.score for p in parts if p.max_score] + [m.score for m in rubric])
    most = round(sum(p.max_score for p in parts) + sum(m.max_score for m in rubric), 2)
    if "" in given:
        # Out of the student's own maximum, unless it is plainly meant to be out of the full one.
        score = given[""].score
        most = most if (score or 0) <= most else given[""].max_score
    if any(result.verdict is Verdict.JUDGE_ERROR for result in unsettled):
        status, score = Status.NOT_GRADED, None
    elif unsettled:
        status = Status.REVIEW
    else:  # a penalty does not make right work wrong
        status = Status.PASSED if score == most or report.status is Status.PASSED else Status.FAILED
    marked = replace(
        report, parts=(*parts,), rubric=(*rubric,), score=score, max_score=most, status=status
    )
    return marked, is_final and score is not None
