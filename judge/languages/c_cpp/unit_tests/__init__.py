"""Builds and runs tests that are written for GoogleTest, Catch2 and doctest."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.ability import UnitTests
from judge.checks.unit_tests.spec import Declared, TestFile
from judge.languages.c_cpp.building.provided import short_name
from judge.languages.c_cpp.unit_tests.build import CppTester, is_test_source
from judge.languages.c_cpp.unit_tests.declared import declared_tests, included_names
from judge.languages.c_cpp.unit_tests.frameworks import FRAMEWORKS, find_installed, framework_of
from judge.languages.c_cpp.unit_tests.sources import definitions
from judge.source.syntax import parse


class CppUnitTests(UnitTests):
    tester = CppTester
    framework_file_name = "|".join([*(each.includes for each in FRAMEWORKS), ".*catch_amalg.*"])
    framework_import = r"(?m)^[ \t]*#[ \t]*include\b.*\b(gtest|gmock|doctest|catch|catch2)\b"

    def frameworks(self) -> dict[str, Callable[[], object]]:
        return {each.name: partial(find_installed, each) for each in FRAMEWORKS}

    def declared_tests(self, file: TestFile, flags: Sequence[str]) -> list[Declared]:
        return declared_tests(file.content, flags) if is_test_source(file) else []

    def companions(self, file: TestFile, top: Path, flags: Sequence[str]) -> list[Path]:
        found = []
        for name in filter(
            framework_of, included_names(file.content, flags) if file.is_run else []
        ):
            header = Path(os.path.normpath(file.path.parent / name))
            found += [header, header.with_name("catch_amalgamated.cpp")]
        return found

    def defined_names(self, file: PurePosixPath, text: str) -> set[str]:
        return set(map(short_name, definitions(parse(text, "cpp"))))
