"""Finds the source line of a crash, with a build that checks every use of memory."""

import re
from dataclasses import replace
from functools import cached_property

from judge.checks.session import Session
from judge.model import Case, Program
from judge.programs.discover import Candidate
from judge.sandbox.command import command_for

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


class Sanitizer:
    def __init__(self, session: Session, candidate: Candidate) -> None:
        self._session = session
        self._rebuilder = session.builder.rebuilder(candidate)

    @cached_property
    def _program(self) -> Program | None:
        return self._rebuilder.sanitized() if self._rebuilder else None

    def trace(self, case: Case) -> tuple[tuple[str, str], ...]:
        """Rows that give the kind of error and its line, if the sanitizer sees one."""
        if self._program is None:
            return ()
        limits = self._session.assignment.limits
        limits = replace(
            limits,
            cpu_seconds=SLOWDOWN * limits.cpu_seconds,
            wall_seconds=SLOWDOWN * limits.wall_seconds,
            memory_mb=SLOWDOWN * limits.memory_mb,
        )
        command = command_for(self._program, limits, case.arguments)
        said = self._session.sandbox.run(command, case.input.encode()).stderr.decode(
            errors="replace"
        )
        matches = ((re.search(sign, said), words) for sign, words in _KINDS.items())
        kind = next((words.format(*found.groups()) for found, words in matches if found), None)
        return (("error", kind), *self._place(said)) if kind else ()

    def _place(self, said: str) -> tuple[tuple[str, str], ...]:
        """The innermost frame that is in the submission's own code."""
        sources = self._session.builder.sources
        files = sorted(sources.files, key=lambda file: -len(str(file)))
        for frame, line in re.findall(r"(?m)^\s+#\d+ 0x\w+ (.*?):(\d+)(?::\d+)?$", said):
            for file in files:
                if re.search(rf"[ /]{re.escape(str(file))}$", frame) and " /usr/" not in frame:
                    code = "".join(sources.text(file).split("\n")[int(line) - 1 : int(line)])
                    return ("at", f"{file}:{line}"), ("", code.strip())
        return ()
