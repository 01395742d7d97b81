"""Sorts a part's failures into distinct mistakes, each with an example and perhaps a cause."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.checks.output.explain.diagnose import Cause, Diagnosis
from judge.checks.output.explain.examples import example_finding
from judge.checks.output.explain.form_findings import form_findings
from judge.checks.output.explain.sanitizer import Sanitizer
from judge.checks.output.explain.search import Search
from judge.checks.output.explain.symptoms import (
    by_symptom,
    fingerprint,
    ignores_its_input,
    shared_pattern,
    symptom,
    vocabulary_of,
)
from judge.checks.output.explain.trials import TrialRunner, size
from judge.checks.output.explain.twins import find_twin, prints_the_same
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.substance import SubstanceJudge
from judge.checks.session import Session
from judge.model import Finding, Hook, Misreading, Verdict
from judge.storage import hooks
from judge.text import key_from

MOST_UNEXPLAINED = 3  # findings without a cause, for a part


def explain_form(
    session: Session, part: OutputPart, runs: list[CaseRun], substance: SubstanceJudge
) -> list[Finding]:
    """Return the findings on one part's slips of form."""
    if not any(run.slips for run in runs):
        return []
    program = session.program(session.choices[part.role].candidates[0])
    visible = [run for run in runs if not run.case.hidden]
    return form_findings(
        runs, TrialRunner(session, program, part, visible, substance.with_slips).shrink
    )


def explain(
    session: Session, part: OutputPart, all_runs: list[CaseRun], substance: SubstanceJudge
) -> list[Finding]:
    """Return the findings on one part's mistakes of substance, the most important first."""
    visible = [run for run in all_runs if run.output is not None and not run.case.hidden]
    visible = [run for run in visible if not run.memory_fault]  # these have their own findings
    if not any(run.result.verdict.is_fault and not run.slips for run in visible):
        return []
    runs = list(map(substance.without_slips, visible))
    candidate = session.choices[part.role].candidates[0]
    runner = TrialRunner(session, session.program(candidate), part, runs, substance.without_slips)
    hidden_failures = []
    for run in all_runs:
        if run.case.hidden and run.result.verdict.is_fault and not (run.slips or run.memory_fault):
            hidden_failures.append(substance.without_slips(run))
    explainer = _Explainer(runner, runs, hidden_failures, Sanitizer(session, candidate))
    return explainer.explain([run for run in runs if run.result.verdict.is_fault])


class _Explainer:
    def __init__(
        self,
        runner: TrialRunner,
        runs: list[CaseRun],
        hidden_failures: list[CaseRun],
        sanitizer: Sanitizer,
    ) -> None:
        """Hidden failures never help to name a cause. One that is named may account for them."""
        self._hidden_failures = hidden_failures
        self._part = runner.part
        self._runs = runs
        self._vocabulary = vocabulary_of(runs)
        self._runner = runner
        self._sanitizer = sanitizer

    def explain(self, failures: list[CaseRun]) -> list[Finding]:
        twin = find_twin(self._runner, self._runs)
        if twin:
            finding = self._finding(min(failures, key=size), failures)
            finding = self._with_hidden(
                finding, lambda run: prints_the_same(twin, run, self._runner.assignment)
            )
            return [replace(finding, cause=twin.name, key=twin.name, message=twin.sentence)]
        findings, unexplained = self._by_misreadings(failures)
        return findings + self._by_symptoms(unexplained)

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

    def _by_symptoms(self, failures: list[CaseRun]) -> list[Finding]:
        if failures and ignores_its_input(self._runs):
            finding = self._finding(min(failures, key=size), failures)
            message = "It prints the same for every input"
            return [replace(finding, message=message, key="ignores-its-input")]
        groups = by_symptom(failures, self._vocabulary)
        return list(map(self._by_one_symptom, groups[:MOST_UNEXPLAINED]))

    def _by_one_symptom(self, alike: list[CaseRun]) -> Finding:
        smallest = min(alike, key=size)
        shared = symptom(smallest, self._vocabulary)
        example = self._runner.shrink(
            smallest, lambda run: symptom(run, self._vocabulary) == shared
        )
        finding = self._finding(example, alike)
        key = key_from(f"{self._part.name} {fingerprint(smallest)}")
        return replace(finding, message=shared_pattern(example), key=key)

    def _finding(self, example: CaseRun, explained: list[CaseRun]) -> Finding:
        finding = example_finding(example, explained)
        if example.result.verdict is Verdict.CRASH:
            return self._with_trace(finding, example)
        return self._with_lead_up(finding, example)

    def _with_hidden(self, finding: Finding, accounts_for: Callable[[CaseRun], bool]) -> Finding:
        """Add the hidden cases that the mistake fails, so that forgiving it gives them back."""
        hidden = [run.result.check for run in self._hidden_failures if accounts_for(run)]
        return replace(finding, checks=(*finding.checks, *hidden))

    def _with_trace(self, finding: Finding, example: CaseRun) -> Finding:
        trace = self._sanitizer.trace(example.case)
        if trace is None:
            return finding
        if trace.location is None:
            return replace(finding, context=(*finding.context, ("error", trace.error)))
        rows = ("error", trace.error), ("at", str(trace.location)), ("", trace.code)
        return replace(finding, context=finding.context + rows, locations=(trace.location,))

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


def _key(found: Misreading, catalogue: Hook) -> str:
    """Return the cause's name. Where it has variants, each has a key of its own."""
    sentences = {each.sentence for each in hooks.load(catalogue)() if each.cause == found.cause}
    if found.vague or sentences == {found.sentence}:
        return found.cause
    return key_from(found.sentence)


def _importance(cause: Cause) -> tuple[bool, int]:
    return cause.misreading.cosmetic, -len(cause.explains)
