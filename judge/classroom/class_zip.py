"""Lists what is in a zip that holds a whole class."""

import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from judge.errors import SubmissionError
from judge.submission import archive
from judge.submission.formats import ZIP, archive_kind

MAX_ENTRIES = 200_000


def read_names(path: Path) -> list[str]:
    """Return the paths in a class's zip. Raise SubmissionError if it is unsound or too large."""
    kind = archive_kind(path, is_alone=True) if path.is_file() else None
    if kind not in (None, ZIP):
        raise SubmissionError(
            f"{path} is an archive, but not a zip. Unpack it, and grade the folder. "
            "The students' own archives in it can stay as they are."
        )
    try:
        if archive.count_entries(path, MAX_ENTRIES + 1) > MAX_ENTRIES:
            raise SubmissionError(f"{path} is over the limit of {MAX_ENTRIES:,} files for a class")
        with archive.open_zip(path) as opened:
            return list(_members(opened))
    except (*archive.ZIP_FAULTS, OSError) as error:
        raise SubmissionError(f"{path} is neither a folder nor a sound zip: {error}") from None


def list_folder(names: list[str], folder: str) -> set[str]:
    """Return the paths of what is directly in a folder. A folder's path ends in a slash."""
    entries = set()
    for name in names:
        if name.startswith(folder):
            first, slash, _ = name.removeprefix(folder).partition("/")
            if first:
                entries.add(folder + first + slash)
    return entries


@lru_cache(maxsize=1)
def open_indexed(path: Path, process_id: int) -> tuple[ZipFile, dict[str, dict[str, ZipInfo]]]:
    """Open a class's zip, and list each file under its own path and under its folders' paths.

    Each process opens it once for itself, as forked processes would share a position in the file.
    """
    opened = archive.open_zip(path)
    by_entry: dict[str, dict[str, ZipInfo]] = defaultdict(dict)
    for name, member in _members(opened).items():
        if name.endswith("/"):
            continue
        by_entry[name][name] = member
        folder = ""
        # No class lies deeper than this, and a path of very many folders would fill the memory.
        for folder_name in name[:1000].split("/")[:-1]:
            folder += folder_name + "/"
            by_entry[folder][name] = member
    return opened, by_entry


def _members(opened: ZipFile) -> dict[str, ZipInfo]:
    """Return the members by path, without the '/' or './' that some tools start each one with."""
    members = archive.list_members(opened)
    return {re.sub(r"^(\.?/)+", "", name): member for name, member in members.items()}
