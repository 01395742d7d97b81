"""Gives cases the answers that they lack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.authoring.own_programs import case_runner
from judge.authoring.repeating import VaryingReference, may_vary, repeated_runs
from judge.checks.cases.spec import CasesPart
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Options, Run
from judge.model.case import DataFile
from judge.text import from_bytes


@dataclass(frozen=True)
class Answer:
    """What the teacher's program gave for one case."""

    printed: str
    files: dict[str, bytes]  # those that the case left open


def answer(
    assignment: Assignment, options: Options, part: CasesPart, cases: Sequence[Case]
) -> list[Case]:
    """Return the cases, each with an answer: its own, the solver's or the reference's."""
    return list(map(answered, cases, find_answers(assignment, options, part, cases)))


def find_answers(
    assignment: Assignment, options: Options, part: CasesPart, cases: Sequence[Case]
) -> list[Answer | None]:
    """Return an answer for each case that lacks one, and None for each other."""
    answers = {}
    for_reference = []
    for case in cases:
        if case.unanswered and part.spec.solver and not case.has_files:
            answers[case] = Answer(part.spec.solve(case.input), {})
        elif case.unanswered:
            for_reference.append(case)
    if for_reference:
        runs = _reference_runs(assignment, options, part, for_reference)
        for case, run in zip(for_reference, runs, strict=True):
            answers[case] = Answer(from_bytes(run.stdout), _open_files(case, run))
    return [answers.get(case) for case in cases]


def doubtful_cases(assignment: Assignment, part: CasesPart) -> list[Case]:
    """List the cases whose written answers may have been copied from one run of many."""
    if part.spec.solver or part.spec.validator or not assignment.reference:
        return []
    written = [case for case in part.spec.cases if not (case.unanswered or case.prompts)]
    exact = [case for case in written if case.expected_files or not case.has_pattern]
    return exact if exact and may_vary(assignment, part) else []


def check_written_answers(assignment: Assignment, options: Options, part: CasesPart) -> None:
    """Refuse a reference whose output does not repeat. Its other faults are for `audit`."""
    cases = doubtful_cases(assignment, part)
    if not (cases and assignment.reference):
        return
    try:
        with case_runner(assignment.reference, assignment, options, part) as run_cases:
            repeated_runs(assignment, part, cases, run_cases)
    except AssignmentError as error:
        if isinstance(error, VaryingReference):
            raise


def answered(case: Case, given: Answer | None) -> Case:
    if given is None:
        return case
    files = []
    for file in case.expected_files:
        if file.unanswered:
            files.append(DataFile.holding(file.name, given.files[file.name]))
        else:
            files.append(file)
    if not case.lacks_only_files:
        case = replace(case, expected=given.printed)
    return replace(case, expected_files=tuple(files), unanswered=False, lacks_only_files=False)


def _open_files(case: Case, run: Run) -> dict[str, bytes]:
    """Return the files that the reference must supply. Refuse it if it did not write one."""
    files = {}
    for file in case.expected_files:
        if not file.unanswered:
            continue
        if file.name not in run.files:
            name = "one of its files" if case.hidden else file.name
            raise AssignmentError(
                f"{case.origin}: on case {case.label}, the reference does not write {name}"
            )
        files[file.name] = run.files[file.name]
    return files


def _reference_runs(
    assignment: Assignment, options: Options, part: CasesPart, cases: list[Case]
) -> list[Run]:
    reference, first = assignment.reference, cases[0]
    if reference is None:
        problem = f"Part {part.name} has no answers to give"
        if first.lacks_only_files:
            problem = f"{first.origin}: case {first.label} leaves a file to the reference"
        elif first.origin:
            problem = f"{first.origin}: case {first.label} has no 'expected'"
        raise AssignmentError(f"{problem}, and the assignment names no 'reference'")
    with case_runner(reference, assignment, options, part) as run_cases:
        # `solve` asks for one answer, which nobody has to match.
        runs = repeated_runs(assignment, part, cases, run_cases) if first.name else run_cases(cases)
        if _does_anything(runs):
            return runs
        # A few answers may well be empty, so try it on the part's other cases too.
        sample = next(role.sample for role in assignment.roles if role.name == part.role)
        others = [case for case in (sample, *part.spec.cases) if case not in cases]
        if _does_anything(run_cases(others)):
            return runs
    raise AssignmentError(
        f"{reference} prints nothing on any case of Part {part.name}, so a program that does "
        "nothing would pass. Is its main function ever called?"
    )


def _does_anything(runs: list[Run]) -> bool:
    return any(run.stdout or run.files or run.exit_status for run in runs)
