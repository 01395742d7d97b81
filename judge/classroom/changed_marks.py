"""Says whose marks differ from those of the run before."""

from pathlib import Path

import msgspec

from judge.reports.class_results import Row, shown_score
from judge.text import plural, to_bytes


class _Before(msgspec.Struct):
    """The keys of results.json that are needed here. Every version has written them."""

    submission: str
    id: str | None
    score: float | None
    max_score: float
    final: bool


Earlier = dict[tuple[str, str], str]  # each score as it was shown, by name and id


def read_earlier(path: Path) -> Earlier:
    """Return the scores in a results.json, or none if it can't be read."""
    try:
        reports = msgspec.json.decode(path.read_bytes(), type=list[_Before])
    except (OSError, msgspec.DecodeError):
        return {}
    earlier = {}
    for each in reports:
        earlier[each.submission, each.id or ""] = shown_score(
            each.score, each.max_score, each.final
        )
    return earlier


def describe_changes(earlier: Earlier, rows: list[Row]) -> list[str]:
    """Return a heading and a line for each student. A first run has nothing to say."""
    if not earlier:
        return []
    left = dict(earlier)
    lines = []
    for row in rows:
        name = to_bytes(row.name).decode(errors="replace")  # as results.json has it
        before = left.pop((name, row.id), "new")
        if before != row.shown_score:
            lines.append(f"  {row.label}: {before} -> {row.shown_score}")
    for (name, id), before in left.items():
        label = f"{name} ({id})" if id else name
        lines.append(f"  {label}: {before} -> no longer in the class")
    if not lines:
        return ["No mark has changed since the last run."]
    return [f"{plural(len(lines), 'mark')} changed since the last run:", *lines]
