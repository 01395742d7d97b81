"""Runs compilers and linkers, and reads what they say."""

import itertools
import os
import re
from dataclasses import dataclass
from pathlib import Path

from judge.errors import JudgeError
from judge.model import BuildRules, Limit, Limits, Verdict
from judge.programs.languages import Language
from judge.programs.visual_studio.rules import WINDOWS
from judge.sandbox.command import SYSTEM_PATH, Command
from judge.sandbox.pool import Sandbox

LIMITS = Limits(cpu_seconds=30, wall_seconds=60, memory_mb=2048, output_mb=4, disk_mb=512)
MESSAGE_LINES = 12
LONGEST_LINE = 1000

_MACHINE_FAULT = re.compile(
    r"^[^|\n]*(No space left on device|Disk quota exceeded|internal compiler error)", re.MULTILINE
)
_ERROR = re.compile(r"\berror\b:|undefined reference|multiple definition")


@dataclass(frozen=True)
class Step:
    """The outcome of one compile or link."""

    output: Path
    failure: Verdict | None
    messages: str


class Toolchain:
    def __init__(
        self, sandbox: Sandbox, root: Path, folder: Path, rules: BuildRules, cache: Path | None
    ) -> None:
        self.sandbox = sandbox
        self.root = root
        self.folder = folder
        self.rules = rules
        self.cache = cache  # for shortcuts.py
        self._numbers = itertools.count()

    def flags(self, language: Language) -> list[str]:
        """The assignment's own."""
        return list(self.rules.flags.get(language.name, ()))

    def new_output(self, name: str) -> Path:
        """A path in a new folder, which is all that the step that makes it may write to."""
        folder = self.folder / str(next(self._numbers))
        folder.mkdir(parents=True)
        return folder / name

    def run(self, language: Language, arguments: tuple[str, ...], output: Path) -> Step:
        # A compiler that is installed elsewhere keeps its assembler and linker beside it.
        path = os.path.dirname(arguments[0]) + os.pathsep + SYSTEM_PATH
        environment = (("PATH", path), *language.environment.items())
        readable = (self.root, self.folder, WINDOWS, *([self.cache] if self.cache else []))
        command = Command(arguments, LIMITS, environment, self.root, readable, output.parent)
        run = self.sandbox.run(command)
        messages = (run.stderr + run.stdout).decode(errors="replace")
        messages = "\n".join(line[:LONGEST_LINE] for line in messages.split("\n"))
        messages = re.sub(rf"{re.escape(str(self.folder))}/\d+/", "", messages)
        messages = re.sub(r'(?m)(^|from |File ")\./', r"\1", messages)
        tool = os.path.basename(arguments[0])
        if run.succeeded:
            return Step(output, None, messages)
        if fault := _MACHINE_FAULT.search(messages):
            raise JudgeError(f"{tool} failed on this machine: {fault[1]}")
        if run.limit_reached in (Limit.MEMORY, Limit.DISK):
            message = (
                f"{tool} was stopped, as this code takes too much {run.limit_reached} to build"
            )
            return Step(output, Verdict.COMPILE_ERROR, message)
        if run.limit_reached or run.exit_status < 0 or "signal terminated program" in messages:
            # A slow machine looks the same as code that never compiles.
            return Step(output, Verdict.REVIEW, f"{tool} was stopped before it finished")
        return Step(output, Verdict.COMPILE_ERROR, messages)


def first_errors(messages: str) -> str:
    """The compiler's own words, from its first error on and without the warnings."""
    if "undefined reference to `main'" in messages:
        return "There is no function named main."
    blocks = re.split(r"(?m)^(?=\S)", messages)
    errors = [block for block in blocks if _ERROR.search(block.partition("\n")[0])]
    return "\n".join("".join(errors or blocks).splitlines()[:MESSAGE_LINES])


def missing_returns(messages: str) -> list[str]:
    """The one warning that is passed on: such a function gives whatever chance leaves."""
    places = re.findall(r"(?m)^(.+?:\d+):\d+: warning: .*\[-Wreturn-type\]$", messages)
    return [f"{place}: warning: this function can end without a 'return'" for place in places]
