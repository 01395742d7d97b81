"""Annotations and a step summary for GitHub Actions."""

import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from judge.marking.score import is_failure
from judge.model import Report, Verdict
from judge.reports import as_table
from judge.reports.finding import finding_lines
from judge.text import inert, printable

MOST_ANNOTATIONS = 10  # GitHub shows no more for a step
LONGEST_SUMMARY = 200_000  # characters; past 1 MiB, GitHub drops all of it
_PLACE = re.compile(r"(?m)^([^:\n]+):(\d+)(?::|$)")


def render(report: Report, submission: Path) -> str:
    annotations = list(dict.fromkeys(_annotations(report, submission)))[:MOST_ANNOTATIONS]
    return "\n".join([*annotations, as_table.plain(report)])


def summary(report: Report) -> str:
    """Markdown. Indented, the report is code, whatever it holds."""
    score = "" if report.score is None else f": {report.score:g}/{report.max_score:g}"
    body = textwrap.indent(as_table.plain(report)[:LONGEST_SUMMARY], "    ")
    return f"### ccc-judge: {report.status.replace('_', ' ')}{score}\n\n{body}\n\n"


def _annotations(report: Report, submission: Path) -> Iterator[str]:
    def annotation(part: str, text: str, place: str) -> str:
        programs = [p.name for each in report.parts if each.name == part for p in each.programs]
        found = _PLACE.search(place)
        name, line = found.groups() if found else (next(iter(programs), ""), "1")
        file = submission / name if submission.is_dir() else submission
        where = {"file": os.path.relpath(file), "line": line} if name and file.is_file() else {}
        properties = {**where, "title": f"Part {part}"}.items()
        listed = ",".join(f"{key}={_escape(printable(value), ':,')}" for key, value in properties)
        return f"::error {listed}::{_escape(text)}"

    for finding in report.findings:
        text = click.unstyle("\n".join(finding_lines(report, finding)))
        yield annotation(finding.part, text, dict(finding.context).get("at", ""))
    explained = {finding.part for finding in report.findings}
    said: set[str] = set()
    for result in report.results:
        unexplained = result.part not in explained or result.verdict is Verdict.MISSING
        if is_failure(result) and unexplained and result.message not in said:
            said.add(result.message)
            text = "\n".join(map(printable, result.message.split("\n")))
            yield annotation(result.part, text, result.message)


def _escape(text: str, more: str = "") -> str:
    return re.sub(f"[%\r\n{more}]", lambda found: f"%{ord(found[0]):02X}", inert(text))
