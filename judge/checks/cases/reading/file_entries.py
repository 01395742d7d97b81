"""Reads a case's `files` and `expected_files`."""

from pathlib import Path, PurePosixPath

from judge.checks.cases.reading.datafile import lacks_line_end, read_data
from judge.checks.cases.written import is_text
from judge.checks.place import Place
from judge.model import MB
from judge.model.case import DataFile
from judge.model.records import Record
from judge.storage.yamlfile import read_bytes
from judge.text import to_bytes

LARGEST_FILE_MB = 64
LONGEST_NAME = 255  # bytes


class ContentEntry(Record):
    """Says where a file's content is, in place of giving it."""

    file: str = ""
    exact: bool = False
    reference: bool = False


FileEntries = dict[str, str | ContentEntry]


def read_files(
    entries: FileEntries, source: Place, read_from: list[Path], are_expected: bool = False
) -> tuple[DataFile, ...]:
    """Return the files that these entries describe. Each path that is read joins `read_from`."""
    files: list[DataFile] = []
    for key, entry in entries.items():
        place = source.at(key)
        name = _checked_name(key, files, place)
        if isinstance(entry, str):
            files.append(DataFile.holding(name, to_bytes(entry)))
        elif entry.file and not entry.reference:
            path = _checked_path(entry.file, place)
            read_from.append(path)
            files.append(_from_disk(name, path, entry.exact, are_expected))
        elif are_expected and entry.reference and not entry.file:
            files.append(DataFile(name))
        elif are_expected:
            raise place.error("give the file's text, or {file: PATH}, or {reference: true}")
        else:
            raise place.error("give the file's text, or {file: PATH}")
    return tuple(files)


def _checked_name(key: str, others: list[DataFile], place: Place) -> str:
    path = PurePosixPath(key)
    if path.is_absolute() or ".." in path.parts or not path.parts or key.endswith("/"):
        raise place.error("this must name a file inside the program's working folder")
    if "\0" in key or "\\" in key or len(to_bytes(key)) > LONGEST_NAME:
        raise place.error("this can't be a file's name. Put / between folders, and keep it short")
    for other in others:
        if path.is_relative_to(other.name) or PurePosixPath(other.name).is_relative_to(path):
            raise place.error("this name clashes with that of an earlier file")
    return str(path)


def _checked_path(text: str, place: Place) -> Path:
    path = place.folder / text
    if not path.is_file():
        raise place.error(f"the file {path} does not exist")
    if path.stat().st_size > LARGEST_FILE_MB * MB:
        raise place.error(f"the file {path} is over {LARGEST_FILE_MB} MB")
    return path


def _from_disk(name: str, path: Path, exact: bool, is_expected: bool) -> DataFile:
    saved = read_bytes(path)
    if exact:
        return DataFile.holding(name, saved)
    text = read_data(path)
    content = to_bytes(text)
    if not is_expected:
        return DataFile.holding(name, content)
    # CRLF may be an editor's doing, or that of a right program, such as one that writes CSV.
    accepted = [content, saved]
    if is_text(content) and lacks_line_end(text):
        accepted.append(content + b"\n")
    return DataFile.holding(name, *accepted)
