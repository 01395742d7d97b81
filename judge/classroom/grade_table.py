"""What a Canvas export and a Moodle worksheet have in common."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from judge.classroom.sheet import Sheet, number
from judge.errors import Refusal


@dataclass(frozen=True, eq=False)
class Line:
    """One student's row."""

    name: str
    id: str
    cells: list[str]
    other_ids: tuple[str, ...] = ()  # that a folder may be named by, one for each such column
    closed: str = ""  # why it must not be filled in, as the start of a note
    is_test_student: bool = False

    @property
    def label(self) -> str:
        """The name and the id."""
        return f"{self.name} ({self.id})"


@dataclass(frozen=True)
class GradeTable:
    """The students' rows of a gradebook, and the column to fill in."""

    heading_rows: list[list[str]]  # that an upload starts with; the first is the header
    lines: list[Line]
    column: int
    upload_columns: list[int]
    points: float
    decimal_mark: str
    notes: tuple[str, ...] = ()


def heading(cell: str) -> str:
    """Return a column's heading in the form in which headings are compared."""
    return " ".join(cell.replace("_", " ").split()).lower()


def read_points(sheet: Sheet, cell: str, complaint: str) -> float:
    """Read the most that a grade can be. Raise Refusal with the complaint if there is none."""
    points = number(cell)
    if not points or points < 0:
        raise Refusal(complaint)
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell.strip()):
        raise Refusal(
            f"The maximum '{cell}' in {sheet.path} may have thousands or decimals. "
            "Write it with two decimals."
        )
    return points


def find_decimal_mark(sheet: Sheet, cells: Iterable[str]) -> str:
    """Return the decimal mark of these numbers, or else the one that goes with the separator."""
    for cell in cells:
        found = re.fullmatch(r"[\d.,\s-]*([.,])(\d{1,2}|\d{4,})\s*", cell)
        if found:
            return found[1]
    return "," if sheet.separator == ";" else "."
