"""The walk through a syntax tree that the readers of all languages share."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from tree_sitter import Node

from judge.checks.rules.outline import Function, Outline, Reference, code_children
from judge.source.syntax import text_of, walk

# The statements that each type of node is. The grammars give one construct the same name, mostly.
_STATEMENTS = {
    "for_statement": "loop for",
    "for_range_loop": "loop for",
    "enhanced_for_statement": "loop for",
    "for_in_clause": "loop for comprehension",
    "while_statement": "loop while",
    "do_statement": "loop while do",
    "if_statement": "if",
    "if_clause": "if",
    "conditional_expression": "ternary",
    "ternary_expression": "ternary",
    "switch_statement": "switch",
    "switch_expression": "switch",
    "match_statement": "switch",
    "continue_statement": "continue",
    "goto_statement": "goto",
    "return_statement": "return",
    "try_statement": "try",
    "try_with_resources_statement": "try",
    "throw_statement": "throw",
    "raise_statement": "throw",
    "assert_statement": "assert",
    "lambda": "lambda",
    "lambda_expression": "lambda",
    "class_declaration": "class",
    "class_definition": "class",
    "template_declaration": "template",
    "new_expression": "new",
    "object_creation_expression": "new",
    "array_creation_expression": "new",
    "delete_expression": "delete",
    "delete_statement": "delete",
    "global_statement": "global global-variable",
    "nonlocal_statement": "nonlocal",
    "with_statement": "with",
    "yield": "yield",
    "slice": "slice",
}
# These have variables of their own, as has every node that is a statement.
_BLOCKS = ("block", "compound_statement", "catch_clause")
_FIELD_ACCESSES = ("attribute", "field_access", "field_expression")
# A file of only these holds no work.
_NOT_CODE = ("import_declaration", "package_declaration", "preproc_include", "using_declaration")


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

    own_object: tuple[str, ...] = ("this",)  # what a method calls the object that it is called on

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    def read(self, root: Node) -> None:
        self.outline.has_code = any(each.type not in _NOT_CODE for each in code_children(root))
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

    def refer_to_member(
        self, name: str, node: Node, receiver: Node, scope: Scope, arguments: int | None
    ) -> None:
        """Note a use of an object's member, with what the code tells of that object."""
        type_name, field = self.type_of(receiver, scope), ""
        through_super = self.is_super(receiver)
        if self.name(receiver) in self.own_object:
            type_name = scope.owner
        elif through_super:
            type_name = next(iter(self.outline.classes.get(scope.owner, [])), "Object")
        elif receiver.type in _FIELD_ACCESSES:
            field = text_of(receiver.children[-1])
        elif type_name is None:
            field = text_of(receiver)
        self.refer(
            name,
            node,
            scope,
            is_member=True,
            receiver_type=type_name or "",
            receiver_field=field,
            through_super=through_super,
            arguments=arguments,
        )

    def type_of(self, node: Node, scope: Scope) -> str | None:
        """Return an expression's plain type or "". A name that is not a local one has None."""
        if node.type != "identifier":
            return ""
        local = scope.find(self.name(node))
        return "" if isinstance(local, Function) else local

    def is_super(self, node: Node) -> bool:
        return node.type == "super"

    def add_field(self, name: str, type_name: str) -> None:
        self.outline.fields.setdefault(name, set()).add(type_name)

    def on_break_statement(self, node: Node, scope: Scope) -> Visits:
        if not scope.in_switch or code_children(node):  # every switch needs its breaks
            self.outline.add_statements("break", node, scope.function)
        return []

    def statements_of(self, node: Node) -> str:
        return _STATEMENTS.get(node.type, "")

    def _enter(self, node: Node, scope: Scope) -> Scope:
        statements = self.statements_of(node)
        self.outline.add_statements(statements, node, scope.function)
        if node.type in ("switch_statement", "switch_expression"):
            return scope.inner(in_switch=True)
        if statements or node.type in _BLOCKS:
            return scope.inner(in_switch=scope.in_switch and "loop" not in statements)
        return scope
