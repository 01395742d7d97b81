"""Names the causes of a program's failures, but only those that survive fresh trials."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice

from judge.checks.output.explain.search import Search, Theory, ended_well, without
from judge.checks.output.explain.trials import TrialRunner, size
from judge.model import CaseRun, Hook, Misreading, Verdict
from judge.storage import hooks

ROUNDS = 4
PROBES = 60  # generated inputs from which trials are picked
TRIALS = 12  # for each purpose
VAGUE_TRIES = 5
FEWEST_OUTPUTS = 4


@dataclass(frozen=True)
class Cause:
    misreading: Misreading
    example: CaseRun
    explains: list[CaseRun]


class Diagnosis:
    def __init__(self, runner: TrialRunner) -> None:
        self._runner = runner
        self._search = Search(runner)
        self.theory: Theory = ()

    def causes(self, failures: list[CaseRun]) -> list[Cause]:
        for _ in range(ROUNDS):
            self.theory = self._propose()
            if not self._is_borne_out(self.theory):
                break
            causes = [self._cause(member, failures) for member in self.theory]
            # Shrinking has run the program again, which may have shown the theory to be wrong.
            if not any(map(ended_well, self._search.misfits(self.theory))):
                return [cause for cause in causes if cause]
            if all(member.cosmetic for member in self.theory):
                return [cause for cause in causes if cause and self._is_evident(cause)]
        self.theory = ()
        return []

    def explains(self, outcome: CaseRun) -> bool:
        return bool(self.theory) and self._search.fits(self.theory, outcome)

    def _propose(self) -> Theory:
        search, is_retry = self._search, False
        for _ in range(ROUNDS):
            rivals, nearest = search.exact()
            if rivals:
                self._try_out(rivals)
                rivals = [t for t in rivals if self._cost(t)[0] == 0]
                if not rivals:
                    continue
                if not any(map(ended_well, search.misfits(rivals[0]))):
                    return self._with_vague(rivals[0]) or rivals[0]
            for theory in dict.fromkeys(rivals[:1] or [(), min(nearest, key=self._cost)]):
                if completed := self._with_vague(theory):
                    self._try_out([completed])
                    if self._is_sound(completed):
                        return completed
            if is_retry:
                break
            is_retry = True  # shrinking has left small examples behind, which may make things clear
        cosmetic = (theory for theory in nearest if all(member.cosmetic for member in theory))
        return min(cosmetic, key=self._cost)

    def _cost(self, theory: Theory) -> tuple[int, int]:
        outcomes = filter(ended_well, self._search.small_outcomes())
        return sum(not self._search.fits(theory, outcome) for outcome in outcomes), len(theory)

    def _is_borne_out(self, theory: Theory) -> bool:
        """A program that always prints the same fits many a theory on a few inputs."""
        search = self._search
        foretold = (o for o in search.small_outcomes() if search.predict(theory, o.case.input))
        return len({o.output for o in foretold if search.fits(theory, o)}) >= FEWEST_OUTPUTS

    def _is_sound(self, theory: Theory) -> bool:
        """A vague member hides many runs, so enough must be left to bear out each other member."""
        search = self._search
        printed = [o.case.input for o in search.small_outcomes() if o.output]
        return not any(map(ended_well, search.misfits(theory))) and all(
            member.vague or sum(search.matters(theory, member, given) for given in printed) >= 2
            for member in theory
        )

    def _with_vague(self, theory: Theory) -> Theory | None:
        """The theory and a class of input that holds all its misses, even after shrinking them."""
        search = self._search
        if not (misfits := search.misfits(theory)):
            return None
        tried: set[str] = set()
        for _ in range(VAGUE_TRIES):
            # The biggest is least likely to share the others' reason.
            for misfit in (misfits[0], misfits[-1]):
                if misfit.case.input not in tried:
                    smallest = self._runner.shrink(misfit, lambda o: not search.fits(theory, o))
                    tried |= {misfit.case.input, smallest.case.input}
            misfits = search.misfits(theory)
            if misfits[0].case.input in tried:
                break
        members = (member for member in search.suspects(theory, misfits[0]) if member.vague)
        wider = [(*theory, member) for member in members]
        covering = [each for each in wider if all(search.fits(each, o) for o in misfits)]
        seen = self._runner.seen

        def breadth(theory: Theory) -> int:
            return sum(search.predict(theory, given) is None for given in seen)

        return min(covering, key=breadth) if covering[1:] else next(iter(covering), None)

    def _try_out(self, rivals: list[Theory]) -> None:
        """Runs new inputs on which the rivals differ, and those on which each member matters."""
        search, first = self._search, rivals[0]
        generators = tuple(kind for kind in self._runner.part.generators if isinstance(kind, Hook))
        pool = _probes(generators) if first and "solver" in self._runner.part.hooks else []
        trials = [g for g in pool if len({search.predict(t, g) for t in rivals}) > 1][:TRIALS]
        for member in first:
            trials += islice((g for g in pool if search.matters(first, member, g)), TRIALS)
        self._runner.observe(trials)

    def _cause(self, member: Misreading, failures: list[CaseRun]) -> Cause | None:
        search, theory = self._search, self.theory

        def shows(outcome: CaseRun) -> bool:
            if outcome.result.verdict is Verdict.PASS or not search.fits(theory, outcome):
                return False
            return not search.fits(without(theory, member), outcome)

        explained = [o for o in failures if o.case.input in self._runner.seen and shows(o)]
        if not explained:
            return None
        # Best is an example in which nothing else goes wrong, or which a sanitizer can trace.
        others = tuple(other for other in without(theory, member) if not other.cosmetic)

        def is_pure(outcome: CaseRun) -> bool:
            given = outcome.case.input
            return shows(outcome) and not any(search.matters(theory, m, given) for m in others)

        def is_crash(outcome: CaseRun) -> bool:
            return shows(outcome) and outcome.result.verdict is Verdict.CRASH

        seen = sorted(self._runner.seen.values(), key=size)
        for wanted in [*([is_crash] if member.vague else []), is_pure, shows]:
            if example := next(filter(wanted, seen), None):
                return Cause(member, self._runner.shrink(example, wanted), explained)
        return None

    def _is_evident(self, cause: Cause) -> bool:
        """Beside a fault that has no name, a slip of form must show on most inputs."""
        return 2 * len(cause.explains) > len(self._runner.part.cases)


@cache
def _probes(generators: tuple[Hook, ...]) -> list[str]:
    streams = [hooks.generated(generator, 0) for generator in generators]
    return [next(stream)[1] for stream in islice(cycle(streams), PROBES)]
