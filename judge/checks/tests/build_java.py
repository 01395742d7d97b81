"""Compiles JUnit tests with the classes of a student's that they use."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.checks.tests.frameworks import junit_jars
from judge.checks.tests.spec import TestFile
from judge.checks.tests.work import RUNNERS, Outcome, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.model import Location, Program, Verdict
from judge.programs.comments import strip_comments
from judge.programs.java.outline import Outline, read_outline
from judge.programs.languages import fill, tool_identity
from judge.programs.syntax import parse
from judge.programs.toolchain import CompileResult, first_errors
from judge.storage.files import file_digest
from judge.text import listing

RUNNER = RUNNERS / "JUnitRunner.java"
RUNNER_CLASS = "cccjudge.JUnitRunner"
START_SECONDS = 1

_FRAMEWORK_PACKAGE = re.compile(r"(org\.junit|junit|org\.hamcrest|org\.opentest4j|cccjudge)\b")
# A class in the tests' own package would win over those that they import with a *.
_FRAMEWORK_TYPES = {"Assert", "Assertions", "Assumptions", "Test", "TestCase"}
_ERROR_PLACE = re.compile(r"(?m)^(\S+\.java):(\d+): error: ")
_MISSING_SYMBOL = re.compile(
    r"(?m)^ +symbol: +(method|class|variable|static) ([\w$]+).*"
    r"(?:\n +location: (?:variable \w+ of type|class|interface) ([\w.$]+))?"
)
_MISSING_PACKAGE = re.compile(r"error: package ([\w.]+) does not exist\n\s*import\b")


@dataclass(frozen=True, eq=False)
class _Unit:
    """One source file."""

    text: str
    outline: Outline
    name: str  # that javac wants for it
    own_file: PurePosixPath | None = None


class JavaSuites:
    def __init__(self, work: Work, names: Collection[str]) -> None:
        self._work = work
        self._language = language_named("Java")
        submission = work.submission
        provided = [submission.root / file for file in sorted(submission.provided)]
        provided_jars = [path for path in provided if path.suffix == ".jar"]
        self._jars = [*junit_jars(provided_jars), *provided_jars]
        self._test_types = {PurePosixPath(name).stem for name in names if name.endswith(".java")}
        key = (
            tool_identity("javac"),
            file_digest(RUNNER),
            [(jar.name, jar.stat().st_size) for jar in self._jars],
        )
        self._runner = work.built_once(key, self._build_runner)

    def build(self, files: Sequence[TestFile]) -> list[Suite]:
        """Compile the files together, or else one by one, so that each fails only for itself."""
        run = [file for file in files if file.is_run]
        suite = self._suite(run, files)
        if isinstance(suite.program, Program) or len(run) == 1:
            return [suite]
        return [self._suite([file], files) for file in run]

    def _build_runner(self) -> Path:
        step = self._compile([RUNNER], flags=[])
        if step.failure:
            reason = first_errors(step.messages).partition("\n")[0]
            raise JudgeError(f"JUnit does not work on this machine: {reason}")
        return step.output

    def _suite(self, run: list[TestFile], files: Sequence[TestFile]) -> Suite:
        teachers = {}
        for file in files:
            if file.name.endswith(".java"):
                teachers[file.name] = _unit(file.content.decode(), file.group)
        tests = [teachers[file.name] for file in run]
        units = _needed(tests, [*teachers.values(), *self._units_of_work()])
        # The student's files come first, so that their own errors are the ones shown.
        units.sort(key=lambda unit: unit.own_file is None)
        staged = []
        for unit in units:
            staged.append(write_file(self._work.tools.new_output(unit.name), unit.text.encode()))
        step = self._compile(staged, self._work.tools.flags(self._language))
        groups = tuple(file.group for file in run)
        if step.failure:
            return Suite(groups, self._failure(step, units))

        arguments = []
        for file, unit in zip(run, tests, strict=True):
            for name in unit.outline.top_types:
                arguments += [file.group, _qualified(unit, name)]
        own_files = {_qualified(unit, unit.name): unit.own_file for unit in units if unit.own_file}
        return Suite(groups, self._program(step.output, arguments, files), own_files, START_SECONDS)

    def _units_of_work(self) -> list[_Unit]:
        """List the provided sources, and then those of the student's that may be used."""
        submission, sources = self._work.submission, self._work.sources
        own = sorted(submission.own_files, key=lambda f: (sources.looks_spare(f), len(f.parts)))
        units = []
        for file in [*sorted(submission.provided), *own]:
            if file.suffix.lower() != ".java":
                continue
            if file in submission.provided:
                units.append(_unit(sources.text(file), file.stem))
                continue
            unit = _unit(sources.text(file), file.stem, file)
            is_reserved = set(unit.outline.top_types) & (self._test_types | _FRAMEWORK_TYPES)
            if not is_reserved and not _FRAMEWORK_PACKAGE.match(unit.outline.package):
                units.append(unit)
        return units

    def _compile(self, sources: list[Path], flags: list[str]) -> CompileResult:
        tools = self._work.tools
        output = self._work.new_folder("classes")
        class_path = ":".join(map(str, self._jars))
        command = fill(
            self._language.compile,
            sources=sources,
            flags=flags,
            class_path=class_path,
            output=output,
        )
        return tools.run(self._language, command, output, also_readable=(RUNNER, *self._jars))

    def _program(self, classes: Path, arguments: list[str], files: Sequence[TestFile]) -> Program:
        class_path = [self._runner, *self._jars, classes]
        data_files = self._work.data_files(files)
        for name, path in data_files:
            # Maven and Gradle put resources on the class path.
            _, is_resource, resource = f"/{name}".rpartition("/resources/")
            is_teachers = not path.is_relative_to(self._work.submission.root)
            if is_resource and is_teachers:
                write_file(classes / resource, path.read_bytes())
        command = fill(
            self._language.run,
            class_path=":".join(map(str, class_path)),
            main_class=["-ea", RUNNER_CLASS, *arguments],
        )
        return Program(
            "tests",
            self._language.name,
            command=command,
            environment=self._language.environment,
            readable=tuple(class_path),
            runtime=self._language.runtime,
            data_files=data_files,
        )

    def _failure(self, step: CompileResult, units: list[_Unit]) -> Outcome:
        message = first_errors(step.messages)
        if step.failure is not Verdict.COMPILE_ERROR:
            return Outcome(Verdict.REVIEW, message)
        self._work.require_language(self._language)
        own_files = {unit.name: unit.own_file for unit in units if unit.own_file}
        place = _ERROR_PLACE.search(message)
        if place and place[1] in own_files:
            location = Location(str(own_files[place[1]]), int(place[2]))
            own_errors = []
            for error in re.split(r"(?m)^(?=\S+\.java:\d+: )", message):
                if error.partition(":")[0] in own_files:
                    own_errors.append(error)
            return self._work.compile_error("".join(own_errors).rstrip(), location)
        package = _MISSING_PACKAGE.search(step.messages)
        if package:
            return self._work.absence(f"the package {package[1]}", (".java",))
        missing = []
        for kind, name, owner in _MISSING_SYMBOL.findall(step.messages):
            if kind in ("method", "static"):
                name = f"the method {name}"
            if owner and owner.rpartition(".")[2] not in self._test_types:
                name += f" in {owner}"
            missing.append(name)
        if not missing:
            return Outcome(Verdict.COMPILE_ERROR, message)
        public = f"The tests do not compile without {listing(dict.fromkeys(missing))}."
        return Outcome(Verdict.COMPILE_ERROR, f"{public}\n{message}", public=public)


def _unit(text: str, stem: str, own_file: PurePosixPath | None = None) -> _Unit:
    tree = parse(text, "java")
    outline = read_outline(tree, strip_comments(text, tree, False))
    name = outline.public_type if 0 < len(outline.public_type.encode()) < 200 else stem
    return _Unit(text, outline, f"{name}.java", own_file)


def _needed(tests: list[_Unit], others: list[_Unit]) -> list[_Unit]:
    """List the tests, and the first file to declare each type that is named, even in a string."""
    needed = list(tests)
    declared = set()
    for unit in tests:
        declared |= _types(unit)
    for unit in needed:
        words = unit.outline.words | set(re.findall(r"([\w$]+)\"", unit.text))
        for other in others:
            package = other.outline.package
            is_in_reach = package == unit.outline.package or (
                package and f"{package}." in unit.text
            )
            is_named = not words.isdisjoint(other.outline.top_types)
            if is_in_reach and is_named and declared.isdisjoint(_types(other)):
                needed.append(other)
                declared |= _types(other)
    return needed


def _types(unit: _Unit) -> set[str]:
    return {_qualified(unit, name) for name in unit.outline.top_types}


def _qualified(unit: _Unit, name: str) -> str:
    return f"{unit.outline.package}.{name}".removeprefix(".")
