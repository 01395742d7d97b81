"""Moodle. A download says nothing of teams, lateness or drafts, but its grading worksheet does.

The worksheet is in the user's language, and its columns keep one order. Those in brackets may be
absent:

    Identifier, [Full name, further fields], Status, [Group], [Marker], Grade, Maximum grade,
    [Marking workflow], Grade can be changed, Last modified (submission), [Online text],
    Last modified (grade), [Feedback comments]
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from judge.classroom.lms.comment_cell import CommentColumn
from judge.classroom.lms.gradebook import Gradebook, GradeColumn, heading
from judge.classroom.lms.interface import Claim, Claims, FeedbackFile, LateBy, Listing, Lms, Parcel
from judge.classroom.lms.joining import GradeRow, HandIn
from judge.classroom.sheet import has_stray_bytes, number, readable
from judge.classroom.student import Student
from judge.errors import Refusal
from judge.text import printable

# Only the default group's folder has no id.
_NAME = re.compile(
    r"(?s)(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]*)_?(?P<file>.*)"
)
_IDENTIFIER = re.compile(r"\s*[^\d\s]\D*(\d+)\s*")  # as in 'Participant 4711'
_STATUS_HEADINGS = ("status", "statut", "estado", "stato", "статус", "狀態", "状态", "ステータス")
_GROUP_HEADINGS = ("group", "gruppe", "groupe", "grupo", "gruppo", "groep", "группа", "グループ")
_NO = {
    *("no", "nein", "non", "não", "nee", "nej", "nei", "nie", "ne", "nem", "nu", "ei"),
    *("нет", "ні", "όχι", "否", "いいえ", "아니오", "아니요"),
}
# How the words for units of time start.
_DAY = re.compile("day|tag|jour|día|dia|giorn|dag")
_PART_OF_DAY = re.compile("hour|stunde|heure|hora|ora|ore|uur|uren|min|sec|sek|seg")
_DATE = re.compile(r"(?<!\d)\d{4}(?!\d)|\d:\d\d")
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class _Standing:
    """What the worksheet says about one participant's submission."""

    row: GradeRow
    group: str | None  # None unless the work is done in teams
    is_draft: bool
    lateness: str  # as in '2 days 3 hours late'; empty if it is on time


class MoodleWorksheet(Gradebook):
    looks_like = "a first column like 'Participant 4711'"

    @staticmethod
    def fits(header: list[str], body: list[list[str]]) -> bool:
        is_header = sum(bool(cell.strip()) for cell in header) >= 3 and not _is_participant(header)
        return is_header and bool(body) and _is_participant(body[0])

    @cached_property
    def _columns(self) -> list[list[str]]:
        """The participants' cells, column by column."""
        rows = list(filter(_is_participant, self.body))
        return [[cells[column].strip() for cells in rows] for column in range(len(self.header))]

    @cached_property
    def _maximum(self) -> int:
        """The last column that has the same number in every row, and follows one of grades."""
        if "maximum grade" in self.headings:
            return self.headings.index("maximum grade")
        for column in reversed(range(2, len(self.headings))):
            values = set(map(number, self._columns[column]))
            grades = filter(None, self._columns[column - 1])
            if len(values) == 1 and values.pop() and None not in map(number, grades):
                return column
        raise Refusal(f"{self.path} has no maximum grade to scale the marks to")

    @cached_property
    def _name_column(self) -> int:
        """With blind marking there are no names, and the identifiers stand in."""
        if "full name" in self.headings:
            return self.headings.index("full name")
        repeats = 2 * len(set(self._columns[1])) <= len(self._columns[1])  # as statuses do
        is_status = self.headings[1] in _STATUS_HEADINGS or self.column <= 2 or repeats
        return 0 if is_status and "name" not in self.headings[1] else 1

    def grade_columns(self) -> dict[int, GradeColumn]:
        maxima = self._columns[self._maximum]
        if len(set(map(number, maxima))) > 1:
            title = self.header[self._maximum]
            raise Refusal(f"The rows of {self.path} differ in '{title}'. Download it again.")
        [column] = self.columns_under("grade") or [self._maximum - 1]
        return {column: GradeColumn(self.header[column], maxima[0])}

    def choose_column(self, assignment_name: str, wanted: str | None) -> int:
        return next(iter(self.choices))

    def read_row(self, cells: list[str]) -> GradeRow | None:
        if not _is_participant(cells):
            return None
        locks = [cells[each] for each in self.columns_under("grade can be changed")]
        is_locked = _NO.intersection(map(heading, locks or cells[self._maximum + 1 :][:2]))
        name, id = readable(cells[self._name_column]).strip(), re.sub(r"\D", "", cells[0])
        return GradeRow(
            name, id, cells, closed="Locked in Moodle, and left so" if is_locked else ""
        )

    def comment_column(self) -> CommentColumn | None:
        """In an unknown language, the comments are what follows the grade's date."""
        for column, title in enumerate(self.headings):
            if title.startswith("feedback"):
                return CommentColumn(column)
        last = max(column for column, title in enumerate(self.headings) if title)
        if last == len(self._columns_up_to_date()) and "-" not in self._columns[last]:
            return CommentColumn(last)
        return None

    def upload(self, filled: list[list[str]]) -> list[list[str]]:
        columns = set(self._columns_up_to_date())
        if comments := self.comment_column():
            columns.add(comments.column)
        return self.narrowed(filled, sorted(columns))

    def _columns_up_to_date(self) -> list[int]:
        """List the columns up to the grade's date. That is '-' until there is a grade."""
        columns = list(range(len(self.headings)))
        if "last modified (grade)" in self.headings:
            return [each for each in columns if not self.headings[each].startswith("feedback")]
        dates = []
        for column in columns[max(self.column, self._maximum) + 1 :]:
            if all(cell == "-" or _DATE.search(cell) for cell in self._columns[column]):
                dates.append(column)
        return columns[: dates[1] + 1] if dates[1:] else columns

    def with_days_late(self, students: list[Student]) -> list[Student]:
        days = {each.row.id: _days_begun(each.lateness) for each in self._standings(students)}
        return [replace(each, days_late=days.get(each.id or each.name)) for each in students]

    def is_teamwork(self, students: Sequence[Student]) -> bool:
        return any(standing.group for standing in self._standings(students))

    def rows_of(self, students: Sequence[Student], is_download: bool) -> list[GradeRow | str]:
        """A class that was read without the worksheet has the teams as its students."""
        found = super().rows_of(students, is_download)
        teams = {_folder_name(each.group) for each in self._standings(students) if each.group}
        for place, (student, row) in enumerate(zip(students, found, strict=True)):
            is_anothers = isinstance(row, GradeRow) and student.name != row.name
            if is_anothers and _folder_name(student.name) in teams:
                found[place] = "Left out, as these are teams. Run grade with this worksheet"
        return found

    def join(self, handed_in: list[HandIn]) -> list[HandIn]:
        """Turn the owners of the folders into students. A team becomes one for each member."""
        from_moodle = [work.owner for work in handed_in if _has_moodle_name(work.owner)]
        standings = self._standings(from_moodle)
        by_id = {standing.row.id: standing for standing in standings}
        members = defaultdict(list)
        for standing in standings:
            if standing.group is not None:
                members[_folder_name(standing.group)].append(standing)
        folder_counts = Counter(_folder_name(owner.name) for owner in from_moodle)
        is_teamwork = bool(members) or any(not owner.id for owner in from_moodle)

        def students_of(owner: Student) -> list[Student]:
            team, own = _folder_name(owner.name), by_id.get(owner.id or owner.name)
            if team in members and (_has_moodle_name(owner) or not own):
                return _team(owner, members[team], folder_counts[team])
            if _has_moodle_name(owner) and is_teamwork:
                return [_member_or_nobody(owner, own)]
            if _has_moodle_name(owner) and own and self.column > 2 and _differs(owner.name, own):
                reason = f"The number in this folder's name is that of {own.row.name}"
                return [_unjoined(owner, f"{reason} in the worksheet.")]
            return [_with_status(owner, own) if own else owner]

        return [HandIn(work.owner, students_of(work.owner)) for work in handed_in]

    def _standings(self, students: Sequence[Student]) -> list[_Standing]:
        """Read each group and status. In an unknown language, the students' names show which."""
        groups = self.columns_under(*_GROUP_HEADINGS)
        statuses = self.columns_under(*_STATUS_HEADINGS)
        if "maximum grade" not in self.headings:
            names = {_folder_name(student.name) for student in students} - {""}
            for column in range(self.column - 1, max(1, self.column - 3), -1):
                if names & {_folder_name(readable(cell)) for cell in self._columns[column]}:
                    groups.append(column)
            column = [*groups, self.column][0] - 1
            if column > 0 and column != self._name_column:
                statuses.append(column)
        standings = []
        for row in self.rows:
            group = readable(row.cells[groups[0]]).strip() if groups else None
            status = readable(row.cells[statuses[0]]) if statuses else ""
            # A status is like "Draft (not submitted) - 2 days 3 hours late - Graded".
            state, *remarks = re.split(r"\s[-\u2013\u2014]\s", status)
            is_draft = bool(re.search(r"(?i)\bdraft\b|[(\uff08]", state))
            standings.append(_Standing(row, group, is_draft, next(filter(_is_late, remarks), "")))
        return standings


class Moodle(Lms):
    name = "Moodle"
    gradebook = MoodleWorksheet
    late_by = LateBy.DAYS
    feedback_needs_download = False
    export_menu = "the assignment's Submissions > Download grading worksheet"
    grades_menu = (
        "the assignment's Submissions > Upload grading worksheet, before feedback.zip. If "
        "anything was uploaded since you downloaded the worksheet, Moodle skips those rows, so "
        "download it again and give it to 'grade'"
    )
    feedback_menu = (
        "the assignment's Submissions > Upload multiple feedback files in a zip, only after "
        "the grading worksheet. It needs 'Feedback files' turned on"
    )
    zero_advice = "Moodle may skip a grade of 0. After the upload, type in any that it lacks"

    def read_names(self, listing: Listing) -> Claims:
        claims = {}
        for entry in listing.entries:
            if found := _NAME.fullmatch(PurePosixPath(entry).name):
                file = found["file"] if found["plugin"] in ("", "file") else None
                claims[entry] = Claim(found["name"], found["id"] or "", file)
        return claims

    def feedback_file(self, parcel: Parcel) -> FeedbackFile | None:
        """Name the feedback by the number that Moodle will look up.

        In a team assignment that is the number of the work's own folder: the team's, or in older
        versions the member's. A participant's number could be read as another team's.
        """
        folder = _own_name(parcel.student)
        name, id = folder.group("name", "id") if folder else ("", "")
        if parcel.row and not parcel.is_teamwork:
            name, id = parcel.row.name, parcel.row.id
        # The number must be the second piece between underscores, and the name must not be hidden.
        name = re.sub(r"[_/\\\s]+", " ", printable(name)).strip(" .~") or "Participant"
        path = f"{name}_{id}_assignsubmission_file/feedback.txt"
        return FeedbackFile(path, parcel.text.encode()) if id else None


def _is_participant(cells: list[str]) -> bool:
    return bool(_IDENTIFIER.fullmatch(cells[0]))


def _is_late(remark: str) -> bool:
    """Say whether a remark has a length of time. An extension has a date instead."""
    return bool(re.search(r"\d", remark)) and not _DATE.search(remark) and "overdue" not in remark


def _days_begun(remark: str) -> int | None:
    """Count the days in '2 days 3 hours late' as 3. Return None for words that are not known."""
    lengths = re.findall(r"(\d+)\s*([^\d\s]*)", remark.casefold())
    if not all(_DAY.match(unit) or _PART_OF_DAY.match(unit) for _, unit in lengths):
        return None
    days = sum(int(count) for count, unit in lengths if _DAY.match(unit))
    return days + any(_PART_OF_DAY.match(unit) for _, unit in lengths) or None


def _folder_name(group: str) -> str:
    """Return a group's name without the characters that Moodle drops from its folder's name."""
    return "".join(re.sub(r"""[_&<>"`|':/\\]""", "", group).split())


def _own_name(student: Student) -> re.Match[str] | None:
    found = [_NAME.fullmatch(PurePosixPath(entry).name) for entry, _ in student.entries]
    return next(filter(None, found), None)


def _has_moodle_name(owner: Student) -> bool:
    return owner.only_typed or bool(_own_name(owner))


def _team(team: Student, members: list[_Standing], folder_count: int) -> list[Student]:
    """Give a team's work to each of its members, unless two teams have that name."""
    if folder_count <= 1 and len({member.group for member in members}) == 1:
        work = replace(team, team=team.name)
        return [_with_status(replace(work, name=m.row.name, id=m.row.id), m) for m in members]
    reason = "Several groups have this name, so the worksheet does not say whose work is whose."
    waiting = [Student(member.row.name, member.row.id, doubt=reason) for member in members]
    return [*waiting, _unjoined(team, reason)]


def _member_or_nobody(owner: Student, own: _Standing | None) -> Student:
    """Deal with a folder that is named for no group, in a download of teams' work."""
    # Older versions of Moodle give each member a folder 'Group-Name', with that member's own id.
    if own and own.group:
        group, name = _folder_name(own.group) + "-", _folder_name(owner.name)
        if name.startswith(group) and not _differs(name.removeprefix(group), own):
            return _with_status(replace(owner, name=own.row.name, team=own.group), own)
    return _unjoined(owner, f"Nobody in the worksheet is in a group named '{owner.name}'.")


def _differs(name: str, participant: _Standing) -> bool:
    """Say whether a folder's name and a participant's plainly have nothing in common."""
    row = participant.row
    known = f"{row.name} {row.cells[0]}".casefold()  # blind marking names it by the identifier
    if "?" in known or has_stray_bytes("".join(row.cells)):  # it was saved in another encoding
        return False
    if _folder_name(name).casefold() in _folder_name(known):
        return False
    return set(_WORD.findall(known)).isdisjoint(_WORD.findall(name.casefold()))


def _unjoined(owner: Student, reason: str) -> Student:
    """Keep the work for a person to see, under a name and id that are no participant's."""
    name = f"{owner.name}_{owner.id}" if owner.id else owner.name
    return replace(owner, name=name, id="", owner_doubt=reason)


def _with_status(student: Student, standing: _Standing) -> Student:
    doubt = "Moodle has this work as a draft, which was not submitted." if standing.is_draft else ""
    return replace(student, late=bool(standing.lateness), doubt=doubt)
