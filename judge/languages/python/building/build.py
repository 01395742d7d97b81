"""Checks a Python program, and works out how to run it."""

import os
import posixpath
import re
import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.languages.language import Language
from judge.languages.python.building.packages import package_paths
from judge.languages.tools import fill
from judge.model import Program, Verdict
from judge.programs.data_files import MAX_UNNAMED_FILES, lay_out
from judge.programs.drivers import imports_own_code, lacking_modules
from judge.programs.lacking import (
    USUAL_OWN_NAMES,
    is_installed,
    is_misspelling,
    needs_newer,
    not_installed,
)
from judge.programs.toolchain import LONGEST_LINE, Toolchain, first_errors
from judge.sandbox.forking import fork_options
from judge.source.sources import Sources

CHECK_SOURCE = Path(__file__).with_name("check_source.py")
RUN_IN_PACKAGE = Path(__file__).with_name("run_in_package.py")

_RELATIVE_IMPORT = re.compile(r"(?m)^[ \t]*from\s+\.")
_OWN_LOCATION = re.compile(r"\b__file__\b|\bsys\.(path|argv)\[0\]")
_CHANGES_IMPORTS = re.compile(r"\bsys\.(path|modules|meta_path)\b|\baddsitedir\b|sys import .*path")
_COMMON_MODULES = (
    *("bisect", "collections", "copy", "csv", "datetime", "decimal", "fractions", "functools"),
    *("heapq", "itertools", "json", "math", "os", "random", "statistics", "string", "sys", "time"),
)
_TOP_LEVEL_IMPORT = re.compile(r"(?m)^(?:import|from)[ \t]+(\w+(?:[ \t]*,[ \t]*\w+)*)")
# Importing these does the same in every run, so it can be done once. `random` reseeds in a fork.
_PRELOADABLE = {
    *("bisect", "collections", "copy", "csv", "dataclasses", "datetime", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "json", "math", "operator", "pathlib"),
    *("random", "re", "statistics", "string", "textwrap", "typing"),
}
# A line that Python 3.12 or later accepts, and 3.11 does not.
_NEWER_SYNTAX = re.compile(
    r"""
    (?i:\b(?:f|rf|fr))(?P<quote>["'])(?:(?!(?P=quote)).)*\{(?:(?!(?P=quote))[^{}])*
        (?:(?:(?P=quote)[^{}]*(?P=quote)|\\)[^{}]*[{}].*(?P=quote) # its own quote or \ in a field
        | $)                                                       # a field of several lines
    | ^\s*type\s+\w+\s*(\[.*\])?\s*=                               # a type alias
    | ^\s*(async\s+)?(def|class)\s+\w+\[[A-Z*].*\]\s*[(:]          # type parameters
    | ^\s*except\*?\s+[\w.]+(\s*,\s*[\w.]*[A-Z][\w.]+)+\s*:        # exceptions without brackets
    | [=(,]\s*t["'].*\{                                            # a template string
    """,
    re.VERBOSE,
)


def build_python(
    sources: Sources, main: PurePosixPath, language: Language, tools: Toolchain
) -> Program:
    """Return the program, or its failure if it has a syntax error or needs what is not here."""
    packages = _link_packages(tools)
    output = tools.new_output("report")
    paths = [*map(str, packages[:1]), *map(str, _provided_folders(sources))]
    notes = [*sources.notes[main], *_name_lone_module(sources, main)]
    command = fill(
        language.compile, script=CHECK_SOURCE, source=f"./{main}", output=output, paths=paths
    )
    step = tools.run(language, command, output, also_readable=packages)
    report = _read_report(output)
    program = Program(str(main), language.name, notes=tuple(notes))
    files = [main]
    for file in sources.all_files:
        if str(file) in report["file"] and file != main:
            files.append(file)

    newer = _newer_feature(sources, files, report)
    if newer:
        message = f"{needs_newer('Python')} See {newer}.\n{first_errors(step.messages)}"
        return replace(program, failure=Verdict.REVIEW, message=message.rstrip())
    for file in sources.provided:
        if any(place.startswith(f"{file}:") for place in report["syntax"]):
            message = f"The provided {file.name} does not compile.\n{first_errors(step.messages)}"
            return replace(program, failure=Verdict.JUDGE_ERROR, message=message)
    if step.failure:
        return replace(program, failure=step.failure, message=first_errors(step.messages))
    finds_own_modules = any(_CHANGES_IMPORTS.search(sources.text(file)) for file in files)
    if report["needs"] and not finds_own_modules:
        module = report["needs"][0]
        if sources.provided.issuperset(files) and lacking_modules(sources, main) == [module]:
            message = (
                f"The provided {main.name} imports {module}, but no {module}.py was handed in."
            )
            return replace(program, failure=Verdict.CRASH, message=message)
        if _is_students_mistake(sources, files, module):
            message = f"It imports {module}, which is no standard module and was not handed in."
            return replace(program, failure=Verdict.CRASH, message=message)
        message = not_installed(f"the Python package {module}")
        if module not in sys.stdlib_module_names and is_installed(module):
            message = f"It needs the Python package {module}, which is not in the assignment's "
            message += "'packages'."
        return replace(program, failure=Verdict.REVIEW, message=message)
    return _make_runnable(program, sources, files, language, packages)


def _make_runnable(
    program: Program,
    sources: Sources,
    files: list[PurePosixPath],
    language: Language,
    packages: tuple[Path, ...],
) -> Program:
    """Add the command, the environment and the data files."""
    main = files[0]
    program = replace(program, code_files=tuple(files))
    # A program that looks around itself for files or modules may write there too.
    code = "\n".join(sources.text(file) for file in files)
    runs_from_copy = bool(_OWN_LOCATION.search(code) or _CHANGES_IMPORTS.search(code))
    if runs_from_copy:
        modules = [file for file in sources.files if file.suffix == ".py" and file not in files]
        files = files + sources.nearest_first(main, modules)[:MAX_UNNAMED_FILES]
    layout = lay_out(sources, files, language, with_code=runs_from_copy)
    roots = [str(sources.root)]
    if runs_from_copy:
        roots.insert(0, posixpath.relpath(layout.root_folder, layout.start_folder))
    folders = dict.fromkeys([*main.parents, *_provided_folders(sources)])
    import_path = []
    for root in roots:
        import_path += [posixpath.join(root, folder) for folder in folders]
    import_path += map(str, packages[:1])

    options = fork_options(_modules_to_preload(sources, code))
    path = posixpath.join(roots[0], main)
    source = [*options, path]
    if _RELATIVE_IMPORT.search(sources.text(main)):
        source = ["-P", *options, str(RUN_IN_PACKAGE), path]
    return replace(
        program,
        command=fill(language.run, source=source),
        environment=language.environment | {"PYTHONPATH": os.pathsep.join(import_path)},
        readable=(sources.root, RUN_IN_PACKAGE, *packages),
        runtime=language.runtime,
        data_files=layout.data_files,
        start_folder=layout.start_folder,
    )


def _modules_to_preload(sources: Sources, code: str) -> list[str]:
    """List the standard modules that the code imports at its top level, and that may come early."""
    modules = [file.with_suffix("") for file in sources.all_files if file.suffix == ".py"]
    # The program may put any of its folders on the path.
    if any(part in sys.stdlib_module_names for module in modules for part in module.parts):
        return []
    names = re.findall(r"\w+", " ".join(_TOP_LEVEL_IMPORT.findall(code)))
    return sorted(_PRELOADABLE.intersection(names))


def _provided_folders(sources: Sources) -> list[PurePosixPath]:
    if any(file.suffix == ".py" for file in sources.provided):
        return [sources.provided_folder]
    return []


def _name_lone_module(sources: Sources, main: PurePosixPath) -> list[str]:
    """Give the student's only module the name that a driver imports. Return a note if it did."""
    modules = [file for file in sources.files if file.suffix == ".py"]
    if main not in sources.provided or len(modules) != 1:
        return []
    [module] = modules
    lacking = lacking_modules(sources, main)
    if len(lacking) != 1 or imports_own_code(sources, main):
        return []
    link = sources.root / main.with_name(f"{lacking[0]}.py")
    with suppress(FileExistsError):  # another driver wants the same name
        link.symlink_to(sources.root / module)
    return [f"{module} was imported as {lacking[0]}"]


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


def _read_report(path: Path) -> dict[str, list[str]]:
    """Read what check_source.py wrote: the values of each word."""
    report: dict[str, list[str]] = defaultdict(list)
    if path.exists():
        for line in path.read_text("utf-8", "surrogateescape").splitlines():
            word, _, value = line.partition("\t")
            report[word].append(value)
    return report


def _newer_feature(
    sources: Sources, files: list[PurePosixPath], report: dict[str, list[str]]
) -> str:
    """Return the place or the name of something that only a newer Python has, or else ""."""
    by_name = {str(file): file for file in files}
    for place in report["syntax"]:
        name, _, number = place.rpartition(":")
        if name in by_name:
            lines = sources.text(by_name[name]).split("\n")
            line = "".join(lines[int(number) - 1 : int(number)])
            if _NEWER_SYNTAX.search(line[:LONGEST_LINE]):
                return place
    if report["newer"]:
        return report["newer"][0]
    return ""


def _is_students_mistake(sources: Sources, files: list[PurePosixPath], module: str) -> bool:
    """Say whether a missing module is a misspelt standard one, or seems to be the student's own."""
    for file in sources.files:
        if file.name == f"{module}.py" or module in file.parent.parts:
            return False  # the student's IDE may have had its folder on the path
    if module.lower() in USUAL_OWN_NAMES or is_misspelling(module, _COMMON_MODULES):
        return True
    # Students name a module after its class. Libraries use lower case.
    own_class = rf"(?m)^[ \t]*from\s+{re.escape(module)}\s+import\s+{re.escape(module)}\b"
    return module[:1].isupper() and any(re.search(own_class, sources.text(file)) for file in files)
