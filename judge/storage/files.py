"""Writes that can't be left half done, and folders that are not left behind."""

import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    prefix = f"ccc-{os.getpid():06x}"  # short, as programs often allow little room for a path
    try:
        folder = TemporaryDirectory(prefix=prefix)
    except KeyboardInterrupt:  # it may have come just after the folder was made
        for made in Path(gettempdir()).glob(f"{prefix}*"):
            with suppress(OSError):
                made.rmdir()
        raise
    try:
        with folder as name:
            yield Path(name).resolve()
    finally:
        folder.cleanup()  # Ctrl-C or SIGTERM may have cut the first removal short


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
