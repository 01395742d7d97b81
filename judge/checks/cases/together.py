"""Runs many cases in one process, for a program that can leave nothing in it for the next.

That spares a runtime from starting for each. It only ever shows that a case passes, and only far
inside the limits. Every other case is run alone, and must then do as it did here.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.verdict import judge_run
from judge.checks.session import Session
from judge.model import MB, Case, Program, Verdict
from judge.programs.batches import batch_input, batch_runs
from judge.sandbox.command import command_for
from judge.text import to_bytes

FEWEST_CASES = 12  # that repay a process
MOST_IN_PROCESS = 80  # whatever the number of jobs, on which no verdict may depend
MOST_INPUT = 60_000  # bytes
MOST_ANSWER = 200_000  # as in Batch.java
# The shares of the limits that a case gets here, where the runtime's own code is already warm.
TIME_SHARE = 1 / 8
MEMORY_SHARE = 1 / 2
STACK_SHARE = 1 / 4
LEAST_SECONDS = 1.5  # of a time limit. Below it, a runtime's start is much of what is allowed
START_SECONDS = 5


def run_together(session: Session, program: Program, part: CasesPart) -> dict[Case, CaseRun]:
    """Return the runs of those of a part's cases that could be run so."""
    if not program.batch_command or part.spec.validator:
        return {}
    cases = sorted(filter(_is_simple, part.spec.cases), key=lambda case: len(case.input))
    if len(cases) < FEWEST_CASES:
        return {}
    count = math.ceil(len(cases) / MOST_IN_PROCESS)
    shares = [cases[first::count] for first in range(count)]
    runs = {}
    for share in session.sandbox.map(lambda each: _run_batch(session, program, part, each), shares):
        runs.update({run.case: run for run in share})
    return runs


def all_pass_together(
    session: Session, program: Program, part: CasesPart, cases: Sequence[Case]
) -> bool:
    """Say whether one process shows that each of these cases passes."""
    if not (program.batch_command and len(cases) >= FEWEST_CASES and all(map(_is_simple, cases))):
        return False
    runs = _run_batch(session, program, part, cases)
    return sum(run.result.verdict is Verdict.PASS for run in runs) == len(cases)


def agree(together: dict[Case, CaseRun], alone: dict[Case, CaseRun]) -> bool:
    """Say whether each case that ran in both ways did the same. If not, it has had two chances."""
    return all(
        (run.result.verdict, run.output) == (alone[case].result.verdict, alone[case].output)
        for case, run in together.items()
        if case in alone
    )


def _is_simple(case: Case) -> bool:
    is_small = len(to_bytes(case.input)) <= MOST_INPUT and len(case.expected) <= MOST_ANSWER
    return is_small and not (case.arguments or case.prompts or case.has_files)


def _run_batch(
    session: Session, program: Program, part: CasesPart, cases: Sequence[Case]
) -> list[CaseRun]:
    """Return the runs of the first cases, up to one that comes near a limit."""
    own = session.assignment.limits
    alone = command_for(program, own).limits
    seconds = min(alone.cpu_seconds, alone.wall_seconds)
    if seconds < LEAST_SECONDS:
        return []
    for_all = START_SECONDS + TIME_SHARE * seconds * len(cases)
    limits = replace(
        own,
        cpu_seconds=for_all,
        wall_seconds=for_all,
        memory_mb=MEMORY_SHARE * own.memory_mb,
        stack_mb=STACK_SHARE * own.stack_mb,
        output_mb=len(cases),
    )
    command = command_for(replace(program, command=program.batch_command), limits)
    milliseconds = round(1000 * TIME_SHARE * seconds)
    given = batch_input([(milliseconds, to_bytes(case.input)) for case in cases])
    judged = []
    runs = batch_runs(session.sandbox.run(command, given).stdout, alone)
    for case, run in zip(cases, runs, strict=False):
        if len(run.stdout) <= alone.output_mb * MB:
            judged.append(judge_run(session.assignment, part, case, run))
    return judged
