"""Reads main functions and declared names from the syntax tree of a C or C++ file."""

import re
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.source.comments import live_children
from judge.source.sources import Sources, once_per_file
from judge.source.syntax import field_text, text_of, walk

MAIN_NAMES = ("main", "_tmain", "wmain")
# The types of node that name something.
NAMES = (
    *("identifier", "field_identifier", "type_identifier", "qualified_identifier"),
    *("destructor_name", "operator_name", "operator_cast", "template_function"),
)
_NAMED_SCOPES = {"class_specifier", "struct_specifier", "namespace_definition"}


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


@once_per_file
def declared_in(sources: Sources, file: PurePosixPath) -> set[str]:
    """Collect the names of a file's functions, variables, classes and namespaces."""
    names = set()
    for node in walk(sources.tree(file)):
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
