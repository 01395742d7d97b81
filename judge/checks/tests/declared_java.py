"""Lists the tests that a Java file declares for JUnit, without building it."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.checks.tests.spec import Declared
from judge.programs.syntax import field_text, parse

_TESTS = {"Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"}
_NOT_RUN = {"Disabled", "Ignore"}


def declared_tests(content: bytes, group: str) -> list[Declared]:
    """List the tests. Only those of the class that the file is named after omit its name."""
    tests: list[Declared] = []
    for node in parse(content.decode(), "java").children:
        if node.type == "class_declaration":
            name = field_text(node, "name")
            tests += _tests_of_class(node, "" if name == group else f"{name}.")
    return tests


def _tests_of_class(node: Node, prefix: str) -> Iterator[Declared]:
    body = node.child_by_field_name("body")
    if body is None or _modifiers(node) & {"abstract", *_NOT_RUN}:
        return
    is_junit_3 = field_text(node, "superclass").endswith("TestCase")
    for member in body.children:
        name = field_text(member, "name")
        modifiers = _modifiers(member)
        if member.type == "class_declaration":
            yield from _tests_of_class(member, f"{prefix}{name}.")
        elif member.type == "method_declaration":
            is_test = modifiers & _TESTS or (is_junit_3 and name.startswith("test"))
            if is_test and not modifiers & _NOT_RUN:
                yield Declared(prefix + name, (member.start_byte, member.end_byte))


def _modifiers(node: Node) -> set[str]:
    """Collect a declaration's keywords, and the short names of its annotations."""
    found = set()
    for child in node.children:
        if child.type == "modifiers":
            for modifier in child.children:
                found.add(field_text(modifier, "name").rpartition(".")[2] or modifier.type)
    return found
