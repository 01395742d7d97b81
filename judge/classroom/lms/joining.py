"""Joins students and teams to the rows of a gradebook. What is unclear goes to a person."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.classroom.sheet import readable
from judge.classroom.student import Student

NOT_FOUND = "Submitted, but not in the gradebook"
LEFT_ALONE = "Left as they were in the gradebook"
NAME_SEPARATOR = " - "  # in a name that holds both a team's and a member's


@dataclass(frozen=True, eq=False)
class GradeRow:
    """One student's row of a gradebook."""

    name: str
    id: str
    cells: list[str]
    other_ids: tuple[str, ...] = ()  # that a folder may be named by, one for each such column
    closed: str = ""  # why it must not be filled in, as the start of a note
    is_test_student: bool = False
    awaits_grade: bool = False  # its cell has only the LMS's words for that

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})"

    @property
    def ids(self) -> set[str]:
        return {id.casefold() for id in (self.id, *self.other_ids) if id}


@dataclass(frozen=True)
class HandIn:
    """What one student or one team has handed in, and the students who get its mark."""

    owner: Student  # as the download names them
    students: list[Student]


RowIndex = dict[str, list[GradeRow]]


def plain_name(name: str) -> str:
    """Return a name's letters and digits. An LMS drops some of the rest from a file's name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def index_by_id(rows: list[GradeRow]) -> RowIndex:
    index: RowIndex = {}
    for row in rows:
        for id in row.ids:
            index.setdefault(id, []).append(row)
    return index


def as_row(owner: Student, row: GradeRow, *other_ids: str) -> Student:
    """Return the student of a gradebook's row, with this owner's work."""
    ids = tuple(filter(None, [*row.other_ids, *other_ids]))
    return replace(owner, name=row.name, id=row.id, other_ids=ids)


def find_rows(
    students: Sequence[Student], rows: list[GradeRow], is_download: bool
) -> list[GradeRow | str]:
    """Find each student's row by id. Where that would be a guess, give the reason instead."""
    columns: dict[int, RowIndex] = defaultdict(dict)  # of ids; the LMS's own is the first
    for row in rows:
        for column, id in enumerate((row.id, *row.other_ids)):
            columns[column].setdefault(id.casefold(), []).append(row)
    keys = [(student.id or student.name).casefold() for student in students]
    # A folder's name may be one student's id and another's login. The class follows one column.
    uses = {column: len(index.keys() & keys) for column, index in columns.items()}
    known = set().union(*columns.values())
    known_without_zeros = {key.lstrip("0") for key in known}
    unknown_without_zeros = {key.lstrip("0") for key in set(keys) - known if key.startswith("0")}

    found: list[GradeRow | str] = []
    for student, key in zip(students, keys, strict=True):
        is_named_by_staff = not student.id or (student.entries and not is_download)
        takes_any_id = is_named_by_staff and not (student.team or student.owners)
        having = [each for each in columns if key in columns[each] and (takes_any_id or not each)]
        most = max((uses[each] for each in having), default=0)
        matches = {row for each in having if uses[each] == most for row in columns[each][key]}
        lost_zeros = not matches and key.startswith("0") and key.lstrip("0") in known_without_zeros
        if len(matches) > 1:
            found.append(f"{LEFT_ALONE}, as their id fits several of its rows")
        elif lost_zeros or key in unknown_without_zeros:  # a row's 7 may be another student's 007
            found.append(f"{LEFT_ALONE}, as a spreadsheet may have shortened their id there")
        else:
            found.append(matches.pop() if matches else NOT_FOUND)
    counts = Counter(row for row in found if isinstance(row, GradeRow))
    shared = {row for row, count in counts.items() if count > 1}
    return [f"{LEFT_ALONE}, as they share an id" if row in shared else row for row in found]


def join_teams(handed_in: list[HandIn], rows: list[GradeRow], columns: list[int]) -> list[HandIn]:
    """Give work that is named for a group in one of these columns to each of its members."""
    ids = index_by_id(rows)
    groups = _groups(rows, columns, {name for each in handed_in for name in _names(each.owner)})
    people = {plain_name(row.name) for row in rows}
    joined = []
    for work in handed_in:
        owner = work.owner
        teams = [team for name in sorted(_names(owner)) for team in groups.get(name, [])]
        is_one_student = not owner.id and owner.name.casefold() in ids
        if own_rows := ids.get(owner.id.casefold()):
            # A download without attempts gives a team's work the id of one of its members.
            teams = [(name, members) for name, members in teams if own_rows[0] in members]
            is_one_student = bool(owner.attempt) or plain_name(owner.name) in people
        if not teams or is_one_student or work.students != [owner]:
            joined.append(work)
        elif any(members != teams[0][1] for _, members in teams):
            reason = "Several groups of the gradebook have this name."
            joined.append(HandIn(owner, [replace(owner, owner_doubt=reason)]))
        else:
            name, members = teams[0]
            students = [replace(as_row(owner, row), team=name) for row in members]
            joined.append(HandIn(owner, students))
    return joined


def _names(owner: Student) -> set[str]:
    """Return all that may be a group's name. With attempts, it may stand in place of the id."""
    names = [owner.name, *owner.name.split(NAME_SEPARATOR), owner.id if owner.attempt else ""]
    return set(map(plain_name, names)) - {""}


def _groups(
    rows: list[GradeRow], columns: list[int], names: set[str]
) -> dict[str, list[tuple[str, list[GradeRow]]]]:
    """Index each group's name and members, from the columns that know the most of these names."""
    members: dict[int, RowIndex] = {column: defaultdict(list) for column in columns}
    for column in columns:
        for row in rows:
            members[column][readable(row.cells[column]).strip()].append(row)
    fits = {column: len(names & set(map(plain_name, members[column]))) for column in columns}
    groups = defaultdict(list)
    for column in columns:
        if fits[column] == max(fits.values()):
            for name, own in members[column].items():
                groups[plain_name(name)].append((name, own))
    return groups
