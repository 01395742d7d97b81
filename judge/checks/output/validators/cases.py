"""Runs a program on cases that a validator judges."""

from collections.abc import Sequence

from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.session import Progress, Session
from judge.errors import JudgeError
from judge.model import Case, Program


def run_validated(
    session: Session, program: Program, part: OutputPart, cases: Sequence[Case], progress: Progress
) -> list[CaseRun]:
    raise JudgeError("A checker or an interactor can't be run yet")
