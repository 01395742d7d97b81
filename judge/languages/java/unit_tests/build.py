"""Compiles JUnit tests with the classes of a student's that they use."""

import shutil
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.copies import Copies, Version
from judge.checks.unit_tests.frameworks import junit_jars
from judge.checks.unit_tests.spec import TestFile, TestId
from judge.checks.unit_tests.work import Outcome, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.languages.java.unit_tests.errors import JavaErrors
from judge.languages.java.unit_tests.sources import JavaSources, Unit, needed, read_unit
from judge.languages.tools import fill, tool_identity
from judge.model import Program, Verdict
from judge.programs.toolchain import CompileResult, first_errors
from judge.storage.files import file_digest

RUNNER = Path(__file__).with_name("JUnitRunner.java")
RUNNER_CLASS = "cccjudge.JUnitRunner"
START_SECONDS = 1
MOST_BUILDS = 8


class JavaSuites:
    def __init__(self, work: Work, tests: Sequence[TestFile]) -> None:
        self._work = work
        self._tests = tests
        self._language = language_named("Java")
        self._sources = JavaSources(work, tests)
        submission = work.submission
        provided = [submission.root / file for file in sorted(submission.provided)]
        provided_jars = [path for path in provided if path.suffix == ".jar"]
        self._jars = [*junit_jars(provided_jars), *provided_jars]
        key = (
            tool_identity("javac"),
            file_digest(RUNNER),
            [(jar.name, jar.stat().st_size) for jar in self._jars],
        )
        self._libraries = self._jars
        runner = work.built_once(key, self._build_runner)
        self._libraries = [runner, *self._jars, self._provided_classes()]

    def copies(self) -> Copies:
        return self._sources.copies()

    def build(self, version: Version, files: Sequence[TestFile]) -> list[Suite]:
        """Compile the tests. Where that fails, leave out what it fails for, and try again."""
        java_files = [file for file in files if file.name.endswith(".java")]
        teachers = {file.name: read_unit(file.text, file.group) for file in java_files}
        run = [file for file in files if file.is_run]
        others = [*teachers.values(), *self._sources.provided, *self._sources.own_units(version)]
        units = needed([teachers[file.name] for file in run], others)
        groups = tuple(file.group for file in run)
        errors = JavaErrors(self._work, self._tests)
        for attempt in range(MOST_BUILDS):
            staged = [
                write_file(self._work.tools.new_output(u.name), u.text.encode()) for u in units
            ]
            step = self._compile(staged, [*self._work.tools.flags(self._language)])
            if step.failure is None:
                return [self._suite(step.output, run, files, units, errors)]
            if step.failure is not Verdict.COMPILE_ERROR:
                return [Suite(groups, Outcome(Verdict.REVIEW, first_errors(step.messages)))]
            if not attempt:
                self._work.require_language(self._language)
            changed = errors.leave_out(step.messages, units)
            units = list(filter(None, (changed.get(unit, unit) for unit in units)))
            if not changed or not any(unit.own_file for unit in units):
                break
        assert errors.first
        return [Suite(groups, errors.first)]

    def _suite(
        self,
        classes: Path,
        run: list[TestFile],
        files: Sequence[TestFile],
        units: list[Unit],
        errors: JavaErrors,
    ) -> Suite:
        """The first of `units` are those of the files that are run."""
        arguments = []
        test_files = {}
        not_built = {}
        for file, unit in zip(run, units, strict=False):
            test_files[unit.qualified(unit.name)] = file
            for name in unit.outline.top_types:
                arguments += [file.group, unit.qualified(name)]
            for test in file.tests:
                method = test.name.rpartition(".")[2]
                if method in errors.by_name:
                    not_built[TestId(file.group, test.name)] = errors.by_name[method]
        return Suite(
            groups=tuple(file.group for file in run),
            program=self._program(classes, arguments, files, units),
            own_files={each.qualified(each.name): each.own_file for each in units if each.own_file},
            test_files=test_files,
            start_seconds=START_SECONDS,
            lack=errors.lacks.get,
            not_built=not_built,
            if_not_found=errors.first,
        )

    def _build_runner(self) -> Path:
        step = self._compile([RUNNER], flags=[])
        if step.failure:
            reason = first_errors(step.messages).partition("\n")[0]
            raise JudgeError(f"JUnit does not work on this machine: {reason}")
        return step.output

    def _provided_classes(self) -> Path:
        submission = self._work.submission
        folder = self._work.new_folder("provided")
        for file in submission.provided:
            if file.suffix == ".class":
                name = file.relative_to(submission.provided_folder)
                write_file(folder / name, (submission.root / file).read_bytes())
        return folder

    def _compile(self, sources: list[Path], flags: list[str]) -> CompileResult:
        output = self._work.new_folder("classes")
        command = fill(
            self._language.compile,
            sources=sources,
            flags=[*flags, "-Xmaxerrs", "1000"],
            class_path=":".join(map(str, self._libraries)),
            output=output,
        )
        readable = (RUNNER, *self._libraries)
        return self._work.tools.run(self._language, command, output, also_readable=readable)

    def _program(
        self, classes: Path, arguments: list[str], files: Sequence[TestFile], units: list[Unit]
    ) -> Program:
        class_path = [*self._libraries, classes]
        data_files = self._work.data_files(files)
        if any("Resource" in unit.text for unit in units):
            self._copy_resources(classes, data_files, units)
        # Tests that run the program on some input expect it to start afresh each time.
        is_restarted = any("setIn" in unit.words for unit in units if not unit.own_file)
        command = fill(
            self._language.run,
            class_path=":".join(map(str, class_path)),
            main_class=["-ea", RUNNER_CLASS, str(classes) if is_restarted else "", *arguments],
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

    def _copy_resources(
        self, classes: Path, data_files: Sequence[tuple[str, Path]], units: list[Unit]
    ) -> None:
        """Put data on the class path. Which of its folders is the root there, no file tells."""
        root = self._work.submission.root
        beside = {root / u.own_file.parent: u.outline.package for u in units if u.own_file}
        own = [(str(file), root / file) for file in self._work.submission.own_files]
        for name, path in [*reversed(data_files), *own]:  # the teacher's come last in the first
            parts = PurePosixPath(name).parts
            names = [PurePosixPath(*parts[start:]) for start in range(len(parts))]
            if path.parent in beside:
                names.append(PurePosixPath(beside[path.parent].replace(".", "/"), path.name))
            is_usable = path.suffix not in (".class", ".java", ".jar") and "META-INF" not in parts
            is_usable = is_usable and path.name != "junit-platform.properties"
            for target in [classes / each for each in names if is_usable]:
                if not target.exists() and not any(map(Path.is_file, target.parents)):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, target)
