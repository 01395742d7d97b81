"""The walk through a syntax tree that the readers of all languages share."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from tree_sitter import Node

from judge.checks.rules.outline import Function, Outline, Reference, code_children
from judge.programs.syntax import text_of, walk


@dataclass(frozen=True)
class Scope:
    """Where a node stands."""

    function: Function | None = None
    owner: str = ""  # the class
    namespace: str = ""
    in_class_body: bool = False
    in_switch: bool = False  # with no loop between
    # The local variables so far, each with its type or with the function that it names.
    names: dict[str, str | Function] = field(default_factory=dict)
    outer: "Scope | None" = None

    def inner(self, **changes: Any) -> "Scope":
        """Return a scope within this one."""
        return replace(self, names={}, outer=self, **changes)

    def find(self, name: str) -> str | Function | None:
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.outer
        return None


Visits = list[tuple[Node, Scope]]


class Reader:
    """Fills an outline. A method `on_TYPE` reads a node of that type, and returns what is next."""

    statements: ClassVar[dict[str, str]] = {}  # the statements that each type of node is
    blocks: ClassVar[tuple[str, ...]] = ()  # the types of node that have variables of their own
    switches: ClassVar[tuple[str, ...]] = ()
    not_code: ClassVar[tuple[str, ...]] = ()  # a file of only these holds no work

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    def read(self, root: Node) -> None:
        self.outline.has_code = any(each.type not in self.not_code for each in code_children(root))
        for node in walk(root):
            if node.type.endswith("identifier") and node.child_count == 0:
                self.outline.words.add(self.name(node))
        self.visit(root, Scope())

    def visit(self, root: Node, scope: Scope) -> None:
        """Read a node and all below it. It keeps its own stack, as a tree can be very deep."""
        waiting = [(root, scope)]
        while waiting:
            node, scope = waiting.pop()
            if node.is_error or node.is_missing:
                self.outline.add_error(node, scope.function)
            if not node.is_named:
                continue
            scope = self._enter(node, scope)
            read_node = getattr(self, f"on_{node.type}", self.children)
            following = read_node(node, scope)
            if node.has_error and not node.is_error:
                # A method picks the children that it knows, and would pass over a broken one.
                picked = {child.id for child, _ in following}
                for child in node.children:
                    if (child.is_error or child.is_missing) and child.id not in picked:
                        following.append((child, scope))
            waiting.extend(reversed(following))

    def children(self, node: Node, scope: Scope, but: Iterable[str] = ()) -> Visits:
        """Return a node's children, but for those in these fields."""
        skipped: set[int] = set()
        for name in but:
            skipped.update(child.id for child in node.children_by_field_name(name))
        return [(child, scope) for child in node.children if child.id not in skipped]

    def fields(self, node: Node, scope: Scope, *names: str) -> Visits:
        """Return the children in these fields of a node."""
        visits = []
        for name in names:
            visits += [(child, scope) for child in node.children_by_field_name(name)]
        return visits

    def name(self, node: Node | None) -> str:
        return text_of(node)

    def refer(self, name: str, node: Node, scope: Scope, **details: Any) -> None:
        place = self.outline.place(node)
        reference = Reference(name, place, scope.function, self.outline.language, **details)
        self.outline.references.append(reference)

    def add_field(self, name: str, type_name: str) -> None:
        self.outline.fields.setdefault(name, set()).add(type_name)

    def on_break_statement(self, node: Node, scope: Scope) -> Visits:
        if not scope.in_switch or code_children(node):  # every switch needs its breaks
            self.outline.add_statements("break", node, scope.function)
        return []

    def statements_of(self, node: Node) -> str:
        return self.statements.get(node.type, "")

    def _enter(self, node: Node, scope: Scope) -> Scope:
        statements = self.statements_of(node)
        self.outline.add_statements(statements, node, scope.function)
        if node.type in self.switches:
            return scope.inner(in_switch=True)
        if node.type in self.blocks:
            return scope.inner(in_switch=scope.in_switch and "loop" not in statements)
        return scope
