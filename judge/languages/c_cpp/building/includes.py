"""Follows #include lines through a submission, as forgivingly as Windows does."""

import posixpath
import re
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.languages.c_cpp.building.projects import windows_path
from judge.languages.language import language_of
from judge.programs.building import Project
from judge.source.sources import Sources

INCLUDE_LINE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*(?P<quote>["<])(?P<name>[^">\n]+)[">]')
# Directives that can't change what a standard header means. The last is an include guard.
_HARMLESS = re.compile(
    r"#\s*(?:pragma\s+once|define\s+_CRT_.*|ifndef\s+([A-Za-z]\w*_H\w*)\s+#\s*define\s+\1\b.*)"
)


class Include(NamedTuple):
    """One #include line."""

    name: str
    quoted: bool  # "name", and not <name>


def read_include(line: re.Match[str]) -> Include:
    """Turn a match of INCLUDE_LINE into an Include."""
    return Include(line["name"], quoted=line["quote"] == '"')


class Includes:
    """Answers which files of the submission a source includes.

    In these methods `source` is the file being compiled, and `includer` holds the #include line.
    """

    def __init__(self, sources: Sources, projects: list[Project]) -> None:
        self._sources = sources
        self._projects = projects
        self._exact = {str(file): file for file in sources.all_files}
        self._any_case = {str(file).lower(): file for file in sources.all_files}
        self._closures: dict[PurePosixPath, list[PurePosixPath]] = {}
        # Those from which a provided header may be included, the outermost first.
        folders = {f for file in filter(is_native, sources.provided) for f in file.parents}
        self.provided_folders = sorted(folders.difference(sources.provided_folder.parents))

    def listed_in(self, file: PurePosixPath) -> list[Include]:
        """List the includes of one file."""
        code = self._sources.code(file, literals=True).removeprefix("\ufeff")
        return [read_include(line) for line in INCLUDE_LINE.finditer(code)]

    def folders(self, source: PurePosixPath) -> list[PurePosixPath]:
        """List the include folders of the projects that hold this source."""
        projects = [project for project in self._projects if source in project.sources]
        return list(dict.fromkeys(each for project in projects for each in project.include_folders))

    def closure(self, source: PurePosixPath) -> list[PurePosixPath]:
        """List the source, and every file of the submission that it includes, directly or not."""
        if source not in self._closures:
            files = [source]
            for file in files:
                for each in self.listed_in(file):
                    found = self.as_written(source, file, each) or self.as_meant(source, file, each)
                    if found and found not in files:
                        files.append(found)
            self._closures[source] = files
        return self._closures[source]

    def opening_headers(self, source: PurePosixPath) -> list[str]:
        """List the system headers that come before all of a source's code."""
        headers: list[str] = []
        files = [source]
        for file in files:
            code = _HARMLESS.sub("", self._sources.code(file, literals=True))
            for line in map(INCLUDE_LINE.match, filter(str.strip, code.split("\n"))):
                own = line and self.as_written(source, file, read_include(line))
                if own and own not in files:
                    files.append(own)  # the code goes on in that header
                    break
                if own or not line or read_include(line).quoted:
                    return headers
                headers.append(line["name"])
        return headers

    def as_written(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> PurePosixPath | None:
        """Return the submission's file that the compiler finds for an include."""
        folders = self._search_path(source, includer, include) + self.provided_folders
        paths = (posixpath.normpath(folder / include.name) for folder in folders)
        return next(filter(None, map(self._exact.get, paths)), None)

    def as_meant(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> PurePosixPath | None:
        """Return the included file in another letter case, or else the nearest of that name."""
        for folder in self._search_path(source, includer, include):
            if found := self._any_case.get(windows_path(folder, include.name)):
                return found
        name = posixpath.basename(include.name.replace("\\", "/"))
        spelling = str.lower if include.quoted else str  # <string.h> is not the student's String.h
        namesakes = [f for f in self._sources.all_files if spelling(f.name) == spelling(name)]
        return next(iter(self._sources.nearest_first(includer, namesakes)), None)

    def _search_path(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> list[PurePosixPath]:
        return [includer.parent, *self.folders(source)] if include.quoted else self.folders(source)


def is_native(file: PurePosixPath) -> bool:
    """Say whether a file is named as a source or a header of C or C++."""
    language = language_of(file)
    return language is not None and language.folder == "c_cpp"
