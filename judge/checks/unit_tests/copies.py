"""Chooses among the copies of the student's work, in the same way in every language."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from judge.errors import SubmissionError
from judge.programs.choosing.by_path import files_at
from judge.source.sources import Sources, closeness
from judge.submission.formats import is_named_as_archive
from judge.submission.spare import looks_spare
from judge.text import listing

# For each file or function that the tests ask for, the files of the work that could be it.
Copies = dict[str, list[PurePosixPath]]


@dataclass(frozen=True)
class Version:
    """One way to take the work: a file for each thing that the tests ask for."""

    files: dict[str, PurePosixPath] = field(default_factory=dict)
    passed_over: frozenset[PurePosixPath] = frozenset()  # the other copies of those files
    misnamed: int = 0  # how many of its files have a name that the tests do not use

    def apart_from(self, other: "Version") -> list[str]:
        """List its files that the other version does not use."""
        return sorted(map(str, set(self.files.values()) - set(other.files.values())))

    def in_order(self, sources: Sources, files: Iterable[PurePosixPath]) -> list[PurePosixPath]:
        """Sort files so that, of two that define one thing, the one for this version is first."""
        chosen = list(self.files.values())

        def merit(file: PurePosixPath) -> tuple[bool, bool, bool, tuple[int, int]]:
            nearness = max((closeness(each, file) for each in chosen), default=(0, 0))
            is_current = not sources.looks_spare(file)
            return file in chosen, file not in self.passed_over, is_current, nearness

        return sorted(files, key=merit, reverse=True)


def is_named_like(name: str, stem: str) -> bool:
    """Say whether a name is this stem in any letter case, perhaps with a suffix such as ' (1)'."""
    return re.match(rf"{re.escape(stem)}(?!\w)", name, re.IGNORECASE) is not None


def versions(copies: Copies, sources: Sources, option: str = "") -> list[Version]:
    """List the ways to take the work, the likeliest first. `option` is the path of --program."""
    stems = {PurePosixPath(key).stem for key in copies}
    everything = list(dict.fromkeys(file for files in copies.values() for file in files))

    def is_named(file: PurePosixPath) -> bool:
        return module_name(file) in stems

    def staleness(file: PurePosixPath) -> tuple[bool, int, bool]:
        # A file that the tests call temp.py is no old copy.
        names = sources.telling_names(file)[is_named(file) :]
        archives = sum(map(is_named_as_archive, file.parts))
        return looks_spare(names), archives, file in sources.starter

    given_way: set[PurePosixPath] = set()
    picked = files_at(option, everything) if option else []
    if option and not picked:
        found = listing(map(str, everything)) or "none"
        raise SubmissionError(f"--program: '{option}' is not a file that the tests use: {found}")
    for files in copies.values():
        rivals = [file for file in files if file in picked] or files
        least = min(map(staleness, rivals), default=None)
        given_way.update(f for f in files if f not in rivals or staleness(f) != least)

    found_versions: list[Version] = []
    for first in sorted(set(everything) - given_way, key=lambda file: (len(file.parts), file)):
        version = _version_with(first, copies, given_way, is_named)
        if version not in found_versions:
            found_versions.append(version)
    found_versions.sort(key=lambda version: version.misnamed)
    return found_versions[: 1 if option else None] or [Version()]


def module_name(file: PurePosixPath) -> str:
    """Return the name by which other code asks for a file."""
    return file.parent.name if file.name == "__init__.py" else file.stem


def _version_with(
    first: PurePosixPath,
    copies: Copies,
    given_way: set[PurePosixPath],
    is_named: Callable[[PurePosixPath], bool],
) -> Version:
    """Complete a version from one file. The rest are those that the tests name, or the nearest."""

    def merit(file: PurePosixPath) -> tuple[bool, bool, tuple[int, int]]:
        return file == first, is_named(file), closeness(first, file)

    def urgency(key: str) -> tuple[bool, int]:
        return first in copies[key], len(copies[key])

    chosen = {}
    passed_over = set(given_way)
    for key in sorted(copies, key=urgency, reverse=True):
        free: Sequence[PurePosixPath] = [f for f in copies[key] if f not in passed_over]
        if free:
            chosen[key] = max(free, key=merit)
            passed_over.update(set(free) - set(chosen.values()))
    misnamed = sum(not is_named(file) for file in set(chosen.values()))
    return Version(chosen, frozenset(passed_over), misnamed)
