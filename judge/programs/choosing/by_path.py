"""Finds the program that --program names."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.errors import SubmissionError
from judge.programs.discover import Candidate, Form
from judge.submission.canvas_names import may_be_renamed
from judge.text import listing


def find_by_path(path: str, candidates: Sequence[Candidate]) -> Candidate:
    """Return the one candidate at this path, which may start inside or outside the submission."""
    by_file = {candidate.file: candidate for candidate in candidates}
    programs = [each.file for each in candidates if each.form is not Form.NO_MAIN]
    for files in (list(by_file), programs):
        found = files_at(path, files)
        if len(found) == 1:
            return by_file[found[0]]
    names = listing(map(str, programs)) or "none"
    raise SubmissionError(f"--program: '{path}' is not one of its programs, which are: {names}")


def files_at(path: str, files: Sequence[PurePosixPath]) -> list[PurePosixPath]:
    """List the files that a path names, or that lie in the folder that it names."""
    wanted = PurePosixPath(path)
    exact = [file for file in files if file == wanted]
    by_end = [file for file in files if _ends_with(file, wanted)]
    by_folder = [file for file in files if any(_ends_with(up, wanted) for up in file.parents)]
    from_outside = [file for file in files if _ends_with(wanted, file)]
    renamed = [f for f in files if wanted.name != f.name and may_be_renamed(wanted.name, f.name)]
    longest = sorted(from_outside, key=lambda file: len(file.parts))[-1:]
    return exact or by_end or by_folder or longest or renamed


def _ends_with(path: PurePosixPath, end: PurePosixPath) -> bool:
    return path.parts[-len(end.parts) :] == end.parts
