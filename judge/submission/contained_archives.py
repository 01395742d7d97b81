"""Takes files out of a tar, a 7z or a RAR, with the same checks as for a zip.

Their decoders can be made to loop or to fill the memory, so archive_reader.py runs them contained.
None of its answers is trusted.
"""

import os
import shutil
import stat
from pathlib import Path, PurePosixPath
from typing import Annotated

import msgspec

from judge.errors import JudgeError
from judge.model import MB, Limits
from judge.sandbox.pool import Sandbox
from judge.sandbox.scripts import PackageMissing, ScriptError, ask_script
from judge.storage.files import temporary_folder
from judge.submission import archive
from judge.submission.archive import Extracted, NoReader, OneCompressedFile, Unreadable
from judge.submission.encodings import decode_names
from judge.submission.formats import RAR, is_named_as_archive
from judge.submission.provided import is_code
from judge.submission.quota import MAX_FILES, MAX_MB, Quota
from judge.text import listing

READER = Path(__file__).with_name("archive_reader.py")
# The disk has room for the blocks that small files take, and for a RAR program's own copies.
LIMITS = Limits(cpu_seconds=60, wall_seconds=240, memory_mb=1024, output_mb=32, disk_mb=3 * MAX_MB)
# Clutter does not count against the quota, but a tar's must be decompressed to get past it.
MOST_LISTED_MB = 5 * MAX_MB
RAR_PROGRAMS = ("unrar", "unar", "7zz", "7z", "bsdtar")  # the most able first
# unar fails on the dates in an older RAR unless it can look up who runs it.
USER_NAMES = Path("/etc/passwd")


class _Entry(msgspec.Struct, array_like=True):
    name: str  # its bytes, in hexadecimal
    size: Annotated[int, msgspec.Meta(ge=0)]
    number: int
    is_link: bool


class _Reply(msgspec.Struct):
    entries: list[_Entry] = []
    fault: str = ""
    detail: str = ""


def extract(
    file: Path, kind: str, folder: Path, quota: Quota, label: str, contained: bool
) -> Extracted:
    """Write the archive's members into `folder`, except for clutter and links."""
    with temporary_folder() as temporary, Sandbox(temporary / "runs", 1, contained) as sandbox:
        if contained:
            sandbox.require_containment()
        reader = _Reader(file.resolve(), kind, label, sandbox, quota)
        entries = reader.list_entries()
        sizes = {name: None if entry.is_link else entry.size for name, entry in entries.items()}
        extracted = archive.choose_members(sizes, quota, label)
        reader.ask([entries[name].number for name in extracted.files.values()])
        with archive.explaining_faults(label, kind):
            for path, name in extracted.files.items():
                with reader.written(entries[name]).open("rb") as stream:
                    archive.write_member(stream, folder / path)
    return extracted


class _Reader:
    def __init__(self, file: Path, kind: str, label: str, sandbox: Sandbox, quota: Quota) -> None:
        self._file = file
        self._kind = kind
        self._label = label
        self._sandbox = sandbox
        self._quota = quota
        self._folder = sandbox.new_folder()
        found = map(shutil.which, RAR_PROGRAMS if kind == RAR else ())
        self._programs = {Path(path).name: Path(path).absolute() for path in found if path}

    def list_entries(self) -> dict[str, _Entry]:
        """Return the members by their paths. Of two with one path, the later counts."""
        entries = self.ask(numbers=None)
        self._quota.use(entries=len(entries))
        names = decode_names([bytes.fromhex(entry.name) for entry in entries])
        if names == [""]:  # as in main.c.gz. Anything but code is likely a program's data
            names = [PurePosixPath(self._label).stem]
            if not (is_code(PurePosixPath(names[0])) or is_named_as_archive(names[0])):
                raise OneCompressedFile(f"{self._label} was not unpacked, as it holds no tar")
        return dict(zip(names, entries, strict=True))

    def written(self, entry: _Entry) -> Path:
        """Return the file that holds a member. It must be no link, as the judge is not confined."""
        file = self._folder / str(entry.number)
        status = file.lstat()
        if not stat.S_ISREG(status.st_mode) or status.st_size != entry.size:
            raise ValueError("a file in it is not of the size that it states")
        file.chmod(0o600)
        return file

    def ask(self, numbers: list[int] | None) -> list[_Entry]:
        """Have the members with these numbers written, or else all of them listed."""
        task = {
            "archive": str(self._file),
            "kind": self._kind,
            "numbers": numbers,
            "folder": str(self._folder),
            "most_entries": MAX_FILES + 1,
            "most_bytes": MOST_LISTED_MB * MB,
            "rar_programs": list(self._programs),
        }
        readable = [self._file]
        for program in map(Path.resolve, self._programs.values()):
            # One from conda or a server's module has its libraries near it.
            readable += [program, program.parent.parent / "lib", USER_NAMES]
        path = os.pathsep.join(str(program.parent) for program in self._programs.values())
        settings = {"readable": tuple(readable), "environment": (("PATH", path),)}
        try:
            answer = ask_script(
                self._sandbox, READER, task, LIMITS, output=self._folder, **settings
            )
            reply = msgspec.convert(answer, _Reply)
        except PackageMissing as error:
            raise JudgeError(f"{self._label} can't be unpacked, as {error}") from None
        except (ScriptError, msgspec.ValidationError) as error:
            raise Unreadable(f"{self._label} can't be unpacked, as {error}") from None
        if reply.fault == "too large":
            self._quota.use(size=MOST_LISTED_MB * MB)
        if reply.fault:
            raise self._error_for(reply)
        return reply.entries

    def _error_for(self, reply: _Reply) -> Exception:
        label, programs = self._label, listing(self._programs) or "this machine"
        if reply.fault == "machine":
            return JudgeError(f"{label} can't be unpacked on this machine: {reply.detail}")
        if reply.fault == "refused":
            return Unreadable(f"{label} {reply.detail}")
        if reply.fault != "no program" and (self._programs or self._kind != RAR):
            return Unreadable(f"{label} is a broken {self._kind}: {reply.detail}")
        if "unar" in self._programs:
            return Unreadable(f"{label} is a RAR that {programs} can't read. It may be damaged")
        return NoReader(f"{label} is a RAR that {programs} can't read. Install the package unar")
