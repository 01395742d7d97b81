"""Lists the tests that a Python file declares for pytest or unittest, without running it."""

import ast
import warnings
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from judge.checks.unit_tests.spec import Declared

Function = ast.FunctionDef | ast.AsyncFunctionDef

_NOT_RUN = {"skip", "xfail", "expectedFailure", "fixture"}
_WEIGHTS = {"weight", "partial_credit", "points"}
_MARKS = {*_WEIGHTS, "visibility", "hide_errors"}
_NO_VALUES = ("self", "set_score", "set_leaderboard_value")


def declared_tests(content: bytes) -> list[Declared]:
    """Raise SyntaxError for a file that does not parse, and ValueError for what can't be marked."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(content)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    functions = dict(_test_functions(_members(tree.body), "", classes))
    lines = content.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, lines))]
    _refuse_ignored_marks(tree, list(functions.values()))
    tests = []
    for name, function in functions.items():
        decorators = _decorators(function)
        first_line = min(node.lineno for node in (function, *function.decorator_list))
        last_line = function.end_lineno or function.lineno
        end = starts[last_line - 1] + len(lines[last_line - 1].rstrip(b"\n"))
        weight = next((value for word, value in decorators.items() if word in _WEIGHTS), None)
        if _WEIGHTS & decorators.keys() and not (isinstance(weight, int | float) and weight >= 0):
            raise ValueError(f"the weight of {name} must be a plain number")
        shown_message = decorators.get("hide_errors") or "The test failed."
        tests.append(
            Declared(
                name,
                span=(starts[first_line - 1] + function.col_offset, end),
                may_have_variants=any(each.arg not in _NO_VALUES for each in function.args.args),
                weight=weight,
                is_hidden=decorators.get("visibility", "visible") != "visible",
                shown_message=str(shown_message) if "hide_errors" in decorators else "",
            )
        )
    return tests


def _refuse_ignored_marks(tree: ast.Module, tests: list[Function]) -> None:
    """Raise ValueError for a weight or a visibility that stands on no test of this file."""
    read = [decorator for test in tests for decorator in test.decorator_list]
    marks: list[ast.expr] = []
    for node in ast.walk(tree):
        if isinstance(node, Function | ast.ClassDef):
            if _NOT_RUN.isdisjoint(_decorators(node)):
                marks += node.decorator_list
            else:
                read += [inner for inner in ast.walk(node) if isinstance(inner, ast.expr)]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Call):
            marks.append(node.func)  # as in weight(2)(test)
        elif isinstance(node, ast.Call) and _last_word(node) == "JSONTestRunner":
            for keyword in node.keywords:
                if keyword.arg == "visibility" and ast.unparse(keyword.value) != "'visible'":
                    raise ValueError(f"line {node.lineno} hides all tests. Use 'hidden_tests'")
        elif isinstance(node, ast.alias) and node.asname and node.name in _MARKS:
            raise ValueError(f"{node.name} would be ignored under the name {node.asname}")
    for mark in marks:
        if _last_word(mark) in _MARKS and mark not in read:
            raise ValueError(
                f"the {_last_word(mark)} on line {mark.lineno} would be ignored, as it stands on "
                "no test of this file. Use 'test_points' or 'hidden_tests' in its place"
            )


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
        lineage = [node]  # as far as it is in this file
        for each in lineage:
            parents = [classes.get(ast.unparse(base)) for base in each.bases]
            lineage += [parent for parent in parents if parent and parent not in lineage]
        bases = [ast.unparse(base) for each in lineage for base in each.bases]
        if name.startswith("Test") or any(base.endswith(("TestCase", "Test")) for base in bases):
            inherited = _members([member for each in reversed(lineage) for member in each.body])
            inherited.pop(name, None)
            yield from _test_functions(inherited, f"{prefix}{name}.", {} if prefix else classes)


def _members(body: list[ast.stmt]) -> dict[str, Function | ast.ClassDef]:
    return {node.name: node for node in body if isinstance(node, Function | ast.ClassDef)}


def _decorators(node: Function | ast.ClassDef) -> dict[str, Any]:
    """Map the last word of each decorator to its first argument, if that is a constant."""
    found = {}
    for decorator in node.decorator_list:
        first = None
        if isinstance(decorator, ast.Call):
            first = next(iter([*decorator.args, *(k.value for k in decorator.keywords)]), None)
        found[_last_word(decorator)] = first.value if isinstance(first, ast.Constant) else None
    return found


def _last_word(decorator: ast.expr) -> str:
    called = decorator.func if isinstance(decorator, ast.Call) else decorator
    return ast.unparse(called).rpartition(".")[2]
