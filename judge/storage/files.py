"""Files that outlive a run: the user's cache folder, and writes that can't be left half done."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def cache_folder() -> Path:
    """A relative setting is ignored, as the current folder may be a student's."""
    setting = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (setting if setting.is_absolute() else Path.home() / ".cache") / "ccc-judge"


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
