"""Edits that undo a slip in an operator, or in how an expression is put together."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.source.code import Code, tokens_in, words_of
from judge.source.edit import Edit
from judge.source.statements import BRANCH, parts_of
from judge.source.syntax import field_text, replacing, text_of
from judge.source.variables import (
    ARITHMETIC,
    ASSIGNMENTS,
    CHARACTER,
    COMPARISONS,
    NUMBERS,
    NUMERIC,
    OPERATIONS,
    REAL,
    TEXT,
    TRUTH,
    WHOLE,
    operator_of,
)

# For each operator, what may have been meant, and the cost of that edit.
MEANT: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 3, ">=": 4},
    "<=": {"<": 1, ">=": 3, ">": 4, "==": 5},
    ">": {">=": 1, "<": 3, "<=": 4, "!=": 5.5},
    ">=": {">": 1, "<=": 3, "<": 4, "==": 5},
    "==": {"!=": 2.5, ">=": 3.5, "<=": 3.5, ">": 5, "<": 5},
    "!=": {"==": 2.5, "<": 4.5, ">": 4.5, "<=": 5},
    "&&": {"||": 2},
    "||": {"&&": 2},
    "and": {"or": 2},
    "or": {"and": 2},
    "&": {"&&": 3, "|": 4},
    "|": {"||": 3, "&": 4},
    "in": {"not in": 3},
    "not in": {"in": 3},
    "is": {"==": 2},
    "is not": {"!=": 2},
    "+": {"-": 3, "*": 5},
    "-": {"+": 3},
    "*": {"/": 4, "+": 4.5},
    "/": {"%": 3, "*": 4},
    "%": {"/": 3},
    "//": {"/": 2, "%": 3},
    "+=": {"=": 2.5, "-=": 3, "*=": 5},
    "-=": {"+=": 3, "=": 4},
    "*=": {"+=": 4, "=": 4},
    "/=": {"%=": 3.5, "*=": 4},
    "%=": {"/=": 3.5},
    "//=": {"%=": 3.5, "/=": 3},
    "=": {"+=": 3.5},
    "++": {"--": 3.5},
    "--": {"++": 3.5},
}
MEANT_IN_PYTHON: dict[str, dict[str, float]] = {
    "/": {"//": 1.5, "%": 3, "*": 4},
    "%": {"//": 3},
    "^": {"**": 2},
}
MOST_FLAGS = 6
_LOGICAL = ("&&", "||", "and", "or")
_AROUND_CONDITION = ("parenthesized_expression", "condition_clause", "unary_expression")
_GIVES_TEXT = re.compile(r".*\.(next(Line)?|toString|trim|to\w+erCase|substring)\(.*\)")
_NEGATIONS = ("unary_expression", "not_operator", "unary_operator")


def operator_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    if node.type in OPERATIONS | ASSIGNMENTS or node.type == "update_expression":
        yield from _other_operators(code, node)
    if node.type in OPERATIONS and operator_of(node):
        yield from _other_operands(code, node)
        yield from _other_grouping(code, node)
        yield from _other_division(code, node)
    if node.type in _NEGATIONS and node.child_count == 2:
        yield Edit(code, (replacing(node, code.text(node.children[1])),), 3)
    if node.type in ("conditional_expression", "ternary_expression"):
        yield from _choices_exchanged(code, node)
    yield from mistaken_operators(code, node)
    yield from _negated_condition(code, node)
    yield from _missing_flags(code, node)


def mistaken_operators(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edit for an operator that compiles, but does not do what it seems to."""
    operator = operator_of(node)
    if not operator or code.is_python:
        return
    left, token, _ = node.children
    if operator == "=" and _is_condition(node):
        yield Edit(code, (replacing(token, "=="),), 1, cause="assignment-in-condition")
    if operator == "==" and node.parent and node.parent.type == "expression_statement":
        yield Edit(code, (replacing(token, "="),), 1, cause="comparison-as-statement")
    if operator in COMPARISONS and operator_of(left) in COMPARISONS:
        middle = left.children[2]
        twice = replacing(middle, f"{code.text(middle)} && {code.text(middle)}")
        yield Edit(code, (twice,), 1, cause="chained-comparison")
    if operator in ("==", "!="):
        yield from _text_compared(code, node)


def exchanging(code: Code, one: Node, other: Node, cost: float) -> Iterator[Edit]:
    if code.text(one) != code.text(other):
        yield Edit(code, (replacing(one, code.text(other)), replacing(other, code.text(one))), cost)


def bracketed(code: Code, node: Node) -> str:
    """Return an expression's text, in brackets if it has an operator of its own."""
    if (
        node.type in OPERATIONS | ASSIGNMENTS
        or "conditional" in node.type
        or "ternary" in node.type
    ):
        return f"({code.text(node)})"
    return code.text(node)


def _other_operators(code: Code, node: Node) -> Iterator[Edit]:
    kinds = {code.kind_of(each) for each in parts_of(node)}
    for token in node.children:
        if token.is_named:
            continue
        meant = MEANT.get(text_of(token), {})
        if code.is_python:
            meant = MEANT_IN_PYTHON.get(text_of(token), meant)
        for operator, cost in meant.items():
            needs_numbers = operator not in (*_LOGICAL, "==", "!=", "=", "in", "not in", "++", "--")
            if not needs_numbers or _may_be_numbers(code, kinds):
                yield Edit(code, (replacing(token, operator),), cost)


def _may_be_numbers(code: Code, kinds: set[str]) -> bool:
    """Say whether operands of these kinds are worth the risk of an edit that does not compile."""
    known = kinds - {""}
    return code.is_python or (known <= set(NUMERIC) and bool(known or code.language == "C"))


def _other_operands(code: Code, node: Node) -> Iterator[Edit]:
    left, _, right = node.children
    operator = operator_of(node)
    if operator in ("-", "/", "%", "//"):
        yield from exchanging(code, left, right, 3)
    if operator in (*_LOGICAL, *ARITHMETIC):
        is_one = right.type in NUMBERS and text_of(right) == "1"
        yield Edit(code, (replacing(node, code.text(left)),), 1.5 if is_one else 3.5)
        yield Edit(code, (replacing(node, code.text(right)),), 3.5 if operator in _LOGICAL else 5)
    if operator in _LOGICAL:
        yield from exchanging(code, left, right, 5)
    compared = operator_of(left)
    if operator in _LOGICAL and compared in ("==", "!=") and not right.type.endswith("expression"):
        whole = f"{code.text(left.children[0])} {compared} {code.text(right)}"
        if right.type not in OPERATIONS:  # x == 1 or 2
            yield Edit(code, (replacing(right, whole),), 2)


def _other_grouping(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits that let the other of two operators bind first."""
    left, _, right = node.children
    operator = operator_of(node)

    def is_alike(inner: Node) -> bool:
        both = {operator, operator_of(inner)}
        is_associative = both in ({"+"}, {"*"}) or (len(both) == 1 and operator in _LOGICAL)
        return not is_associative and (both <= set(ARITHMETIC) or both <= set(_LOGICAL))

    if is_alike(right):
        first, token, second = map(code.text, right.children)
        text = f"({code.text(left)} {operator} {first}) {token} {second}"
        yield Edit(code, (replacing(node, text),), 3)
    if is_alike(left):
        first, token, second = map(code.text, left.children)
        text = f"{first} {token} ({second} {operator} {code.text(right)})"
        yield Edit(code, (replacing(node, text),), 3)
    for side in (left, right):
        if side.type == "parenthesized_expression" and is_alike(parts_of(side)[0]):
            yield Edit(code, (replacing(side, code.text(parts_of(side)[0])),), 4.5)


def _other_division(code: Code, node: Node) -> Iterator[Edit]:
    kinds = {code.kind_of(each) for each in parts_of(node)}
    if code.is_python or not kinds <= {WHOLE, CHARACTER, ""}:
        return
    left = node.children[0]
    if operator_of(node) == "/" and _may_be_real(code, node):
        change = replacing(left, f"(double) {bracketed(code, left)}")
        yield Edit(code, (change,), 1.5, "the division")
    if operator_of(node) == "*" and kinds == {WHOLE}:
        wide = "long" if code.language == "Java" else "long long"
        yield Edit(code, (replacing(left, f"({wide}) {bracketed(code, left)}"),), 4.5)


def _may_be_real(code: Code, node: Node) -> bool:
    """Say whether a fraction could be of use here. In Java it would seldom compile otherwise."""
    statement, function = code.statement_at(node), code.function_at(node.start_byte)
    if code.language != "Java" or statement is None or function is None:
        return True
    has_real = any(code.kind_of(each) == REAL for each in tokens_in(statement.node))
    text = code.text(statement.node) + field_text(function.node, "type")
    return has_real or bool(re.search("double|float|print|Math", text))


def _text_compared(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edit that compares what two strings hold, and not where they are."""
    left, _, right = node.children
    kinds = {code.kind_of(left), code.kind_of(right)}
    sides = text_of(left), text_of(right)
    is_text = TEXT in kinds or any(map(_GIVES_TEXT.fullmatch, sides))
    if code.language == "Java" and is_text and "null" not in sides:
        negation = "!" if operator_of(node) == "!=" else ""
        text = f"{negation}{bracketed(code, left)}.equals({code.text(right)})"
        yield Edit(code, (replacing(node, text),), 0.5, cause="strings-compared-as-objects")
    elif code.language in ("C", "C++") and "char[]" in kinds and kinds <= {"char[]", TEXT}:
        text = f"strcmp({code.text(left)}, {code.text(right)}) {operator_of(node)} 0"
        yield Edit(code, (replacing(node, text),), 0.5)


def _choices_exchanged(code: Code, node: Node) -> Iterator[Edit]:
    parts = parts_of(node)
    if len(parts) == 3:
        yield from exchanging(code, parts[0 if code.is_python else 1], parts[2], 3)


def _is_condition(node: Node) -> bool:
    """Say whether it is a whole condition, or one of several that are joined."""
    while node.parent and (
        node.parent.type in _AROUND_CONDITION or operator_of(node.parent) in _LOGICAL
    ):
        node = node.parent
    return node.parent is not None and node.parent.child_by_field_name("condition") == node


def _negated_condition(code: Code, node: Node) -> Iterator[Edit]:
    statement = code.statement_at(node)
    is_test = statement and statement.node.type != "for_statement" and node in statement.heads
    if is_test and operator_of(node) not in ("=", *COMPARISONS):
        negation = "not " if code.is_python else "!"
        yield Edit(code, (replacing(node, negation + bracketed(code, node)),), 3.5)


def _missing_flags(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for a condition that leaves out a local flag."""
    statement = code.statement_at(node)
    is_whole = node.parent is not None and operator_of(node.parent) not in _LOGICAL
    is_test = statement is not None and statement.kind == BRANCH and node in statement.heads
    if not (is_test or (is_whole and operator_of(node) in _LOGICAL)):
        return
    both, either, negation = ("and", "or", "not ") if code.is_python else ("&&", "||", "!")
    for variable in code.variables.visible_at(node.start_byte)[:MOST_FLAGS]:
        is_flag = variable.kind == TRUTH or text_of(variable.value) in ("True", "False")
        if is_flag and variable.name not in words_of(node):
            text = bracketed(code, node) if operator_of(node) == either else code.text(node)
            yield Edit(code, (replacing(node, f"{code.text(node)} {either} {variable.name}"),), 4)
            for flag in (variable.name, negation + variable.name):
                yield Edit(code, (replacing(node, f"{text} {both} {flag}"),), 4)
