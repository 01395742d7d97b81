"""Works out who was late, and what the late policy holds for them."""

import math
from dataclasses import replace
from datetime import datetime, timedelta

from judge.classroom.decisions_file import LatePolicy
from judge.classroom.gradebook import Gradebook
from judge.classroom.moodle_worksheet import read_standings
from judge.classroom.people import Student
from judge.classroom.platforms import LateBy
from judge.model import Lateness


def with_days_late(students: list[Student], gradebook: Gradebook | None) -> list[Student]:
    """Add the days that the gradebook tells."""
    if gradebook is None or gradebook.platform.late_by is not LateBy.DAYS:
        return students
    standings = read_standings(gradebook.table, [student.name for student in students])
    days = {standing.line.id: standing.days_late for standing in standings}
    return [replace(each, days_late=days.get(each.id or each.name)) for each in students]


def against_deadline(student: Student, due: datetime | None) -> Student:
    """Return the student as late or not, if the download has the time of their attempt."""
    if student.attempt is None:
        return student
    time = _time_of(student)
    if due is None or time is None or time <= due:
        return replace(student, late=False, days_late=None)
    return replace(student, late=True, days_late=math.ceil((time - due) / timedelta(days=1)))


def _time_of(student: Student) -> datetime | None:
    try:
        return datetime.fromisoformat(student.attempt.time if student.attempt else "")
    except ValueError:
        return None


def lateness_of(student: Student, policy: LatePolicy, doubts: list[str]) -> Lateness | None:
    """Return what the policy holds for this student. Add a doubt if that can't be told."""
    if policy.cost is None:
        return None
    extension = policy.extensions.get(student, 0)
    if policy.due and student.attempt and not _time_of(student) and extension != math.inf:
        doubts.append("The time of this attempt can't be read, so it may have been late.")
    if not student.late:
        return None
    needs_days = extension != math.inf and (policy.per_day or extension > 0)
    if needs_days and student.days_late is None:
        doubts.append("This work came late, but the judge can't tell by how many days.")
        return None
    return Lateness(policy.cost, student.days_late, policy.per_day, extension, policy.comment)
