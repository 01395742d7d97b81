"""Runs the teacher's own programs: the model solution, generators and wrong solutions."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from judge.checks.endings import judge_ending
from judge.checks.output.cases import command_for_cases, run_cases
from judge.checks.output.explain.findings import signature
from judge.checks.session import Session, open_session
from judge.errors import AssignmentError, SubmissionError
from judge.model import (
    Assignment,
    Case,
    Options,
    Part,
    Program,
    RequiredProgram,
    Run,
    Verdict,
    WrongSolution,
)
from judge.storage import hooks
from judge.storage.files import temporary_folder
from judge.text import decode, shorten

MOST_OUTPUT_MB = 64


def answer(
    assignment: Assignment, options: Options, part: Part, cases: Sequence[Case]
) -> list[Case]:
    """The cases, with the answers that they lack."""
    open_cases = [case for case in cases if case.unanswered]
    if not open_cases:
        return list(cases)
    if "solver" in part.hooks:
        outputs = [hooks.solve(part, case.input) for case in open_cases]
    elif assignment.reference is None:
        origin = f"{open_cases[0].origin}: case '{open_cases[0].name}' has no 'expected'"
        asked = origin if open_cases[0].origin else f"Part {part.name} has no answers to give"
        raise AssignmentError(f"{asked}, and the assignment names no 'reference'")
    else:
        outputs = _outputs(assignment.reference, _only(assignment, part), options, open_cases)
    answers = dict(zip(open_cases, outputs, strict=True))
    return [replace(c, expected=answers[c], unanswered=False) if c.unanswered else c for c in cases]


def generated_inputs(
    assignment: Assignment, options: Options, generator: Path, seeds: Sequence[int]
) -> list[str]:
    """A generator is a program that takes a seed as its argument, and prints an input."""
    cases = [Case("", f"seed {seed}", "", "", arguments=(str(seed),)) for seed in seeds]
    part = Part("generator", 0, role="generator", cases=tuple(cases))
    alone = replace(assignment, roles=(RequiredProgram(part.role, cases[0]),), parts=(part,))
    return _outputs(generator, alone, options, cases)


def with_outputs(assignment: Assignment, options: Options, wrong: WrongSolution) -> WrongSolution:
    """Records what it prints, so that a submission with the same mistake can be recognised."""
    outputs: dict[Case, str] = {}
    with opened(wrong) as path, _staff_session(path, assignment, options) as session:
        for part in assignment.parts:
            if part.cases and not session.obstacle(part.role):
                cases = [case for case in (*part.cases, *part.extra_cases) if not case.hidden]
                outcomes = run_cases(session, _program(session, path, part), part, cases)
                outputs |= {outcome.case: signature(outcome) for outcome in outcomes}
    return replace(wrong, outputs=outputs)


@contextmanager
def opened(wrong: WrongSolution) -> Iterator[Path]:
    """The wrong solution as a path that can be judged."""
    if not wrong.edits:
        yield wrong.path
        return
    with temporary_folder() as temporary:
        copy = temporary / wrong.path.name
        (shutil.copytree if wrong.path.is_dir() else shutil.copy)(wrong.path, copy)
        for name, old, new in wrong.edits:
            file = (copy if copy.is_dir() else copy.parent) / name
            text = (
                decode(file.read_bytes())
                if file.resolve().is_relative_to(temporary) and file.is_file()
                else ""
            )
            if text.count(old) != 1:
                raise AssignmentError(
                    f"The wrong solution '{wrong.name}' edits text that is in {name} "
                    f"{text.count(old)} times, not once: {old!r}"
                )
            file.write_text(text.replace(old, new), encoding="utf-8")
        yield copy


def as_staff(assignment: Assignment) -> Assignment:
    """The teacher's programs may be in any language."""
    return replace(assignment, build=replace(assignment.build, languages=()))


@contextmanager
def _staff_session(path: Path, assignment: Assignment, options: Options) -> Iterator[Session]:
    try:
        with open_session(path, as_staff(assignment), replace(options, programs={})) as session:
            yield session
    except SubmissionError as error:
        raise AssignmentError(str(error)) from None


def _only(assignment: Assignment, part: Part) -> Assignment:
    return replace(assignment, parts=(part,))


def _program(session: Session, path: Path, part: Part) -> Program:
    if obstacle := session.obstacle(part.role):
        shared = " If the parts test one program, give them the same 'program'."
        hint = shared * (obstacle[0] is Verdict.MISSING and len(session.assignment.roles) > 1)
        raise AssignmentError(
            f"{path} can't be run: {shorten(' '.join(obstacle[1].split()), 300)}{hint}"
        )
    return session.program(session.choices[part.role].candidates[0])


def _outputs(path: Path, assignment: Assignment, options: Options, cases: list[Case]) -> list[str]:
    limits = replace(assignment.limits, output_mb=max(assignment.limits.output_mb, MOST_OUTPUT_MB))
    assignment = replace(assignment, limits=limits)
    with _staff_session(path, assignment, options) as session:
        program = _program(session, path, assignment.parts[0])

        def run(case: Case) -> Run:
            return session.sandbox.run(
                command_for_cases(assignment, program, [case]), case.input.encode()
            )

        runs = session.sandbox.map(run, cases)
    for case, done in zip(cases, runs, strict=True):
        if done.limit_reached or done.exit_status != case.exit_status:
            where = f" on '{case.name}'" * bool(case.name) + f" ({case.origin})" * bool(case.origin)
            raise AssignmentError(f"{path} fails{where}. {judge_ending(done, case.exit_status)[1]}")
    return [done.stdout.decode(errors="surrogateescape") for done in runs]
