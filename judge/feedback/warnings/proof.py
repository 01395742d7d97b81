"""Tries whether a warning bears on a program's failures, by running it changed in that one spot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.inputs.trials import size
from judge.checks.cases.running import BATCH, run_briefly
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.feedback.experiments.cases import CaseSubject, passes
from judge.feedback.experiments.loop import Budget, Experiment, OverBudget, Patch, without
from judge.feedback.experiments.schemata import Prices, Rebuilding, read_program
from judge.feedback.explain.crashes import ending_of
from judge.feedback.explain.twins import signature
from judge.feedback.slips.proposals import named_edits
from judge.feedback.warnings.warning import CodeWarning, WarnedLine, Warnings
from judge.model import MB, Case, Location, Program, Verdict
from judge.programs.discover import Candidate
from judge.source.edit import Edit

MOST_BUILDS = 8
_ONLY_BUILDS = Prices(run=0, build=1, time_limit=0, most_for_failure=0)

Runs = dict[Case, CaseRun]  # of a changed program, without its slips of form
Effect = Callable[[Runs], list[CaseRun]]  # gives the failures on which the change bears


@dataclass(frozen=True)
class Proven:
    warning: CodeWarning
    explains: list[CaseRun]  # visible and hidden
    facts: dict[Case, str]  # that tell it from other mistakes with this warning


class Prover:
    def __init__(
        self, session: Session, part: CasesPart, candidate: Candidate, runs: list[CaseRun]
    ) -> None:
        """`runs` are on all the cases, the hidden ones too, and have no slips of form."""
        self.session = session
        self.candidate = candidate
        self.runs = sorted(runs, key=lambda run: (run.case.hidden, size(run)))
        self.files = read_program(session.builder, candidate, 4 * MB)
        self._part = part
        program = Rebuilding(session.builder, candidate, self.files, [], _ONLY_BUILDS)
        self._experiment = Experiment(CaseSubject(session, part, program), Budget(MOST_BUILDS))
        self._tried: dict[Patch, Runs] = {}

    def warnings(self, failures: list[CaseRun]) -> Iterator[Proven]:
        """Yield the warnings that explain some of these visible failures."""
        left = {run.case for run in failures}
        for proven in self._proofs():
            explains = [run for run in proven.explains if run.case in left or run.case.hidden]
            if any(run.case in left for run in explains):
                left -= {run.case for run in explains}
                yield replace(proven, explains=explains)
            if not left:
                return

    def _proofs(self) -> Iterator[Proven]:
        language = self.candidate.language
        if language is None or not (self.files and language.has(Warnings.module)):
            return
        ability = language.ability(Warnings)
        edits = [edit for code in self.files for edit in named_edits(code)]
        edits += ability.edits(self.files)
        for warning in ability.known:
            own = [edit for edit in edits if edit.cause == warning.cause]
            yield from self.by_editing(warning, own, self._cured)
        yield from ability.further_proofs(self)

    def by_editing(
        self, warning: CodeWarning, edits: Sequence[Edit], effect: Effect
    ) -> Iterator[Proven]:
        """Yield the warning at the fewest of these edits that have the effect, if any do."""
        if not edits:
            return
        patch = tuple(edits) if warning.is_second_use else self._fewest(tuple(edits), effect)
        tried = self.try_patch(patch)
        explains = effect(tried)
        # The same slip in another place is another mistake, and fails other cases.
        if facts := {run.case: "" for run in explains if not run.case.hidden}:
            shown = (patch[1:] or patch) if warning.is_second_use else patch
            warning = replace(warning, places=tuple(map(line_of, shown)))
            yield Proven(warning, explains, facts | still_wrong(explains, tried))

    def _fewest(self, patch: Patch, effect: Effect) -> Patch:
        def shown_by(some: Patch) -> set[Case]:
            return {run.case for run in effect(self.try_patch(some)) if not run.case.hidden}

        together = shown_by(patch)
        if not together:  # one of them may be meant as it is
            return next(((edit,) for edit in patch[:3] if shown_by((edit,))), patch)
        for edit in patch:
            if (rest := without(patch, edit)) and shown_by(rest) == together:
                patch = rest
        return patch

    def changed(self, tried: Runs) -> list[CaseRun]:
        """Return the failures that are otherwise after a change."""
        failures = [run for run in self.runs if run.result.verdict.is_fault and run.case in tried]
        return [run for run in failures if not are_same(run, tried[run.case])]

    def _cured(self, tried: Runs) -> list[CaseRun]:
        """Return the failures that pass after a change, or none if it breaks a visible case."""
        runs = [(run, passes(tried[run.case])) for run in self.runs if run.case in tried]
        if any(passes(run) and not (is_right or run.case.hidden) for run, is_right in runs):
            return []
        return [run for run, is_right in runs if is_right and run.result.verdict.is_fault]

    def try_patch(self, patch: Patch) -> Runs:
        if patch not in self._tried:
            self._tried[patch] = self._without_slips(self._runs_with(patch))
        return self._tried[patch]

    def try_program(self, program: Program | None) -> Runs:
        cases = [run.case for run in self.runs]
        runs = run_briefly(self.session, program, self._part, cases) if program else []
        return self._without_slips(runs)

    def _runs_with(self, patch: Patch) -> list[CaseRun]:
        """Stop once a case runs out of time, and leave that run out."""
        runs: list[CaseRun] = []
        for start in range(0, len(self.runs), BATCH):
            requests = [(patch, run.case) for run in self.runs[start : start + BATCH]]
            try:
                judged = [each.seen.judged for each in self._experiment.outcomes(requests)]
            except OverBudget:
                return []
            runs += [run for run in judged if run and run.result.verdict is not Verdict.TIME_LIMIT]
            if len(runs) < start + len(requests):
                break
        return runs

    def _without_slips(self, runs: list[CaseRun]) -> Runs:
        marker = FactMarker(self.session.assignment, self._part, runs)
        return {run.case: marker.without_slips(run) for run in marker.runs}


def still_wrong(explains: list[CaseRun], tried: Runs) -> dict[Case, str]:
    """Return what a changed program gets wrong. Unlike the program's output, that never varies."""
    runs = [tried[run.case] for run in explains if not run.case.hidden]
    wrong = [run for run in runs if not passes(run)]
    return {run.case: ending_of(run) or " ".join((run.output or "").split()) for run in wrong}


def are_same(one: CaseRun, other: CaseRun | None) -> bool:
    if other is None or one.result.verdict is not other.result.verdict:
        return False
    return one.result.verdict is not Verdict.WRONG_ANSWER or signature(one) == signature(other)


def line_of(edit: Edit) -> WarnedLine:
    line = edit.lines[0]
    text = edit.code.data.split(b"\n")[line - 1].decode("utf-8-sig", errors="replace")
    return WarnedLine(Location(edit.code.file, line), text.strip())
