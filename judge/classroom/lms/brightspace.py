"""Brightspace. Each attempt is named like '41001-7702 - Jane Doe - Sep 20, 2024 1035 PM'.

That is a folder, or else each of its files has that name, then ' - ' and its own. The gradebook has
neither number, so students are joined by name.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from judge.classroom.file_names import DECISIONS
from judge.classroom.lms.gradebook import Gradebook, GradeColumn, heading
from judge.classroom.lms.interface import Claim, Claims, FeedbackFile, LateBy, Listing, Lms, Parcel
from judge.classroom.lms.joining import (
    NAME_SEPARATOR,
    NOT_FOUND,
    GradeRow,
    HandIn,
    RowIndex,
    as_row,
    plain_name,
)
from judge.classroom.student import Student
from judge.errors import Refusal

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
    *("jan|ene", "feb|fév|fev", "mar|maa|mrt|mär", "apr|avr|abr", "may|mai|mei", "jun|juin"),
    *("jul|juil", "aug|aoû|ago", "sep|set", "oct|out|okt", "nov", "dec|déc|dic|dez"),
)

_ID_HEADINGS = ("orgdefinedid", "org defined id", "username")
_LAST_HEADING = "End-of-Line Indicator"
# As in 'Lab 3 Points Grade <Numeric MaxPoints:100 Weight:5>'.
_GRADE_HEADING = re.compile(r"(?is)(?P<title>.+)[\s_]Points[\s_]Grade\s*(<.*>)?\s*")
_MAX_POINTS = re.compile(r"(?i)(?<!\w)Max ?Points:\s*([\d.,]+)")
_NO_GROUPS = re.compile(
    r"^(org ?defined ?id|username|last name|first name|email)$"
    r"|<.*>|(numerator|denominator|scheme symbol|(weighted|points) grade)$"
)


class BrightspaceGradebook(Gradebook):
    looks_like = "OrgDefinedId or Username, and a column like 'Lab Points Grade'"
    student_headings = _ID_HEADINGS
    joins_by_name = True
    join_advice = (
        "A download has only names, so export it with Last Name and First Name, and for teams "
        "with Group Membership. In a class of your own, name each folder by its id."
    )

    @staticmethod
    def fits(header: list[str], body: list[list[str]]) -> bool:
        headings = set(map(heading, header))
        is_export = heading(_LAST_HEADING) in headings or any(map(_GRADE_HEADING.fullmatch, header))
        return is_export and not headings.isdisjoint(_ID_HEADINGS)

    def grade_columns(self) -> dict[int, GradeColumn]:
        columns = {}
        for column, cell in enumerate(self.header):
            if found := _GRADE_HEADING.fullmatch(cell):
                maximum = _MAX_POINTS.search(cell)
                columns[column] = GradeColumn(found["title"], maximum[1] if maximum else "")
        if not columns:
            raise Refusal(f"{self.path} has no points to fill in. Export it with 'Points grade'.")
        return columns

    def read_row(self, cells: list[str]) -> GradeRow | None:
        ids = [cells[each].strip().removeprefix("#") for each in self.columns_under(*_ID_HEADINGS)]
        id = next(filter(None, ids), "")
        name = f"{self.cell(cells, 'first name')} {self.cell(cells, 'last name')}".strip()
        return GradeRow(name or id, id, cells, tuple(ids)) if id else None

    def group_columns(self) -> list[int]:
        """A column of groups is headed by the name of their category, which may be anything."""
        return [at for at, title in enumerate(self.headings) if not _NO_GROUPS.search(title)]

    def upload(self, filled: list[list[str]]) -> list[list[str]]:
        """The import needs its last column, so that is written anew whatever has become of it."""
        header, *rows = super().upload(filled)
        return [[*header, _LAST_HEADING], *([*cells, "#"] for cells in rows)]

    def advice_on(self, joined: list[tuple[Student, GradeRow | str]]) -> list[str]:
        if any(row == NOT_FOUND and not student.owner_doubt for student, row in joined):
            return [f"If the gradebook has them by another name, use 'owners' in {DECISIONS}."]
        return []

    def join(self, handed_in: list[HandIn]) -> list[HandIn]:
        """Join the teams, and then everyone else by their name, or by a username beside it."""
        by_name = self._index_by_name({plain_name(work.owner.name) for work in handed_in})
        joined = []
        for work in super().join(handed_in):
            owner = work.owner
            rows = by_name.get(plain_name(owner.name), [])
            if not rows and work.students == [owner]:
                rows = self._by_username(owner.name)
            if owner.attempt and len(rows) == 1:
                work = HandIn(owner, [as_row(owner, rows[0], owner.id)])
            elif owner.attempt and rows:
                reason = "Several students of the gradebook have this name."
                labels = tuple(row.label for row in rows)
                work = HandIn(owner, [replace(owner, owner_doubt=reason, possible_owners=labels)])
            joined.append(work)
        return joined

    def _whole_names(self, row: GradeRow) -> tuple[str, str]:
        """Return a row's name with the given name first, and with the family name first."""
        given, family = self.cell(row.cells, "first name"), self.cell(row.cells, "last name")
        return plain_name(given + family), plain_name(family + given)

    def _index_by_name(self, in_download: set[str]) -> RowIndex:
        """Index the rows in the order of names that the download has. In doubt, use both."""
        names = {row: self._whole_names(row) for row in self.rows}
        fits = [len(in_download & {each[order] for each in names.values()}) for order in (0, 1)]
        index = defaultdict(list)
        for row, both in names.items():
            for name in {both[order] for order in (0, 1) if fits[order] == max(fits)} - {""}:
                index[name].append(row)
        return index

    def _by_username(self, name: str) -> list[GradeRow]:
        """Find the rows whose id stands before or after the name, as some sites have it."""
        words = [word for word in re.split(r"[\s,()]+", name) if word.strip("-")]
        for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])) if words else ():
            rows = []
            for row in self.by_id.get(word.casefold(), []):
                # One student's username may be another's given name.
                fits = plain_name("".join(rest)) in self._whole_names(row)
                stands_apart = word in name.split(NAME_SEPARATOR) or any(map(str.isdigit, word))
                # A number may be a group's, as in 'Group 12', so it needs the name beside it.
                is_checkable = bool(self.cell(row.cells, "last name")) or len(rest) == 1
                if fits or (stands_apart and not (word.isdigit() and is_checkable)):
                    rows.append(row)
            if rows:
                return rows
        return []


class Brightspace(Lms):
    name = "Brightspace"
    gradebook = BrightspaceGradebook
    own_files = ("index.html",)
    late_by = LateBy.TIME
    export_menu = "Grades > Enter Grades > Export"
    grades_menu = "Grades > Enter Grades > Import"
    feedback_menu = "the assignment's Submissions > Add Feedback Files"

    def read_names(self, listing: Listing) -> Claims:
        """The two numbers together are the id, so it can't be taken for one of the gradebook's."""
        readings = {}
        pieces: dict[str, list[str]] = {}  # by id. A group's attempts may each name another member.
        for entry in listing.entries:
            found = _NAME.fullmatch(PurePosixPath(entry).name)
            if found and (found["file"] or entry.endswith("/")):
                readings[entry] = found
                own = found["name"].strip().split(NAME_SEPARATOR)
                pieces[found["id"]] = [each for each in pieces.get(found["id"], own) if each in own]
        claims = {}
        for entry, found in readings.items():
            name = NAME_SEPARATOR.join(pieces[found["id"]]) or found["name"].strip()
            file = found["file"] or ""
            claims[entry] = Claim(name, found["id"], file, False, found["attempt"], _time(found))
        return claims

    def feedback_file(self, parcel: Parcel) -> FeedbackFile | None:
        """Name the feedback as a file of the attempt, in the form that the download had."""
        for entry, _ in parcel.student.entries:
            if found := _NAME.fullmatch(PurePosixPath(entry).name):
                name = found["attempt"] + (NAME_SEPARATOR if found["file"] else "/")
                return FeedbackFile(f"{name}feedback.txt", parcel.text.encode())
        return None


def _time(found: re.Match[str]) -> str:
    """Return the attempt's time, or empty text if it is not in a form that reads only one way."""
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    numbers = [int(number) for number in re.findall(r"\d+", found["date"])]
    if len(numbers) == 2:
        numbers = [numbers[1], _month(found["date"]), numbers[0]]
    with suppress(ValueError):
        year, month, day = numbers
        if year >= 2000:
            return str(datetime(year, month, day, hour, int(found["minute"])))
    return ""


def _month(date: str) -> int:
    """Return the month's number, or 0."""
    for word in re.findall(r"[^\W\d_]+", date.casefold()):
        for number, starts in enumerate(_MONTHS, 1):
            if re.match(starts, word):
                return number
    return 0
