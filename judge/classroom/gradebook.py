"""Makes the file that takes a class's marks back to its LMS."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from judge.classroom.comment_cell import fill_comment
from judge.classroom.feedback_file import Feedback
from judge.classroom.file_names import DECISIONS
from judge.classroom.grade_table import ColumnChoice, GradeTable, Line
from judge.classroom.gradebook_ids import NOT_FOUND, find_lines
from judge.classroom.joining import plain_name
from judge.classroom.moodle_worksheet import folder_name, read_standings
from judge.classroom.people import BLACKBOARD, BRIGHTSPACE, CANVAS, FOLDER, MOODLE, Student
from judge.classroom.platforms import PLATFORMS, Platform
from judge.classroom.sheet import Sheet, number, pad
from judge.errors import Refusal
from judge.text import listing

_NAMES_LISTED = 1000
# Moodle's worksheet is known by its rows, and a username can look like one of its identifiers.
_ORDER_OF_TRIAL = (BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE)
_EDITED = "Somebody has edited their earlier automatic feedback, so it is kept above the new one"


@dataclass(frozen=True)
class StudentShare:
    """A student's mark, from 0 to 1. The share is None if the work was not graded."""

    student: Student
    share: float | None
    is_final: bool
    feedback: Feedback


@dataclass(frozen=True)
class Upload:
    """The file to upload, and what a person should know about it."""

    data: bytes
    notes: list[str]


@dataclass(frozen=True)
class Gradebook:
    """An LMS's export, with one column chosen to be filled in."""

    sheet: Sheet
    source: str  # the name of the LMS
    table: GradeTable

    @property
    def platform(self) -> Platform:
        return PLATFORMS[self.source]

    @property
    def path(self) -> Path:
        """The file that was read."""
        return self.sheet.path

    @property
    def title(self) -> str:
        """The heading of the chosen column."""
        return self.table.heading_rows[0][self.table.column]

    @property
    def points(self) -> float:
        """The grade for full marks."""
        return self.table.points

    def students(self) -> list[Student]:
        """Return everyone in the gradebook, with no work."""
        return [Student(line.name, line.id, False, ()) for line in self.table.lines]

    def knows(self, name: str) -> bool:
        """Say whether a folder's or file's name is somebody's id or login."""
        return name.casefold() in self._all_ids

    @cached_property
    def _all_ids(self) -> set[str]:
        ids: set[str] = set()
        for line in self.table.lines:
            ids.update(id.casefold() for id in (line.id, *line.other_ids) if id)
        return ids

    def check(self, source: str, students: Sequence[Student]) -> None:
        """Raise Refusal if this can't be the gradebook of these students."""
        if source not in (FOLDER, self.source):
            raise Refusal(f"{self.path} is from {self.source}, but the class is from {source}")
        found = find_lines(students, self.table.lines, source)
        doubts = [student.owner_doubt for student in students if student.owner_doubt]
        if all(line == NOT_FOUND for line in found) and not (
            doubts and self.platform.joins_by_name
        ):
            advice = f"No student's id is in {self.path}. {self.platform.join_advice}"
            raise Refusal(" ".join([advice, *self.table.notes, *doubts[:1]]))

    def fill(self, marks: Sequence[StudentShare], source: str) -> Upload:
        """Make the upload for a class that came in the form `source`.

        It has only the rows that get a grade, since any other cell could undo a newer change.
        """
        students = [mark.student for mark in marks]
        found = self.lines_of(students, source)
        filled: dict[Line, list[str]] = {}
        names_by_note = defaultdict(list)
        for mark, line in zip(marks, found, strict=True):
            if line == NOT_FOUND and mark.student.owner_doubt:
                note = f"Left out until {DECISIONS} says whose work this is"
            elif isinstance(line, str):
                note = line
            else:
                note = line.closed or _why_not_final(mark)
                if not note:
                    row = filled[line] = list(line.cells)
                    row[self.table.column] = self._grade(mark.share or 0)
                    note = self._note_on_replacing(line, row[self.table.column])
                    if self.platform.zero_advice and not number(row[self.table.column]):
                        names_by_note[self.platform.zero_advice].append(mark.student.label)
                    comments = self.table.comments
                    if comments and fill_comment(row, comments, mark.feedback.text):
                        names_by_note[_EDITED].append(mark.student.label)
            if note:
                names_by_note[note].append(mark.student.label)
        for line in self._absent(students, found):
            names_by_note["In the gradebook, but with no submission"].append(line.label)

        notes = list(self.table.notes)
        for note, names in names_by_note.items():
            notes.append(f"{note}: {listing(names, _NAMES_LISTED)}.")
        if NOT_FOUND in names_by_note and source != FOLDER and self.platform.joins_by_name:
            notes.append(f"If the gradebook has them by another name, use 'owners' in {DECISIONS}.")
        if self.source == source == CANVAS and _are_unknown_teams(students, found):
            notes.append(
                "These look like groups, and the export does not say who is in them, so only one "
                "member of each has a row. For all to have one, add a column 'Group' to it."
            )
        return Upload(self._write(filled), notes)

    def lines_of(self, students: Sequence[Student], source: str) -> list[Line | str]:
        """Return for each student their line, or else the reason why none can be filled in."""
        found = find_lines(students, self.table.lines, source)
        team_names = self.team_names(students)
        for place, (student, line) in enumerate(zip(students, found, strict=True)):
            is_anothers = isinstance(line, Line) and student.name != line.name
            if is_anothers and folder_name(student.name) in team_names:
                found[place] = "Left out, as these are teams. Run grade with this worksheet"
        return found

    def team_names(self, students: Sequence[Student]) -> set[str]:
        """Return the groups' names. A class read without the worksheet has them as its students."""
        if self.source != MOODLE:
            return set()
        standings = read_standings(self.table, [student.name for student in students])
        return {folder_name(standing.group) for standing in standings if standing.group}

    def _absent(self, students: Sequence[Student], found: list[Line | str]) -> list[Line]:
        """List the lines that no student of the class could own."""
        taken = set(found)
        keys = {(student.id or student.name).casefold() for student in students}
        possible = {label for student in students for label in student.possible_owners}
        absent = []
        for line in self.table.lines:
            has_work = line in taken or any(
                id.casefold() in keys for id in (line.id, *line.other_ids)
            )
            if not has_work and not line.is_test_student and line.label not in possible:
                absent.append(line)
        return absent

    def _grade(self, share: float) -> str:
        return f"{share * self.points:.2f}".replace(".", self.table.decimal_mark)

    def _note_on_replacing(self, line: Line, grade: str) -> str:
        old = line.cells[self.table.column]
        if old.strip() and not line.awaits_grade and number(old) != number(grade):
            return "Had another grade in the gradebook, which is replaced"
        return ""

    def _write(self, filled: dict[Line, list[str]]) -> bytes:
        rows = list(self.table.heading_rows)
        rows += [filled[line] for line in self.table.lines if line in filled]
        narrow_rows = []
        for row in rows:
            narrow_rows.append([row[column] for column in self.table.upload_columns])
        return replace(self.sheet, rows=narrow_rows).to_bytes()


def _are_unknown_teams(students: Sequence[Student], found: list[Line | str]) -> bool:
    """Say whether most names in the download share no word with the name that has their id."""
    unlike = 0
    for student, line in zip(students, found, strict=True):
        if isinstance(line, Line) and not student.owners:
            words = map(plain_name, line.name.split())
            unlike += not any(word in plain_name(student.name) for word in words)
    return 2 * unlike > len(students)


def _why_not_final(mark: StudentShare) -> str:
    if mark.share is None:
        return "Left as they were in the gradebook, as they could not be graded"
    if not mark.is_final:
        return "Left as they were in the gradebook until a person marks them"
    return ""


def read_gradebook(path: Path, assignment_name: str, column: str | None) -> Gradebook:
    """Read an export or a worksheet. `column` is the title or id of an assignment in it."""
    sheet = Sheet.read(path)
    filled = [row for _, row in sheet.filled_rows()]
    choice = ColumnChoice(assignment_name, column)
    # Somebody may have typed a title above the header.
    for place, header in enumerate(filled[:10]):
        rows = [pad(row, len(header)) for row in filled[place + 1 :]]
        for source in _ORDER_OF_TRIAL:
            table = PLATFORMS[source].read_table(sheet, header, rows, choice)
            if table:
                return Gradebook(sheet, source, table)
    raise Refusal(
        f"{path} is neither a Canvas gradebook (with the columns Student and ID), a Moodle "
        "grading worksheet (whose first column is like 'Participant 4711'), a Blackboard download "
        "(with a column like 'Lab [Total Pts: 10 Score] |123') nor a Brightspace export (with "
        "OrgDefinedId or Username, and a column like 'Lab Points Grade')"
    )
