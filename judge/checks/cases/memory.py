"""Fails a case for a memory error or a leak, in a part that has `memory`."""

from dataclasses import replace

from judge.checks.cases.spec import LEAK, CaseRun, CasesPart, MemoryFault
from judge.checks.session import Session
from judge.languages.language import Ability
from judge.model import Program, Verdict
from judge.programs.builder import Builder
from judge.programs.discover import Candidate, Form


class Memory(Ability):
    """Finds misuse of memory. A language that lacks this looks after memory itself."""

    module = "memory"

    def check(
        self, session: Session, candidate: Candidate, runs: list[CaseRun], is_strict: bool
    ) -> list[CaseRun]:
        """Return the runs, each as it is, or `with_fault`, or `unchecked`."""
        return runs

    def sanitized(self, builder: Builder, candidate: Candidate) -> Program | None:
        """Return a build that stops at undefined behaviour, if one can be made."""
        return None


def check_memory(
    session: Session, candidate: Candidate, part: CasesPart, runs: list[CaseRun]
) -> list[CaseRun]:
    """Check the runs of the part's own cases that were not stopped at a limit."""
    cases = set(part.spec.cases)
    ended = [run for run in runs if run.case in cases and _has_ended(run)]
    if ended and candidate.language:
        is_strict = part.spec.memory == "strict"
        ended = candidate.language.ability(Memory).check(session, candidate, ended, is_strict)
    elif candidate.form is Form.BINARY:
        ended = [unchecked(run, "the program was handed in without its source") for run in ended]
    by_case = {run.case: run for run in ended}
    return [by_case.get(run.case, run) for run in runs]


def with_fault(run: CaseRun, fault: MemoryFault) -> CaseRun:
    """Return a run that has failed for this fault."""
    what, where = ("leaks", "allocated at") if fault.key == LEAK else ("has a memory error", "at")
    place = f", {where} {fault.location}" if fault.location else ""
    message = f"The program {what}: {fault.error}{place}."
    if run.result.verdict is Verdict.PASS:
        message += " Its output was right."
    fault = replace(fault, is_only_fault=run.is_right)
    return replace(run.overruled(Verdict.CRASH, message), memory_fault=fault)


def unchecked(run: CaseRun, reason: str) -> CaseRun:
    """Leave a run to a person, unless it has earned nothing anyway."""
    if not run.result.share_right:
        return run
    message = f"Its output earns marks, but its use of memory could not be checked: {reason}."
    return run.overruled(Verdict.REVIEW, message)


def _has_ended(run: CaseRun) -> bool:
    return run.result.verdict.ended_well or run.result.verdict is Verdict.CRASH
