"""Recognises the names of old copies, experiments and examples."""

import re
from collections.abc import Iterable

_SPARE_WORDS = {
    *("backup", "backups", "bak", "copy", "draft", "drafts", "old", "older", "previous"),
    *("scratch", "temp", "test", "tests", "tmp", "unused"),
}
_EXAMPLE_WORDS = {"demo", "demos", "example", "examples", "sample", "samples"}


def looks_spare(names: Iterable[str]) -> bool:
    """Say whether any of these files or folders is named like an old copy or an experiment."""
    return not _SPARE_WORDS.isdisjoint(words(" ".join(names)))


def looks_like_example(names: Iterable[str]) -> bool:
    """Say whether any of these files or folders is named like a teacher's example."""
    return not _EXAMPLE_WORDS.isdisjoint(words(" ".join(names)))


def words(name: str) -> list[str]:
    """Split a name into lower-case words: 'hw1_PartA' gives hw, 1, part, a."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+", name)]
