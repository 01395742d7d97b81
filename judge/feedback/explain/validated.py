"""Makes the findings on cases that a checker or an interactor judges."""

from collections.abc import Sequence
from dataclasses import replace

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.validators.spec import Validator
from judge.feedback.explain.examples import finding_for
from judge.model import Finding, Verdict
from judge.text import shorten

LINES_SHOWN = 5


def explain_validated(part: CasesPart, runs: Sequence[CaseRun]) -> list[Finding]:
    """Return a finding for each visible failure. A shared message does not show a shared cause."""
    validator = part.spec.validator
    assert validator is not None
    failures = [run for run in runs if run.result.verdict.is_fault and not run.case.hidden]
    failures.sort(key=lambda run: len(run.case.input))
    return [_finding(validator, run) for run in failures]


def _finding(validator: Validator, run: CaseRun) -> Finding:
    """Show the run, without what is meant for the validator alone."""
    finding = finding_for(run, [run], run.result.message, key=str(run.result.check))
    if validator.is_interactive:
        return replace(finding, input="", expected="", actual="")
    if not validator.programs:
        return finding
    rows: list[tuple[str, str]] = []
    if run.result.verdict is Verdict.WRONG_ANSWER and not finding.difference:
        for line in finding.actual.splitlines()[:LINES_SHOWN] or ["(nothing)"]:
            rows.append(("" if rows else "printed", shorten(line, 200)))
    return replace(finding, expected="", context=tuple(rows))
