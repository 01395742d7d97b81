"""Reads a tar, a 7z or a RAR. This is a script for `ask_script`, so it can't import the judge.

It either lists the members, or writes the wanted ones into a folder, each under its number. So it
never uses a member's name as a path.
"""

import bz2
import errno
import gzip
import lzma
import os
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

CHUNK_BYTES = 1 << 20
DECOMPRESSORS: dict[bytes, Any] = {
    b"\x1f\x8b\x08": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\x00": lzma.open,
}
# What rarfile calls each program.
RAR_PROGRAMS = {
    "unrar": "unrar",
    "unar": "unar",
    "7zz": "sevenzip2",
    "7z": "sevenzip",
    "bsdtar": "bsdtar",
}
LOCKED = "refused", "needs a password"
SPLIT = "refused", "is one part of a split archive. Unpack it by hand"
UNUSUAL = "refused", "uses an unusual kind of compression. Unpack it by hand"


class ArchiveEntry(NamedTuple):
    """One member. The name of a folder ends in a slash."""

    name: str  # with a surrogate for each byte that is not UTF-8
    size: int = 0
    number: int = 0  # by which its content is asked for
    is_link: bool = False


class Stop(Exception):
    """Its arguments are the `fault` and any `detail` of the reply to contained_archives.py."""


class Tar:
    """A tar in any usual compression, or else one compressed file, which has no name."""

    def __init__(self, task: dict[str, Any]) -> None:
        self._most_bytes: int = task["most_bytes"]
        self._stream = _open_decompressed(task["archive"])
        self._tar: tarfile.TarFile | None = None
        try:
            self._tar = tarfile.TarFile(fileobj=self._stream, encoding="utf-8")
        except tarfile.ReadError:
            self._stream.seek(0)
            is_compressed = not hasattr(self._stream, "raw")
            if not is_compressed or b"ustar" in self._stream.read(tarfile.BLOCKSIZE)[257:262]:
                raise
            self._stream.seek(0)

    def entries(self) -> Iterator[ArchiveEntry]:
        if self._tar is None:
            yield ArchiveEntry("", self._read_to_end())
            return
        files: dict[str, ArchiveEntry] = {}
        total = 0
        for number, member in enumerate(self._tar):
            if member.isreg():
                total += member.size
                if total > self._most_bytes:
                    raise Stop("too large")
                entry = ArchiveEntry(member.name, member.size, number)
                files[os.path.normpath(member.name)] = entry
                yield entry
            elif member.islnk() and os.path.normpath(member.linkname) in files:
                # This is how tar stores a file that it was given twice.
                yield files[os.path.normpath(member.linkname)]._replace(name=member.name)
            elif member.islnk() or member.issym():
                yield ArchiveEntry(member.name, is_link=True)
            else:
                yield ArchiveEntry(
                    f"{member.name}/"
                )  # like a folder, a device or a pipe holds no work
        # tarfile takes a damaged or missing header for the end.
        self._stream.seek(self._tar.offset)
        if self._stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError("its end is missing or damaged")
        self._read_to_end()  # where the checksum is

    def write(self, numbers: set[int], folder: Path) -> None:
        if self._tar is None:
            _copy(self._stream, folder / "0")
            return
        for number, member in enumerate(self._tar):
            if number in numbers:
                _copy(self._tar.extractfile(member), folder / str(number))

    def _read_to_end(self) -> int:
        size = 0
        while chunk := self._stream.read(CHUNK_BYTES):
            size += len(chunk)
            if size > self._most_bytes:
                raise Stop("too large")
        return size


class SevenZip:
    def __init__(self, task: dict[str, Any]) -> None:
        import py7zr

        # Given a path, it would start a thread for each block.
        self._archive = py7zr.SevenZipFile(Path(task["archive"]).open("rb"))  # noqa: SIM115
        if self._archive.needs_password():
            raise Stop(*LOCKED)

    def entries(self) -> Iterator[ArchiveEntry]:
        for number, member in enumerate(self._archive.files):
            if member.is_symlink or member.is_junction:
                yield ArchiveEntry(member.filename, is_link=True)
            elif member.is_directory or member.is_socket:
                yield ArchiveEntry(f"{member.filename}/")
            else:
                yield ArchiveEntry(member.filename, member.uncompressed, number)

    def write(self, numbers: set[int], folder: Path) -> None:
        for number, member in enumerate(self._archive.files):
            member.file_properties()["filename"] = str(number)
        self._archive.extract(folder, targets=[str(number) for number in numbers])


class Rar:
    """rarfile lists the members and checks their checksums. A program decompresses them."""

    def __init__(self, task: dict[str, Any]) -> None:
        import rarfile  # type: ignore[import-untyped]

        rarfile.custom_popen = _start_rar_program
        self._rarfile = rarfile
        self._programs: list[str] = task["rar_programs"]
        headers: list[Any] = []
        self._archive = rarfile.RarFile(
            task["archive"], info_callback=headers.append, errors="strict", part_only=True
        )
        if self._archive.needs_password():
            raise Stop(*LOCKED)
        if headers and headers[0].flags & rarfile.RAR_MAIN_VOLUME:
            raise Stop(*SPLIT)
        if not headers or self._is_cut_short(headers[-1], Path(task["archive"])):
            raise rarfile.BadRarFile("its end is missing")

    def entries(self) -> Iterator[ArchiveEntry]:
        copies = (self._rarfile.RAR5_XREDIR_FILE_COPY, self._rarfile.RAR5_XREDIR_HARD_LINK)
        files: dict[str, ArchiveEntry] = {}
        for number, member in enumerate(self._archive.infolist()):
            kind, _, target = member.file_redir or (None, None, None)
            if kind in copies and target in files:
                yield files[target]._replace(name=member.filename)
            elif kind or member.is_symlink():
                yield ArchiveEntry(member.filename.rstrip("/"), is_link=True)
            else:
                files[member.filename] = ArchiveEntry(member.filename, member.file_size, number)
                yield files[member.filename]

    def write(self, numbers: set[int], folder: Path) -> None:
        for number, member in enumerate(self._archive.infolist()):
            if number not in numbers:
                continue
            target = folder / str(number)
            if not member.file_size:
                target.touch()
            elif member.compress_type == self._rarfile.RAR_M0:
                _copy(self._archive.open(member), target)
            else:
                self._decompress(member, target)

    def _is_cut_short(self, last_header: Any, file: Path) -> bool:
        if last_header.type == self._rarfile.RAR_BLOCK_ENDARC:
            return False
        # Only before version 5 may an archive lack the block that marks its end.
        is_version_5 = hasattr(last_header, "block_type")
        return is_version_5 or last_header.data_offset + last_header.add_size != file.stat().st_size

    def _decompress(self, member: Any, target: Path) -> None:
        """Try each program, as each fails on some archives, and Debian's 7zz on all."""
        for program in list(self._programs):
            choice = {option: name == program for name, option in RAR_PROGRAMS.items()}
            try:
                if self._rarfile.CURRENT_SETUP is None:
                    self._rarfile.tool_setup(**choice)
                _copy(self._archive.open(member), target)
                return
            except self._rarfile.Error:
                self._rarfile.CURRENT_SETUP = None
                self._programs.remove(program)
                self._programs.append(program)
        raise Stop("no program")


READERS: dict[str, type[Tar | SevenZip | Rar]] = {"tar": Tar, "7z": SevenZip, "RAR": Rar}
FAULTS = {
    "PasswordRequired": LOCKED,
    "NeedFirstVolume": SPLIT,
    "UnsupportedCompressionMethodError": UNUSUAL,
}


def _open_decompressed(path: str) -> Any:
    with open(path, "rb") as stream:
        start = stream.read(8)
    for signature, open_with in DECOMPRESSORS.items():
        if start.startswith(signature):
            return open_with(path)
    return open(path, "rb")


def _start_rar_program(words: list[str]) -> "subprocess.Popen[bytes]":
    """Start a program for rarfile, which would take its warnings for the file's content."""
    if words[0] == "bsdtar" and "--" in words:
        words.remove("--")  # rarfile puts it where bsdtar expects the archive
    nothing = subprocess.DEVNULL
    return subprocess.Popen(words, 0, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing)


def _copy(stream: IO[bytes] | None, target: Path) -> None:
    assert stream is not None
    with stream, target.open("wb") as copy:
        shutil.copyfileobj(stream, copy)


def answer(task: dict[str, Any]) -> dict[str, object]:
    """Do the task. Return the members if it was to list them, or else any fault."""
    try:
        archive = READERS[task["kind"]](task)
        if task["numbers"] is not None:
            archive.write(set(task["numbers"]), Path(task["folder"]))
            return {}
        entries = []
        for entry in islice(archive.entries(), task["most_entries"]):
            # JSON can't be trusted with a lone surrogate.
            entries.append(entry._replace(name=entry.name.encode(errors="surrogateescape").hex()))
        return {"entries": entries}
    except ImportError:
        raise
    except Exception as error:
        return dict(zip(("fault", "detail"), _explain(error), strict=False))


def _explain(error: Exception) -> tuple[str, ...]:
    if isinstance(error, Stop):
        return error.args
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "machine", str(error.strerror)
    has_words = len(error.args) == 1 and isinstance(error.args[0], str)
    detail = ascii(error.args[0])[1:-1] if has_words else "its content is damaged"
    return FAULTS.get(type(error).__name__, ("broken", detail))
