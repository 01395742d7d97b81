"""Judges a part by its cases, with each of the programs that may be meant for it."""

from dataclasses import dataclass, replace

from judge.checks.output.cases import check_output, not_run
from judge.checks.output.thorough import check_thoroughly
from judge.checks.session import Session
from judge.model import CaseRun, Part, Verdict
from judge.programs.discover import Candidate
from judge.text import listing


@dataclass(frozen=True)
class Judged:
    part: Part
    outcomes: list[CaseRun]
    candidate: Candidate | None  # the one that the outcomes come from


def check_cases(session: Session, part: Part) -> Judged:
    candidates = session.choices[part.role].candidates
    if not candidates:
        return Judged(part, not_run(part, part.cases, *session.absence(part.role)), None)
    session.builder.build(candidates)
    opinions = zip(*(_check(session, candidate, part) for candidate in candidates), strict=False)
    return Judged(part, [_agree(part, candidates, each) for each in opinions], candidates[0])


def _check(session: Session, candidate: Candidate, part: Part) -> list[CaseRun]:
    program = session.program(candidate)
    outcomes = check_output(session, program, part)
    if all(outcome.result.verdict is not Verdict.PASS for outcome in outcomes):
        printed = any(outcome.output for outcome in outcomes) and not program.failure
        program = program if printed else session.builder.verify_toolchain(candidate)
        if program.failure:
            return not_run(part, part.cases, program.failure, program.message)
    if session.options.thorough and (outcome := check_thoroughly(session, program, part)):
        outcomes.append(outcome)
    return outcomes


def _agree(part: Part, candidates: list[Candidate], opinions: tuple[CaseRun, ...]) -> CaseRun:
    """Where rival programs all pass or all fail a case, it does not matter which was meant."""
    for outcome in opinions:
        if outcome.result.verdict in (Verdict.JUDGE_ERROR, Verdict.REVIEW):
            return outcome
    first = opinions[0]
    if len({outcome.result.verdict is Verdict.PASS for outcome in opinions}) == 1:
        return first
    message = (
        f"More than one program could be Part {part.name}, and their results differ: "
        f"{listing(str(candidate.file) for candidate in candidates)}."
    )
    result = replace(first.result, verdict=Verdict.REVIEW, message=message, difference=None)
    return CaseRun(first.case, result)
