"""Finds the files that may hold a student's work, though the judge can't run them."""

import re
from pathlib import PurePosixPath

from judge.languages.language import languages
from judge.programs.discover import Candidate, Form
from judge.source.sources import Sources

# No list could name every language. So a text file may be code unless it is of one of these kinds.
_DOCUMENTS = ".adoc .css .drawio .htm .html .markdown .md .pdf .puml .rst .rtf .svg .tex .txt .uml"
_DATA = ".ans .csv .dat .data .err .expected .in .input .json .log .out .output .tsv .xml"
_HEADERS = ".h .h++ .hh .hpp .hxx .inc .inl .ipp .tpp"
_SETTINGS = ".cfg .conf .config .ini .lock .manifest .mf .plist .properties .toml .yaml .yml"
_BUILD_FILES = ".bat .cmake .cmd .d .gradle .kts .lst .mak .make .map .mk .ninja .ps1 .sh .win"
_PROJECT_FILES = (
    ".cbp .code-workspace .ctxt .bluej .depend .dev .dsp .dsw .filters .iml .lastbuildstate .layout"
    " .pbxproj .pro .props .rc .recipe .sln .slnx .user .vcproj .vcxproj .workspace .xcscheme"
    " .xcworkspacedata"
)
_NOT_CODE = set(
    " ".join([_DOCUMENTS, _DATA, _HEADERS, _SETTINGS, _BUILD_FILES, _PROJECT_FILES]).split()
)
_NOT_CODE_NAMES = {"copying", "dockerfile", "gradlew", "license", "makefile", "mvnw", "readme"}
_PACKED_CODE = {".jar"}
_SHELL_SCRIPT = re.compile(r"#!.*\b(ba|z|da)?sh\b")
_SIGN_OF_CODE = re.compile(r"[=;{]|\w\(")


def has_content(sources: Sources, file: PurePosixPath) -> bool:
    """Say whether a file holds more than white space."""
    if sources.is_text(file):
        return bool(sources.text(file).strip())
    return True


def is_foreign_code(sources: Sources, file: PurePosixPath, candidate: Candidate | None) -> bool:
    """Say whether a file may be a program in a language that the judge does not know.

    `candidate` is what the judge takes the file for, if anything.
    """
    suffix = file.suffix.lower()
    if candidate:
        return candidate.form is Form.SCRIPT and not _SHELL_SCRIPT.match(sources.text(file))
    if suffix in _NOT_CODE or file.stem.lower() in _NOT_CODE_NAMES:
        return False
    if not sources.is_text(file):
        return suffix in _PACKED_CODE
    if re.fullmatch(r"\.[a-z]+", suffix):
        return True
    return bool(_SIGN_OF_CODE.search(sources.text(file)))


def hides_program(sources: Sources, file: PurePosixPath, candidate: Candidate | None) -> bool:
    """Say whether a file has a `main` that was not found, as in partA.cpp.txt or a second one."""
    if "main" not in sources.text(file) and "__name__" not in sources.text(file):
        return False
    found = 1 if candidate else 0
    for language in languages():
        text = sources.text(file) if language.imports else sources.code(file)
        if len(re.findall(language.entry, text)) > found:
            return True
    return False
