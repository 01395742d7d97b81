"""A finding as lines of text."""

import shlex
import textwrap

import click

from judge.marking.score import is_failure
from judge.model import Finding, Report
from judge.reports.excerpt import WIDTH, difference_rows
from judge.text import plural, printable, shorten

SCREEN_WIDTH = 80
INPUT_LINES = 14
LABEL_WIDTH = 8


def headline(report: Report, finding: Finding) -> str:
    text = f"Part {finding.part}: {finding.message.removesuffix('.')}"
    failing = sum(r.part == finding.part and is_failure(r) for r in report.results)
    if not finding.explains:
        return text
    if failing == 1:
        count = f"the failing case {finding.case}" if finding.cause else finding.case
    elif finding.explains == failing:
        count = f"all {failing} failing cases"
    else:
        count = f"{finding.explains} of {failing} failing cases"
    return f"{text} ({'explains ' if finding.cause else ''}{count})"


def finding_lines(report: Report, finding: Finding, whole: bool = False) -> list[str]:
    rows = [("args", shlex.join(finding.arguments))] if finding.arguments else []
    if finding.explains:
        rows += _input_rows(finding.input, whole)
    lines = [click.style(line, bold=True) for line in wrap(headline(report, finding), "    ")]
    lines += [_row(label, printable(text)) for label, text in rows]
    for label, text in finding.context:
        pieces = textwrap.wrap(printable(text), WIDTH) or [""]
        lines += [_row("" if index else label, piece) for index, piece in enumerate(pieces)]
    if finding.difference:
        lines += [_row(*row) for row in difference_rows(finding.difference)]
    if finding.advice:
        lines += wrap(f"  {finding.advice}", "  ")
    if finding.replay:
        lines.append(_row("replay", printable(finding.replay)))
    return lines


def wrap(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        SCREEN_WIDTH,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _input_rows(given: str, whole: bool) -> list[tuple[str, str]]:
    lines = given.removesuffix("\n").split("\n") if given else []
    if not whole:
        if len(lines) > INPUT_LINES:
            lines[3:] = [f"... and {plural(len(lines) - 3, 'more line')}"]
        lines = [shorten(line, WIDTH) for line in lines]
    return [("" if index else "input", line) for index, line in enumerate(lines)]


def _row(label: str, text: str) -> str:
    return f"  {printable(label):<{LABEL_WIDTH}}  {text}" if text else f"  {printable(label)}"
