"""Derives a package's time limit from its accepted submissions."""

import math
from collections.abc import Callable
from dataclasses import replace

from judge.checks.cases.once import once
from judge.checks.cases.validators.programs import build_own, identity
from judge.checks.cases.validators.spec import OwnProgram, Timing
from judge.checks.obstacles import SMALL_STACK, may_need_more_stack
from judge.checks.session import Session
from judge.errors import JudgeError
from judge.model import Case, Program, Run

LONGEST_SECONDS = 30  # that an accepted submission is given for a case
FALLBACK_SECONDS = 5  # where none of them runs here

TimedRun = Callable[[Program, Case, float], Run]  # runs a case within so many seconds of CPU


def derived_limit(session: Session, timing: Timing, run_case: TimedRun) -> float:
    """Return the CPU seconds for a case. They are measured once, and then kept in the cache."""
    accepted = timing.accepted

    def measure() -> bytes:
        times = []
        for number, own in enumerate(accepted):
            session.progress("Timing the accepted submissions", number, len(accepted))
            times += _times(session, own, timing, run_case)
        if not times:
            return str(FALLBACK_SECONDS).encode()
        return str(_rounded_up(max(times) * timing.multiplier, timing.resolution)).encode()

    facts = list(map(identity, accepted)), timing.cases_digest, timing.multiplier, timing.resolution
    return float(once(session.options.cache, (facts, session.assignment.build), measure))


def _times(session: Session, own: OwnProgram, timing: Timing, run_case: TimedRun) -> list[float]:
    """Return the CPU time of each case that the program ends well on, up to one that it doesn't."""
    rules = replace(session.assignment.build, languages=())
    program = build_own(session, own, rules, session.sandbox.new_folder())
    times: list[float] = []
    failures = [program] if program.failure else []

    def time_case(case: Case) -> None:
        if failures:
            return
        run = run_case(program, case, LONGEST_SECONDS)
        if may_need_more_stack(run):
            raise JudgeError(f"No time limit follows from {own.name}. {SMALL_STACK}")
        if run.succeeded:
            times.append(run.cpu_seconds)
        else:
            failures.append(program)

    session.sandbox.map(time_case, timing.cases)
    return times


def _rounded_up(seconds: float, resolution: float) -> float:
    """Round up to the resolution times a power of two. Such wide steps absorb most noise."""
    return resolution * 2.0 ** math.ceil(math.log2(max(1, seconds / resolution)))
