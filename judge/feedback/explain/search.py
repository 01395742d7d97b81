"""Looks for the fewest misreadings that together predict all that a program has printed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from judge.checks.cases.inputs.trials import TrialRunner, size
from judge.checks.cases.spec import CaseRun
from judge.checks.cases.verdict import room_for
from judge.model import Hook, Misreading
from judge.storage import hooks
from judge.text import shared_start

Theory = tuple[Misreading, ...]  # misreadings that one program may have together

MOST_MISREADINGS = 5
MOST_OF_SUBSTANCE = 2  # more would fit anything
MOST_RIVALS = 4
LARGE_INPUT = 1500  # characters
PARTIAL_THEORIES = 3  # that are built on in each round
RUNS_COMPARED = 16  # on which partial theories are ranked


class Search:
    def __init__(self, runner: TrialRunner, misreadings: Hook, predictor: Hook) -> None:
        self._runner = runner
        self._suspects = hooks.load(misreadings)
        # Gives None where the theory can't foretell the output.
        self.predict: Callable[[Theory, str], str | None] = cache(hooks.load(predictor))

    def exact_theories(self) -> tuple[list[Theory], list[Theory]]:
        """Return the theories that predict every small run that ended well, and the nearest others.

        It adds one misreading in each round, and builds on the few theories that get furthest.
        """
        runs = list(filter(ended_well, self.small_runs()))
        wrong = [run for run in runs if run.output != run.case.expected]
        right = [run for run in runs if run.output == run.case.expected]
        nearest: list[Theory] = [()]
        if not wrong:
            return [()], nearest
        runs = wrong[:RUNS_COMPARED] + right + wrong[RUNS_COMPARED:]
        smaller_half = wrong[: max(RUNS_COMPARED, len(wrong) // 2)]
        compared = _every_nth(smaller_half, RUNS_COMPARED) + _every_nth(right, RUNS_COMPARED // 2)

        partial_theories: list[Theory] = [()]
        for _ in range(MOST_MISREADINGS):
            extended = (each for x in partial_theories for each in self._extensions(x, runs))
            longer = list({frozenset(theory): theory for theory in extended}.values())
            exact = (each for each in longer if all(self.fits(each, run) for run in runs))
            if found := list(islice(exact, MOST_RIVALS)):
                return found, nearest
            partial_theories = self._furthest(longer, compared)
            nearest += partial_theories
        return [], nearest

    def small_runs(self) -> list[CaseRun]:
        """Return the small runs, smallest first. Large ones take long to predict."""
        runs = sorted(self._runner.seen.values(), key=size)
        return [run for run in runs if len(run.case.input) < LARGE_INPUT]

    def fits(self, theory: Theory, run: CaseRun) -> bool:
        """Whether the run does not contradict the theory."""
        predicted = self.predict(theory, run.case.input)
        if predicted is None:
            return True
        return ended_well(run) and predicted[: room_for(run.case)] == run.output

    def misfits(self, theory: Theory) -> list[CaseRun]:
        """Return all the runs that contradict the theory, smallest first."""
        runs = sorted(self._runner.seen.values(), key=size)
        return [run for run in runs if not self.fits(theory, run)]

    def matters(self, theory: Theory, member: Misreading, given: str) -> bool:
        """Whether one misreading changes what the theory predicts for this input."""
        return self.predict(theory, given) != self.predict(without(theory, member), given)

    def suspects(self, theory: Theory, run: CaseRun) -> Iterable[Misreading]:
        """Return the misreadings that may explain where the run parts from the theory."""
        given = run.case.input
        found: Iterable[Misreading] = self._suspects(given, self.predict(theory, given), run.output)
        return found

    def _extensions(self, theory: Theory, runs: list[CaseRun]) -> Iterator[Theory]:
        """Yield the theory with each further misreading that gets it further into an output."""
        misfits = (run for run in runs if not self.fits(theory, run))
        has_room = sum(not member.cosmetic for member in theory) < MOST_OF_SUBSTANCE
        # Two mistakes may meet at the same spot of one output, but seldom of several.
        for run in islice(misfits, 3):
            if run.output == run.case.expected:
                return  # a further misreading could only undo this one
            reached = self._reach(theory, run)
            has_extension = False
            for member in self.suspects(theory, run):
                if member.vague or member in theory or not (has_room or member.cosmetic):
                    continue
                if self._reach((*theory, member), run) > reached:
                    has_extension = True
                    yield (*theory, member)
            if has_extension:
                return

    def _furthest(self, theories: list[Theory], runs: list[CaseRun]) -> list[Theory]:
        """Return the theories that predict the most. A few runs weed out the hopeless first."""
        hopeful = sorted(theories, key=partial(self._shortfall, runs[::6]))[: 6 * PARTIAL_THEORIES]
        return sorted(hopeful, key=partial(self._shortfall, runs))[:PARTIAL_THEORIES]

    def _shortfall(self, runs: list[CaseRun], theory: Theory) -> float:
        """Return a number that is lower, the more of the outputs the theory predicts."""
        total = 0.0
        for run in runs:
            share = self._reach(theory, run) / (len(run.output or "") + 1)
            total += share + (share >= 1)  # a whole output counts twice
        return -total

    def _reach(self, theory: Theory, run: CaseRun) -> int:
        """Count the characters for which the prediction holds. The end counts as one."""
        return shared_start(f"{self.predict(theory, run.case.input)}\0", f"{run.output}\0")


def without(theory: Theory, member: Misreading) -> Theory:
    return tuple(other for other in theory if other != member)


def ended_well(run: CaseRun) -> bool:
    return run.result.verdict.ended_well


def _every_nth(runs: list[CaseRun], count: int) -> list[CaseRun]:
    return runs[:: max(1, len(runs) // count)][:count]
