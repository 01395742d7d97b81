"""Edits that undo the slips of Python."""

import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import ClassVar

from tree_sitter import Node

from judge.feedback.slips.ability import Meant, Slips, changing
from judge.feedback.slips.calls import Formats, other_formats
from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.syntax import field_text, text_of
from judge.source.variables import arguments_of, called_name, is_member_name, operator_of

_METHODS = ("strip", "split", "lower", "upper", "isdigit", "isalpha", "sort", "reverse", "pop")
_EMPTY = ("[]", "()", "None", '""', "''")
_PRECISIONS: Formats = {r"(?<=[:%])\d*\.\d+f": (".1f", ".2f", ".3f", ".4f")}


class PythonSlips(Slips):
    operators: ClassVar[Meant] = {
        "and": {"or": 2},
        "or": {"and": 2},
        "in": {"not in": 3},
        "not in": {"in": 3},
        "is": {"==": 2},
        "is not": {"!=": 2},
        "/": {"//": 1.5, "%": 3, "*": 4},
        "//": {"/": 2, "%": 3},
        "//=": {"%=": 3.5, "/=": 3},
        "%": {"//": 3},
        "^": {"**": 2},
        "&": {"and": 3},
        "|": {"or": 3},
    }
    siblings = (
        *("upper lower", "isupper islower isalpha", "isdigit isalpha isalnum", "any all"),
        *("int float round", "append extend", "strip rstrip lstrip", "find rfind"),
        *("startswith endswith", "sorted reversed list", "keys values"),
    )
    extremes = ('float("-inf")', 'float("inf")')
    copying_methods = "strip|lower|upper|replace"

    def edits(self, code: Code, node: Node) -> Iterator[Edit]:
        if node.type == "string":
            yield from other_formats(code, node, _PRECISIONS)
        for text, cost in _other_texts(code, node):
            yield changing(code, node, text, cost)


def _other_texts(code: Code, node: Node) -> Iterator[tuple[str, float]]:
    if node.type == "call":
        yield from _other_calls(code, node)
    elif node.type == "identifier" and not is_member_name(node):
        yield from _other_names(code, node)
    elif node.type == "attribute" and _is_uncalled_method(code, node):
        yield f"{code.text(node)}()", 1.5
    call = node.parent and node.parent.parent
    if call and field_text(call, "function") == "range" and node.type != "integer":
        yield from ((f"{code.text(node)} {sign} 1", 1.5) for sign in "+-")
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
    elif parent and parent.type == "for_statement" and parent.child_by_field_name("right") == node:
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
    if called == "enumerate" and len(arguments) == 1:
        yield f"enumerate({arguments[0]}, 1)", 2
    if called == "print" and len(arguments) == 1:
        yield f"return {arguments[0]}", 4
