"""Finds the student's Python modules that the tests import, and gives each file its place."""

import ast
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from judge.checks.unit_tests.files import may_be_solution
from judge.checks.unit_tests.versions import CopiesByName, Version, prefer_in_place
from judge.checks.unit_tests.work import TestedWork, is_named_like

Uses = dict[str, set[str]]  # for each module, the names that are taken from it
Placed = dict[PurePosixPath, PurePosixPath]  # the student's files, by paths in the working folder

# Each would be taken for a part of the framework, or be run by it.
_RESERVED = {"conftest", "pytest", "_pytest", "pluggy", "unittest", "sitecustomize"}
_DEFINED = re.compile(r"(?m)^(?:(?:async +)?def|class) +(\w+)")
_ASSIGNED = re.compile(r"(?m)^(\w+) *(?::.*)?=")
_TOP = PurePosixPath()


class PythonModules:
    def __init__(self, work: TestedWork, packages: Collection[str]) -> None:
        """`packages` are the names that the installed packages can be imported by."""
        self._sources = sources = work.sources
        self._tests = [PurePosixPath(f.name) for f in work.tests if f.name.endswith(".py")]
        self._libraries = {*sys.stdlib_module_names, *packages}
        self._modules = list(filter(work.is_in_language, sources.files))
        provided = list(filter(work.is_in_language, sources.provided))
        texts = [file.text for file in work.tests if file.name.endswith(".py")]
        teachers = {file.group for file in work.tests} | set(
            map(module_name, self._tests + provided)
        )
        uses = self._asked_for(texts + list(map(sources.text, provided)))
        self.uses = {each: uses[each] for each in uses if each.split(".")[-1] not in teachers}
        self._own_uses = read_uses(map(sources.text, self._modules))
        # The student's code keeps a module of its own that is named like a helper of the tests.
        helpers = {file.group for file in work.tests if may_be_solution(file)}
        self.renamed = {name: f"own_{name}" for name in helpers if name in self._own_uses}

    def copies(self) -> CopiesByName:
        """Take the files that are named like a module, and those that define what it should."""
        usable = [file for file in self._modules if not self._is_reserved(PurePosixPath(file.name))]
        named = {}
        for module, names in self.uses.items():
            files = [f for f in usable if is_named_like(module_name(f), module.split(".")[-1])]
            if self._is_library(module):
                files = [file for file in files if names & self._definitions(file)]
            elif names.isdisjoint(map(module_name, usable)):  # an empty package is no module
                files = [f for f in files if f.stem != "__init__" or self._sources.text(f)] or files
            named[module] = files
        unnamed = [file for file in usable if not any(file in each for each in named.values())]
        copies = {}
        for module, files in named.items():
            files = prefer_in_place(files, PurePosixPath(path_of(module)))
            helpers = read_uses(map(self._sources.text, files))
            for file in [] if self._is_library(module) else unnamed:
                is_like = self.uses[module] & defined_names(self._sources.text(file))
                if is_like and module_name(file) not in helpers:
                    files.append(file)
            copies[path_of(module)] = files
        return copies

    def absent(self, version: Version) -> list[str]:
        """List the modules that the tests import, and that are nowhere."""
        return [m for m in self.uses if not self._is_library(m) and path_of(m) not in version.files]

    def layout(self, version: Version) -> Placed:
        """Put each module where the tests look for it, with the files that lie around it."""
        placed: Placed = {}
        roots = []
        for key, file in version.files.items():
            place = PurePosixPath(key)
            if file.name == "__init__.py":
                place = place.with_suffix("") / file.name
            is_in_place = f"/{file.parent}".endswith(f"/{place.parent}")
            roots.append(file.parents[len(place.parts) - 1] if is_in_place else file.parent)
            placed = self._under(file.parent, place.parent) | placed | {place: file}
        roots = roots or [self._sources.common_folder]
        for root in roots:
            placed = self._under(root) | placed
        # An IDE runs a program from further up, and finds its imports and its data from there.
        imported = {module.partition(".")[0] for module in self._own_uses}
        for folder in roots[0].parents:
            for place, file in self._under(folder).items():
                is_data = file not in self._modules and not file.is_relative_to(roots[0])
                if is_data or place.parts[0].removesuffix(".py") in imported:
                    placed.setdefault(place, file)
        for name, new_name in self.renamed.items():
            if own := placed.get(PurePosixPath(f"{name}.py")):
                placed[PurePosixPath(f"{new_name}.py")] = own
        # A calc.py would hide the folder of calc/calc.py.
        hiding = {f"{PurePosixPath(key).parent}.py" for key in version.files} - set(version.files)
        taken = {folder for place in placed for folder in place.parents} | {
            _TOP / h for h in hiding
        }
        return {
            place: file
            for place, file in placed.items()
            if not (place in taken or self._is_reserved(place) or self._is_stray(place, file))
        }

    def _asked_for(self, texts: list[str]) -> Uses:
        """List the modules that the teacher's code imports, or names in a string."""
        uses = read_uses(texts)
        stems = set(map(module_name, self._modules))
        found: Uses = {}
        for module, names in uses.items():
            inner = {name for name in names & stems if self._is_inner(name, module, uses)}
            if inner and module not in self._libraries:
                found |= {f"{module}.{name}": uses.get(f".{name}", set()) for name in inner}
            elif not module.startswith("."):
                found[module] = names
        strings = " ".join(re.findall(r"""["']([\w./]+)["']""", "\n".join(texts)))
        for word in re.findall(r"\w+", strings):
            is_new = all(word not in module.split(".") for module in found)
            if is_new and (word in stems or f"{word}.py" in strings):
                found[word] = set()
        return found

    def _is_inner(self, name: str, module: str, uses: Uses) -> bool:
        """Tell `from src import stack`, which names a file, from `from stack import Stack`."""
        taken = uses.get(f".{name}", set())
        defined = {n for f in self._modules if module_name(f) == name for n in self._definitions(f)}
        if name in defined and name not in taken:
            return False
        last = module.split(".")[-1]
        if name == last:  # as in calc/calc.py
            return bool(taken & defined)
        return not any(is_named_like(module_name(file), last) for file in self._modules)

    def _is_library(self, module: str) -> bool:
        return module.partition(".")[0] in self._libraries

    def _definitions(self, file: PurePosixPath) -> set[str]:
        text = self._sources.text(file)
        return defined_names(text) | set(_ASSIGNED.findall(text))

    def _under(self, folder: PurePosixPath, target: PurePosixPath = _TOP) -> Placed:
        inside = [file for file in self._sources.files if file.is_relative_to(folder)]
        return {target / file.relative_to(folder): file for file in inside}

    def _is_stray(self, place: PurePosixPath, file: PurePosixPath) -> bool:
        """Say whether a file would hide a library, though nobody takes anything from it."""
        name = module_name(place)
        if str(place) not in (f"{name}.py", f"{name}/__init__.py") or name not in self._libraries:
            return False
        wanted = self.uses.get(name, set()) | self._own_uses.get(name, set())
        return not wanted & self._definitions(file)

    def _is_reserved(self, place: PurePosixPath) -> bool:
        """Say whether a student's file could stand in for, or change, the tests or pytest."""
        reserved = {file.stem for file in self._tests} - {"__init__"} | _RESERVED
        if any(
            part.partition(".")[0] in reserved or part.endswith("-info") for part in place.parts
        ):
            return True
        is_around_tests = any(place.parent in file.parents[:-1] for file in self._tests)
        return place.name == "__init__.py" and is_around_tests


def module_name(file: PurePosixPath) -> str:
    return file.parent.name if file.name == "__init__.py" else file.stem


def path_of(module: str) -> str:
    return f"{module.replace('.', '/')}.py"


def defined_names(text: str) -> set[str]:
    return set(_DEFINED.findall(text))


def read_uses(texts: Iterable[str]) -> Uses:
    """List what some files import. What they take from an imported name is under `.name`."""
    uses: Uses = defaultdict(set)
    for text in texts:
        try:
            with warnings.catch_warnings(action="ignore"):
                nodes = list(ast.walk(ast.parse(text)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        modules = {}  # by what the file calls them
        for node in nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    modules[alias.asname or alias.name] = alias.name
                    uses[alias.name] |= set()
            elif isinstance(node, ast.ImportFrom) and node.module:
                for alias in node.names:
                    modules[alias.asname or alias.name] = f".{alias.name}"
                    uses[node.module] |= _free_names(nodes) if alias.name == "*" else {alias.name}
        for node in nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name | ast.Attribute):
                module = modules.get(ast.unparse(node.value))
                if module:
                    uses[module].add(node.attr)
    return dict(uses)


def _free_names(nodes: list[ast.AST]) -> set[str]:
    """Collect the names that a file uses and never assigns, which `import *` may bring."""
    names = [node for node in nodes if isinstance(node, ast.Name)]
    assigned = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    assigned |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    return {node.id for node in names} - assigned
