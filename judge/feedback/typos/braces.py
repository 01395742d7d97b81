"""Proposes edits for a missing or surplus brace, where the indentation shows its place."""

from dataclasses import dataclass, field

from judge.feedback.typos.code import Code, Edit, Token
from judge.feedback.typos.errors import Place

MOST_MISFITS_TRIED = 12
_LABELS = ("case", "default", "public", "private", "protected")


@dataclass
class _Block:
    """An open '{'."""

    indents: tuple[int, int]  # of the statement that opens it, and of the brace's own line
    may_be_flat: bool  # the body of a namespace often is not indented
    is_list: bool
    body_indent: int | None = None


@dataclass
class _Layout:
    """How well a file's indentation agrees with its braces."""

    misfits: list[Token] = field(default_factory=list)
    outer_ends: list[int] = field(default_factory=list)  # the lines that close an outermost block


def braces(place: Place) -> list[Edit]:
    """Add or drop one brace, so that all the code around it agrees with its indentation."""
    code = place.code
    texts = [token.text for token in code.tokens]
    unclosed = texts.count("{") - texts.count("}")
    if code.language == "Python" or unclosed == 0:
        return []
    for tab_width in (4, 8, 2):
        misfits = _read_layout(code, tab_width).misfits[:MOST_MISFITS_TRIED]
        if unclosed > 0:
            edits = _closings(code, misfits)
        else:
            edits = _openings_and_removals(code, misfits, tab_width)
        for edit in edits:
            # Two edits that both agree with the indentation mean the same.
            if _is_tidy_around(edit, tab_width):
                return [edit]
    return []


def _closings(code: Code, misfits: list[Token]) -> list[Edit]:
    edits = []
    ends = [code.before(token) for token in misfits]
    for last in [*ends, code.tokens[-1]]:
        while last.index > 0 and code.on_line(last.line)[0].text == "#":
            last = code.before(last)
        if last.text == "{" and code.before(last).text == "{":
            edits.append(code.delete(last))
        elif last.text != "{":  # or the body is just not indented
            edits.append(code.insert(last.end, "}"))
    return edits


def _openings_and_removals(code: Code, misfits: list[Token], tab_width: int) -> list[Edit]:
    edits = []
    for closer in misfits:
        if closer.text != "}":
            continue
        indent = code.indent(closer.line, tab_width)
        for token in reversed(code.tokens[: closer.index]):
            if code.ends_line(token) and code.indent(token.line, tab_width) <= indent:
                if token.text not in (";", "{", "}"):
                    edits.append(code.insert(token.end, "{"))
                break
        edits.append(code.delete(closer))
    return edits


def _is_tidy_around(edit: Edit, tab_width: int) -> bool:
    """Say whether the outermost block that holds an edit is indented as its braces say."""
    layout = _read_layout(edit.result, tab_width)
    [line] = edit.lines
    first = max([end for end in layout.outer_ends if end < line - 1], default=0)
    last = min([end for end in layout.outer_ends if end >= line], default=len(edit.code.lines))
    return not any(first < token.line <= last for token in layout.misfits)


def _read_layout(code: Code, tab_width: int) -> _Layout:
    layout = _Layout()
    blocks: list[_Block] = []
    statement: list[Token] = []  # so far
    round_depth = 0
    for token in code.tokens:
        if code.lines[token.line - 1].lstrip().startswith("#"):
            continue
        indent = code.indent(token.line, tab_width)
        if token.text == "}":
            if not blocks or not _closes(blocks.pop(), indent, code.starts_line(token)):
                layout.misfits.append(token)
            if not blocks:
                layout.outer_ends.append(token.line)
        elif blocks and not statement and not _fits(blocks[-1], code, token, indent):
            layout.misfits.append(token)

        statement.append(token)
        if token.text == "{":
            blocks.append(_open_block(code, statement, tab_width))
        round_depth += {"(": 1, ")": -1}.get(token.text, 0)
        ends_label = token.text == ":" and statement[0].text in _LABELS
        if token.text in ("{", "}") or ends_label or (token.text == ";" and round_depth <= 0):
            statement = []
    return layout


def _open_block(code: Code, statement: list[Token], tab_width: int) -> _Block:
    first, brace = statement[0], statement[-1]
    indents = (code.indent(first.line, tab_width), code.indent(brace.line, tab_width))
    is_list = code.before(brace).text in ("=", ",", "]", "(")
    return _Block(indents, first.text in ("namespace", "extern"), is_list)


def _closes(block: _Block, indent: int, starts_line: bool) -> bool:
    """Say whether a '}' with this indent can be the end of a block."""
    return block.is_list or not starts_line or indent in block.indents


def _fits(block: _Block, code: Code, token: Token, indent: int) -> bool:
    """Say whether the statement that starts with a token is indented as a part of its block."""
    if not code.starts_line(token):
        return True
    is_label = token.text in ("case", "default") or code.after(token).text == ":"
    if is_label or block.may_be_flat:
        return indent >= block.indents[0]
    if indent <= block.indents[0]:
        return False
    if block.is_list or token.text in ("else", "{"):
        return True
    if block.body_indent is None:
        block.body_indent = indent
    return indent == block.body_indent
