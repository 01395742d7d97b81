"""Reads Moodle's offline grading worksheet.

Its headings and values are in the user's language, but its columns keep one order. Those in
brackets may be absent:

    Identifier, [Full name, further fields], Status, [Group], [Marker], Grade, Maximum grade,
    [Marking workflow], Grade can be changed, Last modified (submission), [Online text],
    Last modified (grade), [Feedback comments]
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from judge.classroom.grade_table import (
    ColumnChoice,
    CommentColumn,
    GradeTable,
    Line,
    find_decimal_mark,
    heading,
    read_points,
)
from judge.classroom.sheet import Sheet, number, readable
from judge.errors import Refusal

_IDENTIFIER = re.compile(r"\s*[^\d\s]\D*(\d+)\s*")
_STATUS_HEADINGS = {"status", "statut", "estado", "stato", "статус", "狀態", "状态", "ステータス"}
_GROUP_HEADINGS = {"group", "gruppe", "groupe", "grupo", "gruppo", "groep", "группа", "グループ"}
_NO = {
    *("no", "nein", "non", "não", "nee", "nej", "nei", "nie", "ne", "nem", "nu", "ei"),
    *("нет", "ні", "όχι", "否", "いいえ", "아니오", "아니요"),
}
# How the words for units of time start.
_DAY_WORDS = ("day", "tag", "jour", "día", "dia", "giorn", "dag")
_SHORTER_WORDS = (
    "hour",
    "stunde",
    "heure",
    "hora",
    "ora",
    "ore",
    "uur",
    "uren",
    "min",
    "sec",
    "sek",
    "seg",
)
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_TIME = re.compile(r"\d:\d\d")
_LOCKED = "Locked in Moodle, and left so"


@dataclass(frozen=True)
class Standing:
    """What the worksheet says about one participant's submission."""

    line: Line
    group: str | None  # None unless the work is done in teams
    is_late: bool
    is_draft: bool
    days_late: int | None  # begun; None if it is on time, or told in words that are not known


def _is_identifier(cell: str) -> bool:
    """Say whether a cell is like 'Participant 4711', in any language."""
    return bool(_IDENTIFIER.fullmatch(cell))


def read_worksheet(
    sheet: Sheet, header: list[str], rows: list[list[str]], choice: ColumnChoice
) -> GradeTable | None:
    """Read the rows under the header, if they start with Moodle's identifiers."""
    is_wide = len([cell for cell in header if cell.strip()]) >= 3
    if not is_wide or not rows or _is_identifier(header[0]) or not _is_identifier(rows[0][0]):
        return None
    rows = [row for row in rows if _is_identifier(row[0])]
    headings = [heading(cell) for cell in header]
    complaint = f"{sheet.path} has no maximum grade to scale the marks to"
    maximum = _maximum_column(headings, rows)
    if maximum is None:
        raise Refusal(complaint)
    points = read_points(sheet, rows[0][maximum], complaint)
    if any(number(row[maximum]) != points for row in rows):
        raise Refusal(f"The rows of {sheet.path} differ in '{header[maximum]}'. Download it again.")
    grade = headings.index("grade") if "grade" in headings else maximum - 1
    lock_columns = [maximum + 1, maximum + 2]
    if "grade can be changed" in headings:
        lock_columns = [headings.index("grade can be changed")]
    name_column = _name_column(headings, rows, grade)

    lines = []
    numbers = []
    for row in rows:
        is_locked = any(heading(row[column]) in _NO for column in lock_columns if column < len(row))
        id = re.sub(r"\D", "", row[0])
        name = readable(row[name_column]).strip()
        lines.append(Line(name, id, row, closed=_LOCKED if is_locked else ""))
        numbers += [row[maximum], row[grade]]
    columns = _columns_without_feedback(headings, rows, max(grade, maximum))
    comments = _comment_column(headings, rows, columns)
    if comments:
        columns = sorted({*columns, comments.column})
    return GradeTable(
        heading_rows=[header],
        lines=lines,
        column=grade,
        upload_columns=columns,
        points=points,
        decimal_mark=find_decimal_mark(sheet, numbers),
        comments=comments,
    )


def _maximum_column(headings: list[str], rows: list[list[str]]) -> int | None:
    """Find the last column that has the same number in every row, and follows one of grades."""
    if "maximum grade" in headings:
        return headings.index("maximum grade")
    for column in reversed(range(2, len(headings))):
        values = {number(row[column]) for row in rows}
        grades = [row[column - 1] for row in rows if row[column - 1].strip()]
        if len(values) == 1 and values.pop() and None not in map(number, grades):
            return column
    return None


def _name_column(headings: list[str], rows: list[list[str]], grade: int) -> int:
    """Find the names. With blind marking there are none, and the identifiers stand in."""
    if "full name" in headings:
        return headings.index("full name")
    if "name" in headings[1]:
        return 1
    # Statuses repeat, and names hardly do.
    repeats = 2 * len({row[1] for row in rows}) <= len(rows)
    if headings[1] in _STATUS_HEADINGS or grade <= 2 or repeats:
        return 0
    return 1


def _columns_without_feedback(headings: list[str], rows: list[list[str]], after: int) -> list[int]:
    """List the columns up to the grade's date."""
    columns = list(range(len(headings)))
    if "last modified (grade)" in headings:
        return [column for column in columns if not headings[column].startswith("feedback")]
    dates = []
    for column in columns[after + 1 :]:
        if all(row[column].strip() == "-" or _is_date(row[column]) for row in rows):
            dates.append(column)
    if len(dates) < 2:
        return columns
    return columns[: dates[1] + 1]


def _comment_column(
    headings: list[str], rows: list[list[str]], others: list[int]
) -> CommentColumn | None:
    """Find the feedback comments. In an unknown language, they are what follows the others."""
    for column, title in enumerate(headings):
        if title.startswith("feedback"):
            return CommentColumn(column)
    last = max(column for column, title in enumerate(headings) if title)
    is_undated = any(row[last].strip() == "-" for row in rows)  # a grade's date, before it has one
    if last == len(others) and not is_undated:
        return CommentColumn(last)
    return None


def _is_date(text: str) -> bool:
    return bool(_YEAR.search(text) or _TIME.search(text))


def folder_name(group: str) -> str:
    """Return a group's name without the characters that Moodle drops from its folder's name."""
    return "".join(re.sub(r"""[_&<>"`|':/\\]""", "", group).split())


def read_standings(table: GradeTable, folder_names: Collection[str]) -> list[Standing]:
    """Read each participant's group and status.

    The names in the download tell the column of groups where its heading is in an unknown language.
    """
    headings = [heading(cell) for cell in table.heading_rows[0]]
    group_column = _group_column(headings, table, set(map(folder_name, folder_names)))
    status_column = _status_column(headings, table, group_column)
    standings = []
    for line in table.lines:
        group = None if group_column is None else readable(line.cells[group_column]).strip()
        status = "" if status_column is None else readable(line.cells[status_column])
        # A status is like "Draft (not submitted) - 2 days 3 hours late - Graded".
        state, *remarks = re.split(r"\s[-\u2013\u2014]\s", status)
        is_draft = bool(re.search(r"(?i)\bdraft\b|[(\uff08]", state))
        lateness = next(filter(_tells_lateness, remarks), "")
        standings.append(Standing(line, group, bool(lateness), is_draft, _days_begun(lateness)))
    return standings


def _tells_lateness(remark: str) -> bool:
    """Say whether a remark has a length of time. An extension has a date instead."""
    return bool(re.search(r"\d", remark)) and not _is_date(remark) and "overdue" not in remark


def _days_begun(remark: str) -> int | None:
    """Count the days in a remark like '2 days 3 hours late'. A day that has begun counts."""
    days = 0
    has_part_of_day = False
    for count, unit in re.findall(r"(\d+)\s*([^\d\s]*)", remark.casefold()):
        if unit.startswith(_DAY_WORDS):
            days += int(count)
        elif unit.startswith(_SHORTER_WORDS):
            has_part_of_day = True
        else:
            return None
    return days + has_part_of_day or None


def _group_column(headings: list[str], table: GradeTable, folder_names: set[str]) -> int | None:
    for column, title in enumerate(headings):
        if title in _GROUP_HEADINGS:
            return column
    if "maximum grade" in headings:
        return None
    for column in (table.column - 1, table.column - 2):
        values = {folder_name(readable(line.cells[column])) for line in table.lines}
        if column >= 2 and not folder_names.isdisjoint(values - {""}):
            return column
    return None


def _status_column(headings: list[str], table: GradeTable, group_column: int | None) -> int | None:
    for column, title in enumerate(headings):
        if title in _STATUS_HEADINGS:
            return column
    column = (group_column or table.column) - 1
    holds_names = readable(table.lines[0].cells[column]).strip() == table.lines[0].name
    if "maximum grade" in headings or column < 1 or holds_names:
        return None
    return column
