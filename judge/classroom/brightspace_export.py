"""Reads the grades that were exported from Brightspace."""

import re

from judge.classroom.grade_table import (
    ColumnChoice,
    GradeTable,
    Line,
    cell_under,
    choose_column,
    find_decimal_mark,
    heading,
    read_points,
)
from judge.classroom.sheet import Sheet
from judge.errors import Refusal

_ID_HEADINGS = ("orgdefinedid", "org defined id", "username")
_PERSON_HEADINGS = (*_ID_HEADINGS, "last name", "first name", "email")
_LAST_HEADING = "End-of-Line Indicator"
# As in 'Lab 3 Points Grade <Numeric MaxPoints:100 Weight:5>'.
_GRADE_HEADING = re.compile(r"(?is)(?P<title>.+)[\s_]Points[\s_]Grade\s*(?P<details><.*>)?\s*")
_MAX_POINTS = re.compile(r"(?i)(?<!\w)Max ?Points:\s*([\d.,]+)")
_OTHER_GRADE = re.compile(r"<.*>|numerator$|denominator$|scheme symbol$|weighted grade$")


def read_brightspace_export(
    sheet: Sheet, header: list[str], rows: list[list[str]], choice: ColumnChoice
) -> GradeTable | None:
    """Read the rows under the header, if it is Brightspace's."""
    headings = [heading(cell) for cell in header]
    id_columns = [headings.index(title) for title in _ID_HEADINGS if title in headings]
    titles = {}
    for column, cell in enumerate(header):
        found = _GRADE_HEADING.fullmatch(cell)
        if found:
            titles[column] = found["title"]
    if not id_columns or not (titles or heading(_LAST_HEADING) in headings):
        return None
    if not titles:
        raise Refusal(f"{sheet.path} has no points to fill in. Export it with 'Points grade'.")
    column = choose_column(sheet, header, titles, choice)
    complaint = f"'{header[column]}' has no MaxPoints in {sheet.path}. Export it again."
    maximum = _MAX_POINTS.search(header[column])
    points = read_points(sheet, maximum[1] if maximum else "", complaint)

    # The import needs its last column, so that is written anew whatever has become of it.
    lines = []
    for row in rows:
        line = _read_line(headings, [*row[: len(header)], "#"], id_columns)
        if line.id and row != header:
            lines.append(line)
    # A column of groups is headed by the name of their category, which may be anything.
    others = []
    for place, title in enumerate(headings):
        if place not in titles and title not in _PERSON_HEADINGS and not _OTHER_GRADE.search(title):
            others.append(place)
    grades = [line.cells[each] for line in lines for each in titles]
    return GradeTable(
        heading_rows=[[*header, _LAST_HEADING]],
        lines=lines,
        column=column,
        upload_columns=[*id_columns, column, len(header)],
        points=points,
        decimal_mark=find_decimal_mark(sheet, grades),
        group_columns=tuple(others),
    )


def _read_line(headings: list[str], row: list[str], id_columns: list[int]) -> Line:
    ids = [row[column].strip().removeprefix("#") for column in id_columns]
    id = next(filter(None, ids), "")
    given, family = cell_under("first name", headings, row), cell_under("last name", headings, row)
    return Line(
        name=f"{given} {family}".strip() or id,
        id=id,
        cells=row,
        other_ids=tuple(ids),
        given_and_family=(given, family),
    )
