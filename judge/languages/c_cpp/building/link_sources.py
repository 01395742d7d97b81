"""Decides which C and C++ sources may be linked with a main file.

Parts often have their own copies of the same classes. A program must never be completed with
another part's copy, or with an old one, when its own is missing or broken.
"""

from functools import partial
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.projects import Project
from judge.programs.discover import Candidate, Form
from judge.source.sources import closeness


class LinkSources:
    """Lists the helpers of a main file: the other sources of its program."""

    def __init__(
        self,
        candidates: list[Candidate],
        projects: list[Project],
        includes: Includes,
        provided: frozenset[PurePosixPath],
    ) -> None:
        self._all: list[PurePosixPath] = []  # old copies last
        self._mains: list[PurePosixPath] = []
        for candidate in sorted(candidates, key=lambda each: each.spare):
            if candidate.language and candidate.language.style == "native":
                self._all.append(candidate.file)
                if candidate.form is Form.SOURCE:
                    self._mains.append(candidate.file)
        self._provided = provided
        self._with_unused_main = {each.file for each in candidates if each.has_unused_main}
        self._projects = projects
        self._closure = includes.closure
        self._fixed: dict[PurePosixPath, list[PurePosixPath]] = {}

    def fix(self, main: PurePosixPath, helpers: list[PurePosixPath]) -> None:
        """Make these the likely helpers of this main file."""
        self._fixed[main] = helpers

    def likely(self, main: PurePosixPath) -> list[PurePosixPath]:
        """List what its project holds, or else the sources named like the headers that it uses."""
        if main in self._fixed:
            helpers = self._fixed[main]
            for source in [main, *helpers]:
                helpers = helpers + self._provided_among(self._named_like_headers(source))
            return list(dict.fromkeys(helpers))
        helpers = self._listed_in_project(main)
        if not helpers:
            helpers = self._named_like_headers(main)
        return self._not_included(main, helpers)

    def possible(self, main: PurePosixPath) -> list[PurePosixPath]:
        """List everything that could supply what is still undefined, the likeliest first."""
        others = []
        for file in self._all:
            if file not in self._mains and self._is_related(main, file):
                others.append(file)
        others.sort(key=partial(closeness, main), reverse=True)
        # The student's own test program may hold stand-ins for what the library defines.
        others.sort(key=lambda file: (file in self._with_unused_main, file not in self._provided))
        return self._not_included(main, self.likely(main) + self._named_like_headers(main) + others)

    def _provided_among(self, files: list[PurePosixPath]) -> list[PurePosixPath]:
        return [file for file in files if file in self._provided]

    def _listed_in_project(self, main: PurePosixPath) -> list[PurePosixPath]:
        listed: set[PurePosixPath] = set()
        for project in self._projects:
            if main in project.sources:
                listed.update(project.sources)
        return [file for file in self._all if file in listed and file not in self._mains]

    def _named_like_headers(self, main: PurePosixPath) -> list[PurePosixPath]:
        found = [main]
        for source in found:
            for header in self._closure(source)[1:]:
                namesakes = [file for file in self._all if file.stem.lower() == header.stem.lower()]
                namesakes = self._provided_among(namesakes) or namesakes
                nearest = max(namesakes, key=partial(closeness, header), default=None)
                if nearest and nearest not in found and self._is_related(source, nearest):
                    found.append(nearest)
        return found[1:]

    def _is_related(self, source: PurePosixPath, helper: PurePosixPath) -> bool:
        """Say whether two sources share a header, or no main file is nearer to the helper."""
        if helper in self._provided:
            return True
        # Every part may include a provided header, so that tells nothing.
        shared_headers = set(self._closure(source)) & set(self._closure(helper))
        if shared_headers - self._provided:
            return True
        if shared_headers and source in self._provided:
            return True
        shared_folders, _ = closeness(source, helper)
        return all(closeness(main, helper)[0] <= shared_folders for main in self._mains)

    def _not_included(self, main: PurePosixPath, files: list[PurePosixPath]) -> list[PurePosixPath]:
        # Helpers that include each other can all stay, as the linker takes only what it needs.
        return [file for file in dict.fromkeys(files) if file not in self._closure(main)]
