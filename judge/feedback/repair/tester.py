"""Says whether a choice of edits makes a program right, and whether that can be trusted."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from judge.checks.cases.running import spread
from judge.feedback.experiments.schemata import Choice, places_of
from judge.feedback.repair.trials import BRIEF, PATIENT, UNLIMITED, Trials
from judge.model import Case
from judge.source.edit import Edit
from judge.text import from_bytes

SAMPLE = 8  # of the wrong cases, and of the right ones, on which edits are tried first
TRACED = 5
# A few further inputs may stay wrong, for a second mistake that no case shows.
MOST_LEFT = 0.1  # of them all
LEFT_FOR_FIXED = 0.34  # or of those that it fixes
LEAST_FOR_PART = 20
MOST_FOR_PART = 40
LEAST_FIXED_IN_PART = 4
LEAST_SHARE_FIXED = 0.8  # of the inputs whose output it changes
MOST_WORDS = 60
_WORDS = re.compile(r"[\w.-]+|\S")


class Tester:
    """Tries one program on a part's cases and on further inputs, with and without edits."""

    def __init__(
        self,
        trials: Trials,
        cases: Sequence[Case],
        wrong: Sequence[Case],
        further: Sequence[Case],
    ) -> None:
        """`wrong` are the cases that it fails in substance. Both lists start with the smallest."""
        self.trials = trials
        self._cases = cases
        self._further = further
        failed = set(wrong)
        right = [case for case in cases if case not in failed]
        sample = [*_sample(wrong), *_sample(right)]
        traced = [*wrong[:TRACED], *right[:TRACED]]
        places = [trace.places for trace in trials.trace(traced)]
        self._reached = dict(zip(traced, places, strict=True))
        # Built with its edits, a program may do otherwise, if it depends on chance.
        self.wrong = self.failures((), sample)
        self.right = [case for case in sample if case not in self.wrong]
        self._reached_by_wrong = [self._reached[case] for case in traced if case in self.wrong]
        self.is_repeated = any(places) and not failed.isdisjoint(self.wrong)
        self._refuters: list[Case] = []  # have refuted a choice, and are likely to again

    def suspicion(self, edit: Edit) -> float:
        """Return from 0, if no wrong run reaches the edit, to 1, if all do and no right one."""
        places = places_of(self.trials.variants.files, edit)
        in_wrong = sum(not places.isdisjoint(each) for each in self._reached_by_wrong)
        if not in_wrong:
            return 0
        in_all = sum(not places.isdisjoint(each) for each in self._reached.values())
        return float(in_wrong / (len(self._reached_by_wrong) * in_all) ** 0.5)

    def reaches(self, case: Case, edit: Edit) -> bool:
        if case not in self._reached:
            return True
        return bool(places_of(self.trials.variants.files, edit) & self._reached[case])

    def failures(self, choice: Choice, cases: Sequence[Case]) -> list[Case]:
        outcomes = self.trials.outcomes([(choice, case) for case in cases], PATIENT)
        return [case for case, each in zip(cases, outcomes, strict=True) if not each.is_right]

    def right_on(
        self, choices: Sequence[Choice], cases: Sequence[Case], patience: int = PATIENT
    ) -> list[Choice]:
        """Return the choices that are right on all these cases. Each is dropped as it fails."""
        waiting = sorted(cases, key=lambda case: case not in self._refuters)
        while choices and waiting:
            count = max(1, self.trials.batch_size // len(choices))
            now, waiting = waiting[:count], waiting[count:]
            requests = [(choice, case) for choice in choices for case in now]
            is_known = all(case in self._reached for case in now)
            answers = self.trials.outcomes(requests, BRIEF if is_known else patience)
            outcomes = dict(zip(requests, answers, strict=True))
            refuted = {
                choice: case for choice, case in requests if not outcomes[choice, case].is_right
            }
            choices = [choice for choice in choices if choice not in refuted]
            self._refuters += [each for each in refuted.values() if each not in self._refuters]
        return list(choices)

    def needed(self, choice: Choice, cases: Sequence[Case]) -> set[int]:
        """Return the edits of a choice without which one of these cases fails."""
        without = {tuple(each for each in choice if each != number): number for number in choice}
        return set(choice) - {without[rest] for rest in self.right_on(list(without), cases)}

    def nearness(self, choice: Choice, case: Case) -> float:
        """Return from 0, for a crash, to 1, for an output that has just the answer's words."""
        status, output = self.trials.outcomes([(choice, case)])[0].behavior
        if status != case.exit_status:
            return 0
        wanted = _WORDS.findall(case.expected)[:MOST_WORDS]
        printed = _WORDS.findall(from_bytes(output))[:MOST_WORDS]
        return 0.1 + 0.9 * SequenceMatcher(None, wanted, printed, autojunk=False).ratio()

    def hopeful(self, choices: Sequence[Choice]) -> list[Choice]:
        """Return the choices that are right on the sample, and on all that has refuted another."""
        return self.right_on(
            choices, list(dict.fromkeys([*self.wrong, *self.right, *self._refuters]))
        )

    def confirms(self, choice: Choice) -> bool:
        """Say whether it is right on every case, breaks no further input and leaves few wrong."""
        still_wrong = self.failures(choice, self._further)
        was_wrong = self.failures((), self._further if still_wrong else [])
        broken = [case for case in still_wrong if case not in was_wrong]
        fixed = len(was_wrong) - len(still_wrong)
        self._refuters += [case for case in broken[:1] if case not in self._refuters]
        if broken or len(still_wrong) > max(fixed * LEFT_FOR_FIXED, MOST_LEFT * len(self._further)):
            return False
        return bool(self.right_on([choice], self._cases, UNLIMITED))

    def confirms_in_part(self, choice: Choice) -> bool:
        """Say whether it fixes several inputs, breaks none, and changes few others."""
        if not self.failures(choice, self.wrong):
            return False  # it passed the cases but was not confirmed, so that was luck
        cases = [*spread(self._cases, MOST_FOR_PART), *self._further]
        before = self.trials.outcomes([((), case) for case in cases], PATIENT)
        after = self.trials.outcomes([(choice, case) for case in cases], PATIENT)
        changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
        fixed = sum(new.is_right and not old.is_right for old, new in changed)
        if any(old.is_right and not new.is_right for old, new in changed):
            return False
        is_enough = fixed >= LEAST_FIXED_IN_PART and len(cases) >= LEAST_FOR_PART
        return is_enough and fixed >= LEAST_SHARE_FIXED * len(changed)


def _sample(cases: Sequence[Case]) -> list[Case]:
    return [*cases[:TRACED], *spread(cases[TRACED:], SAMPLE - TRACED)]
