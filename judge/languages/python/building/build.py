"""Checks a Python program, and works out how to run it."""

import os
import posixpath
import re
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from judge.languages.language import Language
from judge.languages.python.building import imports
from judge.languages.python.building.newer import is_newer_syntax, newer_name
from judge.languages.python.building.packages import package_paths
from judge.languages.tools import fill
from judge.model import Program, Verdict
from judge.programs import lacking
from judge.programs.data_files import MAX_UNNAMED_FILES, lay_out, with_data
from judge.programs.toolchain import Toolchain, failed
from judge.sandbox.forking import fork_options
from judge.source.diagnostics import read_errors
from judge.source.sources import Sources

CHECK_SOURCE = Path(__file__).with_name("check_source.py")
RUN_IN_PACKAGE = Path(__file__).with_name("run_in_package.py")

_OWN_LOCATION = re.compile(r"\b__file__\b|\bsys\.(path|argv)\[0\]")
_CHANGES_IMPORTS = re.compile(r"\bsys\.(path|modules|meta_path)\b|\baddsitedir\b|sys import .*path")
# Importing these does the same in every run, so it can be done once. `random` reseeds in a fork.
_PRELOADABLE = {
    *("bisect", "collections", "copy", "csv", "dataclasses", "datetime", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "json", "math", "operator", "pathlib"),
    *("random", "re", "statistics", "string", "textwrap", "typing"),
}
_COMMON_MODULES = (
    *("bisect", "collections", "copy", "csv", "datetime", "decimal", "fractions", "functools"),
    *("heapq", "itertools", "json", "math", "os", "random", "statistics", "string", "sys", "time"),
)


def build_python(
    sources: Sources, main: PurePosixPath, language: Language, tools: Toolchain
) -> Program:
    """Return the program, or its failure if it has a syntax error or needs what is not here."""
    notes = (*sources.notes[main], *_name_lone_module(sources, main))
    program = Program(str(main), language.name, notes=notes)
    folders = _import_folders(sources, main)
    files, _ = imports.follow(sources, main, folders, partial(imports.all_imports, sources))
    sure_files, outside = imports.follow(
        sources, main, folders, lambda file: imports.sure_imports(sources, file, file == main)
    )
    modules = list(dict.fromkeys(each.parts[0] for each in outside))
    packages = _link_packages(tools)
    report = tools.new_output("report")
    arguments = [report, packages[0] if packages else "", ",".join(modules), *map(str, sure_files)]
    command = fill(language.compile, script=CHECK_SOURCE, arguments=list(map(str, arguments)))
    step = tools.run(language, command, report, also_readable=packages)

    for error in read_errors(step.messages) if step.failure else []:
        file = PurePosixPath(error.file)
        if file in sure_files and is_newer_syntax(sources, file, error):
            reason = f"{lacking.needs_newer('Python')} See {file}:{error.line}."
            return failed(program, Verdict.REVIEW, step.messages, reason)
        if file in sources.provided:
            reason = lacking.broken_provided(file)
            return failed(program, Verdict.JUDGE_ERROR, step.messages, reason)
    if step.failure:
        return failed(program, step.failure, step.messages)
    if name := newer_name("\n".join(map(sources.code, sure_files)), outside):
        return failed(program, Verdict.REVIEW, "", f"{lacking.needs_newer('Python')} See {name}.")
    if report.exists() and not any(_CHANGES_IMPORTS.search(sources.text(each)) for each in files):
        verdict, reason = _about_missing(sources, files, report.read_text("utf-8"))
        return failed(program, verdict, "", reason)
    program = replace(program, readable=(sources.root, RUN_IN_PACKAGE, *packages))
    return _runnable(program, sources, files, language, packages[:1], modules)


def _runnable(
    program: Program,
    sources: Sources,
    files: list[PurePosixPath],
    language: Language,
    package_folders: tuple[Path, ...],
    modules: list[str],
) -> Program:
    """Add the command, the environment and the data files."""
    main = files[0]
    own_modules = [file for file in sources.all_files if file.suffix == ".py"]
    code = "\n".join(map(sources.text, files))
    roots = [str(sources.root)]
    if _OWN_LOCATION.search(code) or _CHANGES_IMPORTS.search(code):
        # A program that looks around itself may write there too, so it runs from a copy.
        others = [file for file in own_modules if file in sources.files and file not in files]
        copied = files + sources.nearest_first(main, others)[:MAX_UNNAMED_FILES]
        program, copy = lay_out(program, sources, copied, language, copies_code=True)
        roots.insert(0, copy)
    else:
        program = with_data(program, sources, files, language)
    folders = _import_folders(sources, main)
    import_path = [posixpath.join(root, folder) for root in roots for folder in folders]
    import_path += map(str, package_folders)

    # The program may put any of its folders on the path, and so hide a standard module.
    own_names = {part for file in own_modules for part in file.with_suffix("").parts}
    may_preload = own_names.isdisjoint(sys.stdlib_module_names)
    options = fork_options(sorted(_PRELOADABLE.intersection(modules)) if may_preload else [])
    source = [*options, posixpath.join(roots[0], main)]
    if any(each.dots for each in imports.all_imports(sources, main)):
        source = ["-P", *options, str(RUN_IN_PACKAGE), source[-1]]
    return replace(
        program,
        command=fill(language.run, source=source),
        environment=language.environment | {"PYTHONPATH": os.pathsep.join(import_path)},
        runtime=language.runtime,
        code_files=tuple(files),
    )


def _import_folders(sources: Sources, main: PurePosixPath) -> list[PurePosixPath]:
    provided = [sources.provided_folder for file in sources.provided if file.suffix == ".py"]
    return list(dict.fromkeys([*main.parents, *provided]))


def _name_lone_module(sources: Sources, main: PurePosixPath) -> list[str]:
    """Give the student's only module the name that a driver imports. Return a note if it did."""
    modules = [file for file in sources.files if file.suffix == ".py"]
    if main not in sources.provided or len(modules) != 1:
        return []
    wanted = imports.lacking_modules(sources, main)
    if len(wanted) != 1 or imports.imports_own_code(sources, main):
        return []
    with suppress(FileExistsError):  # another driver wants the same name
        (sources.root / main.with_name(f"{wanted[0]}.py")).symlink_to(sources.root / modules[0])
    return [f"{modules[0]} was imported as {wanted[0]}"]


def _link_packages(tools: Toolchain) -> tuple[Path, ...]:
    """Return a folder of links to the allowed packages and then their own paths, or nothing."""
    if not tools.rules.packages:
        return ()
    paths = {path.name: path for path in package_paths(tools.rules.packages)}
    folder = tools.new_output("packages")
    folder.mkdir()
    for name, path in paths.items():
        (folder / name).symlink_to(path)
    return (folder, *paths.values())


def _about_missing(
    sources: Sources, files: list[PurePosixPath], module: str
) -> tuple[Verdict, str]:
    """Give the verdict and the reason for a module that can't be imported."""
    main = files[0]
    if sources.provided.issuperset(files) and imports.lacking_modules(sources, main) == [module]:
        reason = f"The provided {main.name} imports {module}, but no {module}.py was handed in."
        return Verdict.CRASH, reason
    if _is_students_mistake(sources, files, module):
        reason = f"It imports {module}, which is not a standard module and was not handed in."
        return Verdict.CRASH, reason
    package = f"the Python package {module}"
    if module not in sys.stdlib_module_names and imports.is_installed(module):
        return Verdict.REVIEW, f"It needs {package}, which is not in the assignment's 'packages'."
    return Verdict.REVIEW, lacking.not_installed(package)


def _is_students_mistake(sources: Sources, files: list[PurePosixPath], module: str) -> bool:
    """Say whether a missing module is a misspelt standard one, or seems to be the student's own."""
    if any(file.name == f"{module}.py" or module in file.parent.parts for file in sources.files):
        return False  # the student's IDE may have had its folder on the path
    if module.lower() in lacking.USUAL_OWN_NAMES or lacking.is_misspelling(module, _COMMON_MODULES):
        return True
    # Students name a module after its class. Libraries use lower case.
    imported = [each.parts for file in files for each in imports.all_imports(sources, file)]
    return module[:1].isupper() and (module, module) in imported
