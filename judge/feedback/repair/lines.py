"""Searches for a mend of one part's program, and gives its findings the lines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.inputs.further import further_cases
from judge.checks.cases.inputs.trials import size
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.staff_programs import files_of
from judge.checks.session import Session
from judge.feedback.experiments.build import build_variants, read_program
from judge.feedback.experiments.schemata import Choice
from judge.feedback.repair.borrowed.differences import edits_towards
from judge.feedback.repair.borrowed.right_programs import most_alike, programs_in
from judge.feedback.repair.extent import is_small, statement_around
from judge.feedback.repair.singly import SUSPICION_WEIGHT, SingleSearch
from judge.feedback.repair.tester import Tester
from judge.feedback.repair.towards import smallest_mend
from judge.feedback.repair.trials import OverBudget, Trials
from judge.feedback.repair.wording import hints_for
from judge.feedback.slips.proposals import usual_edits
from judge.model import Case, Finding, MistakeKind, RightProgram
from judge.source.code import Code
from judge.source.edit import Edit

BUDGET = 1100  # see trials.Prices
BUDGET_TOWARDS = 900
MOST_SPENT = 3500  # with what confirms a mend, which the two budgets leave out
FURTHER_CASES = 30
LEAST_INPUTS = 5  # on which a mend must be right, as fewer are passed by luck
MOST_EDITS_UNTRACED = 1200  # with more, a build of its own finds out which are worth building
CASES_OF_FINDING = 3


class LineSearch:
    """The search for one program's mend on one part."""

    def __init__(
        self, session: Session, part: CasesPart, runs: list[CaseRun], marker: FactMarker
    ) -> None:
        self._session = session
        self._part = part
        self._marker = marker
        self._candidate = session.choices[part.role].candidates[0]
        self._runs = sorted((run for run in runs if run.output is not None), key=size)
        self._wrong = [
            run for run in self._runs if run.result.verdict.is_fault and not run.result.slips
        ]
        self._files = read_program(session.builder, self._candidate)

    def with_hints(
        self, findings: list[Finding], classmates: Sequence[RightProgram] = ()
    ) -> list[Finding]:
        """Return the findings. If a mend is found, each has the lines that it needs changed.

        A search with classmates is a second one, so it leaves out the usual slips.
        """
        if not (self._files and self._wrong):
            return findings
        if len(self._runs) + len(self._further) < LEAST_INPUTS:
            return findings
        try:
            return self._search(findings, classmates)
        except OverBudget:
            return findings

    def _search(self, findings: list[Finding], classmates: Sequence[RightProgram]) -> list[Finding]:
        reference = self._session.assignment.reference
        own = programs_in(files_of(reference)) if reference else []
        alike = most_alike(self._files, [*own, *classmates])
        towards = [edits_towards(self._files, each) for each in alike]
        edits = [edit for whole in towards for edit in whole]
        if not classmates:
            edits += self._usual_edits([code for each in alike[:1] for code in each])
        tester = self._tester(list(dict.fromkeys(edits)))
        if tester is None:
            return findings
        search = SingleSearch(tester, list(tester.trials.variants.edits))
        mends = search.mends(BUDGET)
        if mends and not search.agree(mends):
            return findings
        mend = mends[0] if mends else _mend_towards(tester, towards, bool(classmates))
        if mend:
            return self._hinted(findings, tester, mend)
        in_part = None if classmates else search.partial_mend()
        if in_part:
            return self._hinted(findings, tester, in_part, is_whole=False)
        return findings

    @cached_property
    def _further(self) -> list[Case]:
        return further_cases(self._session, self._part, FURTHER_CASES)

    def _usual_edits(self, right_code: list[Code]) -> list[Edit]:
        edits = usual_edits(self._files, right_code)
        if len(edits) <= MOST_EDITS_UNTRACED or self._files[0].is_python:
            return edits
        tester = self._tester([])
        if tester is None:
            return []
        suspicions = {edit: tester.suspicion(edit) for edit in edits}
        reached = [edit for edit in edits if suspicions[edit]]
        return sorted(reached, key=lambda edit: edit.cost - SUSPICION_WEIGHT * suspicions[edit])

    def _tester(self, edits: list[Edit]) -> Tester | None:
        """Build the program with its edits. Return None if it then does not fail as it did."""
        session, part = self._session, self._part
        variants = build_variants(session.builder, self._candidate, self._files, edits)
        if variants is None:
            return None
        trials = Trials(session, part, variants, self._marker)
        trials.most_spent = MOST_SPENT
        tester = Tester(
            trials,
            cases=[run.case for run in self._runs],
            wrong=[run.case for run in self._wrong],
            further=self._further,
        )
        return tester if tester.is_repeated else None

    def _hinted(
        self,
        findings: list[Finding],
        tester: Tester,
        mend: Choice,
        is_whole: bool = True,
    ) -> list[Finding]:
        """Give each finding the edits that its cases need. Any others go to the first."""
        secret = self._only_for_hidden_cases(tester, mend)
        is_whole = is_whole and not secret
        needs = {}
        for index, finding in enumerate(findings):
            cases = [run.case for run in self._wrong if run.result.check in finding.checks]
            cases = cases[:CASES_OF_FINDING]
            fixed = [case for case in cases if case not in tester.failures(mend, cases)]
            if finding.kind is MistakeKind.SUBSTANCE and fixed:
                needs[index] = tester.needed(mend, fixed)
        hinted = list(findings)
        unclaimed = set(mend).difference(*needs.values())
        edits = tester.trials.variants.edits
        for index, numbers in needs.items():
            shown = (numbers | unclaimed) - secret
            own = [edits[number] for number in mend if number in shown]
            hints = tuple(replace(hint, is_whole=is_whole) for hint in hints_for(own))
            hinted[index] = replace(findings[index], hints=hints)
            unclaimed = set()
        return hinted

    def _only_for_hidden_cases(self, tester: Tester, mend: Choice) -> set[int]:
        """Return the edits that no visible case needs, as their lines would tell of hidden ones."""
        visible = [run.case for run in self._runs if not run.case.hidden]
        if len(mend) == 1 or len(visible) == len(self._runs):
            return set()
        still_wrong = tester.failures(mend, visible)
        right = [case for case in visible if case not in still_wrong]
        return set(mend) - tester.needed(mend, right)


def _mend_towards(tester: Tester, towards: list[list[Edit]], is_last_try: bool) -> Choice | None:
    """Return a small mend, or on the last try one that lies within a single statement."""

    def is_wanted(mend: list[Edit]) -> bool:
        return is_small(mend) or (is_last_try and statement_around(mend) is not None)

    numbers = {edit: number for number, edit in tester.trials.variants.edits.items()}
    wholes = [tuple(numbers[edit] for edit in whole if edit in numbers) for whole in towards]
    return smallest_mend(tester, [each for each in wholes if each], BUDGET_TOWARDS, is_wanted)
