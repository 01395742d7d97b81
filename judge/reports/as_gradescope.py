"""The results.json of a Gradescope autograder."""

from collections.abc import Iterator
from typing import Any

from judge.marking.score import applies
from judge.model import PartReport, Report, Verdict
from judge.reports import as_table
from judge.reports.as_json import dump, full_message


def render(report: Report) -> str:
    document: dict[str, Any] = {"output": as_table.plain(report), "output_format": "text"}
    # Without a score, Gradescope shows an autograder failure, and not a zero.
    if report.score is not None:
        criteria = [
            _test(
                mark.name,
                mark.level == mark.top_level,
                mark.score or 0,
                mark.max_score,
                mark.reason,
            )
            for mark in report.rubric
            if mark.max_score
        ]
        tests = [*criteria, *(test for part in report.parts for test in _tests(part))]
        document |= {"score": report.score, "tests": tests}
    return dump(document)


def _tests(part: PartReport) -> Iterator[dict[str, Any]]:
    results = list(filter(applies, part.results))
    total = sum(result.points for result in results)
    for result in results:
        share = part.max_score * (result.points / total if total else 1 / len(results))
        passed = result.verdict is Verdict.PASS
        name = f"{part.name}: {result.group}/{result.name}"
        test = _test(name, passed, share * passed, share, full_message(result))
        yield test | {"visibility": "hidden" if result.hidden else "visible"}


def _test(name: str, passed: bool, score: float, most: float, output: str) -> dict[str, Any]:
    return {
        "name": name,
        "name_format": "text",
        "status": "passed" if passed else "failed",
        "score": round(score, 4),
        "max_score": round(most, 4),
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    }
