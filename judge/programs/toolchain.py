"""Runs compilers and linkers, and tells their own failures from the code's."""

import itertools
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from judge.languages.language import FOLDER, Language
from judge.languages.tools import ERROR_HEADING, MACHINE_TROUBLE, NO_MAIN, tool_identity
from judge.model import BuildRules, Limit, Limits, Program, Run, Verdict
from judge.sandbox.command import SYSTEM_PATH, Command
from judge.sandbox.pool import Sandbox
from judge.source.diagnostics import blocks_of
from judge.source.sources import Sources
from judge.storage.cache import Cache

LIMITS = Limits(cpu_seconds=30, wall_seconds=60, memory_mb=2048, output_mb=4, disk_mb=512)
MESSAGE_LINES = 12
LONGEST_LINE = 1000


@dataclass(frozen=True)
class CompileResult:
    """The outcome of one compile or link."""

    output: Path
    failure: Verdict | None
    messages: str


class Toolchain:
    """Runs the build commands of one submission in the sandbox."""

    def __init__(
        self,
        sandbox: Sandbox,
        sources: Sources,
        folder: Path,
        rules: BuildRules,
        cache: Path | None,
    ) -> None:
        self.sandbox = sandbox
        self.folder = folder
        self.rules = rules
        self.cache = cache  # which every build may read
        self._sources = sources
        self._numbers = itertools.count()

    def flags(self, language: Language) -> list[str]:
        """List the flags that the assignment gives for a language."""
        return list(self.rules.flags.get(language.name, ()))

    def new_output(self, name: str) -> Path:
        """Return a path in a new folder, which is all that the step that makes it may write to."""
        folder = self.folder / str(next(self._numbers))
        folder.mkdir(parents=True)
        return folder / name

    def kept_folder(
        self, language: Language, facts: object, make: Callable[[], Path | None]
    ) -> Path | None:
        """Return the files that `make` builds, once for each compiler. Without a cache, None."""
        compiler = tool_identity(language.compile[0])
        return Cache(self.cache, "compiled").folder_once((compiler, language, facts), make)

    def run(
        self,
        language: Language,
        arguments: tuple[str, ...],
        output: Path,
        also_readable: tuple[Path, ...] = (),
        start_in: Path | None = None,
    ) -> CompileResult:
        """Run one build command in `start_in` or the submission's folder. Say how it ended."""
        # A compiler that is installed elsewhere keeps its assembler and linker beside it.
        path = os.path.dirname(arguments[0]) + os.pathsep + SYSTEM_PATH
        environment = (("PATH", path), *language.environment.items())
        root = start_in or self._sources.root
        readable = (root, self.folder, FOLDER, *also_readable)
        if self.cache is not None:
            readable += (self.cache,)
        command = Command(arguments, LIMITS, environment, root, readable, output.parent)
        run = self.sandbox.run(command)
        messages = self._tidy_messages(run)
        if run.succeeded:
            return CompileResult(output, None, messages)
        trouble = self._trouble(run, messages)
        if trouble:
            # A slow or full machine looks the same as code that can never be built. If the
            # machine is at fault, Builder.verify_toolchain finds that it builds nothing.
            tool = os.path.basename(arguments[0])
            return CompileResult(output, Verdict.REVIEW, f"{tool} {trouble}")
        return CompileResult(output, Verdict.COMPILE_ERROR, messages)

    def _tidy_messages(self, run: Run) -> str:
        """Return what a tool printed, without very long lines and the judge's own folders."""
        printed = (run.stderr + run.stdout).decode(errors="replace")
        messages = "\n".join(line[:LONGEST_LINE] for line in printed.split("\n"))
        messages = re.sub(rf"{re.escape(str(self.folder))}/\d+/", "", messages)
        return re.sub(r'(?m)(^|from |File ")\./', r"\1", messages)

    def _trouble(self, run: Run, messages: str) -> str:
        """Say what stopped a tool, or return "" if it simply rejected the code."""
        if run.limit_reached in (Limit.MEMORY, Limit.DISK):
            return f"was stopped, as it took too much {run.limit_reached} to build this code"
        if run.limit_reached or run.exit_status < 0:
            return "was stopped before it finished"
        for phrase in dict.fromkeys(MACHINE_TROUBLE.findall(messages)):
            # With #error, a source can make the compiler say anything.
            if not any(phrase in self._sources.text(file) for file in self._sources.files):
                return f"could not finish: {phrase}"
        return ""


def first_errors(messages: str) -> str:
    """Return the compiler's own words, from its first error on and without the warnings."""
    if NO_MAIN in messages:
        return "There is no function named main."
    blocks = blocks_of(messages)
    errors = [block for block in blocks if ERROR_HEADING.search(block.partition("\n")[0])]
    lines = "".join(errors or blocks).splitlines()
    return "\n".join(lines[:MESSAGE_LINES])


def failed(program: Program, verdict: Verdict, messages: str, reason: str = "") -> Program:
    """Return a program that can't be run, with the judge's reason and then the compiler's."""
    message = "\n".join(filter(None, [reason, first_errors(messages)]))
    return replace(program, command=(), failure=verdict, message=message)
