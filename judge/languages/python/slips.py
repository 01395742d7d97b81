"""Edits that undo the slips that only Python allows."""

import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches

from tree_sitter import Node

from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.syntax import replacing, text_of
from judge.source.variables import arguments_of, called_name, is_member_name, operator_of

_METHODS = ("strip", "split", "lower", "upper", "isdigit", "isalpha", "sort", "reverse", "pop")
_EMPTY = ("[]", "()", "None", '""', "''")


def python_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    for text, cost in _other_texts(code, node):
        yield Edit(code, (replacing(node, text),), cost)


def _other_texts(code: Code, node: Node) -> Iterator[tuple[str, float]]:
    if node.type == "call":
        yield from _other_calls(code, node)
    elif node.type == "identifier" and not is_member_name(node):
        yield from _other_names(code, node)
    elif node.type == "attribute" and _is_uncalled_method(code, node):
        yield f"{code.text(node)}()", 1.5
    operator = operator_of(node)
    if not operator:
        return
    left, _, right = map(code.text, node.children)
    if operator in ("==", "!=") and right in _EMPTY:
        yield f"len({left}) {operator} 0", 2.5
    if operator == "+=":
        yield f"{left}.append({right})", 3.5
    if operator == "=" and re.search(r"\.(sort|reverse|append|remove)\(", right):
        yield right, 1.5  # these change a list, and give None
    if operator == "*" and left.startswith("[["):  # its rows would all be one list
        yield f"[{left[1:-1]} for _ in range({right})]", 1


def _is_uncalled_method(code: Code, node: Node) -> bool:
    name = text_of(node.children[-1])
    is_method = name in _METHODS or any(function.name == name for function in code.functions)
    return is_method and node.parent is not None and node.parent.type != "call"


def _other_names(code: Code, node: Node) -> Iterator[tuple[str, float]]:
    name, parent = text_of(node), node.parent
    if code.variables.named_by(node) is None and not hasattr(builtins, name):
        known = [each.name for each in code.variables.visible_at(node.start_byte)]
        for other in get_close_matches(name, [each for each in known if each != name], n=2):
            yield other, 1.5
    elif parent is not None and parent.child_by_field_name("right") == node:
        if parent.type in ("for_statement", "assignment"):
            yield f"list({name})", 3.5  # a copy, as the list may change
        if parent.type == "for_statement":
            yield f"range(len({name}))", 4


def _other_calls(code: Code, call: Node) -> Iterator[tuple[str, float]]:
    text, called = code.text(call), text_of(called_name(call))
    arguments = list(map(code.text, arguments_of(call)))
    place = call.parent.type if call.parent else ""
    if called in ("sort", "sorted") and "reverse" not in text:
        yield f"{text[:-1]}{', ' if arguments else ''}reverse=True)", 3
    if called == "sorted" and arguments and place == "expression_statement":
        yield f"{arguments[0]} = {text}", 1.5
    if called == "input":
        yield f"int({text})", 4
        yield f"{text}.strip()", 4
    if called == "split":
        yield f"list(map(int, {text}))", 4
    if called == "split" and len(arguments) == 1:
        yield text.replace(f"split({arguments[0]})", "split()"), 3
    if called == "len" and place == "for_statement":
        yield f"range({text})", 1
    if called == "range" and len(arguments) == 1:
        yield f"range(1, {arguments[0]})", 2.5
        yield f"range(1, {arguments[0]} + 1)", 2.5
    if called == "print" and len(arguments) == 1:
        yield f"return {arguments[0]}", 4
