"""Finds the compilers and interpreters that the languages need, and fills in their commands."""

import os
import re
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from judge.errors import JudgeError
from judge.sandbox.bare_python import PYTHON

# A compiler or a linker says these of the machine. A line with "|" before them quotes the source.
MACHINE_TROUBLE = re.compile(
    r"(?m)^[^|\n]*?(No space left on device|Disk quota exceeded|internal compiler error"
    r"|out of memory|memory exhausted|The system is out of resources|signal terminated program"
    r"|frontend command failed|An exception has occurred in the compiler)"
)
ERROR_HEADING = re.compile(r"\berror\b:|undefined reference|multiple definition")
NO_MAIN = "undefined reference to `main'"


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
