"""Puts feedback into a gradebook's cell of comments, under what the staff have written there.

The LMS stores the cell as HTML. The feedback stands between two lines of text, which outlast an
export that drops the tags. The second has a checksum, which tells whether staff have edited it.
"""

import hashlib
import html
import re
from dataclasses import dataclass

_START, _END = "[Automatic feedback]", "[End of automatic feedback"
_BLOCK = re.compile(
    rf"(?s)(?:<pre[^<>]*>\s*)?{re.escape(_START)}(?P<text>(?:(?!{re.escape(_START)}).)*?)"
    rf"{re.escape(_END)}\s+(?P<checksum>[0-9a-f]{{6}})\](?:\s*</pre>)?"
)
# A spreadsheet cuts a cell at 32,767 characters, and escapes make the text longer.
_LONGEST = 20_000


@dataclass(frozen=True)
class CommentColumn:
    column: int
    format_column: int | None = None  # that says whether it is HTML
    line_break: str = "\n"


def fill_comment(row: list[str], place: CommentColumn, feedback: str) -> bool:
    """Write the feedback into the row. Return whether it also keeps an earlier, edited one."""
    staffs = _BLOCK.sub(_kept_if_edited, row[place.column]).strip()
    if place.format_column is not None:
        staffs = _as_html(staffs, row[place.format_column].strip().upper())
        row[place.format_column] = "HTML"
    row[place.column] = staffs + _block(feedback).replace("\n", place.line_break)
    return _START in staffs


def _kept_if_edited(block: re.Match[str]) -> str:
    text = block["text"]
    readings = (html.unescape(re.sub(r"<[^<>]*>", "", text)), text)
    if block["checksum"] in map(_checksum, readings):
        return ""
    return block[0]


def _as_html(text: str, cell_format: str) -> str:
    if cell_format == "HTML":
        return text
    if cell_format == "PLAIN_TEXT":
        text = html.escape(text, quote=False)
    return re.sub(r"\r?\n", "<br>", text)


def _block(feedback: str) -> str:
    if len(feedback) > _LONGEST:  # the score is at the end
        feedback = f"{feedback[: _LONGEST - 2000]}\n[...]\n{feedback[-2000:]}"
    for line in (_START, _END):  # a program may print them
        feedback = feedback.replace(line, line.replace("[", "[ "))
    text = f"{_START}\n{feedback.rstrip()}\n{_END} {_checksum(feedback)}]"
    # As references, all letters are safe in whichever encoding the gradebook has.
    escaped = html.escape(text, quote=False).encode("ascii", "xmlcharrefreplace").decode()
    return f"<pre>{escaped}</pre>"


def _checksum(text: str) -> str:
    """Sum up all but the white space, which an editor or an export may change."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:6]
