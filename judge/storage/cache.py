"""Keeps data between runs. Losing an entry only costs time."""

import fcntl
import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from judge.storage.files import write_atomically

KEPT_DAYS = 60
_CHECKSUM_BYTES = 32

_known: dict[str, bytes] = {}  # what `once` has given, which is all that there is under --no-cache


def cache_folder() -> Path:
    """Return the user's cache folder. A relative setting is ignored, as it may be a student's."""
    setting = Path(os.environ.get("XDG_CACHE_HOME", ""))
    if not setting.is_absolute():
        setting = Path.home() / ".cache"
    return setting / "ccc-judge"


def key_of(facts: object) -> str:
    """Return an entry's key. The `repr` of `facts` holds all that the entry depends on."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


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

    def put(self, key: str, data: bytes, compress: bool = True) -> None:
        if self._folder is None:
            return
        packed = zlib.compress(data, zlib.Z_BEST_SPEED if compress else zlib.Z_NO_COMPRESSION)
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._folder / key, _checksum(key, packed) + packed)

    def once(self, facts: object, work: Callable[[], bytes]) -> bytes:
        """Return what `work` gives. The first process to ask does the work, and others wait."""
        key = key_of(facts)
        if key not in _known:
            with ExitStack() as stack:
                if self._folder:
                    with suppress(OSError):  # without the lock, others only repeat the work
                        stack.enter_context(_locked(self._folder / key))
                data = self.get(key)
                if data is None:
                    data = work()
                    self.put(key, data)
                    self.drop_old_entries()
            _known[key] = data
        return _known[key]

    def folder_once(self, facts: object, make: Callable[[], Path | None]) -> Path | None:
        """Like `once`, for files that tools read in place: return a copy of `make`'s folder.

        The copy is empty if `make` gives no folder. Return None if nothing can be kept.
        """
        if self._folder is None:
            return None
        kept = self._folder / key_of(facts)
        with suppress(OSError), _locked(kept):
            if not kept.exists():
                draft = kept.with_suffix(".part")
                shutil.rmtree(draft, ignore_errors=True)  # of a process that was stopped
                draft.mkdir()
                if made := make():
                    shutil.copytree(made, draft, dirs_exist_ok=True)
                draft.rename(kept)
            return kept
        return None

    def drop_old_entries(self) -> None:
        if self._folder is None:
            return
        oldest = time.time() - KEPT_DAYS * 24 * 3600
        with suppress(OSError):
            for entry in self._folder.iterdir():
                if entry.stat().st_mtime < oldest:
                    entry.unlink()


@contextmanager
def _locked(entry: Path) -> Iterator[None]:
    entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with entry.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
