"""Narrows an assignment to what the user asked for."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge.assignment.casefile import distinct, read_cases
from judge.assignment.load import files_of
from judge.assignment.schema import CaseFile
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Kind, Part
from judge.storage import hooks
from judge.storage.yamlfile import YamlFile
from judge.text import plural, suggestion


def find_part(assignment: Assignment, name: str) -> Part:
    for part in assignment.parts:
        if part.name.lower() == name.lower():
            return part
    hint = suggestion(name, (part.name for part in assignment.parts))
    raise AssignmentError(f"The assignment '{assignment.name}' has no part '{name}'. {hint}")


def part_with_cases(assignment: Assignment, name: str | None) -> Part:
    """The name may be left out where there is only one."""
    parts = [part for part in assignment.parts if part.kind is Kind.CASES]
    if name is None and len(parts) > 1:
        raise AssignmentError(f"Say which part: {' or '.join(part.name for part in parts)}.")
    part = find_part(assignment, name) if name else next(iter(parts), assignment.parts[0])
    if part not in parts:
        raise AssignmentError(f"Part {part.name} is not judged by cases")
    return part


def select(
    assignment: Assignment,
    part_names: Sequence[str] = (),
    case_files: Sequence[Path] = (),
    only: Sequence[str] = (),
) -> Assignment:
    wanted = [find_part(assignment, name).name for name in part_names]
    parts = list(assignment.parts)
    notes: list[str] = []
    if case_files:
        cases = _read_case_files(assignment, case_files)
        for name in wanted:
            if name not in cases and find_part(assignment, name).kind is Kind.CASES:
                raise AssignmentError(f"None of the given case files is for Part {name}")
        parts = [replace(p, cases=distinct(cases.get(p.name, []))) for p in parts]
        parts = [part for part in parts if part.cases or part.name in wanted]
        notes += [note for part in parts for note in _doubt_answers(part)]
    parts = [part for part in parts if not wanted or part.name in wanted]
    if only:
        parts = _only(parts, only)
        count = sum(len(part.cases) for part in parts)
        notes.append(f"The score is for the {plural(count, 'case')} that --only names")
    private = (*assignment.private, *files_of(parts if case_files else ()))
    kept = [part.name for part in parts]
    left_out = tuple(Part(p.name, p.points) for p in assignment.parts if p.name not in kept)
    return replace(assignment, parts=(*parts,), private=private, left_out=left_out, notes=(*notes,))


def _read_case_files(assignment: Assignment, paths: Sequence[Path]) -> dict[str, list[Case]]:
    cases: dict[str, list[Case]] = {}
    for path in dict.fromkeys(paths):
        file = YamlFile(path, CaseFile)
        try:
            part = find_part(assignment, file.value.part)
        except AssignmentError as error:
            raise file.error(str(error), "part") from None
        if part.kind is not Kind.CASES:
            raise file.error(f"Part {part.name} is not judged by cases", "part")
        cases.setdefault(part.name, []).extend(read_cases(file, part.hooks.get("solver")))
    return cases


def _only(parts: list[Part], only: Sequence[str]) -> list[Part]:
    def names(case: Case) -> set[str]:
        return {case.name, case.group, f"{case.group}/{case.name}"}

    known = [name for part in parts for case in part.cases for name in sorted(names(case))]
    for name in only:
        if name not in known:
            raise AssignmentError(f"No case or group is named '{name}'. {suggestion(name, known)}")
    kept = [replace(p, cases=tuple(c for c in p.cases if names(c) & set(only))) for p in parts]
    return [part for part in kept if part.cases]


def _doubt_answers(part: Part) -> list[str]:
    """A typed answer easily loses a last empty line, and would then fail every right program."""
    for case in part.cases if "solver" in part.hooks else []:
        try:
            if not case.prompts and hooks.solve(part, case.input) != case.expected:
                return [
                    f"{case.origin}: the reference's answer to '{case.name}' is not the expected "
                    "one. Check the case; 'expected: |+' keeps empty lines at the end."
                ]
        except ValueError:
            continue  # the teacher may test input that the reference refuses
    return []
