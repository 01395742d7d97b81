"""Compares a program's output with the expected one, and finds where they first part."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import zip_longest

from judge.model import Comparison, Difference
from judge.text import shared_start

SPACE = " \t\r\n\f\v"  # only ASCII: a no-break space is a wrong character
LINE_KEPT = 400
_NUMBER = re.compile(
    r"[+-]?([0-9]{1,400}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
)  # no nan or inf

# An output cut into the pieces that count, each with the index of its line.
Pieces = Iterator[tuple[int, str]]
Cutter = Callable[[list[str]], Pieces]


def same(expected: str, actual: str, comparison: Comparison, tolerance: float = 0) -> bool:
    if expected == actual or comparison is Comparison.EXACT:
        return expected == actual
    wanted, got = (text.encode(errors="surrogateescape") for text in (expected, actual))
    if comparison is Comparison.LINES:
        trim = bytes.rstrip
        return [*map(trim, trim(wanted).split(b"\n"))] == [*map(trim, trim(got).split(b"\n"))]
    pairs = zip_longest(wanted.split(), got.split(), fillvalue=b"")
    return all(
        a == b or _near(a.decode("latin-1"), b.decode("latin-1"), tolerance) for a, b in pairs
    )


def first_difference(
    expected: str, actual: str, comparison: Comparison, tolerance: float = 0
) -> Difference | None:
    if same(expected, actual, comparison, tolerance):
        return None
    wanted, got = _lines(expected), _lines(actual)
    tolerance = tolerance if comparison is Comparison.TOKENS else 0
    place = _first_mismatch(wanted, got, _CUTTERS[comparison], tolerance) or (len(wanted), len(got))
    # A slip of format early on should not hide a wrong answer further down.
    substantial = None if comparison is Comparison.TOKENS else _first_mismatch(wanted, got, _gist)
    slip = _slip(expected, actual)
    if substantial and not slip:
        place = substantial
    at_wanted, at_got = place
    lines = ["".join(wanted[at_wanted : at_wanted + 1]), "".join(got[at_got : at_got + 1])]
    # Of very long lines, keep just the stretch around the difference.
    start = max(0, shared_start(*lines) - LINE_KEPT // 2)
    lines = [line[start : start + LINE_KEPT] for line in lines]
    return Difference(
        line=at_got + 1,
        expected_line=at_wanted + 1,
        expected=lines[0] or None,
        actual=lines[1] or None,
        slip=slip,
    )


def without_space(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, SPACE)))


def _slip(expected: str, actual: str) -> str | None:
    if expected.replace("\r", "") == actual.replace("\r", ""):
        return "line ends"
    if expected.lower() == actual.lower():
        return "letter case"
    if without_space(expected) == without_space(actual):
        return "white space"
    if without_space(expected).lower() == without_space(actual).lower():
        return "white space and letter case"
    return None


def _first_mismatch(
    wanted: list[str], got: list[str], cut: Cutter, tolerance: float = 0
) -> tuple[int, int] | None:
    for left, right in zip_longest(cut(wanted), cut(got)):
        if left is None or right is None or not _near(left[1], right[1], tolerance):
            return (left[0] if left else len(wanted), right[0] if right else len(got))
    return None


def _near(wanted: str, got: str, tolerance: float) -> bool:
    """Numbers may differ by the tolerance, or by that share of a large expected one."""
    if not (tolerance and _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(got)):
        return wanted == got
    # Not floats, which would take 0.1 to be more than 0.1 from 0.2.
    expected, allowed = Decimal(wanted), Decimal(str(tolerance))
    return abs(expected - Decimal(got)) <= allowed * max(Decimal(1), abs(expected))


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _trimmed(lines: list[str]) -> Pieces:
    return enumerate(line.rstrip(SPACE) for line in _lines("".join(lines).rstrip(SPACE)))


def _tokens(lines: list[str]) -> Pieces:
    return (
        (i, token) for i, line in enumerate(lines) for token in re.findall(f"[^{SPACE}]+", line)
    )


def _gist(lines: list[str]) -> Pieces:
    return ((i, without_space(line).lower()) for i, line in enumerate(lines) if line.strip(SPACE))


_CUTTERS: dict[Comparison, Cutter] = {
    Comparison.EXACT: enumerate,
    Comparison.LINES: _trimmed,
    Comparison.TOKENS: _tokens,
}
