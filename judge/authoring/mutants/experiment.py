"""Runs the mutants of one program of the reference, each of which has one edit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CasesPart
from judge.checks.session import Session
from judge.feedback.experiments.cases import Behaviour, CaseSubject, passes
from judge.feedback.experiments.loop import BRIEF, PATIENT, Budget, Experiment
from judge.feedback.experiments.schemata import Editable, Trial, schemata_of
from judge.model import Case
from judge.source.edit import Edit
from judge.text import from_bytes

FULL_RUN_PRICE = 20  # see `Prices`
_DECIMAL = re.compile(r"-?\d+\.\d+")

Kill = tuple[Edit, Case]  # a mutant, and a case that it fails


class MutantExperiment(Experiment[Case, Behaviour]):
    """Forgives nothing, as a case that fails for its form has killed the mutant too."""

    subject: CaseSubject

    def __init__(
        self,
        session: Session,
        part: CasesPart,
        program: Editable,
        on_progress: Callable[[float], None],
    ) -> None:
        prices, size = program.prices, sum(len(code.data) for code in program.files)
        program.prices = replace(prices, run=prices.run * (1 + size / prices.source_bytes))
        super().__init__(CaseSubject(session, part, program, on_progress=on_progress), Budget())
        self.part = part
        self.files = program.files
        self.edits = program.edits
        self.reached = self.subject.reached
        self._session = session
        self._second: Experiment[Case, Behaviour] | None = None
        by_size = sorted(part.spec.cases, key=lambda case: len(case.input) + len(case.expected))
        brief = [] if part.spec.validator else self._brief(by_size)
        outcomes = self.outcomes([((), case) for case in brief])
        self.quick_cases = [c for c, each in zip(brief, outcomes, strict=True) if each.is_right]
        quick = set(self.quick_cases)
        self._slow_cases = [case for case in by_size if case not in quick]

    def passing_quick_cases(self, edits: Sequence[Edit]) -> list[Edit]:
        return [edit for (edit,) in self.passing([(e,) for e in edits], self.quick_cases, BRIEF)]

    def passing_slow_cases(self, edits: Sequence[Edit], allowance: float) -> list[Edit]:
        """Run them as a submission would meet them. Edits beyond the allowance are left out."""
        end = self.budget.spent + allowance

        def is_passed(edit: Edit, case: Case) -> bool:
            self.budget.spend(FULL_RUN_PRICE)
            program = self.subject.program.program_for(Trial((edit,)), self.budget)
            runs = run_cases(self._session, program, self.part, [case]) if program else []
            return any(map(passes, runs))

        return [
            edit
            for edit in edits
            if self.budget.spent < end and all(is_passed(edit, case) for case in self._slow_cases)
        ]

    def answered(self, questions: Sequence[Case]) -> list[Case]:
        """Return a case for each new input on which the unedited program soon ends well."""
        cases = []
        outcomes = self.outcomes([((), case) for case in questions], PATIENT)
        for case, outcome in zip(questions, outcomes, strict=True):
            if outcome.seen.exit_status == 0:
                cases.append(replace(case, expected=from_bytes(outcome.seen.output)))
        return self._brief(cases)

    def kills(self, edits: Sequence[Edit], cases: Sequence[Case]) -> list[Kill]:
        """Return each edit with each case that it fails by more than a decimal's rounding."""
        pairs = [(e, case) for case in cases for e in edits if self.subject.reaches(case, e)]
        outcomes = self.outcomes([((edit,), case) for edit, case in pairs])
        kills = []
        for (edit, case), outcome in zip(pairs, outcomes, strict=True):
            is_near = _differ_by_rounding(case.expected, from_bytes(outcome.seen.output))
            if not outcome.is_right and (outcome.seen.exit_status or not is_near):
                kills.append((edit, case))
        return kills

    def repeated(self, kills: Sequence[Kill], survivors: Sequence[Edit]) -> list[Kill]:
        """Return the kills that are no matter of luck, undefined behaviour or a slower way.

        Each must be just the same in a second run, with more steps and with any sanitizers.
        """
        if kills and self._second is None:
            self._second = self._second_experiment(survivors)
        requests = [((edit,), case) for edit, case in kills]
        second = self._second.outcomes(requests, 5 * PATIENT) if self._second else []
        pairs = zip(kills, self.outcomes(requests), second, strict=True)
        return [kill for kill, one, other in pairs if one == other]

    def _second_experiment(self, edits: Sequence[Edit]) -> Experiment[Case, Behaviour]:
        session = self._session
        candidate = session.choices[self.part.role].candidates[0]
        strict = schemata_of(candidate).build_sanitized(
            session.builder, candidate, self.files, edits
        )
        if strict and len(strict.edits) == len(edits):
            second = Experiment(CaseSubject(session, self.part, strict), self.budget)
            if not second.failures((), self.quick_cases[:1]):
                return second
        return Experiment(CaseSubject(session, self.part, self.subject.program), self.budget)

    def _brief(self, cases: Sequence[Case]) -> list[Case]:
        """Trace the cases, and return those that the program ends within the usual steps."""
        subject = self.subject
        if not subject.trace([case for case in cases if case not in self.reached], self.budget):
            return list(cases)
        most = PATIENT * subject.program.prices.steps / 2
        return [case for case in cases if subject.steps.get(case, most) < most]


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
