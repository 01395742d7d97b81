"""Plans the build of C++ classes that were handed in without a main function."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.language import is_header
from judge.programs.discover import Candidate, Form
from judge.source.sources import Sources

LANGUAGE = "C++"
EMPTY_MAIN = PurePosixPath("(empty main).cpp")
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


@dataclass(frozen=True)
class Library:
    """The files that hold the classes."""

    sources: list[PurePosixPath]  # each is compiled by itself
    headers: list[PurePosixPath]  # that none of those includes, so the empty main does

    def main_text(self) -> str:
        """Return the source of a program that does nothing."""
        lines = [f'#include "{header}"\n' for header in self.headers]
        return "".join(lines) + "int main() { return 0; }\n"


def plan_library(sources: Sources, found: list[Candidate], includes: Includes) -> Library | None:
    """Choose the files to build, so that each is read once. Return None if there are none."""
    units: list[PurePosixPath] = []
    for candidate in found:
        is_cpp = candidate.language is not None and candidate.language.name == LANGUAGE
        if is_cpp and candidate.form is Form.NO_MAIN:
            units.append(candidate.file)
    headers = [file for file in sources.files if is_header(file)]
    if not all(sources.looks_spare(file) for file in units + headers):
        units = [file for file in units if not sources.looks_spare(file)]
        headers = [file for file in headers if not sources.looks_spare(file)]

    # The header of a template often includes its source, which then can't be compiled alone.
    for header in headers:
        units = [unit for unit in units if unit not in includes.closure(header)]
    covered = set()
    for unit in units:
        covered.update(includes.closure(unit))
    left_over = []
    for header in sorted(headers, key=lambda file: len(includes.closure(file)), reverse=True):
        if header not in covered:
            left_over.append(header)
            covered.update(includes.closure(header))
    if not units and not left_over:
        return None
    return Library(units, left_over)
