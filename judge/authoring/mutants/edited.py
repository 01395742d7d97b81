"""Runs one program of the reference with its edits, each known by its number."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from judge.authoring.mutants.sanitized import sanitized_variants
from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session, no_progress
from judge.feedback.experiments.schemata import Trial, Variants, places_of
from judge.feedback.repair.trials import PATIENT, PRICES, Outcome, Prices, Trials
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.model import Case, Verdict
from judge.text import from_bytes

FULL_RUN_PRICE = 20  # see trials.Prices
SANITIZED_PRICE = 8
PYTHON_BYTES_IN_RUN = 7000  # of source, which each trial compiles anew
_DECIMAL = re.compile(r"-?\d+\.\d+")


class _Exact(FactMarker):
    """Forgives nothing, as a case that fails for its form has caught the edit too."""

    def marked(self, run: CaseRun) -> CaseRun:
        return run


class EditedPart:
    """What the edits do to one part's cases, and to new inputs for it."""

    def __init__(self, session: Session, part: CasesPart, variants: Variants) -> None:
        self.part = part
        self.variants = variants
        self.reached: dict[Case, frozenset[int]] = {}  # by each case that is quick to run
        self._session = replace(session, progress=no_progress)
        self._trials = self._new_trials(variants)
        self._second_trials: Trials | None = None
        self._full_runs = 0
        self._weight = 1.0
        if variants.files[0].is_python:
            self._weight += sum(len(code.data) for code in variants.files) / PYTHON_BYTES_IN_RUN
        self._places = {}
        for number, edit in variants.edits.items():
            self._places[number] = places_of(variants.files, edit)
        self._catches: Counter[Case] = Counter()
        by_size = sorted(part.spec.cases, key=lambda case: len(case.input) + len(case.expected))
        self.quick_cases = [] if part.spec.validator else self._quick(by_size)
        self._slow_cases = [case for case in by_size if case not in self.reached]

    @property
    def spent(self) -> float:
        spent = self._trials.spent + FULL_RUN_PRICE * self._full_runs
        if self._second_trials:
            is_sanitized = self._second_trials.variants.program.sanitized
            spent += self._second_trials.spent * (SANITIZED_PRICE if is_sanitized else 1)
        return spent * self._weight

    def passing_quick_cases(self, numbers: Sequence[int]) -> list[int]:
        """Return the edits that no quick case catches. The cases that have caught most go first."""
        left = list(numbers)
        waiting = list(self.quick_cases)
        while left and waiting:
            waiting.sort(key=lambda case: -self._catches[case])
            count = max(1, 2 * self._trials.batch_size // len(left))
            now, waiting = waiting[:count], waiting[count:]
            failures = self._failures(left, now)
            self._catches.update(case for _, case in failures)
            caught = {number for number, _ in failures}
            left = [number for number in left if number not in caught]
        return left

    def passes_slow_cases(self, number: int) -> bool:
        """Run the other cases as a submission would meet them, with no limit on steps."""
        program = self.variants.program_for(Trial((number,), most_steps=0))
        for case in self._slow_cases:
            self._full_runs += 1
            [run] = run_cases(self._session, program, self.part, [case])
            if run.result.verdict is not Verdict.PASS:
                return False
        return True

    def answered(self, questions: Sequence[Case]) -> list[Case]:
        """Return a case for each new input on which the unedited program soon ends well."""
        outcomes = self._trials.outcomes([((), case) for case in questions], PATIENT)
        cases = []
        for case, outcome in zip(questions, outcomes, strict=True):
            status, output = outcome.behavior
            if status == 0:
                cases.append(replace(case, expected=from_bytes(output)))
        self._trace([case for case in cases if case not in self.reached])
        return [case for case in cases if case in self.reached]

    def differing(self, numbers: Sequence[int], cases: Sequence[Case]) -> list[tuple[int, Case]]:
        """Return each edit with each case that it fails by more than a decimal's rounding."""
        found = []
        for (number, case), outcome in self._failures(numbers, cases).items():
            status, output = outcome.behavior
            if status or not _differ_by_rounding(case.expected, from_bytes(output)):
                found.append((number, case))
        return found

    def prepare_to_repeat(self, numbers: Sequence[int]) -> None:
        """Make the build in which `repeated` runs these edits."""
        session = self._session
        rebuilder = rebuilder_for(session.builder, session.choices[self.part.role].candidates[0])
        sanitized = sanitized_variants(rebuilder, self.variants, numbers) if rebuilder else None
        self._second_trials = self._new_trials(sanitized or self.variants)
        if sanitized and not self._second_trials.outcomes([((), self.quick_cases[0])])[0].is_right:
            self._second_trials = self._new_trials(self.variants)

    def repeated(self, failures: Sequence[tuple[int, Case]]) -> list[tuple[int, Case]]:
        """Return the failures that are no matter of luck, undefined behaviour or a slower way.

        Each must be just the same in a second run, with more steps and with any sanitizers.
        """
        assert self._second_trials
        requests = [((number,), case) for number, case in failures]
        first = self._trials.outcomes(requests)
        second = self._second_trials.outcomes(requests, 5 * PATIENT)
        kept = []
        for failure, one, other in zip(failures, first, second, strict=True):
            if one == other:
                kept.append(failure)
        return kept

    def _new_trials(self, variants: Variants) -> Trials:
        exact = _Exact(self._session.assignment, self.part, [])
        return Trials(self._session, self.part, variants, exact)

    def _quick(self, cases: Sequence[Case]) -> list[Case]:
        """Return the cases that the unedited program passes within the usual limit on steps."""
        self._trace(cases)
        traced = [case for case in cases if case in self.reached]
        outcomes = self._trials.outcomes([((), case) for case in traced])
        for case, outcome in zip(traced, outcomes, strict=True):
            if not outcome.is_right:
                del self.reached[case]
        return [case for case in cases if case in self.reached]

    def _trace(self, cases: Sequence[Case]) -> None:
        """Note what each case reaches, if its trace was not cut short."""
        most_steps = PATIENT * PRICES.get(self.variants.program.language, Prices()).steps
        for case, trace in zip(cases, self._trials.trace(cases), strict=True):
            if trace.places and 2 * trace.steps < most_steps:
                self.reached[case] = trace.places

    def _failures(
        self, numbers: Sequence[int], cases: Sequence[Case]
    ) -> dict[tuple[int, Case], Outcome]:
        pairs = []
        for case in cases:
            for number in numbers:
                places = self._places[number]
                if not places or places & self.reached[case]:
                    pairs.append((number, case))
        outcomes = self._trials.outcomes([((number,), case) for number, case in pairs])
        return {pair: each for pair, each in zip(pairs, outcomes, strict=True) if not each.is_right}


def _differ_by_rounding(expected: str, output: str) -> bool:
    """Say whether only a last decimal differs, as it may when the same sum is done another way."""
    if _DECIMAL.sub(".", expected) != _DECIMAL.sub(".", output):
        return False
    for wanted, printed in zip(_DECIMAL.findall(expected), _DECIMAL.findall(output), strict=False):
        places = len(wanted.partition(".")[2])
        if places != len(printed.partition(".")[2]):
            return False
        allowed = max(Decimal(1).scaleb(-places), abs(Decimal(wanted)) / 1_000_000)
        if abs(Decimal(wanted) - Decimal(printed)) > allowed:
            return False
    return True
