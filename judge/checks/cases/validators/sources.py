"""Lists the files of a program of the teacher's."""

import re
from pathlib import Path

from judge.checks.cases.validators.spec import OwnProgram
from judge.errors import AssignmentError
from judge.model.program import ProvidedFile
from judge.storage.files import file_digest
from judge.storage.yamlfile import read_text

_QUOTED_NAME = re.compile(r"""["']([\w.-]+\.\w+)["']""")
_IMPORT = re.compile(r"(?m)^\s*(?:from|import)\s+([\w ,]+)")
_JAVA_CLASS = re.compile(r"\b[A-Z]\w*")


def read_program(path: Path, origin: str = "") -> OwnProgram:
    """Return the program that is this one file, or this folder."""
    if not path.is_dir():
        return OwnProgram(path.name, (_file(path, path.parent),), path.name, origin or str(path))
    return OwnProgram(path.name, files_under(path), "", origin or str(path))


def read_with_neighbours(path: Path, origin: str) -> OwnProgram:
    """Return the program in a file, with the files beside it that it includes, imports or names."""
    found = [path]
    for file in found:
        for name in _names_in(file):
            neighbour = path.parent / name
            if neighbour not in found and neighbour.is_file():
                found.append(neighbour)
    files = tuple(_file(file, path.parent) for file in sorted(found))
    return OwnProgram(path.name, files, path.name, origin)


def files_under(folder: Path) -> tuple[ProvidedFile, ...]:
    files = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(map(is_ignored, path.relative_to(folder).parts)):
            files.append(_file(path, folder))
    return tuple(files)


def is_ignored(name: str) -> bool:
    return name.startswith((".", "-")) or name in ("__pycache__", "__MACOSX")


def _names_in(file: Path) -> list[str]:
    """List the names of the files that a source may need."""
    suffix = file.suffix.lower()
    if suffix not in (".py", ".java", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp"):
        return []
    text = read_text(file)
    names = _QUOTED_NAME.findall(text)
    if suffix == ".py":
        names += [f"{word}.py" for word in re.findall(r"\w+", " ".join(_IMPORT.findall(text)))]
    elif suffix == ".java":
        names += [f"{word}.java" for word in _JAVA_CLASS.findall(text)]
    elif suffix.startswith(".h"):
        names += [f"{file.stem}{source}" for source in (".c", ".cc", ".cpp")]
    return [name for name in dict.fromkeys(names) if len(name) < 100]


def _file(path: Path, folder: Path) -> ProvidedFile:
    try:
        return ProvidedFile(str(path.relative_to(folder)), file_digest(path), path)
    except OSError as error:
        raise AssignmentError(f"Can't read {path}: {error.strerror}") from None
