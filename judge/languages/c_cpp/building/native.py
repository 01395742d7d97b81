"""Builds C and C++ programs. Each source is compiled once, however many programs share it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Lock

from judge.errors import JudgeError
from judge.languages.c_cpp.building.compiler_cache import CompilerCache
from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.lacking import Lacks
from judge.languages.c_cpp.building.library import EMPTY_MAIN, LANGUAGE, Library
from judge.languages.c_cpp.building.link_sources import LinkSources
from judge.languages.c_cpp.building.projects import Project
from judge.languages.c_cpp.building.provided import ProvidedCode
from judge.languages.c_cpp.visual_studio.allowances import Allowances
from judge.languages.c_cpp.visual_studio.rules import in_gcc_words
from judge.languages.language import Language
from judge.languages.tools import fill, library_environment
from judge.model import Program, Runtime, Verdict
from judge.programs.data_files import lay_out
from judge.programs.discover import Candidate
from judge.programs.toolchain import CompileResult, Toolchain, first_errors, missing_returns
from judge.source.sources import MAX_SOURCE_MB, Sources

MAX_ROUNDS = 10  # of building, then making the allowances that the errors call for

# For an assignment whose flags ask for a sanitizer. The search for leaks needs ptrace, which
# containment refuses, and by default freed memory is held back up to 256 MB.
SANITIZER_SETTINGS = {"ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=16"}
SANITIZER_RUNTIME = Runtime(time_factor=3, extra_memory_mb=128, brief_seconds=0.25)

LIBRARY = ("-l", "-L")  # how the flags start that link one

Plans = dict[PurePosixPath, list[PurePosixPath]]  # for each main file, the sources to link with it


@dataclass(frozen=True)
class _Attempt:
    """One try at building a program."""

    objects: dict[PurePosixPath, CompileResult]  # the main file's first
    link: CompileResult | None
    quickly_linked: tuple[Path, ...] = ()  # the objects, if `link` is the quick build's

    @property
    def main(self) -> PurePosixPath:
        return next(iter(self.objects))

    @property
    def broken_sources(self) -> dict[PurePosixPath, CompileResult]:
        return {source: step for source, step in self.objects.items() if step.failure}

    @property
    def failures(self) -> dict[PurePosixPath, CompileResult]:
        """What to blame on each source."""
        if self.link is None:
            return self.broken_sources
        if self.link.failure:
            return self.broken_sources or dict.fromkeys(self.objects, self.link)
        # A broken source that the program did without is fine, but a library needs them all.
        return self.broken_sources if self.main == EMPTY_MAIN else {}

    @property
    def only_link_failed(self) -> bool:
        return bool(self.link and self.link.failure and not self.broken_sources)


class NativeBuilder:
    """Builds the C and C++ programs of one submission."""

    def __init__(
        self, sources: Sources, projects: list[Project], found: list[Candidate], tools: Toolchain
    ) -> None:
        self.sources = sources
        self.includes = Includes(sources, projects)
        # For the main file of each program that was built, the object file of each source.
        self.objects: dict[PurePosixPath, dict[PurePosixPath, Path]] = {}
        self._tools = tools
        self._languages = {each.file: each.language for each in found if each.language}
        self._link_sources = LinkSources(found, projects, self.includes, sources.provided)
        self._provided = ProvidedCode(sources, self.includes, found, tools)
        self._object_languages: dict[Path, Language] = {}
        self._allowances = Allowances(sources, self.includes, tools)
        self._lacks = Lacks(sources, self.includes)
        self._compiler_cache = CompilerCache(tools)
        self._compiled: dict[object, CompileResult] = {}
        self._linked: dict[object, tuple[CompileResult, tuple[Path, ...]]] = {}
        self._finishing = Lock()
        self._failed: set[PurePosixPath] = set()
        self._library_flags: list[str] = []

    def add_library(self, library: Library, language: Language) -> None:
        """Write an empty main, which is then built with all of the library's sources."""
        self.sources.rewrite(EMPTY_MAIN, library.main_text())
        self._languages[EMPTY_MAIN] = language
        self._link_sources.fix(EMPTY_MAIN, library.sources)

    def build(self, mains: list[PurePosixPath]) -> list[Program]:
        """Build a program from each main file. Retry for as long as allowances can be made."""
        for main in mains:
            self._provided.drop_included_mains(main)
        for _ in range(MAX_ROUNDS):
            attempts = self._attempt(mains)
            mended = [self._mend(attempt) for attempt in attempts]
            if not any(mended):
                break
        return [self._program(attempt) for attempt in attempts]

    def compile(
        self,
        source: PurePosixPath,
        extra: Sequence[str] = (),
        wrapper: str = "",
        wraps_source: bool = True,
        tries_once: bool = False,
    ) -> CompileResult:
        """Compile a source with its allowances, and these extra flags.

        A `wrapper` is code to compile in the source's place. `wraps_source` says that it includes
        the source, and so may use the source's precompiled header. A failure is then checked
        without that header, unless `tries_once`.
        """
        language = self._languages[source]
        output = self._tools.new_output("code.o")
        self._object_languages[output] = language
        if not self.sources.is_text(source):
            message = f"{source} is not text, or is over {MAX_SOURCE_MB} MB"
            return CompileResult(output, Verdict.COMPILE_ERROR, message)
        flags = self._allowances.flags(source) + self._compiler_cache.accepted_flags(language)
        flags += [f"-I./{folder}" for folder in self.includes.folders(source)]
        flags += self._provided.compile_flags(source)
        flags += [*self._tools.flags(language), *extra]
        prelude = self._allowances.prelude(source)
        if prelude:
            output.with_name("allowances.h").write_text(prelude)
            flags += ["-include", str(output.with_name("allowances.h"))]
        path = f"./{source}"  # "./" keeps a name such as -o.cpp from being read as an option
        if wrapper:
            output.with_name("wrapper").write_text(wrapper, errors="surrogateescape")
            path = str(output.with_name("wrapper"))

        def run_with(more_flags: list[str]) -> CompileResult:
            words = fill(language.compile, flags=flags + more_flags, source=path, output=output)
            return self._tools.run(language, words, output)

        if wraps_source and not prelude and source not in self._failed:
            opening = self.includes.opening_headers(source)
            precompiled = self._compiler_cache.header_flags(language, opening)
            if precompiled:
                step = run_with(precompiled)
                if tries_once or not step.failure:
                    return step
        return run_with([])

    def link(
        self, language: Language, files: list[Path], flags: Sequence[str] | None = None
    ) -> CompileResult:
        """Link the first object file, and what it needs from the others."""
        output = self._tools.new_output("program")
        flags_of_sources = self._tools.flags(language)
        for other in self._other_languages(language, files):
            flags_of_sources += [flag for flag in self._tools.flags(other) if flag[:2] in LIBRARY]
            if other.name == LANGUAGE:
                language = other  # only its linker adds the C++ library
        if len(files) > 1:
            # From an archive, the linker takes only the helpers that the program needs.
            archive = output.with_name("helpers.a")
            command = fill(["ar", "qcs", "{files}"], files=[archive, *files[1:]])
            step = self._tools.run(language, command, archive)
            if step.failure:
                return step
            files = [files[0], archive]
        words = [*map(str, [*files, *self._provided.compiled_files()]), *flags_of_sources]
        words += [*(flags or ()), *self._library_flags]
        step = self._tools.run(language, fill(language.link, objects=words, output=output), output)
        if not step.failure:
            output.chmod(0o755)  # a contained linker may not
        return step

    def _other_languages(self, language: Language, files: list[Path]) -> set[Language]:
        """Return the further languages of these objects, where the teacher's code mixes them."""
        if not self.sources.provided:
            return set()
        return {self._object_languages.get(file, language) for file in files} - {language}

    def _is_sanitized(self, language: Language) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self._tools.flags(language))

    def _attempt(self, mains: list[PurePosixPath]) -> list[_Attempt]:
        """Build each program from its likely sources, and if need be from all possible ones."""
        attempts = self._make({main: self._link_sources.likely(main) for main in mains})
        wider_plans = {}
        for main, attempt in attempts.items():
            if attempt.only_link_failed:
                wider_plans[main] = self._link_sources.possible(main)
        for main, attempt in self._make(wider_plans).items():
            attempts[main] = self._without_bystanders(attempt)
        return list(attempts.values())

    def _without_bystanders(self, attempt: _Attempt) -> _Attempt:
        """Leave out broken sources that the program has no use for, so that they are not blamed."""
        objects = dict(attempt.objects)
        for source in attempt.broken_sources:
            if attempt.link and self._provided.is_bystander(source, attempt.link.messages):
                del objects[source]
        return replace(attempt, objects=objects)

    def _make(self, plans: Plans) -> dict[PurePosixPath, _Attempt]:
        needed = list(plans)
        for helpers in plans.values():
            needed += helpers
        needed = list(dict.fromkeys(needed))
        for source in needed:
            self._allowances.mend(source, self._languages[source], messages="")
        steps = self._tools.sandbox.map(self._compile_once, needed)
        compiled = dict(zip(needed, steps, strict=True))
        programs = []
        for main, helpers in plans.items():
            programs.append({source: compiled[source] for source in [main, *helpers]})
        attempts = self._tools.sandbox.map(self._link_once, programs)
        return dict(zip(plans, attempts, strict=True))

    def _compile_once(self, source: PurePosixPath) -> CompileResult:
        allowances = (*self._allowances.flags(source), self._allowances.prelude(source))
        texts = tuple(self.sources.text(file) for file in self.includes.closure(source))
        key = (source, allowances, texts)
        if key not in self._compiled:
            self._compiled[key] = self._compile_or_reuse(source, allowances)
            if self._compiled[key].failure:
                self._failed.add(source)
        return self._compiled[key]

    def _compile_or_reuse(
        self, source: PurePosixPath, allowances: tuple[str, ...]
    ) -> CompileResult:
        if not self._provided.is_self_contained(source):
            return self.compile(source)
        language = self._languages[source]
        compile_now = partial(self.compile, source)
        step = self._provided.compile_for_all(source, language, allowances, compile_now)
        self._object_languages[step.output] = language
        return step

    def _link_once(self, objects: dict[PurePosixPath, CompileResult]) -> _Attempt:
        main, *helpers = objects
        if objects[main].failure:
            return _Attempt(objects, None)
        if any(step.failure for step in objects.values()):
            # An old copy must not stand in for a source that is broken.
            helpers = [source for source in helpers if not self.sources.looks_spare(source)]
        files = []
        for source in [main, *helpers]:
            if not objects[source].failure:
                files.append(objects[source].output)
        key = (*files, *self._library_flags)
        if key not in self._linked:
            self._linked[key] = self._link_first(self._languages[main], files)
        return _Attempt(objects, *self._linked[key])

    def _link_first(
        self, language: Language, files: list[Path]
    ) -> tuple[CompileResult, tuple[Path, ...]]:
        """Link the quick build if there can be one, and return its objects too."""
        # The assignment's options for the linker would not reach what is joined already.
        options = ("-Wl,", "-Xlinker", "-fsanitize=", *LIBRARY)
        flags = [*self._tools.flags(language), *self._library_flags]
        if language.name == LANGUAGE and not any(flag.startswith(options) for flag in flags):
            quick_flags = self._compiler_cache.quick_link_flags(language)
            if quick_flags and not (step := self.link(language, files, quick_flags)).failure:
                return step, tuple(files)
        return self.link(language, files), ()

    def _finish_build(self, attempt: _Attempt, ordinary: Path) -> None:
        """Link in the ordinary way, once."""
        with self._finishing:
            if not ordinary.exists():
                step = self.link(self._languages[attempt.main], list(attempt.quickly_linked))
                if step.failure:
                    raise JudgeError(f"{attempt.main} could not be linked again: {step.messages}")
                step.output.rename(ordinary)

    def _mend(self, attempt: _Attempt) -> bool:
        """Make the allowances that an attempt's errors call for. Say whether there were any."""
        mended = False
        for source, step in attempt.failures.items():
            mended |= self._mend_source(source, in_gcc_words(step.messages))
        if attempt.only_link_failed:
            for flag in self._lacks.link_flags(list(attempt.objects)):
                if flag not in self._library_flags:
                    self._library_flags.append(flag)
                    mended = True
        return mended

    def _mend_source(self, source: PurePosixPath, messages: str) -> bool:
        language = self._languages[source]
        if self._allowances.mend(source, language, messages):
            return True
        return self._allowances.try_last_resort(
            source, language, messages, compiles=lambda: not self._compile_once(source).failure
        )

    def _program(self, attempt: _Attempt) -> Program:
        notes = []
        for source, step in attempt.objects.items():
            if not self._provided.is_self_contained(source):
                notes += self._allowances.notes(source) + missing_returns(step.messages)
        language = self._languages[attempt.main]
        program = Program(str(attempt.main), language.name, notes=tuple(dict.fromkeys(notes)))
        if attempt.link is None or attempt.failures:
            return self._failed_program(program, attempt)
        return self._runnable_program(program, attempt, attempt.link.output)

    def _runnable_program(self, program: Program, attempt: _Attempt, binary: Path) -> Program:
        language = self._languages[attempt.main]
        objects = {}
        code_files = []
        for source, step in attempt.objects.items():
            if not step.failure:
                objects[source] = step.output
                code_files += self.includes.closure(source)
        self.objects[attempt.main] = objects
        layout = lay_out(self.sources, list(dict.fromkeys(code_files)), language)
        [compiler] = fill(language.link[:1])
        program = replace(
            program,
            command=fill(language.run, output=binary),
            environment=library_environment(compiler),
            compiler=compiler,
            data_files=layout.data_files,
            start_folder=layout.start_folder,
            code_files=tuple(dict.fromkeys(code_files)),
        )
        if attempt.quickly_linked:
            ordinary = self._tools.new_output("program")
            return replace(
                program,
                command=fill(language.run, output=ordinary),
                quick_command=program.command,
                finish_build=partial(self._finish_build, attempt, ordinary),
            )
        if not self._is_sanitized(language):
            return program
        environment = program.environment | SANITIZER_SETTINGS
        return replace(program, environment=environment, runtime=SANITIZER_RUNTIME, sanitized=True)

    def _failed_program(self, program: Program, attempt: _Attempt) -> Program:
        """Give the first failure its verdict: the student's fault only where that is sure."""
        source, step = next(iter(attempt.failures.items()))
        program = replace(program, failure=step.failure, message=first_errors(step.messages))
        if step.failure is Verdict.REVIEW:
            return program
        messages = in_gcc_words(step.messages)
        language = self._languages[source].name
        lack = self._lacks.explain(list(attempt.objects), language, messages)
        if lack:
            return replace(program, failure=Verdict.REVIEW, message=f"{lack}\n{program.message}")
        is_teachers = self._provided.is_self_contained(source) and source in attempt.broken_sources
        if is_teachers and "No such file" not in messages:
            message = f"The provided {source.name} does not compile.\n{program.message}"
            return replace(program, failure=Verdict.JUDGE_ERROR, message=message)
        wanted = self._provided.explain(attempt.main, source, messages)
        if wanted:
            program = replace(program, message=f"{wanted}\n{program.message}")
        other_compiler = self._allowances.other_compiler(source, messages)
        if other_compiler:
            note = f"This may build in {other_compiler}, so a person should try it there"
            return replace(program, failure=Verdict.REVIEW, notes=(*program.notes, note))
        return program
