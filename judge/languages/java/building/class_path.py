"""Puts jars, provided classes and resources on a Java program's class path."""

import posixpath
import re
import shutil
import zipfile
from pathlib import Path, PurePosixPath

from judge.languages.java.building.outline import outline_of
from judge.programs.toolchain import Toolchain
from judge.source.sources import Sources

_IMPORTED = re.compile(r"\bimport\s+(?:static\s+)?([\w.]+)")
_READS_RESOURCES = re.compile(r"\b(get(System)?Resource(AsStream)?|ResourceBundle)\b")
_RESOURCE_FOLDERS = ("resources", "res")


def needed_jars(sources: Sources, files: list[PurePosixPath], entry: str) -> list[PurePosixPath]:
    """List the jars that were handed in, and hold a package which these sources import and lack."""
    imported = [name for file in files for name in _IMPORTED.findall(sources.code(file))]
    own_packages = {outline_of(sources, file).package for file in files}
    jars: dict[str, PurePosixPath] = {}
    for file in sources.files:
        classes = _classes_in(sources.root / file) if file.suffix.lower() == ".jar" else []
        packages = {name.rpartition(".")[0] for name in classes} - own_packages
        starts = tuple(f"{package}." for package in packages)
        # A jar of the program itself may be stale.
        if entry not in classes and any(name.startswith(starts) for name in imported):
            jars.setdefault(file.name, file)
    return list(jars.values())


def copy_libraries(sources: Sources, tools: Toolchain, jars: list[PurePosixPath]) -> list[Path]:
    """Return a class path of the provided jars and classes, and then these jars.

    They are copied, as a student's folder may have a name that a class path can't hold.
    """
    entries: list[Path] = []
    for file in [*sorted(sources.provided), *jars]:
        if file.suffix.lower() == ".jar":
            entries.append(tools.new_output("library.jar"))
            _copy(sources.root / file, entries[-1])
    if classes := [file for file in sources.provided if file.suffix == ".class"]:
        folder = tools.new_output("provided")
        entries.insert(len(entries) - len(jars), folder)
        for file in classes:
            _copy(sources.root / file, folder / file.relative_to(sources.provided_folder))
    return entries


def copy_resources(sources: Sources, files: list[PurePosixPath], classes: Path) -> None:
    """Put resources beside the compiled classes of these sources, as an IDE or Maven does."""
    if not any(_READS_RESOURCES.search(sources.code(file)) for file in files):
        return
    places = []  # each is a folder of the submission, and its place on the class path
    for source in files:
        package = PurePosixPath(outline_of(sources, source).package.replace(".", "/"))
        source_root = source.parents[min(len(package.parts), len(source.parents) - 1)]
        places += [(source.parent, classes / package), (source_root, classes)]
    resources = [file for file in sources.all_files if file.suffix.lower() != ".java"]
    for file in sources.nearest_first(files[0], resources):
        roots = [folder for folder in file.parents if folder.name.lower() in _RESOURCE_FOLDERS]
        roots += [sources.provided_folder] if file in sources.provided else []
        for folder, place in dict.fromkeys([*((root, classes) for root in roots), *places]):
            if file.is_relative_to(folder):
                _copy(sources.root / file, place / file.relative_to(folder))


def _copy(file: Path, target: Path) -> None:
    """Copy a file, unless another is in its way."""
    if not (target.exists() or any(each.is_file() for each in target.parents)):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _classes_in(path: Path) -> list[str]:
    try:
        with zipfile.ZipFile(path) as jar:
            names = map(posixpath.splitext, jar.namelist())
            return [stem.replace("/", ".") for stem, suffix in names if suffix == ".class"]
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        return []
