"""Finds local variables of C and C++ whose first use reads them, though they have no value.

It looks at every passing program, so it is a quick guess, which a trial must then confirm.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.feedback.warnings.warning import WarnedLine
from judge.model import Location
from judge.source.sources import Sources
from judge.source.syntax import field_text, text_of

_TYPE = re.compile(rb"\b(?:int|long|short|float|double|bool|char|unsigned|size_t|u?int\d+_t)\b")
_READERS = ("update_expression", "return_statement", "condition_clause", "unary_expression")
_PRINTERS = ("printf", "putchar", "abs", "sqrt", "pow", "max", "min")

Unset = list[tuple[str, WarnedLine]]  # each variable's name, and where it is declared


def unset_variables(sources: Sources, files: Sequence[PurePosixPath]) -> Unset:
    found = []
    for file in files:
        root, data = sources.tree(file), sources.text(file).encode(errors="replace")
        for name, block in _declared_without_value(root, data):
            if _is_read_first(name, block, data):
                found.append((text_of(name), line_at(sources, file, name.start_point.row + 1)))
    return list(dict.fromkeys(found))


def line_at(sources: Sources, file: PurePosixPath, line: int) -> WarnedLine:
    code = "".join(sources.text(file).split("\n")[line - 1 : line])
    return WarnedLine(Location(str(file), line), code.strip())


def _declared_without_value(root: Node, data: bytes) -> Iterator[tuple[Node, Node]]:
    """Yield each name with its scope. Searching the text is far quicker than walking the tree."""
    for word in _TYPE.finditer(data):
        node = root.named_descendant_for_byte_range(*word.span())
        declaration = node.parent if node else None
        if declaration is None or declaration.type != "declaration":
            continue
        block = declaration.parent
        if block is None or block.type not in ("compound_statement", "for_statement"):
            continue
        if text_of(declaration).startswith(("static", "extern")):
            continue
        for declarator in declaration.children_by_field_name("declarator"):
            name: Node | None = declarator
            while name and name.type == "array_declarator":
                name = name.child_by_field_name("declarator")
            if name and name.type == "identifier":
                yield name, block


def _is_read_first(name: Node, block: Node, data: bytes) -> bool:
    pattern = re.compile(rb"\b" + re.escape(name.text or b"") + rb"\b")
    uses = []
    for found in pattern.finditer(data, name.end_byte, block.end_byte):
        node = block.named_descendant_for_byte_range(*found.span())
        if node and node.type == "identifier":
            uses.append(node)
        if len(uses) == 2:
            break
    return bool(uses) and _reads(uses[0], uses[1:])


def _reads(use: Node, later: list[Node]) -> bool:
    while use.parent and use.parent.type == "subscript_expression":
        if use != use.parent.children[0]:
            return True  # it is the index
        use = use.parent
    parent = use.parent
    if parent is None:
        return False
    if parent.type == "assignment_expression":
        if use != parent.children[0] or field_text(parent, "operator") != "=":
            return True
        return any(each.start_byte < parent.end_byte for each in later)  # as in sum = sum + x
    if parent.type == "binary_expression":
        return field_text(parent, "operator") != ">>"
    if parent.type == "argument_list" and parent.parent:
        return field_text(parent.parent, "function") in _PRINTERS
    return parent.type in _READERS
