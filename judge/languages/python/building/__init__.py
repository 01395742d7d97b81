"""Finds and prepares Python programs."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from judge.languages.python.building.build import build_python
from judge.languages.python.building.imports import imports_file, imports_own_code, lacking_modules
from judge.languages.python.building.packages import package_paths
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.building import Building
from judge.programs.discover import Candidate
from judge.source.sources import Sources

_HOLDS_TESTS = re.compile(r"(?m)\bTestCase\b|^\s*(import|from)\s+pytest\b")
# A line at the top level that does more than define something: a compound statement, or a call.
_RUNS_SOMETHING = re.compile(r"(?m)^((if|for|while|with|try)\b|[\w.]+[ \t]*\()")


class PythonBuilding(Building):
    """A Python program is a file and the modules that it imports."""

    def uses(self, sources: Sources, file: PurePosixPath, other: Candidate) -> bool:
        return imports_file(sources, file, other.file)

    def is_driver(self, sources: Sources, provided: Candidate, found: list[Candidate]) -> bool:
        file, code = provided.file, sources.code(provided.file)
        if file.parent / "__init__.py" in sources.provided:
            return False
        if file.stem.lower() in ("main", "__main__"):
            return True
        if _HOLDS_TESTS.search(code) or not _RUNS_SOMETHING.search(code):
            return False
        others = [each for each in found if each.language is self.language and each is not provided]
        if any(imports_file(sources, each.file, file) for each in others):
            return False
        return imports_own_code(sources, file) or bool(lacking_modules(sources, file))

    def build(self, builder: Builder, main: PurePosixPath) -> Program:
        return build_python(builder.sources, main, self.language, builder.tools)

    def package_paths(self, names: Sequence[str]) -> list[Path]:
        return package_paths(names)
