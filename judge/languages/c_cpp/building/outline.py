"""Reads main functions, includes and declared names from the syntax tree of a C or C++ file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.comments import live_children
from judge.source.syntax import field_text, text_of, walk

MAIN_NAMES = ("main", "_tmain", "wmain")
# The types of node that name something.
NAMES = (
    *("identifier", "field_identifier", "type_identifier", "qualified_identifier"),
    *("destructor_name", "operator_name", "operator_cast", "template_function"),
)
_NAMED_SCOPES = {"class_specifier", "struct_specifier", "namespace_definition"}
_GUARD_NAME = re.compile(r"[A-Za-z]\w*_H\w*")


@dataclass(frozen=True)
class Include:
    """One #include line."""

    name: str
    quoted: bool  # "name", and not <name>


def count_mains(tree: Node) -> int:
    """Count the main functions of a file."""
    return len(find_mains(tree))


def find_mains(tree: Node) -> list[Node]:
    """List the main functions of a file. A method named main is not one."""
    mains = []
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node.type == "function_definition":
            declarator = node.child_by_field_name("declarator")
            if declarator is not None and field_text(declarator, "declarator") in MAIN_NAMES:
                mains.append(node)
        elif node.type not in _NAMED_SCOPES:
            waiting.extend(live_children(node))
    return mains


def find_includes(tree: Node) -> list[Include]:
    """List what a file includes, in order."""
    includes = []
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        include = as_include(node)
        if include is not None:
            includes.append(include)
        elif b"include" in (node.text or b""):
            waiting.extend(reversed(live_children(node)))
    return includes


def as_include(node: Node) -> Include | None:
    """Return what a node includes, or None if it is not an #include of a plain name."""
    if node.type != "preproc_include":
        return None
    path = field_text(node, "path")
    if not path.startswith(('"', "<")):
        return None
    return Include(path[1:-1], quoted=path.startswith('"'))


def opening_nodes(parent: Node) -> Iterator[Node]:
    """Yield a file's top-level nodes, less those that can't change a standard header."""
    for node in parent.named_children:
        if _is_include_guard(node):
            yield from opening_nodes(node)
        elif not _is_harmless(node):
            yield node


def declared_names(tree: Node) -> set[str]:
    """Collect the names of a file's functions, variables, classes and namespaces."""
    names = set()
    for node in walk(tree):
        if node.type in _NAMED_SCOPES:
            names.add(field_text(node, "name"))
        for declarator in node.children_by_field_name("declarator"):
            if declarator.type in ("identifier", "operator_name"):
                names.update(re.findall(r"\w+", text_of(declarator)))
    return names


def declared_name(declarator: Node | None) -> Node | None:
    """Return the name in a declarator such as `*items[5]`, or the `[a, b]` of a binding."""
    while declarator and declarator.type not in (*NAMES, "structured_binding_declarator"):
        declarator = _inner_declarator(declarator)
    return declarator


def parameters_of(declarator: Node | None) -> Node | None:
    """Return the list of parameters in a function's declarator."""
    while declarator and declarator.type != "function_declarator":
        declarator = _inner_declarator(declarator)
    return declarator.child_by_field_name("parameters") if declarator else None


def _inner_declarator(node: Node) -> Node | None:
    if node.type in ("reference_declarator", "parenthesized_declarator"):
        return next((each for each in reversed(node.named_children) if not each.is_extra), None)
    return node.child_by_field_name("declarator")


def _is_include_guard(node: Node) -> bool:
    if node.type != "preproc_ifdef" or node.children[0].type != "#ifndef":
        return False
    name = field_text(node, "name")
    if not _GUARD_NAME.fullmatch(name) or node.named_child_count < 2:
        return False
    first = node.named_children[1]
    return first.type == "preproc_def" and field_text(first, "name") == name


def _is_harmless(node: Node) -> bool:
    if node.type == "preproc_call":
        return text_of(node).split()[-1] == "once"
    if node.type == "preproc_def":
        name = field_text(node, "name")
        in_guard = node.parent is not None and field_text(node.parent, "name") == name
        return in_guard or name.startswith("_CRT_")
    return node.type in ("comment", "identifier")  # the identifier is the name of a guard
