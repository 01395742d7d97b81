"""Finds the program that --program names."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.errors import SubmissionError
from judge.programs.discover import Candidate, Form
from judge.submission.canvas_names import may_be_renamed
from judge.text import listing


def find_by_path(path: str, candidates: Sequence[Candidate]) -> Candidate:
    """Return the one candidate at this path, which may start inside or outside the submission."""
    wanted = PurePosixPath(path)
    exact, by_end, by_folder, from_outside, renamed = [], [], [], [], []
    programs = []
    for candidate in candidates:
        file = candidate.file
        if file == wanted:
            exact.append(candidate)
        if _ends_with(file, wanted):
            by_end.append(candidate)
        if candidate.form is Form.NO_MAIN:
            continue
        programs.append(str(file))
        if _ends_with(file.parent, wanted):
            by_folder.append(candidate)
        if _ends_with(wanted, file):
            from_outside.append(candidate)
        if wanted.name != file.name and may_be_renamed(wanted.name, file.name):
            renamed.append(candidate)
    for matches in (exact, by_end, by_folder, from_outside, renamed):
        if len(matches) == 1:
            return matches[0]
    found = listing(programs) or "none"
    raise SubmissionError(f"--program: '{path}' is not one of its programs, which are: {found}")


def _ends_with(path: PurePosixPath, end: PurePosixPath) -> bool:
    return path.parts[-len(end.parts) :] == end.parts
