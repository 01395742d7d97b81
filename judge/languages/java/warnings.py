"""Finds Java code that is often a mistake."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tree_sitter import Node

from judge.feedback.warnings.warning import IN_ANY_LANGUAGE, CodeWarning, Warnings
from judge.source.edit import Edit
from judge.source.syntax import Replace, field_text, replacing, text_of, walk

if TYPE_CHECKING:
    from judge.source.code import Code

COMPARED_AS_OBJECTS = CodeWarning(
    "strings-compared-as-objects",
    "Strings are compared with '==' or '!=', which ask whether they are the same object",
    "The method equals() compares their text.",
)
SECOND_SCANNER = CodeWarning(
    "second-scanner",
    "A second Scanner is made on System.in, but the first has already taken the input",
    "A Scanner reads ahead. Make just one, and pass it to the code that reads.",
    is_second_use=True,
)
REST_OF_LINE = CodeWarning(
    "rest-of-line-is-read",
    "nextLine() gets only the empty rest of the line that was read before it",
    "nextInt() and next() leave their line's end unread.",
)
# One Scanner for the whole program, kept where the code of every file can reach it.
_SHARED_SCANNER = (
    '((java.util.Scanner) System.getProperties().computeIfAbsent("scanner", '
    "noScannerYet -> new java.util.Scanner(System.in)))"
)
_SKIP_LINE_END = r'.skip("([ \\t]*\\r?\\n)?").nextLine()'
_NEW_SCANNER = r"new[\w.]*Scanner\(System\.in\)"


class JavaWarnings(Warnings):
    known = (*IN_ANY_LANGUAGE, COMPARED_AS_OBJECTS, SECOND_SCANNER, REST_OF_LINE)

    def edits(self, files: list["Code"]) -> Iterator[Edit]:
        made = [(code, node) for code in files for node in walk(code.root) if _is_new_scanner(node)]
        if len(made) > 1 or any(_may_repeat(code, node) for code, node in made):
            for code, node in made:
                yield Edit(code, (replacing(node, _SHARED_SCANNER),), 1, cause=SECOND_SCANNER.cause)
        for code in files:
            yield from _lines_after_numbers(code)


def _is_new_scanner(node: Node) -> bool:
    is_new = node.type == "object_creation_expression"
    return is_new and bool(re.fullmatch(_NEW_SCANNER, "".join(text_of(node).split())))


def _may_repeat(code: "Code", node: Node) -> bool:
    """Say whether code may run more than once: it is in a loop, or anywhere but in main."""
    above = node.parent
    while above and above.type not in ("method_declaration", *code.syntax.loops):
        above = above.parent
    return above is None or field_text(above, "name") != "main"


def _lines_after_numbers(code: "Code") -> Iterator[Edit]:
    calls = [node for node in walk(code.root) if node.type == "method_invocation"]
    last_read = "nextLine"
    for call in sorted(calls, key=lambda node: node.end_byte):
        name, scanner = field_text(call, "name"), call.child_by_field_name("object")
        if scanner is None or not name.startswith("next"):
            continue
        is_discarded = call.parent is not None and call.parent.type == "expression_statement"
        if name == "nextLine" and last_read != name and not is_discarded:
            skip = Replace(scanner.end_byte, call.end_byte, _SKIP_LINE_END)
            yield Edit(code, (skip,), 1, cause=REST_OF_LINE.cause)
        last_read = name
