"""Reads a Grade Center that was downloaded from Blackboard to work offline."""

import re

from judge.classroom.grade_table import (
    ColumnChoice,
    CommentColumn,
    GradeTable,
    Line,
    cell_under,
    choose_column,
    find_decimal_mark,
    group_columns,
    heading,
    read_points,
)
from judge.classroom.sheet import Sheet
from judge.errors import Refusal

# As in 'Lab 3 [Total Pts: 100 Score] |409586'.
_GRADE_HEADING = re.compile(
    r"(?s)(?P<title>.*)\[[^\[\]:]*:\s*(?P<before>[^\[\]\d]*)(?P<points>\d[\d.,]*)"
    r"\s*(?P<display>[^\[\]]*)\]\s*\|\s*(?P<id>\d+)\s*"
)
_USERNAME_HEADINGS = (
    *("username", "user name", "nombre de usuario", "nom d'utilisateur", "benutzername"),
    *("gebruikersnaam", "nome do usuário", "nome de usuário", "nome utente", "用户名"),
)
_OTHER_DISPLAYS = ("percent", "porcent", "pourcent", "prozent", "letter", "text", "complete")
_COMMENT_HEADINGS = ("grading notes", "marking notes", "notes format", "feedback format")
_FEEDBACK_HEADINGS = ("feedback to learner", "feedback to user", "feedback to student")
_NO_GRADE = re.compile(r"(?i)needs (grading|marking).*|in progress.*")


def read_blackboard_export(
    sheet: Sheet, header: list[str], rows: list[list[str]], choice: ColumnChoice
) -> GradeTable | None:
    """Read the rows under the header, if it is Blackboard's."""
    graded = {}
    for column, cell in enumerate(header):
        found = _GRADE_HEADING.fullmatch(cell)
        if found:
            graded[column] = found
    if not graded:
        return None
    headings = [heading(cell) for cell in header]
    username = next((headings.index(each) for each in _USERNAME_HEADINGS if each in headings), None)
    if username is None:
        raise Refusal(f"{sheet.path} has no column 'Username', by which Blackboard knows a student")
    titles = {}
    for column, found in graded.items():
        if not found["before"]:  # a total's points are 'up to' some number
            titles[column] = f"{found['title']} ({found['id']})"
    column = choose_column(sheet, header, titles, choice)
    if heading(graded[column]["display"]).startswith(_OTHER_DISPLAYS):
        raise Refusal(
            f"'{header[column]}' in {sheet.path} does not hold points. In Blackboard, set that "
            "column's primary display to Score, and download it again."
        )
    complaint = f"'{header[column]}' has no points possible in {sheet.path}"

    lines = []
    for row in rows:
        if row[username].strip() and row != header:
            lines.append(_read_line(headings, row, username, column))
    comment_columns = _comment_columns(headings, column, is_only_grade=len(titles) == 1)
    grades = [line.cells[each] for line in lines for each in graded]
    student_columns = {username}
    for place, title in enumerate(headings):
        if title in ("last name", "first name", "student id"):
            student_columns.add(place)
    return GradeTable(
        heading_rows=[header],
        lines=lines,
        column=column,
        upload_columns=[*sorted(student_columns), column, *comment_columns],
        points=read_points(sheet, graded[column]["points"], complaint),
        decimal_mark=find_decimal_mark(sheet, [*grades, graded[column]["points"]]),
        comments=_feedback_column(headings, comment_columns),
        group_columns=group_columns(headings),
    )


def _read_line(headings: list[str], row: list[str], username: int, column: int) -> Line:
    given, family = cell_under("first name", headings, row), cell_under("last name", headings, row)
    id = row[username].strip()
    return Line(
        name=f"{given} {family}".strip() or id,
        id=id,
        cells=row,
        other_ids=(cell_under("student id", headings, row),),
        closed="Exempt, and left so" if heading(row[column]) == "exempt" else "",
        is_test_student=id.endswith("_previewuser"),
        awaits_grade=bool(_NO_GRADE.fullmatch(row[column].strip())),
    )


def _comment_columns(headings: list[str], grade: int, is_only_grade: bool) -> list[int]:
    """List the grade's columns of comments. Among several grades, they are those that follow it."""
    columns = []
    for column in range(0 if is_only_grade else grade + 1, len(headings)):
        if headings[column] in (*_COMMENT_HEADINGS, *_FEEDBACK_HEADINGS):
            columns.append(column)
        elif not is_only_grade:
            break
    return columns


def _feedback_column(headings: list[str], columns: list[int]) -> CommentColumn | None:
    places = {headings[column]: column for column in columns}
    for title in _FEEDBACK_HEADINGS:
        if title in places:
            return CommentColumn(places[title], places.get("feedback format"), line_break="<br>")
    return None
