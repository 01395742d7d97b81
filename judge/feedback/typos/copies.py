"""Writes copies of a submission with other code in them, and builds those copies."""

import itertools
import shutil
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.languages.c_cpp.building.library import EMPTY_MAIN
from judge.languages.language import is_header
from judge.model import Program, Submission
from judge.programs.builder import Builder
from judge.programs.discover import Candidate
from judge.submission.provided import is_code
from judge.text import from_bytes, to_bytes

Texts = dict[PurePosixPath, str]


class Copies:
    """Makes copies of one submission as it was handed in, each in a new folder."""

    def __init__(self, builder: Builder, folder: Path) -> None:
        self._builder = builder
        self._folder = folder
        self._numbers = itertools.count()

    def handed_in(self) -> Texts:
        """Return the text of each source and header, without the builder's allowances."""
        sources = self._builder.sources
        programs = {each.file for each in self._builder.candidates if each.language}
        texts = {}
        for file in sources.files:
            is_source = file in programs or is_header(file)
            if not (is_source or sources.notes.get(file)) or not sources.is_text(file):
                continue
            texts[file] = sources.original(file)
            if sources.text(file) == texts[file]:
                # This keeps the bytes of a string that is not in UTF-8.
                texts[file] = from_bytes((sources.root / file).read_bytes())
        return texts

    def write(self, texts: Texts) -> Submission:
        """Return a new copy of the submission, in which these files have these texts."""
        original = self._builder.submission
        root = self._folder / str(next(self._numbers)) / "submission"
        for file in original.files:
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            if file in original.provided and not is_code(file):
                (root / file).hardlink_to(
                    original.root / file
                )  # it may be large, and never changes
                continue
            shutil.copy(original.root / file, root / file)
            if file in texts:
                (root / file).write_bytes(to_bytes(texts[file]))
        return replace(original, root=root)

    def build(self, candidate: Candidate, texts: Texts) -> Program | None:
        """Build a program in a copy that is then deleted. Return None if it is not found there."""
        copy = self.write(texts)
        try:
            builder = self._builder.for_copy(copy, copy.root.with_name("build"))
            same = next((each for each in builder.candidates if each.file == candidate.file), None)
            if candidate.file == EMPTY_MAIN:
                same = builder.library_candidate()
            if same is None:
                return None
            return builder.build([same])[0]
        finally:
            shutil.rmtree(copy.root.parent, ignore_errors=True)
