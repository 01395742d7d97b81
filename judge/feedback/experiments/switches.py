"""Writes a C, C++ or Java source that holds many edits, each behind a switch."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from tree_sitter import Node

from judge.feedback.experiments.hosts import Form, Hosts
from judge.feedback.experiments.schemata import PLACES_IN_FILE
from judge.languages.language import FOLDER
from judge.source.code import Code, Function
from judge.source.edit import Edit, Insert
from judge.source.statements import DECLARATION, Body
from judge.source.syntax import field_text, text_of
from judge.text import from_bytes, to_bytes

HEADER = FOLDER / "c_cpp/schemata/switch.h"
_PRIMITIVES = {"boolean": "false", "char": "0", "byte": "0", "short": "0", "int": "0", "long": "0"}
_PRIMITIVES |= {"float": "0", "double": "0"}
# What stands before all of a host's copies, around an edited one, and around the original.
_FORMS = {
    Form.STATEMENT: ("{", "if ($on) {", "} else", "{", "}}"),
    Form.CONDITION: ("(", "$on ? !!(", ") :", "!!(", "))"),
    Form.VALUE: ("(", "$on ? (", ") :", "(", "))"),
    Form.EFFECT: ("(", "$on ? (void) (", ") :", "(void) (", "))"),
}
_LOOP_TEST = re.compile(rb"\bwhile\s*\(|\bfor\s*\((?:[^;{}:]|::)*;(?!\s*;)")
_JAVA_EFFECT = ("cccjudge.Switch.use(", "$on ? (Object) (", ") :", "(Object) (", "))")


@dataclass(frozen=True)
class _Piece:
    text: bytes
    edits: tuple[int, ...] = ()  # that are to blame if it does not compile


class Switches:
    """The new text of one file, and whose each of its lines is."""

    def __init__(
        self,
        code: Code,
        file_number: int,
        hosts: Hosts,
        edits: dict[int, Edit],
        left_alone: Collection[Function],
    ) -> None:
        self._code = code
        self._file_number = file_number
        self._is_java = code.language == "Java"
        self._prefix = "cccjudge.Switch." if self._is_java else "judge_"
        self._forms = hosts.forms
        self._copies: dict[Node, list[tuple[int, bytes]]] = defaultdict(list)
        self._inserts: dict[tuple[Body, int], dict[Insert, list[int]]] = defaultdict(dict)
        for number, edit in edits.items():
            copies, inserts = hosts.split(edit) or ({}, [])
            for host, text in copies.items():
                self._copies[host].append((number, self._with_counted_loops(text)))
            for insert in inserts:
                self._inserts[insert.body, insert.index].setdefault(insert, []).append(number)

        # What stands before and after a node, the outermost first.
        self._before: dict[Node, list[_Piece]] = defaultdict(list)
        self._after: dict[Node, list[_Piece]] = defaultdict(list)
        functions = [each for each in code.functions if each not in left_alone]
        for function in functions:
            self._mark_function(function)
        for host in self._copies:
            self._mark_host(host)

        self._chunks: list[bytes] = []
        self._edits_by_line: list[tuple[int, ...]] = [(), ()]
        self._offsets_by_line = [0, 0]
        self._write(functions)
        self.text = b"".join(self._chunks)
        if self._is_java:
            self.text = self.text.replace(b"System.exit(", b"cccjudge.Switch.exit(")

    def edits_at(self, line: int) -> tuple[int, ...]:
        return self._edits_by_line[line] if line < len(self._edits_by_line) else ()

    def edits_near(self, line: int) -> list[int]:
        """List the edits of all hosts that start on the line that this one was made from."""
        if line >= len(self._offsets_by_line):
            return []
        source_line = self._code.line_at(self._offsets_by_line[line])
        hosts = [
            each for each in self._copies if self._code.line_at(each.start_byte) == source_line
        ]
        return [number for host in hosts for number, _ in self._copies[host]]

    def function_at(self, line: int) -> Function | None:
        if line >= len(self._offsets_by_line):
            return None
        return self._code.function_at(self._offsets_by_line[line])

    def _mark_function(self, function: Function) -> None:
        node = function.body.node
        if self._is_java and field_text(function.node, "type") not in ("", "void"):
            # With switches, javac can no longer see that every path returns, or sets a variable.
            self._wrap(node, "{ if (true) ", " throw new Error(); }")
        self._mark_body(function.body)
        for statement in function.body.all_statements():
            for body in statement.bodies:
                self._mark_body(body)
            if self._is_java and statement.kind == DECLARATION:
                self._give_first_values(statement.node)

    def _give_first_values(self, declaration: Node) -> None:
        value = _PRIMITIVES.get(field_text(declaration, "type"), "null")
        for declarator in declaration.children_by_field_name("declarator"):
            if declarator.child_count == 1 and not text_of(declaration).startswith("final"):
                self._wrap(declarator, "", f" = {value}")

    def _mark_body(self, body: Body) -> None:
        """Count each statement, and add the new ones."""
        if body.is_bare:
            self._wrap(body.node, "{", "}")
        at_end = self._inserted(body, len(body.statements))
        if not body.statements:
            opener = [each for each in body.node.children if each.type in ("{", ":")][-1]
            self._after[opener] += [*at_end, self._counter(opener)]
            return
        self._after[body.statements[-1].node] += at_end
        for statement in body.statements:
            if statement.node.type != "explicit_constructor_invocation":
                inserted = self._inserted(body, statement.index)
                self._before[statement.node] += [*inserted, self._counter(statement.node)]

    def _with_counted_loops(self, text: bytes) -> bytes:
        """Count the rounds of the loops in a copy, whose statements have no counters."""
        counter = b"cccjudge.Switch.at(0) && " if self._is_java else b"judge_at(0), "
        return _LOOP_TEST.sub(rb"\g<0>" + counter, text)

    def _counter(self, node: Node) -> _Piece:
        line = self._code.line_at(node.start_byte) % PLACES_IN_FILE
        place = self._file_number * PLACES_IN_FILE + line
        return _Piece(f" {self._prefix}at({place});\n".encode())

    def _inserted(self, body: Body, index: int) -> list[_Piece]:
        pieces = []
        inserts = self._inserts.get((body, index), {})
        for insert in sorted(inserts, key=lambda each: not each.is_declaration):
            text = from_bytes(self._with_counted_loops(to_bytes(insert.text)))
            if not insert.is_declaration:
                text = f"if ({' || '.join(map(self._on, inserts[insert]))}) {{ {text}\n}}"
            pieces.append(_Piece(to_bytes(text), tuple(inserts[insert])))
        return pieces

    def _mark_host(self, host: Node) -> None:
        form = _FORMS[self._forms[host]]
        if self._is_java and self._forms[host] is Form.EFFECT:
            form = _JAVA_EFFECT
        start, before_copy, after_copy, before_original, end = form
        self._before[host].append(_Piece(start.encode()))
        for number, text in self._copies[host]:
            opening = before_copy.replace("$on", self._on(number)).encode()
            self._before[host].append(
                _Piece(b"%s%s\n%s" % (opening, text, after_copy.encode()), (number,))
            )
        self._wrap(host, before_original, end)

    def _on(self, number: int) -> str:
        return f"{self._prefix}on[{number}]"

    def _wrap(self, node: Node, before: str, after: str) -> None:
        self._before[node].append(_Piece(before.encode()))
        self._after[node].append(_Piece(after.encode()))

    def _write(self, functions: list[Function]) -> None:
        self._done = 3 if self._code.data.startswith(b"\xef\xbb\xbf") else 0
        if not self._is_java:
            self._add(_Piece(f'#include "{HEADER}"\n'.encode()))
        tops = [*(function.body.node for function in functions), *self._code.outer_values]
        waiting = [(node, True) for node in sorted(tops, key=lambda node: -node.start_byte)]
        while waiting:
            node, is_entering = waiting.pop()
            if is_entering:
                self._add_at(node.start_byte, self._before.get(node, []))
                waiting += [(node, False), *((child, True) for child in reversed(node.children))]
            elif node in self._after:
                self._add_at(node.end_byte, self._after[node][::-1])
        self._copy_up_to(len(self._code.data))

    def _add_at(self, offset: int, pieces: list[_Piece]) -> None:
        for piece in pieces:
            self._copy_up_to(offset)
            self._add(piece)

    def _copy_up_to(self, offset: int) -> None:
        for line in self._code.data[self._done : offset].splitlines(keepends=True):
            self._done += len(line)
            self._add(_Piece(line))

    def _add(self, piece: _Piece) -> None:
        """Add text. An edit gets lines of its own, so that an error can be traced to it."""
        text = b"\n" + piece.text + b"\n" if piece.edits else piece.text
        self._chunks.append(text)
        count = text.count(b"\n")
        self._offsets_by_line[-1] = self._done - 1
        self._offsets_by_line += [self._done] * count
        if count:
            self._edits_by_line += [*[piece.edits] * (count - 1), ()]
