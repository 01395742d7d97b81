"""Annotations and a step summary for GitHub Actions."""

import os
import re
import textwrap
from pathlib import Path

import click

from judge.model import Location, Report, Verdict
from judge.reports import as_table
from judge.reports.finding import finding_lines
from judge.reports.words import out_of, outcome_word
from judge.source.diagnostics import read_diagnostics
from judge.text import inert, printable

MOST_ANNOTATIONS = 10  # GitHub shows no more for a step
LONGEST_SUMMARY = 200_000  # characters; past 1 MiB, GitHub drops all of it


def render(report: Report, submission: Path) -> str:
    annotations = []
    for part, text, location in _errors(report):
        location = location or _main_file(report, part)
        annotations.append(_annotation(part, text, location, submission))
    shown = list(dict.fromkeys(annotations))[:MOST_ANNOTATIONS]
    return "\n".join([*shown, as_table.plain(report)])


def summary(report: Report) -> str:
    """Return Markdown. The report is indented, which makes it code whatever it holds."""
    title = f"### ccc-judge: {outcome_word(report)}"
    if report.score is not None:
        title += f": {out_of(report.score, report.max_score)}"
    body = textwrap.indent(as_table.plain(report)[:LONGEST_SUMMARY], "    ")
    return f"{title}\n\n{body}\n\n"


def _errors(report: Report) -> list[tuple[str, str, Location | None]]:
    """Return the part, text and place of each finding, and of each failure that none explains."""
    errors = []
    for finding in report.findings:
        text = click.unstyle("\n".join(finding_lines(report, finding)))
        errors.append((finding.part, text, next(iter(finding.all_locations), None)))
    explained_parts: set[str] = set()
    for finding in report.findings:
        explained_parts.update(finding.parts)
    said: set[str] = set()
    for result in report.results:
        is_unexplained = result.part not in explained_parts or result.verdict is Verdict.MISSING
        if result.is_failure and is_unexplained and result.message not in said:
            said.add(result.message)
            text = "\n".join(map(printable, result.message.split("\n")))
            errors.append((result.part, text, _place_in(result.message)))
    return errors


def _place_in(message: str) -> Location | None:
    return next((Location(each.file, each.line) for each in read_diagnostics(message)), None)


def _main_file(report: Report, part_name: str) -> Location | None:
    for part in report.parts:
        if part.name == part_name and part.chosen and part.chosen.programs:
            return Location(part.chosen.programs[0].name, 1)
    return None


def _annotation(part: str, text: str, location: Location | None, submission: Path) -> str:
    properties = {}
    if location:
        file = submission / location.file if submission.is_dir() else submission
        if os.path.isfile(file):
            properties = {"file": os.path.relpath(file), "line": str(location.line)}
    properties["title"] = f"Part {part}"
    pairs = (f"{key}={_escape(printable(value), ':,')}" for key, value in properties.items())
    return f"::error {','.join(pairs)}::{_escape(text)}"


def _escape(text: str, more: str = "") -> str:
    return re.sub(f"[%\r\n{more}]", lambda found: f"%{ord(found[0]):02X}", inert(text))
