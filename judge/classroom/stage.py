"""Lays out one student's files from a class as the folder that they handed in."""

import re
import shutil
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from judge.classroom.roster import CANVAS, Roster, Student
from judge.errors import SubmissionError
from judge.model import MB
from judge.submission.archive import is_link, wanted_members
from judge.submission.unpack import MAX_FILES, MAX_MB, ZIP_FAULTS

# What Canvas adds to the name of a file that is handed in again.
_AGAIN = re.compile(r"-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.[^.]+$|$)")


def stage(roster: Roster, student: Student, folder: Path) -> Path:
    """The path to judge, which is `folder` unless the class already has the files as one."""
    source, kind = roster.path, roster.source
    if source.is_dir() and [name for _, name in student.entries] == [""]:
        return source / student.entries[0][0]
    folder.mkdir()
    seen: Counter[str] = Counter()
    for entry, name in student.entries:
        seen[name] += 1
        target = folder / (f"upload-{seen[name]}" if seen[name] > 1 else "") / name
        if name in (".", ".."):
            raise SubmissionError(f"{entry} has no usable name")
        target.parent.mkdir(exist_ok=True)
        if not source.is_dir():
            _extract(source, entry, target)
        elif entry.endswith("/"):
            shutil.copytree(source / entry, target, symlinks=True, dirs_exist_ok=True)
        elif (source / entry).is_file():
            _check_size([(source / entry).stat().st_size])
            shutil.copyfile(source / entry, target)
    if kind == CANVAS:
        _restore_names(folder)
    return folder


def _extract(source: Path, entry: str, target: Path) -> None:
    archive, by_folder = _opened(source)
    own = by_folder.get(entry, [])
    try:
        members = wanted_members(own, entry)
        _check_size([member.file_size for member in members.values()])
        for name, member in members.items():
            if is_link(member):
                raise SubmissionError(f"{name} is a link, which was not followed")
            file = target / name.relative_to(entry)
            file.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as stream, file.open("wb") as copy:
                shutil.copyfileobj(stream, copy)
    except (*ZIP_FAULTS, NotImplementedError, RuntimeError) as error:
        raise SubmissionError(f"{entry} can't be unpacked: {error}") from None


@cache
def _opened(source: Path) -> tuple[zipfile.ZipFile, dict[str, list[zipfile.ZipInfo]]]:
    """Once in each process. Each member is listed under its own name and its folders'."""
    archive = zipfile.ZipFile(source)
    by_folder = defaultdict(list)
    for member in archive.infolist():
        for name in _with_folders(member.filename.replace("\\", "/")):
            by_folder[name].append(member)
    return archive, by_folder


def _with_folders(name: str) -> Iterator[str]:
    yield from (name[: slash.end()] for slash in re.finditer("/(?!$)", name[:1000]))
    yield name


def _check_size(sizes: list[int]) -> None:
    if sum(sizes) > MAX_MB * MB or len(sizes) > MAX_FILES:
        raise SubmissionError(
            f"The submission is over the limit of {MAX_MB} MB or {MAX_FILES:,} files"
        )


def _restore_names(folder: Path) -> None:
    """Not where the suffix is the student's own: part-1 beside part-2, or a name that is used."""
    files = [file for file in folder.iterdir() if file.is_file()]
    plain = {file: _AGAIN.sub("", file.name) for file in files}
    texts = [
        file.read_bytes()
        for file in files
        if file.stat().st_size < MB and PurePosixPath(file.name).suffix != ".zip"
    ]
    for file, name in plain.items():
        mentioned = any(f'{file.name}"'.encode(errors="replace") in text for text in texts)
        if name and [*plain.values()].count(name) == 1 and not mentioned:
            file.rename(folder / name)
