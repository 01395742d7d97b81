"""Follows #include lines through a submission, as forgivingly as Windows does."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from judge.programs.cpp.projects import Project, windows_path
from judge.programs.sources import Sources, closeness

INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*(?P<quote>["<])(?P<name>[^">\n]+)[">]')
# What may stand before a standard header and not change it.
_HARMLESS = re.compile(
    r"\s*(#\s*pragma\s+once|#\s*ifndef\s+([A-Za-z]\w*_H\w*)\s+#\s*define\s+\2\s|#define _CRT_.*)"
)


class Includes:
    def __init__(self, sources: Sources, projects: list[Project]) -> None:
        self._sources = sources
        self._projects = projects
        self._exact = {str(file): file for file in sources.files}
        self._any_case = {str(file).lower(): file for file in sources.files}
        self._closures: dict[PurePosixPath, list[PurePosixPath]] = {}

    def folders(self, source: PurePosixPath) -> list[PurePosixPath]:
        own = (project for project in self._projects if source in project.sources)
        return list(dict.fromkeys(folder for project in own for folder in project.include_folders))

    def closure(self, source: PurePosixPath) -> list[PurePosixPath]:
        """The source, and every file of the submission that it includes, directly or not."""
        if source not in self._closures:
            files = [source]
            for file in files:
                for line in INCLUDE.finditer(self._sources.code(file, literals=True)):
                    found = self.as_written(source, file, line) or self.as_meant(source, file, line)
                    if found and found not in files:
                        files.append(found)
            self._closures[source] = files
        return self._closures[source]

    def opening_headers(self, source: PurePosixPath) -> list[str]:
        """The system's headers that come before all of its code. Their order means nothing."""
        headers: list[str] = []
        file, seen = source, {source}
        code = self._sources.code(file, literals=True)
        while True:
            if harmless := _HARMLESS.match(code):
                code = code[harmless.end() :]
            elif not (line := INCLUDE.match(code := code.lstrip())):
                return headers
            elif (own := self.as_written(source, file, line)) and own not in seen:
                seen.add(file := own)
                code = self._sources.code(file, literals=True)
            elif own or line["quote"] == '"':
                return headers
            else:
                headers.append(line["name"])
                code = code[line.end() :]

    def as_written(
        self, source: PurePosixPath, includer: PurePosixPath, line: re.Match[str]
    ) -> PurePosixPath | None:
        """The file that the compiler finds."""
        folders = self._search_path(source, includer, line)
        return _first(self._exact, (posixpath.normpath(f / line["name"]) for f in folders))

    def as_meant(
        self, source: PurePosixPath, includer: PurePosixPath, line: re.Match[str]
    ) -> PurePosixPath | None:
        """The file in another letter case, or else the nearest one of that name."""
        folders = self._search_path(source, includer, line)
        if found := _first(self._any_case, (windows_path(f, line["name"]) for f in folders)):
            return found
        name = posixpath.basename(line["name"].replace("\\", "/"))
        if line["quote"] == '"':
            namesakes = [f for f in self._sources.files if f.name.lower() == name.lower()]
        else:  # <string.h> is not the submission's String.h
            namesakes = [f for f in self._sources.files if f.name == name]
        return max(
            namesakes,
            key=lambda file: (closeness(includer, file), not self._sources.looks_spare(file)),
            default=None,
        )

    def _search_path(
        self, source: PurePosixPath, includer: PurePosixPath, line: re.Match[str]
    ) -> list[PurePosixPath]:
        beside = [includer.parent] if line["quote"] == '"' else []
        return beside + self.folders(source)


def _first(files: dict[str, PurePosixPath], paths: Iterable[str]) -> PurePosixPath | None:
    return next((files[path] for path in paths if path in files), None)
