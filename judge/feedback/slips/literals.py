"""Edits that undo a wrong literal: in a statement, in a constant, or in a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.syntax import Replace, replacing, text_of, walk
from judge.source.variables import (
    CHARACTERS,
    NUMBERS,
    STRINGS,
    Variable,
)

MOST_OTHERS = 6  # literals of the program that are tried in the place of one
_OPPOSITES = {"true": "false", "false": "true", "True": "False", "False": "True"}


@dataclass(frozen=True)
class Literals:
    """The literals of a whole program, and those that only right programs have."""

    own: tuple[str, ...]
    borrowed: tuple[str, ...]


def literals_in(code: Code) -> list[str]:
    """List the file's numbers, characters and strings, apart from the names of what it includes."""
    found = []
    for node in walk(code.root):
        is_included = node.parent is not None and node.parent.type == "preproc_include"
        if node.type in NUMBERS | CHARACTERS | STRINGS and not is_included:
            found.append(code.text(node))
        elif node.type == "preproc_arg":
            found += re.findall(r"^\d+\b", text_of(node))
    return list(dict.fromkeys(found))


def literal_slips(code: Code, node: Node, literals: Literals) -> Iterator[Edit]:
    """Yield the edits for one node."""
    if node.type in NUMBERS | CHARACTERS | STRINGS or node.type in ("true", "false"):
        for text, cost, is_borrowed in other_literals(code.text(node), literals):
            yield Edit(code, (replacing(node, text),), cost, is_borrowed=is_borrowed)


def outer_value_slips(code: Code, value: Node, literals: Literals) -> Iterator[Edit]:
    """Yield the edits to the first value of a field or a global, or to an item of its table."""
    is_in_table = value.parent is not None and "declarator" not in value.parent.type
    for text, cost, is_borrowed in other_literals(code.text(value), literals):
        if cost < 4.5:
            yield Edit(
                code, (replacing(value, text),), cost + is_in_table, "the value", is_borrowed
            )


def constant_slips(code: Code, literals: Literals) -> Iterator[Edit]:
    """Yield edits to named constants. Each is switched on where the constant is used."""
    constants = [each for each in code.variables.all if each.is_constant and each.value]
    uses: dict[Variable | None, list[Node]] = {each: [] for each in constants}
    for node in walk(code.root) if constants else ():
        variable = code.variables.named_by(node)
        if variable in uses and code.statement_at(node) and not _is_size_or_name(node, variable):
            uses[variable].append(node)
    for constant in constants:
        written = re.match(r"[\d.]+(?=\s*(?:$|/[/*]))|'.+?'", text_of(constant.value))
        if constant.value is None or written is None or not uses[constant]:
            continue
        start = constant.value.start_byte
        for text, cost, is_borrowed in other_literals(written[0], literals):
            change = Replace(start, start + len(written[0].encode()), text)
            stand_ins = tuple(replacing(use, f"({text})") for use in uses[constant])
            yield Edit(code, (change,), cost + 0.2, "the constant", is_borrowed, stand_ins)


def other_literals(written: str, literals: Literals) -> Iterator[tuple[str, float, bool]]:
    """Yield what may have been meant for a literal, the cost, and whether it is borrowed."""
    near = _near_literals(written)
    for text, cost in near.items():
        yield text, cost, False
    for pool, cost in ((literals.own, 4.5), (literals.borrowed, 3.5)):
        alike = [text for text in pool if _sort_of(text) == _sort_of(written) != ""]
        alike = [text for text in alike if text != written and text not in near]
        alike.sort(key=lambda text: abs(len(text) - len(written)))
        for text in alike[:MOST_OTHERS]:
            yield text, cost + (text[0] in "\"'"), pool is literals.borrowed


def _near_literals(written: str) -> dict[str, float]:
    if written in _OPPOSITES:
        return {_OPPOSITES[written]: 2.5}
    if re.fullmatch(r"'\d'", written):
        return {written[1]: 3}
    if re.fullmatch(r"'[A-Za-z]'", written):
        return {written.swapcase(): 3.5}
    if re.fullmatch(r"\d+\.\d*", written):
        return {f"{float(written) + step}": 4 for step in (1, -1)}
    if not re.fullmatch(r"-?(0|[1-9]\d{0,17})", written):
        return {}
    number = int(written)
    near = {number + 2: 5.5, number - 2: 5.5, 1: 4.5, 0: 4.0}
    if number >= 10:
        near |= {number * 10: 4.0, number // 10: 4.5}
    near |= {number + 1: 2.0, number - 1: 2.0 if number else 3.0}
    return {f"({each})" if each < 0 else str(each): near[each] for each in near if each != number}


def _sort_of(literal: str) -> str:
    """Return what is the same for literals that can take each other's place."""
    if re.fullmatch(r"[\d.]+", literal):
        return "real" if "." in literal else "whole"
    if literal[0] in "\"'" and "%" not in literal and "\n" not in literal:
        return literal[0]
    return ""


def _is_size_or_name(node: Node, variable: Variable | None) -> bool:
    parent = node.parent
    while parent is not None and parent.type == "binary_expression":
        parent = parent.parent
    is_fixed = parent is not None and parent.type in (
        "array_declarator",
        "case_statement",
        "switch_label",
    )
    return is_fixed or (variable is not None and variable.declared == node)
