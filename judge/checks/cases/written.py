"""Compares the files that a program wrote with those that a case expects."""

from collections.abc import Mapping
from dataclasses import dataclass

from judge.checks.cases.compare import first_difference, in_words
from judge.model import Assignment, Case, Difference
from judge.model.case import DataFile
from judge.text import from_bytes, plural, shared_start

BYTES_SHOWN = 12


@dataclass(frozen=True)
class WrongFile:
    """The first of a case's expected files that is not as it should be."""

    expected: DataFile
    written: bytes | None  # its start
    fault: str
    difference: Difference | None = None


def find_wrong_file(
    assignment: Assignment, case: Case, written: Mapping[str, bytes]
) -> WrongFile | None:
    for file in case.expected_files:
        content = written.get(file.name)
        if content is None:
            return WrongFile(file, None, f"The program did not write the file {file.name}")
        if content in file.contents:
            continue
        if is_text(file.content):
            texts = from_bytes(file.content), from_bytes(content)
            difference = first_difference(*texts, assignment.comparison, assignment.tolerance)
            if difference is None:
                continue
            fault = f"The file {file.name} {in_words(difference)}"
        else:
            fault, difference = _in_bytes(file, content)
        if not content:
            fault = f"The file {file.name} is empty"
        elif any((old.name, old.content) == (file.name, content) for old in case.input_files):
            fault = f"The program did not change the file {file.name}"
        return WrongFile(file, content[: 2 * len(file.content) + 2000], fault, difference)
    return None


def is_text(content: bytes) -> bool:
    try:
        return "\0" not in content.decode()
    except UnicodeError:
        return False


def _in_bytes(file: DataFile, content: bytes) -> tuple[str, Difference]:
    offset = shared_start(file.content, content)
    fault = f"The file {file.name} differs at offset {offset:,}"
    if len(content) != len(file.content):
        fault += f", and has {plural(len(content), 'byte')} in place of {len(file.content):,}"
    return fault, Difference(1, 1, _in_hex(file.content, offset), _in_hex(content, offset), None)


def _in_hex(content: bytes, offset: int) -> str | None:
    if offset >= len(content):
        return None
    return content[offset : offset + BYTES_SHOWN].hex(" ") + "\n"
