"""Builds and runs files of tests against one piece of work, in any of the languages."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from judge.checks.unit_tests.copies import Copies, Version, versions
from judge.checks.unit_tests.running import Ran, run_suite
from judge.checks.unit_tests.spec import TestFile, TestId
from judge.checks.unit_tests.work import Suite, Work
from judge.model import Verdict

READS_INPUT = "It reads from the keyboard"  # as the Python runner words that failure


class SuiteBuilder(Protocol):
    def copies(self) -> Copies:
        """Find the files of the work that could be what the tests ask for."""

    def build(self, version: Version, files: Sequence[TestFile]) -> list[Suite]:
        """Return suites for the files that are run. Raise JudgeError if a framework is missing."""


class Tester:
    def __init__(
        self, work: Work, language: str, files: Sequence[TestFile], option: str = ""
    ) -> None:
        """`files` are all the test files. `option` is the path that --program gives."""
        self._work = work
        self._builder = _suite_builder(work, language, files)
        self.versions = versions(self._builder.copies(), work.sources, option)

    def run(
        self,
        files: Sequence[TestFile],
        left_out: Collection[TestId] = (),
        version: Version | None = None,
    ) -> Ran:
        ran = Ran()
        # One at a time, as judging an outcome may build programs side by side.
        for suite in self._builder.build(version or self.versions[0], files):
            plain = run_suite(self._work, suite, left_out)
            if _fails_to_load(plain, suite.lenient_groups):
                plain = self._run_leniently(suite, left_out, plain)
            ran.add(replace(plain, outcomes=suite.not_built | plain.outcomes))
            if suite.if_not_found:
                ran.if_not_found |= dict.fromkeys(suite.groups, suite.if_not_found)
        return ran

    def _run_leniently(self, suite: Suite, left_out: Collection[TestId], plain: Ran) -> Ran:
        """Run what has not passed again, without the statements that keep it from loading."""
        assert suite.lenient_program
        kept = {}
        for test, outcome in plain.outcomes.items():
            if outcome.verdict is Verdict.PASS or test.group not in suite.lenient_groups:
                kept[test] = outcome
        lenient = replace(suite, program=suite.lenient_program)
        ran = run_suite(self._work, lenient, {*left_out, *kept})
        # What such a statement would have defined is absent for that statement's reason.
        for cause in ran.omitted.values():
            if not cause.verdict.is_fault:
                for test, outcome in ran.outcomes.items():
                    is_absent = outcome.public or outcome.message.startswith("NameError")
                    if outcome.verdict is Verdict.CRASH and is_absent:
                        ran.outcomes[test] = cause
        ran.outcomes |= kept
        return ran


def _fails_to_load(ran: Ran, groups: Collection[str]) -> bool:
    for test, outcome in ran.outcomes.items():
        is_whole_file = not test.name and outcome.verdict is not Verdict.SKIPPED
        if test.group in groups and (is_whole_file or READS_INPUT in outcome.message):
            return True
    return False


def _suite_builder(work: Work, language: str, files: Sequence[TestFile]) -> SuiteBuilder:
    if language == "Python":
        from judge.languages.python.unit_tests.build import PythonSuites

        return PythonSuites(work, files)
    if language == "Java":
        from judge.languages.java.unit_tests.build import JavaSuites

        return JavaSuites(work, files)
    from judge.languages.c_cpp.unit_tests.build import CppSuites

    return CppSuites(work, files)
