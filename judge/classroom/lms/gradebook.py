"""Reads an LMS's export of grades. Each LMS's subclass says only where things are in it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from judge.classroom.lms.comment_cell import CommentColumn
from judge.classroom.lms.joining import GradeRow, HandIn, find_rows, index_by_id, join_teams
from judge.classroom.sheet import Sheet, number, readable
from judge.classroom.student import Student, naming
from judge.errors import Refusal

_OTHER_WORK = r"\b(quiz|exam|test|essay|reading|survey|reflection)\b"
_DAMAGED = (
    "a spreadsheet has changed these ids, so their rows are not used. Export it again, and do not "
    "save it from a spreadsheet"
)
_GROUPS = re.compile(r"(.+ )?(group|team)s?( name)?")


@dataclass(frozen=True)
class GradeColumn:
    title: str  # as 'Title' or as 'Title (id)'
    points: str  # the most that a grade can be, as it is written


def heading(cell: str) -> str:
    """Return a column's heading in the form in which headings are compared."""
    return " ".join(readable(cell).replace("_", " ").split()).lower()


class Gradebook(ABC):
    """An export, with one column chosen to be filled in."""

    looks_like: ClassVar[str]  # for a file that fits no LMS
    student_headings: ClassVar[tuple[str, ...]]  # of the columns that an upload starts with
    joins_by_name = False
    join_advice = (  # for a gradebook in which nobody is found
        "Grades are joined by id and never by name, so use a download that is not anonymous, or "
        "name each folder by its id."
    )

    def __init__(
        self,
        sheet: Sheet,
        header: list[str],
        body: list[list[str]],
        assignment_name: str,
        wanted: str | None,
    ) -> None:
        self.sheet, self.path, self.header, self.body = sheet, sheet.path, header, body
        self.headings = [heading(cell) for cell in header]
        self.damaged: list[str] = []  # the labels of rows whose id a spreadsheet has changed
        self.choices = self.grade_columns()
        self.column = self.choose_column(assignment_name, wanted)
        self.points = self._read_points(self.choices[self.column].points)
        self.rows = [row for cells in body if cells != header and (row := self.read_row(cells))]
        self.by_id = index_by_id(self.rows)
        self.notes = naming(f"In {self.path}, {_DAMAGED}", self.damaged, 20)

    @staticmethod
    @abstractmethod
    def fits(header: list[str], body: list[list[str]]) -> bool:
        """Say whether this header, with the rows under it, is of this LMS."""

    @abstractmethod
    def grade_columns(self) -> dict[int, GradeColumn]:
        """Find the column of each assignment. Totals are not among them."""

    @abstractmethod
    def read_row(self, cells: list[str]) -> GradeRow | None:
        """Read a student's row. Return None for any other."""

    def comment_column(self) -> CommentColumn | None:
        return None

    def group_columns(self) -> list[int]:
        """Find the columns that may say who is in which team, such as 'Project group'."""
        return [column for column, title in enumerate(self.headings) if _GROUPS.fullmatch(title)]

    def upload(self, filled: list[list[str]]) -> list[list[str]]:
        """Return the upload's rows. `filled` is the header and the rows that get a grade."""
        return self.narrowed(filled, [*self.columns_under(*self.student_headings), self.column])

    def join(self, handed_in: list[HandIn]) -> list[HandIn]:
        """Find whose each piece of work is, where the download's ids don't say."""
        return join_teams(handed_in, self.rows, self.group_columns())

    def rows_of(self, students: Sequence[Student], is_download: bool) -> list[GradeRow | str]:
        """Return for each student their row, or else the reason why none can be filled in."""
        return find_rows(students, self.rows, is_download)

    def is_teamwork(self, students: Sequence[Student]) -> bool:
        """Say whether the LMS addresses feedback to teams, and not to their members."""
        return False

    def with_days_late(self, students: list[Student]) -> list[Student]:
        return students

    def advice_on(self, joined: list[tuple[Student, GradeRow | str]]) -> list[str]:
        """Return notes on how well the students of the LMS's own download have found their rows."""
        return []

    def columns_under(self, *titles: str) -> list[int]:
        """Find those of these headings that the export has."""
        return [self.headings.index(title) for title in titles if title in self.headings]

    def cell(self, cells: list[str], *titles: str) -> str:
        """Return a row's text under the first of these headings that the export has."""
        return next((readable(cells[each]).strip() for each in self.columns_under(*titles)), "")

    @staticmethod
    def narrowed(rows: list[list[str]], columns: list[int]) -> list[list[str]]:
        return [[cells[column] for column in columns] for cells in rows]

    def grade_for(self, share: float) -> str:
        return f"{share * self.points:.2f}".replace(".", self._decimal_mark)

    def to_bytes(self, filled: list[list[str]]) -> bytes:
        return replace(self.sheet, rows=self.upload([self.header, *filled])).to_bytes()

    def choose_column(self, assignment_name: str, wanted: str | None) -> int:
        """Return the one column that is meant. Refuse, with the choices, if that is unclear."""
        titles = {column: each.title for column, each in self.choices.items()}

        def matching(pattern: str) -> list[int]:
            return [column for column in titles if re.search(pattern, heading(titles[column]))]

        if wanted:
            text = re.escape(heading(wanted))
            attempts = [
                [column for column in titles if self.headings[column] == heading(wanted)],
                matching(rf"^{text}( \(\d+\))?$|\({text}\)$"),
                matching(rf"(?<![^\W\d]){text}(?!\d)"),
            ]
        else:
            named = matching(rf"(?<!\w){re.escape(heading(assignment_name))}(?!\w)")
            attempts = [[each for each in named if each not in matching(_OTHER_WORK)], list(titles)]
        for found in attempts:
            if len(found) == 1:
                return found[0]
        listed = "; ".join(" ".join(title.split()) for title in titles.values()) or "it has none"
        problem = f"'{wanted}' does not name exactly one. " if wanted else ""
        raise Refusal(
            f"Say with --column which assignment of {self.path} to fill in. {problem}"
            f"Choices: {listed}"
        )

    def _read_points(self, text: str) -> float:
        points = number(text)
        if not points or points < 0:
            raise Refusal(f"'{self.header[self.column]}' has no points possible in {self.path}")
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text.strip()):
            raise Refusal(
                f"The maximum '{text}' in {self.path} may have thousands or decimals. "
                "Write it with two decimals."
            )
        return points

    @cached_property
    def _decimal_mark(self) -> str:
        """That of the export's own numbers, or else the one that goes with its separator."""
        grades = [row.cells[column] for row in self.rows for column in self.choices]
        for cell in [*grades, *(each.points for each in self.choices.values())]:
            if found := re.fullmatch(r"[\d.,\s-]*([.,])(\d{1,2}|\d{4,})\s*", cell):
                return found[1]
        return "," if self.sheet.separator == ";" else "."
