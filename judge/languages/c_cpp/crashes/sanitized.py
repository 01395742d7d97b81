"""Finds the line of a crash, by running the case again in a build with sanitizers."""

from dataclasses import replace

from judge.checks.cases.running import command_for_cases
from judge.checks.crashes import Trace, Tracer
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.memory.report import read_error
from judge.languages.c_cpp.memory.returned_locals import ReturnedLocals
from judge.model import Case
from judge.programs.discover import Candidate
from judge.text import to_bytes

SLOWDOWN = 4


def sanitized_tracer(session: Session, candidate: Candidate) -> Tracer | None:
    """Return None if the program can't be built with sanitizers."""
    rebuilder = rebuilder_for(session.builder, candidate)
    program = rebuilder.sanitized() if rebuilder else None
    if rebuilder is None or program is None:
        return None
    returned_locals = ReturnedLocals(session, rebuilder)
    usual = session.assignment.limits
    limits = replace(
        usual,
        cpu_seconds=SLOWDOWN * usual.cpu_seconds,
        wall_seconds=SLOWDOWN * usual.wall_seconds,
        memory_mb=SLOWDOWN * usual.memory_mb,
    )
    assignment = replace(session.assignment, limits=limits)

    def trace(case: Case) -> Trace | None:
        command = command_for_cases(assignment, program, [case])
        run = session.sandbox.run(command, to_bytes(case.input))
        fault = read_error(run.stderr.decode(errors="replace"), session.builder.sources)
        if fault is None:
            return None
        fault = returned_locals.cause_of(fault, case)
        return Trace(fault.location, fault.code, fault.error)

    return trace
