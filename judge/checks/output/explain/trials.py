"""Tries a program on further inputs, within a budget, and remembers all that it has seen."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from judge.checks.output.cases import OVERRUNS, run_cases
from judge.checks.session import Session
from judge.model import Case, CaseRun, Part, Program, Verdict
from judge.storage import hooks

# Budgets count runs, not seconds, so that a report never depends on the machine's speed.
SHRINK_SECONDS = 3  # at the language's `brief_seconds` a run
FEWEST_SHRINK_RUNS = 30
PATIENCE = 4  # times `brief_seconds`, after which a trial counts as endless


class _OverBudget(Exception):
    pass


class TrialRunner:
    def __init__(
        self, session: Session, program: Program, part: Part, outcomes: list[CaseRun]
    ) -> None:
        self.part = part
        self.assignment = session.assignment
        self.seen = {o.case.input: o for o in outcomes if _is_plain(o.case)}
        self._shrink_runs = max(
            FEWEST_SHRINK_RUNS, int(SHRINK_SECONDS / program.runtime.brief_seconds)
        )
        self._slow_runs = self._shrink_runs // PATIENCE
        self._has_waited = False  # for a whole time limit, which is affordable only once
        self._session = session
        self._program = program
        self._slow: dict[str, CaseRun] = {}  # cut short, and so no evidence

    def run(self, cases: Sequence[Case], in_full: bool = False) -> list[CaseRun]:
        seconds = 0 if in_full else PATIENCE * self._program.runtime.brief_seconds
        outcomes = run_cases(self._session, self._program, self.part, cases, seconds)
        for outcome in outcomes:
            cut_short = seconds and outcome.result.verdict is Verdict.TIME_LIMIT
            if _is_plain(outcome.case):
                (self._slow if cut_short else self.seen)[outcome.case.input] = outcome
        return outcomes

    def observe(self, inputs: Sequence[str]) -> None:
        new = [given for given in dict.fromkeys(inputs) if given not in self.seen | self._slow]
        for start in range(0, len(new), self._slow_runs):
            if len(self._slow) < self._slow_runs:
                self.run([self._case(given) for given in new[start : start + self._slow_runs]])

    def shrink(self, example: CaseRun, shows: Callable[[CaseRun], bool]) -> CaseRun:
        """The smallest input found on which the program still shows the same fault."""
        if "shrinker" not in self.part.hooks or not _is_plain(example.case):
            return example
        smallest, runs = example, 0

        def still_fails(given: str) -> bool:
            nonlocal smallest, runs
            if (outcome := self.seen.get(given) or self._slow.get(given)) is None:
                if (runs := runs + 1) > self._shrink_runs or len(self._slow) >= self._slow_runs:
                    raise _OverBudget
                [outcome] = self.run([self._case(given)])
            trusted = given in self.seen or example.result.verdict in OVERRUNS
            if not (trusted and shows(outcome)):
                return False
            smallest = min(outcome, smallest, key=size)
            return True

        # The hook refuses input that the assignment does not allow, which is then shown as it is.
        with suppress(_OverBudget, ValueError):
            hooks.load(self.part.hooks["shrinker"])(example.case.input, still_fails)
        if smallest.case.input not in self.seen and not self._has_waited:
            self._has_waited = True
            [smallest] = self.run([smallest.case], in_full=True)
        return smallest if smallest.case.input in self.seen and shows(smallest) else example

    def _case(self, given: str) -> Case:
        return Case("", "", given, hooks.solve(self.part, given))


def size(outcome: CaseRun) -> tuple[int, int]:
    return outcome.case.input.count("\n"), len(outcome.case.input)


def _is_plain(case: Case) -> bool:
    return not (case.arguments or case.prompts or case.exit_status)
