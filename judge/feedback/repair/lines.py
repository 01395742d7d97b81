"""Searches for a repair of one part's program, and gives its findings the lines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.inputs.further import further_cases
from judge.checks.cases.inputs.trials import size
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.staff_programs import files_of
from judge.checks.session import Session
from judge.feedback.experiments.cases import CaseSubject, passes
from judge.feedback.experiments.loop import Budget, OverBudget, Patch
from judge.feedback.experiments.schemata import read_program, schemata_of
from judge.feedback.repair.borrowed.differences import edits_towards
from judge.feedback.repair.borrowed.right_programs import most_alike, programs_in
from judge.feedback.repair.evidence import RepairExperiment
from judge.feedback.repair.extent import is_small, statement_around
from judge.feedback.repair.singly import SingleSearch, agree
from judge.feedback.repair.towards import smallest_repair
from judge.feedback.repair.wording import hints_for
from judge.feedback.slips.proposals import usual_edits
from judge.model import Case, Finding, MistakeKind, RightProgram
from judge.source.code import Code
from judge.source.edit import Edit

FOR_SINGLE_EDITS = 1100  # see `Prices`
FOR_BORROWED_EDITS = 900
BUDGET = 3500  # with what confirms a repair, which those two leave out
FURTHER_CASES = 30
LEAST_INPUTS = 5  # on which a repair must be right, as fewer are passed by luck
CASES_OF_FINDING = 3


class LineSearch:
    """The search for one program's repair on one part."""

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
        right = [run for run in marker.runs if run.result.slips or not run.result.is_failure]
        self._own_slips = {run.case: set(run.result.slips) for run in right}
        self._files = read_program(session.builder, self._candidate)

    def with_hints(
        self, findings: list[Finding], classmates: Sequence[RightProgram] = ()
    ) -> list[Finding]:
        """Return the findings. If a repair is found, each has the lines that it needs changed.

        A search with classmates is a second one, so it leaves out the usual slips.
        """
        if not (self._files and self._wrong) or len(self._runs) + len(self._further) < LEAST_INPUTS:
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
            edits += self._usual_edits(alike[0] if alike else [])
        experiment = self._experiment(list(dict.fromkeys(edits)))
        if experiment is None:
            return findings
        search = SingleSearch(experiment)
        if repairs := search.repairs(FOR_SINGLE_EDITS):
            return self._hinted(findings, experiment, repairs[0]) if agree(repairs) else findings

        def is_wanted(patch: Patch) -> bool:
            """On the last try, a larger repair will do if it lies within one statement."""
            return is_small(patch) or bool(classmates and statement_around(patch))

        built = {edit: edit for edit in experiment.edits}  # equal edits may differ in cost
        wholes = [tuple(built[edit] for edit in whole if edit in built) for whole in towards]
        wholes = list(filter(None, wholes))
        if repair := smallest_repair(experiment, wholes, FOR_BORROWED_EDITS, is_wanted):
            return self._hinted(findings, experiment, repair)
        if not classmates and (repair := search.partial_repair()):
            return self._hinted(findings, experiment, repair, is_whole=False)
        return findings

    @cached_property
    def _further(self) -> list[Case]:
        return further_cases(self._session, self._part, FURTHER_CASES)

    def _usual_edits(self, right_code: list[Code]) -> list[Edit]:
        """Where far more are proposed than fit, a build without any finds out which are reached."""
        edits = usual_edits(self._files, right_code)
        if len(edits) <= 1.5 * schemata_of(self._candidate).most_edits:
            return edits
        experiment = self._experiment([])
        return (
            sorted(filter(experiment.ochiai, edits), key=experiment.cost_of) if experiment else []
        )

    def _experiment(self, edits: list[Edit]) -> RepairExperiment | None:
        """Build the program with its edits. Return None if it then does not fail as it did."""
        session, part, candidate = self._session, self._part, self._candidate
        program = schemata_of(candidate).build(session.builder, candidate, self._files, edits)
        if program is None:
            return None

        def show_progress(spent: float) -> None:
            session.progress(f"Part {part.name}, finding the line", int(spent), 0)

        experiment = RepairExperiment(
            CaseSubject(session, part, program, self._is_right, show_progress),
            Budget(BUDGET),
            cases=[run.case for run in self._runs],
            wrong=[run.case for run in self._wrong],
            further=self._further,
        )
        return experiment if experiment.fails_again else None

    def _is_right(self, run: CaseRun) -> bool:
        """Say whether it is right in substance. An edit must not add a slip of form."""
        if passes(run):
            return True
        slips = set(self._marker.marked(run).result.slips)
        return bool(slips) and slips <= self._own_slips.get(run.case, slips)

    def _hinted(
        self,
        findings: list[Finding],
        experiment: RepairExperiment,
        repair: Patch,
        is_whole: bool = True,
    ) -> list[Finding]:
        """Give each finding the edits that its cases need. Any others go to the first."""

        def fixed_of(cases: list[Case]) -> list[Case]:
            still_wrong = set(experiment.failures(repair, cases))
            return [case for case in cases if case not in still_wrong]

        secret = (
            set()
        )  # the edits that no visible case needs, whose lines would tell of hidden ones
        visible = [run.case for run in self._runs if not run.case.hidden]
        if len(repair) > 1 and len(visible) < len(self._runs):
            secret = set(repair) - experiment.needed(repair, fixed_of(visible))
        needs = {}
        for index, finding in enumerate(findings):
            cases = [run.case for run in self._wrong if run.result.check in finding.checks]
            fixed = fixed_of(cases[:CASES_OF_FINDING])
            if finding.kind is MistakeKind.SUBSTANCE and fixed:
                needs[index] = experiment.needed(repair, fixed)
        hinted = list(findings)
        unclaimed = set(repair).difference(*needs.values())
        for index, edits in needs.items():
            shown = [edit for edit in repair if edit in (edits | unclaimed) - secret]
            hints = [replace(hint, is_whole=is_whole and not secret) for hint in hints_for(shown)]
            hinted[index] = replace(findings[index], hints=tuple(hints))
            unclaimed = set()
        return hinted
