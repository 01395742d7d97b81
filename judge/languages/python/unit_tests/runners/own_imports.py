"""Keeps the imports among a student's files working, where the judge has moved those files."""

import builtins
import os
import sys
from collections.abc import Mapping
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class OwnImports:
    def __init__(self, own: Mapping[str, str], renamed: Mapping[str, str]) -> None:
        """`own` has the submitted file of each path. `renamed` modules gave way to the tests'."""
        self._own = {os.path.abspath(path): file for path, file in own.items()}
        self._renamed = renamed
        self._first_names: dict[str, str] = {}
        self._plain_import = builtins.__import__

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        if self._renamed:
            vars(builtins)["__import__"] = self._import

    def find_spec(self, name: str, path: Any = None, _target: object = None) -> ModuleSpec | None:
        """Load a file that has two names once, or each of its classes would be there twice."""
        spec: Any = PathFinder.find_spec(name, path)
        if spec is None or spec.origin not in self._own:
            return None
        first = self._first_names.setdefault(self._own[spec.origin], name)
        module = sys.modules.get(first)
        if first == name or module is None or getattr(module.__spec__, "_initializing", False):
            return None
        spec.loader.exec_module = lambda _: sys.modules.update({name: module})
        return ModuleSpec(name, spec.loader, origin=spec.origin)

    def _import(self, name: str, *arguments: Any, **keywords: Any) -> Any:
        if sys._getframe(1).f_code.co_filename in self._own:
            name = self._renamed.get(name, name)
        return self._plain_import(name, *arguments, **keywords)
