"""Lists the tests that a Python file declares for pytest or unittest, without running it."""

import ast
import warnings
from collections.abc import Iterator
from itertools import accumulate

from judge.checks.tests.spec import Declared

Function = ast.FunctionDef | ast.AsyncFunctionDef

_NOT_RUN = {"skip", "xfail", "expectedFailure", "fixture"}


def declared_tests(content: bytes) -> list[Declared]:
    """Raise SyntaxError for a file that does not parse, and ValueError for what can't be marked."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(content)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    functions = dict(_test_functions(_members(tree.body), "", classes))
    lines = content.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, lines))]
    # Gradescope gives no points to a test without @weight.
    has_weights = any("weight" in _decorators(function) for function in functions.values())
    tests = []
    for name, function in functions.items():
        decorators = _decorators(function)
        if "partial_credit" in decorators:
            raise ValueError(f"{name} has @partial_credit, but here a test either passes or fails")
        first_line = min(node.lineno for node in (function, *function.decorator_list))
        last_line = function.end_lineno or function.lineno
        end = starts[last_line - 1] + len(lines[last_line - 1].rstrip(b"\n"))
        weight = decorators.get("weight", 0 if has_weights else 1)
        if not isinstance(weight, int | float) or weight < 0:
            raise ValueError(f"the @weight of {name} must be a plain number")
        arguments = [each for each in function.args.args if each.arg != "self"]
        tests.append(
            Declared(
                name,
                span=(starts[first_line - 1] + function.col_offset, end),
                may_have_variants=bool(arguments),
                weight=weight,
                is_hidden=decorators.get("visibility", "visible") != "visible",
            )
        )
    return tests


def _test_functions(
    members: dict[str, Function | ast.ClassDef], prefix: str, classes: dict[str, ast.ClassDef]
) -> Iterator[tuple[str, Function]]:
    for name, node in members.items():
        if not _NOT_RUN.isdisjoint(_decorators(node)):
            continue
        if not isinstance(node, ast.ClassDef):
            if name.startswith("test"):
                yield prefix + name, node
            continue
        lineage = _lineage(node, classes)
        if name.startswith("Test") or any(_may_be_test_case(each) for each in lineage):
            inherited: dict[str, Function | ast.ClassDef] = {}
            for ancestor in reversed(lineage):
                inherited |= _members(ancestor.body)
            inherited.pop(name, None)
            yield from _test_functions(inherited, f"{prefix}{name}.", {} if prefix else classes)


def _members(body: list[ast.stmt]) -> dict[str, Function | ast.ClassDef]:
    return {node.name: node for node in body if isinstance(node, Function | ast.ClassDef)}


def _lineage(node: ast.ClassDef, classes: dict[str, ast.ClassDef]) -> list[ast.ClassDef]:
    """List a class, and those of its ancestors that are in the same file."""
    lineage = [node]
    for each in lineage:
        for base in each.bases:
            parent = classes.get(ast.unparse(base))
            if parent and parent not in lineage:
                lineage.append(parent)
    return lineage


def _may_be_test_case(node: ast.ClassDef) -> bool:
    return any(ast.unparse(base).endswith(("TestCase", "Test")) for base in node.bases)


def _decorators(node: Function | ast.ClassDef) -> dict[str, object]:
    """Map the last word of each decorator to its first argument, if that is a constant."""
    found: dict[str, object] = {}
    for decorator in node.decorator_list:
        argument = None
        if isinstance(decorator, ast.Call):
            if decorator.args and isinstance(decorator.args[0], ast.Constant):
                argument = decorator.args[0].value
            decorator = decorator.func
        found[ast.unparse(decorator).rpartition(".")[2]] = argument
    return found
