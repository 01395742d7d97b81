"""Reads what a source file defines, so that it can be matched with what the tests use."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.languages.c_cpp.building.outline import declared_name, parameters_of
from judge.languages.c_cpp.building.provided import short_name
from judge.source.comments import live_children
from judge.source.syntax import field_text, parse, text_of, walk
from judge.submission.provided import is_code

_PYTHON_DEFINITION = re.compile(r"(?m)^(?:(?:async +)?def|class) +(\w+)")
_CPP_CLASSES = ("class_specifier", "struct_specifier")


def defined_names(name: str, text: str) -> set[str]:
    """Name a file's functions and classes that hold code. A bare interface holds none."""
    file = PurePosixPath(name)
    if file.suffix.lower() == ".py":
        return set(_PYTHON_DEFINITION.findall(text))
    if file.suffix.lower() == ".java":
        types = parse(text, "java").children
        return {field_text(node, "name") for node in types if _holds(node, "block")}
    if not is_code(file):
        return set()
    return {short_name(signature) for signature in cpp_definitions(parse(text, "cpp"))}


def cpp_definitions(tree: Node, with_declarations: bool = False) -> set[str]:
    """List the classes with code, and the functions that other files can call: `A::f(int)`."""
    found = set()
    for scope, node in _cpp_declarations(tree, ""):
        if node.type in _CPP_CLASSES:
            if _holds(node, "compound_statement") or with_declarations:
                found.add(scope + field_text(node, "name"))
        elif node.type == "function_definition" or with_declarations:
            is_static = any(text_of(child) == "static" for child in node.children)
            signature = _signature(node)
            if signature and not is_static and short_name(signature) != "main":
                found.add(scope + signature)
    return found


def _cpp_declarations(parent: Node, scope: str) -> Iterator[tuple[str, Node]]:
    for node in live_children(parent):
        if node.type in ("function_definition", "declaration", *_CPP_CLASSES):
            yield scope, node
        elif node.type != "namespace_definition":
            yield from _cpp_declarations(node, scope)
        elif field_text(node, "name"):
            yield from _cpp_declarations(node, f"{scope}{field_text(node, 'name')}::")


def _signature(node: Node) -> str:
    parameters = parameters_of(node)
    if parameters is None:
        return ""
    types = [field_text(each, "type") for each in parameters.named_children]
    signature = f"{text_of(declared_name(node))}({','.join(filter(None, types))})"
    return re.sub(r"\s|\bstd::|(?<=\()void(?=\))", "", signature)


def _holds(node: Node, kind: str) -> bool:
    return any(inner.type in (kind, "constructor_body") for inner in walk(node))
