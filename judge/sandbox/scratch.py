"""The folder that a program works in: fills it, sizes it, and undoes what a run did to it."""

import itertools
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from judge.errors import JudgeError
from judge.model import MB
from judge.sandbox.command import Command

ENTRY_BYTES = 4096  # the least that a file or folder counts for
# The time that a copied file is given. It is long past, so that even an instant write changes it.
_COPY_TIME = 1_000_000_000


class Scratch:
    """One worker's scratch folder. Between runs it holds only unchanged data files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.placed_bytes = 0.0  # the size of the folder when a run starts
        self._data_bytes = 0.0  # the same, without the run's own files
        self._layout: tuple[tuple[tuple[str, str], ...], str] = ((), "")
        self._placed: dict[str, tuple[int, ...]] = {}  # the fingerprint of each path that we made
        self._is_complete = True

    def prepare(self, command: Command) -> None:
        """Put in place all that a run of the command starts with."""
        try:
            self._copy_data_files(command)
            self.placed_bytes = self._data_bytes
            for name, contents in command.files:
                self._write(contents, self._inside(os.path.join(command.start_folder, name)))
        except OSError as error:
            raise JudgeError(f"A program's files can't be copied: {error.strerror}") from None
        if command.files:
            self.placed_bytes = folder_size(self.path, float("inf"))

    def collect(self, command: Command) -> dict[str, bytes]:
        """Read the files that the command asks for, once nothing of its run is left running.

        Together they are cut off one byte past what the folder may hold.
        """
        files = {}
        room = int(self.placed_bytes + command.limits.disk_mb * MB) + 1
        for name in command.collect:
            path = self._inside(os.path.join(command.start_folder, name))
            with suppress(OSError):  # it is missing, or the program has locked it
                if self._is_regular_file(path):
                    with path.open("rb") as file:
                        files[name] = file.read(min(room, path.stat().st_size))
                    room -= len(files[name])
        return files

    def _is_regular_file(self, path: Path) -> bool:
        """Say whether it is one, with no link on the way: the worker is not confined."""
        folder = path.parent
        while folder != self.path and folder != folder.parent:
            if folder.is_symlink():
                return False
            folder = folder.parent
        return stat.S_ISREG(path.lstat().st_mode)

    def _write(self, contents: bytes, target: Path) -> None:
        """Make a file for one run. As it is not noted in `_placed`, `clean` removes it."""
        target.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(target):
            _remove(target)
        target.write_bytes(contents)

    def _copy_data_files(self, command: Command) -> None:
        """Make the command's start folder, and copy those of its data files that are missing."""
        layout = (command.data_files, command.start_folder)
        if layout != self._layout:
            self._layout = layout
            self._placed = {}
            self._is_complete = False
            self.clean()
        if self._is_complete:
            return
        self._make_folder(self._inside(command.start_folder))
        for name, source in command.data_files:
            self._copy(source, self._inside(name))
        self._data_bytes = folder_size(self.path, float("inf"))
        self._is_complete = True

    def is_bare(self) -> bool:
        """Say whether it is empty and should be, so that there is nothing to measure or undo."""
        with suppress(OSError):
            return not (self._placed or os.listdir(self.path))
        return False

    def clean(self) -> None:
        """Remove all that the last run made or changed."""
        unchanged = {}
        folders = [str(self.path)]
        while folders:
            with os.scandir(folders.pop()) as listing:
                entries = list(listing)
            for entry in entries:
                fingerprint = _fingerprint(entry.path)
                if fingerprint != self._placed.get(entry.path):
                    _remove(Path(entry.path))
                    continue
                unchanged[entry.path] = fingerprint
                if entry.is_dir():
                    folders.append(entry.path)
        if len(unchanged) < len(self._placed):
            self._is_complete = False
        self._placed = unchanged

    def _inside(self, name: str) -> Path:
        relative = PurePosixPath(name)
        if relative.is_absolute() or ".." in relative.parts:
            raise JudgeError(f"{name} is not inside a program's scratch folder")
        return self.path / relative

    def _make_folder(self, folder: Path) -> None:
        if folder == self.path or str(folder) in self._placed:
            return
        self._make_folder(folder.parent)
        folder.mkdir()
        self._placed[str(folder)] = _fingerprint(str(folder))

    def _copy(self, source: str, target: Path) -> None:
        if str(target) in self._placed:
            return
        self._make_folder(target.parent)
        shutil.copyfile(source, target)
        if os.stat(source).st_mode & stat.S_IXUSR:
            target.chmod(0o755)
        os.utime(target, (_COPY_TIME, _COPY_TIME))
        self._placed[str(target)] = _fingerprint(str(target))


def folder_size(folder: Path, enough: float) -> float:
    """Add up the bytes in a folder, and stop counting once past `enough`."""
    size = 0
    unseen = [str(folder)]
    while unseen and size <= enough:
        try:
            with os.scandir(unseen.pop()) as entries:
                for entry in entries:
                    size += max(ENTRY_BYTES, entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        unseen.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue  # the program is still at work
        except OSError:
            return float("inf")  # too deep or locked, so it could hide anything
    return size


def _fingerprint(path: str) -> tuple[int, ...]:
    """Give numbers that differ once a file is changed or replaced, or a folder's mode is."""
    status = os.lstat(path)
    if stat.S_ISDIR(status.st_mode):
        return (status.st_mode,)
    return (status.st_mode, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _remove(path: Path) -> None:
    """Remove a file or a folder, however a program has nested or locked it."""
    if not _unlock_if_folder(path):
        path.unlink()
        return
    # shutil.rmtree fails on deep nesting, so each inner folder's entries are moved to the top.
    free_names = _free_names(path)
    while entries := list(path.iterdir()):
        for entry in entries:
            if not _unlock_if_folder(entry):
                entry.unlink()
                continue
            for inner in list(entry.iterdir()):
                _unlock_if_folder(inner)
                inner.rename(next(free_names))
            entry.rmdir()
    path.rmdir()


def _free_names(folder: Path) -> Iterator[Path]:
    for number in itertools.count():
        name = folder / f"lifted-{number}"
        if not os.path.lexists(name):
            yield name


def _unlock_if_folder(path: Path) -> bool:
    """Make a folder writable. Return whether the path is one."""
    is_folder = stat.S_ISDIR(path.lstat().st_mode)
    if is_folder:
        path.chmod(0o700)
    return is_folder
