"""Runs cpplint. This is a script for library.py, so it can't import the rest of the judge."""

from typing import Any

import cpplint  # type: ignore[import-untyped]


def answer(task: dict[str, Any]) -> dict[str, list[tuple[str, int]]]:
    """Return the faults in each of the task's files, as pairs of a category and a line."""
    cpplint._line_length = task["line_length"]
    return {name: _faults_in(text) for name, text in task["files"].items()}


def _faults_in(text: str) -> list[tuple[str, int]]:
    faults = []

    def note(file: str, line: int, category: str, confidence: int, message: str) -> None:
        faults.append((category, line))

    # A NOLINT comment would let the code turn a rule off.
    lines = text.replace("NOLINT", "nolint").split("\n")
    cpplint.ProcessFileData("file.cpp", "cpp", lines, note)
    return faults
