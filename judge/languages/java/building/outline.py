"""Reads the package, the types and the main methods from the syntax tree of a Java file."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.source.sources import Sources, once_per_file
from judge.source.syntax import field_text, text_of, walk

_TYPE_DECLARATIONS = {
    *("annotation_type_declaration", "class_declaration", "enum_declaration"),
    *("interface_declaration", "record_declaration"),
}
# For a file that does not parse.
_TYPE_IN_CODE = re.compile(
    r"(\bpublic\s+(?:\w+\s+){0,3}?)?\b(?:class|interface|enum|record)\s+(\w+)"
)


@dataclass(frozen=True)
class MainMethod:
    """A method named main."""

    types: tuple[str, ...]  # that enclose it, the outermost first
    is_classic: bool  # public static void main(String[]), which every version of Java can start


@dataclass(frozen=True)
class Outline:
    """What one file declares and uses."""

    package: str
    top_types: tuple[str, ...]
    public_type: str  # or "" if it has none
    all_types: frozenset[str]
    words: frozenset[str]
    mains: tuple[MainMethod, ...]  # the likeliest entry first
    is_compact: bool  # its methods stand outside any class, as Java 25 allows


@once_per_file
def outline_of(sources: Sources, file: PurePosixPath) -> Outline:
    """Outline a file of a submission."""
    return read_outline(sources.tree(file), sources.code(file))


def read_outline(tree: Node, code: str) -> Outline:
    """Outline a file, given its tree and its text without comments and literals."""
    package = ""
    all_types = set()
    top_types = []
    public_type = ""
    mains = []
    for node in walk(tree):
        if node.type == "package_declaration":
            package = "".join(text_of(node.named_children[-1]).split())
        elif node.type in _TYPE_DECLARATIONS:
            name = field_text(node, "name")
            all_types.add(name)
            if not _enclosing_types(node):
                top_types.append(name)
                if "public" in modifiers_of(node) and not public_type:
                    public_type = name
        elif node.type == "method_declaration" and field_text(node, "name") == "main":
            mains.append(MainMethod(_enclosing_types(node), _is_classic(node)))
    if tree.has_error:
        for public, name in _TYPE_IN_CODE.findall(code):
            if name not in all_types:
                all_types.add(name)
                top_types.append(name)
                if public and not public_type:
                    public_type = name

    # With a brace too many, methods stand outside their class by mistake.
    is_balanced = code.count("{") == code.count("}")
    is_compact = is_balanced and any(not main.types for main in mains)
    if is_compact:
        mains = [main for main in mains if not main.types]
    mains.sort(key=lambda main: (not main.is_classic, len(main.types)))
    words = frozenset(re.findall(r"[\w$]+", code))
    return Outline(
        package,
        tuple(top_types),
        public_type,
        frozenset(all_types),
        words,
        tuple(mains),
        is_compact,
    )


def without_types(text: str, tree: Node, names: set[str]) -> str:
    """Blank out these top-level types of a file. Its lines keep their numbers."""
    for node in tree.children:
        if node.type in _TYPE_DECLARATIONS and field_text(node, "name") in names:
            text = text.replace(text_of(node), "\n" * text_of(node).count("\n"))
    return text


def modifiers_of(node: Node) -> dict[str, Node]:
    """Find a declaration's keywords, and its annotations by their short names."""
    for child in node.children:
        if child.type == "modifiers":
            return {field_text(m, "name").rpartition(".")[2] or m.type: m for m in child.children}
    return {}


def _enclosing_types(node: Node) -> tuple[str, ...]:
    names: list[str] = []
    parent = node.parent
    while parent is not None:
        if parent.type in _TYPE_DECLARATIONS:
            names.insert(0, field_text(parent, "name"))
        parent = parent.parent
    return tuple(names)


def _is_classic(method: Node) -> bool:
    takes_strings = "String" in field_text(method, "parameters")
    return takes_strings and {"public", "static"} <= modifiers_of(method).keys()
