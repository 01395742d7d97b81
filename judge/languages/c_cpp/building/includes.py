"""Follows #include lines through a submission, as forgivingly as Windows does."""

import posixpath
import re
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.outline import Include, as_include, find_includes, opening_nodes
from judge.languages.c_cpp.building.projects import Project, windows_path
from judge.source.sources import Sources
from judge.submission.provided import is_code

# For rewriting an include, and for finding one in a file that does not parse.
INCLUDE_LINE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*(?P<quote>["<])(?P<name>[^">\n]+)[">]')


def read_include(line: re.Match[str]) -> Include:
    """Turn a match of INCLUDE_LINE into an Include."""
    return Include(line["name"], quoted=line["quote"] == '"')


def _provided_folders(sources: Sources) -> list[PurePosixPath]:
    """List the folders from which a provided header may be included, the outermost first."""
    folders: set[PurePosixPath] = set()
    for file in sources.provided:
        if file.suffix.lower() not in (".java", ".py") and is_code(file):
            folders.update(file.parents[: len(file.parts) - len(sources.provided_folder.parts)])
    return sorted(folders)


class Includes:
    """Answers which files of the submission a source includes.

    In these methods `source` is the file being compiled, and `includer` holds the #include line.
    """

    def __init__(self, sources: Sources, projects: list[Project]) -> None:
        self._sources = sources
        self._projects = projects
        self._exact = {str(file): file for file in sources.all_files}
        self._any_case = {str(file).lower(): file for file in sources.all_files}
        self.provided_folders = _provided_folders(sources)
        self._closures: dict[PurePosixPath, list[PurePosixPath]] = {}

    def listed_in(self, file: PurePosixPath) -> list[Include]:
        """List the includes of one file."""
        tree = self._sources.tree(file)
        if not tree.has_error:
            return find_includes(tree)
        code = self._sources.code(file, literals=True).removeprefix("\ufeff")
        return [read_include(line) for line in INCLUDE_LINE.finditer(code)]

    def folders(self, source: PurePosixPath) -> list[PurePosixPath]:
        """List the include folders of the projects that hold this source."""
        folders: list[PurePosixPath] = []
        for project in self._projects:
            if source in project.sources:
                folders.extend(project.include_folders)
        return list(dict.fromkeys(folders))

    def closure(self, source: PurePosixPath) -> list[PurePosixPath]:
        """List the source, and every file of the submission that it includes, directly or not."""
        if source not in self._closures:
            files = [source]
            for file in files:
                for include in self.listed_in(file):
                    found = self.as_written(source, file, include)
                    if found is None:
                        found = self.as_meant(source, file, include)
                    if found is not None and found not in files:
                        files.append(found)
            self._closures[source] = files
        return self._closures[source]

    def opening_headers(self, source: PurePosixPath) -> list[str]:
        """List the system headers that come before all of a source's code."""
        headers: list[str] = []
        files = [source]
        for file in files:
            for node in opening_nodes(self._sources.tree(file)):
                include = as_include(node)
                if include is None:
                    return headers
                own = self.as_written(source, file, include)
                if own is not None and own not in files:
                    files.append(own)  # the code goes on in that header
                    break
                if own is not None or include.quoted:
                    return headers
                headers.append(include.name)
        return headers

    def as_written(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> PurePosixPath | None:
        """Return the submission's file that the compiler finds for an include."""
        for folder in self._search_path(source, includer, include):
            path = posixpath.normpath(folder / include.name)
            if path in self._exact:
                return self._exact[path]
        for folder in self.provided_folders:
            path = posixpath.normpath(folder / include.name)
            if path in self._exact:
                return self._exact[path]
        return None

    def as_meant(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> PurePosixPath | None:
        """Return the included file in another letter case, or else the nearest of that name."""
        for folder in self._search_path(source, includer, include):
            path = windows_path(folder, include.name)
            if path in self._any_case:
                return self._any_case[path]
        name = posixpath.basename(include.name.replace("\\", "/"))
        files = self._sources.all_files
        if include.quoted:
            namesakes = [file for file in files if file.name.lower() == name.lower()]
        else:  # <string.h> is not the submission's String.h
            namesakes = [file for file in files if file.name == name]
        if not namesakes:
            return None
        return self._sources.nearest_first(includer, namesakes)[0]

    def _search_path(
        self, source: PurePosixPath, includer: PurePosixPath, include: Include
    ) -> list[PurePosixPath]:
        if include.quoted:
            return [includer.parent, *self.folders(source)]
        return self.folders(source)
