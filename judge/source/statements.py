"""A function's statements, in one form for C, C++, Java and Python."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

SIMPLE, DECLARATION, BRANCH, LOOP, SWITCH, OTHER = range(6)

FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
BLOCKS = {"compound_statement", "block", "constructor_body", "module"}
DECLARATIONS = {"declaration", "local_variable_declaration"}
COMMENTS = {"comment", "line_comment", "block_comment"}
JUMPS = {"return_statement", "break_statement", "continue_statement"}
_SIMPLE = {*JUMPS, "expression_statement", "pass_statement", ";"}
_LOOPS = {"for_statement", "while_statement", "do_statement"}
_LOOPS |= {"for_range_loop", "enhanced_for_statement"}
_SWITCHES = {"switch_statement", "switch_expression"}
_CASES = {"case_statement", "switch_block_statement_group"}


@dataclass(eq=False)
class Body:
    """Statements in a row: a function's, a branch's, a loop's or a case's."""

    node: Node
    owner: "Statement | None"  # None for a function, and for the top level of a Python file
    is_bare: bool  # it has no braces, or in Python no lines of its own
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


def read_body(node: Node, is_python: bool, owner: Statement | None = None) -> Body:
    """Read a block, a case, or a single statement that stands in place of a block."""
    if node.type in BLOCKS or node.type in _CASES:
        body = Body(node, owner, is_bare=is_python and _shares_a_line(node))
        members = _members(node)
    else:
        body = Body(node, owner, is_bare=True)
        members = [node]
    for member in members:
        statement = Statement(member, _kind(member), body, len(body.statements))
        statement.heads = _heads(member, is_python)
        for inner in _inner_bodies(member, is_python):
            statement.bodies.append(read_body(inner, is_python, statement))
        body.statements.append(statement)
    return body


def parts_of(node: Node) -> list[Node]:
    """Return a node's named children, without comments."""
    return [child for child in node.named_children if child.type not in COMMENTS]


def _members(node: Node) -> list[Node]:
    if node.type not in _CASES:
        return parts_of(node)
    labels_end = max(each.end_byte for each in node.children if each.type == ":")
    return [each for each in parts_of(node) if each.start_byte >= labels_end]


def _shares_a_line(block: Node) -> bool:
    before = block.prev_sibling
    return before is not None and before.end_point.row == block.start_point.row


def _kind(node: Node) -> int:
    if node.type in _SIMPLE:
        return SIMPLE
    if node.type in DECLARATIONS:
        return DECLARATION
    if node.type == "if_statement":
        return BRANCH
    if node.type in _LOOPS:
        return LOOP
    if node.type in _SWITCHES:
        return SWITCH
    return OTHER


def _heads(node: Node, is_python: bool) -> list[Node | None]:
    part = node.child_by_field_name
    if node.type == "for_statement" and is_python:
        return [part("left"), part("right")]
    if node.type == "for_statement":
        return [part("initializer") or part("init"), part("condition"), part("update")]
    if _kind(node) not in (BRANCH, LOOP) or part("condition") is None:
        return []
    clauses = [node, *(each for each in node.children if each.type == "elif_clause")]
    conditions = [clause.child_by_field_name("condition") for clause in clauses]
    if is_python:
        return conditions
    return [parts_of(each)[-1] for each in conditions if each]  # without their brackets


def _inner_bodies(node: Node, is_python: bool) -> list[Node]:
    if node.type in FUNCTIONS or node.type.startswith(("class_", "decorated_")):
        return []
    if node.type in BLOCKS:
        return [node]
    if node.type in _SWITCHES:
        cases = parts_of(parts_of(node)[-1])
        rules = [parts_of(each)[-1] for each in cases if each.type == "switch_rule"]
        return rules or [each for each in cases if each.type in _CASES]
    if is_python or node.type.startswith("try_"):
        clauses = [node, *(each for each in node.children if each.type.endswith("_clause"))]
        return [each for clause in clauses for each in clause.children if each.type in BLOCKS]
    if _kind(node) not in (BRANCH, LOOP):
        return []
    found = []
    for name in ("consequence", "alternative", "body"):
        for inner in node.children_by_field_name(name):
            found.append(parts_of(inner)[-1] if inner.type == "else_clause" else inner)
    return found
