"""Decides which C and C++ sources may be linked with a main file.

Parts often have their own copies of the same classes. A program must never be completed with
another part's copy, or with an old one, when its own is missing or broken.
"""

from functools import partial
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.includes import Includes, is_native
from judge.languages.c_cpp.building.library import EMPTY_MAIN
from judge.programs.building import Project
from judge.programs.discover import Candidate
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
        sources = [each for each in candidates if each.language and is_native(each.file)]
        self._all = [each.file for each in sorted(sources, key=lambda each: each.spare)]
        self._mains = [each.file for each in sources if each.is_program]
        self._with_unused_main = {each.file for each in sources if each.has_unused_main}
        self._provided = provided
        self._projects = projects
        self._closure = includes.closure
        self.library: list[PurePosixPath] = []  # the helpers of the empty main

    def likely(self, main: PurePosixPath) -> list[PurePosixPath]:
        """List what its project holds, or else the sources named like the headers that it uses."""
        if main == EMPTY_MAIN:
            named = [file for each in [main, *self.library] for file in self._like_headers(each)]
            return list(dict.fromkeys(self.library + [f for f in named if f in self._provided]))
        listed = {file for each in self._projects if main in each.sources for file in each.sources}
        helpers = [file for file in self._all if file in listed and file not in self._mains]
        return self._not_included(main, helpers or self._like_headers(main))

    def possible(self, main: PurePosixPath) -> list[PurePosixPath]:
        """List everything that could supply what is still undefined, the likeliest first."""
        others = [f for f in self._all if f not in self._mains and self._is_related(main, f)]
        others.sort(key=partial(closeness, main), reverse=True)
        # The student's own test program may hold stand-ins for what the library defines.
        others.sort(key=lambda file: (file in self._with_unused_main, file not in self._provided))
        return self._not_included(main, self.likely(main) + self._like_headers(main) + others)

    def _like_headers(self, main: PurePosixPath) -> list[PurePosixPath]:
        found = [main]
        for source in found:
            for header in self._closure(source)[1:]:
                namesakes = [file for file in self._all if file.stem.lower() == header.stem.lower()]
                namesakes = [file for file in namesakes if file in self._provided] or namesakes
                nearest = max(namesakes, key=partial(closeness, header), default=None)
                if nearest and nearest not in found and self._is_related(source, nearest):
                    found.append(nearest)
        return found[1:]

    def _is_related(self, source: PurePosixPath, helper: PurePosixPath) -> bool:
        """Say whether two sources share a header, or no main file is nearer to the helper."""
        shared_headers = set(self._closure(source)) & set(self._closure(helper))
        if source not in self._provided:
            shared_headers -= self._provided  # every part may include those, so they tell nothing
        if shared_headers or helper in self._provided:
            return True
        shared_folders, _ = closeness(source, helper)
        return all(closeness(main, helper)[0] <= shared_folders for main in self._mains)

    def _not_included(self, main: PurePosixPath, files: list[PurePosixPath]) -> list[PurePosixPath]:
        # Helpers that include each other can all stay, as the linker takes only what it needs.
        return [file for file in dict.fromkeys(files) if file not in self._closure(main)]
