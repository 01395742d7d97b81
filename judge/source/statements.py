"""A function's statements, in one form for every language."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

SIMPLE, DECLARATION, BRANCH, LOOP, SWITCH, OTHER = range(6)

JUMPS = ("return_statement", "break_statement", "continue_statement")  # in every grammar


@dataclass(eq=False)
class Body:
    """Statements in a row: a function's, a branch's, a loop's or a case's."""

    node: Node
    owner: "Statement | None"  # None for a function, and for the top level of a file
    is_bare: bool  # it has no braces or, where blocks are indented, no lines of its own
    statements: list["Statement"] = field(default_factory=list)

    def enclosing(self) -> Iterator["Body"]:
        """Yield this body and those around it, the innermost first."""
        body = self
        yield body
        while body.owner:
            body = body.owner.parent
            yield body

    @property
    def is_loop(self) -> bool:
        return self.owner is not None and self.owner.kind == LOOP

    def all_statements(self) -> Iterator["Statement"]:
        """Yield the statements at every depth, in the order of the source."""
        for statement in self.statements:
            yield statement
            for body in statement.bodies:
                yield from body.all_statements()


@dataclass(eq=False)
class Statement:
    node: Node
    kind: int
    parent: Body
    index: int  # in its parent
    heads: list[Node | None] = field(default_factory=list)  # conditions, and the clauses of a for
    bodies: list[Body] = field(default_factory=list)

    @property
    def is_jump(self) -> bool:
        return self.node.type in JUMPS

    @property
    def following(self) -> "Statement | None":
        return next(iter(self.parent.statements[self.index + 1 :]), None)


def parts_of(node: Node | None) -> list[Node]:
    """Return a node's named children, without comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []
