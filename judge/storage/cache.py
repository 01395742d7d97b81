"""Keeps results between runs, under a key that covers everything that could change them."""

import hashlib
import pickle
import time
import zlib
from contextlib import suppress
from pathlib import Path

from judge.storage.files import write_atomically

KEPT_DAYS = 60


class Store:
    """With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def get(self, key: str) -> object:
        """None if the entry is absent, damaged, or was made for another key."""
        with suppress(OSError):
            data = (self._folder / key).read_bytes() if self._folder else b""
            if data[:32] == _seal(key, data[32:]):
                return pickle.loads(zlib.decompress(data[32:]))
        return None

    def put(self, key: str, value: object) -> None:
        if self._folder:
            with suppress(OSError):  # a cache that can't be written to only costs time
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                data = zlib.compress(pickle.dumps(value), 1)
                write_atomically(self._folder / key, _seal(key, data) + data)

    def drop_old_entries(self) -> None:
        with suppress(OSError):
            for entry in self._folder.iterdir() if self._folder else ():
                if entry.stat().st_mtime < time.time() - KEPT_DAYS * 24 * 3600:
                    entry.unlink()


def _seal(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
