"""Finds the pieces of a source with braces that can be swapped while the program runs."""

from enum import Enum, auto

from tree_sitter import Node

from judge.source.code import Code
from judge.source.edit import Change, Edit, Insert, edited
from judge.source.statements import BRANCH, LOOP, SIMPLE, SWITCH, Statement
from judge.source.syntax import Replace
from judge.source.variables import Variable

_TYPELESS = ("initializer_list", "argument_list", "array_initializer", "lambda_expression")


class HostKind(Enum):
    STATEMENT = auto()
    CONDITION = auto()
    VALUE = auto()
    EFFECT = auto()  # a clause of a for, whose value is not used


class Hosts:
    """An edit is built as a second copy of the smallest host that holds it."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.kinds: dict[Node, HostKind] = {}
        for function in code.functions:
            if function.body.node.type != "constructor_body":  # which must start with super()
                self.kinds[function.body.node] = HostKind.STATEMENT
        self.kinds |= dict.fromkeys(code.outer_values, HostKind.VALUE)
        for statement in code.statements:
            self._add_statement(statement)
        for variable in code.variables.all:
            if variable.value and self._is_set_at_run_time(variable, variable.value):
                self.kinds[variable.value] = HostKind.VALUE

    def split(self, edit: Edit) -> tuple[dict[Node, bytes], list[Insert]] | None:
        """Return each host's text under the edit, and its other new statements.

        Return None if a change has no host.
        """
        hosts = [self._host_of(each) for each in edit.switched if isinstance(each, Replace)]
        if None in hosts:
            return None
        rest = list(edit.switched)
        texts = {}
        for host in sorted(filter(None, hosts), key=lambda each: each.start_byte - each.end_byte):
            inside = [change for change in rest if _holds(host, change)]
            if inside:
                texts[host] = edited(self.code, inside, host.start_byte, host.end_byte)
            rest = [change for change in rest if change not in inside]
        return texts, [change for change in rest if isinstance(change, Insert)]

    def _add_statement(self, statement: Statement) -> None:
        if statement.kind in (SIMPLE, BRANCH, LOOP, SWITCH):
            self.kinds[statement.node] = HostKind.STATEMENT
        kinds = [HostKind.CONDITION]
        if statement.node.type == "for_statement":
            kinds = [HostKind.EFFECT, HostKind.CONDITION, HostKind.EFFECT]
        for head, kind in zip(statement.heads, kinds, strict=False):
            if head is not None and head.type not in self.code.syntax.declarations:
                self.kinds[head] = kind
        for body in statement.bodies:
            if body.node.type in self.code.syntax.blocks:
                self.kinds[body.node] = HostKind.STATEMENT

    def _is_set_at_run_time(self, variable: Variable, value: Node) -> bool:
        statement, syntax = self.code.statement_at(value), self.code.syntax
        if statement is None or value.type in _TYPELESS or variable.kind == "char[]":
            return False
        if variable.is_constant and value.type in (*syntax.numbers, *syntax.characters):
            return False
        return not self.code.text(statement.node).startswith(("static", "constexpr"))

    def _host_of(self, change: Replace) -> Node | None:
        node = self.code.root.descendant_for_byte_range(change.start, change.end)
        while node is not None and node not in self.kinds:
            node = node.parent
        return node


def _holds(host: Node, change: Change) -> bool:
    if isinstance(change, Replace):
        return host.start_byte <= change.start and change.end <= host.end_byte
    start = change.body.node.start_byte
    return host.start_byte < start < host.end_byte
