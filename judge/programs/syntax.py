"""Parses source code with tree-sitter, which also copes with code that does not compile."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser


def parse(text: str, grammar: str) -> Node:
    """Return the root of a syntax tree. `grammar` is "cpp", which reads C too, or "java"."""
    return Parser(_language(grammar)).parse(text.encode(errors="replace")).root_node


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


@cache
def _language(grammar: str) -> Language:
    return Language(import_module(f"tree_sitter_{grammar}").language())
