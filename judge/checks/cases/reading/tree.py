"""Reads a folder of NAME.in files, each with its NAME.ans or NAME.out, as contests keep them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from judge.checks.cases.reading.datafile import lacks_line_end, read_data
from judge.errors import AssignmentError
from judge.model import Case
from judge.text import listing

ANSWER_SUFFIXES = (".ans", ".out")  # the first is preferred
# A Kattis package keeps these inputs for its validators, not for solutions.
NOT_TESTS = {"invalid_input", "invalid_inputs", "invalid_output", "valid_output", "__macosx"}


def read_tree(folder: Path, top_group: str = "cases", needs_answers: bool = True) -> list[Case]:
    """Return the folder's cases. Each folder is a group, and those under secret are hidden."""
    root = folder / "data" if is_contest_package(folder) else folder
    cases = []
    unanswered = []
    for folders, names in _folders_of_tests(root, is_package=root != folder):
        here = root.joinpath(*folders)
        by_name = {name.lower(): name for name in names}
        for name in names:
            stem, suffix = os.path.splitext(name)
            if suffix.lower() != ".in":
                continue
            answers = filter(None, (by_name.get(stem.lower() + each) for each in ANSWER_SUFFIXES))
            answer = next((here / each for each in answers), None)
            if answer or not needs_answers:
                cases.append(_case(here / name, answer, folders, top_group))
            else:
                unanswered.append(str(here / name))
    cases.sort(key=lambda case: _natural_order(case.origin))
    unanswered.sort(key=_natural_order)
    if unanswered:
        raise AssignmentError(f"There is no .ans or .out file for {listing(unanswered)}")
    return cases


def is_contest_package(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file() and (folder / "data").is_dir()


def _folders_of_tests(root: Path, is_package: bool) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Yield each folder's path from the root, and the names of its files."""
    for folder, inner, names in os.walk(root):
        inner[:] = filter(may_be_test, inner)
        if is_package:  # NAME.files holds what a case's program may read
            inner[:] = [name for name in inner if not name.endswith(".files")]
        files = [name for name in filter(may_be_test, names) if os.path.isfile(f"{folder}/{name}")]
        yield Path(folder).relative_to(root).parts, files


def _case(path: Path, answer: Path | None, all_folders: tuple[str, ...], top_group: str) -> Case:
    folders = [name for name in all_folders if name != "data"]
    expected = read_data(answer) if answer else ""
    return Case(
        group="/".join(folders) or top_group,
        name=path.stem,
        input=read_data(path),
        expected=expected,
        # The folder that an assignment file lists may itself be the secret one.
        hidden="secret" in map(str.lower, [top_group, *folders]),
        open_ended=lacks_line_end(expected),
        unanswered=answer is None,
        origin=str(path),
        files=(path, answer) if answer else (path,),
    )


def may_be_test(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in NOT_TESTS


def _natural_order(path: str) -> str:
    """Sort 2.in before 10.in."""
    return re.sub(r"\d+", lambda digits: f"\0{digits[0]:0>20}", path.lower())
