"""Reads the files of a submission that are compared."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.languages.language import language_of
from judge.text import decode

LARGEST_FILE_BYTES = 200_000  # a larger one is a library or a table, and slow to read
MOST_CHARACTERS = 400_000  # of one submission


@dataclass(frozen=True)
class CodeFile:
    name: str
    lexer: str  # as Pygments names it
    has_semicolons: bool  # whether its language's statements end with one, and not with the line
    text: str


def is_compared(name: str) -> bool:
    language = language_of(Path(name))
    return bool(language and language.lexer)


def read_text(path: Path) -> str:
    """Return a file's text. Its encoding and line ends make no difference."""
    return decode(path.read_bytes()).replace("\r", "\n")


def files_in(folder: Path) -> list[tuple[str, Path]]:
    """List the files at any depth, each with its name from this folder."""
    files = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            files.append((path.relative_to(folder).as_posix(), path))
    return files


def read_code(files: Iterable[tuple[str, Path]]) -> list[CodeFile]:
    """Read those of the files that are code. Of several with the same text, one is kept."""
    by_text: dict[str, CodeFile] = {}
    for name, path in files:
        language = language_of(Path(name))
        if language and language.lexer and path.stat().st_size <= LARGEST_FILE_BYTES:
            text = read_text(path)
            by_text.setdefault(text, CodeFile(name, language.lexer, language.has_semicolons, text))
    return list(by_text.values())


def within_limit(files: list[CodeFile]) -> list[CodeFile]:
    """Return as many of the files as can be compared, the smallest first."""
    kept = []
    room = MOST_CHARACTERS
    for file in sorted(files, key=lambda file: len(file.text)):
        room -= len(file.text)
        if room >= 0:
            kept.append(file)
    return kept
