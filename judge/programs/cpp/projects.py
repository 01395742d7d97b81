"""Reads which sources belong together from Code::Blocks and Visual Studio project files."""

import posixpath
import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree import ElementTree

from judge.programs.sources import Sources

Listing = tuple[list[str], list[str]]  # sources and include folders, as a project spells them


@dataclass(frozen=True)
class Project:
    folder: PurePosixPath
    sources: tuple[PurePosixPath, ...]
    include_folders: tuple[PurePosixPath, ...]


def read_projects(sources: Sources) -> list[Project]:
    files = {str(file).lower(): file for file in sources.files}
    folders = {str(folder).lower(): folder for file in sources.files for folder in file.parents}
    projects = []
    for file in sources.files:
        read = {".cbp": _code_blocks, ".vcxproj": _visual_studio}.get(file.suffix.lower())
        if read is None:
            continue
        try:
            listings = read(ElementTree.fromstring(sources.text(file)))
        except ElementTree.ParseError:
            continue  # the sources are found without it
        projects += [
            Project(file.parent, _existing(file, units, files), _existing(file, includes, folders))
            for units, includes in listings
        ]
    return projects


def windows_path(folder: PurePosixPath, name: str) -> str:
    """The path as Windows compares it."""
    return posixpath.normpath(folder / name.replace("\\", "/")).lower()


def _existing(
    project: PurePosixPath, names: list[str], known: dict[str, PurePosixPath]
) -> tuple[PurePosixPath, ...]:
    paths = (windows_path(project.parent, name) for name in names if name)
    return tuple(dict.fromkeys(known[path] for path in paths if path in known))


def _code_blocks(root: ElementTree.Element) -> list[Listing]:
    def in_target(unit: ElementTree.Element, title: str | None) -> bool:
        targets = [option.get("target") for option in unit.findall("Option[@target]")]
        return unit.find("Option[@compile='0']") is None and (not targets or title in targets)

    def folders(owner: ElementTree.Element) -> list[str]:
        return [add.get("directory", "") for add in owner.findall("Compiler/Add")]

    return [
        (
            [
                unit.get("filename", "")
                for unit in project.findall("Unit")
                if in_target(unit, target.get("title"))
            ],
            folders(target) + folders(project),
        )
        for project in root.findall("Project")
        for target in project.findall("Build/Target") or [project]
    ]


def _visual_studio(root: ElementTree.Element) -> list[Listing]:
    def is_built(unit: ElementTree.Element) -> bool:
        return all(flag.text != "true" for flag in unit.findall("{*}ExcludedFromBuild"))

    units = [unit.get("Include", "") for unit in root.findall(".//{*}ClCompile") if is_built(unit)]
    settings = ";".join(e.text or "" for e in root.findall(".//{*}AdditionalIncludeDirectories"))
    return [(units, re.sub(r"\$\(ProjectDir\)", "./", settings).split(";"))]
