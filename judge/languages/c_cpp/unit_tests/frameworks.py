"""Finds the C++ frameworks on this machine, or among the teacher's files."""

import os
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.errors import JudgeError
from judge.languages.tools import find_tool
from judge.model.records import FrozenRecord
from judge.storage.yamlfile import YamlFile

_SINGLE_HEADERS = ("doctest.h", "catch.hpp", "catch_amalgamated.hpp")


class Framework(FrozenRecord, frozen=True):
    name: str
    includes: str  # matches what a test file includes of it
    header: str  # its main one, where it is installed
    runner: str
    install: str
    libraries: tuple[str, ...] = ()  # those that are installed are linked; the last must be
    link_flags: tuple[str, ...] = ()


class Installed(NamedTuple):
    """Where a framework's files are."""

    framework: Framework
    header: Path
    include_folder: Path | None = None
    libraries: tuple[Path, ...] = ()

    @property
    def readable(self) -> tuple[Path, ...]:
        return (self.include_folder or self.header, *(path.parent for path in self.libraries))


FRAMEWORKS = YamlFile(Path(__file__).with_suffix(".yaml"), list[Framework]).value


def framework_of(included: str) -> Framework | None:
    """Return the framework that an included file belongs to, if any."""
    return next((each for each in FRAMEWORKS if re.fullmatch(each.includes, included)), None)


def find_included(names: Iterable[str], supplied: list[Path]) -> Installed | None:
    """Find the first framework that is included. A single header that is supplied comes first."""
    for name in names:
        if framework := framework_of(name):
            for file in supplied:
                if file.name == PurePosixPath(name).name and file.name in _SINGLE_HEADERS:
                    return Installed(framework, file)
            return find_installed(framework)
    return None


def find_installed(framework: Framework) -> Installed:
    """Raise JudgeError if the framework is not on this machine."""
    named = os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)
    named.append(os.environ.get("CONDA_PREFIX", ""))
    # A relative one would find headers in the current folder, which may be a student's.
    prefixes = [Path(name) for name in named if os.path.isabs(name)]
    prefixes += [Path(find_tool("g++")).resolve().parent.parent, Path("/usr/local"), Path("/usr")]
    for prefix in prefixes:
        header = prefix / "include" / framework.header
        libraries = [_find_library(prefix, name) for name in framework.libraries]
        if header.is_file() and None not in libraries[-1:]:
            return Installed(framework, header, prefix / "include", tuple(filter(None, libraries)))
    raise JudgeError(f"{framework.name} is not installed. To get it: {framework.install}")


def _find_library(prefix: Path, name: str) -> Path | None:
    folders = ("lib", "lib64", f"lib/{os.uname().machine}-linux-gnu")
    paths = (prefix / folder / f"lib{name}{end}" for end in (".a", ".so") for folder in folders)
    return next(filter(Path.is_file, paths), None)
