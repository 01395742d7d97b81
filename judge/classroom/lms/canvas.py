"""Canvas. A download's files are named `name_[LATE_]id_number_file`."""

import re
from collections import Counter
from functools import cached_property
from pathlib import PurePosixPath

from judge.classroom.lms.file_formats import best_name, in_format_of
from judge.classroom.lms.gradebook import Gradebook, GradeColumn, heading
from judge.classroom.lms.interface import Claim, Claims, FeedbackFile, LateBy, Listing, Lms, Parcel
from judge.classroom.lms.joining import GradeRow, plain_name
from judge.classroom.student import Student
from judge.errors import Refusal
from judge.submission.canvas_names import with_prefix
from judge.text import printable

_ANONYMOUS = re.compile(
    r"(?s)(?P<name>(LATE_)?anon)_(?P<id>[A-Za-z0-9]+)_(\d+_(?P<file>.+)|(text|link)\.html)"
)
# It looks ahead so as to find every pair of numbers, also where pairs overlap.
_NUMBERS = re.compile(r"(?s)(?=_(?P<id>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html$))")
_DATE = re.compile(r"_(20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_20\d\d)(?!\d)")
_LATE = re.compile(r"(?i)_late$|^LATE_")

_NAME_HEADINGS = ("student", "lastname", "firstname")
_SIS_HEADINGS = ("sis user id", "sis login id")
_TOTAL = re.compile(r"\b(current|final|override) (score|points|grade) \(")
# Canvas would read 1.23E+11 or 1,234 as the id 1.
_REFORMATTED_ID = re.compile(r"(?i)\d+([.,'\s]\d+)+(E\+?\d+)?|\d+E\+\d+")
_CLOSED = {"EX": "Excused, and left so", "N/A": "Not assigned this work in Canvas, and left so"}
_WILL_NOT_OPEN = (
    "Canvas will show their feedback under a name that does not open as text. Tell them to "
    "rename it to feedback.txt"
)


class CanvasGradebook(Gradebook):
    looks_like = "the columns Student and ID"
    # Canvas imports a file only if it starts with those of these that it has, in this order.
    student_headings = (
        *(*_NAME_HEADINGS, "id", *_SIS_HEADINGS),
        *("integration id", "root account", "section"),
    )

    @staticmethod
    def fits(header: list[str], body: list[list[str]]) -> bool:
        headings = set(map(heading, header))
        return {"id", "student"} <= headings or {"id", "lastname", "firstname"} <= headings

    @cached_property
    def _points_row(self) -> list[str]:
        for cells in self.body:
            if heading(self.cell(cells, *_NAME_HEADINGS)) == "points possible":
                return cells
        raise Refusal(f"{self.path} has no 'Points Possible' row to scale the marks to")

    def grade_columns(self) -> dict[int, GradeColumn]:
        """Find those headed like 'Title (1234)', except totals such as 'Final Score (2027)'."""
        columns = {}
        for column, title in enumerate(self.headings):
            points = self._points_row[column]
            is_total = _TOTAL.search(title) or "read only" in heading(points)
            if re.search(r"\(\d+\)$", title) and not is_total:
                columns[column] = GradeColumn(self.header[column], points)
        return columns

    def read_row(self, cells: list[str]) -> GradeRow | None:
        name = ", ".join(filter(None, (self.cell(cells, each) for each in _NAME_HEADINGS)))
        id = re.sub(r"[.,]0$", "", self.cell(cells, "id"))  # a data tool may write 123 as 123.0
        if _REFORMATTED_ID.fullmatch(id):
            self.damaged.append(f"{name} ({id})")
            return None
        other_ids = tuple(self.cell(cells, each) for each in _SIS_HEADINGS)
        closed = _CLOSED.get(cells[self.column].strip().upper(), "")
        return GradeRow(name, id, cells, other_ids, closed, name == "Student, Test") if id else None

    def upload(self, filled: list[list[str]]) -> list[list[str]]:
        return super().upload([self.header, self._points_row, *filled[1:]])

    def advice_on(self, joined: list[tuple[Student, GradeRow | str]]) -> list[str]:
        """Notice teams: most names then share no word with the name that has their id."""
        unlike = 0
        for student, row in joined:
            if isinstance(row, GradeRow) and not student.owners:
                words = map(plain_name, row.name.split())
                unlike += not any(word in plain_name(student.name) for word in words)
        note = (
            "These look like groups, and the export does not say who is in them, so only one "
            "member of each has a row. For all to have one, add a column 'Group' to it."
        )
        return [note] if 2 * unlike > len(joined) else []


class Canvas(Lms):
    name = "Canvas"
    gradebook = CanvasGradebook
    has_chance_names = True
    late_by = LateBy.FLAG
    export_menu = "Grades > Export"
    grades_menu = "Grades > Import"
    feedback_menu = "the assignment's Re-Upload Submissions. Each upload adds a new comment"
    late_advice = (
        "Canvas takes its own late penalty off an imported grade, and this one would come on "
        "top. If the course has a late policy in Canvas, use only one of the two."
    )

    def read_names(self, listing: Listing) -> Claims:
        """Both the student's name and the file's may hold numbers, so the id can be in doubt.

        It is then the one in the gradebook, or else the one whose two numbers are as long as they
        are in the other entries. Failing that, the upload's number is taken to be the longest.
        """
        readings = {entry: _readings(entry) for entry in listing.entries if entry[-1] != "/"}
        usual = Counter(_lengths(each[0]) for each in readings.values() if len(each) == 1)

        def likelihood(reading: re.Match[str]) -> tuple[bool, int, tuple[int, int]]:
            return reading["id"] in listing.known_ids, usual[_lengths(reading)], _lengths(reading)

        claims = {}
        forms = set()
        for entry, possible in readings.items():
            anonymous = _ANONYMOUS.fullmatch(PurePosixPath(entry).name)
            if best := anonymous or max(possible, key=likelihood, default=None):
                name = best["name"] if anonymous else best.string[: best.start()]
                is_late = bool(_LATE.search(name))
                claims[entry] = Claim(_LATE.sub("", name), best["id"], best["file"], is_late)
                forms.add((entry.removesuffix(best["file"] or ""), PurePosixPath(entry).suffix))
        # Canvas gives each file its own number, so cs_1_26_amy.c and cs_1_26_bob.c are not its own.
        return {} if len(claims) > 1 and len(forms) == 1 else claims

    def staged_name(self, entry: str, name: str, number: int) -> str:
        """Keep a prefix, which tells `open_submission` to undo Canvas's renaming."""
        return name if name in ("", PurePosixPath(entry).name) else with_prefix(name, number)

    def feedback_file(self, parcel: Parcel) -> FeedbackFile | None:
        """Answer one of the student's files. Canvas shows the answer under that file's name."""
        prefixes = {}
        for entry, own_name in parcel.student.entries:
            prefix = PurePosixPath(entry).name.removesuffix(own_name)
            if own_name and prefix:  # work that staff have added has none
                prefixes[own_name] = prefix
        if not prefixes:
            return None
        shown_as = best_name(prefixes)
        text = (
            f"Feedback on {printable(parcel.assignment)}: {parcel.score}\n"
            f"This is not your own {printable(shown_as)}. Canvas only shows it under that name, so "
            f"do not save it over yours.\n\n{parcel.text}"
        )
        # Canvas takes the first two numbers for the ids, and ignores a name such as 'linkedlist'.
        *words, user, upload, _ = prefixes[shown_as].split("_")
        words = [f"n{word}" if word.isdecimal() else word for word in words]
        stem = "_".join([*words, user, upload, "feedback"]).lstrip(".")
        if made := in_format_of(shown_as, text):
            return FeedbackFile(stem + made[0], made[1])
        return FeedbackFile(f"{stem}.txt", text.encode(), _WILL_NOT_OPEN)


def _readings(entry: str) -> list[re.Match[str]]:
    """Find each pair of numbers in a file's name that could be Canvas's, and is not a date."""
    name = PurePosixPath(entry).name
    return [pair for pair in _NUMBERS.finditer(name) if not _DATE.match(name, pair.start())]


def _lengths(reading: re.Match[str]) -> tuple[int, int]:
    return len(reading["upload"] or ""), len(reading["id"])
