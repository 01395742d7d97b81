"""Decides which C and C++ sources may be linked with a main file.

Parts often have their own copies of the same classes. A program must never be completed with
another part's copy, or with an old one, when its own is missing or broken.
"""

from pathlib import PurePosixPath

from judge.programs.cpp.includes import Includes
from judge.programs.cpp.projects import Project
from judge.programs.discover import Candidate, Form
from judge.programs.sources import closeness


class LinkSources:
    def __init__(
        self, candidates: list[Candidate], projects: list[Project], includes: Includes
    ) -> None:
        native = [c for c in candidates if c.language and c.language.style == "native"]
        self._all = [c.file for c in sorted(native, key=lambda c: c.spare)]
        self._mains = [c.file for c in native if c.form is Form.SOURCE]
        self._projects = projects
        self._closure = includes.closure
        self._fixed: dict[PurePosixPath, list[PurePosixPath]] = {}

    def fix(self, main: PurePosixPath, helpers: list[PurePosixPath]) -> None:
        """Make these the likely sources of this main file."""
        self._fixed[main] = helpers

    def likely(self, main: PurePosixPath) -> list[PurePosixPath]:
        """What its project lists, or else the sources named like the headers that it uses."""
        if main in self._fixed:
            return self._fixed[main]
        listed = [
            f for project in self._projects if main in project.sources for f in project.sources
        ]
        helpers = [file for file in self._all if file in listed and file not in self._mains]
        return self._not_included(main, helpers or self._named_like_headers(main))

    def possible(self, main: PurePosixPath) -> list[PurePosixPath]:
        """Everything that could supply what is still undefined, the likeliest first."""
        others = [f for f in self._all if f not in self._mains and self._is_related(main, f)]
        others.sort(key=lambda file: closeness(main, file), reverse=True)
        return self._not_included(main, self.likely(main) + self._named_like_headers(main) + others)

    def _named_like_headers(self, main: PurePosixPath) -> list[PurePosixPath]:
        found = [main]
        for source in found:
            for header in self._closure(source)[1:]:
                namesakes = [f for f in self._all if f.stem.lower() == header.stem.lower()]
                nearest = max(namesakes, key=lambda file: closeness(header, file), default=None)
                if nearest and nearest not in found and self._is_related(source, nearest):
                    found.append(nearest)
        return found[1:]

    def _is_related(self, source: PurePosixPath, helper: PurePosixPath) -> bool:
        shares_header = not set(self._closure(source)).isdisjoint(self._closure(helper))
        depth = closeness(source, helper)[0]
        return shares_header or all(closeness(main, helper)[0] <= depth for main in self._mains)

    def _not_included(self, main: PurePosixPath, files: list[PurePosixPath]) -> list[PurePosixPath]:
        # Helpers that include each other can all stay, as the linker takes only what it needs.
        return [file for file in dict.fromkeys(files) if file not in self._closure(main)]
