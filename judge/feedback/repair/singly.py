"""Tries the edits one at a time, and then on top of one that helps."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from judge.feedback.experiments.loop import Patch
from judge.feedback.repair.evidence import RepairExperiment
from judge.feedback.repair.extent import is_small
from judge.model import Case
from judge.source.edit import Edit, overlap
from judge.text import from_bytes

RIVAL_MARGIN = 0.9  # in cost: a repair that is this close to the best is nearly as likely
FIRST_SHARE = 0.7  # of the budget, for single edits
NEXT_SHARE = 0.4  # for each edit that others are tried on top of
LAST_SHARE = 0.15  # that is kept from them even if none helps
MOST_EDITS = 3
HELPERS_COMPARED = 8
MOST_CONFIRMED = 6
SURE = 2.5  # the highest cost of an edit that is trusted over a rival elsewhere
LIKELY = 3.5  # the highest cost of an edit that is trusted without making everything right
NEAR_LINES = 2
MOST_NEARER = 150
MOST_WORDS = 60
CHUNK = 16
_WORDS = re.compile(r"[\w.-]+|\S")


class SingleSearch:
    """A helper is a patch that puts one wrong case right, and breaks no right one."""

    def __init__(self, experiment: RepairExperiment) -> None:
        self._experiment = experiment
        self._budget = experiment.budget
        self._costs = {edit: experiment.cost_of(edit) for edit in experiment.edits}
        self._first_helpers: list[Patch] = []

    def repairs(self, allowance: float) -> list[Patch]:
        """Return the likeliest confirmed repair and its near rivals, or nothing."""
        experiment, end = self._experiment, self._budget.spent + allowance
        wrong, right = experiment.wrong, experiment.right
        repairs, helpers = self._scan((), wrong[0], right, end - (1 - FIRST_SHARE) * allowance)
        if not helpers:
            repairs, helpers = self._scan((), wrong[0], right, end - LAST_SHARE * allowance)
        self._first_helpers = list(helpers)
        helpers = helpers or self._nearer(wrong[0], right)
        while helpers and not repairs and self._budget.spent < end:
            best = min(helpers[:HELPERS_COMPARED], key=lambda p: len(experiment.failures(p, wrong)))
            helpers.remove(best)
            left = experiment.failures(best, wrong)
            if left and len(best) < MOST_EDITS:
                fixed = [case for case in wrong if case not in left]
                limit = min(end, self._budget.spent + NEXT_SHARE * allowance)
                repairs, longer = self._scan(best, left[0], [*right, *fixed], limit)
                helpers = longer or helpers
        return repairs

    def partial_repair(self) -> Patch | None:
        """Return a likely edit that undoes one mistake of several. Call `repairs` first."""
        likely = [each for each in self._first_helpers if each[0].cost <= LIKELY]
        return next(filter(self._experiment.confirms_in_part, likely[:2]), None)

    def _scan(
        self, base: Patch, case: Case, right: list[Case], limit: float
    ) -> tuple[list[Patch], list[Patch]]:
        """Add each edit to the base. Return the repairs, and the helpers on this case."""
        experiment = self._experiment
        size = max(CHUNK, 2 * experiment.subject.batch_size)
        waiting = self._candidates(base, case)
        repairs: list[Patch] = []
        helpers: list[Patch] = []
        tries = 0

        def is_rival(edit: Edit) -> bool:
            return not repairs or self._costs[edit] <= self._costs[repairs[0][-1]] + RIVAL_MARGIN

        while waiting and self._budget.spent < limit and tries < MOST_CONFIRMED:
            patches = [(*base, edit) for edit in waiting[:size]]
            helping = experiment.passing(experiment.passing(patches, [case]), right)
            helpers += helping
            for patch in experiment.hopeful(helping):
                # An input that has just refuted another patch may refute this one too.
                if is_rival(patch[-1]) and tries < MOST_CONFIRMED and experiment.hopeful([patch]):
                    tries += 1
                    if experiment.confirms(patch):
                        repairs.append(patch)
            waiting = list(filter(is_rival, waiting[size:]))
        return repairs, helpers

    def _nearer(self, case: Case, right: list[Case]) -> list[Patch]:
        """List likely edits that bring an output nearer to its answer. Two slips may meet there."""
        likely = [(edit,) for edit in self._candidates((), case) if edit.cost <= LIKELY]
        patches = [(), *likely[:MOST_NEARER]]
        outcomes = self._experiment.outcomes([(patch, case) for patch in patches])
        nearness = {
            patch: _nearness(case, outcome.seen.exit_status, outcome.seen.output)
            for patch, outcome in zip(patches, outcomes, strict=True)
        }
        nearer = [patch for patch in patches if nearness[patch] > nearness[()]]
        nearer.sort(key=lambda patch: 0.05 * self._costs[patch[0]] - nearness[patch])
        return self._experiment.passing(nearer[:3], right)

    def _candidates(self, base: Patch, case: Case) -> list[Edit]:
        edits = []
        for edit in sorted(self._costs, key=self._costs.__getitem__):
            patch = [edit, *base]
            is_free = edit not in base and not any(overlap(edit, each) for each in base)
            is_modest = not any(e.tokens_lost or e.is_borrowed for e in patch) or is_small(patch)
            if is_free and is_modest and (base or self._experiment.subject.reaches(case, edit)):
                edits.append(edit)
        return edits


def agree(repairs: Sequence[Patch]) -> bool:
    """Say whether the best repair can be trusted beside its rivals.

    Unlikely edits that pass in places far apart only make up for a mistake somewhere else.
    """
    best, *rivals = (repair[-1] for repair in repairs)

    def is_alike(rival: Edit) -> bool:
        is_near = best.code is rival.code and abs(best.lines[0] - rival.lines[0]) <= NEAR_LINES
        return is_near or best.changes[-1].text == rival.changes[-1].text

    return best.cost <= SURE or all(map(is_alike, rivals))


def _nearness(case: Case, exit_status: int, output: bytes) -> float:
    """Return from 0, for a crash, to 1, for an output that has just the answer's words."""
    if exit_status != case.exit_status:
        return 0
    wanted = _WORDS.findall(case.expected)[:MOST_WORDS]
    printed = _WORDS.findall(from_bytes(output))[:MOST_WORDS]
    return 0.1 + 0.9 * SequenceMatcher(None, wanted, printed, autojunk=False).ratio()
