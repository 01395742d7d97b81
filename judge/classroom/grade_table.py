"""What the gradebooks of every LMS have in common."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from judge.classroom.sheet import Sheet, number, readable
from judge.errors import Refusal

_OTHER_WORK = r"\b(quiz|exam|test|essay|reading|survey|reflection)\b"
_GROUPS = re.compile(r"(.+ )?(group|team)s?( name)?")


@dataclass(frozen=True, eq=False)
class Line:
    """One student's row."""

    name: str
    id: str
    cells: list[str]
    other_ids: tuple[str, ...] = ()  # that a folder may be named by, one for each such column
    closed: str = ""  # why it must not be filled in, as the start of a note
    is_test_student: bool = False
    awaits_grade: bool = False  # its cell has only the LMS's words for that
    given_and_family: tuple[str, str] = ("", "")  # where the join is by name

    @property
    def label(self) -> str:
        """The name and the id."""
        return f"{self.name} ({self.id})"


@dataclass(frozen=True)
class CommentColumn:
    """Where a gradebook takes feedback."""

    column: int
    format_column: int | None = None  # that says whether it is HTML
    line_break: str = "\n"


@dataclass(frozen=True)
class ColumnChoice:
    """What says which column to fill in."""

    assignment_name: str
    wanted: str | None  # a title or an id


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
    comments: CommentColumn | None = None
    group_columns: tuple[int, ...] = ()  # that may say who is in which team


def heading(cell: str) -> str:
    """Return a column's heading in the form in which headings are compared."""
    return " ".join(readable(cell).replace("_", " ").split()).lower()


def cell_under(title: str, headings: list[str], row: list[str]) -> str:
    """Return a row's cell in the column with this heading, or empty text if there is none."""
    if title not in headings:
        return ""
    return readable(row[headings.index(title)]).strip()


def group_columns(headings: list[str]) -> tuple[int, ...]:
    """Find the columns that are headed like 'Group' or 'Project team'."""
    return tuple(column for column, title in enumerate(headings) if _GROUPS.fullmatch(title))


def choose_column(
    sheet: Sheet, header: list[str], titles: dict[int, str], choice: ColumnChoice
) -> int:
    """Return the one column that is meant. Raise Refusal, with the choices, if that is unclear.

    `titles` has the columns of assignments, each as 'Title' or as 'Title (id)'.
    """

    def matching(pattern: str) -> list[int]:
        return [column for column, title in titles.items() if re.search(pattern, heading(title))]

    if choice.wanted:
        whole = [column for column in titles if heading(header[column]) == heading(choice.wanted)]
        text = re.escape(heading(choice.wanted))
        attempts = [
            whole,
            matching(rf"^{text}( \(\d+\))?$|\({text}\)$"),
            matching(rf"(?<![^\W\d]){text}(?!\d)"),
        ]
    else:
        named = matching(rf"(?<!\w){re.escape(heading(choice.assignment_name))}(?!\w)")
        other_work = matching(_OTHER_WORK)
        attempts = [[column for column in named if column not in other_work], list(titles)]
    for found in attempts:
        if len(found) == 1:
            return found[0]
    listed = "; ".join(" ".join(title.split()) for title in titles.values()) or "it has none"
    problem = f"'{choice.wanted}' is not just one of them. " if choice.wanted else ""
    raise Refusal(
        f"Say with --column which assignment of {sheet.path} to fill in. {problem}Choices: {listed}"
    )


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
