"""Loads an assignment, and narrows it to what the user asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from judge.assignment.load import load_assignment, private_files
from judge.assignment.scheme import check_points
from judge.checks.cases.reading.casefile import CaseFile, read_cases, require_distinct
from judge.checks.cases.spec import CasesPart, has_cases, parts_with_cases
from judge.checks.kinds import KINDS
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Comparison, Part
from judge.storage.yamlfile import YamlFile
from judge.text import plural, suggestion


@dataclass(frozen=True)
class Selection:
    """The options that say what to judge by. A results folder keeps them."""

    assignment: str  # a bundled name, or a path
    parts: tuple[str, ...] = ()
    case_files: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    compare: Comparison | None = None
    tolerance: float | None = None


def select(selection: Selection) -> Assignment:
    assignment = load_assignment(selection.assignment)
    wanted = [find_part(assignment, name).name for name in selection.parts]
    if selection.case_files:
        assignment = _with_case_files(assignment, selection.case_files, wanted)
    if wanted:
        parts = tuple(part for part in assignment.parts if part.name in wanted)
        assignment = replace(assignment, parts=parts)
    if selection.only:
        assignment = _with_only(assignment, selection.only)
    if selection.tolerance is not None:
        return replace(assignment, comparison=Comparison.TOKENS, tolerance=selection.tolerance)
    return replace(assignment, comparison=selection.compare or assignment.comparison)


def find_part(assignment: Assignment, name: str) -> Part[Any]:
    for part in assignment.parts:
        if part.name.lower() == name.lower():
            return part
    hint = suggestion(name, (part.name for part in assignment.parts))
    raise AssignmentError(f"The assignment '{assignment.name}' has no part '{name}'. {hint}")


def role_named(assignment: Assignment, name: str) -> str:
    """Return the key of `Options.programs` for a part. Raises ValueError if it has none."""
    roles = {part.name: part.role for part in assignment.parts if part.role}
    roles |= {
        part.name: part.name for part in assignment.parts if KINDS[part.kind].chooses_own_files
    }
    roles |= {role.name: role.name for role in assignment.roles}
    for known, role in roles.items():
        if known.lower() == name.lower():
            return role
    raise ValueError(f"there is no part '{name}' with a program. {suggestion(name, roles)}")


def find_part_with_cases(assignment: Assignment, name: str | None) -> CasesPart:
    """The name may be left out where there is only one such part."""
    parts = parts_with_cases(assignment)
    if name is None and len(parts) > 1:
        raise AssignmentError(f"Say which part: {' or '.join(part.name for part in parts)}.")
    if name is None:
        name = (parts or assignment.parts)[0].name
    part = find_part(assignment, name)
    if not has_cases(part):
        raise AssignmentError(f"Part {part.name} is not judged by cases")
    return part


def _narrowed(part: CasesPart, cases: Sequence[Case]) -> CasesPart:
    kept = set(cases)
    others = tuple(case for case in (*part.spec.cases, *part.spec.left_out) if case not in kept)
    return replace(part, spec=replace(part.spec, cases=tuple(cases), left_out=others))


def _with_case_files(assignment: Assignment, paths: Sequence[str], wanted: list[str]) -> Assignment:
    """Keep the parts that the files are for, with the files' cases, and other wanted parts."""
    cases = _read_case_files(assignment, paths)
    parts = []
    notes = []
    for part in assignment.parts:
        if part.name in cases:
            parts.append(_narrowed(part, require_distinct(cases[part.name])))
            notes += _disputed_answers(parts[-1])
        elif part.name in wanted and has_cases(part):
            raise AssignmentError(f"None of the given case files is for Part {part.name}")
        elif part.name in wanted:
            parts.append(part)
    return replace(
        assignment,
        parts=tuple(parts),
        scheme=replace(assignment.scheme, check_points=check_points(parts)),
        private=(*assignment.private, *private_files(parts)),
        notes=tuple(notes),
    )


def _read_case_files(assignment: Assignment, paths: Sequence[str]) -> dict[str, list[Case]]:
    """Return the files' cases, by part."""
    cases: dict[str, list[Case]] = {}
    for path in dict.fromkeys(map(Path, paths)):
        file = YamlFile(path, CaseFile)
        try:
            part = find_part_with_cases(assignment, file.value.part)
        except AssignmentError as error:
            raise file.error(str(error), "part") from None
        cases.setdefault(part.name, []).extend(read_cases(file, part.spec.solver))
    return cases


def _with_only(assignment: Assignment, only: Sequence[str]) -> Assignment:
    """Keep the cases that are named, by their own name, their group's, or both."""
    parts = []
    found: set[str] = set()
    suggestions = []
    for part in parts_with_cases(assignment):
        kept = []
        for case in part.spec.cases:
            names = {case.group, case.name, f"{case.group}/{case.name}"}
            suggestions += [case.group] if case.hidden else sorted(names)
            if names & set(only):
                found.update(names)
                kept.append(case)
        if kept:
            parts.append(_narrowed(part, kept))
    for name in only:
        if name not in found:
            hint = suggestion(name, suggestions)
            raise AssignmentError(f"No case or group is named '{name}'. {hint}")
    count = sum(len(part.spec.cases) for part in parts)
    note = f"The score is for the {plural(count, 'case')} that --only names"
    return replace(assignment, parts=tuple(parts), notes=(*assignment.notes, note))


def _disputed_answers(part: CasesPart) -> list[str]:
    """Point out a typed answer that is not the solver's, as it easily loses a last empty line."""
    if part.spec.solver is None:
        return []
    for case in part.spec.cases:
        try:
            if not case.is_plain or part.spec.solve(case.input) == case.expected:
                continue
        except ValueError:
            continue  # the teacher may test input that the reference refuses
        return [
            f"{case.origin}: the reference's answer to {case.label} is not the expected one. "
            "Check the case; 'expected: |+' keeps empty lines at the end."
        ]
    return []
