"""Adds what Moodle's worksheet knows to the students of a download: teams, lateness and drafts."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from judge.classroom.claims import Work
from judge.classroom.feedback_file import Feedback
from judge.classroom.grade_table import GradeTable, Line
from judge.classroom.lms_names import moodle_claims
from judge.classroom.moodle_worksheet import Standing, folder_name, read_standings
from judge.classroom.people import Student
from judge.classroom.sheet import has_stray_bytes
from judge.text import printable

_DRAFT = "Moodle has this work as a draft, which was not submitted."
_WORD = re.compile(r"[^\W\d_]{2,}")


def join_worksheet(gathered: list[Work], table: GradeTable) -> list[Work]:
    """Turn the owners of a class's folders into students. A team becomes one for each member."""
    owners = [work.owner for work in gathered]
    from_moodle = [owner for owner in owners if _has_moodle_name(owner)]
    standings = read_standings(table, [owner.name for owner in from_moodle])
    by_id = {standing.line.id: standing for standing in standings}
    members: dict[str, list[Standing]] = defaultdict(list)
    for standing in standings:
        if standing.group is not None:
            members[folder_name(standing.group)].append(standing)
    folder_counts = Counter(folder_name(owner.name) for owner in from_moodle)
    # Only the default group's folder has no id.
    is_teamwork = bool(members) or any(not owner.id for owner in from_moodle)

    joined = []
    for owner in owners:
        team_name = folder_name(owner.name)
        own = by_id.get(owner.id or owner.name)
        is_named_for_team = team_name in members and (_has_moodle_name(owner) or not own)
        if is_named_for_team:
            students = _team(owner, members[team_name], folder_counts[team_name])
        elif not _has_moodle_name(owner):
            students = [_with_status(owner, own)]
        elif is_teamwork:
            students = [_member_or_nobody(owner, own)]
        elif own and table.column > 2 and _names_differ(owner.name, own.line):
            reason = (
                f"The number in this folder's name is that of {own.line.name} in the worksheet."
            )
            students = [_unjoined(owner, reason)]
        else:
            students = [_with_status(owner, own)]
        joined.append(Work(owner, students))
    return joined


def moodle_feedback_name(feedback: Feedback) -> str:
    """Name the feedback by the number that Moodle will look up.

    In a team assignment that is the number of the work's own folder: the team's, or in older
    versions the member's. A participant's number could be read as another team's.
    """
    claims = moodle_claims([entry for entry, _ in feedback.student.entries]).values()
    name, id = next(((claim.name, claim.id) for claim in claims), ("", ""))
    if feedback.line and not feedback.is_teamwork:
        name, id = feedback.line.name, feedback.line.id
    if not id:
        return ""
    # The number must be the second piece between underscores, and the name must not be hidden.
    name = re.sub(r"[_/\\\s]+", " ", printable(name)).strip(" .~")
    return f"{name or 'Participant'}_{id}_assignsubmission_file/feedback.txt"


def _has_moodle_name(owner: Student) -> bool:
    return owner.only_typed or bool(moodle_claims([entry for entry, _ in owner.entries]))


def _team(team: Student, members: list[Standing], folder_count: int) -> list[Student]:
    """Give a team's work to each of its members, unless two teams have that name."""
    students = []
    if folder_count <= 1 and len({member.group for member in members}) == 1:
        for member in members:
            student = replace(team, name=member.line.name, id=member.line.id, team=team.name)
            students.append(_with_status(student, member))
        return students
    reason = (
        "Several groups have this group's name, so the worksheet does not say whose work is whose."
    )
    for member in members:
        students.append(Student(member.line.name, member.line.id, False, (), doubt=reason))
    return [*students, _unjoined(team, reason)]


def _member_or_nobody(owner: Student, own: Standing | None) -> Student:
    """Deal with a folder that is named for no group, in a download of teams' work."""
    # Older versions of Moodle give each member a folder 'Group-Name', with that member's own id.
    if own and own.group:
        group, name = folder_name(own.group) + "-", folder_name(owner.name)
        if name.startswith(group) and not _names_differ(name.removeprefix(group), own.line):
            return _with_status(replace(owner, name=own.line.name, team=own.group), own)
    return _unjoined(owner, f"Nobody in the worksheet is in a group named '{owner.name}'.")


def _names_differ(name: str, line: Line) -> bool:
    """Say whether a folder's name and a participant's plainly have nothing in common."""
    # With blind marking, the folder is named like the identifier.
    known = f"{line.name} {line.cells[0]}".casefold()
    if "?" in known or has_stray_bytes("".join(line.cells)):  # it was saved in another encoding
        return False
    if folder_name(name).casefold() in folder_name(known):
        return False
    return set(_WORD.findall(known)).isdisjoint(_WORD.findall(name.casefold()))


def _unjoined(owner: Student, reason: str) -> Student:
    """Keep the work for a person to see, under a name and id that are no participant's."""
    name = f"{owner.name}_{owner.id}" if owner.id else owner.name
    return replace(owner, name=name, id="", owner_doubt=reason)


def _with_status(student: Student, standing: Standing | None) -> Student:
    if standing is None:
        return student
    return replace(student, late=standing.is_late, doubt=_DRAFT if standing.is_draft else "")
