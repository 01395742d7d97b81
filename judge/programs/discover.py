"""Lists everything in a submission that might be a program."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from judge.programs.cpp.projects import Project
from judge.programs.executables import binary_platform, script_command
from judge.programs.languages import Language, languages
from judge.programs.sources import Sources

OTHER_CODE = {".cs", ".go", ".ipynb", ".jar", ".js", ".kt", ".rb", ".rs", ".swift", ".ts"}


class Form(Enum):
    SOURCE = auto()
    SCRIPT = auto()
    BINARY = auto()
    NO_MAIN = auto()  # a source file, but more likely a piece of a program than a whole one


@dataclass(frozen=True, eq=False)
class Candidate:
    file: PurePosixPath
    form: Form
    language: Language | None
    spare: bool  # named like an old copy, or left out of its project


def discover(sources: Sources, projects: list[Project]) -> list[Candidate]:
    listed = {file for project in projects for file in project.sources}
    language_of = {file: _language(sources, file) for file in sources.files}
    imported = {
        name
        for file, language in language_of.items()
        if language and language.imports
        for line in re.findall(language.imports, sources.text(file))
        for name in re.findall(r"\w+", line)
        if name != file.stem
    }
    candidates = []
    for file, language in language_of.items():
        if language is not None:
            whole = language.imports and file.stem not in imported and sources.text(file).strip()
            form = Form.SOURCE if whole or _entries(sources, file, language) else Form.NO_MAIN
        elif script_command(sources.start(file)):
            form = Form.SCRIPT
        elif binary_platform(file, sources.start(file)):
            form = Form.BINARY
        else:
            continue
        in_project_folder = any(file.is_relative_to(project.folder) for project in projects)
        left_out = in_project_folder and file not in listed
        candidates.append(Candidate(file, form, language, left_out or sources.looks_spare(file)))
    return candidates


def looks_like_code(sources: Sources, file: PurePosixPath, known: set[PurePosixPath]) -> bool:
    """Whether it may hold a program that was not found, as partA.cpp.txt or two mains do."""
    mains = max(_entries(sources, file, language) for language in languages())
    return file.suffix.lower() in OTHER_CODE or mains > (file in known)


def _language(sources: Sources, file: PurePosixPath) -> Language | None:
    suffix = file.suffix.lower()
    for language in languages():
        sign = language.suffixes_if.get(suffix)
        if suffix in language.suffixes or (sign and re.search(sign, sources.code(file))):
            return language
    command = script_command(sources.start(file))
    return next(
        (e for e in languages() if command and re.fullmatch(e.interpreter, command[0])), None
    )


def _entries(sources: Sources, file: PurePosixPath, language: Language) -> int:
    if not language.imports and "main" not in sources.text(file):
        return 0  # without the cost of parsing it
    text = sources.text(file) if language.imports else sources.code(file)
    return len(re.findall(language.entry, text))
