"""Checks a Python program, and works out how to run it."""

import os
import posixpath
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.model import Program, Verdict
from judge.programs.data_files import lay_out
from judge.programs.lacking import USUAL_OWN_NAMES, is_misspelling, needs_newer, not_installed
from judge.programs.languages import Language, fill
from judge.programs.sources import Sources
from judge.programs.toolchain import Toolchain, first_errors

CHECK_SOURCE = Path(__file__).with_name("check_source.py")
RUN_IN_PACKAGE = Path(__file__).with_name("run_in_package.py")

_RELATIVE_IMPORT = re.compile(r"(?m)^\s*from\s+\.")
_OWN_LOCATION = re.compile(r"\b__file__\b|\bsys\.(path|argv)\[0\]")
_COMMON_MODULES = (
    *("bisect", "collections", "copy", "csv", "datetime", "decimal", "fractions", "functools"),
    *("heapq", "itertools", "json", "math", "os", "random", "statistics", "string", "sys", "time"),
)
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
    command = fill(
        language.compile, script=CHECK_SOURCE, source=f"./{main}", output=output, paths=packages[:1]
    )
    step = tools.run(language, command, output, also_readable=packages)
    report = _read_report(output)
    program = Program(str(main), language.name, notes=tuple(sources.notes[main]))

    lack = _certain_lack(sources, report)
    if lack:
        message = f"{lack}\n{first_errors(step.messages)}" if step.failure else lack
        return replace(program, failure=Verdict.REVIEW, message=message)
    if step.failure:
        return replace(program, failure=step.failure, message=first_errors(step.messages))
    own_files = [file for file in sources.files if str(file) in report["file"] and file != main]
    lacks = []
    for name in report["wants"]:
        if not _is_students_mistake(sources, name):
            lacks += [(error, _describe_lack(name)) for error in _errors_for_want_of(name)]
    program = replace(program, runtime=language.runtime, lacks=tuple(lacks))
    return _make_runnable(program, sources, [main, *own_files], language, packages)


def _make_runnable(
    program: Program,
    sources: Sources,
    files: list[PurePosixPath],
    language: Language,
    packages: tuple[Path, ...],
) -> Program:
    """Add the command, the environment and the data files."""
    main = files[0]
    # A program that looks beside itself may write there too, so it runs from a copy.
    runs_from_copy = any(_OWN_LOCATION.search(sources.text(file)) for file in files)
    layout = lay_out(sources, files, language, with_code=runs_from_copy)
    roots = [str(sources.root)]
    if runs_from_copy:
        roots.insert(0, posixpath.relpath(layout.root_folder, layout.start_folder))
    import_path = []
    for root in roots:
        import_path += [posixpath.join(root, folder) for folder in main.parents]
    import_path += map(str, packages[:1])

    source = [posixpath.join(roots[0], main)]
    if _RELATIVE_IMPORT.search(sources.text(main)):
        source = ["-P", str(RUN_IN_PACKAGE), *source]
    return replace(
        program,
        command=fill(language.run, source=source),
        environment=language.environment | {"PYTHONPATH": os.pathsep.join(import_path)},
        readable=(sources.root, RUN_IN_PACKAGE, *packages),
        data_files=layout.data_files,
        start_folder=layout.start_folder,
    )


def _link_packages(tools: Toolchain) -> tuple[Path, ...]:
    """Return a folder of links to the allowed packages and then their own paths, or nothing."""
    if not tools.rules.packages:
        return ()
    # Imported here because importlib.metadata slows the start.
    from judge.programs.python.packages import package_paths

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


def _certain_lack(sources: Sources, report: dict[str, list[str]]) -> str:
    """Say why the program can't start on this machine, or return "" if it is not the machine."""
    for place in report["syntax"]:
        name, _, number = place.rpartition(":")
        for file in sources.files:
            if str(file) == name and _has_newer_syntax(sources.text(file), int(number)):
                return f"{needs_newer('Python')} See {place}."
    for name in report["needs"]:
        if _is_students_mistake(sources, name):
            return ""  # every run stops at this import, with Python's own message
        return _describe_lack(name)
    return ""


def _has_newer_syntax(text: str, line_number: int) -> bool:
    line = "".join(text.split("\n")[line_number - 1 : line_number])
    return _NEWER_SYNTAX.search(line[:1000]) is not None


def _errors_for_want_of(name: str) -> list[str]:
    module, _, member = name.partition(".")
    if member:
        return [f"'{module}' has no attribute '{member}'", f"name '{member}' from '{module}'"]
    return [f"No module named '{module}'"]


def _describe_lack(name: str) -> str:
    if "." in name:
        return not_installed(f"Python's {name}")
    return not_installed(f"the Python package {name}")


def _is_students_mistake(sources: Sources, module: str) -> bool:
    """Say whether a missing module is a misspelt standard one, or seems to be the student's own."""
    if "." in module:
        return False
    if module.lower() in USUAL_OWN_NAMES or is_misspelling(module, _COMMON_MODULES):
        return True
    # Students name a module after its class. Libraries use lower case.
    own_class = re.compile(rf"(?m)^\s*from\s+{re.escape(module)}\s+import\s+{re.escape(module)}\b")
    scripts = [file for file in sources.files if file.suffix == ".py"]
    return module[:1].isupper() and any(own_class.search(sources.text(file)) for file in scripts)
