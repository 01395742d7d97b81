"""Tells repositories from other folders, and the teacher's template from the students' clones."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.submission.spare import words

_SIGNS_OF_REPOSITORY = (".git", ".github", ".gitignore", "README.md")
_TEMPLATE_WORDS = {"skeleton", "starter", "template"}


def is_repository(path: Path, entry: str) -> bool:
    """Say whether the folder `entry` of the class at `path` looks like a repository."""
    if path.is_dir():
        return any((path / entry / name).exists() for name in _SIGNS_OF_REPOSITORY)
    _, by_entry = class_zip.open_indexed(path, os.getpid())
    places = [entry + name for name in _SIGNS_OF_REPOSITORY]
    return any(place in by_entry or f"{place}/" in by_entry for place in places)


def find_template(path: Path, folders: Sequence[str]) -> str:
    """Return the folder that is named like hw1-template, beside hw1-alice and hw1-bob, or ""."""
    names = {folder: set(words(PurePosixPath(folder).name)) for folder in folders}
    named = [folder for folder in folders if names[folder] & _TEMPLATE_WORDS]
    others = [folder for folder in folders if folder not in named]
    if len(named) != 1 or not others:
        return ""
    shared = set.intersection(*(names[folder] for folder in others))
    is_plain = names[named[0]] - shared <= {*_TEMPLATE_WORDS, "code", "repo"}
    if is_plain and any(is_repository(path, folder) for folder in others):
        return named[0]
    return ""
