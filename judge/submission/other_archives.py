"""Takes files out of a tar, a 7z or a RAR, with zip's checks.

Their decoders can be made to loop or to fill the memory, so archive_reader.py runs them contained.
"""

import json
import os
import shutil
import stat
import sys
from pathlib import Path, PurePosixPath
from typing import Annotated

import msgspec

from judge.errors import JudgeError
from judge.model import MB, Limits
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission import archive
from judge.submission.archive import Extracted, Member, NoReader, OneCompressedFile, Unreadable
from judge.submission.encodings import decode_names
from judge.submission.formats import RAR, UNSUPPORTED, is_named_as_archive
from judge.submission.provided import is_code
from judge.submission.quota import MAX_FILES, MAX_MB, Quota
from judge.text import listing

READER = Path(__file__).with_name("archive_reader.py")
# The disk has room for the blocks that small files take, and for a RAR program's own copies.
LIMITS = Limits(cpu_seconds=60, wall_seconds=240, memory_mb=1024, output_mb=32, disk_mb=3 * MAX_MB)
# Clutter does not count against the quota, but a tar's must be decompressed to get past it.
MOST_LISTED_MB = 5 * MAX_MB
RAR_PROGRAMS = ("unrar", "unar", "7zz", "7z", "bsdtar")
# unar fails on the dates in an older RAR unless it can look up who runs it.
USER_NAMES = Path("/etc/passwd")
RAR_ADVICE = "Install the package unar"

_COMPLAINTS = {
    "password": "needs a password",
    "volume": "is one part of a split archive. Unpack it by hand",
    "unusual": "can't be unpacked (it uses an unusual kind of compression). Unpack it by hand",
}


class _Entry(msgspec.Struct, array_like=True):
    name: str  # its bytes, in hexadecimal
    size: Annotated[int, msgspec.Meta(ge=0)]
    number: int
    is_link: bool


class _Reply(msgspec.Struct):
    entries: list[_Entry] = []
    fault: str = ""
    detail: str = ""


def find_rar_programs() -> dict[str, Path]:
    """Return the installed programs that may read a RAR, by name, the most able first."""
    found = {}
    for name in RAR_PROGRAMS:
        path = shutil.which(name)
        if path:
            found[name] = Path(path).absolute()
    return found


def extract(
    file: Path, kind: str, folder: Path, quota: Quota, label: str, contained: bool
) -> Extracted:
    """Write the archive's members into `folder`, except for clutter and links."""
    if kind == UNSUPPORTED:
        raise Unreadable(f"{label} {_COMPLAINTS['unusual']}")
    with temporary_folder() as temporary, Sandbox(temporary / "runs", 1, contained) as sandbox:
        if contained:
            sandbox.require_containment()
        reader = _Reader(file.resolve(), kind, label, sandbox, quota)
        entries = reader.list_entries()
        members = {name: Member(entry.size, entry.is_link) for name, entry in entries.items()}
        extracted = archive.choose_members(members, quota, label)
        wanted = {path: entries[name] for path, name in extracted.files.items()}
        written = reader.write_entries(list(wanted.values()))
        with archive.explaining_faults(label, kind):
            for path, entry in wanted.items():
                with written[entry.number].open("rb") as stream:
                    archive.write_member(stream, folder / path)
    return extracted


class _Reader:
    """Asks the contained reader about one archive, and trusts none of its answers."""

    def __init__(self, file: Path, kind: str, label: str, sandbox: Sandbox, quota: Quota) -> None:
        self._file = file
        self._kind = kind
        self._label = label
        self._sandbox = sandbox
        self._quota = quota
        self._folder = sandbox.new_folder()
        self._programs = find_rar_programs() if kind == RAR else {}

    def list_entries(self) -> dict[str, _Entry]:
        """Return the members by their paths. Of two with one path, the later counts."""
        entries = self._ask(numbers=None).entries
        self._quota.use(entries=len(entries))
        names = decode_names([bytes.fromhex(entry.name) for entry in entries])
        if names == [""]:
            names = [self._name_of_only_file()]
        return dict(zip(names, entries, strict=True))

    def write_entries(self, entries: list[_Entry]) -> dict[int, Path]:
        """Decompress these members. Return the file that holds each, by its number."""
        self._ask([entry.number for entry in entries])
        files = {}
        for entry in entries:
            file = self._folder / str(entry.number)
            if not _is_plain_file(file, entry.size):
                raise self._broken("a file in it is not of the size that it states")
            file.chmod(0o600)
            files[entry.number] = file
        return files

    def _name_of_only_file(self) -> str:
        """Name what a file such as main.c.gz holds, unless that is likely a program's data."""
        name = PurePosixPath(self._label).stem
        if is_code(PurePosixPath(name)) or is_named_as_archive(name):
            return name
        raise OneCompressedFile(f"{self._label} was not unpacked, as it holds no tar")

    def _ask(self, numbers: list[int] | None) -> _Reply:
        task = {
            "archive": str(self._file),
            "kind": self._kind,
            "numbers": numbers,
            "folder": str(self._folder),
            "most_entries": MAX_FILES + 1,
            "most_bytes": MOST_LISTED_MB * MB,
            "rar_programs": list(self._programs),
        }
        run = self._sandbox.run(self._command(), json.dumps(task).encode())
        if run.limit_reached:
            reason = f"its reader was stopped at the {run.limit_reached} limit"
            raise Unreadable(f"{self._label} can't be unpacked, as {reason}")
        try:
            reply = msgspec.json.decode(run.stdout, type=_Reply)
        except msgspec.DecodeError:
            raise Unreadable(f"{self._label} can't be unpacked, as its reader failed") from None
        if reply.fault == "too large":
            self._quota.use(size=MOST_LISTED_MB * MB)
        if reply.fault:
            raise self._error_for(reply)
        return reply

    def _command(self) -> Command:
        # A virtual environment's own Python would need its folder, which holds the judge.
        python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
        packages = [folder for folder in sys.path if folder.endswith("-packages")]
        readable = [READER, self._file, *map(Path, packages)]
        environment = [("LC_ALL", "C.UTF-8")]
        for program in self._programs.values():
            # One from conda or a server's module has its libraries near it.
            readable += [program.resolve(), program.resolve().parent.parent / "lib"]
        if self._programs:
            readable.append(USER_NAMES)
            folders = [str(program.parent) for program in self._programs.values()]
            environment.append(("PATH", os.pathsep.join(folders)))
        return Command(
            (python, "-ISB", str(READER), *packages),
            LIMITS,
            tuple(environment),
            readable=tuple(readable),
            output=self._folder,
        )

    def _error_for(self, reply: _Reply) -> Exception:
        if reply.fault == "machine":
            return JudgeError(f"{self._label} can't be unpacked on this machine: {reply.detail}")
        if reply.fault in _COMPLAINTS:
            return Unreadable(f"{self._label} {_COMPLAINTS[reply.fault]}")
        if self._kind == RAR and not self._programs:
            return NoReader(f"{self._label} is a RAR that this machine can't read. {RAR_ADVICE}")
        if reply.fault != "no program":
            return self._broken(reply.detail)
        reason = f"{self._label} is a RAR that {listing(self._programs)} could not read"
        if "unar" in self._programs:
            return Unreadable(f"{reason}. It may be damaged")
        return NoReader(f"{reason}. {RAR_ADVICE}")

    def _broken(self, detail: str) -> Unreadable:
        return Unreadable(f"{self._label} is a broken {self._kind}: {detail}")


def _is_plain_file(file: Path, size: int) -> bool:
    """Say whether a file has this size, and is no link: the judge itself is not confined."""
    try:
        status = file.lstat()
    except FileNotFoundError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == size
