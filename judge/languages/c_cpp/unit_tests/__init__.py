"""Builds and runs tests that are written for GoogleTest, Catch2 and doctest."""

from collections.abc import Callable
from functools import partial

from judge.checks.unit_tests.ability import UnitTests
from judge.checks.unit_tests.frameworks import CPP_FRAMEWORKS, find_installed


class CppUnitTests(UnitTests):
    def frameworks(self) -> dict[str, Callable[[], object]]:
        return {each.name: partial(find_installed, each) for each in CPP_FRAMEWORKS}
