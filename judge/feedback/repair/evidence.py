"""Says what a patch puts right, and whether that can be trusted."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from judge.checks.cases.running import spread
from judge.checks.cases.spec import CaseRun
from judge.feedback.experiments.cases import Behaviour, CaseSubject
from judge.feedback.experiments.loop import (
    BRIEF,
    PATIENT,
    UNLIMITED,
    Budget,
    Experiment,
    Outcome,
    Patch,
)
from judge.feedback.repair.facts import ENDING, EVERYTHING, Wrong, put_right, spoils
from judge.model import Case
from judge.source.edit import Edit

SAMPLE = 8  # of the wrong cases, and of the right ones, on which edits are tried first
TRACED = 5
# A few further inputs may stay wrong, for a second mistake that no case shows.
MOST_LEFT = 0.1  # of them all
LEFT_FOR_HELPED = 0.34  # or of the inputs that it helps
LEAST_HELPED = 4  # inputs, if it leaves more of its features wrong than that
MOST_ALTERED = 0.25  # facts that go from one wrong value to another, for each that is put right


class RepairExperiment(Experiment[Case, Behaviour]):
    """Tries one program on a part's cases and on further inputs, with and without edits."""

    def __init__(
        self,
        subject: CaseSubject,
        budget: Budget,
        runs: Sequence[CaseRun],
        further: Sequence[Case],
        wrong_facts: Callable[[CaseRun], Wrong],
    ) -> None:
        """`runs` are the program's own, the smallest first."""
        super().__init__(subject, budget)
        self.cases = [run.case for run in runs]
        self.further = further
        self.hanging = [run.case for run in runs if run.result.verdict.is_overrun]
        self._subject = subject
        self._wrong_facts = wrong_facts
        self._wrong: dict[int, Wrong] = {}  # by the identity of a judged run, which patches share
        self.failed = failed = [run.case for run in runs if not run.is_right]
        right = [run.case for run in runs if run.is_right]
        self.sample = [*_sample(failed), *_sample(right)]
        self._traced = [*failed[:TRACED], *right[:TRACED]]
        subject.trace(self._traced, budget)
        # Built with its edits, a program may do otherwise, if it depends on chance.
        self.fails_again = any(self.wrong((), self.sample)[: len(_sample(failed))])

    def trace(self, case: Case) -> None:
        if case not in self._traced:
            self._traced.append(case)
            self._subject.trace([case], self.budget)

    def wrong(self, patch: Patch, cases: Sequence[Case], patience: int = PATIENT) -> list[Wrong]:
        return list(map(self.wrong_in, self.outcomes([(patch, each) for each in cases], patience)))

    def wrong_in(self, outcome: Outcome[Behaviour]) -> Wrong:
        run = outcome.seen.judged
        if run is None:
            return {EVERYTHING: ""}
        if id(run) not in self._wrong:
            self._wrong[id(run)] = self._wrong_facts(run)
        return self._wrong[id(run)]

    def ochiai(self, base: Patch, feature: object) -> Callable[[Edit], float]:
        """Rate an edit 1 if just the runs with this feature, or any, wrong reach it. 0 is none."""
        pairs = zip(self._traced, self.wrong(base, self._traced), strict=True)
        failing = {
            case for case, wrong in pairs if any(feature in (None, f.feature) for f in wrong)
        }

        def rate(edit: Edit) -> float:
            reaching = {case for case in self._traced if self.subject.reaches(case, edit)}
            both = len(reaching & failing)
            return both and float(both / (len(failing) * len(reaching)) ** 0.5)

        return rate


@dataclass(frozen=True)
class Effect:
    """What a patch that spoils nothing does, on all the cases and the further inputs."""

    gain: int = 0  # facts that it puts right
    is_thorough: bool = False  # the features that it helps are then right
    is_proved: bool = False


class Round(Experiment[Case, Behaviour]):
    """Tries patches on top of the repairs so far.

    One passes on an input if it spoils no fact there, and leaves none of the `goal` features wrong.
    """

    def __init__(
        self, experiment: RepairExperiment, base: Patch, goal: Collection[object] = ()
    ) -> None:
        super().__init__(experiment.subject, experiment.budget)
        self.refutations = experiment.refutations
        self.experiment = experiment
        self.base = base
        self._goal = goal

    def outcomes(
        self, requests: Sequence[tuple[Patch, Case]], patience: int = BRIEF
    ) -> list[Outcome[Behaviour]]:
        experiment = self.experiment
        outcomes = experiment.outcomes([((*self.base, *p), case) for p, case in requests], patience)
        doubted = [
            case for (_, case), each in zip(requests, outcomes, strict=True) if not each.is_right
        ]
        before = dict(
            zip(doubted, experiment.wrong(self.base, doubted, patience and PATIENT), strict=True)
        )

        def passes(case: Case, outcome: Outcome[Behaviour]) -> bool:
            if outcome.is_right:
                return True
            run = outcome.seen.judged
            if run and run.result.verdict.is_overrun and ENDING not in before[case]:
                return False  # which spares reading a flood
            after = experiment.wrong_in(outcome)
            return not (spoils(before[case], after) or any(f.feature in self._goal for f in after))

        pairs = zip(requests, outcomes, strict=True)
        return [Outcome(passes(case, each), each.seen) for (_, case), each in pairs]

    def helping(self, patches: Sequence[Patch], case: Case) -> list[Patch]:
        """Return the patches that put a fact of this case right, and break no case that is right.

        They may spoil facts in other failing cases, where two faults have cancelled out.
        """
        sample = self.experiment.sample
        before = zip(sample, self.experiment.wrong(self.base, sample), strict=True)
        helping = [patch for patch in self.passing(patches, [case]) if self.gain(patch, [case]) > 0]
        helping = self.passing(helping, [each for each, wrong in before if not wrong])
        # They are compared on the whole sample, which is far cheaper in one batch.
        self.outcomes([(patch, each) for patch in helping for each in sample], PATIENT)
        return helping

    def hopeful(self, patches: Sequence[Patch]) -> list[Patch]:
        """Return the patches that pass on the sample, and on all that has refuted another."""
        return self.passing(patches, [*dict.fromkeys([*self.experiment.sample, *self.refutations])])

    def gain(self, patch: Patch, cases: Sequence[Case]) -> int:
        """Count the facts that it puts right, less those that it spoils."""
        return sum(
            len(put_right(old, new)) - len(new.keys() - old.keys()) * spoils(old, new)
            for old, new in self.changes(patch, cases)
        )

    def changes(self, patch: Patch, cases: Sequence[Case]) -> list[tuple[Wrong, Wrong]]:
        """Return what is wrong in each case, without the patch and with it."""
        before = self.experiment.wrong(self.base, cases)
        return list(zip(before, self.experiment.wrong((*self.base, *patch), cases), strict=True))

    def effect(self, patch: Patch) -> Effect:
        """An edit that passes by luck leaves its features wrong elsewhere, or wrong in new ways."""
        if not self._spoils_nothing(patch):
            return Effect()
        on_cases = self.changes(patch, self.experiment.failed)
        on_further = self.changes(patch, self.experiment.further)
        both = [*on_cases, *on_further]
        gains = [put_right(*pair) for pair in both]
        features = {EVERYTHING.feature, *(fact.feature for each in gains for fact in each)}
        left = [any(fact.feature in features for fact in after) for _, after in both]

        helped = sum(map(bool, gains[len(on_cases) :]))
        most_left = max(LEFT_FOR_HELPED * helped, MOST_LEFT * len(on_further))
        is_thorough = not any(left[: len(on_cases)]) and sum(left) <= most_left
        gain = sum(map(len, gains))
        altered = sum(old.get(fact) != new[fact] for old, new in both for fact in new)
        is_clean = altered <= MOST_ALTERED * gain
        if is_thorough:
            return Effect(gain, True, is_clean or not any(after for _, after in on_cases))
        return Effect(gain, False, is_clean and sum(map(bool, gains)) >= LEAST_HELPED)

    def _spoils_nothing(self, patch: Patch) -> bool:
        """A case has its whole time limit, unless the program is known to hang on it."""
        experiment, harmless = self.experiment, Round(self.experiment, self.base)
        broken = harmless.failures(patch, [*experiment.further, *experiment.hanging])
        self.refutations.update(broken[:1])
        others = [case for case in experiment.cases if case not in experiment.hanging]
        if broken or not harmless.passing([patch], others, UNLIMITED):
            return False
        experiment.wrong(
            self.base, [each for each in others if each in experiment.failed], UNLIMITED
        )
        return True


def _sample(cases: Sequence[Case]) -> list[Case]:
    return [*cases[:TRACED], *spread(cases[TRACED:], SAMPLE - TRACED)]
