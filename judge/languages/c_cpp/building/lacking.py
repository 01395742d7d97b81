"""Recognises a C or C++ build that failed for want of a header, a library or a newer compiler."""

import re
from functools import cache
from pathlib import Path, PurePosixPath

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.outline import Include, declared_names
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


class Lacks:
    """Examines the failed builds of one submission."""

    def __init__(self, sources: Sources, includes: Includes) -> None:
        self._sources = sources
        self._includes = includes

    def link_flags(self, program: list[PurePosixPath]) -> list[str]:
        """List the flags for the libraries whose headers these sources include."""
        flags = []
        for include in self._outside_includes(program):
            flags += libraries().link_flags.get(include.name, [])
        return flags

    def explain(self, program: list[PurePosixPath], language: str, messages: str) -> str:
        """Say what this machine lacks, or return "" if the code is at fault.

        `program` lists the sources, and `messages` are in GCC's words.
        """
        error = first_error(messages, with_quote=True)
        header = _MISSING_HEADER.search(error)
        if header:
            if self._is_students_mistake(program, header[1]):
                return ""
            return not_installed(f"the header {header[1]}")
        library = _MISSING_LIBRARY.search(messages)
        if library:
            return not_installed(f"the library {library[1]}")
        if re.search(libraries().newer_errors, error):
            return needs_newer(f"{language} compiler")
        if language == "C" and re.search(libraries().newer_c_errors, error):
            return needs_newer("C compiler")
        return self._unlinked_library(program, messages)

    def _is_students_mistake(self, program: list[PurePosixPath], name: str) -> bool:
        """Say whether a missing header is the student's own, or a misspelt standard one."""
        known = libraries()
        if name in known.newer_headers.split() or re.search(known.library_headers, name):
            return False
        if Include(name, quoted=True) in self._outside_includes(program):
            return True
        stem = PurePosixPath(name).stem.lower()
        if any(file.stem.lower() == stem for file in self._sources.files):
            return True
        standard = f"{known.c_headers} {known.cpp_headers}".split()
        stems = [header.removesuffix(".h") for header in standard]
        return "/" not in name and is_misspelling(stem, stems)

    def _unlinked_library(self, program: list[PurePosixPath], messages: str) -> str:
        """Recognise names that only a library's header declares, and that nothing defines."""
        undefined = set(_UNDEFINED.findall(messages))
        if not undefined or "main" in undefined:
            return ""
        known = libraries()
        standard = f"{known.c_headers} {known.cpp_headers} {known.newer_headers}".split()
        headers = []
        for include in self._outside_includes(program):
            if include.name not in standard and not include.name.startswith(("bits/", "sys/", "/")):
                headers.append(include.name)
        for source in program:
            for file in self._includes.closure(source):
                if undefined & declared_names(self._sources.tree(file)):
                    return ""
        if not headers:
            return ""
        return f"It may need the library of {headers[0]}, which the judge does not link."

    def _outside_includes(self, program: list[PurePosixPath]) -> list[Include]:
        """List the includes that name no file of the submission."""
        found = []
        for source in program:
            for file in self._includes.closure(source):
                for include in self._includes.listed_in(file):
                    if self._includes.as_meant(source, file, include) is None:
                        found.append(include)
        return list(dict.fromkeys(found))
