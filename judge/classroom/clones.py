"""Surveys a class of repositories: the code in each one, and the commits that they share."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.classroom.git_history import Commit, History, blob_ids, has_history
from judge.model import MB
from judge.sandbox.pool import Sandbox
from judge.submission.archive import USUAL_METHODS, ZIP_FAULTS
from judge.submission.clutter import VENV_MARK, is_clutter, is_clutter_folder
from judge.submission.provided import is_code

MOST_FILES = 500  # that are read of one repository
Files = dict[PurePosixPath, frozenset[str]]  # the ids of each file's content


@dataclass
class Clone:
    """One folder of the class."""

    code: Files
    commits: list[Commit]


@dataclass
class Survey:
    """The folders of a class, by their entries in it, and who has each commit."""

    clones: dict[str, Clone] = field(default_factory=dict)
    by_commit: dict[str, list[Clone]] = field(default_factory=lambda: defaultdict(list))
    by_first_tree: dict[str, list[Clone]] = field(default_factory=lambda: defaultdict(list))

    def add(self, path: Path, entry: str, sandbox: Sandbox) -> None:
        """Read the folder `entry` of the class at `path`."""
        commits = []
        if has_history(path / entry):
            commits = History(path / entry, sandbox).commits()
        clone = Clone(read_files(path, entry, only_code=True), commits)
        self.clones[entry] = clone
        for commit in commits:
            self.by_commit[commit.id].append(clone)
        for tree in {commit.tree for commit in commits if not commit.parents}:
            self.by_first_tree[tree].append(clone)


def read_files(path: Path, entry: str, only_code: bool) -> Files:
    """Return the small files in one folder of a class, as far as they can be read."""
    read = _files_on_disk if path.is_dir() else _files_in_zip
    files = {}
    # One folder's fault is for its own student's report.
    with suppress(OSError, RuntimeError, *ZIP_FAULTS):
        for file, content in islice(read(path, entry, only_code), MOST_FILES):
            files[file] = blob_ids(content)
    return files


def _is_wanted(file: PurePosixPath, only_code: bool) -> bool:
    return (is_code(file) or not only_code) and not is_clutter(file)


def _files_on_disk(
    path: Path, entry: str, only_code: bool
) -> Iterator[tuple[PurePosixPath, bytes]]:
    for parent, folders, names in os.walk(path / entry):
        folders[:] = sorted(name for name in folders if not is_clutter_folder(name))
        if VENV_MARK in names:
            folders.clear()
        for name in sorted(names):
            source = Path(parent, name)
            file = PurePosixPath(source.relative_to(path / entry))
            if not _is_wanted(file, only_code) or source.is_symlink():
                continue
            if source.is_file() and source.stat().st_size <= MB:
                yield file, source.read_bytes()


def _files_in_zip(path: Path, entry: str, only_code: bool) -> Iterator[tuple[PurePosixPath, bytes]]:
    opened, by_entry = class_zip.open_indexed(path, os.getpid())
    for name, member in by_entry[entry].items():
        file = PurePosixPath(name.removeprefix(entry))
        is_bounded = member.file_size <= MB and member.compress_type in USUAL_METHODS
        if is_bounded and _is_wanted(file, only_code):
            with opened.open(member) as stream:
                yield file, stream.read(MB)
