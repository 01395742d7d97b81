"""Loads the Python functions that an assignment names. They are the teacher's trusted code."""

import importlib.util
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from judge.errors import AssignmentError
from judge.model import Hook


def load(hook: Hook) -> Callable[..., Any]:
    """Return the function that a hook names, importing its file if need be."""
    module = _module(hook.file, hook.import_path)
    function: Callable[..., Any] | None = getattr(module, hook.function, None)
    if not callable(function):
        raise AssignmentError(f"{hook.file} has no function named '{hook.function}'")
    return function


@cache
def _module(file: Path, import_path: tuple[Path, ...]) -> ModuleType:
    for folder in import_path:
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
    loaded = sys.modules.get(file.stem)
    if loaded and getattr(loaded, "__file__", None) == str(file):
        return loaded  # another hook has imported it
    spec = importlib.util.spec_from_file_location(str(file), file)
    if spec is None or spec.loader is None:
        raise AssignmentError(f"{file} is not a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise AssignmentError(f"Can't load {file}: {type(error).__name__}: {error}") from error
    return module
