"""Recognises a C or C++ build that failed for want of a header, a library or a newer compiler."""

import re
from functools import cache
from pathlib import Path, PurePosixPath

from judge.languages.c_cpp.building.includes import Include, Includes
from judge.languages.c_cpp.building.outline import declared_in
from judge.languages.c_cpp.visual_studio.rules import first_error
from judge.model.records import Record
from judge.programs.lacking import is_misspelling, needs_newer, not_installed
from judge.source.sources import Sources
from judge.storage.yamlfile import YamlFile

_MISSING_HEADER = re.compile(r"fatal error: (.+): No such file or directory")
_MISSING_LIBRARY = re.compile(r"(?:cannot find|library not found for) -l([\w+.-]+)")
_UNDEFINED = re.compile(r"undefined reference to [`'](?:\w+ for )?(\w+)")


class Libraries(Record):
    """The entries of libraries.yaml. The lists of headers are words with spaces between them."""

    c_headers: str
    cpp_headers: str
    newer_headers: str  # standard, but not every compiler has them
    library_headers: str  # matches a well-known header, which is not the student's even in quotes
    link_flags: dict[str, list[str]]  # by header
    newer_errors: str  # matches an error and its quoted line, which a newer compiler may not give
    newer_c_errors: str  # the same, for C only


@cache
def libraries() -> Libraries:
    """Read libraries.yaml."""
    return YamlFile(Path(__file__).with_name("libraries.yaml"), Libraries).value


def undefined_symbols(messages: str) -> list[str]:
    """List what the linker could not find."""
    return list(dict.fromkeys(re.findall(r"undefined reference to [`'](.+)'", messages)))


class Lacks:
    """Examines the failed build of these sources. All `messages` are in GCC's words."""

    def __init__(self, sources: Sources, includes: Includes, program: list[PurePosixPath]) -> None:
        self._sources = sources
        self._files = [(source, file) for source in program for file in includes.closure(source)]
        self._outside: list[Include] = []  # the includes that name no file of the submission
        for source, file in self._files:
            listed = includes.listed_in(file)
            self._outside += [each for each in listed if not includes.as_meant(source, file, each)]

    def link_flags(self) -> list[str]:
        """List the flags for the libraries whose headers are included."""
        known = libraries().link_flags
        return [flag for include in self._outside for flag in known.get(include.name, [])]

    def explain(self, language: str, messages: str) -> str:
        """Say what this machine lacks, or return "" if the code is at fault."""
        known, error = libraries(), first_error(messages, with_quote=True)
        if header := _MISSING_HEADER.search(error):
            is_mistake = self._is_students_mistake(header[1])
            return "" if is_mistake else not_installed(f"the header {header[1]}")
        if library := _MISSING_LIBRARY.search(messages):
            return not_installed(f"the library {library[1]}")
        is_newer_c = language == "C" and re.search(known.newer_c_errors, error)
        if is_newer_c or re.search(known.newer_errors, error):
            return needs_newer(f"{language} compiler")
        return self._unlinked_library(messages)

    def _is_students_mistake(self, name: str) -> bool:
        """Say whether a missing header is the student's own, or a misspelt standard one."""
        known, stem = libraries(), PurePosixPath(name).stem.lower()
        if name in known.newer_headers.split() or re.search(known.library_headers, name):
            return False
        own_stems = {file.stem.lower() for file in self._sources.files}
        if stem in own_stems or Include(name, quoted=True) in self._outside:
            return True
        standard = f"{known.c_headers} {known.cpp_headers}".replace(".h", "").split()
        return "/" not in name and is_misspelling(stem, standard)

    def _unlinked_library(self, messages: str) -> str:
        """Recognise names that only a library's header declares, and that nothing defines."""
        known, undefined = libraries(), set(_UNDEFINED.findall(messages))
        if not undefined or "main" in undefined:
            return ""
        if any(undefined & declared_in(self._sources, file) for _, file in self._files):
            return ""
        standard = f"{known.c_headers} {known.cpp_headers} {known.newer_headers}".split()
        for name, _ in self._outside:
            if name not in standard and not name.startswith(("bits/", "sys/", "/")):
                return f"It may need the library of {name}, which the judge does not link."
        return ""
