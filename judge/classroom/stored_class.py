"""What a results folder keeps under evidence/, so that it can be marked without the download.

class.json              who is in the class, and what they were judged by
export.csv              the gradebook as it was given
STUDENT/evidence.json   what was found out
STUDENT/sources/        their files as they handed them in
STUDENT/starter.json    which of those are untouched starter files, if any are
similar.json            the pairs with similar work
earlier.work/           the code from earlier years that is in such a pair
"""

import os
import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from judge.assignment.find import bundled
from judge.assignment.select import Selection
from judge.classroom.changed_work import StaleMark
from judge.classroom.roster import Student
from judge.classroom.version_1 import OutdatedMark
from judge.errors import Refusal
from judge.model import MB, Evidence, Submission
from judge.model.evidence import EVIDENCE_VERSION
from judge.storage.jsonfile import from_json, to_json

FOLDER_VERSION = 2
CLASS_FILE = "class.json"
EXPORT_FILE = "export.csv"
EVIDENCE_FILE = "evidence.json"
SOURCES = "sources"
STARTER_FILE = "starter.json"
Stored = TypeVar("Stored")
MOST_SOURCES_MB = 10  # for one student; the smallest files are kept first


@dataclass(frozen=True)
class StoredClass:
    selection: Selection  # with absolute paths
    location: str  # of the results folder itself
    checked: dict[str, str]  # see fingerprint.what_is_checked
    contained: bool
    source: str  # the form of the download
    students: list[Student]
    folders: list[str]  # of each student
    notes: list[str]
    column: str | None  # that was asked for in the gradebook
    outdated_marks: list[OutdatedMark]
    version: int = FOLDER_VERSION
    assignment_as_typed: str = ""
    thorough: bool = False
    patience: float | None = None
    upload_part: bool = False  # the judged parts may be uploaded as the whole grade
    stale_marks: list[StaleMark] = field(default_factory=list)
    # The staff's choice of programs that each student was judged with, by the student's label.
    programs: dict[str, dict[str, str]] = field(default_factory=dict)
    earlier: tuple[str, ...] = ()  # the absolute paths of the classes that it was compared with
    no_lines: bool = False

    def selection_at(self, location: Path) -> Selection:
        """Return the selection. If its files have moved along with the results, it follows them."""
        return replace(
            self.selection,
            assignment=self._follow(self.selection.assignment, location),
            case_files=tuple(self._follow(path, location) for path in self.selection.case_files),
        )

    def earlier_at(self, location: Path) -> list[str]:
        return [self._follow(path, location) for path in self.earlier]

    def _follow(self, path: str, location: Path) -> str:
        if not os.path.isabs(path):
            return path
        moved = os.path.normpath(location.resolve() / os.path.relpath(path, self.location))
        return moved if os.path.exists(moved) else path


def with_absolute_paths(selection: Selection) -> Selection:
    case_files = tuple(map(os.path.realpath, selection.case_files))
    if selection.assignment in bundled():
        return replace(selection, case_files=case_files)
    assignment = os.path.realpath(selection.assignment)
    return replace(selection, assignment=assignment, case_files=case_files)


def write_class(folder: Path, stored: StoredClass) -> None:
    (folder / CLASS_FILE).write_bytes(to_json(stored))


def read_class(folder: Path) -> StoredClass:
    stored = _read(folder / CLASS_FILE, StoredClass)
    if stored.version > FOLDER_VERSION:
        raise Refusal(f"{folder.parent} was written by a later version of ccc-judge")
    return stored


def write_evidence(folder: Path, evidence: Evidence) -> None:
    folder.mkdir(exist_ok=True)
    (folder / EVIDENCE_FILE).write_bytes(to_json(evidence))


def read_evidence(folder: Path) -> Evidence:
    path = folder / EVIDENCE_FILE
    evidence = _read(path, Evidence)
    if evidence.version > EVIDENCE_VERSION:
        raise Refusal(f"{path} was written by a later version of ccc-judge")
    return evidence


def _read(path: Path, kind: type[Stored]) -> Stored:
    try:
        return from_json(path.read_bytes(), kind)
    except (OSError, ValueError):
        raise Refusal(f"{path} is missing or damaged, so 'grade' is needed") from None


def keep_sources(folder: Path, submission: Submission) -> None:
    """Copy the student's files. Call it before building, which may change them."""
    sizes = {file: (submission.root / file).stat().st_size for file in submission.files}
    room = MOST_SOURCES_MB * MB
    starter = []
    for file in sorted(sizes, key=sizes.__getitem__):
        room -= sizes[file]
        if room < 0:
            break
        copy = folder / SOURCES / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(submission.root / file, copy)
        if file in submission.sure_starter:
            starter.append(str(file))
    if starter:
        (folder / STARTER_FILE).write_bytes(to_json(starter))


def starter_files(folder: Path) -> list[str]:
    """Return the names of a student's stored files that are still as they were given out."""
    if not (folder / STARTER_FILE).is_file():
        return []
    return _read(folder / STARTER_FILE, list[str])
