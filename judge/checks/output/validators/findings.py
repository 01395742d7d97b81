"""Says why validated cases fail."""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.checks.output.explain.examples import example_finding
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.validators.spec import Validator
from judge.model import Finding, Verdict
from judge.text import key_from, shorten

MOST_FINDINGS = 3
LINES_SHOWN = 5


def explain_validated(part: OutputPart, runs: Sequence[CaseRun]) -> list[Finding]:
    """Return a finding for each message of the visible failures, whatever numbers it holds."""
    validator = part.spec.validator
    assert validator is not None
    alike: dict[str, list[CaseRun]] = {}
    for run in runs:
        if run.result.verdict.is_fault and not run.case.hidden:
            alike.setdefault(re.sub(r"-?\d+", "", run.result.message), []).append(run)
    findings = []
    for message, group in sorted(alike.items(), key=lambda item: -len(item[1]))[:MOST_FINDINGS]:
        group.sort(key=lambda run: len(run.case.input))
        findings.append(replace(_finding(validator, group), key=key_from(f"{part.name} {message}")))
    return findings


def _finding(validator: Validator, runs: list[CaseRun]) -> Finding:
    """Show the first run, without what is meant for the validator alone."""
    finding = example_finding(runs[0], runs)
    if validator.is_interactive:
        return replace(finding, input="", expected="", actual="")
    if not validator.programs:
        return finding
    rows: list[tuple[str, str]] = []
    if runs[0].result.verdict is Verdict.WRONG_ANSWER and not finding.difference:
        for line in finding.actual.splitlines()[:LINES_SHOWN] or ["(nothing)"]:
            rows.append(("" if rows else "printed", shorten(line, 200)))
    return replace(finding, expected="", context=tuple(rows))
