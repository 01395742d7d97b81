"""Reads a gradebook that was exported from Canvas."""

import re

from judge.classroom.grade_table import (
    ColumnChoice,
    GradeTable,
    Line,
    choose_column,
    find_decimal_mark,
    group_columns,
    heading,
    read_points,
)
from judge.classroom.sheet import Sheet
from judge.errors import Refusal
from judge.text import listing

_NAME_COLUMNS = ("student", "lastname", "firstname")
_SIS_COLUMNS = ("sis user id", "sis login id")
# Canvas imports a file only if it starts with those of these that it has, in this order.
_STUDENT_COLUMNS = (
    *_NAME_COLUMNS,
    "id",
    *_SIS_COLUMNS,
    "integration id",
    "root account",
    "section",
)
_TOTAL = re.compile(r"\b(current|final|override) (score|points|grade) \(")
# Canvas would read 1.23E+11 or 1,234 as the id 1.
_REFORMATTED_ID = re.compile(r"(?i)\d+([.,'\s]\d+)+(E\+?\d+)?|\d+E\+\d+")
_CLOSED = {"EX": "Excused, and left so", "N/A": "Not assigned this work in Canvas, and left so"}


def _is_header(row: list[str]) -> bool:
    """Say whether a row is the header of a Canvas export."""
    headings = set(map(heading, row))
    return "id" in headings and ("student" in headings or {"lastname", "firstname"} <= headings)


def read_canvas_export(
    sheet: Sheet, header: list[str], rows: list[list[str]], choice: ColumnChoice
) -> GradeTable | None:
    """Read the rows under the header, if it is Canvas's."""
    if not _is_header(header):
        return None
    headings = [heading(cell) for cell in header]
    places = {name: headings.index(name) for name in _STUDENT_COLUMNS if name in headings}
    points_row = _points_row(sheet, rows, places)
    choices = _assignment_columns(headings, points_row)
    column = choose_column(sheet, header, {each: header[each] for each in choices}, choice)
    complaint = f"'{header[column]}' has no points possible in {sheet.path}"
    points = read_points(sheet, points_row[column], complaint)

    lines, damaged = [], []
    grades = [points_row[each] for each in choices]
    for row in rows:
        line = _read_line(row, places, column)
        if _REFORMATTED_ID.fullmatch(line.id):
            damaged.append(line.label)
        elif line.id and not _is_header(row):
            lines.append(line)
            grades += [row[each] for each in choices]
    notes = []
    if damaged:
        notes.append(
            f"A spreadsheet has changed these ids in {sheet.path}, so their rows are not used. "
            f"Export it again, and do not save it from a spreadsheet: {listing(damaged, 20)}."
        )
    return GradeTable(
        heading_rows=[header, points_row],
        lines=lines,
        column=column,
        upload_columns=[*places.values(), column],
        points=points,
        decimal_mark=find_decimal_mark(sheet, grades),
        notes=tuple(notes),
        group_columns=group_columns(headings),
    )


def _points_row(sheet: Sheet, rows: list[list[str]], places: dict[str, int]) -> list[str]:
    first_column = next(iter(places.values()))
    for row in rows:
        if heading(row[first_column]) == "points possible":
            return row
    raise Refusal(f"{sheet.path} has no 'Points Possible' row to scale the marks to")


def _assignment_columns(headings: list[str], points_row: list[str]) -> list[int]:
    """Find the columns headed like 'Title (1234)', except totals such as 'Final Score (2027)'."""
    columns = []
    for column, title in enumerate(headings):
        is_total = _TOTAL.search(title) or "read only" in heading(points_row[column])
        if re.search(r"\(\d+\)$", title) and not is_total:
            columns.append(column)
    return columns


def _read_line(row: list[str], places: dict[str, int], column: int) -> Line:
    cells = {name: row[place].strip() for name, place in places.items()}
    name = ", ".join(cells[each] for each in _NAME_COLUMNS if cells.get(each))
    return Line(
        name=name,
        id=re.sub(r"[.,]0$", "", cells["id"]),  # a data tool may write 123 as 123.0
        cells=row,
        other_ids=tuple(cells.get(each, "") for each in _SIS_COLUMNS),
        closed=_CLOSED.get(row[column].strip().upper(), ""),
        is_test_student=name == "Student, Test",
    )
