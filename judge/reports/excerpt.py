"""Shows an expected line and an actual one so that they never look the same."""

from judge.model import Difference
from judge.text import escape, shared_start

WIDTH = 68


def difference_rows(difference: Difference) -> list[tuple[str, str]]:
    expected, actual = difference.expected, difference.actual
    both = [expected or "", actual or ""]
    # Start late enough in a long line for the first wrong character to show.
    same = shared_start(*both)
    start = 0 if same < WIDTH - 20 or max(map(len, both)) <= WIDTH else same - 20
    spaces_matter = "".join(both[0].split()).lower() == "".join(both[1].split()).lower() and (
        both[0].lower().rstrip("\r\n") != both[1].lower().rstrip("\r\n")
    )

    def show(line: str | None) -> str:
        if line is None:
            return "(end of output)"
        body = line.removesuffix("\n")
        if not body:
            return "(empty line)"
        shown = "".join(_glyph(char, both[0]) for char in body[start : start + WIDTH])
        if spaces_matter or not body.strip():
            shown = shown.replace(" ", "·")
        shown = ("..." if start else "") + shown
        if len(body) > start + WIDTH:
            return shown + "..."
        return shown if line.endswith("\n") else shown + " (no line end)"

    return [("expected", show(expected)), ("got", show(actual))]


def _glyph(char: str, expected: str) -> str:
    # A foreign letter may look just like the expected one.
    familiar = char.isascii() or char in expected
    return char if familiar and char.isprintable() else escape(char)
