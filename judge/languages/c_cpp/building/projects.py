"""Reads which sources belong together from Code::Blocks and Visual Studio project files."""

import posixpath
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree

from judge.programs.building import Project
from judge.source.sources import Sources

Target = tuple[list[str], list[str]]  # its sources and include folders, as the file spells them


def read_projects(sources: Sources) -> list[Project]:
    """Return a Project for each target of each project file in a submission."""
    readers = {".cbp": _code_blocks_targets, ".vcxproj": _visual_studio_targets}
    folders = {folder for file in sources.all_files for folder in file.parents}
    projects = []
    for file in (each for each in sources.files if each.suffix.lower() in readers):
        try:
            root = ElementTree.fromstring(sources.text(file))
        except ElementTree.ParseError:
            continue  # the sources are found without it
        for names, includes in readers[file.suffix.lower()](root):
            listed = _existing(file.parent, names, sources.all_files)
            projects.append(Project(file.parent, listed, _existing(file.parent, includes, folders)))
    return projects


def windows_path(folder: PurePosixPath, name: str) -> str:
    """Join a path, and spell it as Windows compares it."""
    return posixpath.normpath(folder / name.replace("\\", "/")).lower()


def _existing(
    folder: PurePosixPath, names: list[str], paths: Iterable[PurePosixPath]
) -> tuple[PurePosixPath, ...]:
    known = {str(path).lower(): path for path in sorted(paths)}
    wanted = dict.fromkeys(windows_path(folder, name) for name in names if name)
    return tuple(known[path] for path in wanted if path in known)


def _code_blocks_targets(root: ElementTree.Element) -> Iterator[Target]:
    for project in root.findall("Project"):
        for target in project.findall("Build/Target") or [project]:
            files = []
            for unit in project.findall("Unit"):
                titles = [option.get("target") for option in unit.findall("Option[@target]")]
                is_compiled = unit.find("Option[@compile='0']") is None
                if is_compiled and (not titles or target.get("title") in titles):
                    files.append(unit.get("filename", ""))
            settings = target.findall("Compiler/Add") + project.findall("Compiler/Add")
            yield files, [setting.get("directory", "") for setting in settings]


def _visual_studio_targets(root: ElementTree.Element) -> Iterator[Target]:
    units = root.findall(".//{*}ClCompile")
    units = [unit for unit in units if unit.find("{*}ExcludedFromBuild[.='true']") is None]
    settings = [each.text or "" for each in root.findall(".//{*}AdditionalIncludeDirectories")]
    folders = ";".join(settings).replace("$(ProjectDir)", "./").split(";")
    yield [unit.get("Include", "") for unit in units], folders
