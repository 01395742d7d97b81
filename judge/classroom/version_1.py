"""Opens a results folder of version 1, which has no evidence and no list of its own files."""

import json
from dataclasses import dataclass
from pathlib import Path

import msgspec

from judge.classroom.file_names import RESULTS, WHOLE_CLASS_FILES, feedback_paths
from judge.classroom.roster import Student
from judge.model import StaffMark


class _Result(msgspec.Struct):
    part: str
    verdict: str


class _Report(msgspec.Struct):
    """The keys of results.json that are needed here."""

    schema: int
    submission: str
    id: str | None
    final: bool
    max_score: float
    results: list[_Result]


@dataclass(frozen=True)
class OutdatedMark:
    """A mark that was given out of a student's own, lower maximum."""

    name: str
    id: str
    score: float
    comment: str
    old_max_score: float

    def is_still(self, student: Student, mark: StaffMark) -> bool:
        """Whether this row of marks.csv is the one, and nobody has changed it since."""
        row = student.name, student.id, mark.part, mark.score, mark.comment
        return row == (self.name, self.id, "", self.score, self.comment)


def own_files(folder: Path) -> list[str]:
    """Return the files that the judge wrote, going by its results.json. Without one, none."""
    reports = _read_reports(folder)
    if not reports:
        return []
    people = [(report.submission, report.id or "") for report in reports]
    return [*WHOLE_CLASS_FILES, *feedback_paths(people)]


def outdated_marks(folder: Path, marks: dict[Student, list[StaffMark]]) -> list[OutdatedMark]:
    """Return the marks on a whole submission that version 1 read as out of a lower maximum."""
    old_maxima = {}
    for report in _read_reports(folder):
        checked = {result.part for result in report.results if result.verdict != "skipped"}
        if any(result.part not in checked for result in report.results):
            old_maxima[report.submission, report.id or ""] = report.max_score
    outdated = []
    for student, own in marks.items():
        old_max = old_maxima.get((student.name, student.id), 0)
        for mark in own:
            if not mark.part and mark.score and mark.score <= old_max < mark.max_score:
                outdated.append(
                    OutdatedMark(student.name, student.id, mark.score, mark.comment, old_max)
                )
    return outdated


def _read_reports(folder: Path) -> list[_Report]:
    try:
        return msgspec.convert(json.loads((folder / RESULTS).read_bytes()), list[_Report])
    except (OSError, ValueError, msgspec.ValidationError):
        return []
