"""Says why a person must look for a part's program, where the judge has found none to trust."""

from pathlib import PurePosixPath

from judge.model import RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.clues import Clues
from judge.programs.choosing.other_files import has_content, hides_program, is_foreign_code
from judge.programs.discover import Candidate, Form
from judge.text import listing


class Doubts:
    """Each public method returns a reason that can follow 'but', or "" if there is no doubt."""

    def __init__(self, builder: Builder, clues: Clues) -> None:
        self._sources = builder.sources
        self._clues = clues
        self._starter = builder.submission.starter
        self._files = [file for file in self._sources.files if file not in self._starter]
        self._candidates: dict[PurePosixPath, Candidate] = {}
        for candidate in builder.candidates:
            if candidate.file not in self._starter or candidate in builder.drivers:
                self._candidates[candidate.file] = candidate

    def about_absence(self, role: RequiredProgram) -> str:
        """Doubt that a part is missing if some file may hold the work for it."""
        files = []
        for file in self._files:
            if self._may_hold_work(file, role):
                files.append(file)
        return _work_may_be_in(files)

    def about_binary(self, chosen: Candidate) -> str:
        """Doubt a binary if the other parts came as source."""
        if chosen.form is not Form.BINARY:
            return ""
        for candidate in self._candidates.values():
            if candidate.form is Form.SOURCE:
                return f"there is only the binary {chosen.file}, which may be stale"
        return ""

    def about_guesses(self, guesses: list[Candidate], role: RequiredProgram) -> str:
        """Doubt programs that may only build, test or serve code in an unknown language."""
        for guess in guesses:
            if guess.form is Form.SOURCE and not guess.spare:
                return ""
        foreign = []
        for file in self._files:
            if file not in self._candidates and is_foreign_code(self._sources, file, None):
                foreign.append(file)
        if not foreign:
            return ""
        self._clues.try_samples([(guess, role) for guess in guesses])
        if self._clues.answering(role, guesses):
            return ""
        return _work_may_be_in(foreign)

    def _may_hold_work(self, file: PurePosixPath, role: RequiredProgram) -> bool:
        sources = self._sources
        candidate = self._candidates.get(file)
        if self._starter and file.stem.lower() == "readme":
            return False  # many write their name there, and then do no more
        if not self._candidates:
            return has_content(sources, file)
        if not candidate and self._clues.named_role(file, surely=True) is role:
            return has_content(sources, file)
        if hides_program(sources, file, candidate):
            return True
        if candidate and self._clues.answered_roles(candidate):
            return False
        return is_foreign_code(sources, file, candidate)


def _work_may_be_in(files: list[PurePosixPath]) -> str:
    if not files:
        return ""
    return f"the work may be in {listing(map(str, files))}, which the judge can't run"
