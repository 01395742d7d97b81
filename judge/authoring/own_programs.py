"""Runs the teacher's own programs. What is wrong with one is a mistake in the assignment."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from judge.checks.cases.running import run_case
from judge.checks.cases.staff_programs import StaffPrograms
from judge.checks.cases.verdict import has_ended_well
from judge.checks.endings import judge_ending
from judge.checks.session import Session, open_sandbox, open_session
from judge.errors import AssignmentError, JudgeError, SubmissionError
from judge.model import Assignment, Case, Evidence, Options, Program, Run, Verdict
from judge.storage.files import temporary_folder
from judge.text import shorten

MOST_OUTPUT_MB = 64


def as_staff(assignment: Assignment) -> Assignment:
    """Return the assignment with every language accepted, as the teacher may use any."""
    return replace(assignment, build=replace(assignment.build, languages=()))


@contextmanager
def staff_session(path: Path, assignment: Assignment, options: Options) -> Iterator[Session]:
    """Open one of the teacher's programs, to be judged as a submission is."""
    try:
        with open_session(path, as_staff(assignment), replace(options, programs={})) as session:
            yield session
    except SubmissionError as error:
        raise AssignmentError(str(error)) from None


@contextmanager
def open_programs(assignment: Assignment, options: Options) -> Iterator[StaffPrograms]:
    """Start a sandbox for the teacher's programs, where there is no submission."""
    with temporary_folder() as folder, open_sandbox(folder / "runs", assignment, options) as box:
        yield StaffPrograms(assignment, box, options.cache)


def successful_runs(
    programs: StaffPrograms, path: Path, program: Program, cases: Sequence[Case]
) -> list[Run]:
    """Run the program that was built from `path`. Refuse it unless every run ends well."""
    assignment, sandbox = programs.assignment, programs.sandbox
    if program.failure:
        message = f"{path} can't be run: {in_brief(program.message)}"
        if program.failure is Verdict.MISSING and len(assignment.roles) > 1:
            message += " If the parts test one program, give them the same 'program'."
        raise AssignmentError(message)
    limits = replace(assignment.limits, output_mb=max(assignment.limits.output_mb, MOST_OUTPUT_MB))
    roomy = replace(assignment, limits=limits)
    runs = sandbox.map(lambda case: run_case(sandbox, roomy, program, case), cases)
    for case, run in zip(cases, runs, strict=True):
        if not has_ended_well(case, run):
            raise AssignmentError(_failure(path, case, run))
    return runs


def require_judged(evidence: Evidence) -> None:
    for result in evidence.results:
        if result.verdict is Verdict.JUDGE_ERROR:
            raise JudgeError(result.message)


def in_brief(message: str) -> str:
    return shorten(" ".join(message.split()), 300)


def _failure(path: Path, case: Case, run: Run) -> str:
    message = f"{path} fails"
    if case.name:
        message += f" on {case.label}"
    if case.origin:
        message += f" ({case.origin})"
    if case.hidden:  # its error message may quote the input
        run = replace(run, stderr=b"")
    return f"{message}. {judge_ending(run, case.exit_status)[1]}"
