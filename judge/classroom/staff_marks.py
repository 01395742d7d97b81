"""Reads marks.csv: the scores and comments with which a person overrules the judge."""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.classroom.roster import Student
from judge.classroom.sheet import Sheet, number
from judge.errors import Refusal
from judge.marking.mark import WHOLE, scored_units
from judge.model import Assignment, Scheme, StaffMark
from judge.text import listing, suggestion

COLUMNS = ("student", "part", "score", "comment")
EXACT_PREFIX = "#"  # keeps a spreadsheet from taking an id for a number

Cells = dict[str, str]  # by column


def read_staff_marks(
    path: Path, assignment: Assignment, students: Sequence[Student], others: Sequence[Student]
) -> dict[Student, list[StaffMark]]:
    """Return each student's marks. Refuse a row that is wrong, with its line.

    `others` are in the gradebook but handed nothing in. They can be marked by id.
    """
    finder = _StudentFinder(students, others)
    maxima = _maxima(assignment.scheme)
    marks: dict[Student, list[StaffMark]] = {}
    for line, cells in _rows(path):
        try:
            own = marks.setdefault(finder.find(cells["student"]), [])
            own.append(_mark(cells, maxima))
            if sum(each.part == own[-1].part and each.score is not None for each in own) > 1:
                raise ValueError("this student already has a score for that part")
        except ValueError as error:
            raise Refusal(f"{path}, line {line}: {error}") from None
    if assignment.is_narrowed:
        names = [part.name for part in assignment.parts]
        judged = {*names, *scored_units(assignment.scheme, names)}
        for own in marks.values():
            own[:] = [each for each in own if each.part in judged or each.score is None]
    return marks


def _maxima(scheme: Scheme) -> dict[str, float]:
    """Return all that can be marked, with its maximum. A criterion wins over a part of its name."""
    units = scored_units(scheme, scheme.part_points)
    return {WHOLE: sum(units.values())} | dict.fromkeys(scheme.part_points, 0.0) | units


def _rows(path: Path) -> list[tuple[int, Cells]]:
    """Return each row with its line."""
    rows = Sheet.read(path).filled_rows() if path.exists() else []
    if not rows:
        return []
    (first_line, first), *others = rows
    header = [name.strip().lower() for name in first]
    unknown = set(header) - {*COLUMNS, ""}
    missing = set(COLUMNS) - set(header)
    # Beside a missing column, an unknown one is likely a misspelling of it.
    if "student" in missing or (unknown and missing):
        raise Refusal(f"{path}, line {first_line}: the columns must be {', '.join(COLUMNS)}")
    checked = []
    for line, row in others:
        try:
            checked.append((line, _cells(header, row)))
        except ValueError as error:
            raise Refusal(f"{path}, line {line}: {error}") from None
    return checked


def _cells(header: list[str], row: list[str]) -> Cells:
    if any(cell.strip() for cell in row[len(header) :]):
        raise ValueError("too many cells; put a comment in double quotes")
    if re.search("[\0\udc80-\udcff]", "".join(row)):
        raise ValueError("it is not valid text; save the file as UTF-8")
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
    return StaffMark(part, score, maxima[part], cells["comment"])


class _StudentFinder:
    def __init__(self, students: Sequence[Student], others: Sequence[Student]) -> None:
        self._exact: dict[str, list[Student]] = {}
        self._zero_padded: dict[str, list[Student]] = {}  # by what a spreadsheet makes of the id
        for student in students:
            self._add(student, {student.id, student.name, student.label})
        for student in others:
            if student.id.casefold() not in self._exact:
                self._add(student, {student.id, student.label})

    def find(self, text: str) -> Student:
        """Return the one student that a cell names. Raises ValueError if there is any doubt."""
        key = text.casefold()
        found = [*self._exact.get(key, []), *self._zero_padded.get(key, [])]
        if not found and key.startswith((EXACT_PREFIX, "'")):
            found = self._exact.get(key[1:], [])
        found = list(dict.fromkeys(found))
        if not found:
            hint = "" if key.isdigit() else suggestion(text, self._exact)
            raise ValueError(f"no student has the name or id '{text}'. {hint}".strip())
        if len(found) > 1 and key not in self._zero_padded:
            found = [each for each in found if text in (each.name, each.id)] or found  # Kim, kim
        if len(found) == 1:
            return found[0]
        if key in self._zero_padded:
            ids = listing(EXACT_PREFIX + (student.id or student.name) for student in found)
            raise ValueError(
                f"a spreadsheet may have dropped zeros from '{text}'. Write one of: {ids}"
            )
        raise ValueError(f"several students are named '{text}'. Give the id.")

    def _add(self, student: Student, keys: set[str]) -> None:
        for key in filter(None, keys):
            self._exact.setdefault(key.casefold(), []).append(student)
            if key.isdecimal() and key.startswith("0"):
                self._zero_padded.setdefault(key.lstrip("0") or "0", []).append(student)
