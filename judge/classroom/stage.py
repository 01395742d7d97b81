"""Lays out one student's files from a class as the folder that they handed in."""

import os
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.classroom.people import CANVAS, Student
from judge.classroom.roster import Roster
from judge.classroom.starter import with_starter
from judge.errors import SubmissionError
from judge.judging.jobs import judgement_for
from judge.model import Judgement, Submission, Verdict
from judge.submission import archive
from judge.submission.canvas_names import with_prefix
from judge.submission.quota import Quota
from judge.submission.unpack import open_submission, require_source


def open_work(
    roster: Roster, student: Student, temporary: Path, contained: bool
) -> Submission | Judgement:
    """Return a private copy of the student's work, or why there is none."""
    if student.only_typed:
        return Verdict.REVIEW, "Only text or a link was handed in."
    if not student.entries:
        return Verdict.REVIEW, "Nothing of theirs is in the download."
    for entry, _ in student.entries:
        if roster.teachers.include(roster.path / entry):
            return Verdict.REVIEW, f"{entry} is one of the assignment's own files."
    try:
        path = _stage(roster, student, temporary / "handed-in")
        # Named as in `run`, since the length of a program's path moves its addresses.
        work = open_submission(path, temporary / "submission", contained, roster.teachers)
        return with_starter(replace(work, name=student.name), roster, student, contained)
    except Exception as error:
        return judgement_for(error)


def _stage(roster: Roster, student: Student, folder: Path) -> Path:
    """Return the folder to open as a student's submission.

    That is their own folder if the class has one on disk. Otherwise their files are put in the new
    `folder`. Raise SubmissionError if they can't be.
    """
    is_own_folder = [name for _, name in student.entries] == [""]
    if is_own_folder and roster.path.is_dir():
        return roster.path / student.entries[0][0]
    folder.mkdir()
    places = _places(roster, student)
    if roster.path.is_dir():
        _copy(roster.path, places, folder)
    else:
        _extract(roster.path, places, folder)
    return folder


def _places(roster: Roster, student: Student) -> dict[str, PurePosixPath]:
    """Map each of the student's entries in the class to its path in their submission."""
    places = {}
    seen: Counter[str] = Counter()
    for upload, (entry, name) in enumerate(student.entries):
        seen[name] += 1
        if name in (".", ".."):
            raise SubmissionError(f"{entry} has no usable name")
        if roster.source == CANVAS and name and name != PurePosixPath(entry).name:
            # The prefix tells open_submission that these are Canvas's names, which it restores.
            places[entry] = PurePosixPath(with_prefix(name, upload))
        elif seen[name] > 1:
            places[entry] = PurePosixPath(f"upload-{seen[name]}", name)
        else:
            places[entry] = PurePosixPath(name)
    return places


def _copy(class_folder: Path, places: dict[str, PurePosixPath], folder: Path) -> None:
    quota = Quota()
    for entry, place in places.items():
        source, target = class_folder / entry, folder / place
        target.parent.mkdir(exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
        elif source.is_file() and place.name:
            quota.use(size=source.stat().st_size, entries=1)
            shutil.copyfile(source, target)
        else:
            raise SubmissionError(f"{entry} is not a file that can be read")


def _extract(path: Path, places: dict[str, PurePosixPath], folder: Path) -> None:
    label = ", ".join(places)
    with archive.explaining_faults(label):
        opened, by_entry = class_zip.open_indexed(path, os.getpid())
        members = {}
        for entry, place in places.items():
            for name, member in by_entry[entry].items():
                members[str(place / name.removeprefix(entry))] = member
        quota = Quota()
        quota.use(entries=len(members))
        found = archive.extract(opened, members, folder, quota, label)
    if found.links:
        raise SubmissionError(f"{found.links[0]} is a link, which was not followed")
    if not found.files:
        require_source(found.clutter)
