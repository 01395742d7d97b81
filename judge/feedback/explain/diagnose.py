"""Names the misreadings that a program has, but only those that hold on new inputs too.

`Search` proposes a theory, which is a few misreadings that together predict the program's outputs.
The program then runs on inputs that could refute it. A vague misreading predicts no output, and
says only which inputs go wrong. A cosmetic one is about how an answer is shown.
"""

from functools import cache
from itertools import islice
from typing import NamedTuple

from judge.checks.cases.inputs.trials import TrialRunner, size
from judge.checks.cases.spec import CaseRun, generated_in_turn
from judge.feedback.explain.search import Search, Theory, ended_well, without
from judge.model import Hook, Misreading, Verdict

ROUNDS = 4
GENERATED_INPUTS = 60  # from which trials are picked
TRIALS = 12  # for each purpose
VAGUE_TRIES = 5
FEWEST_OUTPUTS = 4


class Cause(NamedTuple):
    misreading: Misreading
    example: CaseRun
    explains: list[CaseRun]


class Diagnosis:
    def __init__(self, runner: TrialRunner, search: Search) -> None:
        self._runner = runner
        self._search = search
        self._theory: Theory = ()

    def causes(self, failures: list[CaseRun]) -> list[Cause]:
        """Return the misreadings that the program has, the most important first."""
        for _ in range(ROUNDS):
            self._theory = self._propose()
            if not self._has_enough_support(self._theory):
                break
            found = (self._cause(member, failures) for member in self._theory)
            causes = sorted(filter(None, found), key=_importance)
            # Shrinking has run the program again, which may have shown the theory to be wrong.
            if not self._is_contradicted(self._theory):
                return causes
            if _is_cosmetic(self._theory):
                return list(filter(self._shows_on_most_cases, causes))
        self._theory = ()
        return []

    def explains(self, run: CaseRun) -> bool:
        """Whether the causes that were found account for this run."""
        return bool(self._theory) and self._search.fits(self._theory, run)

    def foretells(self, member: Misreading, run: CaseRun) -> bool:
        """Whether the causes give just this output, and would not without this one of them."""
        search, given = self._search, run.case.input
        if search.predict(self._theory, given) is None or not search.fits(self._theory, run):
            return False
        return search.matters(self._theory, member, given)

    def _propose(self) -> Theory:
        """Return the best theory so far. Failing all else, it is one of form alone, or empty."""
        is_retry = False
        for _ in range(ROUNDS):
            rivals, nearest = self._search.exact_theories()
            if rivals:
                self._try_out(rivals)
                rivals = [theory for theory in rivals if self._count_misses(theory) == 0]
                if not rivals:
                    continue
                if not self._is_contradicted(rivals[0]):
                    return self._with_vague_member(rivals[0]) or rivals[0]
            starts = rivals[:1] or [(), min(nearest, key=self._cost)]
            for theory in dict.fromkeys(starts):
                completed = self._with_vague_member(theory)
                if completed:
                    self._try_out([completed])
                    if self._is_sound(completed):
                        return completed
            if is_retry:
                break
            is_retry = True  # shrinking has left small examples behind, which may make things clear
        return min(filter(_is_cosmetic, nearest), key=self._cost)

    def _is_contradicted(self, theory: Theory) -> bool:
        return any(map(ended_well, self._search.misfits(theory)))

    def _count_misses(self, theory: Theory) -> int:
        runs = filter(ended_well, self._search.small_runs())
        return sum(not self._search.fits(theory, run) for run in runs)

    def _cost(self, theory: Theory) -> tuple[int, int]:
        return self._count_misses(theory), len(theory)

    def _has_enough_support(self, theory: Theory) -> bool:
        """A program that always prints the same fits many a theory, so ask for several outputs."""
        outputs = set()
        for run in self._search.small_runs():
            if self._search.predict(theory, run.case.input) and self._search.fits(theory, run):
                outputs.add(run.output)
        return len(outputs) >= FEWEST_OUTPUTS

    def _is_sound(self, theory: Theory) -> bool:
        """A vague misreading fits any output, so each of the others must show in two runs."""
        if self._is_contradicted(theory):
            return False
        inputs = [run.case.input for run in self._search.small_runs() if run.output]
        for member in theory:
            if member.vague:
                continue
            if sum(self._search.matters(theory, member, given) for given in inputs) < 2:
                return False
        return True

    def _with_vague_member(self, theory: Theory) -> Theory | None:
        """Return the theory with the narrowest sort of input that holds all its misses."""
        search = self._search
        misfits = self._shrunk_misfits(theory)
        if not misfits:
            return None
        covering = []
        for member in search.suspects(theory, misfits[0]):
            wider = (*theory, member)
            if member.vague and all(search.fits(wider, run) for run in misfits):
                covering.append(wider)

        def breadth(wider: Theory) -> int:
            return sum(search.predict(wider, given) is None for given in self._runner.seen)

        if len(covering) > 1:
            covering.sort(key=breadth)
        return next(iter(covering), None)

    def _shrunk_misfits(self, theory: Theory) -> list[CaseRun]:
        """Return the runs that contradict the theory, after adding smaller ones by shrinking."""

        def contradicts(run: CaseRun) -> bool:
            return not self._search.fits(theory, run)

        misfits = self._search.misfits(theory)
        tried: set[str] = set()
        for _ in range(VAGUE_TRIES):
            if not misfits or misfits[0].case.input in tried:
                break
            # The biggest is least likely to share the others' reason.
            for misfit in (misfits[0], misfits[-1]):
                if misfit.case.input not in tried:
                    smallest = self._runner.shrink(misfit, contradicts)
                    tried |= {misfit.case.input, smallest.case.input}
            misfits = self._search.misfits(theory)
        return misfits

    def _try_out(self, rivals: list[Theory]) -> None:
        """Run new inputs on which the rivals differ, and those on which each misreading matters."""
        search, first, spec = self._search, rivals[0], self._runner.part.spec
        if not first or spec.solver is None:
            return
        inputs = _generated_inputs(spec.generator_hooks)

        def tells_rivals_apart(given: str) -> bool:
            return len({search.predict(theory, given) for theory in rivals}) > 1

        trials = list(islice(filter(tells_rivals_apart, inputs), TRIALS))
        for member in first:
            telling = (given for given in inputs if search.matters(first, member, given))
            trials += islice(telling, TRIALS)
        self._runner.observe(trials)

    def _cause(self, member: Misreading, failures: list[CaseRun]) -> Cause | None:
        """Return the failures that one misreading explains, with the best example of it."""
        search, theory = self._search, self._theory
        others = without(theory, member)

        def shows_it(run: CaseRun) -> bool:
            if run.result.verdict is Verdict.PASS:
                return False
            return search.fits(theory, run) and not search.fits(others, run)

        def shows_it_alone(run: CaseRun) -> bool:
            if not shows_it(run):
                return False
            given = run.case.input
            return all(each.cosmetic or not search.matters(theory, each, given) for each in others)

        def crashes_by_it(run: CaseRun) -> bool:
            return member.vague and run.result.verdict is Verdict.CRASH and shows_it(run)

        explained = [
            run for run in failures if run.case.input in self._runner.seen and shows_it(run)
        ]
        if not explained:
            return None
        # Best is an example that a sanitizer can trace, or in which nothing else goes wrong.
        seen = sorted(self._runner.seen.values(), key=size)
        for is_wanted in (crashes_by_it, shows_it_alone, shows_it):
            example = next(filter(is_wanted, seen), None)
            if example:
                return Cause(member, self._runner.shrink(example, is_wanted), explained)
        return None

    def _shows_on_most_cases(self, cause: Cause) -> bool:
        """Where another fault is unexplained, name a cosmetic one only if most cases show it."""
        return 2 * len(cause.explains) > len(self._runner.part.spec.cases)


def _importance(cause: Cause) -> tuple[bool, int]:
    return cause.misreading.cosmetic, -len(cause.explains)


def _is_cosmetic(theory: Theory) -> bool:
    return all(member.cosmetic for member in theory)


@cache
def _generated_inputs(generators: tuple[Hook, ...]) -> list[str]:
    return list(islice(generated_in_turn(generators, seed=0), GENERATED_INPUTS))
