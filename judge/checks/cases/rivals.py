"""Judges a part by its cases, with each of the programs that may be meant for it."""

from typing import TYPE_CHECKING

from judge.checks.cases.running import not_run, run_part
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.thorough import check_thoroughly
from judge.checks.session import Session
from judge.model import Verdict
from judge.programs.discover import Candidate
from judge.text import listing

if TYPE_CHECKING:
    from judge.checks.cases.facts.marker import FactMarker


def check_cases(session: Session, part: CasesPart) -> tuple[list[CaseRun], "FactMarker | None"]:
    """Return a run for each case, and what marked their facts if any has failed.

    Where rival programs agree, both are the first one's.
    """
    candidates = session.choices[part.role].candidates
    if not candidates:
        return not_run(part, session.absence(part.role)), None
    session.builder.build(candidates)
    markers = []
    by_candidate = []
    for candidate in candidates:
        runs = _check_one(session, candidate, part)
        marker = None
        if any(run.result.verdict.is_fault for run in runs) and not part.spec.validator:
            from judge.checks.cases.facts.typed import mark_facts

            marker = mark_facts(session, session.program(candidate), part, runs)
            runs = marker.runs
        if part.spec.memory:
            from judge.languages.c_cpp.memory.check import check_memory

            runs = check_memory(session, candidate, part, runs)
        markers.append(marker)
        by_candidate.append(runs)
    by_case = zip(*by_candidate, strict=False)
    return [_agree(part, candidates, runs) for runs in by_case], markers[0]


def _check_one(session: Session, candidate: Candidate, part: CasesPart) -> list[CaseRun]:
    program = session.program(candidate)
    runs = []
    if not program.failure:
        runs = run_part(session, program, part)
    if not any(run.output or run.result.verdict is Verdict.PASS for run in runs):
        # A broken compiler or interpreter looks just the same.
        program = session.builder.verify_toolchain(candidate)
    if program.failure:
        return not_run(part, (program.failure, program.message))
    if session.options.thorough:
        runs += check_thoroughly(session, program, part, runs)
    return runs


def _agree(part: CasesPart, candidates: list[Candidate], runs: tuple[CaseRun, ...]) -> CaseRun:
    """Where rival programs all earn the same on a case, it does not matter which was meant."""
    for run in runs:
        if run.result.verdict.is_undecided:
            return run
    first = runs[0]
    if (
        len({(run.result.verdict is Verdict.PASS, run.is_right, run.result.share) for run in runs})
        == 1
    ):
        return first
    message = (
        f"More than one program could be Part {part.name}, and their results differ: "
        f"{listing(str(candidate.file) for candidate in candidates)}."
    )
    result = first.result.overruled(Verdict.REVIEW, message)
    return CaseRun(first.case, result)
