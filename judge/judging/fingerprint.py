"""Sums up all that could change a result."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from judge.model import Assignment, Hook, Options
from judge.programs.languages import languages, tool_identity

OTHER_TOOLS = ("as", "ld", "sh")


def fingerprint(assignment: Assignment, options: Options) -> str:
    """Covers the assignment, the options, the toolchain and the judge."""
    tools = [word for each in languages() for word in (each.compile[0], each.run[0])]
    tools = [word for word in (*tools, *OTHER_TOOLS) if word != "{output}"]
    digest = hashlib.sha256()
    ordered = replace(assignment, private=())
    for fact in (ordered, replace(options, jobs=1), sys.version, [*map(tool_identity, tools)]):
        digest.update(ascii(fact).encode())
    for file in sorted({*_files_under(Path(__file__).parent.parent), *_teachers_files(assignment)}):
        digest.update(os.fsencode(file) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def _teachers_files(assignment: Assignment) -> Iterator[Path]:
    tools: list[Hook | Path | None] = [assignment.reference, assignment.player]
    tools += [wrong.path for wrong in assignment.wrong]
    for part in assignment.parts:
        tools += [*part.hooks.values(), *part.generators, *part.driver]
    for tool in filter(None, tools):
        if isinstance(tool, Hook):
            # What it may import, and the files beside it, but not a class that is kept below it.
            yield from _plain([*tool.file.parent.rglob("*.py"), *tool.file.parent.iterdir()])
        else:
            yield from _files_under(tool)


def _files_under(path: Path) -> Iterator[Path]:
    return _plain([path, *path.rglob("*")])


def _plain(paths: Iterable[Path]) -> Iterator[Path]:
    return (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
