"""Finds the source line of a crash, with a build that checks every use of memory."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from judge.checks.session import Session
from judge.model import Case, Location, Program
from judge.programs.discover import Candidate
from judge.sandbox.command import command_for
from judge.text import to_bytes

SLOWDOWN = 4
_KINDS = {
    r"runtime error: index (-?\d+) out of bounds for type '.*?\[(\d+)\]": (
        "index {0} is outside an array of {1}"
    ),
    r"runtime error: .*null pointer|SEGV on unknown address 0x0{8}": "a null pointer is used",
    r"runtime error: division by zero|Sanitizer: FPE": "division by zero",
    r"Sanitizer: stack-overflow": "the stack overflows (endless recursion, or a huge local array)",
    r"Sanitizer: (?:dynamic-)?stack-buffer-\w+flow": "a local array is used past its end",
    r"Sanitizer: global-buffer-overflow": "a global array is used past its end",
    r"Sanitizer: heap-buffer-overflow": "a vector, string or 'new' array is used past its end",
    r"Sanitizer: heap-use-after-free": "memory is used after it was freed",
    r"Sanitizer: stack-use-after-\w+": "a local variable is used after its end",
    r"Sanitizer: attempting (?:double-)?free": "memory is freed twice, or did not come from 'new'",
    r"after throwing an instance of '(.+?)'": "{0} is thrown and never caught",
    r"Assertion [`'](.+)' failed": "the assertion {0} fails",
    r"Sanitizer: (?:SEGV|BUS)": "a pointer or index leads outside the program's memory",
    r"Sanitizer: ([a-z-]+)": "{0}",
}
_FRAME = re.compile(r"(?m)^\s+#\d+ 0x\w+ (.*?):(\d+)(?::\d+)?$")


@dataclass(frozen=True)
class Trace:
    error: str
    location: Location | None
    code: str  # on that line


class Sanitizer:
    def __init__(self, session: Session, candidate: Candidate) -> None:
        self._session = session
        self._rebuilder = session.builder.rebuilder(candidate)

    def trace(self, case: Case) -> Trace | None:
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
        command = command_for(self._program, limits, case.arguments)
        run = self._session.sandbox.run(command, to_bytes(case.input))
        said = run.stderr.decode(errors="replace")
        for sign, words in _KINDS.items():
            found = re.search(sign, said)
            if found:
                return Trace(words.format(*found.groups()), *self._innermost_line(said))
        return None

    @cached_property
    def _program(self) -> Program | None:
        if self._rebuilder is None:
            return None
        return self._rebuilder.sanitized()

    def _innermost_line(self, said: str) -> tuple[Location | None, str]:
        """Return the innermost frame that is in the submission's own code, and that code."""
        sources = self._session.builder.sources
        longest_first = sorted(sources.files, key=lambda file: -len(str(file)))
        for frame, number in _FRAME.findall(said):
            if " /usr/" in frame:
                continue
            for file in longest_first:
                if frame.endswith((f" {file}", f"/{file}")):
                    line = int(number)
                    code = "".join(sources.text(file).split("\n")[line - 1 : line])
                    return Location(str(file), line), code.strip()
        return None, ""
