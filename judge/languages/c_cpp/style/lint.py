"""Runs cpplint. This is a script for `ask_script`, so it can't import the rest of the judge."""

from typing import Any

import cpplint  # type: ignore[import-untyped]


def answer(task: dict[str, Any]) -> list[tuple[str, str, int]]:
    """List the category, the file and the line of each fault in the task's files."""
    faults = []

    def note(_: str, line: int, category: str, confidence: int, message: str) -> None:
        faults.append((category, name, line))

    cpplint._line_length = task["line_length"]
    for name, text in task["files"].items():  # noqa: B007
        # A NOLINT comment would let the code turn a rule off.
        lines = text.removeprefix("\ufeff").replace("NOLINT", "nolint").split("\n")
        cpplint.ProcessFileData("file.cpp", "cpp", lines, note)
    return faults
