"""Finds the Java and C++ frameworks on this machine, or among the teacher's files."""

import os
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.errors import JudgeError
from judge.languages.tools import find_tool

JAR_FOLDERS = (Path("/usr/local/share/java"), Path("/usr/share/java"))
_JUNIT_JARS = (
    *("junit-platform-launcher", "junit-platform-engine", "junit-platform-commons"),
    *("junit-jupiter-api", "junit-jupiter-engine", "junit-jupiter-params", "junit-vintage-engine"),
    *("junit4", "hamcrest", "hamcrest-core", "opentest4j", "apiguardian-api", "univocity-parsers"),
)
_LAUNCHER = "org/junit/platform/launcher/Launcher.class"


@dataclass(frozen=True)
class CppFramework:
    name: str
    includes: str  # matches what a test file includes of it
    header: str  # its main one, where it is installed
    runner: str
    install: str
    libraries: tuple[str, ...] = ()  # those that are installed are linked; the last must be


CPP_FRAMEWORKS = (
    CppFramework(
        "GoogleTest",
        r"g(test|mock)/.*\.h",
        "gtest/gtest.h",
        "gtest_runner.cpp",
        "apt install libgtest-dev libgmock-dev, or conda install -c conda-forge gtest gmock",
        ("gmock", "gtest"),
    ),
    CppFramework(
        "doctest",
        r"(.*/)?doctest\.h",
        "doctest/doctest.h",
        "doctest_runner.cpp",
        "apt install doctest-dev, or put doctest.h beside the tests",
    ),
    CppFramework(
        "Catch2 2",
        r"(.*/)?catch\.hpp",
        "catch2/catch.hpp",
        "catch_runner.cpp",
        "apt install catch2 (Debian 12), or put catch.hpp beside the tests",
    ),
    CppFramework(
        "Catch2 3",
        r"catch2/.*catch_\w+\.hpp|(.*/)?catch_amalgamated\.hpp",
        "catch2/catch_all.hpp",
        "catch_runner.cpp",
        "apt install libcatch2-dev (Debian 13), or conda install -c conda-forge catch2",
        ("Catch2",),
    ),
)


@dataclass(frozen=True)
class Installed:
    """Where a C++ framework's files are."""

    framework: CppFramework
    header: Path
    include_folder: Path | None = None
    libraries: tuple[Path, ...] = ()


def framework_of(included: str) -> CppFramework | None:
    """Return the framework that an included file belongs to, if any."""
    for framework in CPP_FRAMEWORKS:
        if re.fullmatch(framework.includes, included):
            return framework
    return None


def find_installed(framework: CppFramework) -> Installed:
    """Raise JudgeError if the framework is not on this machine."""
    for prefix in _prefixes():
        header = prefix / "include" / framework.header
        libraries = [_find_library(prefix, name) for name in framework.libraries]
        if header.is_file() and None not in libraries[-1:]:
            return Installed(framework, header, prefix / "include", tuple(filter(None, libraries)))
    raise JudgeError(f"{framework.name} is not installed. To get it: {framework.install}")


def find_supplied(
    framework: CppFramework, included: str, files: Iterable[Path]
) -> Installed | None:
    """Return the framework as a single header among these files, if it is there."""
    name = PurePosixPath(included).name
    if name in ("doctest.h", "catch.hpp", "catch_amalgamated.hpp"):
        for file in files:
            if file.name == name and file.is_file():
                return Installed(framework, file)
    return None


def junit_jars(provided: list[Path]) -> list[Path]:
    """List JUnit's jars, unless a provided jar has it all. Raise JudgeError if it is missing."""
    if any(map(_has_launcher, provided)):
        return []
    named = [Path(entry) for entry in os.environ.get("CLASSPATH", "").split(os.pathsep)]
    named = [path for path in named if path.is_absolute() and path.suffix == ".jar"]
    if any(map(_has_launcher, named)):
        return [path for path in named if path.is_file()]
    for folder in JAR_FOLDERS:
        jars = [folder / f"{name}.jar" for name in _JUNIT_JARS]
        if jars[0].is_file():
            return [jar.resolve() for jar in jars if jar.is_file()]
    raise JudgeError(
        "JUnit is not installed. To get it: apt install junit4 junit5, or name "
        "junit-platform-console-standalone.jar under 'provide' or in CLASSPATH"
    )


def _has_launcher(jar: Path) -> bool:
    try:
        with zipfile.ZipFile(jar) as archive:
            return _LAUNCHER in archive.namelist()
    except (zipfile.BadZipFile, OSError):
        return False


def _prefixes() -> list[Path]:
    named = os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)
    named.append(os.environ.get("CONDA_PREFIX", ""))
    # A relative one would find headers in the current folder, which may be a student's.
    prefixes = [Path(name) for name in named if os.path.isabs(name)]
    compilers = Path(find_tool("g++")).resolve().parent.parent
    return [*prefixes, compilers, Path("/usr/local"), Path("/usr")]


def _find_library(prefix: Path, name: str) -> Path | None:
    for suffix in (".a", ".so"):
        for folder in ("lib", "lib64", f"lib/{os.uname().machine}-linux-gnu"):
            library = prefix / folder / f"lib{name}{suffix}"
            if library.is_file():
                return library
    return None
