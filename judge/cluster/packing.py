"""Turns jobs and settings into bytes that hold their files too, and back on another machine."""

import io
import os
import pickle
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.assignment.find import bundled_folder
from judge.errors import AssignmentError
from judge.judging.jobs import Job, JobSettings
from judge.model import MB, Hook
from judge.storage.cache import cache_folder
from judge.submission.clutter import VENV_MARK

MOST_ASSIGNMENT_MB = 1000

_Files = dict[str, tuple[int, bytes | None]]  # each one's mode and content; a folder has none


def pack_job(job: Job) -> bytes:
    root = job.submission.root
    return _compressed((job, _read([root, *root.rglob("*")], root)))


def unpack_job(packed: bytes, temporary: Path) -> Job:
    contents: tuple[Job, _Files] = pickle.loads(zlib.decompress(packed))
    job, entries = contents
    root = temporary / job.submission.root.name
    _write(entries, root)
    return replace(job, submission=replace(job.submission, root=root))


def pack_settings(settings: JobSettings) -> bytes:
    """Pack the settings with every file and folder that the assignment refers to."""
    assignment, options = settings.assignment, settings.options
    # These paths say what to hide and where to keep things, so they name nothing to send.
    portable = replace(
        settings,
        assignment=replace(assignment, private=()),
        options=replace(options, cache=None, unrelated=(), jobs=1),
    )
    stream = io.BytesIO()
    pickler = _PathCollector(stream)
    pickler.dump(portable)
    wanted = pickler.paths
    if any(isinstance(named, Hook) for named in assignment.code):  # it may read any of its files
        wanted.update(map(_absolute, set(assignment.private) - {bundled_folder().parent}))
    left_out = {path.resolve() for path in (*options.unrelated, cache_folder())}
    entries = _read_assignment(wanted, left_out)
    private = [str(path.resolve()) for path in {*assignment.private, *options.unrelated}]
    return _compressed((stream.getvalue(), entries, private, options.cache is not None))


def unpack_settings(packed: bytes, folder: Path) -> JobSettings:
    """Write the assignment's files into `folder`, and return settings that refer to them there."""
    pickled, entries, private, uses_cache = pickle.loads(zlib.decompress(packed))
    _write(entries, folder)
    settings: JobSettings = _PathMover(io.BytesIO(pickled), folder).load()
    # Where the disk is shared after all, the client's own copies must be hidden too.
    hidden = [folder, bundled_folder().parent, *filter(os.path.exists, map(Path, private))]
    return replace(
        settings,
        assignment=replace(settings.assignment, private=tuple(hidden)),
        options=replace(settings.options, cache=cache_folder() if uses_cache else None),
    )


class _PathCollector(pickle.Pickler):
    """Notes each path in a value, however deep, so that no kind of check has to list its own."""

    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self.paths: set[Path] = set()

    def persistent_id(self, value: Any) -> str | None:
        if not isinstance(value, Path):
            return None
        path = _absolute(value)
        self.paths.add(path)
        return str(path.relative_to("/"))


class _PathMover(pickle.Unpickler):
    """Puts each path below one folder, so that relative paths between them still hold."""

    def __init__(self, stream: io.BytesIO, folder: Path) -> None:
        super().__init__(stream)
        self._folder = folder

    def persistent_load(self, name: str) -> Path:
        return self._folder / name


def _absolute(path: Path) -> Path:
    """Resolve a path, but keep a linked file's own name, which may say what language it is in."""
    if path.is_file():
        return path.parent.resolve() / path.name
    return path.resolve()


def _read_assignment(wanted: set[Path], left_out: set[Path]) -> _Files:
    found: set[Path] = set()
    size = 0
    waiting = [path for path in wanted if path.exists()]
    while waiting:
        path = waiting.pop()
        if path in found:
            continue
        found.add(path)
        if path.is_dir():
            waiting += [entry for entry in path.iterdir() if _is_sent(entry, left_out)]
        size += path.stat().st_size
        if size > MOST_ASSIGNMENT_MB * MB:
            raise AssignmentError(
                f"The assignment's files are over {MOST_ASSIGNMENT_MB:,} MB, which is too much to "
                f"send to a cluster. They include {path}. Give the assignment a folder of its own."
            )
    return _read(sorted(found), Path("/"))


def _is_sent(entry: Path, left_out: set[Path]) -> bool:
    """Say whether something that merely lies in a wanted folder goes along."""
    if entry.name.startswith(".") or entry.name == "__pycache__" or not os.access(entry, os.R_OK):
        return False
    real = entry.resolve()
    if real in left_out:
        return False
    if entry.is_dir():
        is_loop = any(folder.resolve().is_relative_to(real) for folder in entry.parents)
        return not (is_loop or os.path.exists(entry / VENV_MARK))
    return entry.is_file()


def _read(paths: list[Path], root: Path) -> _Files:
    files = {}
    for path in paths:
        content = None if path.is_dir() else path.read_bytes()
        files[str(path.relative_to(root))] = path.stat().st_mode & 0o777, content
    return files


def _write(files: _Files, root: Path) -> None:
    for name, (mode, content) in files.items():
        path = root / name
        (path if content is None else path.parent).mkdir(parents=True, exist_ok=True)
        if content is not None:
            path.write_bytes(content)
            path.chmod(mode | 0o600)  # it may have been another user's


def _compressed(value: object) -> bytes:
    return zlib.compress(pickle.dumps(value), 1)
