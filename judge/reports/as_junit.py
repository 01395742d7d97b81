"""JUnit XML, as GitLab and Jenkins read it."""

import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import click

from judge.model import PartReport, Report, Result, Verdict
from judge.reports import NOT_CONTAINED
from judge.reports.as_json import full_message
from judge.reports.finding import finding_lines
from judge.text import printable


def render(report: Report) -> str:
    root = Element("testsuites", _counts(report.results), name=printable(report.submission))
    for part in report.parts:
        root.append(_suite(report, part))
    indent(root)
    text = tostring(root, encoding="us-ascii").decode()
    # The same XML, which no CI runner can take for a command.
    text = re.sub(r"(?m)^(\s*):", r"\1&#58;", text.replace("[", "&#91;"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _suite(report: Report, part: PartReport) -> Element:
    suite = Element("testsuite", _counts(part.results), name=printable(part.name))
    if not report.contained:
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="note", value=NOT_CONTAINED)
    # Jenkins splits a class name at its last dot, and GitLab drops repeated names.
    classname = printable(f"{report.assignment.replace('.', '_')}.{part.name.replace('.', '_')}")
    seen: Counter[str] = Counter()
    for result in part.results:
        name = printable(f"{result.group}/{result.name}")
        seen[name] += 1
        if seen[name] > 1:
            name += f" ({seen[name]})"
        case = SubElement(suite, "testcase", classname=classname, name=name, time="0")
        if result.verdict is not Verdict.PASS:
            case.append(_detail(report, result))
    return suite


def _detail(report: Report, result: Result) -> Element:
    """Say what went wrong. A finding stands under the first check that it explains."""
    message = printable(full_message(result))
    lines = [message]
    for finding in report.findings:
        if finding.checks[:1] == (result.check,):
            lines += finding_lines(report, finding)
    detail = Element(_tag(result), message=message, type=result.verdict)
    detail.text = click.unstyle("\n".join(lines))
    return detail


def _tag(result: Result) -> str:
    tags = {Verdict.PASS: "", Verdict.JUDGE_ERROR: "error", Verdict.SKIPPED: "skipped"}
    return tags.get(result.verdict, "failure")


def _counts(results: Sequence[Result]) -> dict[str, str]:
    tags = Counter(map(_tag, results))
    return {
        "tests": str(len(results)),
        "failures": str(tags["failure"]),
        "errors": str(tags["error"]),
        "skipped": str(tags["skipped"]),
    }
