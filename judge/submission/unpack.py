"""Copies what was handed in to a private folder, so that the original is never written to."""

import errno
import os
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from judge.errors import EmptySubmission, SubmissionError
from judge.model import MB, Submission
from judge.submission.archive import count_entries, is_link, open_zip, wanted_members
from judge.submission.clutter import VENV_MARK, is_clutter

MAX_MB = 200
MAX_FILES = 20_000
MAX_NESTING = 4

OTHER_ARCHIVES = {".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz"}
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError)


def open_submission(path: Path, root: Path) -> Submission:
    """Fills the new folder `root` from `path`."""
    root.mkdir()
    unpacker = _Unpacker(root)
    is_zip = path.is_file() and path.suffix.lower() == ".zip"
    if path.is_dir():
        unpacker.copy_folder(path)
    elif is_zip:
        unpacker.unzip(path, PurePosixPath(), str(path), depth=1)
    elif path.suffix.lower() in OTHER_ARCHIVES:
        raise SubmissionError(f"{path} is not a zip. Unpack it, and judge the folder.")
    elif path.is_file():
        unpacker.copy_file(path, PurePosixPath(path.name))
    else:
        raise SubmissionError(f"{path} {'is not a file' if path.exists() else 'does not exist'}")
    if not unpacker.files and not unpacker.unread:
        raise EmptySubmission(f"{path} is empty, or holds only hidden files and build output")
    name = Path(os.path.abspath(path)).name
    return Submission(
        name=path.stem if is_zip else name,
        root=root,
        files=tuple(sorted(unpacker.files)),
        lone_file=path.is_file() and not is_zip,
        unread=tuple(unpacker.unread),
    )


class _Unreadable(SubmissionError):
    """Ends the whole run for the path that the user named, but not for something inside it."""


class _Unpacker:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: set[PurePosixPath] = set()
        self.unread: list[str] = []
        self._bytes = 0
        self._entries = 0

    def copy_folder(self, folder: Path) -> None:
        def refuse(error: OSError) -> None:
            raise SubmissionError(f"Can't read {error.filename}: {error.strerror}")

        for parent, folders, names in os.walk(folder, onerror=refuse):
            here = Path(parent)
            links = [name for name in folders if (here / name).is_symlink()]
            folders[:] = sorted(name for name in folders if self._is_wanted(here / name))
            self._count(entries=len(folders) + len(names))
            for source in (here / name for name in sorted(names + links)):
                name = PurePosixPath(source.relative_to(folder))
                if is_clutter(name):
                    continue
                if not Path(os.path.realpath(source)).is_relative_to(folder.resolve()):
                    self.unread.append(f"{name} is a link that leads out of the submission")
                elif source.is_file():
                    self.copy_file(source, name)
                    self._open_inner_archive(name, depth=0)

    def copy_file(self, source: Path, name: PurePosixPath) -> None:
        try:
            stream = source.open("rb")
        except OSError as error:
            raise SubmissionError(f"Can't read {source}: {error.strerror}") from None
        with stream:
            self._count(size=source.stat().st_size)
            self._write(stream, name)

    def unzip(self, file: Path, folder: PurePosixPath, label: str, depth: int) -> None:
        if depth > MAX_NESTING:
            raise SubmissionError(f"{label}: zips are nested more than {MAX_NESTING} deep")
        try:
            self._count(entries=count_entries(file, MAX_FILES + 1))
            with open_zip(file) as archive:
                members = wanted_members(archive.infolist(), label)
                self._count(size=sum(member.file_size for member in members.values()))
                for name, member in members.items():
                    if is_link(member):
                        self.unread.append(f"{folder / name} is a link, which was not followed")
                        continue
                    with archive.open(member) as stream:
                        self._write(stream, folder / name)
        except NotImplementedError as error:
            raise _Unreadable(f"{label} can't be unpacked ({error}). Unpack it by hand.") from None
        except RuntimeError:
            raise _Unreadable(f"{label} needs a password") from None
        except ZIP_FAULTS as error:
            raise _Unreadable(f"{label} is a broken zip: {error}") from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise  # the machine's fault, not the zip's
            raise _Unreadable(f"{label} can't be unpacked: {error.strerror or error}") from None
        for name in sorted(self.files.intersection(folder / name for name in members)):
            self._open_inner_archive(name, depth)

    def _open_inner_archive(self, name: PurePosixPath, depth: int) -> None:
        if name.suffix.lower() in OTHER_ARCHIVES:
            self.unread.append(f"{name} was not unpacked, as it is not a zip")
        elif name.suffix.lower() == ".zip":
            # The folder takes the zip's own name, which reports can then show.
            packed = (self.root / name).rename(self.root.with_name(f"packed-{depth}"))
            self.files.remove(name)
            try:
                self.unzip(packed, name, str(name), depth + 1)
            except _Unreadable as error:
                self.unread.append(str(error).rstrip("."))

    def _write(self, stream: IO[bytes], name: PurePosixPath) -> None:
        target = self.root / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        self.files.add(name)

    def _is_wanted(self, folder: Path) -> bool:
        is_ours = folder.resolve() == self.root.parent.resolve()
        is_venv = (folder / VENV_MARK).exists()
        return not (is_ours or is_venv or is_clutter(PurePosixPath(folder.name)))

    def _count(self, size: int = 0, entries: int = 0) -> None:
        self._bytes += size
        self._entries += entries
        if self._bytes > MAX_MB * MB:
            raise SubmissionError(f"The submission is over the limit of {MAX_MB} MB, unpacked")
        if self._entries > MAX_FILES:
            raise SubmissionError(f"The submission is over the limit of {MAX_FILES:,} files")
