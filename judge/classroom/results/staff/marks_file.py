"""Reads marks.csv: the scores and comments with which a person overrules the judge."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from judge.classroom.results.staff.entries import BadEntry
from judge.classroom.results.staff.finder import StudentFinder
from judge.classroom.sheet import Sheet, amount, has_stray_bytes, number, readable
from judge.classroom.student import Student
from judge.marking.mark import WHOLE, scored_units
from judge.model import Amount, Assignment, Scheme, StaffMark
from judge.text import suggestion

COLUMNS = ("student", "part", "score", "comment", "adjust")
# What Windows-1252 makes of Cyrillic, Greek or Chinese: a row of accented letters and signs.
_GARBLED = re.compile("\ufffd|[\xa1-\xff]{4}")
_NOT_TEXT = "it is not valid text; save the file as UTF-8"

Cells = dict[str, str]  # by column


@dataclass(frozen=True)
class MarkRow:
    """A row of a marks file, and what it means."""

    line: int
    student: Student
    mark: StaffMark
    cells: Cells
    is_teams: bool = False  # the row names their team, so each member has it


def read_marks_sheet(path: Path, data: bytes | None = None) -> Sheet:
    """Read a marks file, or this data by its name. One that is absent or blank has the header.

    The sheet is in an encoding that can hold any comment, and that Excel recognises.
    """
    sheet = Sheet.read(path, data) if data is not None or path.exists() else None
    if sheet is None or not sheet.filled_rows():
        return Sheet(path, [list(COLUMNS)], ",", "utf-8", "\n")
    if not any(has_stray_bytes("".join(row)) for row in sheet.rows):
        return sheet
    for line, row in sheet.filled_rows():
        if any(has_stray_bytes(cell) and _GARBLED.search(readable(cell)) for cell in row):
            raise BadEntry(f"{sheet.path}, line {line}", _NOT_TEXT)
    return replace(sheet, encoding="utf-8-sig", rows=[[*map(readable, row)] for row in sheet.rows])


def mark_rows(sheet: Sheet, scheme: Scheme, finder: StudentFinder) -> list[MarkRow]:
    """Return the rows under the header. Refuse one that is wrong, with its line."""
    (first_line, first), *others = sheet.filled_rows()
    header = [name.strip().lower() for name in first]
    _check_header(header, f"{sheet.path}, line {first_line}")
    maxima = _maxima(scheme)
    scored = set()
    rows = []
    for line, row in others:
        try:
            cells = _cells(header, row)
            members, mark = finder.team(cells["student"]), _mark(cells, maxima)
            for student in members or [finder.find(cells["student"])]:
                if mark.score is not None:
                    if (student, mark.part, bool(members)) in scored:
                        raise ValueError("this student already has a score for that part")
                    scored.add((student, mark.part, bool(members)))
                rows.append(MarkRow(line, student, mark, cells, bool(members)))
        except ValueError as error:
            raise BadEntry(f"{sheet.path}, line {line}", str(error)) from None
    # A member's own score stands in place of the team's.
    for index, each in enumerate(rows):
        if each.is_teams and (each.student, each.mark.part, False) in scored:
            without_score = replace(each.mark, score=None)
            rows[index] = replace(each, mark=without_score, cells=each.cells | {"score": ""})
    return rows


def marks_by_student(rows: list[MarkRow], assignment: Assignment) -> dict[Student, list[StaffMark]]:
    """Return each student's marks. Of a narrowed assignment, only those on the judged parts."""
    names = [part.name for part in assignment.parts]
    judged = {*names, *scored_units(assignment.scheme, names)}
    marks: dict[Student, list[StaffMark]] = {}
    for row in rows:
        own = marks.setdefault(row.student, [])
        is_comment = row.mark.score is None and row.mark.adjust is None
        if is_comment or row.mark.part in judged or not assignment.is_narrowed:
            own.append(row.mark)
    return marks


def _maxima(scheme: Scheme) -> dict[str, float]:
    """Return all that can be marked, with its maximum. A criterion wins over a part of its name."""
    units = scored_units(scheme, scheme.part_points)
    return {WHOLE: sum(units.values())} | dict.fromkeys(scheme.part_points, 0.0) | units


def _check_header(header: list[str], place: str) -> None:
    unknown = set(header) - {*COLUMNS, ""}
    missing = set(COLUMNS) - set(header)
    # Beside a missing column, an unknown one is likely a misspelling of it. But files without
    # `adjust` are common, and may have columns of the staff's own.
    if not get_close_matches("adjust", unknown, cutoff=0.7):
        missing.discard("adjust")
    if "student" in missing or (unknown and missing):
        raise BadEntry(place, f"the columns must be {', '.join(COLUMNS)}")


def _cells(header: list[str], row: list[str]) -> Cells:
    if any(cell.strip() for cell in row[len(header) :]):
        raise ValueError("too many cells; put a comment in double quotes")
    if "\0" in "".join(row):
        raise ValueError(_NOT_TEXT)
    cells = dict.fromkeys(COLUMNS, "")
    cells.update(zip(header, map(str.strip, row), strict=False))
    if cells["score"].isdecimal() and re.fullmatch(r"\d\d?", cells["comment"]):
        raise ValueError(
            f"the comment is a number; is the score {cells['score']}.{cells['comment']}?"
        )
    return cells


def _mark(cells: Cells, maxima: dict[str, float]) -> StaffMark:
    matches = [name for name in maxima if name.casefold() == cells["part"].casefold()]
    if not matches:
        hint = suggestion(cells["part"], filter(None, maxima))
        raise ValueError(f"there is no part '{cells['part']}'. {hint}")
    part = max(matches, key=maxima.__getitem__)
    score = number(cells["score"])
    if cells["score"] and (score is None or not 0 <= score <= maxima[part]):
        raise ValueError(
            f"the score must be a number from 0 to {maxima[part]:g}, not '{cells['score']}'"
        )
    if maxima[part] >= 1000 and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cells["score"]):
        raise ValueError(f"'{cells['score']}' may have thousands or decimals. Give two decimals")
    adjust = _adjustment(cells["adjust"], maxima[part])
    return StaffMark(part, score, maxima[part], cells["comment"], adjust)


def _adjustment(text: str, maximum: float) -> Amount | None:
    if not text:
        return None
    adjust = amount(text)
    if adjust is None or abs(adjust.of(maximum)) > maximum:
        raise ValueError(
            f"adjust must be marks from -{maximum:g} to {maximum:g}, or a share such as -10%, "
            f"not '{text}'. If that is part of a comment, put the comment in double quotes"
        )
    return adjust
