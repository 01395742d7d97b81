"""Edits that undo a wrong value: another variable, or one that is off by one."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.feedback.slips.ability import changing, exchanging, slips_of
from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.statements import LOOP
from judge.source.syntax import text_of
from judge.source.variables import (
    ARITHMETIC,
    CHARACTER,
    COMPARISONS,
    NUMERIC,
    UNKNOWN,
    WHOLE,
    Variable,
    operator_of,
)

MOST_OTHERS = 6  # variables that are tried in the place of one


def value_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    if node.type in code.syntax.numbers:
        # The number may have been taken from the handout's example.
        for other in _alike_variables(code, node, (WHOLE, UNKNOWN)):
            yield changing(code, node, other.name, 5.5 if text_of(node) in ("0", "1") else 4)
        yield from _extreme_start(code, node)
        return
    variable = code.variables.named_by(node)
    is_new = variable is not None and variable.declared == node
    if variable and not is_new:
        yield from _other_variables(code, node, variable)
    comma, following = node.next_sibling, node.next_named_sibling
    is_in_row = variable and not (is_new and variable.type_node) and comma and comma.type == ","
    if is_in_row and following and code.kind_of(following) == code.kind_of(node):
        yield from exchanging(code, node, following)
    if node.parent and not is_new and _is_number(code, node) and not code.syntax.is_set(node):
        yield from _off_by_one(code, node, node.parent)
        yield from _other_meanings(code, node, node.parent)


def _is_number(code: Code, node: Node) -> bool:
    kind = code.kind_of(node)
    if kind == UNKNOWN and not code.syntax.has_declared_types:
        return bool(code.variables.named_by(node)) or operator_of(node) in ARITHMETIC
    return kind in NUMERIC and node.type not in code.syntax.characters


def _is_index(code: Code, parent: Node) -> bool:
    return parent.type in (*code.syntax.subscripts, *code.syntax.index_lists)


def _off_by_one(code: Code, node: Node, parent: Node) -> Iterator[Edit]:
    operator = operator_of(parent)
    if operator in ("+", "-") or parent.type in (
        "parenthesized_expression",
        "expression_statement",
    ):
        return  # the whole gets this edit
    if code.kind_of(node) == CHARACTER and slips_of(code).is_strict:
        return
    cost = 5.5 if operator in (*COMPARISONS, *ARITHMETIC) else 4.0
    if (operator in COMPARISONS and parent.children[2] == node) or _is_index(code, parent):
        cost = 3.0
    binds_tightly = operator in (*ARITHMETIC, "<<") or parent.type.startswith(("cast", "unary"))
    for sign in "+-":
        text = f"{code.text(node)} {sign} 1"
        yield changing(code, node, f"({text})" if binds_tightly else text, cost)


def _other_meanings(code: Code, node: Node, parent: Node) -> Iterator[Edit]:
    """Yield the edits for a character's code in place of its rank, or an index for its item."""
    is_index = _is_index(code, parent)
    if code.kind_of(node) == CHARACTER and (is_index or operator_of(parent) in ("+", "+=", "*")):
        for first in ("'0'", "'a'", "'A'"):
            yield changing(code, node, f"({code.text(node)} - {first})", 2.5)
    statement = code.statement_at(node)
    if statement and code.variables.named_by(node) and not is_index:
        around = code.text((statement.parent.owner or statement).node)
        for item in dict.fromkeys(re.findall(rf"\w+\[{re.escape(text_of(node))}\]", around)):
            yield changing(code, node, item, 4)


def _extreme_start(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for a highest or lowest so far that starts from an ordinary number."""
    whole = node.parent if node.parent is not None and "unary" in node.parent.type else node
    parent, statement = whole.parent, code.statement_at(node)
    if parent is None or statement is None or statement.kind == LOOP:
        return
    if operator_of(parent) != "=" and parent.child_by_field_name("value") != whole:
        return
    name = re.escape(text_of(parent.children[0]))
    if re.search(rf"[<>]=?\s*{name}\b|\b{name}\s*[<>]|(max|min)\(.*\b{name}\b", text_of(code.root)):
        for text in slips_of(code).extremes:
            yield changing(code, whole, text, 2.5, "the starting value")


def _other_variables(code: Code, node: Node, variable: Variable) -> Iterator[Edit]:
    is_set = code.syntax.is_set(node)
    for rank, other in enumerate(_alike_variables(code, node, (variable.kind,))):
        if other is not variable and not (is_set and other.is_constant):
            yield changing(code, node, other.name, 3.0 + 0.4 * rank + is_set + other.is_constant)


def _alike_variables(code: Code, node: Node, kinds: tuple[str, ...]) -> list[Variable]:
    """List the variables of these kinds that can stand at a node, those used nearest first."""
    slips, own = slips_of(code), code.variables.named_by(node)
    visible = code.variables.visible_at(node.start_byte)
    alike = [each for each in visible if each.kind in kinds and slips.can_replace(own, each)]

    def distance(variable: Variable) -> int:
        uses = re.finditer(rb"\b%s\b" % re.escape(variable.name.encode()), code.data)
        return min((abs(use.start() - node.start_byte) for use in uses), default=0)

    return sorted(alike, key=distance)[:MOST_OTHERS]
