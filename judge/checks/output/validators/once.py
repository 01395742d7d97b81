"""Does slow work once for a whole class, though several processes grade it."""

import fcntl
import hashlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import judge
from judge.programs.languages import languages, tool_identity
from judge.storage.cache import Cache

FOLDER = "validators"
_known: dict[str, bytes] = {}  # all that there is under --no-cache


def once(cache_root: Path | None, facts: object, work: Callable[[], bytes]) -> bytes:
    """Return what `work` gives. The `repr` of `facts` holds all that this depends on."""
    key = hashlib.sha256(ascii((facts, _installation())).encode()).hexdigest()
    if key not in _known:
        stored = Cache(cache_root, FOLDER)
        with _lock(cache_root, key):
            data = stored.get(key)
            if data is None:
                data = work()
                stored.put(key, data)
                stored.drop_old_entries()
        _known[key] = data
    return _known[key]


@contextmanager
def _lock(cache_root: Path | None, key: str) -> Iterator[None]:
    """Make other processes wait for the entry. Where that fails, they only repeat the work."""
    with ExitStack() as stack:
        if cache_root:
            with suppress(OSError):
                (cache_root / FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
                file = stack.enter_context((cache_root / FOLDER / f"{key}.lock").open("w"))
                fcntl.flock(file, fcntl.LOCK_EX)
        yield


@cache
def _installation() -> list[str]:
    """List what changes when the judge or a compiler is replaced."""
    facts = [tool_identity(language.compile[0]) for language in languages()]
    for file in sorted(Path(judge.__file__).parent.rglob("*.py")):
        facts.append(f"{file} {file.stat().st_mtime_ns}")
    return facts
