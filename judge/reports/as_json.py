"""The report for scripts. docs/reports.md describes its fields."""

import re
from typing import Any

import msgspec

from judge.model import Finding, PartReport, Report, Result
from judge.reports import NOT_CONTAINED
from judge.reports.excerpt import difference_rows

SCHEMA = 1


def render(report: Report) -> str:
    return dump(document(report))


def document(report: Report) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "submission": report.submission,
        "assignment": report.assignment,
        "status": report.status,
        "score": report.score,
        "max_score": report.max_score,
        "contained": report.contained,
        "parts": [_part(part) for part in report.parts],
        "rubric": msgspec.to_builtins(report.rubric),
        "notes": [*report.notes, *([] if report.contained else [NOT_CONTAINED])],
        "results": [_result(result) for result in report.results],
        "findings": [_finding(finding) for finding in report.findings],
    }


def dump(value: object) -> str:
    """In ASCII, and with nothing that a terminal or a CI runner would obey."""
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:
        data = msgspec.json.encode(_valid_unicode(value))
    text = msgspec.json.format(data, indent=2).decode().replace("##[", "##\\u005b")
    return text if text.isascii() else re.sub(r"[^\0-~]", _escaped, text)


def full_message(result: Result) -> str:
    rows = difference_rows(result.difference) if result.difference else []
    return result.message + "".join(f" {label.capitalize()}: {text}" for label, text in rows)


def _escaped(found: re.Match[str]) -> str:
    return "\\u" + found[0].encode("utf-16-be").hex(" ", 2).replace(" ", "\\u")


def _valid_unicode(value: Any) -> Any:
    """Bytes that are not UTF-8 come this far as lone surrogates, which many parsers refuse."""
    if isinstance(value, str):
        return value.encode(errors="surrogateescape").decode(errors="replace")
    if isinstance(value, dict):
        return {key: _valid_unicode(item) for key, item in value.items()}
    return list(map(_valid_unicode, value)) if isinstance(value, list | tuple) else value


def _part(part: PartReport) -> dict[str, Any]:
    return {
        "part": part.name,
        "score": part.score,
        "max_score": part.max_score,
        "chosen_by": part.chosen_by or None,
        "programs": [
            {"file": program.name, "language": program.language, "notes": program.notes}
            for program in part.programs
        ],
    }


def _result(result: Result) -> dict[str, Any]:
    return {
        "part": result.part,
        "group": result.group,
        "name": result.name,
        "verdict": result.verdict,
        "message": full_message(result),
    }


def _finding(finding: Finding) -> dict[str, Any]:
    details = dict(finding.context)
    trace = (
        f" ({details['error']}, at {details['at']})" if {"error", "at"} <= details.keys() else ""
    )
    return {
        "part": finding.part,
        "cause": finding.cause,
        "message": finding.message + trace,
        "advice": finding.advice,
        "case": finding.case,
        "explains": finding.explains,
        "line": finding.difference.line if finding.difference else None,
        "arguments": finding.arguments,
        "input": finding.input,
        "expected": finding.expected,
        "actual": finding.actual,
        "replay": finding.replay or None,
    }
