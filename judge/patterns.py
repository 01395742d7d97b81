"""Matches a teacher's regular expressions, in bounded time."""

import re
from functools import cache
from typing import TYPE_CHECKING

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
