"""Reads which sources belong together from Code::Blocks and Visual Studio project files."""

import posixpath
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree import ElementTree

from judge.source.sources import Sources


@dataclass(frozen=True)
class Project:
    """What one target of a project file is built from. Only paths that exist are listed."""

    folder: PurePosixPath
    sources: tuple[PurePosixPath, ...]
    include_folders: tuple[PurePosixPath, ...]


@dataclass(frozen=True)
class _Target:
    """The same paths, as the project file spells them."""

    sources: list[str]
    include_folders: list[str]


def read_projects(sources: Sources) -> list[Project]:
    """Return a Project for each target of each project file in a submission."""
    files = {}
    folders = {}
    for file in sources.all_files:
        files[str(file).lower()] = file
        for folder in file.parents:
            folders[str(folder).lower()] = folder
    projects = []
    for file in sources.files:
        for target in _read_targets(sources, file):
            listed = _existing(file.parent, target.sources, files)
            include_folders = _existing(file.parent, target.include_folders, folders)
            projects.append(Project(file.parent, listed, include_folders))
    return projects


def windows_path(folder: PurePosixPath, name: str) -> str:
    """Join a path, and spell it as Windows compares it."""
    return posixpath.normpath(folder / name.replace("\\", "/")).lower()


def _read_targets(sources: Sources, file: PurePosixPath) -> list[_Target]:
    suffix = file.suffix.lower()
    if suffix not in (".cbp", ".vcxproj"):
        return []
    try:
        root = ElementTree.fromstring(sources.text(file))
    except ElementTree.ParseError:
        return []  # the sources are found without it
    if suffix == ".cbp":
        return _code_blocks_targets(root)
    return [_visual_studio_target(root)]


def _existing(
    folder: PurePosixPath, names: list[str], known: dict[str, PurePosixPath]
) -> tuple[PurePosixPath, ...]:
    found = []
    for name in names:
        path = windows_path(folder, name)
        if name and path in known:
            found.append(known[path])
    return tuple(dict.fromkeys(found))


def _code_blocks_targets(root: ElementTree.Element) -> list[_Target]:
    targets = []
    for project in root.findall("Project"):
        for target in project.findall("Build/Target") or [project]:
            files = []
            for unit in project.findall("Unit"):
                if _is_in_target(unit, target.get("title")):
                    files.append(unit.get("filename", ""))
            settings = target.findall("Compiler/Add") + project.findall("Compiler/Add")
            targets.append(_Target(files, [setting.get("directory", "") for setting in settings]))
    return targets


def _is_in_target(unit: ElementTree.Element, title: str | None) -> bool:
    if unit.find("Option[@compile='0']") is not None:
        return False
    titles = [option.get("target") for option in unit.findall("Option[@target]")]
    return not titles or title in titles


def _visual_studio_target(root: ElementTree.Element) -> _Target:
    files = []
    for unit in root.findall(".//{*}ClCompile"):
        if unit.find("{*}ExcludedFromBuild[.='true']") is None:
            files.append(unit.get("Include", ""))
    folders = []
    for setting in root.findall(".//{*}AdditionalIncludeDirectories"):
        folders += (setting.text or "").replace("$(ProjectDir)", "./").split(";")
    return _Target(files, folders)
