"""Counts the cases that catch each mistake that an assignment knows of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.authoring.own_programs import in_brief, require_judged
from judge.checks.cases.compare import same
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.staff_programs import with_edits
from judge.checks.kinds import KINDS
from judge.checks.session import Progress
from judge.errors import AssignmentError
from judge.judging.judge import judge
from judge.model import Assignment, Case, Comparison, Misreading, Options, Verdict, WrongSolution
from judge.storage import hooks
from judge.text import listing

LARGE_INPUT = 5000  # characters; such cases are tried only on what no other case catches


class AuditCheck(NamedTuple):
    title: str
    fault: str = ""
    skipped: str = ""  # why it could not be made


@dataclass(frozen=True)
class Coverage:
    """How many cases catch a kind of mistake, or else the variant of it that the fewest catch."""

    part: str
    cause: str
    variants: int
    caught_by: int
    missed: tuple[str, ...]


def misreading_coverage(
    assignment: Assignment, part: CasesPart, progress: Progress
) -> Iterator[Coverage]:
    """Yield a row for each cause among the part's misreadings. No program is run."""
    if not (part.spec.misreadings and part.spec.predictor):
        return
    predict = hooks.load(part.spec.predictor)
    known: list[Misreading] = list(hooks.load(part.spec.misreadings)())
    valid = [case for case in part.spec.cases if predict((), case.input) is not None]
    ordinary = [case for case in valid if len(case.input) < LARGE_INPUT]
    large = [case for case in valid if len(case.input) >= LARGE_INPUT]

    def count_catches(misreading: Misreading, cases: list[Case]) -> int:
        rule = assignment.comparison, assignment.tolerance
        outputs = ((case.expected, predict((misreading,), case.input)) for case in cases)
        return sum(output is None or not same(right, output, *rule) for right, output in outputs)

    families: dict[str, dict[Misreading, int]] = {}
    for number, misreading in enumerate(known):
        progress(f"Part {part.name}, misreadings", number, len(known))
        count = count_catches(misreading, ordinary) or count_catches(misreading, large)
        # A slip of form that the chosen comparison forgives is not for the cases to catch.
        may_be_forgiven = misreading.cosmetic and assignment.comparison is not Comparison.EXACT
        if count or not may_be_forgiven:
            families.setdefault(misreading.cause, {})[misreading] = count
    for cause, counts in families.items():
        missed = dict.fromkeys(each.sentence for each, count in counts.items() if not count)
        yield Coverage(part.name, cause, len(counts), min(counts.values()), tuple(missed))


def wrong_solution_coverage(
    assignment: Assignment, options: Options, wrong: WrongSolution
) -> Coverage:
    """Judge a wrong solution, and count the checks that it fails."""
    parts = tuple(part for part in assignment.parts if wrong.part in ("", part.name))
    with with_edits(wrong) as path:
        options = replace(options, all_parts=bool(wrong.part))
        evidence = judge(path, replace(assignment, parts=parts), options)
    require_judged(evidence)
    # Unless it names a part, it must be caught by running it, and not for lack of an essay.
    counted = {part.name for part in parts if wrong.part or KINDS[part.kind].sample(part)}
    failed_parts = []
    for result in evidence.results:
        if result.verdict is Verdict.COMPILE_ERROR:
            message = in_brief(result.message)
            raise AssignmentError(f"The wrong solution '{wrong.name}' does not build: {message}")
        is_caught = result.verdict.is_fault or result.verdict is Verdict.MISSING
        if is_caught and result.part in counted:
            failed_parts.append(result.part)
    if not failed_parts:
        return Coverage(wrong.part, wrong.name, 1, 0, (wrong.sentence,))
    return Coverage(listing(dict.fromkeys(failed_parts), 2), wrong.name, 1, len(failed_parts), ())
