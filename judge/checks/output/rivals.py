"""Judges a part by its cases, with each of the programs that may be meant for it."""

from dataclasses import replace

from judge.checks.output.cases import not_run, run_part
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.thorough import check_thoroughly
from judge.checks.session import Session
from judge.model import Verdict
from judge.programs.discover import Candidate
from judge.text import listing


def check_cases(session: Session, part: OutputPart) -> list[CaseRun]:
    """Return a run for each case. Where rival programs agree, it is the first one's."""
    candidates = session.choices[part.role].candidates
    if not candidates:
        return not_run(part, session.absence(part.role))
    session.builder.build(candidates)
    by_candidate = [_check_one(session, candidate, part) for candidate in candidates]
    by_case = zip(*by_candidate, strict=False)
    return [_agree(part, candidates, runs) for runs in by_case]


def _check_one(session: Session, candidate: Candidate, part: OutputPart) -> list[CaseRun]:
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
        runs += check_thoroughly(session, program, part)
    return runs


def _agree(part: OutputPart, candidates: list[Candidate], runs: tuple[CaseRun, ...]) -> CaseRun:
    """Where rival programs all pass or all fail a case, it does not matter which was meant."""
    for run in runs:
        if run.result.verdict.is_undecided:
            return run
    first = runs[0]
    if len({run.result.verdict is Verdict.PASS for run in runs}) == 1:
        return first
    message = (
        f"More than one program could be Part {part.name}, and their results differ: "
        f"{listing(str(candidate.file) for candidate in candidates)}."
    )
    result = replace(first.result, verdict=Verdict.REVIEW, message=message, difference=None)
    return CaseRun(first.case, result)
