"""Chooses among the copies of the student's work. Where their results differ, a person decides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TypeVar

from judge.checks.unit_tests.ability import ability_for
from judge.checks.unit_tests.work import TestOutcome, public
from judge.errors import SubmissionError
from judge.model import Verdict
from judge.programs.choosing.by_path import files_at
from judge.source.sources import Sources, closeness
from judge.submission.formats import is_named_as_archive
from judge.submission.spare import looks_spare
from judge.text import listing

MOST_VERSIONS = 4

Check = TypeVar("Check")
# For each file or function that the tests ask for, the files of the work that could be it.
CopiesByName = dict[str, list[PurePosixPath]]


@dataclass(frozen=True)
class Version:
    """One way to take the work: a file for each thing that the tests ask for."""

    files: dict[str, PurePosixPath] = field(default_factory=dict)
    passed_over: frozenset[PurePosixPath] = frozenset()  # the other copies of those files
    misnamed: int = 0  # how many of its files have a name that the tests do not use

    def in_order(self, sources: Sources, files: Iterable[PurePosixPath]) -> list[PurePosixPath]:
        """Sort files so that, of two that define one thing, the one for this version is first."""
        chosen = list(self.files.values())

        def merit(file: PurePosixPath) -> tuple[bool, bool, bool, tuple[int, int]]:
            nearness = max((closeness(each, file) for each in chosen), default=(0, 0))
            is_current = not sources.looks_spare(file)
            return file in chosen, file not in self.passed_over, is_current, nearness

        return sorted(files, key=merit, reverse=True)


def prefer_in_place(files: list[PurePosixPath], wanted: PurePosixPath) -> list[PurePosixPath]:
    """If the tests name a file's folder too, keep only the copies that lie there, if any do."""
    in_place = [file for file in files if f"/{file}".endswith(f"/{wanted}")]
    return in_place if in_place and wanted.parent.parts else files


def list_versions(copies: CopiesByName, sources: Sources, option: str = "") -> list[Version]:
    """List the ways to take the work, the likeliest first. `option` is the path of --program."""
    stems = {PurePosixPath(key).stem for key in copies if copies[key]}
    everything = list(dict.fromkeys(file for files in copies.values() for file in files))
    named = {file for file in everything if ability_for(file).module_name(file) in stems}
    picked = files_at(option, everything) if option else []
    if option and not picked:
        found = listing(map(str, everything)) or "none"
        raise SubmissionError(f"--program: '{option}' is not a file that the tests use: {found}")

    def staleness(file: PurePosixPath) -> tuple[bool, bool, int, bool]:
        # A file that the tests call temp.py is no old copy.
        names = sources.telling_names(file)[file in named :]
        archives = sum(map(is_named_as_archive, file.parts))
        return file not in picked, looks_spare(names), archives, file in sources.starter

    stale: set[PurePosixPath] = set()
    for files in copies.values():
        least = min(map(staleness, files), default=None)
        stale.update(file for file in files if staleness(file) != least)
    versions: list[Version] = []
    for first in sorted(set(everything) - stale, key=lambda file: (len(file.parts), file)):
        version = _version_with(first, copies, stale, named)
        if version not in versions:
            versions.append(version)
    versions.sort(key=lambda version: version.misnamed)
    return versions[: 1 if option else None] or [Version()]


def _version_with(
    first: PurePosixPath, copies: CopiesByName, stale: set[PurePosixPath], named: set[PurePosixPath]
) -> Version:
    """Complete a version from one file. The rest are those that the tests name, or the nearest."""
    chosen = {}
    passed_over = set(stale)
    for key in sorted(copies, key=lambda k: (first in copies[k], len(copies[k])), reverse=True):
        if free := [file for file in copies[key] if file not in passed_over]:
            chosen[key] = max(free, key=lambda f: (f == first, f in named, closeness(first, f)))
            passed_over.update(set(free) - set(chosen.values()))
    return Version(chosen, frozenset(passed_over), len(set(chosen.values()) - named))


def judge_versions(
    versions: Sequence[Version], judge: Callable[[Version], dict[Check, TestOutcome]]
) -> dict[Check, TestOutcome]:
    """Return the first version's outcomes, with `review` where another would earn otherwise.

    The files that the tests name keep their passes. Another copy only casts doubt on a failure.
    """
    first, *others = versions
    outcomes = judge(first)
    for count, other in enumerate(others, start=2):
        has_equal_claim = other.misnamed == first.misnamed
        at_stake = [c for c in outcomes if has_equal_claim or outcomes[c].verdict != Verdict.PASS]
        if not at_stake:
            break
        names = listing(map(str, sorted(set(first.files.values()) ^ set(other.files.values()))))
        if count > MOST_VERSIONS:
            doubt = f"There are too many copies of the work to try them all: {names} and more."
            return outcomes | dict.fromkeys(at_stake, public(Verdict.REVIEW, doubt))
        doubt = f"More than one file could be the work, and their results differ: {names}."
        for check, rival in judge(other).items():
            gain = _earned(rival) - _earned(outcomes[check])
            if not outcomes[check].verdict.is_undecided and (
                gain > 0 or (gain and has_equal_claim)
            ):
                outcomes[check] = public(Verdict.REVIEW, doubt)
    return outcomes


def notes_on_choice(
    versions: Sequence[Version], outcomes: Iterable[TestOutcome], for_class: bool
) -> list[str]:
    """Name the copies that have no bearing on the outcomes."""
    first = versions[0]
    is_in_doubt = any(each.verdict is Verdict.REVIEW for each in outcomes)
    judged = [each for each in versions if is_in_doubt or each.misnamed == first.misnamed]
    unused = first.passed_over.difference(*(each.files.values() for each in judged))
    notes = [f"Not judged: {listing(map(str, sorted(unused)))}"] if unused else []
    if first.passed_over and not for_class:
        notes.append("To choose a program, use --program PART=FILE")
    return notes


def _earned(outcome: TestOutcome) -> float:
    return 1 if outcome.verdict is Verdict.PASS else outcome.share
