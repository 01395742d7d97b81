"""Reads a folder of NAME.in files, each with its NAME.ans or NAME.out, as contests keep them."""

import re
from pathlib import Path

from judge.assignment.casefile import lacks_line_end
from judge.errors import AssignmentError
from judge.model import Case
from judge.storage.yamlfile import read_text
from judge.text import listing

ANSWER_SUFFIXES = (".ans", ".out")
# A Kattis package keeps these inputs for its validators, not for solutions.
NOT_TESTS = {"invalid_input", "invalid_inputs", "invalid_output", "valid_output", "__macosx"}


def read_tree(folder: Path, group: str = "cases") -> list[Case]:
    """A case's group is its folder. Those in a folder named secret are hidden."""
    is_package = (folder / "problem.yaml").is_file() and (folder / "data").is_dir()
    root = folder / "data" if is_package else folder
    files = [path for path in root.rglob("*") if _may_be_test(path, root)]
    inputs = sorted((path for path in files if path.suffix.lower() == ".in"), key=_natural_order)
    answers = {
        str(path.with_suffix("")).lower(): path
        for suffix in reversed(ANSWER_SUFFIXES)
        for path in files
        if path.suffix.lower() == suffix
    }
    pairs = [(path, answers.get(str(path.with_suffix("")).lower())) for path in inputs]
    if lonely := [str(path) for path, answer in pairs if answer is None]:
        raise AssignmentError(f"There is no .ans or .out file for {listing(lonely)}")
    return [_case(path, answer, root, group) for path, answer in pairs if answer]


def _case(path: Path, answer: Path, root: Path, group: str) -> Case:
    folders = [name for name in path.parent.relative_to(root).parts if name != "data"]
    given, expected = read_text(path), read_text(answer)
    if "\ufffd" in given + expected:
        raise AssignmentError(f"{path} or its answer is not valid text; save them as UTF-8")
    return Case(
        "/".join(folders) or group,
        path.stem,
        given + "\n" * lacks_line_end(given),
        expected,
        hidden="secret" in map(str.lower, folders),
        open_ended=lacks_line_end(expected),
        origin=str(path),
        files=(path, answer),
    )


def _may_be_test(path: Path, root: Path) -> bool:
    names = path.relative_to(root).parts
    return path.is_file() and not any(n.startswith(".") or n.lower() in NOT_TESTS for n in names)


def _natural_order(path: Path) -> list[str]:
    return [
        piece.zfill(20) if piece.isdigit() else piece
        for piece in re.split(r"(\d+)", str(path).lower())
    ]
