"""Keeps the inputs and answers of a `thorough` hook, which are the same for every submission.

Each batch is an entry of the cache, named by its part and number, so that a changed hook's batches
replace the old ones. They are not compressed, as that would take about as long as the hook does.
Each starts with a hash of all that came before it, so the batches of two runs are never mixed.
"""

import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path

import msgspec

from judge.checks.cases.staff_programs import files_of
from judge.checks.session import Session
from judge.model import MB, Hook
from judge.storage.cache import Cache, key_of
from judge.text import from_bytes, to_bytes

Batch = tuple[str, str]  # an input and its answer
MOST_BYTES = 256 * MB  # for one part


def kept_batches(
    session: Session, part_name: str, hook: Hook, fresh: Iterator[Batch]
) -> Iterator[Batch]:
    """Yield what `fresh` would, from the cache as far as it is there. Put the rest there."""
    if session.options.cache is None:
        yield from fresh
        return
    cache = Cache(session.options.cache, "thorough")
    name = key_of((session.assignment.name, part_name))
    # The first batch is always made, to notice a hook that rests on more than its folders.
    first = list(islice(fresh, 1))
    start = key_of((sys.version, hook.function, _file_facts(session, hook), first)).encode()

    given = set()
    link = start
    for number in count():
        entry = cache.get(f"{name}-{number}")
        if not (entry and entry.startswith(link)):
            break
        texts = msgspec.msgpack.decode(entry[len(link) :])
        if not texts:
            return
        link = _next_link(entry)
        given.add((number, link))
        yield from_bytes(texts[0]), from_bytes(texts[1])

    link, size = start, 0
    for number, batch in enumerate(chain(first, fresh, [None])):  # an empty entry ends the set
        entry = link + msgspec.msgpack.encode([to_bytes(text) for text in batch or ()])
        link = _next_link(entry)
        size += len(entry)
        if (number, link) in given:
            continue
        if size <= MOST_BYTES:
            cache.put(f"{name}-{number}", entry, compress=False)
        if batch:
            yield batch


def _next_link(entry: bytes) -> bytes:
    return b"%08x" % zlib.crc32(entry)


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
