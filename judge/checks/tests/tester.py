"""Builds and runs files of tests against one piece of work, in any of the languages."""

from collections.abc import Collection, Sequence
from typing import Protocol

from judge.checks.tests.running import Ran, run_suite
from judge.checks.tests.spec import TestFile, TestId
from judge.checks.tests.work import Suite, Work


class SuiteBuilder(Protocol):
    def build(self, files: Sequence[TestFile]) -> list[Suite]:
        """Return suites for the files that are run. Raise JudgeError if a framework is missing."""


class Tester:
    def __init__(self, work: Work, language: str, names: Collection[str]) -> None:
        """`names` are those of all the test files, whose namesakes in the work are left out."""
        self._work = work
        self._builder = _suite_builder(work, language, names)

    def run(self, files: Sequence[TestFile], left_out: Collection[TestId] = ()) -> Ran:
        work = self._work
        ran = Ran()
        # One at a time, as judging an outcome may build programs side by side.
        for suite in self._builder.build(files):
            ran.add(run_suite(work, suite, left_out))
        return ran


def _suite_builder(work: Work, language: str, names: Collection[str]) -> SuiteBuilder:
    if language == "Python":
        from judge.checks.tests.build_python import PythonSuites

        return PythonSuites(work, names)
    if language == "Java":
        from judge.checks.tests.build_java import JavaSuites

        return JavaSuites(work, names)
    from judge.checks.tests.build_cpp import CppSuites

    return CppSuites(work, names)
