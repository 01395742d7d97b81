"""Checks the syntax of a Python program, and tries its imports. It runs none of the program.

This is a script for the sandbox, and starts in the submission's folder:

    check_source.py FILE REPORT [FOLDER ...]

A relative FOLDER holds more of the program's modules, and an absolute one holds packages.
It fails if a file that is sure to run has a syntax error.
Each line of REPORT is a word, a tab and a value:

    file     a file of the program
    syntax   the place of a syntax error, as FILE:LINE
    needs    a module that can't be imported, where the import is sure to run
    newer    a name such as itertools.batched, which only a newer Python has
"""

import ast
import os
import sys
from importlib import import_module

# Names that Python 3.12 to 3.14 added to modules that programs often use.
NEWER_NAMES = {
    "copy": ("replace",),
    "heapq": ("heapify_max", "heappop_max", "heappush_max", "heappushpop_max", "heapreplace_max"),
    "itertools": ("batched",),
    "math": ("fma", "sumprod"),
    "random": ("binomialvariate",),
    "statistics": ("kde",),
    "typing": ("NoDefault", "ReadOnly", "TypeAliasType", "TypeIs", "override"),
    "warnings": ("deprecated",),
}
_VERSION_CHECKS = (b"hasattr", b"version_info", b"AttributeError")
_EXITS = ("exit", "quit", "_exit")


class Checker:
    """Follows the imports of a program through its own files."""

    def __init__(self, main: str, more_folders: list[str]) -> None:
        self.report: list[tuple[str, str]] = []
        self._main = main
        self._seen: set[tuple[str, bool]] = set()
        self._folders = [os.path.dirname(main)]
        while self._folders[-1]:
            self._folders.append(os.path.dirname(self._folders[-1]))
        self._folders += more_folders

    def check(self, file: str, is_sure: bool) -> None:
        """Check a file and all that it imports. `is_sure` says that the file is sure to run."""
        file = os.path.relpath(os.path.realpath(file))  # a link may give a module another name
        if (file, is_sure) in self._seen:
            return
        self._seen.add((file, is_sure))
        self.report.append(("file", file))
        with open(file, "rb") as stream:
            source = stream.read()
        tree = self._parse(file, source, is_sure)
        sure_to_run: set[ast.AST] = set()
        if is_sure:
            _mark_sure(tree.body, _functions(tree), file == self._main, sure_to_run)
        copes_with_versions = any(sign in source for sign in _VERSION_CHECKS)
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    self._import(alias.name, [], node in sure_to_run)
            elif isinstance(node, ast.ImportFrom):
                self._import_from(file, node, node in sure_to_run)
            elif isinstance(node, ast.Attribute) and is_sure and not copes_with_versions:
                self._use_name(_name(node.value), node.attr)

    def _parse(self, file: str, source: bytes, is_sure: bool) -> ast.Module:
        try:
            compile(source, file, "exec")
            return ast.parse(source)
        except (SyntaxError, ValueError) as error:
            if is_sure and isinstance(error, SyntaxError):
                self.report.append(("syntax", f"{file}:{error.lineno or 1}"))
            if is_sure:
                raise
        except RecursionError:
            pass  # the run shows whether it is too deep for Python
        return ast.Module([], [])

    def _import_from(self, file: str, node: ast.ImportFrom, is_sure: bool) -> None:
        names = [alias.name for alias in node.names]
        if node.level == 0:
            self._import(node.module or "", names, is_sure)
            return
        folder = file
        for _ in range(node.level):
            folder = os.path.dirname(folder)
        self._import_own(node.module or "", names, folder, is_sure)

    def _import(self, module: str, names: list[str], is_sure: bool) -> None:
        top = module.partition(".")[0]
        for folder in self._folders:
            path = os.path.join(folder, top)
            if os.path.isfile(path + ".py") or os.path.isdir(path):
                self._import_own(module, names, folder, is_sure)
                return
        if not is_sure:
            return
        try:
            import_module(top)
        except ImportError as error:
            self.report.append(("needs", error.name or top))
            return
        except Exception:
            return  # it is installed, and the run shows what is wrong
        for name in names:
            self._use_name(module, name)

    def _import_own(self, module: str, names: list[str], folder: str, is_sure: bool) -> None:
        paths = []
        for part in module.split("."):
            folder = os.path.join(folder, part)
            paths.append(folder)
        for name in names:
            paths.append(os.path.join(folder, name))
        for path in paths:
            for file in (path + ".py", os.path.join(path, "__init__.py")):
                if os.path.isfile(file):
                    self.check(file, is_sure)

    def _use_name(self, module: str, name: str) -> None:
        if name in NEWER_NAMES.get(module, ()) and not hasattr(import_module(module), name):
            self.report.append(("newer", f"{module}.{name}"))


def _name(node: ast.AST) -> str:
    """Return the identifier that a node is, or ""."""
    return node.id if isinstance(node, ast.Name) else ""


def _functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def _mark_sure(
    body: list[ast.stmt], functions: dict[str, ast.FunctionDef], is_main: bool, sure: set[ast.AST]
) -> None:
    """Add to `sure` the statements that run whatever the input is, and those that they call."""
    for statement in body:
        if statement in sure:
            return
        sure.add(statement)
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            continue
        if isinstance(statement, ast.If) and is_main and _tests_for_main(statement.test):
            _mark_sure(statement.body, functions, is_main, sure)
        elif isinstance(statement, ast.Expr | ast.Assign) and isinstance(statement.value, ast.Call):
            called = functions.get(_name(statement.value.func))
            if called and not _holds(called, ast.Yield, ast.YieldFrom):
                _mark_sure(called.body, functions, is_main, sure)
        if _may_cut_short(statement):
            return


def _tests_for_main(test: ast.expr) -> bool:
    if not isinstance(test, ast.Compare):
        return False
    return _name(test.left) == "__name__" and isinstance(test.ops[0], ast.Eq)


def _may_cut_short(statement: ast.stmt) -> bool:
    """Say whether what follows a statement may not run."""
    for node in ast.walk(statement):
        if _name(node) in _EXITS or (isinstance(node, ast.Attribute) and node.attr in _EXITS):
            return True
    return _holds(statement, ast.Return, ast.Raise)


def _holds(root: ast.AST, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(node, kinds) for node in ast.walk(root))


def main() -> None:
    """Check the file that the arguments name, and write the report."""
    file, report, *folders = sys.argv[1:]
    sys.path[:0] = [folder for folder in folders if os.path.isabs(folder)]
    sys.tracebacklimit = 0
    file = os.path.normpath(file)
    checker = Checker(file, [folder for folder in folders if not os.path.isabs(folder)])
    try:
        checker.check(file, is_sure=True)
    finally:
        with open(report, "w", encoding="utf-8", errors="surrogateescape") as stream:
            for word, value in dict.fromkeys(checker.report):
                print(word, value, sep="\t", file=stream)


if __name__ == "__main__":
    main()
