"""Gives each of a program's slips of form a finding, with an example that shows it alone."""

from collections.abc import Callable
from dataclasses import replace

from judge.checks.output.compare import first_difference
from judge.checks.output.explain.examples import as_printed, example_finding
from judge.checks.output.explain.trials import size
from judge.checks.output.form import slips as names
from judge.checks.output.form.find_slips import sentence_for
from judge.checks.output.spec import CaseRun
from judge.model import Comparison, Finding, MistakeKind
from judge.text import key_from

Shrink = Callable[[CaseRun, Callable[[CaseRun], bool]], CaseRun]
SHORT = 8  # lines of input
# A program that prints a space in place of each line end has all three, from one slip.
_PART_OF_LINE_BREAKS = (names.TRAILING_SPACE, names.LAST_LINE_END)


def form_findings(runs: list[CaseRun], shrink: Shrink) -> list[Finding]:
    """Return a finding for each slip. `shrink` is asked only for a long example."""
    right_count = sum(bool(run.slips) or not run.result.is_failure for run in runs)
    findings = []
    for (cause, word), alike in _by_slip(runs).items():
        finding = _finding(cause, alike, shrink, is_everywhere=len(alike) == right_count > 1)
        key = cause
        if word and finding.explains:  # a key must not give a hidden answer away
            key = key_from(f"{cause} {word}")
        checks = tuple(run.result.check for run in alike)
        findings.append(
            replace(finding, cause=cause, key=key, kind=MistakeKind.FORM, checks=checks)
        )
    return findings


def _by_slip(runs: list[CaseRun]) -> dict[tuple[str, str], list[CaseRun]]:
    """Group the runs by each of their slips. Each misspelt word is a slip of its own."""
    breaks_lines = any(names.LINE_BREAKS in run.slips for run in runs)
    groups: dict[tuple[str, str], list[CaseRun]] = {}
    for run in runs:
        slips = {}
        for cause, slip in run.slips.items():
            if breaks_lines and cause in _PART_OF_LINE_BREAKS:
                cause = names.LINE_BREAKS
            slips[cause] = slip.wanted if cause == names.MISSPELLING else ""
        for group in slips.items():
            groups.setdefault(group, []).append(run)
    return groups


def _finding(cause: str, alike: list[CaseRun], shrink: Shrink, is_everywhere: bool) -> Finding:
    visible = [run for run in alike if not run.case.hidden]
    examples = sorted((run for run in visible if cause in run.slips), key=size)
    if not examples:
        return Finding(alike[0].result.part, names.SENTENCES[cause], case="")
    if cause == names.LETTER_CASE:  # the same word in each part, so that they share one finding
        examples.sort(key=lambda run: run.slips[cause].wanted)
    example = _smallest(examples[0], cause, shrink)
    finding = example_finding(example, visible)
    if cause == names.EXIT_STATUS:
        return replace(finding, difference=None)

    slip = example.slips[cause]
    sentences = {sentence_for(run.slips[cause], always=False) for run in examples[:20]}
    message = sentence_for(slip, always=is_everywhere and len(sentences) == 1)
    alone = first_difference(slip.answer, slip.answer_with_slip, Comparison.EXACT)
    if alone is None or (len(example.slips) == 1 and cause != names.MISSPELLING):
        return replace(finding, message=message)
    return replace(finding, message=message, difference=as_printed(alone, example.output or ""))


def _smallest(example: CaseRun, cause: str, shrink: Shrink) -> CaseRun:
    """Return the run on the smallest input found that has the same slip."""
    if example.case.input.count("\n") <= SHORT:
        return example
    wanted = example.slips[cause].wanted
    return shrink(example, lambda run: cause in run.slips and run.slips[cause].wanted == wanted)
