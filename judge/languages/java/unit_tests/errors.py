"""Takes out of Java tests what does not compile with a student's code, so that the rest can run."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.checks.unit_tests.spec import TestFile, offset_of
from judge.checks.unit_tests.work import Outcome, Work
from judge.languages.c_cpp.unit_tests.declared import blanked
from judge.languages.java.unit_tests.sources import Unit, read_unit
from judge.model import Location, Verdict
from judge.programs.toolchain import first_errors
from judge.source.syntax import field_text, parse, text_of, walk

_ERROR = re.compile(
    r"(?ms)^([^\n]+?\.java):(\d+): error: .*?(?=^[^\n]+?\.java:\d+: |^\d+ errors?$|\Z)"
)
_MISSING_SYMBOL = re.compile(
    r"(?m)^ +symbol: +(method|class|variable|static) ([\w$]+).*"
    r"(?:\n +location: (?:variable \w+ of type|class|interface) ([\w.$]+))?"
)
_MISSING_PACKAGE = re.compile(r"error: package ([\w.]+) does not exist\n(\s*import\b)?")
_SETS_UP = re.compile(r"@[\w.]*(Before|After|Rule|RegisterExtension|Parameter\b)")
_CLASS_BODIES = ("program", "class_body", "interface_body", "enum_body_declarations")


class JavaErrors:
    """Each round of `leave_out` takes away what javac's errors are in."""

    def __init__(self, work: Work, tests: Sequence[TestFile]) -> None:
        self._work = work
        self._tests = tests
        self.lacks: dict[str, Outcome] = {}  # why each emptied method can't run
        self.by_name: dict[str, Outcome] = {}  # why each class, field or method is gone
        self.first: Outcome | None = None

    def leave_out(self, messages: str, units: list[Unit]) -> dict[Unit, Unit | None]:
        """Return what each unit with errors becomes. None is, if that would not help."""
        errors: dict[Unit, list[tuple[int, str]]] = {}
        for found in _ERROR.finditer(messages):
            for unit in units:
                if unit.name == found[1]:
                    errors.setdefault(unit, []).append((int(found[2]), found[0].rstrip()))
        changed: dict[Unit, Unit | None] = {}
        for unit in filter(lambda each: each.own_file, errors):
            outcome = self._own_error(unit, errors[unit])
            self.by_name |= dict.fromkeys(unit.outline.top_types, outcome)
            self.first = self.first or outcome
            changed[unit] = None
        # The student's own errors can cause others, so they go first.
        for unit in [] if changed else errors:
            changed[unit] = self._without(unit, errors[unit])
        self.first = self.first or Outcome(Verdict.COMPILE_ERROR, first_errors(messages))
        return changed

    def _own_error(self, unit: Unit, errors: list[tuple[int, str]]) -> Outcome:
        message = first_errors("\n".join(text for _, text in errors))
        location = Location(str(unit.own_file), errors[0][0])
        return self._earlier_cause(message) or self._work.compile_error(message, location)

    def _without(self, unit: Unit, errors: list[tuple[int, str]]) -> Unit:
        """Empty each method that has an error, and take out any other declaration that has."""
        content = unit.text.encode()
        tree = parse(unit.text, "java")
        cuts: dict[Node, Outcome] = {}
        for line, text in errors:
            node = _piece_at(tree, offset_of(content, line) + _column(text))
            if node not in cuts:
                cuts[node] = self._earlier_cause(text) or self._explained(text)
                self.first = self.first or cuts[node]
        for node in sorted(cuts, key=lambda each: each.start_byte, reverse=True):
            if any(other != node and _is_inside(node, other) for other in cuts):
                continue
            filler = ""
            if node.type in ("block", "constructor_body"):
                key = str(len(self.lacks))
                self.lacks[key] = cuts[node]
                filler = _failing_body(node, key)
            else:
                self.by_name = dict.fromkeys(_declared_names(node), cuts[node]) | self.by_name
            content = blanked(content, (node.start_byte, node.end_byte), filler.encode())
        return read_unit(content.decode(), PurePosixPath(unit.name).stem)

    def _earlier_cause(self, error: str) -> Outcome | None:
        symbol = _MISSING_SYMBOL.search(error)
        package = _MISSING_PACKAGE.search(error)  # javac takes a missing outer class for one
        return self.by_name.get(symbol[2] if symbol else package[1] if package else "")

    def _explained(self, error: str) -> Outcome:
        package = _MISSING_PACKAGE.search(error)
        if package and package[2]:
            return self._work.absence(f"the package {package[1]}", (".java",))
        symbol = _MISSING_SYMBOL.search(error)
        if symbol is None:
            return Outcome(Verdict.COMPILE_ERROR, first_errors(error))
        kind, name, owner = symbol.groups()
        what = f"the method {name}" if kind in ("method", "static") else name
        if owner and {file.group for file in self._tests}.isdisjoint(owner.split(".")):
            what += f" in {owner}"
        elif name[0].isupper() and self._work.may_lie_elsewhere(name, (".java",)):
            return self._work.absence(f"the class {name}", (".java",))
        lack = self._work.lack(what, name, self._tests, Verdict.COMPILE_ERROR)
        return replace(lack, message=f"{lack.message}\n{first_errors(error)}")


def _column(error: str) -> int:
    """Count the bytes from the start of the quoted line's text to javac's caret."""
    found = re.search(r"(?m)^(.*)\n([ \t]*)\^$", error)
    return len(found[1][: len(found[2])].lstrip().encode()) if found else 0


def _piece_at(tree: Node, offset: int) -> Node:
    """Return the body of the method at an offset, or else the declaration that must go."""
    member = node = tree
    while inner := [c for c in node.children if c.start_byte <= offset < c.end_byte]:
        [child] = inner
        if node.type in _CLASS_BODIES:
            member = child
        is_code = child.type in ("block", "constructor_body")
        if is_code and (node == member or child == member):
            return child
        if member.type == "field_declaration":
            break
        node = child
    # Without its set-up, a test would not be the same test.
    head = text_of(member).partition("{")[0]
    if _SETS_UP.search(head) and member.parent and member.parent.parent:
        return member.parent.parent
    return member


def _failing_body(body: Node, key: str) -> str:
    failure = f'throw cccjudge.JUnitRunner.lacking("{key}");'
    is_initializer = body.parent is None or not field_text(body.parent, "parameters")
    return f"{{ if (true) {failure} }}" if is_initializer else f"{{ {failure} }}"


def _declared_names(node: Node) -> set[str]:
    if node.type == "import_declaration":
        return set(re.findall(r"\w+", text_of(node))[-1:])
    kinds = ("variable_declarator", "method_declaration", "class_declaration")
    inner = [each for each in walk(node) if each.type in kinds]
    members = [
        each for each in inner if each.parent and each.parent.type != "local_variable_declaration"
    ]
    return {field_text(each, "name") for each in members}


def _is_inside(node: Node, other: Node) -> bool:
    return other.start_byte <= node.start_byte and node.end_byte <= other.end_byte
