"""Builds a C or C++ program again in other ways, with the same sources and allowances."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.model import Program
from judge.programs.cpp.native import NativeBuilder
from judge.programs.languages import Language, fill
from judge.programs.toolchain import Step, Toolchain

# Not all of UBSan, which would stop at slips that the plain build survives.
SANITIZE = ("-g", "-fsanitize=address,bounds,null,integer-divide-by-zero")


class Rebuilder:
    def __init__(
        self,
        program: Program,
        language: Language,
        main: PurePosixPath,
        native: NativeBuilder,
        tools: Toolchain,
    ) -> None:
        self.program = program
        self.main = main
        self.objects = native.objects[main]  # by source, the main file's first
        self.sources = native.sources
        self.closure = native.includes.closure
        self._language = language
        self._native = native
        self._tools = tools

    def compile_around(
        self, source: PurePosixPath, before: str, after: str, flags: Sequence[str] = ()
    ) -> Step:
        """Compiles a source with other code before and after it."""
        wrapper = f'{before}\n#include "{self.sources.root / source}"\n{after}\n'
        return self._native.compile(source, flags, wrapper)

    def link(self, objects: list[Path], flags: Sequence[str] | None = None) -> Step:
        return self._native.link(self._language, objects, flags)

    def link_briefly(self, objects: list[Path], flags: Sequence[str] = ()) -> Step:
        """For a program that runs only a few times, which does not pay for a static link."""
        step = self.link(objects, ["-fuse-ld=gold", *flags])
        return self.link(objects, flags) if step.failure else step

    def reachable_symbols(self) -> str | None:
        """What `nm` lists once the linker has dropped all that main can't reach."""
        objects = list(self.objects.values())
        if any(flag.startswith("-O") for flag in self._tools.flags(self._language)):
            objects = [self._native.compile(source, ["-O0"]).output for source in self.objects]
        for flag in ("-Wl,--gc-sections", "-Wl,-dead_strip"):
            if not (linked := self.link_briefly(objects, [flag])).failure:
                words = fill(["nm", "-C", str(linked.output)])
                listed = self._tools.run(self._language, words, linked.output)
                return None if listed.failure else listed.messages
        return None

    def as_program(self, linked: Step) -> Program | None:
        return None if linked.failure else replace(self.program, command=(str(linked.output),))

    def with_source(self, file: Path, flags: Sequence[str]) -> Program | None:
        """The program with one more source of the assignment's, linked with these flags."""
        extra = self._native.compile(
            self.main, ["-w"], file.read_text(encoding="utf-8"), wraps_source=False
        )
        if extra.failure:
            return None
        return self.as_program(self.link([*self.objects.values()], [str(extra.output), *flags]))

    def sanitized(self) -> Program | None:
        steps = self._tools.sandbox.map(lambda f: self._native.compile(f, SANITIZE), self.objects)
        if any(step.failure for step in steps):
            return None
        program = self.as_program(self.link([step.output for step in steps], SANITIZE))
        settings = {
            "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        }
        environment = self.program.environment | settings
        return program and replace(program, environment=environment, sanitized=True)
