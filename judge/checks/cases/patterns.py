"""Holds an output to a case's pattern, and finds the line at which it stops matching."""

import re
from bisect import bisect_left

from judge.checks.cases.compare import LINE_KEPT
from judge.model import Difference
from judge.patterns import PatternTooSlow, matches_whole
from judge.text import shorten


def check_pattern(pattern: str, output: str) -> tuple[str, Difference | None]:
    """Return what is wrong with an output that must match, and the line to show for it."""
    if matches_whole(pattern, output) or matches_whole(pattern, output.removesuffix("\n")):
        return "", None
    fault = "The output does not match the pattern"
    number, shown = 1, in_one_line(output)
    lines = re.findall(r"[^\n]*\n|[^\n]+", output)
    try:
        if output and matches_whole(pattern, output + "\n"):
            fault += ", as it lacks its last line end"
        elif (index := _first_wrong_line(pattern, lines)) < len(lines):
            number, shown = index + 1, lines[index][:LINE_KEPT]
            fault += f" at line {number}"
    except PatternTooSlow:
        pass  # the verdict is known, and only its detail is lost
    return fault, Difference(number, number, as_shown(pattern) + "\n", shown, slip=None)


def as_shown(pattern: str) -> str:
    return "/" + shorten(pattern.replace("\n", r"\n"), LINE_KEPT) + "/"


def in_one_line(printed: str) -> str | None:
    """Return the start of what was printed as one line, or None if that is only white space."""
    if not printed.strip():
        return None
    return shorten(" / ".join(printed.strip()[: 2 * LINE_KEPT].splitlines()), 300) + "\n"


def _first_wrong_line(pattern: str, lines: list[str]) -> int:
    """Return the index of the first line after which nothing could make the output match."""

    def is_hopeless(index: int) -> bool:
        return not matches_whole(pattern, "".join(lines[: index + 1]), partial=True)

    return bisect_left(range(len(lines)), True, key=is_hopeless)
