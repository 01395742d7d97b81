"""The report for scripts. docs/reports.md describes its keys."""

import json
from dataclasses import asdict
from typing import Any

import msgspec

from judge.model import Hint, MarkedFinding, MarkedResult, PartReport, Report, Result
from judge.reports import NOT_CONTAINED
from judge.reports.excerpt import difference_rows
from judge.text import to_bytes

SCHEMA = 1


def render(report: Report) -> str:
    return dump(document(report))


def document(report: Report) -> dict[str, Any]:
    notes = [*report.notes, *report.doubts]
    if not report.contained:
        notes.append(NOT_CONTAINED)
    return {
        "schema": SCHEMA,
        "submission": report.submission,
        "assignment": report.assignment,
        "status": report.status,
        "score": report.score,
        "max_score": report.max_score,
        "contained": report.contained,
        "parts": list(map(_part, report.parts)),
        "rubric": list(map(asdict, report.rubric)),
        "notes": notes,
        "results": list(map(_result, report.results)),
        "findings": list(map(_finding, report.findings)),
        "other_costs": list(map(asdict, [*report.other_costs, *report.adjustments])),
    }


def dump(value: object) -> str:
    """Return indented JSON in ASCII, with nothing that a terminal or a CI runner would obey."""
    # A program's stray bytes come this far as lone surrogates, which many parsers refuse.
    text = to_bytes(json.dumps(value, ensure_ascii=False)).decode(errors="replace")
    if not text.isascii() or "\x7f" in text:
        text = json.dumps(json.loads(text)).replace("\x7f", "\\u007f")
    return msgspec.json.format(text, indent=2).replace("##[", "##\\u005b")


def full_message(result: Result) -> str:
    """Return the result's message, followed by the lines that differ."""
    message = result.message
    if result.difference:
        for label, text in difference_rows(result.difference):
            message += f" {label.capitalize()}: {text}"
    return message


def _part(part: PartReport) -> dict[str, Any]:
    chosen_by = None
    programs = []
    if part.chosen:
        chosen_by = part.chosen.chosen_by or None
        for each in part.chosen.programs:
            programs.append({"file": each.name, "language": each.language, "notes": each.notes})
    return {
        "part": part.name,
        "score": part.score,
        "max_score": part.max_score,
        "chosen_by": chosen_by,
        "programs": programs,
    }


def _result(result: MarkedResult) -> dict[str, Any]:
    return {
        "part": result.part,
        "group": result.group,
        "name": result.name,
        "verdict": result.verdict,
        "message": full_message(result),
        "credit": result.credit,
    }


def _finding(finding: MarkedFinding) -> dict[str, Any]:
    message = finding.message
    error = dict(finding.context).get("error")
    if error and finding.locations:
        message += f" ({error}, at {finding.locations[0]})"
    return {
        "part": finding.part,
        "cause": finding.cause,
        "message": message,
        "advice": finding.advice,
        "case": finding.case,
        "explains": finding.explains,
        "line": finding.difference.line if finding.difference else None,
        "arguments": finding.arguments,
        "input": finding.input,
        "expected": finding.expected,
        "actual": finding.actual,
        "screen": finding.screen,
        "replay": finding.replay or None,
        "key": finding.key,
        "kind": finding.kind,
        "parts": finding.parts,
        "cost": finding.cost,
        "priced": finding.is_priced,
        "comment": finding.decision.comment if finding.decision else "",
        "locations": list(map(asdict, finding.all_locations)),
        "hints": list(map(_hint, finding.hints)),
    }


def _hint(hint: Hint) -> dict[str, Any]:
    return {**asdict(hint.location), "text": hint.sentence, "code": hint.line, "edit": hint.edit}
