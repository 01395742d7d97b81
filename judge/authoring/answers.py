"""Gives cases the answers that they lack."""

from collections.abc import Sequence
from dataclasses import replace

from judge.authoring.own_programs import outputs_of
from judge.checks.output.spec import OutputPart
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Options


def answer(
    assignment: Assignment, options: Options, part: OutputPart, cases: Sequence[Case]
) -> list[Case]:
    """Return the cases, each with an answer: its own, the solver's or the reference's."""
    open_cases = [case for case in cases if case.unanswered]
    if not open_cases:
        return list(cases)
    if part.spec.solver:
        outputs = [part.spec.solve(case.input) for case in open_cases]
    else:
        outputs = _reference_outputs(assignment, options, part, open_cases)
    answers = dict(zip(open_cases, outputs, strict=True))
    return [answered(case, answers.get(case, case.expected)) for case in cases]


def answered(case: Case, expected: str) -> Case:
    return replace(case, expected=expected, unanswered=False)


def _reference_outputs(
    assignment: Assignment, options: Options, part: OutputPart, cases: list[Case]
) -> list[str]:
    reference, first = assignment.reference, cases[0]
    if reference is None:
        problem = f"Part {part.name} has no answers to give"
        if first.origin:
            problem = f"{first.origin}: case {first.label} has no 'expected'"
        raise AssignmentError(f"{problem}, and the assignment names no 'reference'")
    outputs = outputs_of(reference, assignment, options, part, cases)
    if any(outputs) or any(case.exit_status for case in cases):
        return outputs
    # A few answers may well be empty, so try it on the part's other cases too.
    sample = next(role.sample for role in assignment.roles if role.name == part.role)
    others = [case for case in (sample, *part.spec.cases) if case not in cases]
    if not (others and any(outputs_of(reference, assignment, options, part, others))):
        raise AssignmentError(
            f"{reference} prints nothing on any case of Part {part.name}, so a program that does "
            "nothing would pass. Is its main function ever called?"
        )
    return outputs
