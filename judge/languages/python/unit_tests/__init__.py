"""Builds and runs tests that are written for pytest and unittest."""

from collections.abc import Callable

from judge.checks.unit_tests.ability import UnitTests


class PythonUnitTests(UnitTests):
    def frameworks(self) -> dict[str, Callable[[], object]]:
        from judge.languages.python.unit_tests.build import pytest_paths

        return {"pytest, unittest": pytest_paths}
