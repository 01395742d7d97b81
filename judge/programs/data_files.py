"""Gives a program the files that were handed in with it, at the paths where it looks for them.

The files keep their places in the submission, and the program starts in the folder from which
most of its string literals name one. A literal that still misses its file, as one with backslashes
or in the wrong letter case does, gets a further copy under that very name.
"""

import posixpath
import re
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath

from judge.languages.file_kinds import may_be_data
from judge.languages.language import Language
from judge.model import MB, Program
from judge.source.sources import Sources

# Each run checks its copies, so files that no literal names are given only up to these limits.
MAX_UNNAMED_FILES = 200
MAX_UNNAMED_MB = 20
MAX_FURTHER_COPIES = 500
MAX_PATH_BYTES = 250
MAX_STEPS_UP = 6  # of "../" in a literal

_LITERAL = re.compile(r""""((?:\\.|[^"\\\n])*+)"|'((?:\\.|[^'\\\n])*+)'""")
_HOME_PATH = re.compile(r"""(?<=["'])/(?:Users|Volumes|content|home|mnt|workspaces)/[^"'\n]+""")

Files = list[PurePosixPath]


def make_home_paths_relative(sources: Sources, code_files: Files) -> None:
    """Rewrite each path on the student's own computer that ends in a file that was handed in."""
    names = {file.name for file in sources.all_files if may_be_data(file)}
    if not names:
        return
    for file in code_files:
        for path in dict.fromkeys(_HOME_PATH.findall(sources.text(file))):
            if posixpath.basename(path) in names:
                text = re.sub(rf"""(?<=["'])(?={re.escape(path)}["'])""", ".", sources.text(file))
                sources.rewrite(file, text, f"{file}: {path} was read as the file handed in")


def with_data(
    program: Program, sources: Sources, code_files: Files, language: Language | None
) -> Program:
    """Give a program its `code_files`, the main one first, its data and its start folder."""
    return lay_out(program, sources, code_files, language, copies_code=False)[0]


def lay_out(
    program: Program,
    sources: Sources,
    code_files: Files,
    language: Language | None,
    copies_code: bool,
) -> tuple[Program, str]:
    """Like `with_data`, but can copy the code too. Also give the path to the copy's top folder."""
    main = code_files[0]
    others = [file for file in sources.all_files if file not in code_files]
    others = sources.nearest_first(main, others)
    literals: list[str] = []
    files = list(code_files) if copies_code else []
    if copies_code or (others and _opens_files(sources, code_files, language)):
        literals = _literals(sources, code_files)
        files += _unnamed_data(sources, others)
    named = _match_literals(literals, others) if literals else {}
    files += named.values()

    inner_start = _choose_start(main, literals, files) if files else PurePosixPath()
    # A path such as ../../data.txt must stay inside the scratch folder.
    steps_up = max((posixpath.normpath(path).split("/").count("..") for path in named), default=0)
    root = PurePosixPath(*["work"] * (steps_up - len(inner_start.parts)))
    start = root / inner_start
    homes = [start, root / main.parent, root / sources.provided_folder] if copies_code else [start]
    provided = sorted(sources.provided)
    wanted = [(h / f.relative_to(sources.provided_folder), f) for h in homes for f in provided]
    wanted += [(root / file, file) for file in files]
    wanted += [(PurePosixPath(posixpath.normpath(start / path)), named[path]) for path in named]
    copies = _without_clashes(wanted, homes)
    program = replace(
        program,
        code_files=tuple(code_files),
        data_files=tuple((str(place), sources.root / file) for place, file in copies.items()),
        start_folder=str(start) if files else "",
    )
    return program, posixpath.relpath(root, start)


def _without_clashes(
    wanted: list[tuple[PurePosixPath, PurePosixPath]], folders: Files
) -> dict[PurePosixPath, PurePosixPath]:
    """Put each file in its place, unless an earlier file or one of these folders is in its way."""
    taken = {path for folder in folders for path in (folder, *folder.parents)}
    copies: dict[PurePosixPath, PurePosixPath] = {}
    for place, file in wanted:
        if place not in taken and copies.keys().isdisjoint((place, *place.parents)):
            copies[place] = file
            taken.update(place.parents)
    return copies


def _opens_files(sources: Sources, code_files: Files, language: Language | None) -> bool:
    if language is None:
        return True  # nothing is known about a script or a binary
    code = "\n".join(sources.code(file) for file in code_files)
    # A program that prefers its own input.txt to standard input must get the case's input.
    if language.replaces_input and re.search(language.replaces_input, code):
        return False
    return re.search(language.opens_files, code) is not None


def _literals(sources: Sources, code_files: Files) -> list[str]:
    """List each string that may be a path or the start of one, but not those that name code."""
    literals = []
    for file in code_files:
        for double_quoted, single_quoted in _LITERAL.findall(sources.text(file)):
            literal = (double_quoted or single_quoted).replace("\\\\", "\\")
            literal = re.sub(r"^\((.*)\)$", r"\1", literal)  # as in a raw string
            literals += [literal, re.split("[%{]", literal)[0]]
    own = {file.name for file in code_files}
    return [each for each in dict.fromkeys(literals) if _may_be_path(each) and each not in own]


def _may_be_path(literal: str) -> bool:
    if not literal or literal.startswith("/") or "\0" in literal:
        return False
    return len(literal.encode()) <= MAX_PATH_BYTES and literal.count("..") <= MAX_STEPS_UP


def _match_literals(literals: list[str], files: Files) -> dict[str, PurePosixPath]:
    """Map each path that the program may open to the file that is meant. Earlier files win."""
    by_ending: dict[str, PurePosixPath] = {}
    for file in files:
        for first in range(len(file.parts)):
            by_ending.setdefault("/".join(file.parts[first:]).lower(), file)

    named: dict[str, PurePosixPath] = {}
    for literal in literals:
        parts = [part for part in re.split(r"[/\\]", literal.lower()) if part not in (".", "..")]
        endings = ["/".join(parts[first:]) for first in range(len(parts))]
        exact = [by_ending[ending] for ending in endings if ending in by_ending]
        # A lone word such as "main" or "test" is more likely text than the name of a binary.
        if exact and ("." in parts[-1] or may_be_data(exact[0])):
            named[literal] = exact[0]
        elif len(parts) > 1 and parts[0]:
            # To a literal such as "..\\Levels\\map", the program adds the rest of a name.
            for ending, file in by_ending.items():
                if ending.startswith(endings[0]) and may_be_data(file):
                    named[literal + str(file)[-len(ending) :][len(endings[0]) :]] = file
        if len(named) > MAX_FURTHER_COPIES:
            break
    return {path: named[path] for path in islice(filter(_may_be_path, named), MAX_FURTHER_COPIES)}


def _unnamed_data(sources: Sources, files: Files) -> Files:
    """List the files whose names a program may put together, or read from its input."""
    chosen: Files = []
    room = MAX_UNNAMED_MB * MB
    for file in files:
        if may_be_data(file) and file not in sources.provided:
            size = (sources.root / file).stat().st_size
            if size <= room and len(chosen) < MAX_UNNAMED_FILES:
                chosen.append(file)
                room -= size
    return chosen


def _choose_start(main: PurePosixPath, literals: list[str], files: Files) -> PurePosixPath:
    """Choose among the main file's folder and those above it. Of two as good, the nearer."""
    paths = {str(path).lower() for file in files for path in (file, *file.parents)}
    names = [literal.replace("\\", "/") for literal in literals if literal.strip("./\\")]
    data = list(filter(may_be_data, files))

    def merit(folder: PurePosixPath) -> tuple[int, bool, bool]:
        hits = sum(posixpath.normpath(folder / name).lower() in paths for name in names)
        holds_data = any(file.parent == folder for file in data)
        return hits, holds_data, any(file.is_relative_to(folder) for file in data)

    return max(main.parents, key=merit)
