"""Shows an expected line and an actual one so that they never look the same."""

from judge.model import Difference
from judge.text import escape, shared_start

WIDTH = 68
LEAD_UP = 20  # characters that are shown before a difference far into a line


def difference_rows(difference: Difference) -> list[tuple[str, str]]:
    """Return the two lines, each with its label."""
    expected, actual = difference.expected or "", difference.actual or ""
    start = 0
    alike = shared_start(expected, actual)
    if alike >= WIDTH - LEAD_UP and max(len(expected), len(actual)) > WIDTH:
        start = alike - LEAD_UP
    spaces_matter = _differ_in_spaces(expected.lower(), actual.lower())

    def show(line: str | None) -> str:
        if line is None:
            return "(end of output)"
        if not line:
            return "(no such line)"
        body = line.removesuffix("\n")
        if not body:
            return "(empty line)"
        shown = "".join(_glyph(char, expected) for char in body[start : start + WIDTH])
        if spaces_matter or not body.strip():
            shown = shown.replace(" ", "·")
        if start:
            shown = "..." + shown
        if len(body) > start + WIDTH:
            return shown + "..."
        if not line.endswith("\n"):
            return shown + " (no line end)"
        return shown

    return [("expected", show(difference.expected)), ("got", show(difference.actual))]


def _differ_in_spaces(one: str, other: str) -> bool:
    has_same_letters = "".join(one.split()) == "".join(other.split())
    return has_same_letters and one.rstrip("\r\n") != other.rstrip("\r\n")


def _glyph(char: str, expected: str) -> str:
    # A foreign letter may look just like the expected one.
    is_familiar = char.isascii() or char in expected
    if is_familiar and char.isprintable():
        return char
    return escape(char)
