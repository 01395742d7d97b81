"""Lists the tests that a Java file declares for JUnit, without building it."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.checks.unit_tests.spec import Declared
from judge.languages.java.building.outline import modifiers_of
from judge.source.syntax import field_text, parse, text_of, walk

_TESTS = {"Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"}
_NOT_RUN = {"Disabled", "Ignore"}
_WEIGHT_KEYS = ("max_score", "points", "marks")  # as the versions of @GradedTest call it


def declared_tests(content: bytes, group: str) -> list[Declared]:
    """List the tests. Only those of the class that the file is named after omit its name.

    Raise ValueError for a @GradedTest that can't be honoured.
    """
    tree = parse(content.decode(), "java")
    methods: list[tuple[str, Node]] = []
    for node in tree.children:
        if node.type == "class_declaration":
            name = field_text(node, "name")
            methods += _tests_of_class(node, "" if name == group else f"{name}.")
    for node in walk(tree):
        is_left_out = all(node != method for _, method in methods)
        if _grading(node) is not None and is_left_out and not _is_disabled(node):
            raise ValueError(
                f"the @GradedTest of {field_text(node, 'name')} would be ignored, as that is no "
                "test of this file's own. Use 'test_points' or 'hidden_tests' in its place"
            )
    has_weights = any(_grading(method) is not None for _, method in methods)
    return [_declared(name, method, has_weights) for name, method in methods]


def _declared(name: str, method: Node, has_weights: bool) -> Declared:
    span = method.start_byte, method.end_byte
    grading = _grading(method)
    if grading is None:
        return Declared(name, span, weight=int(not has_weights))
    written = next((grading[key] for key in _WEIGHT_KEYS if key in grading), "1")
    try:
        weight = abs(float(written.rstrip("dDfF")))
    except ValueError:
        raise ValueError(f"the weight of {name} must be a plain number") from None
    is_visible = grading.get("visibility", "visible").lower().strip('"').endswith("visible")
    return Declared(name, span, weight=weight, is_hidden=not is_visible)


def _tests_of_class(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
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
                yield prefix + name, member


def _is_disabled(node: Node | None) -> bool:
    if node is None:
        return False
    return bool(modifiers_of(node).keys() & _NOT_RUN) or _is_disabled(node.parent)


def _grading(node: Node) -> dict[str, str] | None:
    """Return the values of a declaration's @GradedTest as they are written, if it has one."""
    annotation = modifiers_of(node).get("GradedTest")
    if annotation is None:
        return None
    pairs = [each for each in walk(annotation) if each.type == "element_value_pair"]
    return {field_text(pair, "key"): text_of(pair.child_by_field_name("value")) for pair in pairs}
