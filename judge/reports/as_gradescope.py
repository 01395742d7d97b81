"""The results.json of a Gradescope autograder."""

from dataclasses import replace
from typing import Any

from judge.model import CriterionScore, MarkedResult, PartReport, Report, Verdict
from judge.reports import as_table
from judge.reports.as_json import dump, full_message


def render(report: Report) -> str:
    """Only a final score is given. Without one, Gradescope shows a failure, and not a zero."""
    output = _output(report)
    if not report.is_final:
        return render_failure(output)
    parts_with_hidden = {result.part for result in report.results if result.hidden}
    tests = []
    for criterion in report.rubric:
        if criterion.max_score:
            hidden = not parts_with_hidden.isdisjoint(criterion.parts)
            tests.append(_criterion_test(criterion, hidden))
    tests += [_result_test(result) for result in report.results if result.applies]
    for part in report.parts:
        tests += _held_back_tests(part, part.name in parts_with_hidden)
    return dump({"output": output, "output_format": "text", "score": report.score, "tests": tests})


def render_failure(output: str) -> str:
    return dump({"output": output, "output_format": "text"})


def _output(report: Report) -> str:
    """Gradescope keeps hidden tests and the total from students, so this text must too."""
    if not any(result.hidden for result in report.results):
        return as_table.plain(report)
    parts = []
    for part in report.parts:
        visible = [each for each in part.results if not each.hidden or each.verdict.is_undecided]
        parts.append(replace(part, results=tuple(visible)))
    # A finding's cost has the hidden cases' share in it.
    findings = [replace(each, cost=0) for each in report.findings if each.checks]
    findings.sort(key=lambda finding: (-len(finding.checks), finding.key))
    visible_report = replace(report, parts=tuple(parts), findings=tuple(findings))
    return as_table.plain(visible_report, marks=False)


def _criterion_test(criterion: CriterionScore, hidden: bool) -> dict[str, Any]:
    passed = criterion.level == criterion.top_level
    marks = criterion.score or 0, criterion.max_score
    return _test(criterion.name, passed, marks, criterion.reason, hidden)


def _held_back_tests(part: PartReport, hidden: bool) -> list[dict[str, Any]]:
    """Return a test for the marks that are held back until no case is wrong, if there are any."""
    worth = part.max_score - sum(result.worth for result in part.results)
    if worth < 0.001:
        return []
    earned = max(0, (part.score or 0) - sum(result.earned for result in part.results))
    passed = all(result.is_right for result in part.results)
    return [_test(f"{part.name}: no case is wrong", passed, (earned, worth), "", hidden)]


def _result_test(result: MarkedResult) -> dict[str, Any]:
    name = f"{result.part}: {result.group}/{result.name}"
    passed = result.verdict is Verdict.PASS
    return _test(name, passed, (result.earned, result.worth), full_message(result), result.hidden)


def _test(
    name: str, passed: bool, marks: tuple[float, float], output: str, hidden: bool
) -> dict[str, Any]:
    score, max_score = marks
    return {
        "name": name,
        "name_format": "text",
        "status": "passed" if passed else "failed",
        "score": round(score, 4),
        "max_score": round(max_score, 4),
        "output": output,
        "output_format": "text",
        "visibility": "hidden" if hidden else "visible",
    }
