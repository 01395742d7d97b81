"""Writes each student's code into a folder of its own, as MOSS and JPlag take it."""

import re
from pathlib import Path

from judge.classroom.file_names import EVIDENCE, SOURCES
from judge.classroom.results.marker import load_marker
from judge.classroom.similar.submissions import given_files, one_for_each_submission
from judge.errors import Refusal
from judge.similarity.code import files_in, is_compared, read_text

STUDENTS = "students"
BASE = "base"

Texts = list[tuple[str, str]]  # the name and the text of each file


def export_sources(out: Path, target: Path, assignment_name: str | None) -> tuple[int, int]:
    """Export a results folder's code. Return the numbers of submissions and of base files."""
    marker = load_marker(out, assignment_name)
    _require_empty(target, out)
    folders = list(one_for_each_submission(marker.folders).values())
    given: dict[str, str] = {}  # the name of each text
    for name, text in _code_in(given_files(marker.assignment, folders)):
        given.setdefault(text, name)
    _write([(name, text) for text, name in given.items()], target / BASE)
    count = 0
    for folder in folders:
        own = [each for each in _code_in(files_in(folder / SOURCES)) if each[1] not in given]
        _write(own, target / STUDENTS / folder.name)
        count += bool(own)
    return count, len(given)


def _require_empty(target: Path, out: Path) -> None:
    if target.resolve().is_relative_to((out / EVIDENCE).resolve()):
        raise Refusal(f"{target} would be replaced by the next 'grade'. Choose another folder.")
    try:
        target.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Can't write to {target}: {error.strerror}") from None
    if any(target.iterdir()):
        raise Refusal(f"{target} is not empty. Choose a new folder.")


def _code_in(files: list[tuple[str, Path]]) -> Texts:
    return [(name, read_text(path)) for name, path in files if is_compared(name)]


def _write(code: Texts, folder: Path) -> None:
    """Write the files side by side, as MOSS takes each folder for a submission.

    Their names become plain, since its script sends them between spaces.
    """
    for name, text in code:
        plain = Path(re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)[-150:].lstrip(".-"))
        path = folder / f"{plain.stem}{plain.suffix.lower()}"
        number = 1
        while path.exists():
            number += 1
            path = folder / f"{plain.stem}_{number}{plain.suffix.lower()}"
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
