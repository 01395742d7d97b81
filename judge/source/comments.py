"""Finds the comments and literals in the syntax tree of a C, C++ or Java file."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.source.syntax import parse, text_of

_COMMENTS = {"comment", "line_comment", "block_comment"}
_LITERALS = {"string_literal", "char_literal", "character_literal"}

Span = tuple[int, int]  # the first byte, and the one after the last


def strip_comments(text: str, tree: Node, keep_literals: bool) -> str:
    """Return the text with a space for each comment, literal and `#if 0` block.

    Raw strings are never kept, since their lines can look like directives.
    """
    data = text.encode(errors="replace")
    pieces = []
    position = 0
    for start, end in _spans(tree, keep_literals):
        pieces.append(data[position:start])
        position = end
    pieces.append(data[position:])
    return b" ".join(pieces).decode(errors="replace")


def live_children(node: Node) -> list[Node]:
    """Return a node's children. Of `#if 0`, return only the branch that follows it."""
    if not _is_switched_off(node):
        return node.children
    return node.children_by_field_name("alternative")


def _spans(tree: Node, keep_literals: bool, in_macro: bool = False) -> Iterator[Span]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node.type in _COMMENTS or node.type == "raw_string_literal":
            yield node.start_byte, node.end_byte
        elif node.type in _LITERALS:
            if not keep_literals:
                yield node.start_byte, node.end_byte
        elif node.type == "preproc_arg" and not in_macro:
            # The grammar leaves the body of a macro unparsed.
            body = parse(text_of(node) + ";", "cpp")
            for start, end in _spans(body, keep_literals, in_macro=True):
                yield node.start_byte + start, min(node.start_byte + end, node.end_byte)
        elif _is_switched_off(node):
            branches = live_children(node)
            yield node.start_byte, branches[0].start_byte if branches else node.end_byte
            waiting.extend(branches)
        else:
            waiting.extend(reversed(node.children))


def _is_switched_off(node: Node) -> bool:
    return node.type == "preproc_if" and text_of(node.child_by_field_name("condition")) == "0"
