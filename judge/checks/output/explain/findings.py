"""Sorts a part's failures into distinct mistakes, each with an example and perhaps a cause."""

from dataclasses import replace

from judge.checks.output.explain.diagnose import Cause, Diagnosis
from judge.checks.output.explain.sanitizer import Sanitizer
from judge.checks.output.explain.search import Search
from judge.checks.output.explain.symptoms import (
    by_symptom,
    ignores_its_input,
    shared_pattern,
    symptom,
)
from judge.checks.output.explain.trials import TrialRunner, size
from judge.checks.output.explain.twins import find_twin
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.session import Session
from judge.model import Finding, Verdict
from judge.storage import hooks
from judge.text import key_from

MOST_UNEXPLAINED = 3  # findings without a cause, for a part
MOST_TEXT = 100_000  # of an example's input or output


def explain(session: Session, part: OutputPart, all_runs: list[CaseRun]) -> list[Finding]:
    """Return the findings on one part, the most important first."""
    runs = [run for run in all_runs if run.output is not None and not run.case.hidden]
    failures = [run for run in runs if run.result.verdict.is_fault]
    if not failures:
        return []
    return _Explainer(session, part, runs).explain(failures)


class _Explainer:
    def __init__(self, session: Session, part: OutputPart, runs: list[CaseRun]) -> None:
        candidate = session.choices[part.role].candidates[0]
        self._part = part
        self._runs = runs
        self._runner = TrialRunner(session, session.program(candidate), part, runs)
        self._sanitizer = Sanitizer(session, candidate)

    def explain(self, failures: list[CaseRun]) -> list[Finding]:
        twin = find_twin(self._runner, self._runs)
        if twin:
            finding = self._finding(min(failures, key=size), failures)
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
            findings.append(replace(finding, cause=known.cause, key=known.cause))
        return findings, [run for run in failures if not diagnosis.explains(run)]

    def _by_symptoms(self, failures: list[CaseRun]) -> list[Finding]:
        if failures and ignores_its_input(self._runs):
            finding = self._finding(min(failures, key=size), failures)
            message = "It prints the same for every input"
            return [replace(finding, message=message, key="ignores-its-input")]
        return list(map(self._by_one_symptom, by_symptom(failures)[:MOST_UNEXPLAINED]))

    def _by_one_symptom(self, alike: list[CaseRun]) -> Finding:
        shared = symptom(alike[0])
        example = self._runner.shrink(min(alike, key=size), lambda run: symptom(run) == shared)
        finding = self._finding(example, alike)
        key = key_from(f"{self._part.name} {shared}")
        return replace(finding, message=shared_pattern(example, alike), key=key)

    def _finding(self, example: CaseRun, explained: list[CaseRun]) -> Finding:
        finding = Finding(
            part=self._part.name,
            message=example.result.message,
            case=explained[0].case.name,
            explains=len(explained),
            input=example.case.input[:MOST_TEXT],
            expected=example.case.expected[:MOST_TEXT],
            actual=(example.output or "")[:MOST_TEXT],
            arguments=example.case.arguments,
            checks=tuple(run.result.check for run in explained),
        )
        difference = example.result.difference
        # After a crash, output is lost in buffers, so where it ends says nothing.
        if difference and (example.result.verdict.ended_well or difference.actual is not None):
            finding = replace(finding, difference=difference)
        if example.result.verdict is Verdict.CRASH:
            return self._with_trace(finding, example)
        return self._with_lead_up(finding, example)

    def _with_trace(self, finding: Finding, example: CaseRun) -> Finding:
        trace = self._sanitizer.trace(example.case)
        if trace is None:
            return finding
        if trace.location is None:
            return replace(finding, context=(("error", trace.error),))
        rows = ("error", trace.error), ("at", str(trace.location)), ("", trace.code)
        return replace(finding, context=rows, locations=(trace.location,))

    def _with_lead_up(self, finding: Finding, example: CaseRun) -> Finding:
        """Add the rows with which the assignment shows what leads up to the wrong line."""
        locator, case = self._part.spec.locator, example.case
        if locator is None or finding.difference is None:
            return finding
        try:
            rows = hooks.load(locator)(case.input, case.expected, finding.difference.expected_line)
            return replace(finding, context=tuple(rows))
        except ValueError:
            return finding  # input that the assignment does not allow is shown as it is


def _importance(cause: Cause) -> tuple[bool, int]:
    return cause.misreading.cosmetic, -len(cause.explains)
