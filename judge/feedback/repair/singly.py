"""Tries the edits one at a time, and then on top of one that helps."""

from collections.abc import Sequence

from judge.feedback.experiments.schemata import Choice
from judge.feedback.repair.extent import is_small
from judge.feedback.repair.tester import Tester
from judge.model import Case
from judge.source.edit import are_alike, overlap

SUSPICION_WEIGHT = 2
RIVAL_MARGIN = 0.9  # in cost: a mend that is this close to the best is nearly as likely
FIRST_SHARE = 0.7  # of the budget, for single edits
NEXT_SHARE = 0.4  # for each edit that others are tried on top of
LAST_SHARE = 0.15  # that is kept from them even if none helps
MOST_EDITS = 3
HELPERS_COMPARED = 8
MOST_CONFIRMED = 6
SURE = 2.5  # the highest cost of an edit that is trusted over a rival elsewhere
LIKELY = 3.5  # the highest cost of an edit that is trusted without making everything right
MOST_NEARER = 150
CHUNK = 16


class SingleSearch:
    def __init__(self, tester: Tester, numbers: Sequence[int]) -> None:
        self._tester = tester
        self._trials = tester.trials
        self._edits = self._trials.variants.edits
        self._first_helpers: list[Choice] = []
        self.costs = {}
        for number in numbers:
            edit = self._edits[number]
            self.costs[number] = edit.cost + SUSPICION_WEIGHT * (1 - tester.suspicion(edit))

    def mends(self, budget: float) -> list[Choice]:
        """Return the likeliest confirmed mend and its near rivals, or nothing."""
        end = self._trials.spent + budget
        wrong, right = self._tester.wrong, self._tester.right
        mends, self._first_helpers = self._scan(
            (), wrong[0], right, end - (1 - FIRST_SHARE) * budget
        )
        if not (mends or self._first_helpers):
            mends, self._first_helpers = self._scan((), wrong[0], right, end - LAST_SHARE * budget)
        helpers = list(self._first_helpers) or self._nearer(wrong[0], right)
        while helpers and not mends and self._trials.spent < end:
            base = self._best_of(helpers[:HELPERS_COMPARED])
            helpers.remove(base)
            left = self._tester.failures(base, wrong)
            if left and len(base) < MOST_EDITS:
                fixed = [case for case in wrong if case not in left]
                limit = min(end, self._trials.spent + NEXT_SHARE * budget)
                mends, longer = self._scan(base, left[0], [*right, *fixed], limit)
                helpers = longer or helpers
        return mends

    def _best_of(self, choices: list[Choice]) -> Choice:
        return min(choices, key=lambda each: len(self._tester.failures(each, self._tester.wrong)))

    def _nearer(self, case: Case, right: list[Case]) -> list[Choice]:
        """List likely edits that bring an output nearer to its answer. Two slips may meet there."""
        numbers = [each for each in self._candidates((), case) if self._edits[each].cost <= LIKELY]
        self._trials.outcomes([((each,), case) for each in numbers[:MOST_NEARER]])  # in one batch
        start = self._tester.nearness((), case)
        nearness = {(each,): self._tester.nearness((each,), case) for each in numbers[:MOST_NEARER]}
        nearer = [choice for choice in nearness if nearness[choice] > start]
        nearer.sort(key=lambda choice: 0.05 * self.costs[choice[0]] - nearness[choice])
        return self._tester.right_on(nearer[:3], right)

    def agree(self, mends: Sequence[Choice]) -> bool:
        """Say whether the best mend can be trusted beside its rivals.

        Unlikely edits that pass in places far apart only make up for a mistake somewhere else.
        """
        best, *rivals = (self._edits[mend[-1]] for mend in mends)
        return best.cost <= SURE or all(are_alike(best, rival) for rival in rivals)

    def partial_mend(self) -> Choice | None:
        """Return a likely edit that undoes one mistake of several. Call `mends` first."""
        likely = [each for each in self._first_helpers if self._edits[each[0]].cost <= LIKELY]
        return next(filter(self._tester.confirms_in_part, likely[:2]), None)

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
            helping = self._tester.right_on(self._tester.right_on(choices, [case]), right)
            helpers += helping
            for choice in self._tester.hopeful(helping):
                is_rival = not mends or self._is_near(choice[-1], mends[0][-1])
                if is_rival and tries < MOST_CONFIRMED and self._tester.hopeful([choice]):
                    tries += 1
                    if self._tester.confirms(choice):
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
            mend = [edit, *(self._edits[each] for each in base)]
            is_modest = is_small(mend) or not any(
                each.tokens_lost or each.is_borrowed for each in mend
            )
            if is_free and is_modest and (base or self._tester.reaches(case, edit)):
                numbers.append(number)
        return numbers

    def _is_near(self, number: int, best: int) -> bool:
        return self.costs[number] <= self.costs[best] + RIVAL_MARGIN
