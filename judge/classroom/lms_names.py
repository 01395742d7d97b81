"""Reads the names that Canvas and Moodle give to the files of a download."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

_MOODLE = re.compile(
    r"(?s)(?P<name>.*?)_(?P<id>\d+)_assignsubmission_(?P<sort>[a-z]*)_?(?P<file>.*)"
)
_ANONYMOUS = re.compile(
    r"(?s)(?P<name>(LATE_)?anon)_(?P<id>[A-Za-z0-9]+)_(\d+_(?P<file>.+)|(text|link)\.html)"
)
_CANVAS_IDS = re.compile(
    r"(?s)(?=_(?P<id>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html$))"
)


@dataclass(frozen=True)
class Claim:
    """Whose an entry is."""

    name: str
    id: str
    late: bool
    file: str | None  # None for text or a link


def moodle_claims(entries: Sequence[str]) -> dict[str, Claim]:
    matches = {entry: _MOODLE.fullmatch(PurePosixPath(entry).name) for entry in entries}
    return {
        entry: Claim(m["name"], m["id"], False, m["file"] if m["sort"] in ("", "file") else None)
        for entry, m in matches.items()
        if m
    }


def canvas_claims(entries: Sequence[str], known_ids: Collection[str] = ()) -> dict[str, Claim]:
    """Both the student's name and the file's may hold numbers, so the id can be in doubt.

    It is then the one in the gradebook, or else the one whose two numbers are as long as they are
    in the other entries. Failing that, the upload's number is taken to be the longest.
    """
    names = {entry: PurePosixPath(entry).name for entry in entries if not entry.endswith("/")}
    readings = {entry: list(_CANVAS_IDS.finditer(name)) for entry, name in names.items()}
    usual = Counter(_lengths(found[0]) for found in readings.values() if len(found) == 1)

    def likelihood(reading: re.Match[str]) -> tuple[int, ...]:
        return reading["id"] in known_ids, usual[_lengths(reading)], *_lengths(reading)[::-1]

    claims = {}
    for entry, text in names.items():
        if found := _ANONYMOUS.fullmatch(text):
            name = found["name"]
        elif found := max(readings[entry], key=likelihood, default=None):
            name = text[: found.start()]
        else:
            continue
        bare = re.sub(r"(?i)_late$|^LATE_", "", name)
        claims[entry] = Claim(bare, found["id"], bare != name, found["file"])
    return claims


def _lengths(reading: re.Match[str]) -> tuple[int, int]:
    return len(reading["id"]), len(reading["upload"] or "")
