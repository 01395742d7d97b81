"""Changes single cells of marks.csv, and keeps its other rows, its columns and its form."""

from dataclasses import replace
from pathlib import Path

from judge.classroom.conflicts import Fields, is_same
from judge.classroom.people import Student
from judge.classroom.sheet import pad
from judge.classroom.staff_marks import MarkRow, StudentFinder, mark_rows, read_marks_sheet
from judge.model import Scheme

FIELDS = ("score", "adjust", "comment")

Entries = dict[tuple[Student, str], list[MarkRow]]  # by student and part


def by_entry(rows: list[MarkRow]) -> Entries:
    """Group the students' own rows. An edit for one member must not change a team's row."""
    entries: Entries = {}
    for row in rows:
        if not row.is_teams:
            entries.setdefault((row.student, row.mark.part), []).append(row)
    return entries


def fields_of(rows: list[MarkRow]) -> dict[str, str]:
    """Return an entry's fields. Where several rows give one, the first is the one to edit."""
    fields = dict.fromkeys(FIELDS, "")
    for name in FIELDS:
        for row in rows:
            fields[name] = fields[name] or row.cells[name]
    return fields


class MarksEditor:
    """The file as it is on disk now. `to_bytes` gives it with the changes."""

    def __init__(self, path: Path, scheme: Scheme, finder: StudentFinder) -> None:
        self._sheet = read_marks_sheet(path)
        self._finder = finder
        self._rows = mark_rows(self._sheet, scheme, finder)
        self._entries = by_entry(self._rows)
        self._header = self._sheet.filled_rows()[0][1]
        self._emptied: set[int] = set()

    def rows(self, student: Student, part: str) -> list[MarkRow]:
        return self._entries.get((student, part), [])

    def set_fields(self, student: Student, part: str, fields: Fields) -> None:
        rows = self.rows(student, part)
        if not rows:
            self.add_row(student, part, fields)
            return
        for name, text in fields.items():
            row = next((each for each in rows if each.cells[name]), rows[0])
            if not is_same(row.cells[name], text):
                self._set_cell(row.line, name, text.strip())
        for row in rows:
            filled = [cell for cell in self._sheet.rows[row.line - 1] if cell.strip()]
            if len(filled) == 1 + bool(part):
                self._emptied.add(row.line)

    def add_row(self, student: Student, part: str, fields: Fields) -> None:
        if not "".join(fields.values()).strip():
            return
        self._sheet.rows.append([])
        cells = {"student": self._finder.name_for(student), "part": part, **fields}
        for name, text in cells.items():
            if text.strip():
                self._set_cell(len(self._sheet.rows), name, text.strip())

    def merge(self, others: list[MarkRow]) -> tuple[int, list[str]]:
        """Take in another file's rows. Return how many entries gained, and the conflicts."""
        taken = 0
        conflicts = []
        present = by_entry(_for_each_member(self._rows))
        for (student, part), theirs in by_entry(_for_each_member(others)).items():
            ours = present.get((student, part), [])
            clashes = _clashes(ours, theirs)
            if clashes:
                where = f"{student.label}, {part}" if part else student.label
                conflicts.append(f"{where}: {'; '.join(clashes)}.")
                continue
            new_rows = [_new_fields(ours, row) for row in theirs]
            for fields in new_rows:
                self.add_row(student, part, fields)
            taken += any(new_rows)
        return taken, conflicts

    def to_bytes(self) -> bytes:
        numbered = enumerate(self._sheet.rows, 1)
        self._sheet.rows = [row for line, row in numbered if line not in self._emptied]
        self._emptied.clear()
        return self._sheet.to_bytes()

    def _set_cell(self, line: int, name: str, text: str) -> None:
        if name not in self._columns():
            self._header.append(name)
        row = pad(self._sheet.rows[line - 1], len(self._header))
        row[self._columns().index(name)] = text
        self._sheet.rows[line - 1] = row

    def _columns(self) -> list[str]:
        return [name.strip().lower() for name in self._header]


def _for_each_member(rows: list[MarkRow]) -> list[MarkRow]:
    return [replace(row, is_teams=False) for row in rows]


def _new_fields(ours: list[MarkRow], row: MarkRow) -> dict[str, str]:
    fields = {}
    for name in FIELDS:
        text = row.cells[name]
        if text and not any(is_same(each.cells[name], text) for each in ours):
            fields[name] = text
    return fields


def _clashes(ours: list[MarkRow], theirs: list[MarkRow]) -> list[str]:
    present = fields_of(ours)
    clashes = []
    for row in theirs:
        for name, text in _new_fields(ours, row).items():
            if present[name]:
                clashes.append(f"the {name} is '{present[name]}' here, and '{text}' there")
    return clashes
