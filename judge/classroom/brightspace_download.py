"""Reads the names in a download from Brightspace.

Each attempt is like '41001-7702 - Jane Doe - Sep 20, 2024 1035 PM'. That is a folder, or else each
of its files has that name, then ' - ' and its own.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from pathlib import PurePosixPath

from judge.classroom.claims import Claim, Claims, Download
from judge.classroom.feedback_file import Feedback

NAME_SEPARATOR = " - "
_NAME = re.compile(
    r"""(?isx)
    (?P<attempt>
        (?P<id>\d+-\d+)\ -\ (?P<name>.+?)\ ?-\s
        (?P<date>(?:(?!\s-\s).){0,24}?(?<!\d)20\d\d(?:[-.]\d\d?[-.]\d\d?)?),?\s
        (?P<hour>\d\d?)(?:[:._]|\s?h\s?)?(?P<minute>\d\d)(?:\s?(?P<half>[ap])\.?\s?m\.?)?
    )
    (?:\ ?-\ (?P<file>.+))?
    """
)
# How the months start in English, French, Spanish, Portuguese, Dutch and German.
_MONTHS = (
    ("jan", "ene"),
    ("feb", "fév", "fev"),
    ("mar", "maa", "mrt", "mär"),
    ("apr", "avr", "abr"),
    ("may", "mai", "mei"),
    ("jun", "juin"),
    ("jul", "juil"),
    ("aug", "aoû", "ago"),
    ("sep", "set"),
    ("oct", "out", "okt"),
    ("nov",),
    ("dec", "déc", "dic", "dez"),
)


def brightspace_claims(entries: Sequence[str], download: Download) -> Claims:
    """Return a claim for each entry that has a name of Brightspace's form.

    The two numbers together are the id, so that it can't be taken for one of the gradebook's.
    """
    readings = {}
    names_by_id = defaultdict(list)
    for entry in entries:
        found = _NAME.fullmatch(PurePosixPath(entry).name)
        if found and (found["file"] or entry.endswith("/")):
            readings[entry] = found
            names_by_id[found["id"]].append(found["name"].strip())
    claims = {}
    zips = {entry.removesuffix(".zip") + "/" for entry in readings if entry.endswith(".zip")}
    for entry, found in readings.items():
        name = _shared_pieces(names_by_id[found["id"]]) or found["name"].strip()
        # A folder beside a zip of its name was unpacked from that.
        file = None if entry in zips else found["file"] or ""
        claims[entry] = Claim(name, found["id"], file, False, found["attempt"], _time(found))
    return claims


def _shared_pieces(names: list[str]) -> str:
    """Return what all the names have. A group's attempts may each name another member too."""
    pieces = names[0].split(NAME_SEPARATOR)
    for name in names:
        pieces = [piece for piece in pieces if piece in name.split(NAME_SEPARATOR)]
    return NAME_SEPARATOR.join(pieces)


def _time(found: re.Match[str]) -> str:
    """Return the attempt's time, or empty text if it is not in a form that reads only one way."""
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    numbers = [int(number) for number in re.findall(r"\d+", found["date"])]
    try:
        if len(numbers) == 2:
            day, year = numbers
            month = _month(found["date"])
        elif numbers[0] >= 2000:
            year, month, day = numbers
        else:
            return ""
        return str(datetime(year, month, day, hour, int(found["minute"])))
    except ValueError:
        return ""


def _month(date: str) -> int:
    """Return the month's number, or 0."""
    for word in re.findall(r"[^\W\d_]+", date.casefold()):
        for number, starts in enumerate(_MONTHS, 1):
            if word.startswith(starts):
                return number
    return 0


def brightspace_feedback_name(feedback: Feedback) -> str:
    """Name the feedback as a file of the attempt, in the form that the download had."""
    for entry, _ in feedback.student.entries:
        found = _NAME.fullmatch(PurePosixPath(entry).name)
        if found:
            separator = NAME_SEPARATOR if found["file"] else "/"
            return f"{found['attempt']}{separator}feedback.txt"
    return ""
