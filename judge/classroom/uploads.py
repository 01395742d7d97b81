"""Writes the files that take a class's results back to its LMS."""

from pathlib import Path

from judge.classroom.class_marker import ClassMarker
from judge.classroom.file_names import UPLOAD
from judge.classroom.gradebook import StudentShare
from judge.classroom.people import Student
from judge.reports.class_results import ClassResults


def write_uploads(
    draft: Path, marker: ClassMarker, students: list[Student], results: ClassResults
) -> list[str]:
    """Write the uploads into the draft, which has everyone's feedback. Return their names."""
    if marker.gradebook is None:
        return []
    if marker.would_upload_a_part:
        results.notes.append(
            f"There is no {UPLOAD}, as it would give these parts as the whole grade. Grade "
            "every part, or add --upload-part to 'grade' if that is what you want."
        )
        return []
    pairs = zip(students, results.rows, strict=True)
    shares = [StudentShare(student, row.share, row.is_final) for student, row in pairs]
    upload = marker.gradebook.fill(shares, marker.stored.source)
    (draft / UPLOAD).write_bytes(upload.data)
    results.notes += upload.notes
    results.has_upload = True
    return [UPLOAD]
