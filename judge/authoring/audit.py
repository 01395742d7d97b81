"""Checks an assignment itself: its answers are right, and its cases catch what they should."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.authoring.audit_package import audit_package, package_of
from judge.authoring.coverage import (
    AuditCheck,
    Coverage,
    misreading_coverage,
    wrong_solution_coverage,
)
from judge.authoring.generate import generate
from judge.authoring.marked_lines import MarkedLine, marked_lines
from judge.authoring.mutants.search import PartSearch, find_survivors
from judge.authoring.own_programs import as_staff, require_judged
from judge.authoring.prepare import load_all_hooks, prepare
from judge.checks.cases.compare import same
from judge.checks.cases.spec import CasesPart, parts_with_cases
from judge.checks.kinds import KINDS
from judge.checks.session import Progress
from judge.errors import AssignmentError
from judge.judging.judge import judge
from judge.model import Assignment, Case, Options
from judge.text import listing, plural


@dataclass(frozen=True)
class Audit:
    checks: list[AuditCheck]
    coverage: list[Coverage]
    is_of_package: bool = False  # then each check is of one submission
    searches: list[PartSearch] = field(default_factory=list)  # for edits that no case catches
    marked: list[MarkedLine] = field(default_factory=list)

    @property
    def has_gap(self) -> bool:
        return any(check.fault for check in self.checks) or any(row.missed for row in self.coverage)


def audit(assignment: Assignment, options: Options, edit_runs: int, progress: Progress) -> Audit:
    """Make every check. `edit_runs` is each part's budget for edits of the reference."""
    options = replace(options, explain=False, all_parts=True)
    package = package_of(assignment)
    if package:
        return Audit(audit_package(package, assignment, options, progress), [], is_of_package=True)
    load_all_hooks(assignment)
    assignment = as_staff(prepare(assignment, options))
    parts = parts_with_cases(assignment)

    checks = [_check_stored_answers(assignment, part) for part in parts if part.spec.solver]
    if assignment.reference:
        checks.append(_check_reference(assignment.reference, assignment, options, progress))
    is_reference_right = bool(assignment.reference) and not any(check.fault for check in checks)
    coverage: list[Coverage] = []
    for part in parts:
        if part.spec.generators:
            generate(assignment, options, part, seed=0, count=len(part.spec.generators))
            checks.append(AuditCheck(f"Part {part.name}: the generators run"))
        coverage += misreading_coverage(assignment, part, progress)
    for number, wrong in enumerate(assignment.wrong):
        progress("Wrong solutions", number, len(assignment.wrong))
        if any(wrong.part in ("", part.name) for part in assignment.parts):
            coverage.append(wrong_solution_coverage(assignment, options, wrong))
    by_facts = [part for part in parts if assignment.scheme.by_facts and not part.spec.validator]
    marked = [line for part in by_facts for line in marked_lines(assignment, part)]
    if not (checks or coverage or marked):
        raise AssignmentError("There is nothing to audit: name a 'reference' or 'wrong' solutions")
    searches = []
    if edit_runs and is_reference_right:
        searches = find_survivors(assignment, options, edit_runs, progress)
    return Audit(checks, coverage, searches=searches, marked=marked)


def _check_reference(
    path: Path, assignment: Assignment, options: Options, progress: Progress
) -> AuditCheck:
    title = "The reference passes"
    parts = tuple(part for part in assignment.parts if KINDS[part.kind].binds_reference)
    evidence = judge(
        path, replace(assignment, parts=parts), replace(options, own_program=True), progress
    )
    require_judged(evidence)
    failed = [result for result in evidence.results if result.is_failure]
    if not failed:
        return AuditCheck(title)
    names = listing((f"{result.part}/{result.name}" for result in failed), 3)
    reason = failed[0].message.partition("\n")[0]
    return AuditCheck(title, f"it fails {names}. {reason} See: ccc-judge run --reference")


def _check_stored_answers(assignment: Assignment, part: CasesPart) -> AuditCheck:
    def agrees(case: Case) -> bool:
        try:
            solved = part.spec.solve(case.input)
        except ValueError:
            return False
        return same(solved, case.expected, assignment.comparison, assignment.tolerance)

    cases = part.spec.cases
    title = f"Part {part.name}: the reference gives the answers of {plural(len(cases), 'case')}"
    wrong = [f"{case.name} ({case.origin})" for case in cases if case.is_plain and not agrees(case)]
    if not wrong:
        return AuditCheck(title)
    return AuditCheck(title, f"not of {listing(wrong, 3)}")
