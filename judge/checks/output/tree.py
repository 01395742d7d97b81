"""Reads a folder of NAME.in files, each with its NAME.ans or NAME.out, as contests keep them."""

import re
from pathlib import Path

from judge.checks.output.datafile import lacks_line_end, read_data
from judge.errors import AssignmentError
from judge.model import Case
from judge.text import listing

ANSWER_SUFFIXES = (".ans", ".out")  # the first is preferred
# A Kattis package keeps these inputs for its validators, not for solutions.
NOT_TESTS = {"invalid_input", "invalid_inputs", "invalid_output", "valid_output", "__macosx"}


def read_tree(folder: Path, top_group: str = "cases", needs_answers: bool = True) -> list[Case]:
    """Return the folder's cases. Each folder is a group, and those under secret are hidden."""
    root = folder / "data" if is_contest_package(folder) else folder
    files = [path for path in root.rglob("*") if _may_be_test(path, root)]
    if root != folder:  # NAME.files holds what a case's program may read
        files = [path for path in files if ".files/" not in str(path.relative_to(root))]
    by_name = {str(path).lower(): path for path in files}
    cases = []
    unanswered = []
    for path in sorted(files, key=_natural_order):
        if path.suffix.lower() != ".in":
            continue
        answer = _answer_file(path, by_name)
        if answer or not needs_answers:
            cases.append(_case(path, answer, root, top_group))
        else:
            unanswered.append(str(path))
    if unanswered:
        raise AssignmentError(f"There is no .ans or .out file for {listing(unanswered)}")
    return cases


def is_contest_package(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file() and (folder / "data").is_dir()


def _answer_file(path: Path, by_name: dict[str, Path]) -> Path | None:
    for suffix in ANSWER_SUFFIXES:
        answer = by_name.get(str(path.with_suffix(suffix)).lower())
        if answer:
            return answer
    return None


def _case(path: Path, answer: Path | None, root: Path, top_group: str) -> Case:
    folders = [name for name in path.parent.relative_to(root).parts if name != "data"]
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


def _may_be_test(path: Path, root: Path) -> bool:
    for name in path.relative_to(root).parts:
        if name.startswith(".") or name.lower() in NOT_TESTS:
            return False
    return path.is_file()


def _natural_order(path: Path) -> str:
    """Sort 2.in before 10.in."""
    return re.sub(r"\d+", lambda digits: f"\0{digits[0]:0>20}", str(path).lower())
