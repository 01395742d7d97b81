"""Says what must go from Java tests that do not compile with a student's code, and why."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tree_sitter import Node

from judge.checks.unit_tests.pruning import Cut, Pruner, Spot
from judge.checks.unit_tests.work import TestedWork, TestOutcome
from judge.languages.java.unit_tests.declared import test_methods
from judge.languages.java.unit_tests.sources import JavaFile
from judge.model import Location, Verdict
from judge.programs.toolchain import first_errors
from judge.source.diagnostics import Diagnostic, read_errors
from judge.source.syntax import field_text, parse, text_of, walk

_MISSING_SYMBOL = re.compile(
    r"(?m)^ +symbol: +(method|class|variable|static) ([\w$]+).*"
    r"(?:\n +location: (?:variable \w+ of type|class|interface) ([\w.$]+))?"
)
_MISSING_PACKAGE = re.compile(r"error: package ([\w.]+) does not exist\n\s*import\b")
_SETS_UP = re.compile(r"@[\w.]*(Before|After|Rule|RegisterExtension|Parameter\b)")
_CLASS_BODIES = ("program", "class_body", "interface_body", "enum_body_declarations")
_CODE = ("block", "constructor_body")
_MEMBERS = ("variable_declarator", "method_declaration", "class_declaration")

_tree = lru_cache(maxsize=4)(parse)


class JavaPruner(Pruner):
    """Empties each method that has an error, and takes out any other declaration that has."""

    def __init__(self, work: TestedWork, staged: dict[Path, JavaFile]) -> None:
        super().__init__(work)
        self._staged = staged
        self._own = {path: unit.own_file for path, unit in staged.items() if unit.own_file}

    def read(self, messages: str) -> list[tuple[Diagnostic, list[Spot]]]:
        errors = read_errors(messages)
        own = []
        for path in self._own:
            if found := [each for each in errors if each.file == path.name]:
                error = replace(found[0], text="".join(each.text for each in found))
                own.append((error, [(path, 1, 1)]))
        # The student's own errors can cause others, so they go first.
        return own or [(each, self._spots(each)) for each in errors]

    def cut_at(self, path: Path, content: bytes, offset: int) -> Cut:
        if path in self._own:
            return Cut((0, len(content)), self._staged[path].outline.top_types)
        tree = _tree(content.decode(), "java")
        node = _piece_at(tree, offset)
        if node.type not in _CODE:
            inner = list(walk(node))
            tests = [name for test, name in test_methods(tree, path.stem).items() if test in inner]
            return Cut(node.byte_range, tuple(_declared_names(node)), tests=tuple(tests))
        key = "{}/{}/{}".format(path.parent.name, *node.start_point)
        # Without the `if`, javac would refuse an initializer that can only throw.
        failure = f'throw cccjudge.JUnitRunner.lacking("{key}");'
        is_method = node.parent and field_text(node.parent, "parameters")
        body = f"{{ {failure} }}" if is_method else f"{{ if (true) {failure} }}"
        return Cut(node.byte_range, (key,), body.encode())

    def explain(self, error: Diagnostic) -> TestOutcome:
        work, message = self.work, first_errors(error.text)
        for path, file in self._own.items():
            if path.name == error.file:
                return work.compile_error(message, Location(str(file), error.line))
        if package := _MISSING_PACKAGE.search(error.text):
            return work.absence(package[1], "package")
        symbol = _MISSING_SYMBOL.search(error.text)
        if symbol is None:
            return TestOutcome(Verdict.COMPILE_ERROR, message)
        kind, name, owner = symbol.groups()
        what = f"the method {name}" if kind in ("method", "static") else name
        if owner and {file.group for file in work.tests}.isdisjoint(owner.split(".")):
            what += f" in {owner}"
        elif name[0].isupper() and work.may_lie_elsewhere(name):
            return work.absence(name, "class")
        return self.lack(what, name, message)

    def has_work_left(self) -> bool:
        return any(path.read_bytes().strip() for path in self._own)

    def _spots(self, error: Diagnostic) -> list[Spot]:
        return [(p, error.line, error.column) for p in self._staged if p.name == error.file]


def _piece_at(tree: Node, offset: int) -> Node:
    """Return the body of the method at an offset, or else the declaration that must go."""
    member = node = tree
    while inner := [c for c in node.children if c.start_byte <= offset < c.end_byte]:
        [child] = inner
        if node.type in _CLASS_BODIES:
            member = child
        if child.type in _CODE and member in (node, child):
            return child
        if member.type == "field_declaration":
            break
        node = child
    # Without its set-up, a test would not be the same test.
    head = text_of(member).partition("{")[0]
    if _SETS_UP.search(head) and member.parent and member.parent.parent:
        return member.parent.parent
    return member


def _declared_names(node: Node) -> list[str]:
    if node.type == "import_declaration":
        return re.findall(r"\w+", text_of(node))[-1:]
    inner = [each for each in walk(node) if each.type in _MEMBERS]
    members = [e for e in inner if e.parent and e.parent.type != "local_variable_declaration"]
    return [field_text(each, "name") for each in members]
