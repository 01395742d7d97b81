"""The entries of languages.yaml, and the tools that they need."""

import os
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import field

from judge.errors import JudgeError
from judge.model import Runtime
from judge.model.records import Record
from judge.sandbox.bare_python import PYTHON
from judge.storage.yamlfile import YamlFile

EXECUTABLE = "executable"  # the "language" of a binary or a script


class Language(Record, kw_only=True, eq=False):
    """How to recognise, build and run one language. Commands are filled in by `fill`."""

    name: str
    suffixes: list[str]
    suffixes_if: dict[str, str] = field(default_factory=dict)  # where the code matches
    # plain: one file is checked or compiled. The others are built by cpp/, java/ and python/.
    style: Literal["plain", "native", "java", "python"] = "plain"
    entry: str  # matches in a file that is a program; a syntax tree without errors overrules it
    imports: str = ""  # matches an import; a file that no other imports is a program too
    interpreter: str = ""  # matches the command on a #! line
    compile: list[str]
    flags_if_accepted: list[str] = field(default_factory=list)
    link: list[str] = field(default_factory=list)
    precompiled: list[str] = field(default_factory=list)  # headers, the largest first
    run: list[str]
    opens_files: str = ""  # matches in code that may open a file; by default all code may
    replaces_input: str = ""  # matches in code that reads a file in place of standard input
    environment: dict[str, str] = field(default_factory=dict)
    runtime: Runtime = field(default_factory=Runtime)
    # A program that prints "ok". If it fails too, a failure is the machine's.
    probe_file: str
    probe: str


@cache
def languages() -> list[Language]:
    """Read languages.yaml."""
    return YamlFile(Path(__file__).with_suffix(".yaml"), list[Language]).value


def fill(template: Sequence[str], **values: str | Path | Sequence[str | Path]) -> tuple[str, ...]:
    """Return a command with each {name} replaced by its value, and its tool's full path."""
    values["python"] = PYTHON
    placeholders = {"{" + name + "}": value for name, value in values.items()}
    words: list[str] = []
    for word in template:
        value = placeholders.get(word, word)
        if isinstance(value, str | Path):
            words.append(str(value))
        else:
            words.extend(map(str, value))
    if not os.path.isabs(words[0]):
        words[0] = find_tool(words[0])
    return tuple(words)


def library_environment(compiler: str) -> dict[str, str]:
    """Return the variables that a program needs to load its own compiler's libraries.

    A compiler from conda or a server's module has newer libraries than the system's.
    """
    prefix = Path(compiler).resolve().parent.parent
    if prefix == Path("/usr"):
        return {}
    return {"LD_LIBRARY_PATH": f"{prefix / 'lib64'}:{prefix / 'lib'}"}


def tool_identity(name: str) -> str:
    """Return a text that changes when a tool is replaced, and is empty while it is missing."""
    try:
        return file_identity(fill([name])[0])
    except JudgeError:
        return ""


def file_identity(file: str) -> str:
    """Return a text that changes when a file is replaced, and is empty while it is missing."""
    path = os.path.realpath(file)
    if not (os.path.isabs(file) and os.path.exists(path)):
        return ""
    status = os.stat(path)
    return f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ino}"


@cache
def find_tool(name: str) -> str:
    """Return the full path of a tool on PATH. Raise JudgeError if it is not there."""
    # A relative entry would find tools in the current folder, which may be a student's.
    folders = [folder for folder in os.get_exec_path() if os.path.isabs(folder)]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if found is None:
        raise JudgeError(f"{name} is needed for this submission. Install it, or put it on PATH.")
    return found
