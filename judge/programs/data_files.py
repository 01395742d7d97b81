"""Gives a program the files that were handed in with it, at the paths where it looks for them.

The files keep their places in the submission, and the program starts in the folder from which
most of its string literals name one. A literal that still misses its file, as one with backslashes
or in the wrong letter case does, gets a further copy under that very name.
"""

import posixpath
import re
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from judge.languages.language import Language, languages
from judge.model import MB
from judge.source.sources import Sources

# Each run checks its copies, so files that no literal names are given only up to these limits.
MAX_UNNAMED_FILES = 200
MAX_UNNAMED_MB = 20
MAX_FURTHER_COPIES = 500
MAX_PATH_BYTES = 250
MAX_STEPS_UP = 6  # of "../" in a literal

# No program reads these, unless it names them.
_NOT_DATA = {
    *(".h", ".hh", ".hpp", ".hxx", ".a", ".dll", ".dylib", ".exe", ".jar", ".lib", ".so"),
    *(".cbp", ".depend", ".dev", ".filters", ".iml", ".layout", ".pbxproj", ".recipe", ".sln"),
    *(".user", ".vcxproj", ".cmake", ".gradle", ".doc", ".docx", ".md", ".odt", ".pdf", ".zip"),
}
_NOT_DATA_NAMES = {"cmakecache", "cmakelists", "license", "makefile", "pom", "readme"}
_PROJECT_FILES = (
    *("*.cbp", "*.dev", "*.iml", "*.vcxproj"),
    *("CMakeLists.txt", "[Mm]akefile", "build.gradle*", "pom.xml"),
)

_LITERAL = re.compile(r""""((?:\\.|[^"\\\n])*+)"|'((?:\\.|[^'\\\n])*+)'""")
_HOME_PATH = re.compile(r"""(?<=["'])/(?:Users|Volumes|content|home|mnt|workspaces)/[^"'\n]+""")


@dataclass(frozen=True)
class Layout:
    """What a program finds in its scratch folder. See the fields of the same names in Program."""

    data_files: tuple[tuple[str, Path], ...] = ()
    start_folder: str = ""
    root_folder: str = ""  # the place of the submission's root in the scratch folder


def make_home_paths_relative(sources: Sources, code_files: list[PurePosixPath]) -> None:
    """Rewrite each path on the student's own computer that ends in a file that was handed in."""
    names = {file.name for file in sources.all_files if _may_be_data(file)}
    if not names:
        return
    for file in code_files:
        for path in dict.fromkeys(_HOME_PATH.findall(sources.text(file))):
            if posixpath.basename(path) in names:
                text = re.sub(rf"""(?<=["'])(?={re.escape(path)}["'])""", ".", sources.text(file))
                sources.rewrite(file, text, f"{file}: {path} was read as the file handed in")


def lay_out(
    sources: Sources,
    code_files: list[PurePosixPath],
    language: Language | None,
    with_code: bool = False,
) -> Layout:
    """Choose a program's data files and its start folder.

    `code_files` are the program's own, its main file first. `with_code` has them copied too.
    """
    main = code_files[0]
    others = [file for file in sources.all_files if file not in code_files]
    if not with_code and not (others and _opens_files(sources, code_files, language)):
        return _add_provided(Layout(), sources, [PurePosixPath()])
    own = [file for file in others if file not in sources.provided]
    literals = _literals(sources, code_files)
    named = _match_literals(literals, sources.nearest_first(main, others))
    files = [*named.values(), *_unnamed_data(sources, main, own)]
    if with_code:
        files += code_files
    if not files:
        return _add_provided(Layout(), sources, [PurePosixPath()])

    start = _choose_start(sources, main, literals, files)
    # A path such as ../../data.txt must stay inside the scratch folder.
    steps_up = max((posixpath.normpath(path).split("/").count("..") for path in named), default=0)
    root = PurePosixPath(*["work"] * max(steps_up - len(start.parts), 0))
    copies = {root / file: file for file in files}
    for path, file in named.items():
        place = PurePosixPath(posixpath.normpath(root / start / path))
        if _is_free(place, copies, root / start):
            copies[place] = file
    data_files = tuple((str(place), sources.root / file) for place, file in copies.items())
    folders = [root / start]
    if with_code:
        folders += [root / main.parent, root / sources.provided_folder]
    return _add_provided(Layout(data_files, str(root / start), str(root)), sources, folders)


def _add_provided(layout: Layout, sources: Sources, folders: list[PurePosixPath]) -> Layout:
    """Put all the provided files in each of these folders, in place of what is in their way."""
    if not sources.provided:
        return layout
    copies = {}
    inner_folders: set[PurePosixPath] = set()
    for folder in dict.fromkeys(folders):
        for file in sorted(sources.provided):
            place = folder / file.relative_to(sources.provided_folder)
            if not any(other.is_relative_to(place) for other in folders):
                copies[place] = sources.root / file
                inner_folders.update(place.parents)
    for name, source in layout.data_files:
        place = PurePosixPath(name)
        if place not in inner_folders and not any(
            path in copies for path in (place, *place.parents)
        ):
            copies[place] = source
    return replace(layout, data_files=tuple((str(place), file) for place, file in copies.items()))


def _opens_files(
    sources: Sources, code_files: list[PurePosixPath], language: Language | None
) -> bool:
    if language is None:
        return True  # nothing is known about a script or a binary
    read = sources.text if language.style == "python" else sources.code
    code = "\n".join(read(file) for file in code_files)
    # A program that prefers its own input.txt to standard input must get the case's input.
    if language.replaces_input and re.search(language.replaces_input, code):
        return False
    return re.search(language.opens_files, code) is not None


def _literals(sources: Sources, code_files: list[PurePosixPath]) -> list[str]:
    """List each string that may be a path, or the start of one."""
    literals = []
    for file in code_files:
        text = re.sub(r"(?m)^[ \t]*#\s*include.*", "", sources.text(file))
        for double_quoted, single_quoted in _LITERAL.findall(text):
            literal = (double_quoted or single_quoted).replace("\\\\", "\\")
            if literal.startswith("(") and literal.endswith(")"):
                literal = literal[1:-1]  # a raw string of C++
            literals += [literal, re.split("[%{]", literal)[0]]
    return [literal for literal in dict.fromkeys(literals) if _may_be_path(literal)]


def _may_be_path(literal: str) -> bool:
    if not literal or literal.startswith("/") or "\0" in literal:
        return False
    return len(literal.encode()) <= MAX_PATH_BYTES and literal.count("..") <= MAX_STEPS_UP


def _match_literals(literals: list[str], files: list[PurePosixPath]) -> dict[str, PurePosixPath]:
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
        if exact and ("." in parts[-1] or _may_be_data(exact[0])):
            named[literal] = exact[0]
        elif len(parts) > 1 and parts[0]:
            named |= _files_that_start_with(literal, endings[0], by_ending)
        if len(named) > MAX_FURTHER_COPIES:
            break
    return dict(list(named.items())[:MAX_FURTHER_COPIES])


def _files_that_start_with(
    literal: str, start: str, by_ending: dict[str, PurePosixPath]
) -> dict[str, PurePosixPath]:
    """Complete a literal such as "..\\Levels\\map", to which a program adds the rest of a name."""
    named = {}
    for ending, file in by_ending.items():
        if ending.startswith(start) and _may_be_data(file):
            rest = str(file)[-len(ending) :][len(start) :]
            if _may_be_path(literal + rest):
                named[literal + rest] = file
    return named


def _unnamed_data(
    sources: Sources, main: PurePosixPath, files: list[PurePosixPath]
) -> list[PurePosixPath]:
    """List the files whose names a program may put together, or read from its input."""
    chosen: list[PurePosixPath] = []
    room = MAX_UNNAMED_MB * MB
    for file in sources.nearest_first(main, list(filter(_may_be_data, files))):
        size = (sources.root / file).stat().st_size
        if size <= room and len(chosen) < MAX_UNNAMED_FILES:
            chosen.append(file)
            room -= size
    return chosen


def _may_be_data(file: PurePosixPath) -> bool:
    suffix = file.suffix.lower()
    if suffix in _NOT_DATA or file.stem.lower() in _NOT_DATA_NAMES:
        return False
    return not any(suffix in language.suffixes for language in languages())


def _choose_start(
    sources: Sources, main: PurePosixPath, literals: list[str], files: list[PurePosixPath]
) -> PurePosixPath:
    """Choose among the main file's folder and those above it."""
    paths: set[str] = set()
    for file in files:
        paths.update(str(path).lower() for path in (file, *file.parents))
    folders_with_data = set()
    for file in filter(_may_be_data, files):
        folders_with_data.add(file.parent)
    project_folders = set()
    for file in sources.files:
        if any(file.match(pattern) for pattern in _PROJECT_FILES):
            project_folders.add(file.parent)

    def merit(folder: PurePosixPath) -> tuple[int, bool, bool]:
        hits = 0
        for literal in literals:
            path = posixpath.normpath(folder / literal.replace("\\", "/")).lower()
            if literal.strip("./\\") and path in paths:
                hits += 1
        return hits, folder in folders_with_data, folder in project_folders

    return max(main.parents, key=merit)


def _is_free(
    place: PurePosixPath, copies: dict[PurePosixPath, PurePosixPath], start: PurePosixPath
) -> bool:
    """Say whether a file can go here, where no other file or folder is in its way."""
    if any(path in copies for path in (place, *place.parents)):
        return False
    return not any(other.is_relative_to(place) for other in (start, *copies))
