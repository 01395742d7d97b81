"""Decides what may be taken out of a zip, before anything is."""

import mmap
import re
import stat
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from judge.errors import SubmissionError
from judge.submission.clutter import VENV_MARK, is_clutter


def count_entries(file: Path, enough: int) -> int:
    """By their signatures, as zipfile would load a million entries before it could say so."""
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return len([None for _ in islice(re.finditer(b"PK\x01\x02", data), enough)])


def open_zip(file: Path) -> ZipFile:
    archive = ZipFile(file)
    # Where the end is cut off, zipfile may find a zip inside and take that for the whole.
    if min((member.header_offset for member in archive.infolist()), default=0) > len(b"PK00"):
        archive.close()
        raise BadZipFile("its end is missing")
    return archive


def wanted_members(listed: list[ZipInfo], label: str) -> dict[PurePosixPath, ZipInfo]:
    members = {}
    for member in listed:
        text = member.filename.replace("\\", "/")  # as PowerShell writes them
        name = PurePosixPath(text)
        if name.is_absolute() or ".." in name.parts:
            raise SubmissionError(f"{label} holds a path that leaves its folder: {text}")
        if not text.endswith("/") and not is_clutter(name):
            members[name] = member
    # Only with these methods does zipfile stop at an entry's stated size, whatever it really holds.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members.values()):
        raise NotImplementedError("it uses an unusual kind of compression")
    venvs = {name.parent for name in members if name.name == VENV_MARK and name.parent.name}
    return {name: member for name, member in members.items() if venvs.isdisjoint(name.parents)}


def is_link(member: ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)
