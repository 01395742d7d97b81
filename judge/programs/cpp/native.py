"""Builds C and C++ programs. Each source is compiled once, however many programs share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.model import Program, Verdict
from judge.programs.cpp.compiler_cache import CompilerCache
from judge.programs.cpp.includes import Includes
from judge.programs.cpp.library import EMPTY_MAIN, Library
from judge.programs.cpp.link_sources import LinkSources
from judge.programs.cpp.projects import Project
from judge.programs.discover import Candidate
from judge.programs.languages import Language, fill
from judge.programs.sources import MAX_SOURCE_MB, Sources
from judge.programs.toolchain import Step, Toolchain, first_errors, missing_returns
from judge.programs.visual_studio.allowances import Allowances

MAX_ROUNDS = 10  # of building, then making the allowances that the errors call for


@dataclass(frozen=True)
class _Attempt:
    objects: dict[PurePosixPath, Step]  # the main file's first
    link: Step | None
    needs_all: bool = False  # in a library, which has no main to show what is needed

    @property
    def failures(self) -> dict[PurePosixPath, Step]:
        """What to blame on each source. A broken source that the program did without is fine."""
        broken = {source: step for source, step in self.objects.items() if step.failure}
        if self.link and not self.link.failure:
            return broken if self.needs_all else {}
        return broken or {source: self.link for source in self.objects if self.link}


class NativeBuilder:
    def __init__(
        self, sources: Sources, projects: list[Project], found: list[Candidate], tools: Toolchain
    ) -> None:
        self.sources = sources
        self._tools = tools
        self._languages = {c.file: c.language for c in found if c.language}
        self.includes = Includes(sources, projects)
        self._link_sources = LinkSources(found, projects, self.includes)
        self._allowances = Allowances(sources, self.includes)
        self.objects: dict[PurePosixPath, dict[PurePosixPath, Path]] = {}  # of each built program
        self._compiled: dict[object, Step] = {}
        self._linked: dict[object, Step] = {}
        self._compiler_cache = CompilerCache(tools)
        self._failed: set[PurePosixPath] = set()

    def add_library(self, library: Library, language: Language) -> None:
        """Write an empty main, which is then built with all of the library's sources."""
        self.sources.rewrite(EMPTY_MAIN, library.main_text())
        self._languages[EMPTY_MAIN] = language
        self._link_sources.fix(EMPTY_MAIN, library.sources)

    def build(self, mains: list[PurePosixPath]) -> list[Program]:
        for _ in range(MAX_ROUNDS):
            attempts = self._attempt(mains)
            mended = [
                self._allowances.mend(source, self._languages[source], step.messages)
                for attempt in attempts
                for source, step in attempt.failures.items()
            ]
            if not any(mended):
                break
        return [self._program(attempt) for attempt in attempts]

    def _attempt(self, mains: list[PurePosixPath]) -> list[_Attempt]:
        attempts = self._make({main: self._link_sources.likely(main) for main in mains})
        undefined = [
            main
            for main, attempt in attempts.items()
            if attempt.link and attempt.link in attempt.failures.values()
        ]
        attempts |= self._make({main: self._link_sources.possible(main) for main in undefined})
        return list(attempts.values())

    def _make(
        self, plans: dict[PurePosixPath, list[PurePosixPath]]
    ) -> dict[PurePosixPath, _Attempt]:
        needed = list(dict.fromkeys([*plans, *(f for helpers in plans.values() for f in helpers)]))
        for source in needed:
            self._allowances.mend(source, self._languages[source], messages="")
        compiled = dict(zip(needed, self._tools.sandbox.map(self._compile, needed), strict=True))
        objects = [{f: compiled[f] for f in [main, *helpers]} for main, helpers in plans.items()]
        return dict(zip(plans, self._tools.sandbox.map(self._link, objects), strict=True))

    def _compile(self, source: PurePosixPath) -> Step:
        mends = (*self._allowances.flags(source), self._allowances.prelude(source))
        key = (source, mends, *map(self.sources.text, self.includes.closure(source)))
        if key not in self._compiled:
            self._compiled[key] = self.compile(source)
            if self._compiled[key].failure:
                self._failed.add(source)
        return self._compiled[key]

    def compile(
        self,
        source: PurePosixPath,
        extra: Sequence[str] = (),
        wrapper: str = "",
        wraps_source: bool = True,
    ) -> Step:
        """A wrapper is code that is compiled in the source's place, with the same flags."""
        language, output = self._languages[source], self._tools.new_output("code.o")
        if not self.sources.is_text(source):
            message = f"{source} is not text, or is over {MAX_SOURCE_MB} MB"
            return Step(output, Verdict.COMPILE_ERROR, message)
        flags = self._allowances.flags(source) + self._compiler_cache.accepted_flags(language)
        flags += [f"-I./{folder}" for folder in self.includes.folders(source)]
        flags += [*self._tools.flags(language), *extra]
        if prelude := self._allowances.prelude(source):
            output.with_name("allowances.h").write_text(prelude)
            flags += ["-include", str(output.with_name("allowances.h"))]
        path = f"./{source}"  # "./" keeps a name such as -o.cpp from being read as an option
        if wrapper:
            output.with_name("wrapper").write_text(wrapper, errors="surrogateescape")
            path = str(output.with_name("wrapper"))

        def run(shortcut: list[str]) -> Step:
            words = fill(language.compile, flags=flags + shortcut, source=path, output=output)
            return self._tools.run(language, words, output)

        plain = prelude or source in self._failed or not wraps_source
        opening = [] if plain else self.includes.opening_headers(source)
        step = run(shortcut := self._compiler_cache.header_flags(language, opening))
        return run([]) if step.failure and shortcut else step

    def _link(self, objects: dict[PurePosixPath, Step]) -> _Attempt:
        main, *helpers = objects
        if objects[main].failure:
            return _Attempt(objects, None)
        if any(step.failure for step in objects.values()):
            helpers = [f for f in helpers if not self.sources.looks_spare(f)]
        files = [objects[f].output for f in [main, *helpers] if not objects[f].failure]
        if tuple(files) not in self._linked:
            self._linked[tuple(files)] = self.link(self._languages[main], files)
        return _Attempt(objects, self._linked[tuple(files)], needs_all=main == EMPTY_MAIN)

    def link(
        self, language: Language, files: list[Path], flags: Sequence[str] | None = None
    ) -> Step:
        """The first file, and what it needs from the others."""
        output = self._tools.new_output("program")
        if files[1:]:
            # From an archive, the linker takes only the helpers that the program needs.
            archive = output.with_name("helpers.a")
            command = fill(["ar", "qcs", "{files}"], files=[archive, *files[1:]])
            if (step := self._tools.run(language, command, archive)).failure:
                return step
            files = [files[0], archive]

        def run(shortcut: Sequence[str]) -> Step:
            words = [*map(str, files), *self._tools.flags(language), *shortcut]
            return self._tools.run(
                language, fill(language.link, objects=words, output=output), output
            )

        shortcut = self._compiler_cache.link_flags(language) if flags is None else []
        step = run(flags or shortcut)
        step = run([]) if step.failure and shortcut else step
        if not step.failure:
            output.chmod(0o755)  # a contained linker may not
        return step

    def _program(self, attempt: _Attempt) -> Program:
        main = next(iter(attempt.objects))
        language = self._languages[main]
        notes = [
            note
            for source, step in attempt.objects.items()
            for note in self._allowances.notes(source) + missing_returns(step.messages)
        ]
        notes = list(dict.fromkeys(notes))
        if attempt.link and not attempt.failures:
            self.objects[main] = {f: s.output for f, s in attempt.objects.items() if not s.failure}
            sanitized = any("-fsanitize=" in flag for flag in self._tools.flags(language))
            command = fill(language.run, output=attempt.link.output)
            [compiler] = fill(language.link[:1])
            return Program(
                str(main),
                language.name,
                command,
                environment=_library_path(compiler),
                notes=tuple(notes),
                sanitized=sanitized,
                compiler=compiler,
            )
        source, step = next(iter(attempt.failures.items()))
        verdict, message = step.failure, first_errors(step.messages)
        if self._allowances.may_build_in_visual_studio(source, step.messages):
            verdict = Verdict.REVIEW
            notes.append("This may build in Visual Studio, so a person should try it there")
        return Program(
            str(main), language.name, notes=tuple(notes), failure=verdict, message=message
        )


def _library_path(compiler: str) -> dict[str, str]:
    """A compiler from conda or a server's module has newer libraries than the system's."""
    prefix = Path(compiler).resolve().parent.parent
    if prefix == Path("/usr"):
        return {}
    return {"LD_LIBRARY_PATH": f"{prefix / 'lib64'}:{prefix / 'lib'}"}
