"""Matches a teacher's regular expressions against output, in bounded time."""

import re
from bisect import bisect_left
from functools import cache
from typing import TYPE_CHECKING

from judge.checks.output.compare import LINE_KEPT
from judge.model import Difference
from judge.text import shorten

if TYPE_CHECKING:
    import regex

MOST_SECONDS = 2  # of CPU time, for one match
MOST_REPEATS = 100_000
# An escape, a set of characters, a bracket, a count, or any other character.
_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(\d+)(?:,\d*)?\}|.", re.DOTALL)


class PatternTooSlow(Exception):
    """The judge gave up on a match, and so does not know whether there is one."""


def require_valid(pattern: str) -> None:
    """Raise ValueError, with the reason, for a pattern that can't be used."""
    if _written_out_size(pattern) > len(pattern) + MOST_REPEATS:
        raise ValueError(f"its counts ask for more than {MOST_REPEATS:,} repeats")
    try:
        _compiled(pattern)
    except Exception as error:  # the library's parser raises several kinds besides its own
        raise ValueError(str(error) or type(error).__name__) from None


def matches_whole(pattern: str, text: str, partial: bool = False) -> bool:
    """Say whether all of the text matches. With `partial`, the start of a match is enough."""
    try:
        found = _compiled(pattern).fullmatch(text, partial=partial, timeout=MOST_SECONDS)
    except (TimeoutError, MemoryError):
        raise PatternTooSlow from None
    return found is not None


def end_of_first_match(pattern: str, text: str) -> int | None:
    try:
        found = _compiled(pattern).search(text, timeout=MOST_SECONDS)
    except (TimeoutError, MemoryError):
        raise PatternTooSlow from None
    return found.end() if found else None


def check_pattern(pattern: str, output: str) -> tuple[str, Difference | None]:
    """Return what is wrong with an output that must match, and the line to show for it."""
    if matches_whole(pattern, output):
        return "", None
    fault = "The output does not match the pattern"
    number, shown = 1, in_one_line(output)
    lines = re.findall(r"[^\n]*\n|[^\n]+", output)
    try:
        if output.endswith("\n") and matches_whole(pattern, output[:-1]):
            fault += ", which does not allow its last line end"
        elif output and matches_whole(pattern, output + "\n"):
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


@cache
def _compiled(pattern: str) -> "regex.Pattern[str]":
    import regex  # slow to import, and most assignments have no pattern

    return regex.compile(pattern)


def _written_out_size(pattern: str) -> int:
    """Count a pattern's pieces with each {n} written out, as compiling does with no timeout."""
    sizes = [0]  # of each group that is open
    last = 0  # the size of the piece that a count would repeat
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            sizes.append(0)
        elif piece[1]:
            sizes[-1] += last * max(0, int(piece[1]) - 1)
        elif not piece[0].isspace():  # under (?x), a space may stand before a count
            last = 1
            if piece[0] == ")" and len(sizes) > 1:
                last = sizes.pop()
            sizes[-1] += last
    return sum(sizes)
