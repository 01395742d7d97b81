"""Marks the facts of a program's failing runs, with the help of a few further runs."""

from collections.abc import Sequence
from dataclasses import replace

from judge.checks.cases.facts.answers import read_answers
from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.facts.typed import can_be_typed, type_at
from judge.checks.cases.running import run_briefly
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.model import Program, Run, Verdict
from judge.text import from_bytes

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
