"""Turns candidates into programs, each at most once."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.errors import JudgeError
from judge.model import BuildRules, Limits, Program, Submission, Verdict
from judge.programs.cpp.library import EMPTY_MAIN, LANGUAGE, plan_library
from judge.programs.cpp.native import NativeBuilder
from judge.programs.cpp.projects import read_projects
from judge.programs.cpp.rebuilder import Rebuilder
from judge.programs.discover import Candidate, Form, discover
from judge.programs.executables import prepare_binary, prepare_script
from judge.programs.java import compile_java
from judge.programs.languages import EXECUTABLE, Language, fill, languages
from judge.programs.sources import Sources
from judge.programs.toolchain import Toolchain, first_errors
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox

PROBE_LIMITS = Limits(cpu_seconds=10, wall_seconds=30)


class Builder:
    def __init__(
        self,
        submission: Submission,
        folder: Path,
        sandbox: Sandbox,
        rules: BuildRules,
        cache: Path | None,
    ) -> None:
        self.sources = Sources(submission)
        projects = read_projects(self.sources)
        self.candidates = discover(self.sources, projects)
        self._tools = Toolchain(sandbox, submission.root, folder, rules, cache)
        self._native = NativeBuilder(self.sources, projects, self.candidates, self._tools)
        self._programs: dict[Candidate, Program] = {}
        self._faults: dict[str, str | None] = {}
        self._library: Candidate | None = None

    def build(self, candidates: list[Candidate]) -> list[Program]:
        new = [c for c in dict.fromkeys(candidates) if c not in self._programs]
        self._programs |= {c: refusal for c in new if (refusal := self._not_accepted(c))}
        new = [c for c in new if c not in self._programs]
        native = [c for c in new if c.language and c.language.style == "native"]
        try:
            built = self._native.build([candidate.file for candidate in native])
        except JudgeError as error:
            built = [_unavailable(candidate, error) for candidate in native]
        others = [candidate for candidate in new if candidate not in native]
        built += self._tools.sandbox.map(self._build_one, others)
        self._programs.update(zip(native + others, built, strict=True))
        return [self._programs[candidate] for candidate in candidates]

    def library_candidate(self) -> Candidate | None:
        """Return a program of the C++ files that have no main, and an empty main of the judge's.

        Pass it to `build`, `rebuilder` and `verify_toolchain` like any other candidate. It is not
        among `candidates`. Return None if the submission has no such source and no header.
        """
        if self._library is None:
            library = plan_library(self.sources, self.candidates, self._native.includes)
            if library is not None:
                language = next(each for each in languages() if each.name == LANGUAGE)
                self._native.add_library(library, language)
                self._library = Candidate(EMPTY_MAIN, Form.SOURCE, language, spare=False)
        return self._library

    def verify_toolchain(self, candidate: Candidate) -> Program:
        """Call before blaming a program. If its language can't print "ok", the fault is ours."""
        program, language = self._programs[candidate], candidate.language
        if (
            language is None
            or program.failure is Verdict.JUDGE_ERROR
            or self._not_accepted(candidate)
        ):
            return program
        if language.name not in self._faults:
            self._faults[language.name] = try_language(
                language,
                self._tools.new_output("probe"),
                self._tools.sandbox,
                self._tools.flags(language),
                self._tools.cache,
            )
        if fault := self._faults[language.name]:
            flags = " with the assignment's flags" * bool(self._tools.flags(language))
            message = f"{language.name} does not work on this machine{flags}: {fault}"
            return replace(program, notes=(), failure=Verdict.JUDGE_ERROR, message=message)
        return program

    def rebuilder(self, candidate: Candidate) -> Rebuilder | None:
        """For a C or C++ program that has been built."""
        [program], language = self.build([candidate]), candidate.language
        if program.failure or language is None or language.style != "native":
            return None
        return Rebuilder(program, language, candidate.file, self._native, self._tools)

    def _not_accepted(self, candidate: Candidate) -> Program | None:
        accepted, name = self._tools.rules.languages, _language_name(candidate)
        if not accepted or name in accepted:
            return None
        message = f"This assignment accepts {' or '.join(accepted)}, and not {name}."
        return Program(str(candidate.file), name, failure=Verdict.COMPILE_ERROR, message=message)

    def _build_one(self, candidate: Candidate) -> Program:
        try:
            if candidate.language:
                return self._compile(candidate.file, candidate.language)
            prepare = prepare_binary if candidate.form is Form.BINARY else prepare_script
            return prepare(self.sources, candidate.file)
        except JudgeError as error:
            return _unavailable(candidate, error)

    def _compile(self, file: PurePosixPath, language: Language) -> Program:
        main_class = ""
        if language.style == "java":
            step, main_class = compile_java(self.sources, file, language, self._tools)
        else:
            output = self._tools.new_output("program")
            command = fill(language.compile, source=f"./{file}", output=output)
            step = self._tools.run(language, command, output)
        source, text = self.sources.root / file, self.sources.text(file)
        run = next((run for sign, run in language.run_if.items() if re.search(sign, text)), None)
        folders = os.pathsep.join(str(self.sources.root / folder) for folder in file.parents)
        return Program(
            name=str(file),
            language=language.name,
            command=fill(
                run or language.run, source=source, output=step.output, main_class=main_class
            ),
            environment={
                k: v.replace("{folders}", folders) for k, v in language.environment.items()
            },
            readable=(self.sources.root, step.output),
            runtime=language.runtime,
            notes=tuple(self.sources.notes[file]),
            failure=step.failure,
            message=first_errors(step.messages) if step.failure else "",
        )


def try_language(
    language: Language,
    folder: Path,
    sandbox: Sandbox,
    flags: Sequence[str] = (),
    cache: Path | None = None,
) -> str | None:
    """Builds and runs the language's probe. Returns what went wrong, if anything did."""
    root, file = folder / "source", PurePosixPath(language.probe_file)
    root.mkdir(parents=True)
    (root / file).write_text(language.probe)
    rules = BuildRules(flags={language.name: tuple(flags)})
    builder = Builder(Submission("probe", root, (file,), True, ()), folder, sandbox, rules, cache)
    [program] = builder.build(builder.candidates)
    if program.failure:
        return program.message.partition("\n")[0] or "its compiler fails without a message"
    run = sandbox.run(command_for(program, PROBE_LIMITS))
    if run.succeeded and run.stdout == b"ok":
        return None
    said = (run.stderr + run.stdout).decode(errors="replace").strip().partition("\n")[0]
    return said or "a minimal program does not run"


def _unavailable(candidate: Candidate, error: JudgeError) -> Program:
    language = _language_name(candidate)
    return Program(str(candidate.file), language, failure=Verdict.JUDGE_ERROR, message=str(error))


def _language_name(candidate: Candidate) -> str:
    return candidate.language.name if candidate.language else EXECUTABLE
