"""The tables of a report for people: its cases, and its rubric."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import click
from tabulate import tabulate

from judge.model import PartReport, Report, Result, Verdict
from judge.reports.words import out_of
from judge.text import printable, shorten

_NEVER_RAN = {Verdict.MISSING, Verdict.REVIEW, Verdict.JUDGE_ERROR, Verdict.COMPILE_ERROR}
_NUMBER_COLUMNS = {"Passed", "Level", "Marks"}
_PASS = click.style("pass", fg="green")

Row = tuple[str, ...]


def case_table(report: Report) -> list[str]:
    """Return a table with a row for each case."""
    rows = []
    for part in report.parts:
        for result in part.results:
            rows.append((part.name, f"{result.group}/{result.name}", _outcome(part, [result])))
    return _lines(("Part", "Case", "Result"), rows)


def group_table(report: Report, brief: bool) -> list[str]:
    """Return a table with a row for each group. In brief, those that pass share a row."""
    if report.rubric:
        parts = [part for part in report.parts if part.results]
        if brief:
            parts = [part for part in parts if _outcome(part, part.results) != _PASS]
        part_rows = [(part.name, *_cells(part, part.results)) for part in parts]
        return _lines(("Part", "Passed", "Result"), part_rows)
    rows = []
    for part in report.parts:
        for group, results in _groups(part, brief).items():
            rows.append((part.name, group, *_cells(part, results)))
    return _lines(("Part", "Group", "Passed", "Result"), rows)


def rubric_table(report: Report) -> list[str]:
    rows = []
    for criterion in report.rubric:
        level = out_of(criterion.level, criterion.top_level)
        marks = out_of(criterion.score, criterion.max_score)
        rows.append((criterion.name, level, marks, shorten(printable(criterion.reason), 42)))
    return _lines(("Criterion", "Level", "Marks", "Reason"), rows)


def _groups(part: PartReport, brief: bool) -> dict[str, Sequence[Result]]:
    groups: dict[str, list[Result]] = {}
    for result in part.results:
        groups.setdefault(result.group, []).append(result)
    if groups and all(result.verdict in _NEVER_RAN for result in part.results):
        return {"all": part.results}
    if not brief or len(groups) < 2:
        return dict(groups)
    failing = {result.group for result in part.results if result.is_failure}
    if len(failing) in (0, len(groups)):
        return {"all": part.results}
    rows: dict[str, Sequence[Result]] = {name: groups[name] for name in groups if name in failing}
    rows["all others"] = [result for result in part.results if result.group not in failing]
    return rows


def _cells(part: PartReport, results: Sequence[Result]) -> tuple[str, str]:
    passed = sum(result.verdict is Verdict.PASS for result in results)
    counted = sum(result.applies for result in results)
    return f"{passed}/{counted}", _outcome(part, results)


def _outcome(part: PartReport, results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results if result.is_failure)
    if not verdicts:
        return _PASS if any(result.applies for result in results) else "skipped"
    if all(verdict.is_undecided for verdict in verdicts):
        return "marked by staff" if part.by_staff else click.style("REVIEW", fg="yellow")
    reasons = ", ".join(verdict.replace("_", " ") for verdict, _ in verdicts.most_common(3))
    return click.style("FAIL", fg="red") + f"  {reasons}"


def _lines(headers: Row, rows: Sequence[Row]) -> list[str]:
    if not rows:
        return []
    return _tabulate(headers, tuple(rows)).split("\n")


@lru_cache(256)  # tabulate is slow, and many students of a class have the same table
def _tabulate(headers: Row, rows: tuple[Row, ...]) -> str:
    # The last cell is ours and may have colour. The others are users' text.
    cells = [[*map(printable, row[:-1]), row[-1]] for row in rows]
    alignment = ["right" if name in _NUMBER_COLUMNS else "left" for name in headers]
    return tabulate(cells, headers, disable_numparse=True, colalign=alignment)
