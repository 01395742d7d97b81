"""Imports a student's modules so that what is wrong in one place costs only the tests that need it.

The judge asks for this only after a plain run has failed to load the tests.
"""

import __future__

import ast
import builtins
import os
import sys
from collections.abc import Callable, Collection, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import pytest

READS_INPUT = "reading from stdin while output is captured"  # as pytest says
MOST_RESTARTS = 2  # for one file; after that many, all that only runs something is left out

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
Send = Callable[[str, str, int, BaseException | None], None]  # an event, a file, a line, an error


class Lacking(pytest.fail.Exception):  # type: ignore[name-defined, misc]
    """A test has used a stand-in. No test can expect this, as it is no Exception."""


class StandIn:
    """Takes the place of a missing name or module while the tests load, and fails any use later."""

    is_loading = True

    def __init__(self, module: str, name: str = "", cause: Exception | None = None) -> None:
        self._key = f"{module}:{name}"
        self._cause = cause
        self.__name__ = name or module

    def _use(self, *_arguments: object, **_keywords: object) -> Any:
        if StandIn.is_loading:
            return self
        raise Lacking(self._key) from self._cause

    __call__ = __getitem__ = __eq__ = __ne__ = __lt__ = __gt__ = __bool__ = __len__ = _use
    __iter__ = __contains__ = __add__ = __sub__ = __mul__ = __instancecheck__ = _use
    __hash__ = object.__hash__

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self._use()

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (type(self.__name__, (), {"__new__": lambda *_a, **_k: self._use()}),)


class LenientImporter:
    def __init__(
        self,
        own: Collection[str],
        absent: Collection[str],
        stopped: Sequence[tuple[str, int]],
        send: Send,
    ) -> None:
        """`stopped` has the file and the line of each statement that has ended an earlier run."""
        self._own = {os.path.abspath(name): name for name in own}
        self._absent = absent
        self._stopped = stopped
        self._send = send

    def find_spec(self, name: str, path: Any = None, _target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        loader: Any = self
        if spec is None and any(f"{each}.".startswith(f"{name}.") for each in self._absent):
            return ModuleSpec(name, loader, is_package=True)
        if spec is None or spec.origin not in self._own:
            return None
        spec.loader = SourceFileLoader(name, spec.origin)
        spec.loader.exec_module = self._run_statements  # type: ignore[method-assign]
        return spec

    def create_module(self, spec: ModuleSpec) -> StandIn:
        return StandIn(spec.name)

    def exec_module(self, _module: StandIn) -> None:
        """A stand-in has no code."""

    def _run_statements(self, module: ModuleType) -> None:
        path = str(module.__file__)
        name = self._own[path]
        stopped = [line for file, line in self._stopped if file == name]
        # A test that imports a program so as to run it must see it fail.
        is_lenient = StandIn.is_loading
        try:
            statements = _compiled_statements(path, is_in_package=bool(module.__package__))
        except SyntaxError as error:
            if not is_lenient:
                raise
            self._send("omitted", name, error.lineno or 1, error)
            self._send("loaded", name, 0, None)
            # An AttributeError would pass a test that expects some exception.
            vars(module)["__getattr__"] = StandIn(module.__name__).__getattr__
            return
        for node, code in statements:
            is_given_up = len(stopped) >= MOST_RESTARTS and node.lineno > max(stopped)
            if node.lineno in stopped or (is_given_up and not isinstance(node, _DEFINITIONS)):
                continue
            if StandIn.is_loading:
                self._send("start", name, node.lineno, None)
            try:
                exec(code, vars(module))
            except BaseException as error:
                is_lenient = is_lenient or READS_INPUT in str(error)
                if not is_lenient:
                    raise
                self._send("omitted", name, node.lineno, error)
        if StandIn.is_loading:
            self._send("loaded", name, 0, None)
        vars(module).setdefault("__getattr__", lambda missing: self._stand_in(module, missing))

    def _stand_in(self, module: ModuleType, name: str) -> StandIn:
        asker = sys._getframe(2).f_code.co_filename
        is_from_tests = asker.startswith(os.getcwd()) and asker not in self._own
        if StandIn.is_loading and is_from_tests and not name.startswith("__"):
            return StandIn(module.__name__, name)
        raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")


def guard_values(test_file: Path) -> None:
    """Rewrite a file of tests, so that a global value which can't be made becomes a stand-in."""

    def or_stand_in(make: Callable[[], object]) -> object:
        try:
            return make()
        except Exception as error:
            return StandIn("", cause=error)

    vars(builtins)["_or_stand_in"] = or_stand_in
    lines = test_file.read_bytes().split(b"\n")
    for node in reversed(ast.parse(b"\n".join(lines)).body):
        if isinstance(node, ast.Assign) and all(isinstance(t, ast.Name) for t in node.targets):
            value: Any = node.value
            for line, column, text in (
                (value.end_lineno - 1, value.end_col_offset, b"))"),
                (value.lineno - 1, value.col_offset, b"_or_stand_in(lambda: ("),
            ):
                lines[line] = lines[line][:column] + text + lines[line][column:]
    test_file.write_bytes(b"\n".join(lines))


def refuse_stand_ins(function: Any, values: Collection[object]) -> None:
    """Fail a test that names a stand-in or is given one, as it might pass without a use."""
    codes = [function.__code__] if hasattr(function, "__code__") else []
    used = list(values)
    for code in codes:
        used += [function.__globals__.get(name) for name in code.co_names]
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    for each in used:
        if type(each) is StandIn:
            each()


def _compiled_statements(path: str, is_in_package: bool) -> list[tuple[ast.stmt, CodeType]]:
    with open(path, "rb") as stream:
        tree = ast.parse(stream.read(), path)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag
    statements = []
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and node.level and not is_in_package:
            node.level = 0  # the tests import the file from inside its package
            node = node if node.module else ast.copy_location(ast.Import(node.names), node)
        is_string = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not (is_string and index):  # alone, it would become the docstring
            statements.append((node, compile(ast.Module([node], []), path, "exec", flags)))
    return statements
