"""Judges each version of the work that may be meant. Where they differ, a person decides."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from judge.checks.unit_tests.copies import Version
from judge.checks.unit_tests.work import Outcome
from judge.model import Verdict
from judge.text import listing

MOST_VERSIONS = 4

Check = TypeVar("Check")


def judge_versions(
    versions: Sequence[Version], judge: Callable[[Version], dict[Check, Outcome]]
) -> dict[Check, Outcome]:
    """Return the first version's outcomes, with `review` where another would earn otherwise.

    The files that the tests name keep their passes. Another copy only casts doubt on a failure.
    """
    first, *others = versions
    outcomes = judge(first)
    for count, other in enumerate(others, start=2):
        is_equal = other.misnamed == first.misnamed
        if not is_equal and all(each.verdict is Verdict.PASS for each in outcomes.values()):
            break
        names = listing([*first.apart_from(other), *other.apart_from(first)])
        if count > MOST_VERSIONS:
            doubt = f"There are too many copies of the work to try them all: {names} and more."
            for check, outcome in outcomes.items():
                if is_equal or outcome.verdict is not Verdict.PASS:
                    outcomes[check] = Outcome(Verdict.REVIEW, doubt, public=doubt)
            break
        doubt = f"More than one file could be the work, and their results differ: {names}."
        for check, rival in judge(other).items():
            gain = _earned(rival) - _earned(outcomes[check])
            if not outcomes[check].verdict.is_undecided and (gain > 0 or (gain and is_equal)):
                outcomes[check] = Outcome(Verdict.REVIEW, doubt, public=doubt)
    return outcomes


def notes_on_choice(
    versions: Sequence[Version], outcomes: Iterable[Outcome], for_class: bool
) -> list[str]:
    """Name the copies that have no bearing on the outcomes."""
    first = versions[0]
    is_in_doubt = any(each.verdict is Verdict.REVIEW for each in outcomes)
    unused = set(first.passed_over)
    for version in versions:
        if is_in_doubt or version.misnamed == first.misnamed:
            unused -= set(version.files.values())
    notes = [f"Not judged: {listing(map(str, sorted(unused)))}"] if unused else []
    if first.passed_over and not for_class:
        notes.append("To choose a program, use --program PART=FILE")
    return notes


def _earned(outcome: Outcome) -> float:
    return 1 if outcome.verdict is Verdict.PASS else outcome.share
