"""Mends one program's errors one at a time, for as long as each has just one remedy."""

from dataclasses import dataclass
from enum import IntEnum

from judge.feedback.typos.code import Code, Edit
from judge.feedback.typos.copies import Copies, Texts
from judge.feedback.typos.errors import BuildError, read_error
from judge.feedback.typos.proposals import proposals
from judge.languages.c_cpp.building.library import HEADER_SUFFIXES
from judge.model import Program
from judge.programs.discover import Candidate

MOST_TYPOS = 3
LONGEST_FILE = 100_000  # characters
# Builds and not seconds, so that a slow machine gives the same mark.
MOST_BUILDS = {"C": 24, "C++": 8, "Java": 8, "Python": 24}
MOST_VAIN_BUILDS = {"C": 12, "C++": 3, "Java": 4, "Python": 12}  # that brought no progress


class Progress(IntEnum):
    """How far an edit took the compiler."""

    NONE = 0
    FURTHER_ON_THE_LINE = 1
    ANOTHER_LINE = 2
    BUILDS = 3


@dataclass(frozen=True)
class _Trial:
    """An edit that was built, and the error that was left."""

    edit: Edit
    error: BuildError | None
    progress: Progress


class _GiveUp(Exception):
    """The builds are used up, or nothing sure can be said."""


class Search:
    """The search for the typos of one program."""

    def __init__(
        self, copies: Copies, candidate: Candidate, language: str, texts: Texts, must_link: bool
    ) -> None:
        self._must_link = must_link
        self._copies = copies
        self._candidate = candidate
        self._language = language
        self._texts = dict(texts)
        self._builds_left = MOST_BUILDS[language]
        self._vain_builds_left = MOST_VAIN_BUILDS[language]

    def edits(self, failed: Program) -> list[Edit]:
        """Return the edits, in order, after which a failed program builds, or no edits."""
        edits: list[Edit] = []
        try:
            error = self._error_of(failed, self._texts)
            while error is not None:
                trial = self._only_remedy(error, edits)
                edits.append(trial.edit)
                self._texts[trial.edit.code.file] = trial.edit.result.text
                error = trial.error
        except _GiveUp:
            return []
        return edits

    def _only_remedy(self, error: BuildError, made: list[Edit]) -> _Trial:
        """Return the one edit that removes an error, from the first group in which any does."""
        for group in proposals(error, self._files(self._texts)):
            if all(edit.is_guess or _count_typos([*made, edit]) > MOST_TYPOS for edit in group):
                continue
            if len(group) > self._vain_builds_left + 1:
                raise _GiveUp
            trials = [self._try(edit, error) for edit in group]
            furthest = max(trial.progress for trial in trials)
            if furthest is Progress.NONE:
                continue
            best = [trial for trial in trials if trial.progress is furthest]
            if len(best) > 1 or best[0].edit.is_guess:
                raise _GiveUp
            if _count_typos([*made, best[0].edit]) > MOST_TYPOS:
                raise _GiveUp
            return best[0]
        raise _GiveUp

    def _try(self, edit: Edit, error: BuildError) -> _Trial:
        if self._builds_left == 0 or self._vain_builds_left == 0:
            raise _GiveUp
        self._builds_left -= 1
        texts = self._texts | {edit.code.file: edit.result.text}
        left = self._error_of(self._copies.build(self._candidate, texts), texts)
        progress = _progress(edit, error, left)
        if progress is Progress.NONE:
            self._vain_builds_left -= 1
        return _Trial(edit, left, progress)

    def _error_of(self, program: Program | None, texts: Texts) -> BuildError | None:
        """Return a program's first error, or None if it builds."""
        if program is None:
            raise _GiveUp
        if not program.failure:
            return None
        error = read_error(program.message, self._files(texts))
        if error is None:  # the compiler may have been stopped, so this edit is not ruled out
            raise _GiveUp
        if error.code is None and not self._must_link:
            return None
        return error

    def _files(self, texts: Texts) -> list[Code]:
        """List the files that may be a part of the program, its main file first."""
        main = self._candidate.file
        suffixes = {main.suffix.lower()}
        if self._language in ("C", "C++"):
            suffixes |= {*HEADER_SUFFIXES, ".c", ".cc", ".cpp", ".cxx"}
        files = []
        for file in sorted(texts, key=lambda each: each != main):
            if file.suffix.lower() in suffixes and len(texts[file]) <= LONGEST_FILE:
                files.append(Code(file, self._language, texts[file]))
        return files


def _count_typos(edits: list[Edit]) -> int:
    habits = {edit.habit for edit in edits if edit.habit}
    return len(habits) + sum(not edit.habit for edit in edits)


def _progress(edit: Edit, before: BuildError, after: BuildError | None) -> Progress:
    if after is None:
        return Progress.BUILDS
    if after.code is None:
        is_new_link_error = after.line == 0 and after.words != before.words
        return Progress.ANOTHER_LINE if is_new_link_error else Progress.NONE
    if before.code is None:
        return Progress.NONE  # it compiled before the edit
    is_same_file = after.code.file == before.code.file
    if is_same_file and after.line == before.line:
        growth = max(len(edit.result.text) - len(edit.code.text), 0)
        is_further = after.column > before.column + growth
        # javac looks at names only when all of the syntax is right.
        if "cannot find symbol" in after.words and "expected" in before.words:
            is_further = True
        return Progress.FURTHER_ON_THE_LINE if is_further else Progress.NONE
    if is_same_file and after.line < before.line and after.line in edit.lines:
        return Progress.NONE
    return Progress.ANOTHER_LINE
