"""Opens a results folder of version 1, which has no evidence and no list of its own files."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from judge.classroom.file_names import RESULTS, WHOLE_CLASS_FILES, feedback_paths
from judge.classroom.student import Student
from judge.model import StaffMark
from judge.storage.jsonfile import from_json


class _OldResult(msgspec.Struct):
    part: str
    verdict: str


class _OldReport(msgspec.Struct):
    """The keys of results.json that are needed here."""

    schema: int
    submission: str
    id: str | None
    final: bool
    max_score: float
    results: list[_OldResult]


@dataclass(frozen=True)
class OutdatedMark:
    """A mark that was given out of a student's own, lower maximum."""

    name: str
    id: str
    score: float
    comment: str
    old_max_score: float

    voids_score = True

    def is_still(self, student: Student, mark: StaffMark) -> bool:
        """Whether this row of marks.csv is the one, and nobody has changed it since."""
        row = student.name, student.id, mark.part, mark.score, mark.comment
        return row == (self.name, self.id, "", self.score, self.comment)

    @property
    def doubt(self) -> str:
        return (
            f"The staff's mark of {self.score:g} was out of {self.old_max_score:g}, an old maximum."
        )

    def note(self, label: str) -> str:
        return (
            f"the mark of {self.score:g} for {label} was out of {self.old_max_score:g}, but marks "
            "are now out of the full maximum. It is not used until you change that row's score or "
            "comment."
        )


def own_files(out: Path) -> list[str]:
    """Return the files that the judge wrote, going by its results.json. Without one, none."""
    students = [Student(each.submission, each.id or "") for each in _read_reports(out)]
    return [*WHOLE_CLASS_FILES, *feedback_paths(students)] if students else []


def outdated_marks(out: Path, marks: dict[Student, list[StaffMark]]) -> list[OutdatedMark]:
    """Return the marks on a whole submission that version 1 read as out of a lower maximum."""
    old_maxima = {}
    for report in _read_reports(out):
        checked = {result.part for result in report.results if result.verdict != "skipped"}
        if any(result.part not in checked for result in report.results):
            old_maxima[report.submission, report.id or ""] = report.max_score
    outdated = []
    for student, own in marks.items():
        old = old_maxima.get((student.name, student.id), 0)
        for mark in own:
            if not mark.part and mark.score and mark.score <= old < mark.max_score:
                outdated.append(
                    OutdatedMark(student.name, student.id, mark.score, mark.comment, old)
                )
    return outdated


def _read_reports(out: Path) -> list[_OldReport]:
    try:
        return from_json((out / RESULTS).read_bytes(), list[_OldReport])
    except (OSError, ValueError):
        return []
