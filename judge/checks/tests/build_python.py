"""Lays out Python tests and a student's modules in one folder, for pytest to run."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath

from judge.checks.tests.spec import TestFile
from judge.checks.tests.work import RUNNERS, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.model import Program
from judge.programs.languages import fill
from judge.programs.python.packages import package_paths

RUNNER = RUNNERS / "pytest_runner.py"
START_SECONDS = 1
PYTEST_MB = 64
FOLDER = "work"

_IMPORT = re.compile(rb"(?m)^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., ]+))")
# Each would be taken for a part of the framework, or be run by it.
_RESERVED = {"conftest", "pytest", "_pytest", "pluggy", "unittest", "sitecustomize"}


@cache
def pytest_paths(packages: tuple[str, ...] = ()) -> list[Path]:
    """List the files of pytest and of these packages. Raise JudgeError if pytest is missing."""
    try:
        return package_paths(["pytest", *packages])
    except JudgeError:
        raise JudgeError("pytest is not installed. Install it with: pip install pytest") from None


class PythonSuites:
    def __init__(self, work: Work, names: Collection[str]) -> None:
        self._work = work
        self._names = [PurePosixPath(name) for name in names]
        self._paths = pytest_paths(work.session.assignment.build.packages)
        self._packages = work.new_folder("packages")
        for name, path in {path.name: path for path in self._paths}.items():
            (self._packages / name).symlink_to(path)

    def build(self, files: Sequence[TestFile]) -> list[Suite]:
        submission = self._work.submission
        own = self._own_files(self._root(files))
        copies = {name: submission.root / file for name, file in own.items()}
        for file in submission.provided:
            copies[str(file.relative_to(submission.provided_folder))] = submission.root / file
        folder = self._work.new_folder("tests")
        for test_file in files:
            copies[test_file.name] = write_file(folder / test_file.name, test_file.content)
        names = [file.name for file in files]
        settings = [name for name in names if PurePosixPath(name).name == "pytest.ini"]
        run = [file for file in files if file.is_run]

        language = language_named("Python")
        words = [str(RUNNER), str(self._packages), *(settings[:1] or [""])]
        program = Program(
            "tests",
            language.name,
            command=fill(language.run, source=[*words, *(file.name for file in run)]),
            environment=language.environment | {"PYTHONPATH": str(self._packages)},
            readable=(RUNNER, self._packages, *self._paths),
            runtime=replace(language.runtime, extra_memory_mb=PYTEST_MB),
            data_files=tuple((f"{FOLDER}/{name}", path) for name, path in copies.items()),
            start_folder=FOLDER,
        )
        own = {name: file for name, file in own.items() if copies[name] == submission.root / file}
        return [Suite(tuple(file.group for file in run), program, own, START_SECONDS)]

    def _root(self, files: Sequence[TestFile]) -> PurePosixPath:
        """Choose the student's folder that holds the most of what the tests import or name."""
        imported, mentioned = set(), set()
        for file in files:
            for package, modules in _IMPORT.findall(file.content):
                imported.update(re.findall(r"(?:^|,) *(\w+)", (package or modules).decode()))
            mentioned.update(re.findall(r"\w+", file.content.decode(errors="replace")))
        held: dict[PurePosixPath, set[str]] = {PurePosixPath(): set()}
        current = set()
        for module in self._work.submission.own_files:
            if module.suffix != ".py" or self._is_reserved(PurePosixPath(module.name)):
                continue
            for path in (module, *module.parents[:-1]):
                held.setdefault(path.parent, set()).add(path.name.removesuffix(".py"))
                if not self._work.sources.looks_spare(module):
                    current.add(path.parent)
        modules_in = {file.with_suffix("") for file in self._work.submission.own_files}

        def merit(folder: PurePosixPath) -> tuple[int, bool, int, int, int]:
            names = held[folder]
            # A folder that is named like the one module in it is a wrapper, and not a package.
            modules = sum(folder / name in modules_in for name in names & imported)
            depth = len(folder.parts)
            return len(names & imported), folder in current, modules, len(names & mentioned), -depth

        return max(sorted(held), key=merit)

    def _own_files(self, root: PurePosixPath) -> dict[str, PurePosixPath]:
        """Map each path in the working folder to the student's file that gets it."""
        own = {}
        for file in self._work.submission.own_files:
            if file.is_relative_to(root) and not self._is_reserved(file.relative_to(root)):
                own[str(file.relative_to(root))] = file
        return own

    def _is_reserved(self, file: PurePosixPath) -> bool:
        """Say whether a student's file could stand in for, or change, the tests or pytest."""
        modules = {name.stem for name in self._names if name.suffix == ".py"} - {"__init__"}
        for part in file.parts:
            if part.partition(".")[0] in modules | _RESERVED or part.endswith("-info"):
                return True
        for name in self._names:
            if file in name.parents or name in file.parents:
                return True
            if file.name == "__init__.py" and file.parent in name.parents:
                return True
        return False
