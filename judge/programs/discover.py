"""Lists everything in a submission that might be a program."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from judge.languages.language import Language, is_header, languages
from judge.programs.building import Project, building, imported_words
from judge.programs.executables import binary_platform
from judge.source.sources import Sources, script_command


class Form(Enum):
    """What kind of file a candidate is."""

    SOURCE = auto()
    SCRIPT = auto()
    BINARY = auto()
    NO_MAIN = auto()  # a source file, but more likely a piece of a program than a whole one


@dataclass(frozen=True, eq=False)
class Candidate:
    """A file that might be a program."""

    file: PurePosixPath
    form: Form
    language: Language | None
    spare: bool  # named like an old copy, or left out of its project
    has_unused_main: bool = False  # as a provided file is the program

    @property
    def is_program(self) -> bool:
        """Whether it is a source at which a program starts."""
        return self.form is Form.SOURCE


def discover(sources: Sources, projects: list[Project]) -> list[Candidate]:
    """Return a candidate for each source file, script and binary."""
    imported: set[str] = set()
    for file in sources.all_files:
        # What the starter code's tests import may be the student's whole program.
        if not (file in sources.starter and sources.looks_like_aside(file)):
            imported |= imported_words(sources, file) - {file.stem}
    candidates = []
    for file in sources.all_files:
        language = _language(sources, file)
        if form := _form(sources, file, language, imported):
            is_left_out = file not in sources.provided and _is_left_out(file, projects)
            spare = is_left_out or sources.looks_spare(file)
            candidates.append(Candidate(file, form, language, spare))
    return candidates


def _language(sources: Sources, file: PurePosixPath) -> Language | None:
    for language in languages():
        sign = language.suffixes_if.get(file.suffix.lower())
        if sign and re.search(sign, sources.code(file)):
            return language
    return None if is_header(file) else sources.language(file)


def _form(
    sources: Sources, file: PurePosixPath, language: Language | None, imported: set[str]
) -> Form | None:
    if language is None:
        if script_command(sources.start(file)):
            return Form.SCRIPT
        return Form.BINARY if binary_platform(file, sources.start(file)) else None
    if language.imports and file.stem not in imported and sources.text(file).strip():
        return Form.SOURCE
    return Form.SOURCE if building(language).has_entry(sources, file) else Form.NO_MAIN


def _is_left_out(file: PurePosixPath, projects: list[Project]) -> bool:
    """Say whether a file lies in a project's folder, though no project lists it."""
    if any(file in project.sources for project in projects):
        return False
    return any(file.is_relative_to(project.folder) for project in projects)
