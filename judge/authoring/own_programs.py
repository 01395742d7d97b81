"""Runs the teacher's own programs: the reference, generators and wrong solutions."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CasesPart
from judge.checks.endings import judge_ending
from judge.checks.session import Session, open_session
from judge.errors import AssignmentError, SubmissionError
from judge.model import Assignment, Case, Options, Program, Run, Verdict, WrongSolution
from judge.storage.files import temporary_folder
from judge.text import decode, from_bytes, shorten, to_bytes

MOST_OUTPUT_MB = 64

RunCases = Callable[[Sequence[Case]], list[Run]]


def as_staff(assignment: Assignment) -> Assignment:
    """Return the assignment with every language accepted, as the teacher may use any."""
    return replace(assignment, build=replace(assignment.build, languages=()))


@contextmanager
def staff_session(path: Path, assignment: Assignment, options: Options) -> Iterator[Session]:
    """Open one of the teacher's programs. What is wrong with it is the assignment's fault."""
    try:
        with open_session(path, as_staff(assignment), replace(options, programs={})) as session:
            yield session
    except SubmissionError as error:
        raise AssignmentError(str(error)) from None


def outputs_of(
    path: Path, assignment: Assignment, options: Options, part: CasesPart, cases: Sequence[Case]
) -> list[str]:
    """Return what the program at `path` prints for each case. Refuse it if it fails on one."""
    with case_runner(path, assignment, options, part) as run_cases:
        return [from_bytes(run.stdout) for run in run_cases(cases)]


@contextmanager
def case_runner(
    path: Path, assignment: Assignment, options: Options, part: CasesPart
) -> Iterator[RunCases]:
    """Give a function that runs the program at `path` on cases, and refuses it if it fails one."""
    limits = replace(assignment.limits, output_mb=max(assignment.limits.output_mb, MOST_OUTPUT_MB))
    assignment = replace(assignment, parts=(part,), limits=limits)
    with staff_session(path, assignment, options) as session:
        program = _program(session, path, part)

        def run_one(case: Case) -> Run:
            command = command_for_cases(assignment, program, [case])
            return session.sandbox.run(command, to_bytes(case.input))

        def run_cases(cases: Sequence[Case]) -> list[Run]:
            runs = session.sandbox.map(run_one, cases)
            for case, run in zip(cases, runs, strict=True):
                if run.limit_reached or run.exit_status != case.exit_status:
                    raise AssignmentError(_failure(path, case, run))
            return runs

        yield run_cases


@contextmanager
def opened(wrong: WrongSolution) -> Iterator[Path]:
    """Give the wrong solution as a path that can be judged, with its edits made."""
    if not wrong.edits:
        yield wrong.path
        return
    with temporary_folder() as temporary:
        copy = temporary / wrong.path.name
        if wrong.path.is_dir():
            folder = shutil.copytree(wrong.path, copy)
        else:
            shutil.copy(wrong.path, copy)
            folder = temporary
        for name, old, new in wrong.edits:
            file = folder / name
            text = ""
            if file.resolve().is_relative_to(temporary) and file.is_file():
                text = decode(file.read_bytes())
            if text.count(old) != 1:
                raise AssignmentError(
                    f"The wrong solution '{wrong.name}' edits text that is in {name} "
                    f"{text.count(old)} times, not once: {old!r}"
                )
            file.write_text(text.replace(old, new), encoding="utf-8")
        yield copy


def _program(session: Session, path: Path, part: CasesPart) -> Program:
    obstacle = session.obstacle(part.role)
    if obstacle is None:
        return session.program(session.choices[part.role].candidates[0])
    verdict, reason = obstacle
    message = f"{path} can't be run: {shorten(' '.join(reason.split()), 300)}"
    if verdict is Verdict.MISSING and len(session.assignment.roles) > 1:
        message += " If the parts test one program, give them the same 'program'."
    raise AssignmentError(message)


def _failure(path: Path, case: Case, run: Run) -> str:
    message = f"{path} fails"
    if case.name:
        message += f" on {case.label}"
    if case.origin:
        message += f" ({case.origin})"
    if case.hidden:  # its error message may quote the input
        run = replace(run, stderr=b"")
    return f"{message}. {judge_ending(run, case.exit_status)[1]}"
