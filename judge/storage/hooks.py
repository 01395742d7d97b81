"""Loads the Python functions that an assignment names. They are the teacher's trusted code."""

import importlib.util
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from judge.errors import AssignmentError
from judge.model import Hook, Part


def load(hook: Hook) -> Callable[..., Any]:
    function: Callable[..., Any] | None = getattr(
        _module(hook.file, hook.import_path), hook.function, None
    )
    if not callable(function):
        raise AssignmentError(f"{hook.file} has no function named '{hook.function}'")
    return function


def solve(part: Part, given: str) -> str:
    """The reference's answer. Raises ValueError for input that the assignment does not allow."""
    if "solver" not in part.hooks:
        raise AssignmentError(f"Part {part.name} names no solver, so it has no answers to give")
    return str(load(part.hooks["solver"])(given))


def kind_of(generator: Hook | Path) -> str:
    name = generator.function if isinstance(generator, Hook) else generator.stem
    return name.replace("_", "-")


def generated(generator: Hook, seed: int) -> Iterator[tuple[str, str]]:
    """Each kind has its own stream, so that choosing other kinds does not change this one."""
    yield from load(generator)(Random(f"{seed} {kind_of(generator)}"))


@cache
def _module(file: Path, import_path: tuple[Path, ...]) -> ModuleType:
    sys.path.extend(str(folder) for folder in import_path if str(folder) not in sys.path)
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
