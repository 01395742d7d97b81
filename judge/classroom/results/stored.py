"""What a results folder keeps under evidence/, so that it can be marked without the download."""

import os
import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from judge.assignment.select import Selection
from judge.classroom.file_names import CLASS_FILE, EVIDENCE, EVIDENCE_FILE, SOURCES, STARTER_FILE
from judge.classroom.results.migrations.version_1 import OutdatedMark
from judge.classroom.results.stale_marks import StaleMark
from judge.classroom.student import Student
from judge.errors import Refusal
from judge.model import MB, Evidence, Submission
from judge.model.evidence import EVIDENCE_VERSION
from judge.storage.jsonfile import from_json, to_json

FOLDER_VERSION = 2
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
    outdated_marks: list[OutdatedMark] = field(default_factory=list)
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
        return replace(
            self.selection,
            assignment=self.follow(self.selection.assignment, location),
            case_files=tuple(self.follow(path, location) for path in self.selection.case_files),
        )

    def folders_in(self, evidence_folder: Path) -> dict[Student, Path]:
        return {
            s: evidence_folder / name for s, name in zip(self.students, self.folders, strict=True)
        }

    def follow(self, path: str, location: Path) -> str:
        """Return where a path is, now that the results folder is at `location`."""
        if not os.path.isabs(path):
            return path
        moved = os.path.normpath(location.resolve() / os.path.relpath(path, self.location))
        return moved if os.path.exists(moved) else path


def has_evidence(out: Path) -> bool:
    return (out / EVIDENCE / CLASS_FILE).is_file()


def require_evidence(out: Path) -> None:
    if not has_evidence(out):
        raise Refusal(f"{out} holds no evidence, so 'grade' is needed")


def read_class(out: Path) -> StoredClass:
    require_evidence(out)
    stored = _read(out / EVIDENCE / CLASS_FILE, StoredClass)
    if stored.version > FOLDER_VERSION:
        raise Refusal(f"{out} was written by a later version of ccc-judge")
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
    return _read(folder / STARTER_FILE, list[str]) if (folder / STARTER_FILE).is_file() else []
