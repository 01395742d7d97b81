"""Changes single cells of marks.csv, and keeps its other rows, its columns and its form."""

from dataclasses import replace

from judge.classroom.results.staff.entries import Fields, is_same
from judge.classroom.results.staff.finder import StudentFinder
from judge.classroom.results.staff.marks_file import MarkRow
from judge.classroom.sheet import Sheet, pad
from judge.classroom.student import Student

FIELDS = ("score", "adjust", "comment")

MarkEntries = dict[tuple[Student, str], list[MarkRow]]  # by student and part


def by_entry(rows: list[MarkRow], with_teams: bool = False) -> MarkEntries:
    """Group the students' rows. An edit for one member must not change a team's row."""
    entries: MarkEntries = {}
    for row in rows:
        if with_teams or not row.is_teams:
            entries.setdefault((row.student, row.mark.part), []).append(row)
    return entries


def fields_of(rows: list[MarkRow]) -> dict[str, str]:
    """Return an entry's fields. Where several rows give one, the first is the one to edit."""
    return {name: next(filter(None, (row.cells[name] for row in rows)), "") for name in FIELDS}


class MarksEditor:
    """A sheet and its rows as they were read. `edited` gives it with the changes."""

    def __init__(self, sheet: Sheet, rows: list[MarkRow], finder: StudentFinder) -> None:
        self._sheet = replace(sheet, rows=[list(cells) for cells in sheet.rows])
        self._rows = rows
        self._finder = finder
        self._header = self._sheet.filled_rows()[0][1]
        self._emptied: set[int] = set()

    def set_fields(self, student: Student, part: str, fields: Fields) -> None:
        rows = by_entry(self._rows).get((student, part))
        if not rows:
            self._add_row(student, part, fields)
            return
        for name, text in fields.items():
            row = next((each for each in rows if each.cells[name]), rows[0])
            if not is_same(row.cells[name], text):
                self._set_cell(row.line, name, text)
        for row in rows:
            if sum(bool(cell.strip()) for cell in self._sheet.rows[row.line - 1]) == 1 + bool(part):
                self._emptied.add(row.line)

    def merge(self, others: list[MarkRow]) -> tuple[int, list[str]]:
        """Take in another file's rows. Return how many entries gained, and the conflicts."""
        taken, conflicts = 0, []
        present = by_entry(self._rows, with_teams=True)
        for (student, part), theirs in by_entry(others, with_teams=True).items():
            ours = present.get((student, part), [])
            new_rows, here = [_new_fields(ours, row) for row in theirs], fields_of(ours)
            clashes = [
                f"the {name} is '{here[name]}' here, and '{text}' there"
                for fields in new_rows
                for name, text in fields.items()
                if here[name]
            ]
            if clashes:
                conflicts.append(f"{entry_name(student, part)}: {'; '.join(clashes)}.")
                continue
            for fields in new_rows:
                self._add_row(student, part, fields)
            taken += any(new_rows)
        return taken, conflicts

    def edited(self) -> Sheet:
        kept = [row for line, row in enumerate(self._sheet.rows, 1) if line not in self._emptied]
        return replace(self._sheet, rows=kept)

    def _add_row(self, student: Student, part: str, fields: Fields) -> None:
        if "".join(fields.values()).strip():
            self._sheet.rows.append([])
            cells = {"student": self._finder.name_for(student), "part": part, **fields}
            for name in filter(lambda name: cells[name].strip(), cells):
                self._set_cell(len(self._sheet.rows), name, cells[name])

    def _set_cell(self, line: int, name: str, text: str) -> None:
        columns = [each.strip().lower() for each in self._header]
        if name not in columns:
            self._header.append(name)
        row = self._sheet.rows[line - 1] = pad(self._sheet.rows[line - 1], len(self._header))
        row[[*columns, name].index(name)] = text.strip()


def entry_name(student: Student, part: str) -> str:
    return f"{student.label}, {part}" if part else student.label


def _new_fields(ours: list[MarkRow], row: MarkRow) -> dict[str, str]:
    return {
        name: row.cells[name]
        for name in FIELDS
        if row.cells[name] and not any(is_same(each.cells[name], row.cells[name]) for each in ours)
    }
