"""Makes the files that take marks and feedback back to an LMS, and says whom they leave out."""

import io
from collections import defaultdict
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from judge.classroom.file_names import DECISIONS, FEEDBACK, FEEDBACK_ZIP, UPLOAD
from judge.classroom.lms import NO_LMS, lms_of
from judge.classroom.lms.comment_cell import fill_comment
from judge.classroom.lms.gradebook import Gradebook
from judge.classroom.lms.interface import Lms, Parcel
from judge.classroom.lms.joining import LEFT_ALONE, NOT_FOUND, GradeRow
from judge.classroom.sheet import number
from judge.classroom.student import naming
from judge.text import plural, printable

_EDITED = "Somebody has edited their earlier automatic feedback, so it is kept above the new one"
_BY_HAND = f"Send them their file from {FEEDBACK}/"
_NO_FILE = f"{FEEDBACK_ZIP} can't reach these, as the download has no number for them. {_BY_HAND}"
_DIFFERS = (
    f"Not in {FEEDBACK_ZIP}, as one file would go to all of a team whose feedback differs. "
    f"{_BY_HAND}"
)


class Uploader:
    def __init__(self, source: Lms, gradebook: Gradebook | None) -> None:
        """`source` is where the download came from."""
        self._gradebook = gradebook
        self._lms = lms = lms_of(gradebook) if gradebook else source
        self._is_download = source is not NO_LMS
        is_addressed = self._is_download or not lms.feedback_needs_download
        self.names = [UPLOAD] if gradebook else []  # of the files that there can be
        if lms.feedback_menu and is_addressed:
            self.names.append(FEEDBACK_ZIP)
        self.advice: dict[str, str] = {}  # what each file holds, and where it goes
        self.notes: list[str] = []
        self._files: dict[str, bytes] = {}

    def make(self, parcels: list[Parcel]) -> dict[str, bytes]:
        """Return the files by name, and fill in `advice` and `notes`."""
        gradebook = self._gradebook
        students = [parcel.student for parcel in parcels]
        found: list[GradeRow | str] = [NOT_FOUND] * len(parcels)
        if gradebook:
            found = gradebook.rows_of(students, self._is_download)
            self._fill(gradebook, list(zip(parcels, found, strict=True)))
        if FEEDBACK_ZIP in self.names:
            is_teamwork = bool(gradebook and gradebook.is_teamwork(students))
            held = {}
            for parcel, row in zip(parcels, found, strict=True):
                if isinstance(row, GradeRow):
                    parcel = replace(parcel, row=row, is_teamwork=is_teamwork)
                held[parcel] = _why_no_feedback(parcel, row)
            self._pack(held)
        self.notes += self._on_what_is_lacking()
        return self._files

    def _fill(self, gradebook: Gradebook, joined: list[tuple[Parcel, GradeRow | str]]) -> None:
        """Write only the rows that get a grade, since any other cell could undo a newer change."""
        lms, comments = self._lms, gradebook.comment_column()
        filled: dict[GradeRow, list[str]] = {}
        labels = defaultdict(list)  # by note
        for parcel, row in joined:
            label, reason = parcel.student.label, _why_no_grade(parcel, row)
            if reason or isinstance(row, str):
                labels[reason].append(label)
                continue
            cells = filled[row] = list(row.cells)
            old, grade = cells[gradebook.column], gradebook.grade_for(parcel.share or 0)
            cells[gradebook.column] = grade
            if lms.zero_advice and not number(grade):
                labels[lms.zero_advice].append(label)
            if comments and fill_comment(cells, comments, parcel.text):
                labels[_EDITED].append(label)
            if old.strip() and not row.awaits_grade and number(old) != number(grade):
                labels["Had another grade in the gradebook, which is replaced"].append(label)
        labels["In the gradebook, but with no submission"] = _absent(gradebook, joined)

        self._files[UPLOAD] = gradebook.to_bytes([filled[r] for r in gradebook.rows if r in filled])
        what = f"'{gradebook.header[gradebook.column]}' is filled in, out of {gradebook.points:g}"
        if comments:
            what += f", and so is '{gradebook.header[comments.column]}'"
        self.advice[UPLOAD] = f"{what}. In {lms.name}: {lms.grades_menu}."
        self.notes += gradebook.notes + _as_notes(labels)
        if self._is_download:
            self.notes += gradebook.advice_on([(parcel.student, row) for parcel, row in joined])

    def _pack(self, held: dict[Parcel, str]) -> None:
        """Make the zip. `held` has each parcel with the reason, if any, why it must stay out."""
        labels = defaultdict(list)  # by note
        by_name = defaultdict(list)
        for parcel, reason in held.items():
            if file := self._lms.feedback_file(parcel):
                by_name[file.name].append(parcel)
            else:
                labels[reason or _NO_FILE].append(parcel.student.label)
        data, count = io.BytesIO(), 0
        with ZipFile(data, "w") as archive:
            for sharing in by_name.values():
                common = None if any(map(held.get, sharing)) else _common_parcel(sharing)
                file = self._lms.feedback_file(common) if common else None
                if file:
                    # The LMS goes by the numbers in a name, so its stray bytes may be replaced.
                    # ZipInfo's fixed date makes the same feedback give the same zip.
                    name = file.name.encode(errors="replace").decode()
                    archive.writestr(ZipInfo(name), file.data, ZIP_DEFLATED)
                    count += len(sharing)
                for parcel in sharing:
                    if note := file.drawback if file else held[parcel] or _DIFFERS:
                        labels[note].append(parcel.student.label)
        self.notes += _as_notes(labels)
        if count:
            where = f"In {self._lms.name}: {self._lms.feedback_menu}"
            self.advice[FEEDBACK_ZIP] = f"feedback for {plural(count, 'student')}. {where}."
            self._files[FEEDBACK_ZIP] = data.getvalue()

    def _on_what_is_lacking(self) -> list[str]:
        name, menu = self._lms.name, f"{self._lms.name}: {self._lms.export_menu}"
        if not self._gradebook:
            return [f"For a file of grades to upload, add --gradebook with the file from {menu}."]
        if FEEDBACK_ZIP in self.names or self._gradebook.comment_column():
            return []
        if self._lms.feedback_menu:
            return [f"{name} takes feedback only for its own download. {_BY_HAND}."]
        return [f"The gradebook has no column for feedback. To fill one in, get it from {menu}."]


def _as_notes(labels: dict[str, list[str]]) -> list[str]:
    return [sentence for note, own in labels.items() for sentence in naming(note, own)]


def _why_no_grade(parcel: Parcel, row: GradeRow | str) -> str:
    if row == NOT_FOUND and parcel.student.owner_doubt:
        return f"Left out until {DECISIONS} says whose work this is"
    if isinstance(row, str):
        return row
    if row.closed:
        return row.closed
    if parcel.share is None:
        return f"{LEFT_ALONE}, as they could not be graded"
    return "" if parcel.is_final else f"{LEFT_ALONE} until a person marks them"


def _why_no_feedback(parcel: Parcel, row: GradeRow | str) -> str:
    if not parcel.is_final:
        return f"Not in {FEEDBACK_ZIP} until their mark is final"
    if row.closed if isinstance(row, GradeRow) else row != NOT_FOUND:
        return f"Not in {FEEDBACK_ZIP}, as their row of the gradebook is left as it was"
    return ""


def _absent(gradebook: Gradebook, joined: list[tuple[Parcel, GradeRow | str]]) -> list[str]:
    """Name the rows that no student of the class could own."""
    taken = {row for _, row in joined}
    keys = {(parcel.student.id or parcel.student.name).casefold() for parcel, _ in joined}
    possible = {label for parcel, _ in joined for label in parcel.student.possible_owners}
    return [
        row.label
        for row in gradebook.rows
        if not (row in taken or row.ids & keys or row.label in possible or row.is_test_student)
    ]


def _common_parcel(sharing: list[Parcel]) -> Parcel | None:
    """Return the feedback for a file that all of these will see, unless theirs differs."""
    first = sharing[0]
    if len(sharing) == 1:
        return first
    bodies = {parcel.text.partition("\n")[2] for parcel in sharing}  # after the member's own name
    if len(bodies) > 1:
        return None
    title = printable(f"{first.student.team or first.student.name} ({first.assignment})")
    return replace(first, text=f"{title}\n{bodies.pop()}")
