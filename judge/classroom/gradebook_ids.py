"""Finds each student's row of a gradebook by id, and never guesses."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from judge.classroom.grade_table import Line
from judge.classroom.people import FOLDER, Student

NOT_FOUND = "Submitted, but not in the gradebook"
_SHARED = "Left as they were in the gradebook, as they share an id"
_UNCLEAR = "Left as they were in the gradebook, as their id fits several of its rows"
_SHORTENED = (
    "Left as they were in the gradebook, as a spreadsheet may have shortened their id there"
)

_Index = dict[str, list[Line]]


def _index_by_id(lines: Sequence[Line]) -> list[_Index]:
    """Index the lines by each column of ids. The LMS's own id comes first."""
    indexes: dict[int, _Index] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        for column, id in enumerate((line.id, *line.other_ids)):
            indexes[column][id.casefold()].append(line)
    return list(indexes.values()) or [{}]


def find_lines(students: Sequence[Student], lines: Sequence[Line], source: str) -> list[Line | str]:
    """Return for each student their line, or else the reason why none can be filled in."""
    indexes = _index_by_id(lines)
    keys = {_key(student) for student in students}
    # A folder's name may be one student's id and another's login. The class follows one column.
    use_counts = [len(keys & index.keys()) for index in indexes]
    known = set().union(*indexes)
    known_without_zeros = {key.lstrip("0") for key in known}
    unknown_without_zeros = {key.lstrip("0") for key in keys - known if key.startswith("0")}

    found: list[Line | str] = []
    for student in students:
        key = _key(student)
        is_named_by_staff = not student.id or (source == FOLDER and student.entries)
        if student.team or student.owners:  # it has the id of a line
            is_named_by_staff = False
        columns = range(len(indexes) if is_named_by_staff else 1)
        columns_with_key = [column for column in columns if key in indexes[column]]
        most_used = max((use_counts[column] for column in columns_with_key), default=0)
        matches = set()
        for column in columns_with_key:
            if use_counts[column] == most_used:
                matches.update(indexes[column][key])
        if len(matches) > 1:
            found.append(_UNCLEAR)
        elif key in unknown_without_zeros:  # this row's 7 may be another student's 007
            found.append(_SHORTENED)
        elif matches:
            found.append(matches.pop())
        elif key.startswith("0") and key.lstrip("0") in known_without_zeros:
            found.append(_SHORTENED)
        else:
            found.append(NOT_FOUND)
    return _without_shared(found)


def _key(student: Student) -> str:
    return (student.id or student.name).casefold()


def _without_shared(found: list[Line | str]) -> list[Line | str]:
    """Take a line away from its students if it has several."""
    counts = Counter(found)
    checked: list[Line | str] = []
    for line in found:
        is_shared = isinstance(line, Line) and counts[line] > 1
        checked.append(_SHARED if is_shared else line)
    return checked
