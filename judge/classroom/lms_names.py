"""Reads the names that Canvas and Moodle give to the files of a download."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from judge.classroom.claims import Claim

# The default group's folder has no id.
_MOODLE = re.compile(
    r"(?s)(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]*)_?(?P<file>.*)"
)
_ANONYMOUS = re.compile(
    r"(?s)(?P<name>(LATE_)?anon)_(?P<id>[A-Za-z0-9]+)_(\d+_(?P<file>.+)|(text|link)\.html)"
)
# It looks ahead so as to find every pair of numbers, also where pairs overlap.
_CANVAS_NUMBERS = re.compile(
    r"(?s)(?=_(?P<id>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html$))"
)
_DATE = re.compile(r"_(20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_20\d\d)(?!\d)")
_LATE = re.compile(r"(?i)_late$|^LATE_")


def moodle_claims(entries: Sequence[str]) -> dict[str, Claim]:
    """Return a claim for each entry that has a name of Moodle's form."""
    claims = {}
    for entry in entries:
        found = _MOODLE.fullmatch(PurePosixPath(entry).name)
        if found:
            file = found["file"] if found["plugin"] in ("", "file") else None
            claims[entry] = Claim(found["name"], found["id"] or "", file)
    return claims


def canvas_claims(entries: Sequence[str], known_ids: Collection[str]) -> dict[str, Claim]:
    """Return a claim for each file that has a name of Canvas's form.

    Both the student's name and the file's may hold numbers, so the id can be in doubt. It is then
    the one in `known_ids`, or else the one whose two numbers are as long as they are in the other
    entries. Failing that, the upload's number is taken to be the longest.
    """
    readings = {}
    usual_lengths: Counter[tuple[int, int]] = Counter()
    for entry in entries:
        if not entry.endswith("/"):
            readings[entry] = _readings(PurePosixPath(entry).name)
            if len(readings[entry]) == 1:
                usual_lengths[_lengths(readings[entry][0])] += 1

    def likelihood(reading: re.Match[str]) -> tuple[bool, int, int, int]:
        id_length, upload_length = _lengths(reading)
        count = usual_lengths[id_length, upload_length]
        return reading["id"] in known_ids, count, upload_length, id_length

    claims = {}
    for entry, possible in readings.items():
        anonymous = _ANONYMOUS.fullmatch(PurePosixPath(entry).name)
        if anonymous:
            claims[entry] = _canvas_claim(anonymous["name"], anonymous)
        elif possible:
            best = max(possible, key=likelihood)
            claims[entry] = _canvas_claim(best.string[: best.start()], best)
    if _is_one_prefix_for_all(claims):
        return {}
    return claims


def _readings(name: str) -> list[re.Match[str]]:
    """Find each pair of numbers in a file's name that could be Canvas's, and is not a date."""
    pairs = _CANVAS_NUMBERS.finditer(name)
    return [pair for pair in pairs if not _DATE.match(name, pair.start())]


def _lengths(reading: re.Match[str]) -> tuple[int, int]:
    return len(reading["id"]), len(reading["upload"] or "")


def _canvas_claim(name: str, reading: re.Match[str]) -> Claim:
    return Claim(_LATE.sub("", name), reading["id"], reading["file"], bool(_LATE.search(name)))


def _is_one_prefix_for_all(claims: dict[str, Claim]) -> bool:
    """Say whether the names are like cs_101_2026_amy.zip and cs_101_2026_bob.zip.

    Canvas gives each file a number of its own, so those are the files of several students.
    """
    forms = set()
    for entry, claim in claims.items():
        forms.add((entry.removesuffix(claim.file or ""), PurePosixPath(entry).suffix))
    return len(claims) > 1 and len(forms) == 1
