"""How a language writes its code, and how to find the statements and variables in its tree."""

import re
from collections.abc import Iterator
from typing import ClassVar

from tree_sitter import Node

from judge.languages.language import Ability
from judge.source.statements import (
    BRANCH,
    DECLARATION,
    JUMPS,
    LOOP,
    OTHER,
    SIMPLE,
    SWITCH,
    Body,
    Statement,
    parts_of,
)
from judge.source.syntax import field_text, text_of, walk
from judge.source.variables import CHARACTER, TEXT, UNKNOWN, Variable

Types = tuple[str, ...]  # of node, as tree-sitter's grammar names them
Table = dict[str, str]


class Syntax(Ability):
    """The defaults are what most languages with braces have in common."""

    module = "syntax"

    has_indented_blocks = False
    has_top_level_code = False  # statements run outside functions, and functions may be nested
    has_declared_types = False  # so the compiler rejects a value of another kind
    computes_outer_values = False  # a field's or a global's first value may be any expression
    terminator = ";"  # of a simple statement
    empty_statement = ";"
    else_before_if = "else "  # joins an `if` to the one before it
    negation, both, either = "!", "&&", "||"
    reads_into = "(?!)"  # matches the tokens, parted by spaces, before a variable that is read in

    functions: Types = ()
    blocks: Types = ("block",)
    declarations: Types = ()
    simple_statements: Types = (*JUMPS, "expression_statement", ";")
    loops: Types = ("for_statement", "while_statement", "do_statement")
    switches: Types = ("switch_statement",)
    cases: Types = ()
    numbers: Types = ()
    characters: Types = ()
    strings: Types = ("string_literal",)
    calls: Types = ("call_expression",)
    subscripts: Types = ("subscript_expression",)
    index_lists: Types = ()  # between a subscript and its index
    operations: Types = ("binary_expression",)
    assignments: Types = ("assignment_expression",)
    class_bodies: Types = ("class_body",)
    fixed: Types = ()  # parts of a statement that are settled before it runs, such as types

    declaring: ClassVar[Table] = {}  # each type of node that declares names: their field, or ""
    kinds_of_types: ClassVar[Table] = {}  # each kind of value: a pattern for the types that hold it
    kinds_of_results: ClassVar[Table] = {}  # functions of the library: the kind that each returns

    @property
    def literals(self) -> Types:
        return (*self.numbers, *self.characters, *self.strings)

    @property
    def logical(self) -> tuple[str, str]:
        return self.both, self.either

    # Statements

    def read_body(self, node: Node, owner: Statement | None = None) -> Body:
        """Read a block, a case, or a single statement that stands in place of a block."""
        is_row = node.type in (*self.blocks, *self.cases)
        body = Body(node, owner, not is_row or (self.has_indented_blocks and _shares_a_line(node)))
        members = parts_of(node) if is_row else [node]
        if node.type in self.cases:
            labels_end = max(each.end_byte for each in node.children if each.type == ":")
            members = [each for each in members if each.start_byte >= labels_end]
        for index, member in enumerate(members):
            statement = Statement(member, self._kind_of_statement(member), body, index)
            if statement.kind in (BRANCH, LOOP):
                statement.heads = self.heads(member)
            statement.bodies = [self.read_body(each, statement) for each in self.bodies(member)]
            body.statements.append(statement)
        return body

    def heads(self, node: Node) -> list[Node | None]:
        """Return the conditions of a branch or a loop, without their brackets."""
        part = node.child_by_field_name
        if node.type == "for_statement":
            update = part("update") or part("increment")
            return [part("initializer") or part("init"), part("condition"), update]
        return [*parts_of(part("condition"))[-1:]]

    def bodies(self, node: Node) -> list[Node]:
        """Return the blocks or the single statements that a statement governs."""
        if node.type in self.blocks:
            return [node]
        if node.type in self.switches:
            return [each for each in parts_of(parts_of(node)[-1]) if each.type in self.cases]
        if node.type.startswith("try_"):
            return self.blocks_of_clauses(node)
        if node.type not in ("if_statement", *self.loops):
            return []
        inner = map(node.child_by_field_name, ("consequence", "alternative", "body"))
        return [
            parts_of(each)[-1] if each.type == "else_clause" else each for each in inner if each
        ]

    def blocks_of_clauses(self, node: Node) -> list[Node]:
        clauses = [node, *(each for each in node.children if each.type.endswith("_clause"))]
        return [each for clause in clauses for each in clause.children if each.type in self.blocks]

    def is_function(self, node: Node) -> bool:
        """Say whether a node is a function that runs when the program does."""
        return node.type in self.functions

    def _kind_of_statement(self, node: Node) -> int:
        kinds = {
            SIMPLE: self.simple_statements,
            DECLARATION: self.declarations,
            BRANCH: ("if_statement",),
            LOOP: self.loops,
            SWITCH: self.switches,
        }
        return next((kind for kind, types in kinds.items() if node.type in types), OTHER)

    # Variables

    def read_variables(self, root: Node) -> list[Variable]:
        """Return a variable for each place at which a name is declared."""
        found = []
        for node in walk(root):
            if node.type in self.declaring:
                field = self.declaring[node.type]
                for target in node.children_by_field_name(field) if field else parts_of(node):
                    found += [self.variable(node, target, each) for each in self.names_in(target)]
        return found

    def names_in(self, target: Node) -> Iterator[Node]:
        """Yield the names that a declarator or a pattern declares."""
        waiting = [target]
        while waiting:
            node = waiting.pop()
            if node.type in ("identifier", "field_identifier"):
                yield node
            elif self.holds_names(node):
                inner = node.child_by_field_name("declarator") or node.child_by_field_name("name")
                waiting += [inner] if inner else reversed(parts_of(node))

    def holds_names(self, node: Node) -> bool:
        return node.type.endswith(("declarator", "pattern"))

    def variable(self, declaration: Node, target: Node, name: Node) -> Variable:
        """Describe a name within a target, which is a declarator or a pattern of a declaration."""
        type_node = declaration.child_by_field_name("type") if self.has_declared_types else None
        is_parameter = "parameter" in declaration.type
        scope = self.scope_of(declaration)
        return Variable(
            name=text_of(name),
            kind=self.kind_of_type(text_of(type_node)) + "[]" * self.dimensions(target, name),
            declared=name,
            declaration=declaration,
            scope=scope,
            type_node=type_node,
            value=self.first_value(declaration, target),
            is_constant=self.is_constant(declaration) and not is_parameter,
            is_parameter=is_parameter,
            is_field=scope.type in self.class_bodies,
        )

    def scope_of(self, node: Node) -> Node:
        """Return the node within which what is declared here can be seen."""
        while node.parent is not None and not self.is_scope(node):
            node = node.parent
        return node

    def is_scope(self, node: Node) -> bool:
        scopes = (*self.blocks, *self.functions, *self.loops, *self.class_bodies)
        return node.type in (*scopes, "catch_clause", "lambda_expression")

    def first_value(self, declaration: Node, target: Node) -> Node | None:
        return target.child_by_field_name("value")

    def is_constant(self, declaration: Node) -> bool:
        return False

    def is_set(self, node: Node) -> bool:
        """Say whether an expression is given a value where it stands."""
        parent = node.parent
        if parent is None or parent.type == "update_expression":
            return True
        if parent.type.endswith(("_declarator", "pattern_list")):
            return parent.child_by_field_name("value") != node
        return parent.type not in self.operations and parent.child_by_field_name("left") == node

    def dimensions(self, target: Node, name: Node) -> int:
        """Count the dimensions that a declarator adds to its type."""
        return field_text(target, "dimensions").count("[")

    def kind_of_type(self, written: str) -> str:
        for kind, pattern in self.kinds_of_types.items():
            if "<" not in written and re.search(rf"(?i)\b({pattern})\b", written):
                return kind + "[]" * written.count("[")
        return "".join(written.split())

    def kind_of_item(self, kind: str) -> str:
        """Return the kind that an index picks out of a value of this kind."""
        if kind == TEXT:
            return CHARACTER
        return kind.removesuffix("[]") if kind.endswith("[]") else UNKNOWN


def _shares_a_line(block: Node) -> bool:
    before = block.prev_sibling
    return before is not None and before.end_point.row == block.start_point.row
