"""Checks an assignment itself: its answers are right, and its cases catch what they should."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judge.authoring.answers import as_staff, opened
from judge.authoring.generate import generate
from judge.checks.output.compare import same
from judge.checks.session import Progress
from judge.errors import AssignmentError, JudgeError
from judge.judging.judge import grade
from judge.marking.score import is_failure
from judge.model import Assignment, Kind, Misreading, Options, Part, Report, Status, Verdict
from judge.storage import hooks
from judge.text import listing, plural, shorten

LARGE_INPUT = 5000  # characters; such cases are tried only on what no other case catches


@dataclass(frozen=True)
class Coverage:
    """How many cases catch a kind of mistake. Of a family, the member that the fewest catch."""

    part: str
    cause: str
    variants: int
    caught_by: int
    missed: tuple[str, ...]


@dataclass(frozen=True)
class Audit:
    checks: list[tuple[str, str]]  # what was checked, and its fault if it has one
    coverage: list[Coverage]

    @property
    def has_gap(self) -> bool:
        return any(fault for _, fault in self.checks) or any(row.missed for row in self.coverage)


def audit(assignment: Assignment, options: Options, progress: Progress) -> Audit:
    options = replace(options, explain=False, all_parts=True)
    staff = as_staff(assignment)
    checks = [_stored_answers(assignment, p) for p in assignment.parts if "solver" in p.hooks]
    if assignment.reference:
        checks.append(
            (
                "The reference passes",
                _reference_fault(assignment.reference, staff, options, progress),
            )
        )
    for part in (part for part in assignment.parts if part.generators):
        generate(assignment, options, part, (), 0, len(part.generators))
        checks.append((f"Part {part.name}: the generators run", ""))
    coverage = [
        row for part in assignment.parts for row in _misreadings(assignment, part, progress)
    ]
    coverage += _wrong_solutions(staff, options, progress)
    if not checks and not coverage:
        raise AssignmentError("There is nothing to audit: name a 'reference' or 'wrong' solutions")
    return Audit(checks, coverage)


def _reference_fault(
    path: Path, assignment: Assignment, options: Options, progress: Progress
) -> str:
    """A model solution need not come with the files that students must add."""
    parts = tuple(part for part in assignment.parts if part.kind is not Kind.FILES)
    report = _graded(
        grade(path, replace(assignment, parts=parts), replace(options, own_program=True), progress)
    )
    failed = list(filter(is_failure, report.results))
    if not failed:
        return ""
    names = listing((f"{result.part}/{result.name}" for result in failed), 3)
    return f"it fails {names}. {failed[0].message.splitlines()[0]} See: ccc-judge run --reference"


def _stored_answers(assignment: Assignment, part: Part) -> tuple[str, str]:
    def agrees(given: str, expected: str) -> bool:
        try:
            return same(
                hooks.solve(part, given), expected, assignment.comparison, assignment.tolerance
            )
        except ValueError:
            return False

    wrong = [
        f"{c.name} ({c.origin})"
        for c in part.cases
        if not c.prompts and not agrees(c.input, c.expected)
    ]
    title = (
        f"Part {part.name}: the reference gives the answers of {plural(len(part.cases), 'case')}"
    )
    return title, f"not of {listing(wrong, 3)}" if wrong else ""


def _misreadings(assignment: Assignment, part: Part, progress: Progress) -> Iterator[Coverage]:
    if "misreadings" not in part.hooks:
        return
    predict = hooks.load(part.hooks["predictor"])
    known: list[Misreading] = list(hooks.load(part.hooks["misreadings"])())
    valid = [case for case in part.cases if predict((), case.input) is not None]
    ordinary = [case for case in valid if len(case.input) < LARGE_INPUT]
    large = [case for case in valid if len(case.input) >= LARGE_INPUT]
    families: dict[str, dict[Misreading, int]] = defaultdict(dict)
    for number, misreading in enumerate(known):
        progress(f"Part {part.name}, misreadings", number, len(known))
        for cases in (ordinary, large):
            outputs = ((case.expected, predict((misreading,), case.input)) for case in cases)
            rule = assignment.comparison, assignment.tolerance
            if count := sum(got is None or not same(wanted, got, *rule) for wanted, got in outputs):
                break
        # A slip of form that the chosen comparison forgives is not for the cases to catch.
        if count or not (misreading.cosmetic and assignment.comparison != "exact"):
            families[misreading.cause][misreading] = count
    for cause, counts in families.items():
        missed = tuple(dict.fromkeys(each.sentence for each, count in counts.items() if not count))
        yield Coverage(part.name, cause, len(counts), min(counts.values()), missed)


def _wrong_solutions(
    assignment: Assignment, options: Options, progress: Progress
) -> Iterator[Coverage]:
    for number, wrong in enumerate(assignment.wrong):
        progress("Wrong solutions", number, len(assignment.wrong))
        parts = tuple(part for part in assignment.parts if wrong.part in ("", part.name))
        if not parts:
            continue
        with opened(wrong) as path:
            lone = replace(options, all_parts=bool(wrong.part))
            report = _graded(grade(path, replace(assignment, parts=parts), lone))
        if unbuilt := [r for r in report.results if r.verdict is Verdict.COMPILE_ERROR]:
            message = shorten(" ".join(unbuilt[0].message.split()), 300)
            raise AssignmentError(f"The wrong solution '{wrong.name}' does not build: {message}")
        counted = {
            part.name for part in parts if wrong.part or part.kind in (Kind.CASES, Kind.PLAYED)
        }
        unsure = (Verdict.REVIEW, Verdict.SKIPPED)
        failed = [
            r
            for r in report.results
            if is_failure(r) and r.part in counted and r.verdict not in unsure
        ]
        where = listing(dict.fromkeys(result.part for result in failed), 2) or wrong.part
        yield Coverage(where, wrong.name, 1, len(failed), () if failed else (wrong.sentence,))


def _graded(report: Report) -> Report:
    if report.status is Status.NOT_GRADED:
        raise JudgeError(
            next(r.message for r in report.results if r.verdict is Verdict.JUDGE_ERROR)
        )
    return report
