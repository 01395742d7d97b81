"""Edits that undo a slip in a call: the wrong one of two functions, or a wrong format."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from judge.source.code import Code, Function
from judge.source.edit import Edit
from judge.source.syntax import field_text, replacing, text_of
from judge.source.variables import CALLS, NUMERIC, STRINGS, arguments_of, called_name

MOST_OWN_SIBLINGS = 4
# Any function of a row may have been meant for another.
SIBLINGS = (
    "min max",
    "fmin fmax",
    "min_element max_element",
    "floor ceil round",
    "abs fabs",
    "toupper tolower",
    "isupper islower isalpha",
    "isdigit isalpha isalnum",
    "upper lower",
    "toUpperCase toLowerCase",
    "isUpperCase isLowerCase",
    "any all",
    "int float round",
    "append extend",
    "strip rstrip lstrip",
    "find rfind",
    "indexOf lastIndexOf",
    "startswith endswith",
    "startsWith endsWith",
    "front back",
    "push_back push_front",
    "lower_bound upper_bound",
    "next nextLine",
    "equals equalsIgnoreCase",
    "print println",
    "sorted reversed list",
    "keys values",
    "sin cos",
)
# What a piece of a format may have been meant as.
_PRINTED = {
    r"%\d*d": ("%02d", "%d", "%c", "%f", "%ld"),
    r"%c": ("%d", "%s"),
    r"%s": ("%c",),
    r"%[.\d]*l?[fg]": ("%.1f", "%.2f", "%.3f", "%.4f", "%f", "%d"),
}
_READ = {
    r"%f": ("%lf", "%d"),
    r"%lf": ("%f",),
    r"%d": ("%f", "%lf", "%ld", "%c"),
    r"%i": ("%d",),
    r"%c": (" %c", "%d"),
    r" %c": ("%c",),
    r"%s": (r"%[^\n]", " %c"),
    r"\\n": ("",),
}
_PYTHON_PRECISIONS = {r"(?<=[:%])\d*\.\d+f": (".1f", ".2f", ".3f", ".4f")}


def call_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    if node.type in STRINGS and code.is_python:
        yield from _other_formats(code, node, _PYTHON_PRECISIONS)
    name = called_name(node) if node.type in CALLS else None
    if name is None:
        return
    called, arguments = text_of(name), arguments_of(node)
    for sibling, cost in _siblings(code, called):
        if sibling != called:
            yield Edit(code, (replacing(name, sibling),), cost)
    formats = [each for each in arguments if each.type in STRINGS]
    if formats and re.search("printf|format", called) and not code.is_python:
        yield from _other_formats(code, formats[0], _PRINTED)
    if formats and "scanf" in called:
        yield from _reading_slips(code, formats[0], arguments[arguments.index(formats[0]) + 1 :])
    if len(arguments) == 1 and called in ("abs", "int", "round", "sorted", "set", "reversed"):
        yield Edit(code, (replacing(node, f"({code.text(arguments[0])})"),), 4)


def _siblings(code: Code, called: str) -> list[tuple[str, float]]:
    """List the functions that may have been meant, with the cost of each."""
    signatures = {each.name: _signature(each) for each in code.functions if each.name}
    if called in signatures:
        alike = [name for name in signatures if signatures[name] == signatures[called]]
        return [(name, 4.0) for name in alike if name != "main"][:MOST_OWN_SIBLINGS]
    return [(name, 3) for row in SIBLINGS if called in row.split() for name in row.split()]


def _signature(function: Function) -> list[str]:
    """Return the kind of a function's result and of each of its parameters."""
    variables = function.code.variables.all
    own = [each for each in variables if each.is_parameter and each.scope == function.node]
    return [field_text(function.node, "type"), *(each.kind for each in own)]


def _other_formats(code: Code, node: Node, meant: Mapping[str, tuple[str, ...]]) -> Iterator[Edit]:
    """Yield the format with one piece changed, and with all such pieces changed."""
    written = code.text(node)
    for pattern, others in meant.items():
        found = list(re.finditer(pattern, written))
        for rank, other in enumerate(others):
            texts = [written[: each.start()] + other + written[each.end() :] for each in found]
            everywhere = re.sub(pattern, other.replace("\\", "\\\\"), written)
            for text in dict.fromkeys([everywhere, *texts]):
                cost = 2.5 + 0.5 * rank + (text != everywhere)
                if text != written:
                    yield Edit(code, (replacing(node, text),), cost, "the format")


def _reading_slips(code: Code, written: Node, targets: list[Node]) -> Iterator[Edit]:
    yield from _other_formats(code, written, _READ)
    bare = '"' + "".join(re.findall(r"%l*[dfius]| ?%c", code.text(written))) + '"'
    if bare.replace(" ", "") != code.text(written).replace(" ", "") and "[" not in code.text(
        written
    ):
        yield Edit(code, (replacing(written, bare),), 2, "the format")
    values = [each for each in targets if code.kind_of(each) in NUMERIC]
    if values:
        changes = tuple(replacing(each, f"&{code.text(each)}") for each in values)
        yield Edit(code, changes, 0.5, "what is read into", cause="scanf-without-address")
