"""Finds where the code that main can reach names a class or a member.

The linker knows which methods are called, but nothing of data, base classes or typedefs.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tree_sitter import Node

from judge.languages.c_cpp.building.outline import declared_name
from judge.source.comments import live_children
from judge.source.syntax import text_of, walk

_CLASSES = ("class_specifier", "struct_specifier")
_VARIABLES = (
    *("declaration", "field_declaration", "for_range_loop", "function_definition"),
    *("optional_parameter_declaration", "parameter_declaration"),
)


@dataclass(frozen=True)
class Access:
    """An expression such as `stacks[i].size`."""

    member: str  # "*" for all of them, in a structured binding
    object_names: frozenset[str]  # the names before the dot
    inside: str  # the class in whose own code it stands, if any


class References:
    """What a program's syntax trees say about its classes."""

    def __init__(self, trees: Iterable[Node], symbols: str) -> None:
        self.members: dict[str, set[str]] = {}  # of each class
        self.bases: dict[str, set[str]] = defaultdict(set)  # of each class
        self.aliases: dict[str, set[str]] = defaultdict(set)  # the names in each typedef's type
        self.variables: list[tuple[str, set[str]]] = []  # each with the names in its type
        self.named: dict[str, set[str]] = defaultdict(set)  # each name, and the classes it is in
        self.accesses: list[Access] = []
        self.unparsed: set[str] = set()  # words in macros, and in code that was not understood
        self._symbols = symbols
        for tree in trees:
            self._read(tree)

    def _read(self, tree: Node) -> None:
        waiting = [(tree, "")]
        while waiting:
            node, inside = waiting.pop()
            if node.type in _CLASSES:
                if node.child_by_field_name("body"):
                    inside = self._read_class(node)
                elif node.next_sibling and node.next_sibling.type == ";":
                    continue  # a forward declaration
            elif node.type == "function_definition":
                inside, name = _function_name(node, inside)
                if not self._is_reached(inside, name):
                    continue
            self._read_declaration(node)
            self._read_reference(node, inside)
            waiting += [(child, inside) for child in reversed(live_children(node))]

    def _read_class(self, node: Node) -> str:
        """Note a class's members and bases, and return its name."""
        name_node = node.child_by_field_name("name")
        if name_node is None and node.parent:  # as in `typedef struct { ... } Name;`
            name_node = node.parent.child_by_field_name("declarator")
        name = _without_templates(text_of(name_node)).rpartition("::")[2]
        members = self.members.setdefault(name, set())
        for child in node.children:
            if child.type == "base_class_clause":
                self.bases[name] |= _names_in(child)
        for inner in walk(node):
            is_use = inner.parent is not None and inner.parent.type == "field_expression"
            if inner.type == "field_identifier" and not is_use:
                members.add(text_of(inner))
        return name

    def _read_declaration(self, node: Node) -> None:
        type_node = node.child_by_field_name("type")
        declarators = node.children_by_field_name("declarator")
        if node.type in ("alias_declaration", "type_definition"):
            for name in declarators or node.children_by_field_name("name"):
                self.aliases[text_of(declared_name(name))] |= _names_in(type_node)
        elif node.type in _VARIABLES:
            for declarator in declarators:
                self._read_variable(node, declarator)

    def _read_variable(self, node: Node, declarator: Node) -> None:
        type_node = node.child_by_field_name("type")
        type_names = _names_in(type_node)
        if text_of(type_node) == "auto":
            value = declarator.child_by_field_name("value") or node.child_by_field_name("right")
            type_names = _names_in(value)
        name = declared_name(declarator)
        if name and name.type == "structured_binding_declarator":
            self.accesses.append(Access("*", frozenset(type_names), ""))
        self.variables.append((text_of(name).rpartition("::")[2], type_names))

    def _read_reference(self, node: Node, inside: str) -> None:
        if node.type in ("identifier", "namespace_identifier", "type_identifier"):
            self.named[text_of(node)].add(inside)
        elif node.type in ("ERROR", "preproc_arg"):
            self.unparsed.update(re.findall(r"\w+", text_of(node)))
        elif node.type in ("field_expression", "qualified_identifier"):
            member = text_of(node.children[-1])
            self.accesses.append(Access(member, frozenset(_names_in(node.children[0])), inside))

    def _is_reached(self, owner: str, name: str) -> bool:
        if name.endswith("main") or not name:
            return True
        if name.startswith("operator"):
            name = "operator"
        if owner:
            name = f"{owner}::{name}"
        return bool(re.search(rf"(?<!\w){re.escape(name)}\b", self._symbols))


def reached_functions(symbols: str) -> list[str]:
    """List the functions in the output of `nm -C`, without template arguments and parameters."""
    functions = []
    for name in re.findall(r"(?m)^\w* [TtWw] (.*)", symbols):
        name = name.replace("(anonymous namespace)::", "")
        functions.append(_without_templates(name).partition("(")[0])
    return functions


def _without_templates(name: str) -> str:
    count = 1
    while count:
        name, count = re.subn(r"(?<!operator)<[^<>]*>", "", name)
    return name


def _function_name(definition: Node, inside: str) -> tuple[str, str]:
    """Return the class to which a function belongs, or "", and the function's own name."""
    full_name = _without_templates(text_of(declared_name(definition)))
    *scopes, name = full_name.replace(" ", "").split("::")
    if definition.parent and definition.parent.type == "friend_declaration":
        return "", name
    return (scopes or [inside])[-1], name


def _names_in(node: Node | None) -> set[str]:
    if node is None:
        return set()
    return {text_of(each) for each in walk(node) if each.type.endswith("identifier")}
