"""Takes files out of a zip safely, whether it holds one submission or a class."""

import errno
import mmap
import re
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from judge.errors import SubmissionError
from judge.submission.clutter import VENV_MARK, is_clutter
from judge.submission.encodings import member_names
from judge.submission.quota import Quota

OTHER_ARCHIVES = {".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz"}
ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class UnreadableZip(SubmissionError):
    """A zip is damaged, locked or of an unusual kind. It has passed no limit."""


@dataclass
class Extracted:
    """What became of the members of a zip, by their paths in it."""

    files: list[PurePosixPath] = field(default_factory=list)
    links: list[PurePosixPath] = field(default_factory=list)  # not followed
    clutter: list[PurePosixPath] = field(default_factory=list)  # left out


def count_entries(file: Path, enough: int) -> int:
    """Count a zip's entries, and stop at `enough`.

    They are found by their signatures, as zipfile would load a million before it could say so.
    """
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return sum(1 for _ in islice(re.finditer(b"PK\x01\x02", data), enough))


def open_zip(file: Path) -> ZipFile:
    """Open a zip. Raise BadZipFile if it is cut short."""
    archive = ZipFile(file)
    # Where the end is cut off, zipfile may find a zip inside and take that for the whole.
    start = min((member.header_offset for member in archive.infolist()), default=0)
    if start > len(b"PK00"):
        archive.close()
        raise BadZipFile("its end is missing")
    return archive


def list_members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Return a zip's members by their paths. A folder's path ends in a slash."""
    members = archive.infolist()
    return dict(zip(member_names(members), members, strict=True))


@contextmanager
def explaining_faults(label: str) -> Iterator[None]:
    """Turn whatever is wrong with the zip called `label` into an UnreadableZip."""
    try:
        yield
    except NotImplementedError as error:
        raise UnreadableZip(f"{label} can't be unpacked ({error}). Unpack it by hand.") from None
    except RuntimeError:
        raise UnreadableZip(f"{label} needs a password") from None
    except ZIP_FAULTS as error:
        raise UnreadableZip(f"{label} is a broken zip: {error}") from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise  # the machine's fault, not the zip's
        raise UnreadableZip(f"{label} can't be unpacked: {error.strerror or error}") from None


def extract(
    archive: ZipFile, members: dict[str, ZipInfo], folder: Path, quota: Quota, label: str
) -> Extracted:
    """Write the members into `folder` under the given paths, except for clutter and links."""
    extracted = Extracted()
    files = _files_outside_environments(members, label)
    wanted = {}
    for path, member in files.items():
        if is_clutter(path):
            extracted.clutter.append(path)
        elif stat.S_ISLNK(member.external_attr >> 16):
            extracted.links.append(path)
        elif member.compress_type in (ZIP_STORED, ZIP_DEFLATED):
            wanted[path] = member
        else:
            # With other methods, zipfile does not stop at the size that an entry states.
            raise NotImplementedError("it uses an unusual kind of compression")
    quota.use(size=sum(member.file_size for member in wanted.values()))
    for path, member in wanted.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as stream, (folder / path).open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        extracted.files.append(path)
    return extracted


def _files_outside_environments(
    members: dict[str, ZipInfo], label: str
) -> dict[PurePosixPath, ZipInfo]:
    """Leave out folders and Python's virtual environments. Refuse a path that leads outside."""
    files = {}
    environments = set()
    for name, member in members.items():
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts:
            raise SubmissionError(f"{label} holds a path that leaves its folder: {name}")
        if path.name and not name.endswith("/"):
            files[path] = member
        if path.name == VENV_MARK and path.parent.name:
            environments.add(path.parent)
    return {path: member for path, member in files.items() if environments.isdisjoint(path.parents)}
