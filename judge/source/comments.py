"""Takes the comments and literals out of a source, going by its syntax tree."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.source.syntax import field_text

# What tree-sitter's grammars call these.
_COMMENTS = {"comment", "line_comment", "block_comment"}
_LITERALS = {"string", "string_literal", "template_string", "char_literal", "character_literal"}
_CODE_IN_LITERALS = {"interpolation", "template_substitution"}
# For the body of a macro, which a grammar leaves unparsed.
_LITERAL_OR_COMMENT = re.compile(rb"""("(?:\\.|[^"\\])*+"|'\\?.')|//.*|/\*.*?(?:\*/|$)""")


def strip_comments(text: str, tree: Node, keep_literals: bool) -> str:
    """Return the text with a space for each comment, docstring, literal and `#if 0` block.

    Lines keep their numbers. Raw strings are never kept, as their lines can look like directives.
    """
    data = text.encode(errors="replace")
    pieces = []
    position = 0
    for start, end in _spans(tree, keep_literals):
        pieces += [data[position:start], b" ", b"\n" * data.count(b"\n", start, end)]
        position = end
    return b"".join([*pieces, data[position:]]).decode(errors="replace")


def live_children(node: Node) -> list[Node]:
    """Return a node's children. Of `#if 0`, return only the branch that follows it."""
    return node.children_by_field_name("alternative") if _is_switched_off(node) else node.children


def _spans(tree: Node, keep_literals: bool) -> Iterator[tuple[int, int]]:
    """Yield the first byte of each stretch to take out, and the byte after its last."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        kind = node.type
        if kind in _COMMENTS or kind == "raw_string_literal":
            yield node.byte_range
        elif kind in _LITERALS and node.is_named:
            holds_code = any(child.type in _CODE_IN_LITERALS for child in node.children)
            if holds_code and not keep_literals:
                yield from (c.byte_range for c in node.children if c.type not in _CODE_IN_LITERALS)
            elif not keep_literals or _is_docstring(node):
                yield node.byte_range
        elif kind == "preproc_arg":
            for match in _LITERAL_OR_COMMENT.finditer(node.text or b""):
                if not (match[1] and keep_literals):
                    yield node.start_byte + match.start(), node.start_byte + match.end()
        elif _is_switched_off(node):
            branches = live_children(node)
            yield node.start_byte, branches[0].start_byte if branches else node.end_byte
            waiting.extend(branches)
        else:
            waiting.extend(reversed(node.children))


def _is_docstring(literal: Node) -> bool:
    statement = literal.parent
    return bool(literal.type == "string" and statement and statement.type == "expression_statement")


def _is_switched_off(node: Node) -> bool:
    return node.type == "preproc_if" and field_text(node, "condition") == "0"
