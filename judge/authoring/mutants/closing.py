"""Finds an input that shows each edit to be wrong, and then a few small ones that show them all."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from judge.authoring.mutants.edited import EditedPart
from judge.authoring.mutants.inputs import NewInputs
from judge.checks.cases.inputs.inferred import BATCH
from judge.model import Case

RUNS_IN_ROUND = 500  # of the budget, for each batch of inputs
LEAST_ROUNDS = 6  # which brings every sort of input in
CASES_FOR_ALL = 8
LEAST_EDITS = 4
MOST_DOUBTS = 3  # failures that were luck, after which an edit is given up
MOST_RIVALS = 8  # inputs from which each case is chosen
MOST_KEPT = 12  # edits that a case must go on showing while it shrinks
MOST_CASES = 25


class GapCloser:
    """Works on the edits that pass all of the cases. They are numbered from the likeliest."""

    def __init__(self, edited: EditedPart, inputs: NewInputs, numbers: Sequence[int]) -> None:
        self.witnesses: dict[int, Case] = {}  # for each edit that is shown to be wrong
        self._edited = edited
        self._inputs = inputs
        self._numbers = numbers
        self._can_repeat = False
        self._doubts: Counter[int] = Counter()

    def search(self, budget: float, show_progress: Callable[[], None]) -> None:
        """Try batches of new inputs on the edits that no input has shown up so far."""
        end = self._edited.spent + budget
        edits = [self._edited.variants.edits[number] for number in self._numbers]
        batches = self._inputs.batches(edits)
        rounds = max(LEAST_ROUNDS, int(budget / RUNS_IN_ROUND))
        for done in range(rounds):
            left = end - self._edited.spent
            if not self._waiting() or (left <= 0 and done >= LEAST_ROUNDS):
                return
            # All get a few inputs. Where the budget is too small, the likeliest get the others.
            cases = next(batches)
            most_edits = max(LEAST_EDITS, int(1.5 * left / (rounds - done) / BATCH))
            if left > 0:
                self._try(self._waiting(), cases[:CASES_FOR_ALL])
            self._try(self._waiting()[:most_edits], cases)
            show_progress()

    def closing_cases(
        self, numbers: Sequence[int], show_progress: Callable[[], None]
    ) -> dict[Case, list[int]]:
        """Return small cases, each with the edits that it catches and no earlier one does."""
        closing: dict[Case, list[int]] = {}
        left = sorted(numbers)
        while left and len(closing) < MOST_CASES:
            case = self._best_for(left)
            failing = self._failing(left, case)
            smaller = self._inputs.shrunk(case, partial(self._catches_all, failing[:MOST_KEPT]))
            if not self._shown(left[:1], smaller):
                smaller = self.witnesses[left[0]]
            closing.setdefault(smaller, []).extend(self._shown(left, smaller) or left[:1])
            left = [number for number in left if number not in closing[smaller]]
            show_progress()
        return closing

    def _waiting(self) -> list[int]:
        waiting = [number for number in self._numbers if number not in self.witnesses]
        return [number for number in waiting if self._doubts[number] < MOST_DOUBTS]

    def _try(self, numbers: Sequence[int], cases: Sequence[Case]) -> None:
        failures = self._edited.differing(numbers, cases)
        first_failures: dict[int, Case] = {}
        for number, case in failures:
            if number not in first_failures and self._inputs.is_fair(case):
                first_failures[number] = case
        if not first_failures:
            return
        if not self._can_repeat:
            self._edited.prepare_to_repeat(self._numbers)
            self._can_repeat = True
        self.witnesses.update(self._edited.repeated(list(first_failures.items())))
        self._doubts.update(first_failures.keys() - self.witnesses.keys())

    def _best_for(self, left: list[int]) -> Case:
        """Return the input that shows the likeliest edit, and most of the others.

        One that is like the teacher's own goes before any that is not.
        """
        rivals = list(dict.fromkeys(self.witnesses[number] for number in left))[:MOST_RIVALS]
        rivals = [rivals[0], *(case for case in rivals[1:] if self._shown(left[:1], case))]
        usual = list(filter(self._inputs.is_usual, rivals))
        return max(usual or rivals, key=lambda case: len(self._failing(left, case)))

    def _failing(self, numbers: Sequence[int], case: Case) -> list[int]:
        return [number for number, _ in self._edited.differing(numbers, [case])]

    def _shown(self, numbers: Sequence[int], case: Case) -> list[int]:
        failures = self._edited.differing(numbers, [case])
        return [number for number, _ in self._edited.repeated(failures)]

    def _catches_all(self, numbers: list[int], case: Case) -> bool:
        return self._failing(numbers, case) == numbers and self._inputs.is_fair(case)
