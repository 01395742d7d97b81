"""Runs a failing program as if a person typed at it, which is how its author tried it.

That shows its prompts. It also shows what a crash would lose in a buffer, and what a program does
that reads too far ahead in a file. No verdict comes from such a run.
"""

from collections.abc import Sequence
from dataclasses import replace

from judge.checks.cases.facts.answers import read_answers
from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.running import command_for_cases, run_briefly
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.verdict import room_for_facts
from judge.checks.session import Session
from judge.model import Case, Program, Run, Verdict
from judge.sandbox.command import dialogue_with
from judge.text import from_bytes, to_bytes

MOST_LINES = 200  # of input
MOST_ANSWER = 100_000  # characters
BRIEF_FACTOR = 8  # times the language's `brief_seconds`, for a program that is known to hang
FURTHER_CASES = 10  # for a part whose own cases are too few to show what varies


def mark_facts(
    session: Session, program: Program, part: CasesPart, runs: list[CaseRun]
) -> FactMarker:
    """Return the marker of a program's runs, with all that further runs can tell it."""
    assignment = session.assignment
    further = _further_runs(session, program, part)
    marker = FactMarker(assignment, part, runs, (), further)
    unsettled = [
        run
        for run in marker.runs
        if run.facts and not run.is_right and run.result.share < 1 and can_be_typed(run.case)
    ]
    if not unsettled:
        return marker
    first = min(unsettled, key=lambda run: (run.result.verdict.ended_well, len(run.case.input)))
    typed = type_at(session, program, first)
    prompts = _prompts_in(typed)
    others = []
    if not first.result.verdict.ended_well and _prints_more(typed, first):
        cut_short = [run for run in unsettled if not run.result.verdict.ended_well]
        others = session.sandbox.map(lambda run: _as_typed(session, program, run), cut_short)
    if not (prompts or others):
        return marker
    by_case = {run.case: run for run in others}
    return FactMarker(assignment, part, [by_case.get(r.case, r) for r in runs], prompts, further)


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


def _further_runs(session: Session, program: Program, part: CasesPart) -> Sequence[CaseRun]:
    answers = read_answers(
        part.spec.known_cases, session.assignment.reference, part.spec.fact_weights
    )
    if any(each.is_telling for each in answers) or not session.assignment.reference:
        return []
    from judge.checks.cases.inputs.further import further_cases

    cases = [replace(case, hidden=True) for case in further_cases(session, part, FURTHER_CASES)]
    return run_briefly(session, program, part, cases)


def _prompts_in(run: Run) -> set[str]:
    """Collect what a program has left on its line each time that it waits."""
    turns = [run.stdout[start:end] for start, end in zip((0, *run.turns), run.turns, strict=False)]
    prompts = {from_bytes(turn.rpartition(b"\n")[2]) for turn in turns}
    return {each for each in prompts if any(map(str.isalpha, each)) or ">" in each}


def _prints_more(typed: Run, run: CaseRun) -> bool:
    is_longer = len(from_bytes(typed.stdout)) > len(run.whole_output or "")
    return typed.succeeded or (is_longer and run.result.verdict is not Verdict.OUTPUT_LIMIT)


def _as_typed(session: Session, program: Program, run: CaseRun) -> CaseRun:
    typed = type_at(session, program, run)
    if not _prints_more(typed, run):
        return replace(run, facts=None)
    run = replace(run, whole_output=from_bytes(typed.stdout), written=typed.files, facts=None)
    return replace(run, chose_status=False, works_when_typed=typed.succeeded)
