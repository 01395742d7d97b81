"""Picks the right programs that are most like the student's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from judge.feedback.repair.borrowed.renaming import Traits, likeness, traits_of
from judge.languages.language import languages
from judge.model import RightProgram
from judge.source.code import MOST_SOURCE_BYTES, Code

MOST_COMPARED = 16


def most_alike(own: Sequence[Code], programs: Sequence[RightProgram]) -> list[list[Code]]:
    """Return the files of those in the student's language, the most alike first."""
    traits = _traits(own)
    read = [_read(program) for program in programs if program.language == own[0].language]
    read.sort(key=lambda each: -likeness(traits, each[1]))
    return [files for files, _ in read[:MOST_COMPARED]]


@lru_cache(1000)  # they are the same for a whole class
def _read(program: RightProgram) -> tuple[list[Code], Traits]:
    files = [Code("", text, program.language) for text in program.texts]
    return files, _traits(files)


def _traits(files: Sequence[Code]) -> Traits:
    total: Traits = Counter()
    for code in files:
        total += traits_of(code.root)
    return total


def programs_in(files: Iterable[Path]) -> list[RightProgram]:
    """Read a right solution's sources, as one program for each language."""
    files = list(files)
    programs = []
    for language in languages():
        sources = [each for each in files if each.suffix.lower() in language.suffixes]
        headers = [each for each in files if each.suffix.lower() in language.header_suffixes]
        texts = tuple(each.read_bytes() for each in (*sources, *headers)) if sources else ()
        if texts and sum(map(len, texts)) <= MOST_SOURCE_BYTES:
            programs.append(RightProgram(language.name, texts))
    return programs
