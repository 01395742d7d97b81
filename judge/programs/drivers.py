"""Tells the provided files that are programs, which run the student's code, from libraries.

A `main` is not enough to go by: a library in Java or Python often has one, to show or test itself.
"""

import ast
import re
from dataclasses import replace
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.library import HEADER_SUFFIXES
from judge.languages.c_cpp.building.outline import find_mains
from judge.languages.java.building.outline import read_outline
from judge.languages.language import is_header
from judge.programs.discover import Candidate, Form
from judge.programs.lacking import is_installed
from judge.source.sources import Sources

_IMPORTS_BY_NAME = re.compile(r"\b(import_module|__import__|runpy|spec_from_file_location)\b")
_HOLDS_TESTS = re.compile(r"(?m)\bTestCase\b|^\s*(import|from)\s+pytest\b")
_JAVA_IMPORT = re.compile(r"\bimport\s+javax?\.[\w.]*\.(\w+)\s*;")


def with_drivers(sources: Sources, found: list[Candidate]) -> list[Candidate]:
    """Return the candidates, of which the provided drivers are the only programs, if any are."""
    if not sources.provided:
        return found
    drivers = _find_drivers(sources, found)
    candidates = []
    for candidate in found:
        is_provided = candidate.file in sources.provided
        if candidate in drivers:
            candidates.append(replace(candidate, form=Form.SOURCE, spare=False))
        elif not (is_provided or drivers):
            candidates.append(candidate)
        elif candidate.language:
            has_main = candidate.form is Form.SOURCE
            candidates.append(replace(candidate, form=Form.NO_MAIN, has_unused_main=has_main))
    return candidates


def lacking_modules(sources: Sources, file: PurePosixPath) -> list[str]:
    """List what a Python file always imports, and is not handed in, provided or installed."""
    present = _module_names(sources, sources.all_files)
    others = sorted(_imports(_statements(sources, file)) - present)
    return [module for module in others if not is_installed(module)]


def imports_own_code(sources: Sources, file: PurePosixPath) -> bool:
    """Say whether a provided Python file imports a module of the student's, directly or not."""
    imported = _all_imports(sources, file)
    if _IMPORTS_BY_NAME.search(sources.text(file)):
        imported.update(re.findall(r"""["'](\w+)(?:\.py)?["']""", sources.text(file)))
    imported = _with_indirect_imports(sources, imported)
    return not imported.isdisjoint(_module_names(sources, sources.files))


def _find_drivers(sources: Sources, found: list[Candidate]) -> list[Candidate]:
    """List the provided programs that can run what this student handed in."""
    drivers = []
    for candidate in found:
        if candidate.file in sources.provided and _is_driver(sources, candidate, found):
            drivers.append(candidate)
    languages = set()
    styles = set()
    for candidate in found:
        if candidate.file not in sources.provided and candidate.language:
            languages.add(candidate.language)
            styles.add(candidate.language.style)
    if any(is_header(file) for file in sources.files):
        styles.add("native")
    if not styles:  # the work may be of another sort, such as a query that the driver reads
        return [driver for driver in drivers if _names_own_file(sources, driver.file)]
    in_same_language = [driver for driver in drivers if driver.language in languages]
    in_same_style = [each for each in drivers if each.language and each.language.style in styles]
    return in_same_language or in_same_style


def _names_own_file(sources: Sources, driver: PurePosixPath) -> bool:
    return any(file.name in sources.text(driver) for file in sources.files)


def _is_driver(sources: Sources, candidate: Candidate, found: list[Candidate]) -> bool:
    if candidate.language is None:
        return False
    if candidate.language.style == "python":
        return _is_python_driver(sources, candidate.file)
    if candidate.language.style == "native":
        return _is_native_driver(sources, candidate, found)
    if candidate.form is not Form.SOURCE:
        return False
    if candidate.language.style == "java" and candidate.file.stem.lower() != "main":
        same_language = [each for each in found if each.language is candidate.language]
        return _is_java_driver(sources, candidate, same_language)
    return True


def _is_native_driver(sources: Sources, candidate: Candidate, found: list[Candidate]) -> bool:
    file, includes = candidate.file, Includes(sources, [])
    for other in found:
        is_provided = other is not candidate and other.file in sources.provided and other.language
        if is_provided and file in includes.closure(other.file):
            return False  # it is a piece of that one
    if file.stem.lower() == "main":  # its main may come from a macro, or a framework's header
        return True
    # A library's own main is under an #if, and so is the one in a framework's header.
    has_header = any(file.with_suffix(end) in sources.provided for end in HEADER_SUFFIXES)
    if candidate.form is Form.SOURCE and not has_header:
        return True
    for each in includes.closure(file):
        mains = find_mains(sources.tree(each)) if each in sources.provided else []
        if any(main.parent and not _is_conditional(main.parent) for main in mains):
            return True
    return False


def _is_conditional(scope: Node) -> bool:
    """Say whether code lies under an #if that is more than a header's guard."""
    if not scope.type.startswith("preproc"):
        return False
    guard = re.match(rb"#\s*ifndef\s+(\w+)\s+#\s*define\s+\1\b", scope.text or b"")
    return not guard or (scope.parent is not None and _is_conditional(scope.parent))


def _is_java_driver(sources: Sources, candidate: Candidate, java: list[Candidate]) -> bool:
    code = sources.code(candidate.file)
    outline = read_outline(sources.tree(candidate.file), code)
    students_types: set[str] = set()
    other_mains = []
    for other in java:
        if other is candidate:
            continue
        theirs = read_outline(sources.tree(other.file), sources.code(other.file))
        is_students = other.file not in sources.provided
        if set(outline.top_types) & (theirs.words - theirs.all_types):
            return False
        if is_students:
            students_types.update(theirs.top_types)
        if theirs.mains:
            other_mains.append(other)
    used_types = outline.words - outline.all_types - set(_JAVA_IMPORT.findall(code))
    return bool(students_types & used_types) or not other_mains


def _is_python_driver(sources: Sources, file: PurePosixPath) -> bool:
    if file.parent / "__init__.py" in sources.provided:
        return False
    if file.stem.lower() in ("main", "__main__"):
        return True
    statements = _statements(sources, file)
    only_defines = statements and not any(map(_runs_something, statements))
    if only_defines or _HOLDS_TESTS.search(sources.text(file)):
        return False
    for other in sources.all_files:
        if other.suffix == ".py" and other != file and file.stem in _all_imports(sources, other):
            return False
    return imports_own_code(sources, file) or bool(lacking_modules(sources, file))


def _with_indirect_imports(sources: Sources, modules: set[str]) -> set[str]:
    """Add what the provided files among these modules import."""
    waiting = list(modules)
    found = set(modules)
    for module in waiting:
        for file in sources.provided:
            if file.suffix == ".py" and module in (file.stem, file.parent.name):
                waiting += _all_imports(sources, file) - found
                found.update(waiting)
    return found


def _module_names(sources: Sources, files: tuple[PurePosixPath, ...]) -> set[str]:
    """Collect the names of these modules and their packages."""
    outer_folders = set(sources.provided_folder.parts)
    names: set[str] = set()
    for file in files:
        if file.suffix == ".py":
            names.add(file.stem)
            names.update(set(file.parent.parts) - outer_folders)
    return names


def _statements(sources: Sources, file: PurePosixPath) -> list[ast.stmt]:
    """Parse one of the teacher's files. The build reports its syntax error, if it has one."""
    try:
        return ast.parse(sources.text(file)).body
    except (SyntaxError, ValueError, RecursionError):
        return []


def _imports(statements: list[ast.stmt]) -> set[str]:
    modules: set[str] = set()
    for statement in statements:
        if isinstance(statement, ast.Import):
            modules.update(alias.name.partition(".")[0] for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            modules.add(statement.module.partition(".")[0])
    return modules


def _all_imports(sources: Sources, file: PurePosixPath) -> set[str]:
    """Collect the modules on all import lines, even in a file that does not parse."""
    text = sources.text(file)
    modules = set(re.findall(r"(?m)^[ \t]*from[ \t]+\.*(\w+)", text))
    for names in re.findall(r"(?m)^[ \t]*import[ \t]+([\w., \t]+)", text):
        modules.update(re.findall(r"(?:^|,)\s*(\w+)", names))
    return modules


def _runs_something(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.If | ast.For | ast.While | ast.With | ast.Try)
