"""Finds the student's Python modules that the tests import, and gives each file its place."""

import ast
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath

from judge.checks.unit_tests.copies import Copies, Version, is_named_like, module_name
from judge.checks.unit_tests.definitions import defined_names
from judge.checks.unit_tests.files import may_be_solution
from judge.checks.unit_tests.spec import TestFile
from judge.checks.unit_tests.work import Work
from judge.model.program import TOP_FOLDER

Uses = dict[str, set[str]]  # for each module, the names that are taken from it

# Each would be taken for a part of the framework, or be run by it.
_RESERVED = {"conftest", "pytest", "_pytest", "pluggy", "unittest", "sitecustomize"}
_ASSIGNED = re.compile(r"(?m)^(\w+) *(?::.*)?=")


class PythonModules:
    def __init__(self, work: Work, tests: Sequence[TestFile], packages: Collection[str]) -> None:
        """`packages` are the names that the installed packages can be imported by."""
        self._sources = work.sources
        self._names = [PurePosixPath(file.name) for file in tests]
        self._libraries = {*sys.stdlib_module_names, *packages}
        self._files = work.submission.own_files
        self._modules = [file for file in self._files if file.suffix.lower() == ".py"]
        provided = [file for file in work.submission.provided if file.suffix == ".py"]
        self._teachers = {module_name(file) for file in [*self._names, *provided]}
        texts = [file.text for file in tests if file.name.endswith(".py")]
        texts += map(self._sources.text, provided)
        self._strings = " ".join(re.findall(r"""["']([\w./]+)["']""", "\n".join(texts)))
        self.uses = self._resolved(read_uses(texts))
        self._own_uses = read_uses(map(self._sources.text, self._modules))
        # The student's code keeps a module of its own that is named like a helper of the tests.
        helpers = {file.group for file in tests if may_be_solution(file)}
        self.renamed = {name: f"own_{name}" for name in helpers if name in self._own_uses}

    def copies(self) -> Copies:
        """Take the files that are named like a module, and those that define what it should."""
        usable = [file for file in self._modules if not self._is_reserved(PurePosixPath(file.name))]
        named = {}
        for module, names in self.uses.items():
            last = module.rpartition(".")[2]
            named[module] = [file for file in usable if is_named_like(module_name(file), last)]
            if module.partition(".")[0] in self._libraries:
                named[module] = [f for f in named[module] if names & self._definitions(f)]
            elif names.isdisjoint(map(module_name, usable)):  # an empty package is no module
                full = [f for f in named[module] if f.stem != "__init__" or self._sources.text(f)]
                named[module] = full or named[module]
        taken = {file for files in named.values() for file in files}
        copies = {}
        for module, files in named.items():
            path = module.replace(".", "/")
            in_place = [file for file in files if f"/{file}".endswith(f"/{path}.py")]
            files = in_place if in_place and "." in module else files
            if module.partition(".")[0] not in self._libraries:
                wanted = self.uses[module]
                files += [f for f in usable if f not in taken and self._is_like(f, wanted, files)]
            if files:
                copies[f"{path}.py"] = files
        return copies

    def absent(self, version: Version) -> list[str]:
        """List the modules that the tests import, and that are nowhere."""
        lacking = [each for each in self.uses if each.partition(".")[0] not in self._libraries]
        return [each for each in lacking if f"{each.replace('.', '/')}.py" not in version.files]

    def layout(self, version: Version) -> dict[str, PurePosixPath]:
        """Map each path in the working folder to the student's file that gets it."""
        placed: dict[PurePosixPath, PurePosixPath] = {}
        roots = []
        for key, file in version.files.items():
            place = PurePosixPath(key)
            if file.name == "__init__.py":
                place = place.with_suffix("") / file.name
            placed[place] = file
            is_in_place = f"/{file.parent}".endswith(f"/{place.parent}") or not place.parent.parts
            roots.append(file.parents[len(place.parts) - 1] if is_in_place else file.parent)
            if not is_in_place:
                placed = self._under(file.parent, place.parent) | placed
        if not roots:
            roots = [self._sources.common_folder]
        for root in roots:
            placed = self._under(root) | placed
        # An IDE runs a program from further up, and finds its imports and its data from there.
        imported = {module.partition(".")[0] for module in self._own_uses}
        for folder in roots[0].parents:
            for place, file in self._under(folder).items():
                is_imported = place.parts[0].removesuffix(".py") in imported
                is_data = file not in self._modules and not file.is_relative_to(roots[0])
                if is_imported or is_data:
                    placed.setdefault(place, file)
        for name, new_name in self.renamed.items():
            if file_of_name := placed.get(PurePosixPath(f"{name}.py")):
                placed[PurePosixPath(f"{new_name}.py")] = file_of_name
        folders = {folder for place in placed for folder in place.parents}
        # A calc.py would hide the folder of calc/calc.py.
        hiding = {f"{PurePosixPath(key).parent}.py" for key in version.files} - set(version.files)
        folders |= set(map(PurePosixPath, hiding))
        return {
            str(place): file
            for place, file in placed.items()
            if not (place in folders or self._is_reserved(place) or self._is_stray(place, file))
        }

    def _resolved(self, uses: Uses) -> Uses:
        """Leave out the teacher's modules, and add the student's that are imported otherwise."""
        stems = {module_name(file) for file in self._modules}
        resolved: Uses = {}
        for module, names in uses.items():
            inner = {name for name in names & stems if self._is_inner(name, module, uses)}
            if inner and module not in self._libraries:
                resolved |= {f"{module}.{name}": uses.get(f".{name}", set()) for name in inner}
            elif not module.startswith("."):
                resolved[module] = names
        for word in re.findall(r"\w+", self._strings):
            is_new = all(word not in module.split(".") for module in resolved)
            if is_new and (word in stems or f"{word}.py" in self._strings):
                resolved[word] = set()
        is_teachers = self._teachers.intersection
        return {each: resolved[each] for each in resolved if not is_teachers(each.split(".")[-1:])}

    def _is_inner(self, name: str, module: str, uses: Uses) -> bool:
        """Tell `from src import stack`, which names a file, from `from stack import Stack`."""
        taken = uses.get(f".{name}", set())
        files = [file for file in self._modules if module_name(file) == name]
        defined = set().union(*map(self._definitions, files))
        if name in defined and name not in taken:
            return False
        last = module.rpartition(".")[2]
        if name == last:  # as in calc/calc.py
            return bool(taken & defined)
        return not any(is_named_like(module_name(file), last) for file in self._modules)

    def _definitions(self, file: PurePosixPath) -> set[str]:
        text = self._sources.text(file)
        return defined_names(file.name, text) | set(_ASSIGNED.findall(text))

    def _is_like(self, file: PurePosixPath, wanted: set[str], named: list[PurePosixPath]) -> bool:
        """Say whether a file of another name defines what the tests take from a module."""
        is_helper = bool(named) and module_name(file) in read_uses(map(self._sources.text, named))
        return not is_helper and bool(wanted & defined_names(file.name, self._sources.text(file)))

    def _under(
        self, folder: PurePosixPath, target: PurePosixPath = TOP_FOLDER
    ) -> dict[PurePosixPath, PurePosixPath]:
        inside = [file for file in self._files if file.is_relative_to(folder)]
        return {target / file.relative_to(folder): file for file in inside}

    def _is_stray(self, place: PurePosixPath, file: PurePosixPath) -> bool:
        """Say whether a file would hide a library, though nobody takes anything from it."""
        name = module_name(place)
        is_at_top = place.suffix == ".py" and len(place.parts) == 1 + (place.stem == "__init__")
        if not is_at_top or name not in self._libraries:
            return False
        wanted = self.uses.get(name, set()) | self._own_uses.get(name, set())
        return not wanted & self._definitions(file)

    def _is_reserved(self, file: PurePosixPath) -> bool:
        """Say whether a student's file could stand in for, or change, the tests or pytest."""
        modules = {name.stem for name in self._names if name.suffix == ".py"} - {"__init__"}
        for part in file.parts:
            if part.partition(".")[0] in modules | _RESERVED or part.endswith("-info"):
                return True
        for name in self._names:
            if file in name.parents or name in file.parents:
                return True
            if file.name == "__init__.py" and file.parent.parts and file.parent in name.parents:
                return True
        return False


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
