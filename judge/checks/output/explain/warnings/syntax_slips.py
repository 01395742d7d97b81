"""Finds slips that compile, such as = for ==, by their shape in C, C++ and Java."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.checks.output.explain.warnings.warning import CodeWarning, line_of, place_at
from judge.programs.sources import Sources
from judge.programs.syntax import Replace, field_text, replacing, text_of, walk

SECOND_SCANNER = "second-scanner"
_ORDERINGS = ("<", "<=", ">", ">=")
_BRACKETS = ("parenthesized_expression", "condition_clause")
_LOOPS = ("for_statement", "while_statement", "enhanced_for_statement", "for_range_loop")
# One Scanner for the whole program, kept where the code of every file can reach it.
_SHARED_SCANNER = (
    '((java.util.Scanner) System.getProperties().computeIfAbsent("scanner", '
    "noScannerYet -> new java.util.Scanner(System.in)))"
)
_SKIP_LINE_END = r'.skip("([ \\t]*\\r?\\n)?").nextLine()'

Found = tuple[Node, list[Replace]]  # where a slip is, and what puts it right


@dataclass(frozen=True)
class _Slip:
    cause: str
    sentence: str
    advice: str
    find: Callable[[Node, str], Found | None]  # takes a node, and the code of its file
    only_java: bool = False


def syntax_slips(sources: Sources, files: Sequence[PurePosixPath]) -> Iterator[CodeWarning]:
    """Yield a warning for each sort of slip that these files have, with all its places."""
    nodes = {file: [node for node in walk(sources.tree(file)) if node.is_named] for file in files}
    for slip in _SLIPS:
        places = []
        may_repeat = False
        for file in files:
            if slip.only_java and file.suffix.lower() != ".java":
                continue
            code = sources.code(file)
            for node in nodes[file]:
                found = slip.find(node, code)
                if found:
                    places.append(place_at(sources, file, line_of(found[0]), *found[1]))
                    may_repeat |= _may_repeat(node)
        if len(places) > 1 or (places and (may_repeat or slip.cause != SECOND_SCANNER)):
            yield CodeWarning(slip.cause, slip.sentence, tuple(places), slip.advice)


def _assignment_in_condition(node: Node, _code: str) -> Found | None:
    if node.type != "assignment_expression" or field_text(node, "operator") != "=":
        return None
    above = node
    while above.parent and (above.parent.type in _BRACKETS or _is_logical(above.parent)):
        above = above.parent
    if above.parent is None or above.parent.child_by_field_name("condition") != above:
        return None
    return node, [replacing(node.children[1], "==")]


def _is_logical(node: Node) -> bool:
    return node.type == "binary_expression" and field_text(node, "operator") in ("&&", "||")


def _stray_semicolon(node: Node, _code: str) -> Found | None:
    if node.type not in ("if_statement", "else_clause", *_LOOPS):
        return None
    last = node.children[-1]
    if text_of(last) != ";":
        return None
    return last, [replacing(last, " ")]


def _chained_comparison(node: Node, _code: str) -> Found | None:
    if node.type != "binary_expression" or field_text(node, "operator") not in _ORDERINGS:
        return None
    left = node.children[0]
    if left.type != "binary_expression" or field_text(left, "operator") not in _ORDERINGS:
        return None
    return node, [Replace(left.end_byte, left.end_byte, " && " + field_text(left, "right"))]


def _comparison_as_statement(node: Node, _code: str) -> Found | None:
    if node.type != "expression_statement":
        return None
    inner = node.children[0]
    if inner.type != "binary_expression" or field_text(inner, "operator") != "==":
        return None
    return node, [replacing(inner.children[1], "=")]


def _scanf_without_address(node: Node, code: str) -> Found | None:
    call = node.parent.parent if node.parent else None
    if node.type != "identifier" or call is None or call.type != "call_expression":
        return None
    if field_text(call, "function") != "scanf":
        return None
    if not re.search(rf"\b(int|long|float|double|char)\b[^;()*]*\b{text_of(node)}\s*[,;=]", code):
        return None
    return node, [Replace(node.start_byte, node.start_byte, "&")]


def _strings_compared(node: Node, code: str) -> Found | None:
    if node.type != "binary_expression" or field_text(node, "operator") not in ("==", "!="):
        return None
    left, right = field_text(node, "left"), field_text(node, "right")
    if "null" in (left, right) or not (_is_string(left, code) or _is_string(right, code)):
        return None
    negation = "!" if field_text(node, "operator") == "!=" else ""
    return node, [replacing(node, f"{negation}java.util.Objects.equals({left}, {right})")]


def _is_string(operand: str, code: str) -> bool:
    if re.fullmatch(r'".*"|.*\.(next(Line)?|toString|trim|to\w+erCase|substring)\(.*\)', operand):
        return True
    name = re.fullmatch(r"(\w+)(\[.*\])?", operand)
    return name is not None and bool(re.search(rf"\bString\b[^;()]*\b{name[1]}\b", code))


def _new_scanner(node: Node, _code: str) -> Found | None:
    if node.type != "object_creation_expression":
        return None
    if not re.fullmatch(r"new[\w.]*Scanner\(System\.in\)", "".join(text_of(node).split())):
        return None
    return node, [replacing(node, _SHARED_SCANNER)]


def _may_repeat(node: Node) -> bool:
    """Whether code may run more than once: it is in a loop, or anywhere but in main."""
    above = node.parent
    while above and above.type not in ("method_declaration", *_LOOPS):
        above = above.parent
    return above is None or field_text(above, "name") != "main"


def _line_after_number(node: Node, code: str) -> Found | None:
    if node.type != "method_invocation" or field_text(node, "name") != "nextLine":
        return None
    scanner = node.child_by_field_name("object")
    earlier = re.findall(r"\.\s*(next\w*)\s*\(", code[: node.start_byte])
    is_discarded = node.parent is not None and node.parent.type == "expression_statement"
    if scanner is None or is_discarded or not earlier or earlier[-1] == "nextLine":
        return None
    return node, [Replace(scanner.end_byte, node.end_byte, _SKIP_LINE_END)]


_SLIPS = (
    _Slip(
        "assignment-in-condition",
        "A condition has '=', which assigns, where '==' would compare",
        "",
        _assignment_in_condition,
    ),
    _Slip(
        "stray-semicolon",
        "A stray ';' ends an 'if' or a loop, so what follows it is not its body",
        "",
        _stray_semicolon,
    ),
    _Slip(
        "chained-comparison",
        "Two comparisons are chained, so the second compares the first one's true or false",
        "Each comparison needs both its sides, with '&&' between the two.",
        _chained_comparison,
    ),
    _Slip(
        "comparison-as-statement",
        "A statement has '==', which only compares, where '=' would assign",
        "",
        _comparison_as_statement,
    ),
    _Slip(
        "scanf-without-address",
        "scanf is given a variable's value, where it needs its address",
        "'&' before the variable gives its address.",
        _scanf_without_address,
    ),
    _Slip(
        "strings-compared-as-objects",
        "Strings are compared with '==' or '!=', which ask whether they are the same object",
        "The method equals() compares their text.",
        _strings_compared,
        only_java=True,
    ),
    _Slip(
        SECOND_SCANNER,
        "A second Scanner is made on System.in, but the first has already taken the input",
        "A Scanner reads ahead. Make just one, and pass it to the code that reads.",
        _new_scanner,
        only_java=True,
    ),
    _Slip(
        "rest-of-line-is-read",
        "nextLine() gets only the empty rest of the line that was read before it",
        "nextInt() and next() leave their line's end unread.",
        _line_after_number,
        only_java=True,
    ),
)
