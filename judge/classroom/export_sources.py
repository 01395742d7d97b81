"""Writes each student's code into a folder of its own, as MOSS and JPlag take it."""

import re
from pathlib import Path

from judge.classroom.class_marker import load_marker
from judge.classroom.file_names import EVIDENCE
from judge.classroom.own_work import given_files, one_for_each_submission
from judge.classroom.stored_class import SOURCES
from judge.errors import Refusal
from judge.similarity.code import files_in, lexer_for, read_text

STUDENTS = "students"
BASE = "base"

Code = list[tuple[str, str]]  # the name and the text of each file


def export_sources(out: Path, target: Path, assignment_name: str | None) -> tuple[int, int]:
    """Export a results folder's code. Return the numbers of submissions and of base files."""
    marker = load_marker(out, assignment_name)
    _require_empty(target, out)
    submissions = one_for_each_submission(list(marker.folders.items()))
    folders = [folder for _, folder in submissions]
    given: dict[str, str] = {}  # the name of each text
    for name, text in _code_in(given_files(marker.assignment, folders)):
        given.setdefault(text, name)
    _write([(name, text) for text, name in given.items()], target / BASE)
    count = 0
    for folder in folders:
        own = [
            (name, text) for name, text in _code_in(files_in(folder / SOURCES)) if text not in given
        ]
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


def _code_in(files: list[tuple[str, Path]]) -> Code:
    return [(name, read_text(path)) for name, path in files if lexer_for(name)]


def _write(code: Code, folder: Path) -> None:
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
