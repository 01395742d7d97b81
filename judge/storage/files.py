"""Writes that can't be left half done, and folders that are not left behind."""

import hashlib
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="ccc-judge-")
    try:
        with folder as name:
            yield Path(name).resolve()
    finally:
        folder.cleanup()  # Ctrl-C or SIGTERM may have cut the first removal short


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
