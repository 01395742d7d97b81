"""Says in which way a run ended badly, in any language, and at which line."""

import re
from dataclasses import replace
from functools import cached_property

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CaseRun
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.memory.report import MemoryFault, read_error
from judge.languages.c_cpp.memory.returned_locals import ReturnedLocals
from judge.model import Case, Location, Program, Verdict
from judge.programs.discover import Candidate
from judge.text import to_bytes

SLOWDOWN = 4  # under a sanitizer

# The name of each sort of crash, and its signs in a result's message.
_SORTS = {
    "division-by-zero": r"divided by zero|ZeroDivisionError|/ by zero",
    "bad-index": r"IndexError|IndexOutOfBounds|out_of_range|_M_range_check",
    "endless-recursion": r"RecursionError|StackOverflowError",
    "reads-past-the-input": r"EOFError|NoSuchElementException",
    "unreadable-number": r"invalid literal|could not convert|NumberFormatEx|InputMismatchEx|stoi",
    "bad-memory": r"memory that is not its own",
}
_EXCEPTION = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b")
_PYTHON_FRAME = re.compile(r'(?m)^ *File "(.+)", line (\d+)')
_JAVA_FRAME = re.compile(r"(?m)^\s+at (?!java\.|jdk\.|sun\.)\S*\((.+):(\d+)\)")


def ending_of(run: CaseRun) -> str:
    """Return a name for how a run ended, or "" if it ended well."""
    verdict, message = run.result.verdict, run.result.message
    if verdict.ended_well:
        return ""
    if verdict is not Verdict.CRASH:
        return str(verdict)
    for name, signs in _SORTS.items():
        if re.search(signs, message):
            return name
    exception = _EXCEPTION.search(message)
    if exception:
        return exception[0]
    return "exit-status" if "exited with status" in message else "crash"


class Tracer:
    """Runs a case again to read its stack trace. C and C++ are built with a sanitizer for that."""

    def __init__(self, session: Session, candidate: Candidate) -> None:
        self._session = session
        self._candidate = candidate
        self._rebuilder = rebuilder_for(session.builder, candidate)
        self._returned_locals = self._rebuilder and ReturnedLocals(session, self._rebuilder)
        self._traces: dict[Case, MemoryFault | None] = {}

    def trace(self, case: Case) -> MemoryFault | None:
        """Return the student's line at which the program stops, with a sanitizer's words if any."""
        if case not in self._traces:
            self._traces[case] = self._trace(case)
        return self._traces[case]

    def _trace(self, case: Case) -> MemoryFault | None:
        if self._program is None:
            return None
        limits = self._session.assignment.limits
        if self._rebuilder:
            limits = replace(
                limits,
                cpu_seconds=SLOWDOWN * limits.cpu_seconds,
                wall_seconds=SLOWDOWN * limits.wall_seconds,
                memory_mb=SLOWDOWN * limits.memory_mb,
            )
        assignment = replace(self._session.assignment, limits=limits)
        command = command_for_cases(assignment, self._program, [case])
        run = self._session.sandbox.run(command, to_bytes(case.input))
        said = run.stderr.decode(errors="replace")
        if self._returned_locals:
            fault = read_error(said, self._session.builder.sources)
            return fault and self._returned_locals.cause_of(fault, case)
        return self._innermost_own_line(said)

    def _innermost_own_line(self, said: str) -> MemoryFault | None:
        sources = self._session.builder.sources
        nearest_first = sources.nearest_first(self._candidate.file, list(sources.files))
        # Python prints the innermost frame last, and Java first, with only its file's name.
        frames = [*reversed(_PYTHON_FRAME.findall(said)), *_JAVA_FRAME.findall(said)]
        for path, number in dict.fromkeys(frames):
            for file in nearest_first:
                if path not in (str(sources.root / file), file.name):
                    continue
                lines = sources.text(file).split("\n")
                if 0 < int(number) <= len(lines):
                    location = Location(str(file), int(number))
                    return MemoryFault("", "", location, lines[location.line - 1].strip())
        return None

    @cached_property
    def _program(self) -> Program | None:
        if self._rebuilder is None:
            return self._session.program(self._candidate)
        return self._rebuilder.sanitized()
