"""JUnit XML, as GitLab and Jenkins read it."""

import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import click

from judge.marking.score import applies
from judge.model import Report, Result, Verdict
from judge.reports import NOT_CONTAINED
from judge.reports.as_json import full_message
from judge.reports.finding import finding_lines
from judge.text import printable


def render(report: Report) -> str:
    root = Element("testsuites", _counts(report.results), name=printable(report.submission))
    for part in report.parts:
        suite = SubElement(root, "testsuite", _counts(part.results), name=printable(part.name))
        if not report.contained:
            SubElement(
                SubElement(suite, "properties"), "property", name="note", value=NOT_CONTAINED
            )
        # Jenkins splits a class name at its last dot, and GitLab drops repeated names.
        classname = printable(".".join(n.replace(".", "_") for n in (report.assignment, part.name)))
        seen: Counter[str] = Counter()
        for result in part.results:
            seen[
                name := printable(f"{result.group}/{'hidden' if result.hidden else result.name}")
            ] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            case = SubElement(suite, "testcase", classname=classname, name=name, time="0")
            if tag := _tag(result):
                message = printable(full_message(result))
                detail = SubElement(case, tag, message=message, type=result.verdict)
                found = [
                    f for f in report.findings if (f.part, f.case) == (result.part, result.name)
                ]
                lines = [line for finding in found for line in finding_lines(report, finding)]
                detail.text = click.unstyle("\n".join([message, *lines]))
    indent(root)
    text = tostring(root, encoding="us-ascii").decode()
    # The same XML, which no CI runner can take for a command.
    text = re.sub(r"(?m)^(\s*):", r"\1&#58;", text.replace("[", "&#91;"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _tag(result: Result) -> str:
    if result.verdict is Verdict.PASS:
        return ""
    if result.verdict is Verdict.JUDGE_ERROR:
        return "error"
    return "skipped" if result.verdict is Verdict.SKIPPED or not applies(result) else "failure"


def _counts(results: Sequence[Result]) -> dict[str, str]:
    tags = Counter(map(_tag, results))
    counts = len(results), tags["failure"], tags["error"], tags["skipped"]
    return dict(zip(("tests", "failures", "errors", "skipped"), map(str, counts), strict=True))
