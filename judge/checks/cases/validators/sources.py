"""Lists the files of one of the teacher's programs."""

import re
from pathlib import Path

from judge.checks.cases.validators.spec import StaffSources
from judge.errors import AssignmentError
from judge.languages.language import language_of, languages
from judge.model.program import ProvidedFile
from judge.storage.files import file_digest
from judge.storage.yamlfile import read_text

_QUOTED_NAME = re.compile(r"""["']([\w.-]+\.\w+)["']""")
_CLASS_NAME = r"\b[A-Z]\w*"


def read_program(path: Path) -> StaffSources:
    """Return the program that is this one file, or this folder."""
    if path.is_dir():
        return StaffSources(path.name, files_under(path), "", str(path))
    return StaffSources(path.name, (_file(path, path.parent),), path.name, str(path))


def read_with_neighbours(path: Path, origin: str) -> StaffSources:
    """Return the program in a file, with the files beside it that it includes, imports or names."""
    found = [path]
    for file in found:
        for name in _names_in(file):
            neighbour = path.parent / name
            if neighbour not in found and neighbour.is_file():
                found.append(neighbour)
    files = tuple(_file(file, path.parent) for file in sorted(found))
    return StaffSources(path.name, files, path.name, origin)


def files_under(folder: Path) -> tuple[ProvidedFile, ...]:
    return tuple(_file(path, folder) for path in paths_under(folder))


def paths_under(folder: Path) -> list[Path]:
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return [file for file in files if not any(map(is_ignored, file.relative_to(folder).parts))]


def is_ignored(name: str) -> bool:
    return name.startswith((".", "-")) or name in ("__pycache__", "__MACOSX")


def _names_in(file: Path) -> list[str]:
    """List the files that a source may need: those that it quotes, its modules and its classes."""
    language = language_of(file)
    if language is None:
        return []
    text = read_text(file)
    words = re.findall(r"\w+", " ".join(re.findall(language.imports or _CLASS_NAME, text)))
    names = _QUOTED_NAME.findall(text) + [word + file.suffix for word in words]
    for each in languages():
        if file.suffix.lower() in each.header_suffixes:
            names += [file.stem + suffix for suffix in each.suffixes]
    return [name for name in dict.fromkeys(names) if len(name) < 100]


def _file(path: Path, folder: Path) -> ProvidedFile:
    try:
        return ProvidedFile(str(path.relative_to(folder)), file_digest(path), path)
    except OSError as error:
        raise AssignmentError(f"Can't read {path}: {error.strerror}") from None
