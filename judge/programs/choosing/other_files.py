"""Finds the files that may hold a student's work, though the judge can't run them."""

import re
from pathlib import PurePosixPath

from judge.languages.file_kinds import PACKED_CODE, may_be_code
from judge.languages.language import languages
from judge.model import RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.clues import Clues
from judge.programs.discover import Candidate, Form
from judge.source.sources import Sources
from judge.text import listing

_SHELL_SCRIPT = re.compile(r"#!.*\b(ba|z|da)?sh\b")
_SIGN_OF_CODE = re.compile(r"[=;{]|\w\(")


class Doubts:
    """Says why a person must look for a part's program. A reason can follow 'but', or is ""."""

    def __init__(self, builder: Builder, clues: Clues) -> None:
        self._sources = sources = builder.sources
        self._clues = clues
        self._files = [file for file in sources.files if file not in sources.starter]
        own = [each for each in builder.candidates if each.file not in sources.starter]
        self._candidates = {each.file: each for each in own + builder.drivers}

    def about_absence(self, role: RequiredProgram) -> str:
        """Doubt that a part is missing if some file may hold the work for it."""
        return _work_may_be_in([file for file in self._files if self._may_hold_work(file, role)])

    def about_binary(self, chosen: Candidate) -> str:
        """Doubt a binary if the other parts came as source."""
        if chosen.form is Form.BINARY and any(e.is_program for e in self._candidates.values()):
            return f"there is only the binary {chosen.file}, which may be out of date"
        return ""

    def about_guesses(self, guesses: list[Candidate], role: RequiredProgram) -> str:
        """Doubt programs that may only build, test or serve code in an unknown language."""
        if any(guess.is_program and not guess.spare for guess in guesses):
            return ""
        foreign = [f for f in self._files if f not in self._candidates and self._is_foreign_code(f)]
        if foreign:
            self._clues.try_samples(guesses, [role])
        return "" if self._clues.answering(role, guesses) else _work_may_be_in(foreign)

    def _may_hold_work(self, file: PurePosixPath, role: RequiredProgram) -> bool:
        sources, candidate = self._sources, self._candidates.get(file)
        if sources.starter and file.stem.lower() == "readme":
            return False  # many write their name there, and then do no more
        is_named = not candidate and self._clues.named_role(file, surely=True) is role
        if is_named or not self._candidates:
            return has_content(sources, file)
        if _count_entries(sources, file) > (1 if candidate else 0):
            return True  # as in a source that was saved as .txt, or one that holds two programs
        if not candidate:
            return self._is_foreign_code(file)
        is_foreign = candidate.form is Form.SCRIPT and not _SHELL_SCRIPT.match(sources.text(file))
        return is_foreign and not self._clues.answered_roles(candidate)

    def _is_foreign_code(self, file: PurePosixPath) -> bool:
        """Say whether a file may be a program in a language that the judge does not know."""
        suffix = file.suffix.lower()
        if suffix in PACKED_CODE:
            return True
        if not (may_be_code(file) and self._sources.is_text(file)):
            return False
        return bool(suffix[1:].isalpha() or _SIGN_OF_CODE.search(self._sources.text(file)))


def has_content(sources: Sources, file: PurePosixPath) -> bool:
    """Say whether a file holds more than white space."""
    return not sources.is_text(file) or bool(sources.text(file).strip())


def _count_entries(sources: Sources, file: PurePosixPath) -> int:
    """Count the places at which a program may start, in the language that finds the most."""
    text = sources.text(file)
    found = [each for each in languages() if re.search(each.entry, text)]  # which spares a parse
    # Where imports decide what a program is, its comments may be of any kind.
    counts = [len(re.findall(e.entry, text if e.imports else sources.code(file))) for e in found]
    return max(counts, default=0)


def _work_may_be_in(files: list[PurePosixPath]) -> str:
    if not files:
        return ""
    return f"the work may be in {listing(map(str, files))}, which the judge can't run"
