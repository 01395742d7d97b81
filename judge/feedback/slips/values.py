"""Edits that undo a wrong value: another variable, or one that is off by one."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.feedback.slips.operators import bracketed, exchanging
from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.statements import LOOP, parts_of
from judge.source.syntax import replacing, text_of
from judge.source.variables import (
    ARITHMETIC,
    ASSIGNMENTS,
    CHARACTER,
    CHARACTERS,
    COMPARISONS,
    NUMBERS,
    NUMERIC,
    REAL,
    SUBSCRIPTS,
    UNKNOWN,
    WHOLE,
    Variable,
    operator_of,
)

MOST_OTHERS = 6  # variables that are tried in the place of one
_THIS = {"Java": "this.", "C++": "this->"}
_ROWS = ("argument_list", "expression_list", "pattern_list", "tuple")
_EXTREMES = {"Python": ('float("-inf")', 'float("inf")')}
_EXTREMES_OF_INT = ("-2147483647", "2147483647")


def value_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    variable = code.variables.named_by(node)
    if variable and variable.declared == node:
        yield from _neighbors_exchanged(code, node, variable) if code.is_python else ()
        return
    if node.type in NUMBERS:
        yield from _variables_for_number(code, node)
        yield from _extreme_start(code, node)
    elif variable:
        yield from _other_variables(code, node, variable)
    if node.type not in NUMBERS and _is_number(code, node):
        yield from _off_by_one(code, node)
        yield from _number_for_value(code, node)
        yield from _codes_and_digits(code, node)
        yield from _other_index(code, node)


def _is_number(code: Code, node: Node) -> bool:
    kind = code.kind_of(node)
    if kind == UNKNOWN and code.is_python:
        return bool(code.variables.named_by(node)) or operator_of(node) in ARITHMETIC
    return kind in NUMERIC and node.type not in CHARACTERS


def _is_written_to(node: Node) -> bool:
    parent = node.parent
    if parent is None or parent.type in ("update_expression", "pointer_expression"):
        return True
    if operator_of(parent) == ">>" or parent.type.endswith(("_declarator", "pattern_list")):
        return parent.child_by_field_name("value") != node
    is_target = parent.type in ASSIGNMENTS or parent.type in ("for_statement", "for_in_clause")
    return is_target and parent.child_by_field_name("left") == node


def _off_by_one(code: Code, node: Node) -> Iterator[Edit]:
    parent = node.parent
    if parent is None or _is_written_to(node) or parent.type == "parenthesized_expression":
        return
    operator = operator_of(parent)
    if operator in ("+", "-") or parent.type == "expression_statement":
        return  # the whole sum gets this edit
    is_bound = operator in COMPARISONS and parent.children[2] == node
    is_range = parent.parent is not None and text_of(parent.parent).startswith("range(")
    cost = 4.0
    if is_range:
        cost = 1.5
    elif is_bound or _is_index(parent):
        cost = 3.0
    elif operator in COMPARISONS or operator in ARITHMETIC:
        cost = 5.5
    for sign in "+-":
        text = f"{code.text(node)} {sign} 1"
        if (
            operator in ARITHMETIC
            or operator == "<<"
            or "cast" in parent.type
            or "unary" in parent.type
        ):
            text = f"({text})"
        if code.kind_of(node) != CHARACTER or code.language == "C":
            yield Edit(code, (replacing(node, text),), cost)
    if operator_of(node) in ("-", "*", "/") and operator not in ARITHMETIC:
        call = f"{_absolute(code, node)}({code.text(node)})"
        built_in = f"__builtin_{call}" if code.language in ("C", "C++") else call  # needs no header
        yield Edit(code, (replacing(node, call),), 4.5, stand_ins=(replacing(node, built_in),))
        yield Edit(code, (replacing(node, f"-{bracketed(code, node)}"),), 5.5)


def _codes_and_digits(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for a character's code in the place of its rank, or the reverse."""
    parent = node.parent
    if code.is_python or parent is None or _is_written_to(node):
        return
    is_counted = operator_of(parent) in ("+", "+=", "*") or _is_index(parent)
    if code.kind_of(node) == CHARACTER and is_counted:
        for first in ("'0'", "'a'", "'A'"):
            yield Edit(code, (replacing(node, f"({code.text(node)} - {first})"),), 2.5)
    if operator_of(node) == "%" and code.language != "Java":
        for first in ("'0'", "'a'"):
            yield Edit(code, (replacing(node, f"({code.text(node)} + {first})"),), 5)
    if operator_of(node) == "%":  # of a number that may be negative
        divisor = code.text(node.children[2])
        yield Edit(code, (replacing(node, f"({code.text(node)} + {divisor}) % {divisor}"),), 4)


def _other_index(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for an index that should be a plain variable, or an item in its place."""
    if operator_of(node) in ("+", "-") and node.parent and _is_index(node.parent):
        for variable in _alike_variables(code, node, (WHOLE, UNKNOWN))[:4]:
            yield Edit(code, (replacing(node, variable.name),), 4.5)
    statement = code.statement_at(node)
    if code.variables.named_by(node) and statement and not _is_written_to(node):
        around = code.text((statement.parent.owner or statement).node)
        for item in dict.fromkeys(re.findall(rf"\w+\[{re.escape(text_of(node))}\]", around)):
            if node.parent and not _is_index(node.parent):
                yield Edit(code, (replacing(node, item),), 4)


def _is_index(parent: Node) -> bool:
    return parent.type in SUBSCRIPTS or parent.type in ("subscript_argument_list", "slice")


def _absolute(code: Code, node: Node) -> str:
    if code.language == "Java":
        return "Math.abs"
    return "fabs" if code.kind_of(node) == REAL and not code.is_python else "abs"


def _number_for_value(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits that start a variable from 0 or 1, or from twice the value."""
    parent = node.parent
    is_assigned = parent is not None and (operator_of(parent) == "=" or "declarator" in parent.type)
    if is_assigned and not _is_written_to(node):
        for number in "01":
            yield Edit(code, (replacing(node, number),), 5)
        statement = code.statement_at(node)
        if statement and statement.kind == LOOP:  # as where a sieve starts
            yield Edit(code, (replacing(node, f"2 * {bracketed(code, node)}"),), 4)


def _variables_for_number(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for a number that was taken from the handout's example, or as a start."""
    cost = 5.5 if text_of(node) in ("0", "1") else 4.0
    for variable in _alike_variables(code, node, (WHOLE, UNKNOWN)):
        yield Edit(code, (replacing(node, variable.name),), cost)


def _extreme_start(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for a highest or lowest so far that starts from an ordinary number."""
    whole = node.parent if node.parent is not None and "unary" in node.parent.type else node
    parent = whole.parent
    statement = code.statement_at(node)
    if parent is None or statement is None or statement.kind == LOOP:
        return
    if operator_of(parent) != "=" and parent.child_by_field_name("value") != whole:
        return
    name = re.escape(text_of(parent.children[0]))
    if re.search(rf"[<>]=?\s*{name}\b|\b{name}\s*[<>]|(max|min)\(.*\b{name}\b", text_of(code.root)):
        for text in _EXTREMES.get(code.language, _EXTREMES_OF_INT):
            yield Edit(code, (replacing(whole, text),), 2.5, "the starting value")
        for rival in dict.fromkeys(
            re.findall(rf"([\w.]+(?:\[\w+\]|\(\))*)\s*[<>]=?\s*{name}\b", text_of(code.root))
        ):
            first = re.sub(r"\[\w+\]", "[0]", rival)
            yield Edit(code, (replacing(whole, first),), 3, "the starting value")


def _other_variables(code: Code, node: Node, variable: Variable) -> Iterator[Edit]:
    is_written = _is_written_to(node)
    for rank, other in enumerate(_alike_variables(code, node, (variable.kind,))):
        if other is not variable and not (is_written and other.is_constant):
            cost = 3.0 + 0.4 * rank + is_written + other.is_constant
            yield Edit(code, (replacing(node, other.name),), cost)
    yield from _neighbors_exchanged(code, node, variable)
    is_shadow = any(
        not code.function_at(each.declared.start_byte)
        for each in code.variables.called(variable.name)
    )
    if variable.is_parameter and is_shadow and is_written and code.language in _THIS:
        yield Edit(code, (replacing(node, _THIS[code.language] + variable.name),), 1)


def _neighbors_exchanged(code: Code, node: Node, variable: Variable) -> Iterator[Edit]:
    following = node.next_named_sibling
    is_argument = node.parent is not None and node.parent.type in _ROWS
    if following and is_argument and code.kind_of(following) == variable.kind:
        yield from exchanging(code, node, following, 3)
    if node.parent and node.parent.type == "pointer_expression":
        following = node.parent.next_named_sibling
        if following and following.type == "pointer_expression":
            yield from exchanging(code, node, parts_of(following)[0], 3)


def _alike_variables(code: Code, node: Node, kinds: tuple[str, ...]) -> list[Variable]:
    """List the variables of these kinds that can stand at a node, those used nearest first."""
    visible = code.variables.visible_at(node.start_byte)
    alike = [each for each in visible if each.kind in kinds]
    own = code.variables.named_by(node)
    if code.language == "Java" and not (
        own and text_of(own.type_node) == "long"
    ):  # it would not fit
        alike = [each for each in alike if text_of(each.type_node) != "long"]

    def distance(variable: Variable) -> int:
        uses = re.finditer(rb"\b%s\b" % re.escape(variable.name.encode()), code.data)
        return min((abs(use.start() - node.start_byte) for use in uses), default=0)

    return sorted(alike, key=distance)[:MOST_OTHERS]
