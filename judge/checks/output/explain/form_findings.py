"""Gives each of a program's slips of form a finding, whose example shows that slip alone."""

from dataclasses import replace

from judge.checks.output.compare import first_difference
from judge.checks.output.explain.examples import example_finding
from judge.checks.output.explain.trials import size
from judge.checks.output.form.slips import (
    EXIT_STATUS,
    LETTER_CASE,
    MISSPELLING,
    SENTENCES,
    sentence_for,
)
from judge.checks.output.spec import CaseRun
from judge.model import Comparison, Finding, MistakeKind


def form_findings(runs: list[CaseRun]) -> list[Finding]:
    by_slip: dict[tuple[str, str], list[CaseRun]] = {}
    for run in runs:
        for key, slip in run.slips.items():
            misspelt = slip.wanted if key == MISSPELLING else ""  # each word is a slip of its own
            by_slip.setdefault((key, misspelt), []).append(run)
    right_count = sum(bool(run.slips) or not run.result.is_failure for run in runs)
    findings = []
    for (key, _), alike in by_slip.items():
        finding = _finding(key, alike, always=len(alike) == right_count > 1)
        checks = tuple(run.result.check for run in alike)
        findings.append(replace(finding, cause=key, key=key, kind=MistakeKind.FORM, checks=checks))
    return findings


def _finding(key: str, alike: list[CaseRun], always: bool) -> Finding:
    visible = [run for run in alike if not run.case.hidden]
    if not visible:
        return Finding(alike[0].result.part, SENTENCES[key], case="")
    example = min(visible, key=size)
    if key == LETTER_CASE:  # the same word in each part, so that they share one finding
        example = min(visible, key=lambda run: (run.slips[key].wanted, size(run)))
    finding = example_finding(example, visible)
    if key == EXIT_STATUS:
        sentence = example.result.message.partition(". ")[0]
        return replace(finding, message=sentence, difference=None)
    slip = example.slips[key]
    difference = first_difference(slip.answer, slip.answer_with_slip, Comparison.EXACT)
    return replace(finding, message=sentence_for(slip, always), difference=difference)
