"""Runs each case a second time, with checks on memory.

Only the first, ordinary run is held to the assignment's limits and answers. So what the checks
cost can't change a verdict.
"""

import re
from dataclasses import replace

from judge.checks.cases.running import FIRST_CASES, command_for_cases
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import Rebuilder, rebuilder_for
from judge.languages.c_cpp.memory.build import (
    ERROR_STATUS,
    build_checked,
    with_every_block_freed,
    with_whole_stacks,
)
from judge.languages.c_cpp.memory.report import LEAK, MemoryFault, read_error, read_leak
from judge.languages.c_cpp.memory.returned_locals import ReturnedLocals
from judge.model import Case, Limits, Program, Run, Verdict
from judge.programs.discover import Candidate, Form
from judge.text import to_bytes

TIME_FACTOR = 20
STACK_FACTOR = 10
LARGEST_STACK_MB = 1024
MEMORY_FACTOR = 4
EXTRA_MEMORY_MB = 512
_STARTED = "==memory check== started"  # as in leaks.c
_SEARCHING = "==memory check== searching"  # an error after this is not the program's
_NOTHING_LOST = "==memory check== nothing lost"
_UNSURE = "it ends by _exit or while a thread is running, or may keep pointers in memory from mmap"
_OVERRUN = "with the checks, the program goes past even much wider limits"
_ERROR_START = r"==\d+==ERROR: AddressSanitizer|(?m:^.*: runtime error: )"


def check_memory(
    session: Session, candidate: Candidate, part: CasesPart, runs: list[CaseRun]
) -> list[CaseRun]:
    """Return the runs, with each one failed that has a memory error or a leak."""
    cases = set(part.spec.cases)
    wanted = [run for run in runs if run.case in cases and _has_ended(run)]
    if not wanted:
        return runs
    rebuilder = rebuilder_for(session.builder, candidate)
    if rebuilder is None and candidate.form is not Form.BINARY:
        return runs  # its language looks after memory itself
    program = build_checked(session, rebuilder) if rebuilder else None
    if program and part.spec.memory == "strict":
        program = with_every_block_freed(program)
    if program and rebuilder:
        checked = _Checker(session, program, rebuilder).check_all(wanted)
    else:
        reason = "the program can't be built with the sanitizers on this machine"
        if rebuilder is None:
            reason = "the program was handed in without its source"
        checked = [_undecided(run, reason) for run in wanted]
    by_case = {run.case: run for run in checked}
    return [by_case.get(run.case, run) for run in runs]


class _Checker:
    def __init__(self, session: Session, program: Program, rebuilder: Rebuilder) -> None:
        self._returned_locals = ReturnedLocals(session, rebuilder)
        self._sandbox = session.sandbox
        self._sources = session.builder.sources
        self._program = program
        self._overrun: set[Case] = set()
        limits = _widened(session.assignment.limits)
        self._assignment = replace(session.assignment, limits=limits)

    def check_all(self, runs: list[CaseRun]) -> list[CaseRun]:
        """Check the runs in growing batches. Stop waiting once a whole batch has overrun."""
        checked: list[CaseRun] = []
        while len(checked) < len(runs):
            batch = runs[len(checked) : 2 * len(checked) + FIRST_CASES]
            checked += map(self._with_cause, batch, self._sandbox.map(self._check, batch))
            if all(run.case in self._overrun for run in batch):
                break
        return checked + [_undecided(run, _OVERRUN) for run in runs[len(checked) :]]

    def _check(self, first: CaseRun) -> CaseRun:
        run = self._run(self._program, first.case)
        said = run.stderr.decode(errors="replace")
        error = self._error(run, said)
        if error and error.key == "stack-overflow" and first.result.verdict is not Verdict.CRASH:
            return _undecided(first, "the checks need more stack than there is")
        if error:
            return _failed(first, error)
        if _STARTED not in said:
            return _undecided(first, "the sanitizers can't start on this machine")
        if run.limit_reached:
            self._overrun.add(first.case)
            return _undecided(first, _OVERRUN)
        if not _earns_marks(first):
            return first  # a leak says nothing of why it is wrong
        leak = read_leak(said, self._sources)
        if leak:
            return _failed(first, self._located(leak, first.case))
        if run.exit_status != first.case.exit_status and _was_stopped(run):
            return _undecided(first, "with the checks, the program is stopped before its end")
        return first if _NOTHING_LOST in said else _undecided(first, _UNSURE)

    def _with_cause(self, first: CaseRun, checked: CaseRun) -> CaseRun:
        if checked.memory_fault is None:
            return checked
        return _failed(first, self._returned_locals.cause_of(checked.memory_fault, first.case))

    def _run(self, program: Program, case: Case) -> Run:
        command = command_for_cases(self._assignment, program, [case])
        return self._sandbox.run(replace(command, collect=()), to_bytes(case.input))

    def _error(self, run: Run, said: str) -> MemoryFault | None:
        said = said.partition(_SEARCHING)[0]
        start = re.search(_ERROR_START, said)
        if start is None or (run.exit_status != ERROR_STATUS and not run.limit_reached):
            return None
        report = said[start.start() :]
        if re.search("Sanitizer: (?:out of memory|allocator is out|failed to)", report):
            return None  # the machine's trouble
        return read_error(report, self._sources)

    def _located(self, leak: MemoryFault, case: Case) -> MemoryFault:
        if leak.location or case.hidden:
            return leak
        run = self._run(with_whole_stacks(self._program), case)
        return read_leak(run.stderr.decode(errors="replace"), self._sources) or leak


def _widened(limits: Limits) -> Limits:
    stack_mb = max(limits.stack_mb, min(STACK_FACTOR * limits.stack_mb, LARGEST_STACK_MB))
    return replace(
        limits,
        cpu_seconds=TIME_FACTOR * max(limits.cpu_seconds, 1),
        wall_seconds=TIME_FACTOR * max(limits.cpu_seconds, 1) + 2 * limits.wall_seconds,
        memory_mb=MEMORY_FACTOR * limits.memory_mb + EXTRA_MEMORY_MB,
        stack_mb=stack_mb,
    )


def _was_stopped(run: Run) -> bool:
    return run.exit_status < 0 or run.exit_status == ERROR_STATUS


def _has_ended(run: CaseRun) -> bool:
    return run.result.verdict.ended_well or run.result.verdict is Verdict.CRASH


def _earns_marks(run: CaseRun) -> bool:
    return run.is_right or run.result.share > 0


def _failed(first: CaseRun, fault: MemoryFault) -> CaseRun:
    message = f"The program has a memory error: {fault.error}"
    where = "at"
    if fault.key == LEAK:
        message = f"The program leaks: {fault.error}"
        where = "allocated at"
    if fault.location:
        message += f", {where} {fault.location}"
    message += "."
    if first.result.verdict is Verdict.PASS:
        message += " Its output was right."
    result = first.result.overruled(Verdict.CRASH, message)
    fault = replace(fault, is_only_fault=first.is_right)
    return CaseRun(first.case, result, first.output, memory_fault=fault)


def _undecided(first: CaseRun, reason: str) -> CaseRun:
    """Leave a case for a person, unless it has earned nothing anyway."""
    if not _earns_marks(first):
        return first
    message = (
        f"It earns marks for its output, but its use of memory could not be checked: {reason}."
    )
    result = first.result.overruled(Verdict.REVIEW, message)
    return CaseRun(first.case, result, first.output)
