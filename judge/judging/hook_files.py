"""Finds the files that a hook imports or names. It reads the hook, and does not run it."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.model import Hook


def paths_used_by(hooks: list[Hook]) -> set[Path]:
    """Return the hooks' files, and the files and folders to which they lead, however far."""
    folders = {folder for hook in hooks for folder in hook.import_path}
    found = {hook.file for hook in hooks}
    waiting = list(found)
    while waiting:
        file = waiting.pop()
        for pattern in _patterns_in(file):
            for folder in {file.parent, *folders}:
                for path in _matching(folder, pattern) - found:
                    found.add(path)
                    if path.suffix == ".py" and path.is_file():
                        waiting.append(path)
    return found


def _patterns_in(file: Path) -> set[str]:
    """Return a pattern for each path that a module may import or open."""
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
    except (OSError, SyntaxError, ValueError):
        return set()  # if it is needed, loading it says what is wrong
    patterns: set[str] = set()
    in_f_strings = {
        each for node in nodes if isinstance(node, ast.JoinedStr) for each in node.values
    }
    for node in set(nodes) - in_f_strings:
        if isinstance(node, ast.Import | ast.ImportFrom):
            up = "../" * (getattr(node, "level", 0) - 1)
            for alias in node.names:
                name = f"{getattr(node, 'module', None) or ''}.{alias.name}"
                patterns.update(up + each for each in _module_files(name))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            # It may be a path, a file's suffix, or a module that is imported by name.
            patterns.add(re.sub(r"^(?=\.\w+$)|\{\w*\}|%\w", "*", node.value))
            patterns.add(node.value.replace(".", "/") + ".py")
        elif isinstance(node, ast.JoinedStr):
            pieces = [each.value if isinstance(each, ast.Constant) else "*" for each in node.values]
            patterns.add("".join(map(str, pieces)))
    return {each for each in patterns if re.search(r"[^\W_]", each) and "\n" not in each}


def _module_files(name: str) -> Iterator[str]:
    """Yield the files that an import of a.b may run."""
    words = name.strip(".").split(".")
    if all(word.isidentifier() or word == "*" for word in words):
        for count in range(1, len(words) + 1):
            path = "/".join(words[:count])
            yield from (f"{path}.py", f"{path}/__init__.py")


def _matching(folder: Path, pattern: str) -> set[Path]:
    """Return what a pattern names, unless that holds the whole of the folder."""
    with suppress(OSError, ValueError, NotImplementedError):  # most text is no path
        if "*" in pattern:
            return {path.resolve() for path in folder.glob(pattern) if path.is_file()}
        if os.path.exists(os.path.join(folder, pattern)):
            path = (folder / pattern).resolve()
            if path.is_file() or not (pattern.startswith("/") or folder.is_relative_to(path)):
                return {path}
    return set()
