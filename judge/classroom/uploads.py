"""Writes the files that take a class's results back to its LMS."""

from dataclasses import replace
from pathlib import Path

from judge.classroom.class_marker import ClassMarker
from judge.classroom.feedback_file import Feedback
from judge.classroom.feedback_zip import Parcel, pack
from judge.classroom.file_names import FEEDBACK, FEEDBACK_ZIP, UPLOAD
from judge.classroom.grade_table import Line
from judge.classroom.gradebook import Gradebook, StudentShare
from judge.classroom.gradebook_ids import NOT_FOUND, find_lines
from judge.classroom.people import FOLDER, Student
from judge.classroom.platforms import Platform
from judge.reports.class_results import ClassResults
from judge.text import plural

_NOT_FINAL = f"Not in {FEEDBACK_ZIP} until their mark is final"
_NO_GRADE = f"Not in {FEEDBACK_ZIP}, as their row of the gradebook is left as it was"


def write_uploads(
    draft: Path, marker: ClassMarker, students: list[Student], results: ClassResults
) -> list[str]:
    """Write the uploads into the draft, which has everyone's feedback. Return their names."""
    platform, gradebook = marker.platform, marker.gradebook
    if platform is None:
        return []
    is_addressed = marker.stored.source != FOLDER or not platform.feedback_needs_download
    takes_zip = platform.feedback_file is not None and is_addressed
    if marker.would_upload_a_part:
        names = []
        if gradebook:
            names.append(UPLOAD)
        if takes_zip:
            names.append(FEEDBACK_ZIP)
        if names:
            results.notes.append(
                f"There is no {' or '.join(names)}, as it would give these parts as the whole "
                "grade. Grade every part, or add --upload-part to 'grade' if that is what you want."
            )
        return []

    shares = _shares(draft, students, results)
    if gradebook:
        _write_gradebook(draft, gradebook, shares, marker.stored.source, results)
    if takes_zip:
        _write_zip(draft, marker, platform, shares, results)
    if gradebook and not takes_zip and not gradebook.table.comments:
        results.notes.append(_on_sending_by_hand(platform, marker.stored.source))
    if not gradebook:
        results.notes.append(
            f"For a file of grades to upload, add --gradebook with the file from {platform.name}: "
            f"{platform.export_menu}."
        )
    return list(results.uploads)


def _shares(draft: Path, students: list[Student], results: ClassResults) -> list[StudentShare]:
    """Return a share for each student, or for each owner that the staff have named for them."""
    named = {id.casefold() for student in students for id in student.owners}
    shares = []
    for student, row in zip(students, results.rows, strict=True):
        if not student.entries and not row.is_final and student.id.casefold() in named:
            continue  # their work has been found
        text = (draft / row.feedback).read_text(encoding="utf-8")
        feedback = Feedback(student, text, results.assignment, row.shown_score)
        owners = [replace(student, id=id) for id in student.owners]
        for owner in owners or [student]:
            shares.append(StudentShare(owner, row.share, row.is_final, feedback))
    return shares


def _write_gradebook(
    draft: Path,
    gradebook: Gradebook,
    shares: list[StudentShare],
    source: str,
    results: ClassResults,
) -> None:
    upload = gradebook.fill(shares, source)
    (draft / UPLOAD).write_bytes(upload.data)
    results.notes += upload.notes
    filled = f"'{gradebook.title}' is filled in, out of {gradebook.points:g}"
    table = gradebook.table
    if table.comments:
        filled += f", and so is '{table.heading_rows[0][table.comments.column]}'"
    platform = gradebook.platform
    results.uploads[UPLOAD] = f"{filled}. In {platform.name}: {platform.grades_menu}."


def _write_zip(
    draft: Path,
    marker: ClassMarker,
    platform: Platform,
    shares: list[StudentShare],
    results: ClassResults,
) -> None:
    assert platform.feedback_file
    packed = pack(_parcels(marker, shares), platform.feedback_file)
    results.notes += packed.notes
    if packed.count:
        (draft / FEEDBACK_ZIP).write_bytes(packed.data)
        results.uploads[FEEDBACK_ZIP] = (
            f"feedback for {plural(packed.count, 'student')}. In {platform.name}: "
            f"{platform.feedback_menu}."
        )


def _parcels(marker: ClassMarker, shares: list[StudentShare]) -> list[Parcel]:
    students, source = [share.student for share in shares], marker.stored.source
    if marker.gradebook:
        found = marker.gradebook.lines_of(students, source)
    else:
        found = find_lines(students, [], source)
    is_teamwork = bool(marker.gradebook and marker.gradebook.team_names(students))
    parcels = []
    for share, line in zip(shares, found, strict=True):
        feedback = share.feedback
        held_because = ""
        if not share.is_final:
            held_because = _NOT_FINAL
        elif isinstance(line, Line):
            held_because = _NO_GRADE if line.closed else ""
        elif line != NOT_FOUND:
            held_because = _NO_GRADE
        if isinstance(line, Line):
            feedback = replace(feedback, line=line, is_teamwork=is_teamwork)
        parcels.append(Parcel(feedback, held_because))
    return parcels


def _on_sending_by_hand(platform: Platform, source: str) -> str:
    if source == FOLDER and platform.feedback_file:
        return (
            f"{platform.name} takes feedback only for its own download, so send each student "
            f"their file from {FEEDBACK}/."
        )
    return (
        f"The gradebook has no column for feedback. To have one filled in, get it again from "
        f"{platform.name}: {platform.export_menu}."
    )
