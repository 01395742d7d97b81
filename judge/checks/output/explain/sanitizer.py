"""Finds the source line of a crash, with a build that checks every use of memory."""

from dataclasses import replace
from functools import cached_property

from judge.checks.output.cases import command_for_cases
from judge.checks.output.memory.report import MemoryFault, read_error
from judge.checks.session import Session
from judge.model import Case, Program
from judge.programs.discover import Candidate
from judge.text import to_bytes

SLOWDOWN = 4


class Sanitizer:
    def __init__(self, session: Session, candidate: Candidate) -> None:
        self._session = session
        self._rebuilder = session.builder.rebuilder(candidate)

    def trace(self, case: Case) -> MemoryFault | None:
        """Run the case again. Return the kind of error and its line, if the sanitizer sees one."""
        if self._program is None:
            return None
        limits = self._session.assignment.limits
        limits = replace(
            limits,
            cpu_seconds=SLOWDOWN * limits.cpu_seconds,
            wall_seconds=SLOWDOWN * limits.wall_seconds,
            memory_mb=SLOWDOWN * limits.memory_mb,
        )
        assignment = replace(self._session.assignment, limits=limits)
        command = command_for_cases(assignment, self._program, [case])
        run = self._session.sandbox.run(command, to_bytes(case.input))
        return read_error(run.stderr.decode(errors="replace"), self._session.builder.sources)

    @cached_property
    def _program(self) -> Program | None:
        if self._rebuilder is None:
            return None
        return self._rebuilder.sanitized()
