"""Lays out Python tests and a student's modules in one folder, for pytest to run."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.copies import Copies, Version, module_name
from judge.checks.unit_tests.spec import TestFile
from judge.checks.unit_tests.work import Outcome, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.languages.python.building.packages import package_paths
from judge.languages.python.unit_tests.modules import PythonModules
from judge.languages.tools import fill
from judge.model import Program, Verdict

RUNNERS = Path(__file__).with_name("runners")
RUNNER = RUNNERS / "pytest_runner.py"
START_SECONDS = 1
PYTEST_MB = 64
FOLDER = "work"


@cache
def pytest_paths(packages: tuple[str, ...] = ()) -> list[Path]:
    """List the files of pytest and of these packages. Raise JudgeError if pytest is missing."""
    try:
        return package_paths(["pytest", *packages])
    except JudgeError:
        raise JudgeError("pytest is not installed. Install it with: pip install pytest") from None


class PythonSuites:
    def __init__(self, work: Work, tests: Sequence[TestFile]) -> None:
        self._work = work
        self._tests = tests
        self._paths = pytest_paths(work.session.assignment.build.packages)
        self._packages = work.new_folder("packages")
        for name, path in {path.name: path for path in self._paths}.items():
            (self._packages / name).symlink_to(path)
        self._modules = PythonModules(work, tests, {path.stem for path in self._paths})

    def copies(self) -> Copies:
        return self._modules.copies()

    def build(self, version: Version, files: Sequence[TestFile]) -> list[Suite]:
        submission = self._work.submission
        own = self._modules.layout(version)
        for key, file in version.files.items():
            if module_name(file) != PurePosixPath(key).stem:
                self._work.notes.append(f"{file} was imported as {PurePosixPath(key).stem}")
        copies = {name: submission.root / file for name, file in own.items()}
        for file in submission.provided:
            copies[str(file.relative_to(submission.provided_folder))] = submission.root / file
        folder = self._work.new_folder("tests")
        for test_file in files:
            copies[test_file.name] = write_file(folder / test_file.name, test_file.content)
        handed_in = [*own, *map(str, submission.own_files)]
        own = {name: file for name, file in own.items() if copies[name] == submission.root / file}

        run = [file for file in files if file.is_run]
        settings = {
            "packages": str(self._packages),
            "ini": [file.name for file in files if PurePosixPath(file.name).name == "pytest.ini"],
            "tests": [file.name for file in run],
            "own": {name: str(file) for name, file in own.items()},
            "renamed": {k: v for k, v in self._modules.renamed.items() if f"{v}.py" in own},
            "absent": self._modules.absent(version),
            "handed_in": handed_in,
        }
        program = self._program(settings, copies)
        suite = Suite(
            groups=tuple(file.group for file in run),
            program=program,
            own_files=own,
            test_files={file.name: file for file in files},
            start_seconds=START_SECONDS,
            lack=cache(partial(self._lack, version)),
            lenient_program=replace(program, command=(*program.command, "lenient")),
            lenient_groups=tuple(f.group for f in run if not self._has_nothing(f, version)),
        )
        return [suite]

    def _has_nothing(self, file: TestFile, version: Version) -> bool:
        """Say whether a file of tests names only such modules of the work as are absent."""
        words = set(re.findall(r"\w+", file.text))
        if any(PurePosixPath(key).stem in words for key in version.files):
            return False
        absent = {module.rpartition(".")[2] for module in self._modules.absent(version)}
        return not version.files or bool(absent & words)

    def _program(self, settings: object, copies: dict[str, Path]) -> Program:
        language = language_named("Python")
        file = write_file(self._work.tools.new_output("settings"), json.dumps(settings).encode())
        return Program(
            "tests",
            language.name,
            command=fill(language.run, source=[str(RUNNER), str(file)]),
            environment=language.environment | {"PYTHONPATH": str(self._packages)},
            readable=(RUNNERS, file, self._packages, *self._paths),
            runtime=replace(language.runtime, extra_memory_mb=PYTEST_MB),
            data_files=tuple((f"{FOLDER}/{name}", path) for name, path in copies.items()),
            start_folder=FOLDER,
        )

    def _lack(self, version: Version, key: str) -> Outcome | None:
        """Explain a name that is not there, if the tests import it. The student may make one up."""
        module, _, name = key.rpartition(":")
        absent = self._modules.absent(version)
        for each, names in self._modules.uses.items():
            is_meant = each == module or (not module and name in names)
            if is_meant and each in absent:
                return self._work.absence(f"the module {each}", (".py",))
            if is_meant and name in names and f"{each.replace('.', '/')}.py" in version.files:
                return self._work.lack(f"'{name}' in {each}", name, self._tests, Verdict.CRASH)
        return None
