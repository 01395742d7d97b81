"""Judges a part by its cases, with each of the programs that may be meant for it."""

from dataclasses import replace

from judge.checks.output.cases import not_run, run_part
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.substance import SubstanceJudge
from judge.checks.output.thorough import check_thoroughly
from judge.checks.session import Session
from judge.model import Verdict
from judge.programs.discover import Candidate
from judge.text import listing


def check_cases(session: Session, part: OutputPart) -> tuple[list[CaseRun], SubstanceJudge]:
    """Return a run for each case, and what judged their substance.

    Where rival programs agree, both are the first one's.
    """
    candidates = session.choices[part.role].candidates
    if not candidates:
        runs = not_run(part, session.absence(part.role))
        return runs, SubstanceJudge(session.assignment, part, runs)
    session.builder.build(candidates)
    judges = []
    by_candidate = []
    for candidate in candidates:
        judges.append(
            SubstanceJudge(session.assignment, part, _check_one(session, candidate, part))
        )
        runs = judges[-1].runs
        if part.spec.memory:
            from judge.checks.output.memory.check import check_memory

            runs = check_memory(session, candidate, part, runs)
        by_candidate.append(runs)
    by_case = zip(*by_candidate, strict=False)
    return [_agree(part, candidates, runs) for runs in by_case], judges[0]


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
        runs += check_thoroughly(session, program, part, runs)
    return runs


def _agree(part: OutputPart, candidates: list[Candidate], runs: tuple[CaseRun, ...]) -> CaseRun:
    """Where rival programs all earn the same on a case, it does not matter which was meant."""
    for run in runs:
        if run.result.verdict.is_undecided:
            return run
    first = runs[0]
    if len({(run.result.verdict is Verdict.PASS, bool(run.slips)) for run in runs}) == 1:
        return first
    message = (
        f"More than one program could be Part {part.name}, and their results differ: "
        f"{listing(str(candidate.file) for candidate in candidates)}."
    )
    result = replace(
        first.result, verdict=Verdict.REVIEW, message=message, difference=None, slips=()
    )
    return CaseRun(first.case, result)
