"""One source file of a program that builds, read so that it can be edited."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from judge.source.statements import COMMENTS, FUNCTIONS, Body, Statement, read_body
from judge.source.syntax import field_text, parse, text_of, walk
from judge.source.variables import CHARACTERS, STRINGS, Variables
from judge.text import from_bytes

GRAMMARS = {"C": "cpp", "C++": "cpp", "Java": "java", "Python": "python"}
MOST_SOURCE_BYTES = 100_000  # of a whole program
_SIGNED = re.compile(r"-?[\d.]+|true|false")
TOP_LEVEL = ""  # the name of a Python file's own statements, which count as a function


@dataclass(frozen=True, eq=False)
class Function:
    code: "Code"
    name: str
    node: Node
    body: Body

    @property
    def returns_nothing(self) -> bool:
        return field_text(self.node, "type") == "void"


class Code:
    """A file's syntax tree, functions and variables. Offsets count bytes of `data`."""

    def __init__(self, file: str, data: bytes, language: str) -> None:
        self.file = file
        self.data = data
        self.language = language
        self.is_python = language == "Python"
        # A byte that is not UTF-8 becomes one "?", so offsets hold.
        self.root = parse(from_bytes(data), GRAMMARS[language])

    @cached_property
    def functions(self) -> list[Function]:
        """The functions that were read without doubt, and that run when the program does."""
        found = []
        if self.is_python and not self.root.has_error:
            found.append(Function(self, TOP_LEVEL, self.root, read_body(self.root, is_python=True)))
        for node in walk(self.root):
            body = node.child_by_field_name("body")
            if node.type not in FUNCTIONS or body is None or body.has_error:
                continue
            header = self.between(node.start_byte, body.start_byte)
            is_nested = bool(found) and node.end_byte <= found[-1].node.end_byte
            if "constexpr" not in header and (self.is_python or not is_nested):
                name = re.search(r"([\w:~]*)\s*\(|$", header)
                found.append(
                    Function(self, (name and name[1]) or "", node, read_body(body, self.is_python))
                )
        return found

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.root, self.is_python)

    @cached_property
    def statements(self) -> list[Statement]:
        return [each for function in self.functions for each in function.body.all_statements()]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(self.root)

    @cached_property
    def outer_values(self) -> list[Node]:
        """The first values of fields and globals, or their items. C fixes those as it builds."""
        values = []
        for variable in self.variables.all if self.language in ("C++", "Java") else ():
            value = variable.value
            if value is None or self.function_at(value.start_byte) or value.type == "preproc_arg":
                continue
            if value.type in ("initializer_list", "array_initializer"):
                values += [
                    each for each in value.named_children if _SIGNED.fullmatch(text_of(each))
                ]
            elif not variable.is_constant and _SIGNED.fullmatch(text_of(value)):
                values.append(value)
        return values

    def statement_at(self, node: Node | None) -> Statement | None:
        """Return the innermost statement that holds a node."""
        while node is not None and node.id not in self._statements_by_node:
            node = node.parent
        return node and self._statements_by_node[node.id]

    def function_at(self, offset: int) -> Function | None:
        for function in reversed(self.functions):
            if function.node.start_byte <= offset <= function.node.end_byte:
                return function
        return None

    def between(self, start: int, end: int) -> str:
        return from_bytes(self.data[start:end])

    def text(self, node: Node) -> str:
        return self.between(node.start_byte, node.end_byte)

    def ended(self, statement: str) -> str:
        """Return a statement with the semicolon that its language wants."""
        return statement if self.is_python else statement + ";"

    def movable_text(self, node: Node) -> str:
        """Return a statement's text without the indent of its place."""
        return textwrap.dedent(self.indent_at(node.start_byte) + self.text(node))

    def indent_at(self, offset: int) -> str:
        line = self.between(self._line_starts[self.line_at(offset) - 1], offset)
        return line[: len(line) - len(line.lstrip(" \t"))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(b"\n", self.data))]

    @cached_property
    def _statements_by_node(self) -> dict[int, Statement]:
        return {statement.node.id: statement for statement in self.statements}


def tokens_in(node: Node) -> Iterator[Node]:
    """Yield the tokens below a node, without comments. A literal is one token."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if node.type in COMMENTS:
            continue
        if node.child_count and node.type not in STRINGS | CHARACTERS:
            waiting.extend(reversed(node.children))
        else:
            yield node


def words_of(node: Node) -> tuple[str, ...]:
    return tuple(map(text_of, tokens_in(node)))
