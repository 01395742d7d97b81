"""Finds an input that kills each survivor, and then a few small ones that kill them all."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from judge.authoring.mutants.experiment import MutantExperiment
from judge.authoring.mutants.inputs import NewInputs
from judge.checks.cases.inputs.inferred import BATCH
from judge.model import Case
from judge.source.edit import Edit

RUNS_IN_ROUND = 500  # of the budget, for each batch of inputs
LEAST_ROUNDS = 6  # which brings every sort of input in
CASES_FOR_ALL = 8
LEAST_EDITS = 4
MOST_DOUBTS = 3  # kills that were luck, after which a mutant is given up
MOST_KEPT = 12  # mutants that a case must go on killing while it shrinks
MOST_CASES = 25


class Killer:
    """Works on the mutants that pass all of the cases, the likeliest first."""

    def __init__(
        self, mutants: MutantExperiment, inputs: NewInputs, survivors: Sequence[Edit]
    ) -> None:
        self.killers: dict[Edit, Case] = {}  # for each mutant that is shown to be wrong
        self._mutants = mutants
        self._inputs = inputs
        self._survivors = survivors
        self._doubts: Counter[Edit] = Counter()

    def search(self, allowance: float) -> None:
        """Try batches of new inputs on the mutants that are still alive."""
        end = self._mutants.budget.spent + allowance
        batches = self._inputs.batches(self._survivors)
        rounds = max(LEAST_ROUNDS, int(allowance / RUNS_IN_ROUND))
        for done in range(rounds):
            left = end - self._mutants.budget.spent
            if not self._alive() or (left <= 0 and done >= LEAST_ROUNDS):
                return
            # All get a few inputs. Where the budget is too small, the likeliest get the others.
            cases = next(batches)
            most_edits = max(LEAST_EDITS, int(1.5 * left / (rounds - done) / BATCH))
            if left > 0:
                self._try(self._alive(), cases[:CASES_FOR_ALL])
            self._try(self._alive()[:most_edits], cases)

    def small_killers(self, edits: Sequence[Edit]) -> dict[Edit, Case]:
        """Return a small case for each of these mutants. One case serves for as many as it can."""
        found: dict[Edit, Case] = {}
        for _ in range(MOST_CASES):
            left = [edit for edit in edits if edit not in found]
            if not left:
                break
            case = self.killers[left[0]]
            kept = [edit for edit, _ in self._mutants.kills(left, [case])][:MOST_KEPT]
            smaller = self._inputs.shrunk(case, partial(self._kills_all, kept))
            case = smaller if self._sure_kills(left[:1], smaller) else case
            found |= {left[0]: case} | self._sure_kills(left, case)
        return found

    def _alive(self) -> list[Edit]:
        alive = [edit for edit in self._survivors if edit not in self.killers]
        return [edit for edit in alive if self._doubts[edit] < MOST_DOUBTS]

    def _try(self, edits: Sequence[Edit], cases: Sequence[Case]) -> None:
        first: dict[Edit, Case] = {}
        for edit, case in self._mutants.kills(edits, cases):
            if edit not in first and self._inputs.is_fair(case):
                first[edit] = case
        self.killers.update(self._mutants.repeated(list(first.items()), self._survivors))
        self._doubts.update(first.keys() - self.killers.keys())

    def _sure_kills(self, edits: Sequence[Edit], case: Case) -> dict[Edit, Case]:
        return dict(self._mutants.repeated(self._mutants.kills(edits, [case]), self._survivors))

    def _kills_all(self, edits: list[Edit], case: Case) -> bool:
        return len(self._mutants.kills(edits, [case])) == len(edits) and self._inputs.is_fair(case)
