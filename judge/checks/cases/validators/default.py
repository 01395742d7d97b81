"""Compares an output with its answer as Kattis's default validator does."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice, zip_longest

from judge.checks.cases.compare import LINE_KEPT
from judge.model import Difference
from judge.text import from_bytes, suggestion

_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}
_NUMBER = re.compile(rb"[+-]?([0-9]{1,9999}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")
_TOKEN = re.compile(rb"\S+")
_TOKEN_OR_SPACE = re.compile(rb"\S+|\s+")


@dataclass(frozen=True)
class TokenRules:
    case_sensitive: bool = False
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None


def read_flags(flags: Sequence[str]) -> TokenRules:
    """Return the rules that these flags give. Raises ValueError for a bad flag."""
    tolerances: dict[str, float] = {}
    words = iter(flags)
    for word in words:
        if word in _SWITCHES:
            continue
        if word not in _TOLERANCES:
            hint = suggestion(word, [*_SWITCHES, *_TOLERANCES])
            raise ValueError(f"the default validator has no flag '{word}'. {hint}")
        number = next(words, "")
        if not _NUMBER.fullmatch(number.encode()) or not 0 <= float(number) < math.inf:
            raise ValueError(f"'{word}' must be followed by a number that is not negative")
        tolerances.update(dict.fromkeys(_TOLERANCES[word], float(number)))
    return TokenRules("case_sensitive" in flags, "space_change_sensitive" in flags, **tolerances)


def first_difference(answer: bytes, output: bytes, rules: TokenRules) -> Difference | None:
    """Return the lines at which an output first goes wrong, or None if it is accepted."""
    pieces = _TOKEN_OR_SPACE if rules.space_change_sensitive else _TOKEN
    wanted, got = answer, output
    if not rules.case_sensitive:
        wanted, got = answer.lower(), output.lower()  # of bytes, this changes only ASCII
    if wanted == got:
        return None
    for index, pair in enumerate(zip_longest(pieces.findall(wanted), pieces.findall(got))):
        if pair[0] != pair[1] and not _is_near(*pair, rules):
            expected_line, expected = _line_of(answer, pieces, index)
            line, actual = _line_of(output, pieces, index)
            return Difference(line, expected_line, expected, actual, slip=None)
    return None


def _is_near(wanted: bytes | None, got: bytes | None, rules: TokenRules) -> bool:
    if rules.absolute is None and rules.relative is None:
        return False
    if not (wanted and got and _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(got)):
        return False
    # Not floats, which would take 0.1 to be more than 0.1 from 0.2.
    expected = Decimal(wanted.decode())
    error = abs(expected - Decimal(got.decode()))
    if rules.absolute is not None and error <= Decimal(str(rules.absolute)):
        return True
    return rules.relative is not None and error <= Decimal(str(rules.relative)) * abs(expected)


def _line_of(text: bytes, pieces: re.Pattern[bytes], index: int) -> tuple[int, str | None]:
    """Return the number of the line that holds a piece, and the stretch of it around that."""
    piece = next(islice(pieces.finditer(text), index, None), None)
    if piece is None:
        return len(text.splitlines()) + 1, None
    start = max(text.rfind(b"\n", 0, piece.start()) + 1, piece.start() - LINE_KEPT // 2)
    line, line_end, _ = text[start : start + LINE_KEPT].partition(b"\n")
    return text.count(b"\n", 0, start) + 1, from_bytes(line + line_end)
