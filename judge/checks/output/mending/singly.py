"""Tries the edits one at a time, and then on top of one that helps."""

from collections.abc import Sequence

from judge.checks.output.mending.evidence import Evidence
from judge.model import Case
from judge.programs.edits.edit import overlap
from judge.programs.variants.variants import Choice

SUSPICION_WEIGHT = 2
RIVAL_MARGIN = 0.9  # in cost: a mend that is this close to the best is nearly as likely
FIRST_SHARE = 0.6  # of the budget, for single edits
MOST_EDITS = 3
HELPERS_COMPARED = 8
MOST_CONFIRMED = 6
MOST_PARTIAL_COST = 3.5
CHUNK = 16


class SingleSearch:
    def __init__(self, evidence: Evidence, numbers: Sequence[int]) -> None:
        self._evidence = evidence
        self._trials = evidence.trials
        self._edits = self._trials.variants.edits
        self._first_helpers: list[Choice] = []
        self.costs = {}
        for number in numbers:
            edit = self._edits[number]
            self.costs[number] = edit.cost + SUSPICION_WEIGHT * (1 - evidence.suspicion(edit))

    def mends(self, budget: float) -> list[Choice]:
        """Return the likeliest confirmed mend and its near rivals, or nothing."""
        base: Choice = ()
        wrong = self._evidence.wrong
        right = self._evidence.right
        end = self._trials.spent + budget
        for depth in range(MOST_EDITS):
            share = FIRST_SHARE if depth == 0 else 0.75
            limit = self._trials.spent + share * (end - self._trials.spent)
            mends, helpers = self._scan(base, wrong[0], right, limit)
            if not (mends or helpers) and depth == 0:
                mends, helpers = self._scan(base, wrong[0], right, end)
            if depth == 0:
                self._first_helpers = helpers
            if mends or not helpers:
                return mends
            left = {
                each: self._evidence.failures(each, wrong) for each in helpers[:HELPERS_COMPARED]
            }
            base = min(
                (each for each in left if left[each]), key=lambda each: len(left[each]), default=()
            )
            if not base:
                return []
            right = [*right, *(case for case in wrong if case not in left[base])]
            wrong = left[base]
        return []

    def partial_mend(self) -> Choice | None:
        """Return a likely edit that undoes one mistake of several. Call `mends` first."""
        likely = [
            each for each in self._first_helpers if self._edits[each[0]].cost <= MOST_PARTIAL_COST
        ]
        return next(filter(self._evidence.confirms_in_part, likely[:2]), None)

    def _scan(
        self, base: Choice, case: Case, right: list[Case], limit: float
    ) -> tuple[list[Choice], list[Choice]]:
        """Add each edit to the base.

        Return the mends, and all that fix the case and break none.
        """
        waiting = self._candidates(base, case)
        mends: list[Choice] = []
        helpers: list[Choice] = []
        tries = 0
        while waiting and self._trials.spent < limit and tries < MOST_CONFIRMED:
            size = max(CHUNK, 2 * self._trials.batch_size)
            choices, waiting = [(*base, number) for number in waiting[:size]], waiting[size:]
            helping = self._evidence.right_on(self._evidence.right_on(choices, [case]), right)
            helpers += helping
            for choice in self._evidence.hopeful(helping):
                is_rival = not mends or self._is_near(choice[-1], mends[0][-1])
                if is_rival and tries < MOST_CONFIRMED and self._evidence.hopeful([choice]):
                    tries += 1
                    if self._evidence.confirms(choice):
                        mends.append(choice)
            if mends:
                waiting = [number for number in waiting if self._is_near(number, mends[0][-1])]
        return mends, helpers

    def _candidates(self, base: Choice, case: Case) -> list[int]:
        numbers = []
        for number in sorted(self.costs, key=self.costs.__getitem__):
            edit = self._edits[number]
            is_free = number not in base and not any(
                overlap(edit, self._edits[each]) for each in base
            )
            if is_free and (base or self._evidence.reaches(case, edit)):
                numbers.append(number)
        return numbers

    def _is_near(self, number: int, best: int) -> bool:
        return self.costs[number] <= self.costs[best] + RIVAL_MARGIN
