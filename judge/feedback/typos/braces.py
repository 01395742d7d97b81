"""Proposes an edit for a missing or surplus brace, where the indentation shows its place."""

from collections.abc import Iterator

from judge.feedback.typos.tokens import STATEMENT_ENDS, ErrorSite, Token, split
from judge.source.edit import Edit

MOST_MISFITS_TRIED = 12


def braces(site: ErrorSite) -> list[Edit]:
    """Add or drop one brace, so that the outermost block around it agrees with its indentation."""
    file = site.file
    unclosed = len(file.called("{")) - len(file.called("}"))
    if file.code.syntax.has_indented_blocks or not unclosed:
        return []
    for tab_width in (4, 8, 2):
        misfits = list(_misfits(file.all, tab_width))[:MOST_MISFITS_TRIED]
        changes = (
            _closings(misfits, file.all[-1]) if unclosed > 0 else _openings(misfits, tab_width)
        )
        for start, end, text in changes:
            tokens = split(file.masked[:start] + text + file.masked[end:])
            edit = file.edit([(start, end, text)])
            [line] = edit.lines
            ends = [t.line for t in tokens if t.text == "}" and t.opener and not t.opener.opener]
            first = max([each for each in ends if each < line - 1], default=0)
            last = min([each for each in ends if each >= line], default=tokens[-1].line)
            if not any(first < token.line <= last for token in _misfits(tokens, tab_width)):
                return [edit]  # two edits that both agree with the indentation mean the same
    return []


def _closings(misfits: list[Token], end_of_file: Token) -> Iterator[tuple[int, int, str]]:
    for last in [*(token.before for token in misfits), end_of_file]:
        if last.text != "{":  # or the body is just not indented
            yield last.end, last.end, "}"
        elif last.before.text == "{":
            yield last.start, last.end, ""


def _openings(misfits: list[Token], tab_width: int) -> Iterator[tuple[int, int, str]]:
    for closer in [token for token in misfits if token.text == "}"]:
        head = closer.before
        while head.text and not (
            head.ends_line and head.indent(tab_width) <= closer.indent(tab_width)
        ):
            head = head.before
        if head.text not in STATEMENT_ENDS:
            yield head.end, head.end, "{"
        yield closer.start, closer.end, ""


def _misfits(tokens: list[Token], tab_width: int) -> Iterator[Token]:
    """Yield the statements and closing braces that are not indented as their block asks."""
    body_indents: dict[Token, int] = {}
    for token in tokens:
        brace, indent = token.opener, token.indent(tab_width)
        if brace is None and token.text == "}":
            yield token
        if not (brace and brace.text == "{" and token.starts_line) or token.text == "#":
            continue
        head = _head_of(brace)
        outer, is_list = head.indent(tab_width), brace.before.text in ("=", ",", "]", "(")
        if token.text == "}":
            fits = is_list or indent in (outer, brace.indent(tab_width))
        elif token.before.text not in STATEMENT_ENDS:
            continue
        elif "namespace" in head.text or token.text == "case" or token.after.text == ":":
            fits = indent >= outer
        else:
            is_free = is_list or token.text in ("else", "{")
            fits = indent > outer and (is_free or indent == body_indents.setdefault(brace, indent))
        if not fits:
            yield token


def _head_of(brace: Token) -> Token:
    """Return the first token of the statement that opens a block."""
    head = brace
    while head.before.text and head.before is not brace.opener:
        if head.before.text in STATEMENT_ENDS and head.opener is brace.opener:
            break
        head = head.before
    return head
