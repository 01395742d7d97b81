"""Tells, in stored evidence, which work is whose own."""

from pathlib import Path

from judge.classroom.people import Student
from judge.classroom.stored_class import SOURCES, starter_files
from judge.model import Assignment


def one_for_each_submission(folders: list[tuple[Student, Path]]) -> list[tuple[Student, Path]]:
    """Return those who have stored files. Of a team that shares them, only the first is kept."""
    kept: dict[object, tuple[Student, Path]] = {}
    for student, folder in folders:
        if (folder / SOURCES).is_dir():
            kept.setdefault(student.team or student.entries, (student, folder))
    return list(kept.values())


def given_files(assignment: Assignment, folders: list[Path]) -> list[tuple[str, Path]]:
    """List the provided files, and the starter files that any of these students left untouched."""
    files = []
    for part in assignment.parts:
        files += [(file.name, file.path) for file in part.provided]
    for folder in folders:
        files += [(name, folder / SOURCES / name) for name in starter_files(folder)]
    return list(dict.fromkeys(files))
