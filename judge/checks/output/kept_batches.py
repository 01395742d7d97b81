"""Keeps the inputs and answers of a `thorough` hook, which are the same for every submission.

They lie in one zip file for each part, which shows any damage and is read a batch at a time. It is
not compressed, as that would take about as long as the hook does.
"""

import fcntl
import hashlib
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, islice
from pathlib import Path
from zipfile import ZipFile

import msgspec

from judge.checks.output.staff_programs import files_of
from judge.checks.session import Session
from judge.model import MB, Hook

Batch = tuple[str, str]  # an input and its answer
FOLDER = "thorough"
MOST_BYTES = 256 * MB  # for one part


def kept_batches(
    session: Session, part_name: str, hook: Hook, fresh: Iterator[Batch]
) -> Iterator[Batch]:
    """Yield what `fresh` would, from the cache if it is there. Else put it there."""
    cache = session.options.cache
    if cache is None:
        yield from fresh
        return
    # The first batch is always made, to notice a hook that rests on more than its folders.
    first = list(islice(fresh, 1))
    key = _digest(sys.version, hook.function, _file_facts(session, hook), first)
    file = cache / FOLDER / f"{_digest(session.assignment.name, part_name)[:16]}.zip"
    given = yield from _read(file, key)
    if given is not None:
        # After a damaged batch, the hook's own go on from there.
        yield from islice(_write(file, key, chain(first, fresh)), given, None)


def _digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def _file_facts(session: Session, hook: Hook) -> list[tuple[Path, int, int]]:
    """List what changes when any file in the hook's folders does."""
    unrelated = [path.resolve() for path in session.options.unrelated]
    facts = []
    for folder in hook.import_path:
        for file in files_of(folder.resolve()):
            if not any(map(file.is_relative_to, unrelated)):
                with suppress(OSError):
                    status = file.stat()
                    facts.append((file, status.st_size, status.st_ctime_ns))
    return facts


def _read(file: Path, key: str) -> Generator[Batch, None, int | None]:
    """Yield the batches that are kept. Return how many that was, or None if it was all of them."""
    given = 0
    with suppress(Exception), ZipFile(file) as archive:  # damage raises errors of many kinds
        written_key, count = archive.comment.decode().split()
        if written_key == key:
            for given in range(int(count)):
                yield msgspec.msgpack.decode(archive.read(str(given)), type=Batch)
            return None
    return given


def _write(file: Path, key: str, batches: Iterator[Batch]) -> Iterator[Batch]:
    """Yield the batches, and keep them once the last has been taken."""
    with ExitStack() as at_end:
        archive = _open_draft(file.with_suffix(".part"), at_end)
        size = 0
        for number, batch in enumerate(batches):
            size += sum(map(len, batch))
            if archive and not (size <= MOST_BYTES and _add(archive, number, batch)):
                archive = None
                at_end.close()
            yield batch
        if archive:
            archive.comment = f"{key} {len(archive.namelist())}".encode()
            with suppress(OSError):
                archive.close()
                file.with_suffix(".part").replace(file)


def _open_draft(draft: Path, at_end: ExitStack) -> ZipFile | None:
    """Start the file, unless another process is writing it or the cache can't be written to."""
    try:
        draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = at_end.enter_context(draft.with_suffix(".lock").open("w"))
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        archive = ZipFile(draft, "w")
    except OSError:
        return None
    at_end.callback(_drop_draft, archive, draft)
    return archive


def _add(archive: ZipFile, number: int, batch: Batch) -> bool:
    """Return whether the batch could be written."""
    try:
        archive.writestr(str(number), msgspec.msgpack.encode(batch))
    except (OSError, UnicodeError):
        return False
    return True


def _drop_draft(archive: ZipFile, draft: Path) -> None:
    with suppress(OSError):
        archive.close()
    with suppress(OSError):
        draft.unlink()
