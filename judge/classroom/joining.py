"""Finds in a gradebook whose each piece of work is, where the download's ids don't say.

That is so for a team, and for every name from Brightspace. What is unclear goes to a person.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import replace

from judge.classroom.brightspace_download import NAME_SEPARATOR
from judge.classroom.claims import Work
from judge.classroom.grade_table import GradeTable, Line
from judge.classroom.people import Student
from judge.classroom.sheet import readable

_Index = dict[str, list[Line]]


def plain_name(name: str) -> str:
    """Return a name's letters and digits. An LMS drops some of the rest from a file's name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def join_teams(gathered: list[Work], table: GradeTable) -> list[Work]:
    """Give work that is named for one of the gradebook's groups to each of its members."""
    ids = _index_by_id(table)
    columns = _columns_of_teams(gathered, table)
    people = {plain_name(line.name) for line in table.lines}
    joined = []
    for work in gathered:
        owner = work.owner
        teams = _teams_named(owner, columns)
        is_one_student = not owner.id and owner.name.casefold() in ids
        own_rows = ids.get(owner.id.casefold())
        if own_rows:  # Canvas gives a team's work the id of one member, and Blackboard does not
            teams = {team: lines for team, lines in teams.items() if own_rows[0] in lines}
            is_one_student = bool(owner.attempt) or plain_name(owner.name) in people
        if not teams or is_one_student or work.students != [owner]:
            joined.append(work)
        elif len(set(teams.values())) > 1:
            reason = "Several groups of the gradebook have this name."
            joined.append(Work(owner, [replace(owner, owner_doubt=reason)]))
        else:
            (_, name), lines = next(iter(teams.items()))
            joined.append(Work(owner, [replace(_as(owner, line), team=name) for line in lines]))
    return joined


def _pieces(owner: Student) -> set[str]:
    """Return the name and its parts, as it may hold both a group's and a member's."""
    pieces = [owner.name, *owner.name.split(NAME_SEPARATOR)]
    if owner.attempt:  # Blackboard has a group's name in place of the username
        pieces.append(owner.id)
    return set(map(plain_name, pieces)) - {""}


def _columns_of_teams(gathered: list[Work], table: GradeTable) -> dict[int, _Index]:
    """Index the lines by group, for the columns that know the most names of the download."""
    names: set[str] = set().union(*(_pieces(work.owner) for work in gathered))
    columns = {}
    fits = {}
    for column in table.group_columns:
        index = defaultdict(list)
        for line in table.lines:
            index[plain_name(readable(line.cells[column]))].append(line)
        columns[column] = dict(index)
        fits[column] = len(names & index.keys())
    best = max(fits.values(), default=0)
    return {column: index for column, index in columns.items() if fits[column] == best}


def _teams_named(
    owner: Student, columns: dict[int, _Index]
) -> dict[tuple[int, str], tuple[Line, ...]]:
    """Return the members of each group that this may be, by its column and its exact name."""
    teams: dict[tuple[int, str], tuple[Line, ...]] = {}
    for column, index in columns.items():
        for piece in sorted(_pieces(owner)):
            for line in index.get(piece, []):
                team = column, readable(line.cells[column]).strip()
                teams[team] = (*teams.get(team, ()), line)
    return teams


def join_teams_and_names(gathered: list[Work], table: GradeTable) -> list[Work]:
    """Join the teams, and then everyone else by the username in their name, or by the name."""
    ids = _index_by_id(table)
    names = _index_by_name(gathered, table)
    joined = []
    for work in join_teams(gathered, table):
        owner = work.owner
        lines = _by_name(owner.name, names)
        if not lines and work.students == [owner]:
            lines = _by_username(owner.name, ids)
        if not owner.attempt or not lines:
            joined.append(work)
        elif len(lines) == 1:
            joined.append(Work(owner, [_as(owner, lines[0], owner.id)]))
        else:
            reason = "Several students of the gradebook have this name."
            labels = tuple(line.label for line in lines)
            joined.append(Work(owner, [replace(owner, owner_doubt=reason, possible_owners=labels)]))
    return joined


def _index_by_id(table: GradeTable) -> _Index:
    index = defaultdict(list)
    for line in table.lines:
        for id in {id.casefold() for id in (line.id, *line.other_ids) if id}:
            index[id].append(line)
    return dict(index)


def _index_by_name(gathered: list[Work], table: GradeTable) -> _Index:
    """Index the lines by name, in the order of given and family name that the download has."""
    given_first: _Index = defaultdict(list)
    family_first: _Index = defaultdict(list)
    for line in table.lines:
        given, family = line.given_and_family
        given_first[plain_name(given + family)].append(line)
        family_first[plain_name(family + given)].append(line)
    names = {plain_name(work.owner.name) for work in gathered}
    lead = len(names & given_first.keys()) - len(names & family_first.keys())
    if lead:
        return given_first if lead > 0 else family_first
    for name, lines in family_first.items():
        given_first[name] += [line for line in lines if line not in given_first[name]]
    return given_first


def _by_name(name: str, names: _Index) -> list[Line]:
    key = plain_name(name)
    return names.get(key, []) if key else []


def _by_username(name: str, ids: _Index) -> list[Line]:
    """Find the lines whose id stands before or after the name, as some sites have it."""
    words = [word for word in re.split(r"[\s,()]+", name) if word.strip("-")]
    if not words:
        return []
    for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
        lines = []
        for line in ids.get(word.casefold(), []):
            given, family = map(plain_name, line.given_and_family)
            # One student's username may be another's given name.
            fits = plain_name("".join(rest)) in (given + family, family + given)
            stands_apart = word in name.split(NAME_SEPARATOR) or any(map(str.isdigit, word))
            # A number may be a group's, as in 'Group 12', so it needs the name beside it.
            is_checkable = bool(family) or len(rest) == 1
            if fits or (stands_apart and not (word.isdigit() and is_checkable)):
                lines.append(line)
        if lines:
            return lines
    return []


def _as(owner: Student, line: Line, *other_ids: str) -> Student:
    ids = tuple(filter(None, [*line.other_ids, *other_ids]))
    return replace(owner, name=line.name, id=line.id, other_ids=ids)


def students_of(gathered: list[Work]) -> list[Student]:
    """List the students. Work waits for a person where it would be somebody's second."""
    counts: Counter[str] = Counter()
    was_joined = set()
    for work in gathered:
        for student in work.students:
            if student.id and student.entries:
                counts[student.id] += 1
                if student.id != work.owner.id or student.team:
                    was_joined.add(student.id)
    students = []
    in_doubt = {id for id in was_joined if counts[id] > 1}
    for work in gathered:
        clashing = [each for each in work.students if each.id in in_doubt and each.entries]
        students += [each for each in work.students if each not in clashing]
        if clashing:
            reason = "Other work in the download seems to be the same student's."
            labels = tuple(each.label for each in clashing)
            owner = replace(work.owner, owner_doubt=reason, possible_owners=labels)
            if owner.id in counts and work.students != [work.owner]:  # it is a member's
                owner = replace(owner, name=f"{owner.name}_{owner.id}".rstrip("_"), id="")
            students.append(owner)
    return list(dict.fromkeys(students))
