"""Fills in one column of a Canvas gradebook or a Moodle worksheet, and changes nothing else."""

import re
from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from judge.classroom.people import CANVAS, FOLDER, MOODLE, Student
from judge.classroom.sheet import Sheet, number
from judge.errors import Refusal
from judge.text import listing

EXCUSED = "EX"
TEST_STUDENT = "Student, Test"
_OTHER_WORK = r"(?!.*\b(quiz|exam|test|essay|reading|survey|reflection)\b)"
NAMES_LISTED = 1000


@dataclass(frozen=True)
class StudentShare:
    """A student's mark, from 0 to 1. The share is None if the work was not graded."""

    student: Student
    share: float | None
    is_final: bool


@dataclass(frozen=True)
class Upload:
    """The file to upload, and what a person should know about it."""

    data: bytes
    notes: list[str]


@dataclass(frozen=True)
class _Line:
    name: str
    id: str
    other_ids: tuple[str, ...]  # that a folder may be named by
    cells: list[str]

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})"


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    source: str
    title: str
    column: int
    points: float
    decimal_mark: str
    lines: list[_Line]

    @property
    def path(self) -> Path:
        return self.sheet.path

    def students(self) -> list[Student]:
        return [Student(line.name, line.id, False, ()) for line in self.lines]

    def check(self, source: str, students: Sequence[Student]) -> None:
        if source not in (FOLDER, self.source):
            raise Refusal(
                f"{self.sheet.path} is from {self.source}, but the class is from {source}"
            )
        if not self._by_key(source).keys() & {(s.id or s.name).casefold() for s in students}:
            raise Refusal(
                f"No student's id is in {self.sheet.path}. Grades are joined by id and never by "
                "name, so use a download that is not anonymous, or name each folder by its id."
            )

    def fill(self, marks: Sequence[StudentShare], source: str) -> Upload:
        copy = deepcopy(self)
        notes = copy._fill(marks, source)
        return Upload(copy.sheet.to_bytes(), notes)

    def _fill(self, rows: Sequence[StudentShare], source: str) -> list[str]:
        """Returns what a person should know."""
        by_key = self._by_key(source)
        pairs = [(row, by_key.get((row.student.id or row.student.name).casefold())) for row in rows]
        claims = Counter(line.id for _, line in pairs if line)
        groups: dict[str, list[str]] = {}
        for row, line in pairs:
            if line is None:
                reason = "Submitted, but not in the gradebook"
            elif claims[line.id] > 1:
                reason = "Left as they were in the gradebook, as they share an id"
            elif line.cells[self.column].strip().upper() == EXCUSED:
                reason = "Excused, and left so"
            elif row.share is None:
                reason = "Left as they were in the gradebook, as they could not be graded"
            elif not row.is_final:
                reason = "Left as they were in the gradebook until a person marks them"
            else:
                text = f"{row.share * self.points:.2f}".replace(".", self.decimal_mark)
                old, line.cells[self.column] = line.cells[self.column], text
                if not old.strip() or number(old) == number(text):
                    continue
                reason = "Had another grade in the gradebook, which is replaced"
            groups.setdefault(reason, []).append(row.student.label)
        if absent := [
            line.label for line in self.lines if line.id not in claims and line.name != TEST_STUDENT
        ]:
            groups["In the gradebook, but with no submission"] = absent
        return [f"{reason}: {listing(names, NAMES_LISTED)}." for reason, names in groups.items()]

    def _by_key(self, source: str) -> dict[str, _Line]:
        others = [
            (key.casefold(), line)
            for line in self.lines
            for key in line.other_ids
            if source == FOLDER
        ]
        return dict(others) | {line.id: line for line in self.lines}


def read_gradebook(path: Path, assignment_name: str, column: str | None) -> Gradebook:
    sheet = Sheet.read(path)
    header, *rows = [row for _, row in sheet.filled_rows()] or [[]]
    names = [name.strip().lower() for name in header]
    if "student" in names and "id" in names:
        return _canvas(sheet, header, rows, assignment_name, column)
    if rows and all(re.fullmatch(r"\D+\d+\s*", row[0]) for row in rows):
        return _moodle(sheet, header, rows)
    raise Refusal(
        f"{path} is neither a Canvas gradebook (with the columns Student and ID) nor a Moodle "
        "grading worksheet (whose first column is like 'Participant 4711')"
    )


def _canvas(
    sheet: Sheet, header: list[str], rows: list[list[str]], assignment: str, wanted: str | None
) -> Gradebook:
    names = [name.strip().lower() for name in header]
    student, id = names.index("student"), names.index("id")
    points = next((row for row in rows if row[student].strip().lower() == "points possible"), None)
    if points is None:
        raise Refusal(f"{sheet.path} has no 'Points Possible' row to scale the marks to")
    choices = [i for i, name in enumerate(names) if re.search(r"\(\d+\)$", name)]
    column = _choose(sheet, header, choices, wanted, assignment)
    if not (possible := number(points[column])):
        raise Refusal(f"'{header[column]}' has no points possible in {sheet.path}")
    others = [i for i, name in enumerate(names) if name.startswith("sis ")]
    lines = [
        _Line(
            row[student].strip(),
            row[id].strip(),
            tuple(row[i] for i in others if row[i]),
            row,
        )
        for row in rows
        if row[id].strip()
    ]
    mark = _decimal_mark(sheet, [row[i] for row in rows for i in choices])
    return Gradebook(sheet, CANVAS, header[column], column, possible, mark, lines)


def _choose(
    sheet: Sheet, header: list[str], choices: list[int], wanted: str | None, name: str
) -> int:
    titles = {index: header[index].strip().lower() for index in choices}
    word = re.escape((wanted or name).strip().lower())
    patterns = (
        [rf"^{word}( \(\d+\))?$|\({word}\)$", word]
        if wanted
        else [rf"^{_OTHER_WORK}.*(?<!\w){word}(?!\w)", ""]
    )
    for pattern in patterns:
        if len(found := [i for i, title in titles.items() if re.search(pattern, title)]) == 1:
            return found[0]
    listed = "; ".join(header[index] for index in choices) or "it has none"
    problem = f"'{wanted}' is not just one of them. " if wanted else ""
    raise Refusal(
        f"Say with --column which assignment of {sheet.path} to fill in. {problem}Choices: {listed}"
    )


def _moodle(sheet: Sheet, header: list[str], rows: list[list[str]]) -> Gradebook:
    """The headings are in the user's language, but the maximum always follows the grade."""
    names = [name.strip().lower() for name in header]
    constant = [
        i
        for i in range(2, len(header))
        if len({row[i] for row in rows}) == 1 and number(rows[0][i])
    ]
    most = names.index("maximum grade") if "maximum grade" in names else max(constant, default=0)
    if not most or not (possible := number(rows[0][most])):
        raise Refusal(f"{sheet.path} has no maximum grade to scale the marks to")
    column = names.index("grade") if "grade" in names else most - 1
    ids = [re.sub(r"\D", "", row[0]) for row in rows]
    lines = [_Line(row[1], id, (), row) for row, id in zip(rows, ids, strict=True)]
    mark = _decimal_mark(sheet, [row[i] for row in rows for i in (most, column)])
    return Gradebook(sheet, MOODLE, header[column], column, possible, mark, lines)


def _decimal_mark(sheet: Sheet, cells: list[str]) -> str:
    marks = (
        found[1] for cell in cells if (found := re.fullmatch(r"[\d., -]*([.,])\d{1,2}\s*", cell))
    )
    return next(marks, "," if sheet.separator == ";" else ".")
