"""Builds and runs tests that are written for JUnit."""

from collections.abc import Callable
from functools import partial

from judge.checks.unit_tests.ability import UnitTests
from judge.checks.unit_tests.frameworks import junit_jars


class JavaUnitTests(UnitTests):
    def frameworks(self) -> dict[str, Callable[[], object]]:
        return {"JUnit 4 and 5": partial(junit_jars, [])}
