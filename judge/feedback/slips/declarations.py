"""Edits that undo a slip in a declaration: no first value, too small a type, or a copy."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.source.code import Code
from judge.source.edit import Edit, Insert
from judge.source.statements import (
    DECLARATION,
    Statement,
)
from judge.source.syntax import Replace, replacing, text_of, walk
from judge.source.variables import (
    CALLS,
    NUMERIC,
    STRINGS,
    TRUTH,
    WHOLE,
    Variable,
    arguments_of,
)

_WIDER = {"int": [("long long", "d", "lld")], "float": [("double", "f", "lf")]}


def declaration_slips(code: Code, variable: Variable) -> Iterator[Edit]:
    """Yield the edits for a local variable that has no first value, or too small a type."""
    statement = code.statement_at(variable.declared)
    is_item = variable.scope.type == "for_range_loop" and not variable.is_constant
    if is_item and variable.declared.parent == variable.scope:
        yield Edit(code, (replacing(variable.declared, f"&{variable.name}"),), 2, "the type")
    if statement is None or statement.kind != DECLARATION or variable.is_constant:
        return
    if variable.value is None and code.language != "Java":
        yield from _first_values(code, variable, statement)
    written = variable.type_node
    if written is not None and text_of(written) in ("int", "float") and variable.kind in NUMERIC:
        long = "long" if code.language == "Java" else "long long"
        name, scope = re.escape(variable.name), code.text(variable.scope)
        must_be_whole = re.search(rf"\[[^]\n]*\b{name}\b|\b{name}\s*%|%\s*{name}\b", scope)
        is_counter = re.search(rf"\b{name}(\+\+|--)|(\+\+|--){name}\b", scope)
        if is_counter:
            return
        if not must_be_whole:
            yield Edit(code, (replacing(written, "double"),), 3.5, "the type")
        if variable.kind == WHOLE:
            yield Edit(code, (replacing(written, long),), 4, "the type")
        yield from _wider_with_format(code, variable, written)


def _wider_with_format(code: Code, variable: Variable, written: Node) -> Iterator[Edit]:
    """Yield the edit that widens a C variable along with each format that prints or reads it."""
    for wider, old, new in _WIDER.get(text_of(written), ()) if code.language != "Java" else ():
        changes = []
        for call in walk(variable.scope):
            arguments = arguments_of(call) if call.type in CALLS else []
            if len(arguments) < 2 or arguments[0].type not in STRINGS:
                continue
            pieces = re.split(r"(%[^%a-z]*l*[a-z])", code.text(arguments[0]))
            for index, argument in zip(range(1, len(pieces), 2), arguments[1:], strict=False):
                if text_of(argument).lstrip("&") == variable.name:
                    pieces[index] = re.sub(f"{old}$", new, pieces[index])
            if "".join(pieces) != code.text(arguments[0]):
                changes.append(replacing(arguments[0], "".join(pieces)))
        if changes:
            yield Edit(code, (replacing(written, wider), *changes), 3.9, "the type")


def _first_values(code: Code, variable: Variable, statement: Statement) -> Iterator[Edit]:
    name = variable.name
    declarator = variable.declared
    while declarator.parent is not None and declarator.parent != statement.node:
        declarator = declarator.parent
    values = {}
    if variable.kind in (*NUMERIC, TRUTH):
        values = {"0": (f"{name} = 0;", 1.5), "1": (f"{name} = 1;", 2.5)}
    elif declarator.type == "array_declarator":
        values = {"{0}": (f"__builtin_memset({name}, 0, sizeof {name});", 3.5)}
    for value, (stand_in, cost) in values.items():
        change = Replace(declarator.end_byte, declarator.end_byte, f" = {value}")
        after = Insert(statement.parent, statement.index + 1, stand_in)
        yield Edit(code, (change,), cost, f"the first value of {name}", stand_ins=(after,))
