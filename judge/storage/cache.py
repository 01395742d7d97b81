"""Keeps data between runs. Losing an entry only costs time."""

import hashlib
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

from judge.storage.files import write_atomically

KEPT_DAYS = 60
_CHECKSUM_BYTES = 32


def cache_folder() -> Path:
    """Return the user's cache folder. A relative setting is ignored, as it may be a student's."""
    setting = Path(os.environ.get("XDG_CACHE_HOME", ""))
    if not setting.is_absolute():
        setting = Path.home() / ".cache"
    return setting / "ccc-judge"


class Cache:
    """One named folder of entries. With no root, it keeps nothing."""

    def __init__(self, root: Path | None, name: str) -> None:
        self._folder = root / name if root else None

    def get(self, key: str) -> bytes | None:
        """Return the entry, or None if it is absent, damaged, or was made for another key."""
        if self._folder is None:
            return None
        try:
            stored = (self._folder / key).read_bytes()
        except OSError:
            return None
        checksum, packed = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != _checksum(key, packed):
            return None
        return zlib.decompress(packed)

    def put(self, key: str, data: bytes) -> None:
        if self._folder is None:
            return
        packed = zlib.compress(data, 1)
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._folder / key, _checksum(key, packed) + packed)

    def drop_old_entries(self) -> None:
        if self._folder is None:
            return
        oldest = time.time() - KEPT_DAYS * 24 * 3600
        with suppress(OSError):
            for entry in self._folder.iterdir():
                if entry.stat().st_mtime < oldest:
                    entry.unlink()


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
