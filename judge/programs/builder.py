"""Turns candidates into programs, each at most once."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from judge.errors import JudgeError
from judge.languages.c_cpp.building.library import (
    EMPTY_MAIN,
    LANGUAGE,
    plan_library,
)
from judge.languages.c_cpp.building.native import NativeBuilder
from judge.languages.c_cpp.building.projects import read_projects
from judge.languages.language import EXECUTABLE, Language, is_header, languages
from judge.languages.tools import fill
from judge.model import BuildRules, Limits, Program, Submission, Verdict
from judge.programs.data_files import lay_out, make_home_paths_relative
from judge.programs.discover import Candidate, Form, discover
from judge.programs.drivers import with_drivers
from judge.programs.executables import prepare_binary, prepare_script
from judge.programs.toolchain import Toolchain, first_errors
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox
from judge.source.sources import Sources

if TYPE_CHECKING:
    from judge.languages.java.building.build import JavaBuild

PROBE_LIMITS = Limits(cpu_seconds=10, wall_seconds=30)
_WARNING_FLAGS = ("-W", "-Xlint", "-Xdoclint")
# Flags that judge how code is written. The judge's probe need not meet them.
_STYLE_FLAGS = (*_WARNING_FLAGS, "-pedantic", "--pedantic", "-ansi", "-std=")


class Builder:
    """Finds the candidates in one submission, and builds those that it is asked for."""

    def __init__(
        self,
        submission: Submission,
        folder: Path,
        sandbox: Sandbox,
        rules: BuildRules,
        cache: Path | None,
    ) -> None:
        self.submission = submission
        self.sources = Sources(submission)
        projects = read_projects(self.sources)
        found = with_drivers(self.sources, discover(self.sources, projects))
        # A provided library is built with a program, but is no candidate for being one.
        self.candidates = [each for each in found if not self._is_provided_library(each)]
        self.drivers = [each for each in self.candidates if each.file in submission.provided]
        code_files = [candidate.file for candidate in self.candidates if candidate.language]
        code_files += [file for file in submission.files if is_header(file)]
        make_home_paths_relative(self.sources, code_files)
        self.tools = Toolchain(sandbox, self.sources, folder, rules, cache)
        self.native = NativeBuilder(self.sources, projects, found, self.tools)
        self._programs: dict[Candidate, Program] = {}
        self._faults: dict[str, str | None] = {}  # what the probe of each language found
        self._library: Candidate | None = None

    def build(self, candidates: list[Candidate]) -> list[Program]:
        """Return the program of each candidate, or its failure."""
        native = []
        others = []
        for candidate in dict.fromkeys(candidates):
            if candidate in self._programs:
                continue
            if not self._is_accepted(candidate):
                self._programs[candidate] = self._refusal(candidate)
            elif candidate.language and candidate.language.style == "native":
                native.append(candidate)
            else:
                others.append(candidate)
        built = self._build_native(native) + self.tools.sandbox.map(self._build_other, others)
        self._programs.update(zip(native + others, built, strict=True))
        return [self._programs[candidate] for candidate in candidates]

    def library_candidate(self) -> Candidate | None:
        """Return a program of the C++ files that have no main, and an empty main of the judge's.

        Pass it to `build`, `rebuilder` and `verify_toolchain` like any other candidate. It is not
        among `candidates`. Return None if the submission has no such source and no header.
        """
        if self._library is None:
            library = plan_library(self.sources, self.candidates, self.native.includes)
            if library is not None:
                language = next(each for each in languages() if each.name == LANGUAGE)
                self.native.add_library(library, language)
                self._library = Candidate(EMPTY_MAIN, Form.SOURCE, language, spare=False)
        return self._library

    def verify_toolchain(self, candidate: Candidate) -> Program:
        """Return the candidate's program, as a judge's error if its language can't print "ok".

        Call this before blaming a program.
        """
        [program] = self.build([candidate])
        language = candidate.language
        if language is None or not self._is_accepted(candidate):
            return program
        if program.failure is Verdict.JUDGE_ERROR:
            return program
        flags = self.tools.flags(language)
        if language.name not in self._faults:
            folder = self.tools.new_output("probe")
            fault = try_language(language, folder, self.tools.sandbox, flags, self.tools.cache)
            self._faults[language.name] = fault
        fault = self._faults[language.name]
        if fault is None:
            return program
        message = f"{language.name} does not work on this machine"
        if flags:
            message += " with the assignment's flags"
        return replace(
            program, notes=(), failure=Verdict.JUDGE_ERROR, message=f"{message}: {fault}"
        )

    def for_copy(self, submission: Submission, folder: Path) -> "Builder":
        """Return a builder of another copy of the work, with the same sandbox and rules."""
        tools = self.tools
        return Builder(submission, folder, tools.sandbox, tools.rules, tools.cache)

    def build_with(
        self, candidate: Candidate, texts: dict[PurePosixPath, bytes], flags: Sequence[str] = ()
    ) -> tuple[Program | None, str]:
        """Build a program as if these files had these texts, with further flags for its compiler.

        Return it, or else None and the compiler's messages. The submission is left as it is.
        """
        from judge.languages.c_cpp.building.rebuilder import rebuilder_for

        if candidate.language and candidate.language.style == "java":
            return self.java_with(candidate, texts, flags)
        if rebuilder := rebuilder_for(self, candidate):
            return rebuilder.with_texts(texts, flags)
        root = self.new_output("copy")
        shutil.copytree(self.sources.root, root, symlinks=True)
        for file, text in texts.items():
            (root / file).write_bytes(text)
        other = self.for_copy(replace(self.submission, root=root), root.with_name("build"))
        same = [each for each in other.candidates if each.file == candidate.file]
        [program] = other.build(same or [other.library_candidate() or candidate])
        return None if program.failure else program, program.message

    def java_with(
        self, candidate: Candidate, texts: dict[PurePosixPath, bytes], flags: Sequence[str]
    ) -> tuple[Program | None, str]:
        """Build a Java program as if these files had these texts. Return it, or else the errors."""
        assert candidate.language
        sources = Sources(self.submission, {file: text.decode() for file, text in texts.items()})
        own = [
            each
            for each in self.tools.flags(candidate.language)
            if not each.startswith(_WARNING_FLAGS)
        ]
        rules = replace(self.tools.rules, flags={candidate.language.name: (*own, *flags)})
        folder = self.new_output("build")
        tools = Toolchain(self.tools.sandbox, sources, folder, rules, self.tools.cache)
        build = _java_build(sources, candidate.file, candidate.language, tools)
        program = build.build()
        return None if program.failure else program, build.errors

    def new_output(self, name: str) -> Path:
        """Return a path in a new folder among the builds."""
        return self.tools.new_output(name)

    def _is_provided_library(self, candidate: Candidate) -> bool:
        return candidate.file in self.submission.provided and candidate.form is not Form.SOURCE

    def _is_accepted(self, candidate: Candidate) -> bool:
        accepted = self.tools.rules.languages
        if accepted and candidate in self.drivers:
            # What counts is the language of the student's code. A header alone does not tell it.
            own = [_language_name(each) for each in self.candidates if each not in self.drivers]
            return not own or any(name in accepted for name in own)
        return not accepted or _language_name(candidate) in accepted

    def _refusal(self, candidate: Candidate) -> Program:
        accepted = " or ".join(self.tools.rules.languages)
        refused = candidate
        if candidate in self.drivers:
            refused = next(each for each in self.candidates if each not in self.drivers)
        message = f"This assignment accepts {accepted}, and not {_language_name(refused)}."
        return _failed(candidate, Verdict.COMPILE_ERROR, message)

    def _build_native(self, candidates: list[Candidate]) -> list[Program]:
        try:
            return self.native.build([candidate.file for candidate in candidates])
        except JudgeError as error:
            return [_failed(each, Verdict.JUDGE_ERROR, str(error)) for each in candidates]

    def _build_other(self, candidate: Candidate) -> Program:
        file, language = candidate.file, candidate.language
        try:
            if candidate.form is Form.BINARY:
                return self._with_data(prepare_binary(self.sources, file), candidate)
            if language is None:
                return self._with_data(prepare_script(self.sources, file), candidate)
            if language.style == "java":
                return _java_build(self.sources, file, language, self.tools).build()
            if language.style == "python":
                from judge.languages.python.building.build import build_python

                return build_python(self.sources, file, language, self.tools)
            return self._with_data(self._build_plain(file, language), candidate)
        except JudgeError as error:
            return _failed(candidate, Verdict.JUDGE_ERROR, str(error))

    def _build_plain(self, file: PurePosixPath, language: Language) -> Program:
        output = self.tools.new_output("program")
        flags = self.tools.flags(language)
        command = fill(language.compile, source=f"./{file}", flags=flags, output=output)
        step = self.tools.run(language, command, output)
        program = Program(str(file), language.name, notes=tuple(self.sources.notes[file]))
        if step.failure:
            return replace(program, failure=step.failure, message=first_errors(step.messages))
        return replace(
            program,
            command=fill(language.run, source=self.sources.root / file, output=output),
            environment=language.environment,
            readable=(self.sources.root, output.parent),
            runtime=language.runtime,
        )

    def _with_data(self, program: Program, candidate: Candidate) -> Program:
        layout = lay_out(self.sources, [candidate.file], candidate.language)
        program = replace(program, code_files=(candidate.file,))
        return replace(program, data_files=layout.data_files, start_folder=layout.start_folder)


def _java_build(
    sources: Sources, main: PurePosixPath, language: Language, tools: Toolchain
) -> "JavaBuild":
    from judge.languages.java.building.build import JavaBuild

    return JavaBuild(sources, main, language, tools)


def try_language(
    language: Language,
    folder: Path,
    sandbox: Sandbox,
    flags: Sequence[str] = (),
    cache: Path | None = None,
) -> str | None:
    """Build and run the language's probe. Return what went wrong, or None if nothing did."""
    program = _build_probe(language, folder / "strict", sandbox, flags, cache)
    # An error at some line of code shows that the compiler works, and knows these flags.
    if flags and re.match(r".+:\d+: ", program.message):
        lenient_flags = [flag for flag in flags if not flag.startswith(_STYLE_FLAGS)]
        program = _build_probe(language, folder / "lenient", sandbox, lenient_flags, cache)
    if program.failure:
        return program.message.partition("\n")[0] or "its compiler fails without a message"
    run = sandbox.run(command_for(program, PROBE_LIMITS))
    if run.succeeded and run.stdout == b"ok":
        return None
    printed = (run.stderr + run.stdout).decode(errors="replace").strip()
    return printed.partition("\n")[0] or "a minimal program does not run"


def _build_probe(
    language: Language, folder: Path, sandbox: Sandbox, flags: Sequence[str], cache: Path | None
) -> Program:
    root = folder / "source"
    file = PurePosixPath(language.probe_file)
    root.mkdir(parents=True)
    (root / file).write_text(language.probe)
    rules = BuildRules(flags={language.name: tuple(flags)})
    builder = Builder(Submission("probe", root, (file,), True, ()), folder, sandbox, rules, cache)
    [program] = builder.build(builder.candidates)
    return program


def _failed(candidate: Candidate, verdict: Verdict, message: str) -> Program:
    return Program(str(candidate.file), _language_name(candidate), failure=verdict, message=message)


def _language_name(candidate: Candidate) -> str:
    if candidate.language is None:
        return EXECUTABLE
    return candidate.language.name
