"""Lists everything in a submission that might be a program."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.outline import count_mains
from judge.languages.c_cpp.building.projects import Project
from judge.languages.java.building.outline import read_outline
from judge.languages.language import Language, languages
from judge.programs.executables import binary_platform
from judge.source.sources import Sources, script_command
from judge.submission.spare import looks_like_example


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


def discover(sources: Sources, projects: list[Project]) -> list[Candidate]:
    """Return a candidate for each source file, script and binary."""
    language_of = {file: _language(sources, file) for file in sources.all_files}
    imported = _imported_names(sources, language_of)
    candidates = []
    for file, language in language_of.items():
        form = _form(sources, file, language, imported)
        if form is not None:
            is_left_out = file not in sources.provided and _is_left_out(file, projects)
            spare = is_left_out or sources.looks_spare(file)
            candidates.append(Candidate(file, form, language, spare))
    return candidates


def _language(sources: Sources, file: PurePosixPath) -> Language | None:
    suffix = file.suffix.lower()
    for language in languages():
        sign = language.suffixes_if.get(suffix)
        if suffix in language.suffixes or (sign and re.search(sign, sources.code(file))):
            return language
    command = script_command(sources.start(file))
    for language in languages():
        if command and re.fullmatch(language.interpreter, command[0]):
            return language
    return None


def _imported_names(
    sources: Sources, language_of: dict[PurePosixPath, Language | None]
) -> set[str]:
    """Collect the words on the import lines of all files, but not a file's own name."""
    names = set()
    for file, language in language_of.items():
        if file in sources.starter and _is_test_or_example(sources, file):
            continue  # what it imports may be the student's whole program
        if language and language.imports:
            lines = re.findall(language.imports, sources.text(file))
            names |= set(re.findall(r"\w+", " ".join(lines))) - {file.stem}
    return names


def _is_test_or_example(sources: Sources, file: PurePosixPath) -> bool:
    return sources.looks_spare(file) or looks_like_example(sources.telling_names(file))


def _form(
    sources: Sources, file: PurePosixPath, language: Language | None, imported: set[str]
) -> Form | None:
    if language is None:
        if script_command(sources.start(file)):
            return Form.SCRIPT
        if binary_platform(file, sources.start(file)):
            return Form.BINARY
        return None
    if language.imports and file.stem not in imported and sources.text(file).strip():
        return Form.SOURCE
    if _has_entry(sources, file, language):
        return Form.SOURCE
    return Form.NO_MAIN


def _has_entry(sources: Sources, file: PurePosixPath, language: Language) -> bool:
    if language.style not in ("native", "java"):
        return re.search(language.entry, sources.text(file)) is not None
    tree = sources.tree(file)
    if tree.has_error:  # code that does not compile is a program too
        return re.search(language.entry, sources.code(file)) is not None
    if language.style == "java":
        return bool(read_outline(tree, sources.code(file)).mains)
    return count_mains(tree) > 0


def _is_left_out(file: PurePosixPath, projects: list[Project]) -> bool:
    """Say whether a file lies in a project's folder, though no project lists it."""
    if any(file in project.sources for project in projects):
        return False
    return any(file.is_relative_to(project.folder) for project in projects)
