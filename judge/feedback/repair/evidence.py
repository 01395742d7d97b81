"""Says whether a patch makes a program right, and whether that can be trusted."""

from collections.abc import Sequence

from judge.checks.cases.running import spread
from judge.feedback.experiments.cases import Behaviour, CaseSubject
from judge.feedback.experiments.loop import PATIENT, UNLIMITED, Budget, Experiment, Patch
from judge.model import Case
from judge.source.edit import Edit

SAMPLE = 8  # of the wrong cases, and of the right ones, on which edits are tried first
TRACED = 5
OCHIAI_WEIGHT = 2  # in cost
# A few further inputs may stay wrong, for a second mistake that no case shows.
MOST_LEFT = 0.1  # of them all
LEFT_FOR_FIXED = 0.34  # or of those that it fixes
LEAST_FOR_PART = 20
MOST_FOR_PART = 40
LEAST_FIXED_IN_PART = 4
LEAST_SHARE_FIXED = 0.8  # of the inputs whose output it changes


class RepairExperiment(Experiment[Case, Behaviour]):
    """Tries one program on a part's cases and on further inputs, with and without edits."""

    def __init__(
        self,
        subject: CaseSubject,
        budget: Budget,
        cases: Sequence[Case],
        wrong: Sequence[Case],
        further: Sequence[Case],
    ) -> None:
        """`wrong` are the cases that it fails in substance. Both lists start with the smallest."""
        super().__init__(subject, budget)
        self.edits = subject.program.edits
        self._cases = cases
        self._further = further
        failed = set(wrong)
        right = [case for case in cases if case not in failed]
        sample = [*_sample(wrong), *_sample(right)]
        self._traced = [*wrong[:TRACED], *right[:TRACED]]
        subject.trace(self._traced, budget)
        # Built with its edits, a program may do otherwise, if it depends on chance.
        self.wrong = self.failures((), sample)
        self.right = [case for case in sample if case not in self.wrong]
        self.fails_again = not failed.isdisjoint(self.wrong)
        self._traced_wrong = set(self._traced) & set(self.wrong)

    def ochiai(self, edit: Edit) -> float:
        """Return from 0, if no wrong run reaches the edit, to 1, if all do and no right one."""
        reaching = {case for case in self._traced if self.subject.reaches(case, edit)}
        wrong = len(reaching & self._traced_wrong)
        return wrong and float(wrong / (len(self._traced_wrong) * len(reaching)) ** 0.5)

    def cost_of(self, edit: Edit) -> float:
        """Return the edit's own cost, and more in a place that is less suspect."""
        return edit.cost + OCHIAI_WEIGHT * (1 - self.ochiai(edit))

    def hopeful(self, patches: Sequence[Patch]) -> list[Patch]:
        """Return the patches that are right on the sample, and on all that has refuted another."""
        cases = dict.fromkeys([*self.wrong, *self.right, *self.refutations])
        return self.passing(patches, list(cases))

    def confirms(self, patch: Patch) -> bool:
        """Say whether it is right on every case, breaks no further input and leaves few wrong."""
        still_wrong = self.failures(patch, self._further)
        was_wrong = self.failures((), self._further if still_wrong else [])
        broken = [case for case in still_wrong if case not in was_wrong]
        fixed = len(was_wrong) - len(still_wrong)
        self.refutations.update(broken[:1])
        if broken or len(still_wrong) > max(fixed * LEFT_FOR_FIXED, MOST_LEFT * len(self._further)):
            return False
        return bool(self.passing([patch], self._cases, UNLIMITED))

    def confirms_in_part(self, patch: Patch) -> bool:
        """Say whether it fixes several inputs, breaks none, and changes few others."""
        if not self.failures(patch, self.wrong):
            return False  # it passed the cases but was not confirmed, so that was luck
        cases = [*spread(self._cases, MOST_FOR_PART), *self._further]
        before = self.outcomes([((), case) for case in cases], PATIENT)
        after = self.outcomes([(patch, case) for case in cases], PATIENT)
        changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
        fixed = sum(new.is_right and not old.is_right for old, new in changed)
        if any(old.is_right and not new.is_right for old, new in changed):
            return False
        is_enough = fixed >= LEAST_FIXED_IN_PART and len(cases) >= LEAST_FOR_PART
        return is_enough and fixed >= LEAST_SHARE_FIXED * len(changed)


def _sample(cases: Sequence[Case]) -> list[Case]:
    return [*cases[:TRACED], *spread(cases[TRACED:], SAMPLE - TRACED)]
