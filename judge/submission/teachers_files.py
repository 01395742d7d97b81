"""Tells the assignment's files from the work that lies around them, by where they are."""

import filecmp
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.submission.clutter import VENV_MARK, is_clutter_folder
from judge.submission.formats import is_named_as_archive
from judge.submission.provided import is_code

_YAML = (".yaml", ".yml")


@dataclass(frozen=True)
class TeachersFiles:
    """The real paths of the files and folders that are nobody's work."""

    paths: frozenset[Path] = frozenset()
    folders: frozenset[Path] = frozenset()  # of those, the ones that only hold the assignment

    @classmethod
    def around(cls, work: Path, paths: Iterable[Path], programs: Iterable[Path]) -> "TeachersFiles":
        """Return what to keep out of a submission or a class, given all the assignment's paths.

        That is nothing if the user has pointed at the teacher's own programs.
        """
        work = _real(work)
        own = set(map(_real, programs))
        every = own.union(map(_real, paths))
        if any(map(work.is_relative_to, own)):
            return cls()
        kept = frozenset(path for path in every if not work.is_relative_to(path))
        found = cls(kept, frozenset(path for path in kept - own if path.is_dir()))
        if every.intersection(work.parents) and found.fill(work):
            return cls()
        return found

    def include(self, path: Path) -> bool:
        """Say whether a path is one of these, lies in one, or is a link to one."""
        real = _real(path)
        if real in self.paths or not self.paths.isdisjoint(real.parents):
            return True
        return holds_results(real)

    def fill(self, path: Path) -> bool:
        """Say whether a file or folder has some of these, and nothing else that may be code."""
        if self.include(path):
            return True
        if not self._lie_in(_real(path)):
            return False
        return not any(_may_be_code(file) and not self.include(file) for file in _files_in(path))

    def unnamed_code(self, work: Path) -> list[PurePosixPath]:
        """List the code that is left out of the work only for the folder that it lies in."""
        work = _real(work)
        named = TeachersFiles(self.paths - self.folders)
        found = []
        for folder in sorted(self.folders):
            if folder.is_relative_to(work) and self._lie_in(folder):
                files = filter(_may_be_code, _files_in(folder))
                found += [file.relative_to(work) for file in files if not named.include(file)]
        return list(map(PurePosixPath, found))

    def copies(self, root: Path, files: Sequence[PurePosixPath]) -> list[PurePosixPath]:
        """List the files that have come with a copy of the assignment, as in a cloned repository.

        Such a file has the same bytes as the teacher's, and the same path from a YAML file.
        """
        originals: dict[str, list[Path]] = {}
        for path in self.paths:
            if path.suffix in _YAML:
                originals.setdefault(path.name, []).append(path)
        named = TeachersFiles(self.paths - self.folders)
        found = set()
        for anchor in files:
            for original in originals.get(anchor.name, []):
                for file in files:
                    twin = original.parent / os.path.relpath(root / file, root / anchor.parent)
                    is_named = os.path.isfile(twin) and named.include(twin)
                    if is_named and filecmp.cmp(twin, root / file, shallow=False):
                        found.add(file)
        return sorted(found)

    def _lie_in(self, folder: Path) -> bool:
        return any(path != folder and path.is_relative_to(folder) for path in self.paths)


NONE = TeachersFiles()


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def holds_results(folder: Path) -> bool:
    """Say whether it is a results folder or its evidence, which has a whole class's code."""
    evidence = folder if folder.name == "evidence" else folder / "evidence"
    return os.path.isfile(evidence / "class.json")


def _may_be_code(file: Path) -> bool:
    return is_code(PurePosixPath(file.name)) or is_named_as_archive(file.name)


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, inner, names in os.walk(folder):
        if VENV_MARK in names or holds_results(Path(parent)):
            inner.clear()
            continue
        inner[:] = sorted(name for name in inner if not is_clutter_folder(name))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))
