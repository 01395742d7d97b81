"""Reads marks.csv: the scores and comments with which a person overrules the judge."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from judge.classroom.roster import Student
from judge.classroom.sheet import Sheet, amount, has_stray_bytes, number, readable
from judge.errors import Refusal
from judge.marking.mark import WHOLE, scored_units
from judge.model import Amount, Assignment, Scheme, StaffMark
from judge.text import listing, suggestion

COLUMNS = ("student", "part", "score", "comment", "adjust")
EXACT_PREFIX = "#"  # keeps a spreadsheet from taking an id for a number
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


def read_marks_sheet(path: Path) -> Sheet:
    """Read a marks file. One that is absent or blank has only the header."""
    if path.exists():
        sheet = Sheet.read(path)
        if sheet.filled_rows():
            return _as_unicode(sheet)
    return Sheet(path, [list(COLUMNS)], ",", "utf-8", "\n")


def _as_unicode(sheet: Sheet) -> Sheet:
    """Return the sheet in an encoding that can hold any comment, and that Excel recognises."""
    if not any(has_stray_bytes("".join(row)) for row in sheet.rows):
        return sheet
    for line, row in sheet.filled_rows():
        if any(has_stray_bytes(cell) and _GARBLED.search(readable(cell)) for cell in row):
            raise Refusal(f"{sheet.path}, line {line}: {_NOT_TEXT}")
    return replace(sheet, encoding="utf-8-sig", rows=[[*map(readable, row)] for row in sheet.rows])


def mark_rows(sheet: Sheet, scheme: Scheme, finder: "StudentFinder") -> list[MarkRow]:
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
            raise Refusal(f"{sheet.path}, line {line}: {error}") from None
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
        raise Refusal(f"{place}: the columns must be {', '.join(COLUMNS)}")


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


class StudentFinder:
    """`others` are in the gradebook but handed nothing in. They can be named by id."""

    def __init__(self, students: Sequence[Student], others: Sequence[Student]) -> None:
        self._exact: dict[str, list[Student]] = {}
        self._zero_padded: dict[str, list[Student]] = {}  # by what a spreadsheet makes of the id
        self._teams: dict[str, list[Student]] = {}
        for student in students:
            self._add(student, {student.id, student.name, student.label})
            if student.team:
                self._teams.setdefault(student.team.casefold(), []).append(student)
        taken = set(self._exact)
        for student in students:
            self._add(student, {id for id in student.other_ids if id.casefold() not in taken})
        for student in others:
            if student.id.casefold() not in self._exact:
                self._add(student, {student.id, student.label})

    def team(self, text: str) -> list[Student]:
        """Return the members of the team that a cell names, unless it could name anything else."""
        members = self._teams.get(text.casefold(), [])
        if text.casefold() in self._exact or len({each.entries for each in members}) > 1:
            return []
        return members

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

    def name_for(self, student: Student) -> str:
        """Return a text that names this student alone, and that a spreadsheet leaves as it is."""
        for text in filter(None, [student.id, student.name, student.label]):
            if re.match(r"[0=+@-]|\d{12}", text):
                text = EXACT_PREFIX + text
            for attempt in (text, EXACT_PREFIX + text):
                with suppress(ValueError):
                    if self.find(attempt) == student:
                        return attempt
        raise Refusal(f"No name or id tells {student.label} from the others")

    def _add(self, student: Student, keys: set[str]) -> None:
        for key in filter(None, keys):
            self._exact.setdefault(key.casefold(), []).append(student)
            if key.isdecimal() and key.startswith("0"):
                self._zero_padded.setdefault(key.lstrip("0") or "0", []).append(student)
