"""Carries the options that a results folder was graded with over to its next run."""

import os
import shlex
from pathlib import Path
from typing import Any

from judge.classroom.results.stored import has_evidence, read_class
from judge.text import listing

# The options that the run names when it keeps them, by their parameters' names.
_ANNOUNCED = {
    "assignment_name": "--assignment",
    "compare": "--compare",
    "tolerance": "--tolerance",
    "case_files": "--cases",
    "parts": "--part",
    "thorough": "--thorough",
    "no_lines": "--no-lines",
    "patience": "--patience",
    "earlier": "--earlier",
}


def remembered(
    out: Path, chosen: dict[str, Any], given: set[str]
) -> tuple[dict[str, Any], list[str]]:
    """Return the last run's values of the `chosen` options that were not `given`, and notes."""
    if not has_evidence(out):
        return {}, []
    stored = read_class(out)
    last: dict[str, Any] = vars(stored) | vars(stored.selection_at(out))
    last["assignment_name"] = last["assignment"]
    last["earlier"] = tuple(stored.follow(path, out) for path in stored.earlier)
    names = [name for name in (*_ANNOUNCED, "column", "upload_part") if name not in given]
    kept = {name: last[name] for name in names if last[name] != chosen[name]}
    notes = []
    if "tolerance" in given:
        kept.pop("compare", None)
    if chosen["compare"] not in (None, "tokens"):
        kept.pop("tolerance", None)
    if "students" not in given:  # those who are judged again must get the others' parts
        kept.pop("upload_part", None)
        if parts := kept.pop("parts", ()):
            notes.append(f"The last run had --part {listing(parts)}. This one has every part.")
    for path in kept.get("earlier", ()):
        if not os.path.exists(path):
            kept["earlier"] = tuple(each for each in kept["earlier"] if each != path)
            notes.append(f"--earlier {_shown(path)} is no longer there, so it is dropped.")
    words = [word for name in _ANNOUNCED if name in kept for word in _words(name, kept[name])]
    if words:
        notes.append(f"Kept from the last run: {' '.join(words)}. --forget-options drops them.")
    if "assignment_name" in kept:
        kept["assignment_as_typed"] = stored.assignment_as_typed
    return kept, notes


def _words(name: str, value: Any) -> list[str]:
    """Return an option as it is typed."""
    if isinstance(value, bool):
        return [_ANNOUNCED[name]]
    values = value if isinstance(value, tuple) else [value]
    return [f"{_ANNOUNCED[name]} {_shown(each)}" for each in values]


def _shown(value: str | float) -> str:
    if not isinstance(value, str):
        return f"{value:g}"
    is_near = os.path.isabs(value) and Path(value).is_relative_to(Path.cwd())
    return shlex.quote(os.path.relpath(value) if is_near else value)
