"""Takes out of the tests what does not compile with a student's code, so that the rest can run."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.checks.unit_tests.files import blanked, offset_of
from judge.checks.unit_tests.running import Suite
from judge.checks.unit_tests.spec import Span, TestFile, TestId
from judge.checks.unit_tests.work import TestedWork, TestOutcome
from judge.model import Verdict
from judge.programs.toolchain import CompileResult, first_errors
from judge.source.diagnostics import Diagnostic

Spot = tuple[Path, int, int]  # a file that may be rewritten, a line and a column


class Cut(NamedTuple):
    """A piece of a file that must go."""

    span: Span
    names: tuple[str, ...]  # what it declares, or the key that its filler gives to the runner
    filler: bytes = b""
    tests: tuple[str, ...] = ()  # that go with it


class Pruner(ABC):
    """Rewrites the judge's copies of the sources until they compile."""

    most_builds = 8

    def __init__(self, work: TestedWork) -> None:
        self.work = work
        self.causes: dict[str, TestOutcome] = {}  # by each name that was cut out
        self._cut_tests: dict[str, TestOutcome] = {}
        self.first: TestOutcome | None = None  # the cause of the first error

    @abstractmethod
    def read(self, messages: str) -> list[tuple[Diagnostic, list[Spot]]]:
        """List the errors to act on, each with the places to cut for it."""

    @abstractmethod
    def cut_at(self, path: Path, content: bytes, offset: int) -> Cut | None:
        """Return the least that can go without making any test easier to pass."""

    @abstractmethod
    def explain(self, error: Diagnostic) -> TestOutcome:
        """Say what an error means for the tests that it touches."""

    @abstractmethod
    def has_work_left(self) -> bool:
        """Say whether any of the student's code is left. If not, no test may pass."""

    def compile(self, attempt: Callable[[], CompileResult]) -> Path | TestOutcome:
        """Return what an attempt builds once enough is cut out, or else why none does."""
        for _ in range(self.most_builds):
            step = attempt()
            if not step.failure:
                return step.output
            if step.failure is not Verdict.COMPILE_ERROR or not self._prune(step.messages):
                break
        return failure_of(step, self.first)

    def with_causes(self, suite: Suite, run: Sequence[TestFile]) -> Suite:
        """Add why each test is gone, for those that the runner will not find."""
        cut = self._cut_tests
        cut_out = {
            TestId(f.group, t.name): cut[t.name] for f in run for t in f.tests if t.name in cut
        }
        if_not_found = {file.group: self.first for file in run if self.first}
        return replace(suite, lack=self.causes.get, cut_out=cut_out, if_not_found=if_not_found)

    def lack(self, what: str, name: str, error: str) -> TestOutcome:
        """Name what the work lacks. The error quotes a test, and so is not public."""
        sentence = self.work.lack(what, name)
        return TestOutcome(Verdict.COMPILE_ERROR, f"{sentence}\n{error}", public=sentence)

    def _prune(self, messages: str) -> bool:
        """Make the cuts that these errors call for. Say whether it is worth building again."""
        errors = self.read(messages)
        if errors and self.first is None:
            self.first = self.explain(errors[0][0])
        gone = dict(self.causes)
        cuts: dict[Path, set[Cut]] = {}
        for error, spots in errors:
            for path, line, column in spots:
                content = path.read_bytes()
                cut = self.cut_at(path, content, offset_of(content, line, column))
                if cut and cut not in cuts.setdefault(path, set()):
                    cuts[path].add(cut)
                    # Code that uses something which is gone fails for the same reason.
                    words = re.findall(r"\w+", content[slice(*cut.span)].decode(errors="replace"))
                    cause = next(filter(None, map(gone.get, words)), None) or self.explain(error)
                    self.causes = dict.fromkeys(cut.names, cause) | self.causes
                    self._cut_tests = dict.fromkeys(cut.tests, cause) | self._cut_tests
        for path in cuts:
            path.write_bytes(_without(path.read_bytes(), cuts[path]))
        return bool(cuts) and self.has_work_left()


def failure_of(step: CompileResult, cause: TestOutcome | None) -> TestOutcome:
    """Say why a step failed. One that was stopped is for a person."""
    if step.failure is not Verdict.COMPILE_ERROR:
        return TestOutcome(Verdict.REVIEW, first_errors(step.messages))
    return cause or TestOutcome(Verdict.COMPILE_ERROR, first_errors(step.messages))


def _without(content: bytes, cuts: set[Cut]) -> bytes:
    for cut in sorted(cuts, reverse=True):
        start, end = cut.span
        if not any(o.span != cut.span and o.span[0] <= start and end <= o.span[1] for o in cuts):
            content = blanked(content, cut.span, cut.filler)
    return content
