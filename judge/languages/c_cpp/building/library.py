"""Plans the build of C++ classes that were handed in without a main function."""

from pathlib import PurePosixPath

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.language import is_header
from judge.programs.discover import Candidate
from judge.source.sources import Sources

LANGUAGE = "C++"
EMPTY_MAIN = PurePosixPath("(empty main).cpp")
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


def plan_library(
    sources: Sources, found: list[Candidate], includes: Includes
) -> tuple[str, list[PurePosixPath]] | None:
    """Return an empty main's text and the sources to link with it, so that each file is read."""
    in_language = [each for each in found if each.language and each.language.name == LANGUAGE]
    files = [each.file for each in in_language if not each.is_program]
    files += filter(is_header, sources.files)
    files = [file for file in files if not sources.looks_spare(file)] or files
    headers = list(filter(is_header, files))
    # The header of a template often includes its source, which then can't be compiled alone.
    units = [file for file in files if not any(file in includes.closure(h) for h in headers)]

    covered = {file for unit in units for file in includes.closure(unit)}
    text = ""
    for header in sorted(headers, key=lambda file: len(includes.closure(file)), reverse=True):
        if header not in covered:
            text += f'#include "{header}"\n'
            covered.update(includes.closure(header))
    return (text + "int main() { return 0; }\n", units) if files else None
