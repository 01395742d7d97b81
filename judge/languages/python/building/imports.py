"""Follows the imports of a Python program through a submission. It runs none of the program."""

import os
import re
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from judge.source.sources import Sources, once_per_file
from judge.source.syntax import field_text, text_of, walk

_IMPORT = re.compile(
    r"(?m)(?:^|[:;])[ \t]*(?:from\b[ \t]*(\.*+)([\w.]*)[ \t]*)?\bimport\b[ \t]*(\([^()]*\)|[^;\n]*)"
)
_IMPORTS_BY_NAME = re.compile(r"\b(import_module|__import__|runpy|spec_from_file_location)\b")
_ENDINGS = {b"exit", b"_exit", b"quit", b"return", b"raise", b"yield"}


class Import(NamedTuple):
    """One imported name. `from ..a.b import c` has two dots, and the parts a, b and c."""

    dots: int
    parts: tuple[str, ...]

    def paths(self) -> list[str]:
        """List the files that it may run, from the folder in which it is looked up."""
        stems = ["/".join(self.parts[:count]) for count in range(1, len(self.parts) + 1)]
        return [stem + ending for stem in stems for ending in (".py", "/__init__.py")]


@once_per_file
def all_imports(sources: Sources, file: PurePosixPath) -> list[Import]:
    """List what a file may import, even if it does not parse."""
    imports = _read(sources.code(file))
    if _IMPORTS_BY_NAME.search(sources.code(file)):
        names = re.findall(r"""["'](\w+)(?:\.py)?["']""", sources.text(file))
        imports += [Import(0, (name,)) for name in names]
    return imports


@once_per_file
def sure_imports(sources: Sources, file: PurePosixPath, is_main: bool = False) -> list[Import]:
    """List what a file imports whatever the input is."""
    tree = sources.tree(file)
    functions = {field_text(n, "name"): n for n in tree.children if n.type == "function_definition"}
    imports = []
    blocks: list[Node | None] = [tree]
    for block in blocks:
        for statement in block.children if block else []:
            text = text_of(statement)
            call = re.match(r"(?:\w+ *= *)?(\w+)\(", text)
            if statement.type in ("import_statement", "import_from_statement"):
                imports += _read(text)
            elif is_main and re.match(r"if\W+__name__\s*==", text):
                blocks.append(statement.child_by_field_name("consequence"))
            elif call and call[1] in functions:
                blocks.append(functions.pop(call[1]).child_by_field_name("body"))
            if _may_cut_short(statement):
                break
    return imports


def follow(
    sources: Sources,
    main: PurePosixPath,
    folders: list[PurePosixPath],
    imports_of: Callable[[PurePosixPath], list[Import]],
) -> tuple[list[PurePosixPath], list[Import]]:
    """List a program's files as Python finds them in these folders, and its other imports."""
    # A link may give a module another name.
    known = {os.path.realpath(sources.root / file): file for file in sources.all_files}
    files, others = [main], []
    for file in files:
        for each in imports_of(file):
            homes = list(file.parents)[each.dots - 1 : each.dots]
            if not each.dots:
                homes = [f for f in folders if _holds(sources.root / f / each.parts[0])]
                others += [] if homes else [each]
            for path in each.paths() if homes else []:
                module = known.get(os.path.realpath(sources.root / homes[0] / path))
                if module and module not in files:
                    files.append(module)
    return files, others


def imports_file(sources: Sources, file: PurePosixPath, other: PurePosixPath) -> bool:
    """Say whether a file would import another, if that one's folder were on the path."""
    paths = [f"/{path}" for each in all_imports(sources, file) for path in each.paths()]
    return f"/{other}".endswith(tuple(paths))


def imports_own_code(sources: Sources, file: PurePosixPath) -> bool:
    """Say whether a provided file imports a module of the student's, directly or not."""
    modules = [each for each in sources.all_files if each.suffix == ".py"]
    reached = [file]
    for user in reached:
        if user not in sources.provided:
            return True
        reached += [m for m in modules if m not in reached and imports_file(sources, user, m)]
    return False


def lacking_modules(sources: Sources, file: PurePosixPath) -> list[str]:
    """List what a file always imports, and is not handed in, provided or installed."""
    wanted = {each.parts[0] for each in sure_imports(sources, file) if not each.dots}
    for module in sources.all_files:
        if module.suffix == ".py":
            wanted -= {module.stem, *set(module.parent.parts) - set(sources.provided_folder.parts)}
    return sorted(name for name in wanted if not is_installed(name))


def is_installed(module: str) -> bool:
    """Say whether the judge's own Python has a top-level module. This imports nothing."""
    if module in sys.stdlib_module_names or module == "__main__":
        return True
    return module.isidentifier() and find_spec(module) is not None


def _may_cut_short(statement: Node) -> bool:
    """Say whether what follows a statement may not run."""
    if statement.type.endswith("definition") or statement.type.startswith("import"):
        return False
    words = (node for node in walk(statement) if node.type != "string_content")
    return any(not word.children and word.text in _ENDINGS for word in words)


def _holds(path: os.PathLike[str]) -> bool:
    return os.path.isdir(path) or os.path.isfile(f"{path}.py")


def _read(code: str) -> list[Import]:
    imports = []
    for dots, package, names in _IMPORT.findall(re.sub(r"#.*|\\\n", " ", code)):
        for name in re.findall(r"(?:^|[,(])\s*(\w[\w.]*|\*)", names):
            imports.append(Import(len(dots), tuple(filter(None, f"{package}.{name}".split(".")))))
    return imports
