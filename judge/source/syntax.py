"""Parses source code with tree-sitter, which also copes with code that does not compile."""

import time
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

# Recovery from errors can take minutes on text that is not code, so a long text is timed.
MAX_CPU_SECONDS = 3
CHUNK_BYTES = 4096


class Replace(NamedTuple):
    """Other text for a stretch of a file, which is counted in bytes."""

    start: int
    end: int
    text: str


def replacing(node: Node, text: str) -> Replace:
    return Replace(node.start_byte, node.end_byte, text)


def parse(text: str, grammar: str) -> Node:
    """Return the root of a syntax tree. `grammar` is as in a language's language.yaml.

    A text that takes too long gives a tree that holds only an error.
    """
    parser = Parser(_language(grammar))
    data = text.encode(errors="replace")
    if len(data) <= CHUNK_BYTES:
        return parser.parse(data).root_node

    deadline = time.thread_time() + MAX_CPU_SECONDS

    def read_until_deadline(offset: int, _point: object) -> bytes:
        if time.thread_time() > deadline:
            return b""
        return data[offset : offset + CHUNK_BYTES]

    timed = parser.parse(read_until_deadline)
    if time.thread_time() > deadline:
        return parser.parse(b"`").root_node
    # This reuses the timed tree, and gives nodes that know their text.
    return parser.parse(data, timed).root_node


def walk(root: Node) -> Iterator[Node]:
    """Yield a node and all below it, in the order of the source."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.children))


def text_of(node: Node | None) -> str:
    """Return the source that a node covers, or "" for a node that is not there."""
    if node is None or node.text is None:
        return ""
    return node.text.decode(errors="replace")


def field_text(node: Node, field: str) -> str:
    """Return the source of a node's named part, such as its "name", or "" if it has none."""
    return text_of(node.child_by_field_name(field))


@cache
def _language(grammar: str) -> Language:
    return Language(import_module(f"tree_sitter_{grammar}").language())
