"""A class's results, small enough to keep for every student, as a table and as CSV."""

import csv
import io
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import click
from tabulate import tabulate

from judge.model import Status
from judge.text import inert, plural, printable, shorten

_COLORS = {Status.PASSED: "green", Status.FAILED: "red"}


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    name: str
    id: str
    late: bool
    status: Status
    score: float | None
    max_score: float
    is_final: bool  # nothing that carries marks waits for a person
    scores: dict[str, float | None]  # by part, or by criterion
    remark: str
    mistakes: tuple[str, ...]
    comment: str
    feedback: str  # its file's name

    @property
    def label(self) -> str:
        return printable(self.name + (f" ({self.id})" if self.id else ""))

    @property
    def share(self) -> float:
        return -1 if self.score is None or not self.max_score else self.score / self.max_score

    @property
    def shown_score(self) -> str:
        mark = "" if self.is_final else "?"
        return "-" if self.score is None else f"{self.score:g}{mark}/{self.max_score:g}"


@dataclass
class Roll:
    assignment: str
    units: list[str]  # that carry marks
    rows: list[Row] = field(default_factory=list)
    passed: Counter[str] = field(default_factory=Counter)  # by case
    tried: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def overview(self) -> str:
        counts = Counter(row.status for row in self.rows)
        words = {Status.REVIEW: "for review", Status.NOT_GRADED: "not graded"}
        listed = ", ".join(f"{counts[s]} {words.get(s, s)}" for s in Status if counts[s])
        shares = [100 * row.share for row in self.rows if row.is_final and row.max_score]
        middle = (
            shares
            and f" Mean {statistics.mean(shares):.1f}%, median {statistics.median(shares):.1f}%."
        )
        return f"{plural(len(self.rows), 'student')}: {listed}.{middle or ''}"


def as_table(roll: Roll) -> str:
    rows = [
        [
            shorten(row.label, 30) + " late" * row.late,
            row.shown_score,
            click.style(row.status.replace("_", " "), fg=_COLORS.get(row.status, "yellow")),
            shorten(row.remark, 60),
        ]
        for row in roll.rows
    ]
    headers, alignment = (
        ["Student", "Score", "Status", "Main finding"],
        ["left", "right", "left", "left"],
    )
    table = tabulate(rows, headers, disable_numparse=True, colalign=alignment)
    return inert("\n".join([table, "", roll.overview(), *map(printable, roll.notes)]))


def as_csv(roll: Roll) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    first = ["student", "id", "late", "status", "score", "max_score", "final"]
    writer.writerow(_cells([*first, *roll.units, "finding", "comment", "feedback"]))
    for row in roll.rows:
        facts = [row.name, row.id, row.late, row.status, row.score, row.max_score, row.is_final]
        scores = [row.scores.get(unit) for unit in roll.units]
        writer.writerow(_cells([*facts, *scores, row.remark, row.comment, row.feedback]))
    return text.getvalue()


def _cells(values: Sequence[object]) -> list[str]:
    return [_cell(value) for value in values]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:.10g}"
    text = printable(str(value or ""))
    # A spreadsheet would run this as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
