"""Finds the packages of the judge's own Python that an assignment lets programs import."""

from collections.abc import Sequence
from pathlib import Path


def package_paths(names: Sequence[str]) -> list[Path]:
    """List the files and folders of these packages, and of all that they depend on.

    A name is the one that pip takes, or the one that `import` takes. Raise JudgeError for a
    package that is not installed.
    """
    if not names:
        return []
    from judge.languages.python.building.distributions import installed_paths  # slow to import

    return installed_paths(names)
