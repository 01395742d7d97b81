"""The one loop that runs edits on a budget, and keeps those that matter."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from judge.source.edit import Edit

Patch = tuple[Edit, ...]  # edits that are made together. The empty one is the program as it is
Probe = TypeVar("Probe", bound=Hashable)  # one check of a program, such as a case or its build
Seen = TypeVar("Seen")  # what a probe shows, besides whether it passed

BRIEF, PATIENT, UNLIMITED = 1, 20, 0  # times the work that a probe is expected to take


class OverBudget(Exception):
    """An experiment has cost more than it may, and must be given up."""


@dataclass
class Budget:
    """Counts runs and not seconds, so that a report never depends on the machine's speed."""

    most: float = math.inf
    spent: float = 0

    def spend(self, price: float) -> None:
        self.spent += price
        if self.spent > self.most:
            raise OverBudget


@dataclass(frozen=True)
class Outcome(Generic[Seen]):
    is_right: bool
    seen: Seen


class Subject(ABC, Generic[Probe, Seen]):
    """A program, and a way to run its probes with edits made."""

    batch_size = 1  # how many runs it pays to ask for at once

    @abstractmethod
    def run(
        self, requests: Sequence[tuple[Patch, Probe]], patience: int, budget: Budget
    ) -> list[Outcome[Seen]]:
        """Return each request's outcome, and pay for it. A run that outlasts the patience fails."""

    def reaches(self, probe: Probe, edit: Edit) -> bool:
        """Say whether the edit can make any difference to the probe."""
        return True

    def is_measured(self, probe: Probe) -> bool:
        """Say whether it knows how much work the probe takes, so that no patience is needed."""
        return False


class Experiment(Generic[Probe, Seen]):
    """Tries patches on one subject. Nothing is run twice."""

    def __init__(self, subject: Subject[Probe, Seen], budget: Budget) -> None:
        self.subject = subject
        self.budget = budget
        self.refutations: Counter[Probe] = Counter()  # the patches that each probe has ruled out
        self._outcomes: dict[tuple[Patch, Probe], Outcome[Seen]] = {}

    def outcomes(
        self, requests: Sequence[tuple[Patch, Probe]], patience: int = BRIEF
    ) -> list[Outcome[Seen]]:
        """Return each request's outcome. A patch that a probe never reaches need not be run."""
        requests = [
            (patch if any(self.subject.reaches(probe, edit) for edit in patch) else (), probe)
            for patch, probe in requests
        ]
        new = [each for each in dict.fromkeys(requests) if each not in self._outcomes]
        if new:
            answers = self.subject.run(new, patience, self.budget)
            self._outcomes.update(zip(new, answers, strict=True))
        return [self._outcomes[request] for request in requests]

    def failures(self, patch: Patch, probes: Sequence[Probe]) -> list[Probe]:
        outcomes = self.outcomes([(patch, probe) for probe in probes], PATIENT)
        return [probe for probe, each in zip(probes, outcomes, strict=True) if not each.is_right]

    def passing(
        self, patches: Sequence[Patch], probes: Sequence[Probe], patience: int = PATIENT
    ) -> list[Patch]:
        """Return the patches that pass all these probes. Each is dropped at its first failure.

        The probes that have ruled out the most go first, as they are likely to do so again.
        """
        waiting = list(probes)
        while patches and waiting:
            waiting.sort(key=lambda probe: -self.refutations[probe])
            count = max(1, self.subject.batch_size // len(patches))
            now, waiting = waiting[:count], waiting[count:]
            requests = [(patch, probe) for patch in patches for probe in now]
            is_measured = all(map(self.subject.is_measured, now))
            outcomes = self.outcomes(requests, BRIEF if is_measured else patience)
            refuted = {
                patch: probe
                for (patch, probe), outcome in zip(requests, outcomes, strict=True)
                if not outcome.is_right
            }
            self.refutations.update(refuted.values())
            patches = [patch for patch in patches if patch not in refuted]
        return list(patches)

    def needed(self, patch: Patch, probes: Sequence[Probe]) -> set[Edit]:
        """Return the edits of a patch without which one of these probes fails."""
        rests = {without(patch, edit): edit for edit in patch}
        return set(patch) - {rests[rest] for rest in self.passing(list(rests), probes)}


def without(patch: Patch, *edits: Edit) -> Patch:
    return tuple(edit for edit in patch if edit not in edits)
