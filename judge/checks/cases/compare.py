"""Compares a program's output with the expected one, and finds where they first differ.

Both are read a piece at a time, so time is linear in their length and memory stays flat.
"""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import zip_longest

from judge.model import Comparison, Difference
from judge.text import shared_start

SPACE = " \t\r\n\f\v"  # only ASCII: a no-break space is a wrong character
LINE_KEPT = 400
_BLOCK = 1 << 16  # characters that are cut into tokens at a time
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TOKEN = re.compile(f"[^{SPACE}]+")
_SPACE = re.compile(f"[{SPACE}]")
_NUMBER = re.compile(r"[+-]?([0-9]{1,400}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")  # no nan

# An output cut into the pieces that count, each with the index of its line.
Pieces = Iterator[tuple[int, str]]
LinePair = tuple[int, int]  # the index of a line in the expected output, and in the actual one


def same(expected: str, actual: str, comparison: Comparison, tolerance: float = 0) -> bool:
    if expected == actual or comparison is Comparison.EXACT:
        return expected == actual
    if comparison is Comparison.LINES:
        return _first_mismatch(expected, actual, _trimmed_lines) is None
    for wanted, got in zip_longest(_bare_tokens(expected), _bare_tokens(actual), fillvalue=""):
        if wanted != got and not is_near(wanted, got, tolerance):
            return False
    return True


def first_difference(
    expected: str, actual: str, comparison: Comparison, tolerance: float = 0
) -> Difference | None:
    """Return the line at which to show that two outputs differ, or None if they don't."""
    if same(expected, actual, comparison, tolerance):
        return None
    # The lines that are alike to the byte need no closer look.
    alike = expected.rfind("\n", 0, shared_start(expected, actual)) + 1
    lines_alike = expected.count("\n", 0, alike)
    expected, actual = expected[alike:], actual[alike:]
    slip = _slip(expected, actual)
    place = None
    if comparison is Comparison.TOKENS:
        place = _first_mismatch(expected, actual, _tokens, tolerance)
    elif not slip:
        # A slip of format early on should not hide a wrong answer further down.
        place = _first_mismatch(expected, actual, _bare_lines)
    elif comparison is Comparison.LINES:
        place = _first_mismatch(expected, actual, _trimmed_lines)
    at_wanted, at_got = place or _first_mismatch(expected, actual, _lines) or (0, 0)

    wanted, got = _line_at(expected, at_wanted), _line_at(actual, at_got)
    # Of very long lines, keep just the stretch around the difference.
    start = max(0, shared_start(wanted, got) - LINE_KEPT // 2)
    return Difference(
        line=lines_alike + at_got + 1,
        expected_line=lines_alike + at_wanted + 1,
        expected=wanted[start : start + LINE_KEPT] or None,
        actual=got[start : start + LINE_KEPT] or None,
        slip=slip,
    )


def in_words(difference: Difference) -> str:
    """Return the rest of a sentence that starts with "The output", or with a file's name."""
    only = f", only in {difference.slip}" if difference.slip else ""
    return f"differs at line {difference.line}{only}"


def without_space(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, SPACE)))


def _slip(expected: str, actual: str) -> str | None:
    """Name the one thing in which the outputs differ, if it is one of form."""
    if expected.replace("\r", "") == actual.replace("\r", ""):
        return "line ends"
    if expected.lower() == actual.lower():
        return "letter case"
    wanted, got = without_space(expected), without_space(actual)
    if wanted == got:
        return "white space"
    if wanted.lower() == got.lower():
        return "white space and letter case"
    return None


def _first_mismatch(
    expected: str, actual: str, cut: Callable[[str], Pieces], tolerance: float = 0
) -> LinePair | None:
    for wanted, got in zip_longest(cut(expected), cut(actual)):
        if wanted is None:
            return _count_lines(expected), got[0]
        if got is None:
            return wanted[0], _count_lines(actual)
        if wanted[1] != got[1] and not is_near(wanted[1], got[1], tolerance):
            return wanted[0], got[0]
    return None


def is_near(wanted: str, got: str, tolerance: float) -> bool:
    """Whether two numbers differ by at most the tolerance, or that share of a large one."""
    if not (tolerance and _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(got)):
        return False
    # Not floats, which would take 0.1 to be more than 0.1 from 0.2.
    expected, allowed = Decimal(wanted), Decimal(str(tolerance))
    return abs(expected - Decimal(got)) <= allowed * max(Decimal(1), abs(expected))


def _count_lines(text: str) -> int:
    return text.count("\n") + (text[-1:] not in ("", "\n"))


def _line_at(text: str, wanted: int) -> str:
    for index, line in _lines(text):
        if index == wanted:
            return line
    return ""


def _lines(text: str) -> Pieces:
    return enumerate(map(re.Match.group, _LINE.finditer(text)))


def _trimmed_lines(text: str) -> Pieces:
    for index, line in _lines(text.rstrip(SPACE)):
        yield index, line.rstrip(SPACE)


def _bare_lines(text: str) -> Pieces:
    """Yield the lines that hold anything, without white space and in lower case."""
    for index, line in _lines(text):
        if line.strip(SPACE):
            yield index, without_space(line).lower()


def _tokens(text: str) -> Pieces:
    for index, line in _lines(text):
        for token in _bare_tokens(line):
            yield index, token


def _bare_tokens(text: str) -> Iterator[str]:
    """Yield the words, without their lines. A block at a time is far quicker than a word."""
    start = 0
    while start < len(text):
        gap = _SPACE.search(text, start + _BLOCK)
        end = gap.start() if gap else len(text)
        yield from _TOKEN.findall(text, start, end)
        start = end
