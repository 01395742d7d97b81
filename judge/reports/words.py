"""Wording that several formats share."""

import textwrap

import click

from judge.model import Report, Status
from judge.text import printable

SCREEN_WIDTH = 80
_COLORS = {Status.PASSED: "green", Status.FAILED: "red"}


def outcome_word(report: Report) -> str:
    """Return the status for people. Work with full marks is never said to have failed."""
    if report.is_incomplete and any(finding.is_priced for finding in report.findings):
        return "forgiven"
    if report.is_incomplete:
        return "incomplete"
    return report.status.replace("_", " ")


def in_color(text: str, status: Status, bold: bool = False) -> str:
    return click.style(text, fg=_COLORS.get(status, "yellow"), bold=bold)


def out_of(score: float | None, max_score: float) -> str:
    if score is None:
        return "-"
    return f"{score:g}/{max_score:g}"


def marks(amount: float) -> str:
    if amount == 1:
        return "1 mark"
    return f"{amount:g} marks"


def wrap(text: str, indent: str = "") -> list[str]:
    """Return the text as lines that fit a screen. All but the first get the indent."""
    return textwrap.wrap(
        printable(text),
        SCREEN_WIDTH,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
