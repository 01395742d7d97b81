"""Runs a failing program as if a person typed at it, which is how its author tried it.

That shows its prompts. It also shows what a crash would lose in a buffer, and what a program does
that reads too far ahead in a file. No verdict comes from such a run.
"""

from dataclasses import replace

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CaseRun
from judge.checks.cases.verdict import room_for_facts
from judge.checks.session import Session
from judge.model import Case, Program, Run, Verdict
from judge.sandbox.command import dialogue_with
from judge.text import to_bytes

MOST_LINES = 200  # of input
MOST_ANSWER = 100_000  # characters
BRIEF_FACTOR = 8  # times the language's `brief_seconds`, for a program that is known to hang


def can_be_typed(case: Case) -> bool:
    is_small = case.input.count("\n") <= MOST_LINES and len(case.expected) <= MOST_ANSWER
    return is_small and not case.prompts


def type_at(session: Session, program: Program, run: CaseRun) -> Run:
    case = run.case
    command = command_for_cases(session.assignment, program, [case])
    typing = dialogue_with(program, session.assignment.limits, case.arguments)
    limits = replace(command.limits, output_mb=room_for_facts(case) / 2**20)
    if run.result.verdict is Verdict.TIME_LIMIT:
        seconds = min(limits.cpu_seconds, BRIEF_FACTOR * program.runtime.brief_seconds)
        limits = replace(limits, cpu_seconds=seconds, wall_seconds=seconds)
    command = replace(
        command,
        limits=limits,
        environment=typing.environment,
        dialogue=typing.dialogue,
        input_is_file=False,
    )
    given = case.input if case.input[-1:] in ("", "\n") else f"{case.input}\n"
    return session.sandbox.run(command, to_bytes(given))
