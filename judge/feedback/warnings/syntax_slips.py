"""Warns of slips that compile, such as = for ==, in C, C++ and Java."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.feedback.slips.proposals import named_edits
from judge.feedback.warnings.warning import CodeWarning, Place, line_of, place_at
from judge.source.code import Code
from judge.source.sources import Sources
from judge.source.syntax import Replace, field_text, replacing, text_of, walk

SECOND_SCANNER = "second-scanner"
REST_OF_LINE = "rest-of-line-is-read"
_LOOPS = ("for_statement", "while_statement", "enhanced_for_statement")
# One Scanner for the whole program, kept where the code of every file can reach it.
_SHARED_SCANNER = (
    '((java.util.Scanner) System.getProperties().computeIfAbsent("scanner", '
    "noScannerYet -> new java.util.Scanner(System.in)))"
)
_SKIP_LINE_END = r'.skip("([ \\t]*\\r?\\n)?").nextLine()'
# The sentence and the advice for each cause, in the order in which they are tried.
_WORDS = {
    "assignment-in-condition": ("A condition has '=', which assigns, where '==' would compare", ""),
    "stray-semicolon": (
        "A stray ';' ends an 'if' or a loop, so what follows it is not its body",
        "",
    ),
    "chained-comparison": (
        "Two comparisons are chained, so the second compares the first one's true or false",
        "Each comparison needs both its sides, with '&&' between the two.",
    ),
    "comparison-as-statement": (
        "A statement has '==', which only compares, where '=' would assign",
        "",
    ),
    "scanf-without-address": (
        "scanf is given a variable's value, where it needs its address",
        "'&' before the variable gives its address.",
    ),
    "strings-compared-as-objects": (
        "Strings are compared with '==' or '!=', which ask whether they are the same object",
        "The method equals() compares their text.",
    ),
    SECOND_SCANNER: (
        "A second Scanner is made on System.in, but the first has already taken the input",
        "A Scanner reads ahead. Make just one, and pass it to the code that reads.",
    ),
    REST_OF_LINE: (
        "nextLine() gets only the empty rest of the line that was read before it",
        "nextInt() and next() leave their line's end unread.",
    ),
}


def syntax_slips(sources: Sources, files: Sequence[Code]) -> Iterator[CodeWarning]:
    """Yield a warning for each sort of slip that these files have, with all its places."""
    places: dict[str, list[Place]] = defaultdict(list)
    scanners = []
    for code in files:
        file = PurePosixPath(code.file)
        for edit in named_edits(code):
            changes = [each for each in edit.changes if isinstance(each, Replace)]
            line = code.line_at(changes[0].start)
            places[edit.cause].append(place_at(sources, file, line, *changes))
        for node in walk(code.root) if code.language == "Java" else ():
            if _is_new_scanner(node):
                scanners.append(node)
                shared = replacing(node, _SHARED_SCANNER)
                places[SECOND_SCANNER].append(place_at(sources, file, line_of(node), shared))
            elif skip := _line_after_number(node, sources.code(file)):
                places[REST_OF_LINE].append(place_at(sources, file, line_of(node), skip))
    if len(scanners) == 1 and not _may_repeat(scanners[0]):
        del places[SECOND_SCANNER]
    for cause, (sentence, advice) in _WORDS.items():
        if places[cause]:
            yield CodeWarning(cause, sentence, tuple(places[cause]), advice)


def _is_new_scanner(node: Node) -> bool:
    if node.type != "object_creation_expression":
        return False
    return bool(re.fullmatch(r"new[\w.]*Scanner\(System\.in\)", "".join(text_of(node).split())))


def _may_repeat(node: Node) -> bool:
    """Whether code may run more than once: it is in a loop, or anywhere but in main."""
    above = node.parent
    while above and above.type not in ("method_declaration", *_LOOPS):
        above = above.parent
    return above is None or field_text(above, "name") != "main"


def _line_after_number(node: Node, code: str) -> Replace | None:
    if node.type != "method_invocation" or field_text(node, "name") != "nextLine":
        return None
    scanner = node.child_by_field_name("object")
    earlier = re.findall(r"\.\s*(next\w*)\s*\(", code[: node.start_byte])
    is_discarded = node.parent is not None and node.parent.type == "expression_statement"
    if scanner is None or is_discarded or not earlier or earlier[-1] == "nextLine":
        return None
    return Replace(scanner.end_byte, node.end_byte, _SKIP_LINE_END)
