"""What an edit is, and the text that it gives."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from judge.source.code import Code
from judge.source.statements import Body, Statement
from judge.source.syntax import Replace, replacing
from judge.text import to_bytes

NEAR_LINES = 2


@dataclass(frozen=True)
class Insert:
    """New statements, to stand before the one with this index or else at the end."""

    body: Body
    index: int
    text: str
    is_declaration: bool = False  # of a new variable, which does nothing by itself


Change = Replace | Insert


@dataclass(frozen=True)
class Edit:
    """Changes to one file that undo one mistake."""

    code: Code
    changes: tuple[Change, ...]
    cost: float = field(compare=False)  # higher for a rarer mistake; each 1 is about half as likely
    what: str = field(default="", compare=False)  # to look at, where its place does not tell
    is_borrowed: bool = field(default=False, compare=False)  # it holds someone else's code
    # Changes with the same effect, where the real ones can't be switched on while a program runs.
    stand_ins: tuple[Change, ...] = field(default=(), compare=False)
    tokens_lost: int = field(default=0, compare=False)  # of the student's, if it may be many
    places: int = field(default=1, compare=False)  # how many of its first changes to point at
    cause: str = field(default="", compare=False)  # names a slip of which students are warned

    @property
    def switched(self) -> tuple[Change, ...]:
        return self.stand_ins or self.changes


def rewriting(code: Code, statement: Statement, text: str) -> Replace:
    """Return the change that puts statements in the place of one, or deletes it."""
    if not text and code.is_python:
        text = "pass"
    elif not text and statement.parent.is_bare:
        text = ";"
    indent = code.indent_at(statement.node.start_byte)
    return replacing(statement.node, text.replace("\n", "\n" + indent))


def offset_of(change: Change) -> int:
    """Return where a change is. For new statements it is at the statement that they border."""
    if isinstance(change, Replace):
        return change.start
    statements = change.body.statements
    if change.index < len(statements):
        return statements[change.index].node.start_byte
    if statements:
        return statements[-1].node.end_byte
    return change.body.node.start_byte


def overlap(one: Edit, other: Edit) -> bool:
    """Say whether two edits change the same text, so that they can't both be made."""
    if one.code is not other.code:
        return False
    for first, second in ((one, other), (other, one)):
        for change in first.changes:
            if isinstance(change, Replace) and any(_is_in(each, change) for each in second.changes):
                return True
    return False


def are_alike(one: Edit, other: Edit) -> bool:
    """Say whether two edits lie close together, or put the same text in different places."""
    first, second = one.changes[0], other.changes[0]
    lines = one.code.line_at(offset_of(first)), other.code.line_at(offset_of(second))
    is_near = one.code is other.code and abs(lines[0] - lines[1]) <= NEAR_LINES
    return is_near or one.changes[-1].text == other.changes[-1].text


def edited(code: Code, changes: Iterable[Change], start: int = 0, end: int | None = None) -> bytes:
    """Return the file, or a stretch of it, with these changes made."""
    pieces = []
    for change, _ in ranked_replacements(code, changes):
        if change.start >= start:  # otherwise an earlier change has replaced it
            pieces += [
                code.data[start : change.start],
                to_bytes(change.text),
            ]
            start = change.end
    return b"".join([*pieces, code.data[start:end]])


def ranked_replacements(code: Code, changes: Iterable[Change]) -> list[tuple[Replace, int]]:
    """Return the changes as replacements of text, in order. A rank orders those at one offset."""
    ranked: dict[tuple[Replace, int], None] = {}
    for change in changes:
        if isinstance(change, Replace):
            ranked[change, 0] = None
        else:
            ranked.update(dict.fromkeys(_laid_out(code, change)))
    return sorted(ranked, key=lambda pair: (pair[0].start, pair[0].end, pair[1]))


def _is_in(change: Change, replaced: Replace) -> bool:
    if isinstance(change, Replace):
        is_same_place = (change.start, change.end) == (replaced.start, replaced.end)
        return is_same_place or (change.start < replaced.end and replaced.start < change.end)
    return replaced.start < change.body.node.start_byte < replaced.end


def _laid_out(code: Code, change: Insert) -> list[tuple[Replace, int]]:
    """Return the text to add. Where several bodies end at one offset, the ranks put inner first."""
    body = change.body
    rank = -2 * len(list(body.enclosing()))
    offset = offset_of(change)
    if not body.statements:
        opener = [each for each in body.node.children if each.type in ("{", ":")][-1]
        return [(Replace(opener.end_byte, opener.end_byte, f" {change.text} "), rank)]
    first, last = body.statements[0].node.start_byte, body.statements[-1].node.end_byte
    line_break = "\n" + code.indent_at(first)
    added = []
    if body.is_bare and code.is_python:
        line_break += "    "
        added.append((Replace(first, first, line_break), rank - 1))
    elif body.is_bare:
        added += [(Replace(first, first, "{ "), rank - 1), (Replace(last, last, " }"), rank + 1)]
    text = change.text.replace("\n", line_break)
    text = text + line_break if change.index < len(body.statements) else line_break + text
    return [*added, (Replace(offset, offset, text), rank)]
