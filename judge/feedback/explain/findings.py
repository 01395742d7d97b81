"""Sorts a part's failures into distinct mistakes, each with an example and perhaps a cause."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.inputs.trials import TrialRunner, size
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.feedback.explain.crashes import CrashLines, ending_of
from judge.feedback.explain.diagnose import Cause, Diagnosis
from judge.feedback.explain.examples import example_finding
from judge.feedback.explain.features import Mistake, describe, find_mistakes
from judge.feedback.explain.keys import for_this_code_alone, key_for, shows_no_work
from judge.feedback.explain.screen import screen_of
from judge.feedback.explain.search import Search
from judge.feedback.explain.slips import slip_findings
from judge.feedback.explain.twins import failed_by_reference, find_twin, prints_the_same
from judge.feedback.warnings.proof import Proven, Prover
from judge.model import Finding, Hook, Misreading, Verdict
from judge.storage import hooks
from judge.text import key_from, listing

MOST_SHRUNK = 3  # mistakes, whose examples are made small and shown as typed
ONLY_WHEN_TYPED = (
    "It runs to its end when a person types the input, but here the input comes all at once, as "
    "from a file. Look for a second reader of the input, or a last line that has no line end."
)
MOST_TRACES = 20  # of hidden cases


def explain_form(
    session: Session, part: CasesPart, runs: list[CaseRun], marker: FactMarker
) -> list[Finding]:
    """Return the findings on one part's slips of form."""
    if not any(run.result.slips or run.result.share for run in runs):
        return []
    program = session.program(session.choices[part.role].candidates[0])
    visible = [run for run in runs if not run.case.hidden]
    return slip_findings(runs, TrialRunner(session, program, part, visible, marker.marked).shrink)


def explain(
    session: Session, part: CasesPart, all_runs: list[CaseRun], marker: FactMarker
) -> list[Finding]:
    """Return the findings on one part's wrong facts and endings, the most important first."""
    visible = [run for run in all_runs if run.output is not None and not run.case.hidden]
    visible = [run for run in visible if not run.memory_fault]  # these have their own findings
    if not any(run.result.verdict.is_fault and not run.result.slips for run in visible):
        return []
    hidden = []
    for run in all_runs:
        has_run = run.result.verdict.is_fault or run.result.verdict is Verdict.PASS
        if run.case.hidden and has_run and not run.memory_fault:
            hidden.append(run)
    return _Explainer(session, part, marker, visible, hidden).explain()


def note_on_right_features(part: CasesPart, runs: list[CaseRun], marker: FactMarker) -> list[str]:
    """Name the features that no case finds a fault in."""
    right = dict.fromkeys(each for run in runs for each in marker.facts_due(run.case))
    for run in runs:
        faults = [loss.fault for loss in run.facts.losses] if run.facts else []
        wrong = [each for fault in faults for each in (fault.feature, fault.undue) if each]
        if not (run.is_right or run.result.share):
            wrong += marker.facts_due(run.case)
        for feature in wrong:
            right.pop(feature, None)
    shown = [each.name for each in right if each.is_visible]
    names = [repr(name.quote) if name.quote else str(name) for name in shown]
    return [f"Part {part.name} has these right in every case: {listing(names)}"] if names else []


class _Explainer:
    def __init__(
        self,
        session: Session,
        part: CasesPart,
        marker: FactMarker,
        visible: list[CaseRun],
        hidden: list[CaseRun],
    ) -> None:
        """Hidden failures never help to name a cause. One that is named may account for them."""
        self._session = session
        self._part = part
        self._marker = marker
        self._runs = list(map(marker.without_slips, visible))
        self._hidden = list(map(marker.without_slips, hidden))
        self._candidate = session.choices[part.role].candidates[0]
        self._program = session.program(self._candidate)
        self._runner = TrialRunner(session, self._program, part, self._runs, marker.without_slips)
        self._tracer = CrashLines(session, self._candidate)

    def explain(self) -> list[Finding]:
        """Try the surest source of a cause first. Each leaves to the next what it can't explain."""
        failures = _failures(self._runs)
        findings = list(map(self._apart_from_stubs, self._by_twin(failures)))
        if findings:
            failures = _without(findings, failures)
        else:
            findings, failures = self._by_misreadings(failures)
        if failures:
            warned = self._by_warnings(failures)
            findings, failures = findings + warned, _without(warned, failures)
        if failures:
            findings += list(map(self._apart_from_stubs, self._by_behaviour(failures, findings)))
        return findings

    def _apart_from_stubs(self, finding: Finding) -> Finding:
        """Output that a stub has too, such as none at all, is no evidence of a shared mistake."""
        return for_this_code_alone(finding, self._session) if shows_no_work(self._runs) else finding

    def _by_twin(self, failures: list[CaseRun]) -> list[Finding]:
        twin = find_twin(self._runner, self._runs)
        if twin is None:
            return []
        failed = [run.case for run in failures + _failures(self._hidden)]
        unfair = failed_by_reference(self._session, self._part, failed)

        def accounts_for(run: CaseRun) -> bool:
            return run.case not in unfair and prints_the_same(twin, run, self._runner.assignment)

        explained = list(filter(accounts_for, failures))
        if not explained:
            return []
        finding = self._finding(self._small_example(explained), explained)
        finding = self._with_hidden(finding, accounts_for)
        return [replace(finding, cause=twin.name, key=twin.name, message=twin.sentence)]

    def _by_misreadings(self, failures: list[CaseRun]) -> tuple[list[Finding], list[CaseRun]]:
        """Return the findings that the assignment's catalogue gives, and the other failures."""
        spec = self._part.spec
        if not (spec.misreadings and spec.predictor):
            return [], failures
        diagnosis = Diagnosis(self._runner, Search(self._runner, spec.misreadings, spec.predictor))
        causes = diagnosis.causes(failures)
        if not causes:
            return [], failures
        findings = []
        for cause in sorted(causes, key=_importance):
            known = cause.misreading
            finding = self._finding(cause.example, cause.explains)
            finding = replace(finding, message=known.sentence, advice=known.advice)
            finding = self._with_hidden(finding, partial(diagnosis.foretells, known))
            findings.append(
                replace(
                    finding,
                    cause=known.cause,
                    key=_key(known, spec.misreadings),
                    also_fails=known.also_fails,
                )
            )
        return findings, [run for run in failures if not diagnosis.explains(run)]

    def _by_warnings(self, failures: list[CaseRun]) -> list[Finding]:
        prover = Prover(self._session, self._part, self._candidate, self._runs + self._hidden)
        return [self._from_warning(proven) for proven in prover.warnings(failures)]

    def _from_warning(self, proven: Proven) -> Finding:
        visible = [run for run in proven.explains if not run.case.hidden]
        example = self._small_example(visible)
        finding = example_finding(example, _in_order_of(self._runs, visible))
        finding = self._with_lead_up(finding, example)
        warning = proven.warning
        rows: list[tuple[str, str]] = []
        for place in warning.places:
            rows += [("at", str(place.location)), ("", place.code)]
        return replace(
            finding,
            message=warning.sentence,
            advice=warning.advice,
            cause=warning.cause,
            key=key_for(self._part, warning.cause, proven.facts),
            checks=tuple(run.result.check for run in proven.explains),
            context=(*finding.context, *rows),
            locations=tuple(place.location for place in warning.places),
        )

    def _by_behaviour(self, failures: list[CaseRun], earlier: list[Finding]) -> list[Finding]:
        ends_well = all(run.result.verdict.ended_well for run in failures)
        if not earlier and ends_well and self._marker.ignores_input and len(failures) > 1:
            return [self._for_ignoring_input(failures)]
        hidden = _without(earlier, _failures(self._hidden))
        mistakes = find_mistakes(self._part, self._marker, failures, hidden)
        return [
            self._from_mistake(each, hidden, n < MOST_SHRUNK) for n, each in enumerate(mistakes)
        ]

    def _for_ignoring_input(self, failures: list[CaseRun]) -> Finding:
        example = min(failures, key=size)
        finding = self._with_hidden(self._finding(example, failures), lambda run: True)
        message = describe(example, failures)
        if example.output and not example.case.expected_files:
            message = "It prints the same for every input"
        return replace(finding, message=message, key="ignores-its-input")

    def _from_mistake(self, mistake: Mistake, hidden: list[CaseRun], is_leading: bool) -> Finding:
        example = min(mistake.runs, key=size)
        if is_leading:
            example = self._runner.shrink(example, mistake.shows_on)
        example = mistake.as_example(example)
        accounted = mistake.hidden
        if mistake.sentence:
            # A feature may be wrong before a crash, which has its own finding.
            finding = self._with_lead_up(example_finding(example, mistake.runs), example)
            difference = example.result.difference
            sentence = mistake.sentence
            finding = replace(
                finding, message=sentence.text, advice=sentence.advice, difference=difference
            )
        else:
            finding = self._finding(example, mistake.runs)
            finding = replace(finding, message=describe(example, mistake.runs, mistake.sort))
            if example.result.verdict is Verdict.CRASH:
                accounted = self._crashes_like(example, hidden)
                finding = replace(finding, difference=None)
            if all(run.works_when_typed for run in mistake.runs):
                finding = replace(finding, advice=ONLY_WHEN_TYPED)
        if is_leading and not example.wrong_file:
            last_line = finding.difference.line if finding.difference else 0
            finding = replace(
                finding, screen=screen_of(self._session, self._program, example, last_line)
            )
        runs = [*mistake.runs, *accounted]
        return replace(
            finding,
            key=mistake.key,
            checks=tuple(run.result.check for run in runs),
            shares=tuple((run.result.check, mistake.share_of(run)) for run in runs),
        )

    def _small_example(self, explained: list[CaseRun]) -> CaseRun:
        """Shrink the smallest run, unless a smaller one might be failing for another reason."""
        smallest = min(explained, key=size)
        if len(explained) < len(_failures(self._runs)):
            return smallest
        verdict = smallest.result.verdict
        return self._runner.shrink(smallest, lambda run: run.result.verdict is verdict)

    def _crashes_like(self, example: CaseRun, hidden: list[CaseRun]) -> list[CaseRun]:
        """Return the hidden runs that stop in the same way at the same line."""
        trace = self._tracer.trace(example.case)
        if trace is None or trace.location is None:
            return []
        alike = [run for run in hidden if ending_of(run) == ending_of(example)]
        found = []
        for run in alike[:MOST_TRACES]:
            other = self._tracer.trace(run.case)
            if other and other.location == trace.location:
                found.append(run)
        return found

    def _finding(self, example: CaseRun, explained: list[CaseRun]) -> Finding:
        finding = example_finding(example, explained)
        if example.result.verdict is Verdict.CRASH:
            return self._with_trace(finding, example)
        return self._with_lead_up(finding, example)

    def _with_hidden(self, finding: Finding, accounts_for: Callable[[CaseRun], bool]) -> Finding:
        """Add the hidden cases that the mistake fails, so that forgiving it gives them back."""
        hidden = [run.result.check for run in _failures(self._hidden) if accounts_for(run)]
        return replace(finding, checks=(*finding.checks, *hidden))

    def _with_trace(self, finding: Finding, example: CaseRun) -> Finding:
        trace = self._tracer.trace(example.case)
        if trace is None:
            return finding
        rows = list(finding.context)
        if trace.error:
            rows.append(("error", trace.error))
        if trace.location is None:
            return replace(finding, context=tuple(rows))
        rows += [("at", str(trace.location)), ("", trace.code)]
        return replace(finding, context=tuple(rows), locations=(trace.location,))

    def _with_lead_up(self, finding: Finding, example: CaseRun) -> Finding:
        """Add the rows with which the assignment shows what leads up to the wrong line."""
        locator, case = self._part.spec.locator, example.case
        if locator is None or finding.difference is None or case.has_files or case.has_pattern:
            return finding
        try:
            rows = hooks.load(locator)(case.input, case.expected, finding.difference.expected_line)
            return replace(finding, context=tuple(rows))
        except ValueError:
            return finding  # input that the assignment does not allow is shown as it is


def _failures(runs: list[CaseRun]) -> list[CaseRun]:
    return [run for run in runs if run.result.verdict.is_fault]


def _without(findings: list[Finding], runs: list[CaseRun]) -> list[CaseRun]:
    """Return the runs that none of the findings accounts for."""
    explained = {check for finding in findings for check in finding.checks}
    return [run for run in runs if run.result.check not in explained]


def _in_order_of(all_runs: list[CaseRun], some: list[CaseRun]) -> list[CaseRun]:
    cases = {run.case for run in some}
    return [run for run in all_runs if run.case in cases]


def _key(found: Misreading, catalogue: Hook) -> str:
    """Return the cause's name. Where it has variants, each has a key of its own."""
    if found.vague or _sentences_by_cause(catalogue).get(found.cause) == {found.sentence}:
        return found.cause
    return key_from(found.sentence)


@cache
def _sentences_by_cause(catalogue: Hook) -> dict[str, set[str]]:
    sentences: dict[str, set[str]] = {}
    for each in hooks.load(catalogue)():
        sentences.setdefault(each.cause, set()).add(each.sentence)
    return sentences


def _importance(cause: Cause) -> tuple[bool, int]:
    return cause.misreading.cosmetic, -len(cause.explains)
