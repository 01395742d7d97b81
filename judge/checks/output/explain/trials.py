"""Tries a program on further inputs, within a budget, and remembers all that it has seen."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from judge.checks.output.cases import run_cases
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.session import Session
from judge.model import Case, Program, Verdict
from judge.storage import hooks

# Budgets count runs, not seconds, so that a report never depends on the machine's speed.
SHRINK_SECONDS = 3  # at the language's `brief_seconds` a run
FEWEST_SHRINK_RUNS = 30
SLOW_FACTOR = 4  # times `brief_seconds`, after which a trial is cut short


class _OverBudget(Exception):
    pass


class TrialRunner:
    def __init__(
        self,
        session: Session,
        program: Program,
        part: OutputPart,
        runs: list[CaseRun],
        adjust: Callable[[CaseRun], CaseRun],
    ) -> None:
        """`adjust` is applied to each new run, as it has been to `runs`."""
        self._adjust = adjust
        self.part = part
        self.assignment = session.assignment
        self.seen = {run.case.input: run for run in runs if _is_input_alone(run.case)}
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
            if _is_input_alone(run.case):
                self.seen[run.case.input] = run
        return runs

    def observe(self, inputs: Sequence[str]) -> None:
        """Add runs on these inputs to `seen`, until too many of them have proved slow."""
        new = [given for given in dict.fromkeys(inputs) if self._known(given) is None]
        step = self._most_cut_short
        for start in range(0, len(new), step):
            if len(self._cut_short) < self._most_cut_short:
                self._run_briefly(new[start : start + step])

    def shrink(self, example: CaseRun, shows_fault: Callable[[CaseRun], bool]) -> CaseRun:
        """Return the run on the smallest input found on which the same fault still shows."""
        shrinker = self.part.spec.shrinker
        if shrinker is None or not _is_input_alone(example.case):
            return example
        smallest = example
        runs_left = self._most_shrink_runs

        def still_fails(given: str) -> bool:
            nonlocal smallest, runs_left
            run = self._known(given)
            if run is None:
                if runs_left == 0 or len(self._cut_short) >= self._most_cut_short:
                    raise _OverBudget
                runs_left -= 1
                [run] = self._run_briefly([given])
            is_trusted = given in self.seen or example.result.verdict.is_overrun
            if not (is_trusted and shows_fault(run)):
                return False
            smallest = min(run, smallest, key=size)
            return True

        # The hook refuses input that the assignment does not allow, which is then shown as it is.
        with suppress(_OverBudget, ValueError):
            hooks.load(shrinker)(example.case.input, still_fails)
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

    def _run_briefly(self, inputs: list[str]) -> list[CaseRun]:
        cases = [Case("", "", given, self.part.spec.solve(given)) for given in inputs]
        seconds = SLOW_FACTOR * self._program.runtime.brief_seconds
        runs = self._run(cases, seconds)
        for run in runs:
            if run.result.verdict is Verdict.TIME_LIMIT:
                self._cut_short[run.case.input] = run
            else:
                self.seen[run.case.input] = run
        return runs


def size(run: CaseRun) -> tuple[int, int]:
    """Return a key that sorts runs by how much input they have."""
    in_files = sum(len(file.content) for file in run.case.input_files)
    return run.case.input.count("\n"), len(run.case.input) + in_files


def _is_input_alone(case: Case) -> bool:
    """Whether the case is wholly described by its input, as the hooks assume."""
    return case.is_plain and not (case.arguments or case.exit_status)
