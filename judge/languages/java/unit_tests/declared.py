"""Lists the tests that a Java file declares for JUnit, without building it."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.checks.unit_tests.spec import Declared
from judge.languages.java.building.outline import modifiers_of
from judge.source.syntax import field_text, walk

_TESTS = {"Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"}
_NOT_RUN = {"Disabled", "Ignore"}
_WEIGHT_KEYS = ("max_score", "points", "marks")  # as the versions of @GradedTest call it


def declared_tests(tree: Node, group: str) -> list[Declared]:
    """List the tests. Raise ValueError for a @GradedTest that can't be honoured."""
    methods = test_methods(tree, group)
    for node in walk(tree):
        if "GradedTest" in modifiers_of(node) and node not in methods and not _is_disabled(node):
            raise ValueError(
                f"the @GradedTest of {field_text(node, 'name')} would be ignored, as that is no "
                "test of this file's own. Use 'test_points' or 'hidden_tests' in its place"
            )
    return [_declared(name, method) for method, name in methods.items()]


def test_methods(tree: Node, group: str) -> dict[Node, str]:
    """Name the tests. Only those of the class that the file is named after omit its name."""
    methods: dict[Node, str] = {}
    for node in tree.children:
        name = field_text(node, "name")
        if node.type == "class_declaration":
            methods.update(_tests_of_class(node, "" if name == group else f"{name}."))
    return methods


def _declared(name: str, method: Node) -> Declared:
    annotation = modifiers_of(method).get("GradedTest")
    if annotation is None:
        return Declared(name, method.byte_range)
    pairs = [each for each in walk(annotation) if each.type == "element_value_pair"]
    values = {field_text(pair, "key"): field_text(pair, "value") for pair in pairs}
    written = next((values[key] for key in _WEIGHT_KEYS if key in values), "1")
    try:
        weight = abs(float(written.rstrip("dDfF")))
    except ValueError:
        raise ValueError(f"the weight of {name} must be a plain number") from None
    is_visible = values.get("visibility", "visible").lower().strip('"').endswith("visible")
    return Declared(name, method.byte_range, weight=weight, is_hidden=not is_visible)


def _tests_of_class(node: Node, prefix: str) -> Iterator[tuple[Node, str]]:
    body = node.child_by_field_name("body")
    if body is None or modifiers_of(node).keys() & {"abstract", *_NOT_RUN}:
        return
    is_junit_3 = field_text(node, "superclass").endswith("TestCase")
    for member in body.children:
        name = field_text(member, "name")
        modifiers = modifiers_of(member).keys()
        if member.type == "class_declaration":
            yield from _tests_of_class(member, f"{prefix}{name}.")
        elif member.type == "method_declaration":
            is_test = modifiers & _TESTS or (is_junit_3 and name.startswith("test"))
            if is_test and not modifiers & _NOT_RUN:
                yield member, prefix + name


def _is_disabled(node: Node | None) -> bool:
    if node is None:
        return False
    return bool(modifiers_of(node).keys() & _NOT_RUN) or _is_disabled(node.parent)
