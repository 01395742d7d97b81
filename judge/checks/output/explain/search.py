"""Looks for the fewest misreadings that together predict all that a program has printed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from judge.checks.output.cases import room_for
from judge.checks.output.explain.trials import TrialRunner, size
from judge.model import CaseRun, Misreading, Verdict
from judge.storage import hooks
from judge.text import shared_start

Theory = tuple[Misreading, ...]

MOST_MISREADINGS = 5
MOST_OF_SUBSTANCE = 2  # more would fit anything
MOST_RIVALS = 4
LARGE = 1500  # characters of input
BEAM = 3  # partial theories that are built on
PANEL = 16  # outcomes on which they are compared


class Search:
    def __init__(self, runner: TrialRunner) -> None:
        self._runner = runner
        self._suspects = hooks.load(runner.part.hooks["misreadings"])
        self.predict: Callable[[Theory, str], str | None] = cache(
            hooks.load(runner.part.hooks["predictor"])
        )
        self._telling: list[CaseRun] = []  # have refuted a theory, and are likely to again

    def exact(self) -> tuple[list[Theory], list[Theory]]:
        """Theories that predict every small run that ended well, and the nearest other ones."""
        evidence = [outcome for outcome in self.small_outcomes() if ended_well(outcome)]
        wrong = [o for o in evidence if o.output != o.case.expected]
        right = [o for o in evidence if o.output == o.case.expected]
        evidence = wrong[:PANEL] + right + wrong[PANEL:]
        panel = _spread(wrong[: max(PANEL, len(wrong) // 2)], PANEL) + _spread(right, PANEL // 2)
        beam: list[Theory] = [()]
        nearest: list[Theory] = [()]
        if not wrong:
            return [()], nearest
        for _ in range(MOST_MISREADINGS):
            steps = {frozenset(t): t for theory in beam for t in self._steps(theory, evidence)}
            sound = (t for t in steps.values() if not self._refuted(t, evidence))
            if found := list(islice(sound, MOST_RIVALS)):
                return found, nearest
            beam = self._best(list(steps.values()), panel)
            nearest += beam
        return [], nearest

    def small_outcomes(self) -> list[CaseRun]:
        """Large ones take long to predict, so they only test a theory that is otherwise sound."""
        return sorted(
            (o for o in self._runner.seen.values() if len(o.case.input) < LARGE), key=size
        )

    def _best(self, theories: list[Theory], panel: list[CaseRun]) -> list[Theory]:
        """In rounds, each on more of the panel and with fewer theories."""
        for stride, kept in ((6, 6 * BEAM), (1, BEAM)):
            theories = sorted(theories, key=partial(self._misfit, panel[::stride]))[:kept]
        return theories

    def fits(self, theory: Theory, outcome: CaseRun) -> bool:
        predicted = self.predict(theory, outcome.case.input)
        if predicted is None:
            return True
        return ended_well(outcome) and predicted[: room_for(outcome.case)] == outcome.output

    def misfits(self, theory: Theory) -> list[CaseRun]:
        return [o for o in sorted(self._runner.seen.values(), key=size) if not self.fits(theory, o)]

    def matters(self, theory: Theory, member: Misreading, given: str) -> bool:
        return self.predict(theory, given) != self.predict(without(theory, member), given)

    def suspects(self, theory: Theory, outcome: CaseRun) -> Iterable[Misreading]:
        given = outcome.case.input
        found: Iterable[Misreading] = self._suspects(
            given, self.predict(theory, given), outcome.output
        )
        return found

    def _steps(self, theory: Theory, evidence: list[CaseRun]) -> Iterator[Theory]:
        """The theory with each further misreading that gets it further into an output."""
        misfits = (outcome for outcome in evidence if not self.fits(theory, outcome))
        has_room = sum(not member.cosmetic for member in theory) < MOST_OF_SUBSTANCE
        # Two mistakes may meet at the same spot of one output, but seldom of several.
        for outcome in islice(misfits, 3):
            if outcome.output == outcome.case.expected:
                return  # a further misreading could only undo this one
            reached, any_step = self._reach(theory, outcome), False
            for member in self.suspects(theory, outcome):
                fresh = not member.vague and member not in theory and (has_room or member.cosmetic)
                if fresh and self._reach((*theory, member), outcome) > reached:
                    any_step = True
                    yield (*theory, member)
            if any_step:
                return

    def _refuted(self, theory: Theory, evidence: list[CaseRun]) -> bool:
        if not all(self.fits(theory, outcome) for outcome in reversed(self._telling)):
            return True
        misfit = next((outcome for outcome in evidence if not self.fits(theory, outcome)), None)
        self._telling += [misfit] if misfit else []
        return misfit is not None

    def _reach(self, theory: Theory, outcome: CaseRun) -> int:
        """For how many characters the prediction holds."""
        predicted, actual = f"{self.predict(theory, outcome.case.input)}\0", f"{outcome.output}\0"
        return shared_start(predicted, actual)

    def _misfit(self, panel: list[CaseRun], theory: Theory) -> float:
        shares = (self._reach(theory, o) / (len(o.output or "") + 1) for o in panel)
        return -sum(share + (share >= 1) for share in shares)


def without(theory: Theory, member: Misreading) -> Theory:
    return tuple(other for other in theory if other != member)


def ended_well(outcome: CaseRun) -> bool:
    return outcome.result.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER)


def _spread(outcomes: list[CaseRun], count: int) -> list[CaseRun]:
    return outcomes[:: max(1, len(outcomes) // count)][:count]
