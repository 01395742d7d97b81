"""Writes a finding as lines of text."""

import shlex
import textwrap

import click

from judge.model import Finding, Report
from judge.reports.excerpt import WIDTH, difference_rows
from judge.reports.words import wrap
from judge.text import plural, printable, shorten

INPUT_LINES = 14
LABEL_WIDTH = 8


def headline(report: Report, finding: Finding) -> str:
    """Return the finding's sentence, with how many of the failures it accounts for."""
    text = f"Part {finding.part}: {finding.message.removesuffix('.')}"
    if not finding.explains:
        return text
    failing = 0
    for part in report.parts:
        if part.name == finding.part:
            failing = sum(result.is_failure and not result.not_tried for result in part.results)
    if failing == 1 and not finding.cause:
        return f"{text} ({finding.case})"
    if failing == 1:
        count = f"the failing case {finding.case}"
    elif finding.explains == failing:
        count = f"all {failing} failing cases"
    else:
        count = f"{finding.explains} of {failing} failing cases"
    if finding.cause:
        return f"{text} (explains {count})"
    return f"{text} ({count})"


def finding_lines(report: Report, finding: Finding, whole: bool = False) -> list[str]:
    """Return the headline and the example. Unless `whole`, a long input is cut."""
    lines = [click.style(line, bold=True) for line in wrap(headline(report, finding), "    ")]
    if finding.arguments:
        lines += _rows("args", [shlex.join(finding.arguments)])
    if finding.explains:
        lines += _rows("input", _input_lines(finding.input, whole))
    for label, text in finding.context:
        lines += _rows(label, textwrap.wrap(printable(text), WIDTH) or [""])
    if finding.difference:
        for label, text in difference_rows(finding.difference):
            lines += _rows(label, [text])
    if finding.advice:
        lines += wrap(f"  {finding.advice}", "  ")
    if finding.replay:
        lines += _rows("replay", [finding.replay])
    return lines


def _input_lines(given: str, whole: bool) -> list[str]:
    if not given:
        return []
    lines = given.removesuffix("\n").split("\n")
    if whole:
        return lines
    if len(lines) > INPUT_LINES:
        lines[3:] = [f"... and {plural(len(lines) - 3, 'more line')}"]
    return [shorten(line, WIDTH) for line in lines]


def _rows(label: str, texts: list[str]) -> list[str]:
    """Return a line for each text, with the label before the first."""
    lines = []
    for text in texts:
        if text:
            lines.append(f"  {printable(label):<{LABEL_WIDTH}}  {printable(text)}")
        else:
            lines.append(f"  {printable(label)}")
        label = ""
    return lines
