"""Tries a program on further inputs, within a budget, and remembers all that it has seen."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from judge.checks.cases.inputs.inferred import InferredInputs
from judge.checks.cases.inputs.model_answers import ModelAnswers
from judge.checks.cases.inputs.shapes.shrink import shrink
from judge.checks.cases.running import SLOW_FACTOR, run_cases
from judge.checks.cases.spec import CaseRun, CasesPart, is_input_alone
from judge.checks.cases.staff_programs import StaffPrograms
from judge.checks.session import Session
from judge.errors import JudgeError
from judge.model import Case, Program, Verdict
from judge.storage import hooks

# Budgets count runs, not seconds, so that a report never depends on the machine's speed.
SHRINK_SECONDS = 3  # at the language's `brief_seconds` a run
FEWEST_SHRINK_RUNS = 30
SHORT_INPUT = 12  # characters, which are as easily read as any fewer
MOST_SLOW_INFERRED = 10  # trials that are cut short
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


class _OverBudget(Exception):
    pass


class TrialRunner:
    def __init__(
        self,
        session: Session,
        program: Program,
        part: CasesPart,
        runs: list[CaseRun],
        adjust: Callable[[CaseRun], CaseRun],
    ) -> None:
        """`adjust` is applied to each new run, as it has been to `runs`."""
        self._adjust = adjust
        self.part = part
        self.assignment = session.assignment
        self.seen = {run.case.input: run for run in runs if is_input_alone(run.case)}
        self._session = session
        self._program = program
        affordable = int(SHRINK_SECONDS / program.runtime.brief_seconds)
        self._most_shrink_runs = max(FEWEST_SHRINK_RUNS, affordable)
        self._most_cut_short = self._most_shrink_runs // SLOW_FACTOR
        self._cut_short: dict[str, CaseRun] = {}  # these are no evidence
        self._has_waited = False  # for a whole time limit, which is affordable only once

    def run_in_full(self, cases: Sequence[Case]) -> list[CaseRun]:
        """Run these cases with their whole time limit."""
        runs = self._run(cases)
        for run in runs:
            if is_input_alone(run.case):
                self.seen[run.case.input] = run
        return runs

    def observe(self, inputs: Sequence[str]) -> None:
        """Add runs on these inputs to `seen`, until too many of them have proved slow."""
        new = [given for given in dict.fromkeys(inputs) if self._known(given) is None]
        step = self._most_cut_short
        for start in range(0, len(new), step):
            if len(self._cut_short) < self._most_cut_short:
                self._run_briefly(list(map(self._solved, new[start : start + step])))

    def shrink(self, example: CaseRun, shows_fault: Callable[[CaseRun], bool]) -> CaseRun:
        """Return the run on the smallest input found on which the same fault still shows."""
        if self.part.spec.shrinker is None:
            return self._by_shape.shrink(example, shows_fault)
        if not is_input_alone(example.case):
            return example
        return self._shrink(example, shows_fault, hooks.load(self.part.spec.shrinker), self._solved)

    @cached_property
    def _by_shape(self) -> "_ShapeTrials":
        return _ShapeTrials(self._session, self._program, self.part, [], self._adjust)

    def _shrink(
        self,
        example: CaseRun,
        shows_fault: Callable[[CaseRun], bool],
        shrinker: Callable[[str, Callable[[str], bool]], object],
        answer: Callable[[str], Case | None],
    ) -> CaseRun:
        smallest = example
        runs_left = self._most_shrink_runs

        def still_fails(given: str) -> bool:
            nonlocal smallest, runs_left
            run = self._known(given)
            if run is None:
                if runs_left == 0 or len(self._cut_short) >= self._most_cut_short:
                    raise _OverBudget
                runs_left -= 1
                case = answer(given)
                if case is None:
                    return False
                [run] = self._run_briefly([case])
            is_trusted = given in self.seen or example.result.verdict.is_overrun
            if not (is_trusted and shows_fault(run)):
                return False
            smallest = min(run, smallest, key=size)
            return True

        # The hook refuses input that the assignment does not allow, which is then shown as it is.
        with suppress(_OverBudget, ValueError):
            shrinker(example.case.input, still_fails)
        if smallest is example:
            return example
        if smallest.case.input not in self.seen and not self._has_waited:
            self._has_waited = True
            [smallest] = self.run_in_full([smallest.case])
        if smallest.case.input in self.seen and shows_fault(smallest):
            return smallest
        return example

    def _run(self, cases: Sequence[Case], cpu_seconds: float = 0) -> list[CaseRun]:
        runs = run_cases(self._session, self._program, self.part, cases, cpu_seconds=cpu_seconds)
        return list(map(self._adjust, runs))

    def _known(self, given: str) -> CaseRun | None:
        return self.seen.get(given) or self._cut_short.get(given)

    def _solved(self, given: str) -> Case:
        return Case("", "", given, self.part.spec.solve(given))

    def _run_briefly(self, cases: list[Case]) -> list[CaseRun]:
        seconds = SLOW_FACTOR * self._program.runtime.brief_seconds
        runs = self._run(cases, seconds)
        for run in runs:
            if run.result.verdict is Verdict.TIME_LIMIT:
                self._cut_short[run.case.input] = run
            else:
                self.seen[run.case.input] = run
        return runs


class _ShapeTrials(TrialRunner):
    """Shrinks within the shape of the visible inputs. Its runs are no further evidence.

    Inside, each case has its whole `CaseText` as its input.
    """

    def shrink(self, example: CaseRun, shows_fault: Callable[[CaseRun], bool]) -> CaseRun:
        text = self._answers.text
        if not (self._answers.are_possible and text.holds(example.case)):
            return example
        start = replace(example, case=Case("", "", text.write(example.case), example.case.expected))
        if len(start.case.input) <= SHORT_INPUT:
            return example
        shape = InferredInputs(self.assignment, self.part, self._session.options.cache).shape
        if shape is None:
            return example
        self._most_cut_short = min(self._most_cut_short, MOST_SLOW_INFERRED)

        def fails_alike(run: CaseRun) -> bool:
            if run.result.verdict is not example.result.verdict or not shows_fault(self._real(run)):
                return False
            if run.result.verdict.ended_well and _direction(run) != _direction(example):
                return False
            # Only now is the answer worth a run of the sanitized reference.
            return self._answers.confirmed([run.case.input], [run.case.expected]) != [None]

        try:
            smallest = self._shrink(start, fails_alike, partial(shrink, shape), self._answered)
        except JudgeError:  # the reference can't be built here, but the finding still holds
            return example
        return example if smallest is start else self._real(smallest)

    def _run(self, cases: Sequence[Case], cpu_seconds: float = 0) -> list[CaseRun]:
        real = [self._answers.text.read(case.input, case.expected) for case in cases]
        runs = super()._run(real, cpu_seconds)
        return [replace(run, case=case) for run, case in zip(runs, cases, strict=True)]

    def _real(self, run: CaseRun) -> CaseRun:
        return replace(run, case=self._answers.text.read(run.case.input, run.case.expected))

    @cached_property
    def _answers(self) -> ModelAnswers:
        return ModelAnswers(StaffPrograms.beside(self._session), self.part)

    def _answered(self, given: str) -> Case | None:
        if self._answers.is_hidden(given):
            return None
        [answer] = self._answers.unchecked([given])
        return None if answer is None else Case("", "", given, answer)


def size(run: CaseRun) -> tuple[int, int]:
    """Return a key that sorts runs by how much input they have."""
    in_files = sum(len(file.content) for file in run.case.input_files)
    return run.case.input.count("\n"), len(run.case.input) + in_files


def _direction(run: CaseRun) -> int:
    """Return 1 if the first wrong number is too high, -1 if it is too low, and otherwise 0."""
    difference = run.result.difference
    if difference is None:
        return 0
    lines = difference.expected or "", difference.actual or ""
    for wanted, printed in zip(*map(_NUMBER.findall, lines), strict=False):
        if float(wanted) != float(printed):
            return 1 if float(printed) > float(wanted) else -1
    return 0
