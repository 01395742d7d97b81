"""Reads which files pip has installed for a package."""

import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from judge.errors import JudgeError

# The judge's own distribution holds the answers of the bundled assignments.
_OWN_ENTRIES = ("judge", "ccc_judge")


def installed_paths(names: Sequence[str]) -> list[Path]:
    """List the files and folders of these packages, and of all that they depend on."""
    wanted = [name for name in names if name not in sys.stdlib_module_names]
    waiting = [each for name in wanted for each in _named_distributions(name)]
    paths: dict[str, list[Path]] = {}
    for distribution in waiting:
        if distribution.name not in paths and not _is_the_judge(distribution.name):
            paths[distribution.name] = _top_level_paths(distribution)
            waiting += _dependencies(distribution)
    return list(dict.fromkeys(path for each in paths.values() for path in each))


def _named_distributions(name: str) -> list[metadata.Distribution]:
    found = list(metadata.distributions(name=name))[:1]
    if not found:
        for owner in metadata.packages_distributions().get(name, []):
            found.append(metadata.distribution(owner))
    if _is_the_judge(name) or any(_is_the_judge(each.name) for each in found):
        raise JudgeError(f"The assignment's packages can't include {name}, which is the judge")
    if not found:
        raise JudgeError(
            f"The assignment allows the package {name}, which is not installed. "
            f"Install it with: {sys.executable} -m pip install {name}"
        )
    return found


def _is_the_judge(name: str) -> bool:
    return name.lower().replace("-", "_").removesuffix("_data") in _OWN_ENTRIES


def _dependencies(distribution: metadata.Distribution) -> list[metadata.Distribution]:
    """List what a package requires. One for another platform is simply not installed."""
    found = []
    for requirement in distribution.requires or []:
        name = re.match(r"[\w.-]+", requirement)
        if name and not re.search(r"\bextra\s*==", requirement):
            found += list(metadata.distributions(name=name[0]))[:1]
    return found


def _top_level_paths(distribution: metadata.Distribution) -> list[Path]:
    names = {file.parts[0] for file in distribution.files or []}
    # A package from the system's package manager may have no list of files.
    for module in (distribution.read_text("top_level.txt") or "").split():
        names.update((module, f"{module}.py"))
    paths = []
    for name in sorted(names - {"..", "/", "__pycache__"}):
        path = Path(str(distribution.locate_file(name)))
        if path.exists() and not _is_the_judge(name):
            paths.append(path)
    return paths
