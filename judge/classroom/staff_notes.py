"""Words what the staff should know about a class, such as decisions that have gone stale."""

import json
import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from judge.classroom.class_marker import ClassMarker, StaffFiles
from judge.classroom.decisions_file import ClassDecisions
from judge.classroom.file_names import DECISIONS, MARKS
from judge.classroom.people import Student
from judge.classroom.platforms import LateBy
from judge.marking.dropping import dropped_results
from judge.marking.merging import merge_findings
from judge.model import Evidence, MistakeKind, Report
from judge.reports import NOT_CONTAINED
from judge.text import listing, suggestion

_NAMES_LISTED = 1000


@dataclass(frozen=True)
class Matches:
    """What one student's work offers to the decisions."""

    keys: frozenset[str]
    dropped: frozenset[str]  # the dropped cases that they have
    # Whether hidden cases still cost marks in a part where a mistake of theirs has a price.
    pays_for_hidden: bool


def matches_of(evidence: Evidence, report: Report, decisions: ClassDecisions) -> Matches:
    keys = frozenset(finding.key for finding in merge_findings(evidence.findings))
    dropped = frozenset(map(str, dropped_results(evidence, decisions.drop)))
    priced_parts = set()
    for finding in report.findings:
        if finding.is_priced and finding.kind is MistakeKind.SUBSTANCE:
            priced_parts.update(finding.parts)
    pays_for_hidden = False
    for part in report.parts:
        if part.name in priced_parts and not part.by_staff:
            pays_for_hidden |= any(each.hidden and not each.is_right for each in part.results)
    return Matches(keys, dropped, pays_for_hidden)


def class_notes(marker: ClassMarker, files: StaffFiles, matches: Sequence[Matches]) -> list[str]:
    """Return the notes. `matches` has an entry for each of `marker.students_with(files)`."""
    notes = [] if marker.stored.contained else [NOT_CONTAINED]
    notes += marker.stored.notes
    if marker.assignment.is_narrowed:
        counted = listing(part.name for part in marker.assignment.parts)
        notes.append(f"Scores count only Part {counted}, and only your own marks for that.")
    notes += _stale_decisions(marker, files, matches)
    students = marker.students_with(files)
    notes += _on_attempts(students)
    notes += _on_teams(students, files)
    notes += _on_owners(marker, students)
    notes += _on_lateness(marker, students, files.decisions)
    paying = []
    for student, own in zip(students, matches, strict=True):
        notes += on_stale_marks(marker, files, student)
        if own.pays_for_hidden:
            paying.append(student.label)
    if paying:
        notes.append(
            "These have a priced or forgiven mistake, and also fail hidden cases of that part. The "
            "judge can't tell whether it is the cause, so those cases still cost marks: "
            f"{listing(paying, _NAMES_LISTED)}."
        )
    for student in marker.stored.students:
        used = marker.stored.programs.get(student.label, {})
        if files.decisions.programs.get(student, {}) != used:
            notes.append(
                f"The choice of programs for {student.label} has changed, and takes effect once "
                f"you run 'grade' with --student {shlex.quote(student.id or student.name)}."
            )
    return notes


def on_stale_marks(marker: ClassMarker, files: StaffFiles, student: Student) -> list[str]:
    notes = []
    for mark in files.marks.get(student, []):
        for old in marker.stored.outdated_marks:
            if old.is_still(student, mark):
                notes.append(
                    f"{MARKS}: the mark of {old.score:g} for {student.label} was out of "
                    f"{old.old_max_score:g}, but marks are now out of the full maximum. It is "
                    "not used until you change that row's score or comment."
                )
        for stale in marker.stored.stale_marks:
            if stale.is_still(student, mark):
                where = f" on {mark.part}" if mark.part else ""
                effect = "Your score is not used" if stale.voids_score else "Your mark still counts"
                notes.append(
                    f"{MARKS}: since you marked {student.label}{where}, {stale.change}. "
                    f"{effect}. Check it, and change that row's score or comment to confirm it."
                )
    return notes


def _on_listed_students(key: str, files: StaffFiles, keys: set[str]) -> list[str]:
    """Name those whom a decision lists, but does not reach."""
    place = files.decisions.places["mistakes", key]
    has_price = files.decisions.mistakes[key].cost is not None
    waiting, missed = [], []
    for student, own in files.decisions.limited[key].items():
        is_scored = any(each.score is not None for each in files.marks.get(student, []))
        if has_price and not own and not is_scored:
            waiting.append(student.label)
        elif keys.isdisjoint(own):
            missed.append(student.label)
    notes = []
    if waiting:
        notes.append(
            f"{place}: the price of '{key}' fits no finding of {listing(waiting, _NAMES_LISTED)}. "
            "They wait until you remove or replace that entry, or give them a score."
        )
    if missed:
        notes.append(f"{place}: '{key}' fits no finding of {listing(missed, _NAMES_LISTED)}.")
    return notes


def _stale_decisions(
    marker: ClassMarker, files: StaffFiles, matches: Sequence[Matches]
) -> list[str]:
    decisions = files.decisions
    keys: set[str] = set()
    dropped: set[str] = set()
    for own in matches:
        keys |= own.keys
        dropped |= own.dropped
    notes = []
    for key in decisions.mistakes:
        if key in decisions.limited:
            notes += _on_listed_students(key, files, keys)
        elif key not in keys:
            notes.append(
                f"{decisions.places['mistakes', key]}: no finding has the key '{key}', so this "
                f"decision does nothing.{_hint(key, sorted(keys))}"
            )
    left_out = marker.scheme.part_points.keys() - {part.name for part in marker.assignment.parts}
    for name in decisions.drop:
        if name not in dropped and name.partition("/")[0] not in left_out:
            notes.append(
                f"{decisions.places['drop', name]}: there is no case '{name}', so nothing is "
                f"dropped.{_hint(name, marker.case_names())}"
            )
    for complaint in decisions.strangers.values():
        notes.append(f"{complaint} That entry does nothing.")
    return notes


def _hint(word: str, choices: list[str]) -> str:
    return f" {suggestion(word, choices)}" if choices else ""


def _on_attempts(students: list[Student]) -> list[str]:
    again = [each.label for each in students if each.attempt and each.attempt.count > 1]
    if not again:
        return []
    return [f"Handed in more than once, and judged on the last attempt: {listing(again, 20)}."]


def _on_teams(students: list[Student], files: StaffFiles) -> list[str]:
    """Name the teams in which staff have scored some members, and perhaps meant them all."""
    is_scored: dict[str, set[bool]] = {}
    for student in students:
        if student.team:
            scores = [mark.score is not None for mark in files.marks.get(student, [])]
            is_scored.setdefault(student.team, set()).add(any(scores))
    uneven = [team for team, found in is_scored.items() if len(found) > 1]
    if not uneven:
        return []
    return [
        f"{MARKS} scores only some members of these teams. To score them all, write the team's "
        f"name as the student: {listing(uneven, _NAMES_LISTED)}."
    ]


def _on_owners(marker: ClassMarker, students: list[Student]) -> list[str]:
    notes = []
    for student in students:
        if student.owner_doubt and not student.owners and marker.gradebook:
            work = json.dumps(student.id or student.name, ensure_ascii=False)
            note = f"Say whose work {student.label} is, in {DECISIONS}: owners: {{{work}: ID}}."
            if student.possible_owners:
                note += f" It may be that of {' or '.join(student.possible_owners)}."
            notes.append(note)
    return notes


def _on_lateness(
    marker: ClassMarker, students: list[Student], decisions: ClassDecisions
) -> list[str]:
    policy = decisions.late
    place = decisions.places.get(("late", ""))
    late = [student for student in students if student.late]
    notes = []
    if policy.due and marker.late_by is not LateBy.TIME:
        notes.append(
            f"{decisions.places['late', 'due']}: 'due' does nothing, as only a download from "
            "Blackboard or Brightspace has the times."
        )
    if policy.cost is None:
        if policy.extensions or policy.per_day:
            notes.append(f"{place}: the late policy has no cost, so it does nothing.")
        return notes
    if marker.late_by is LateBy.TIME and not policy.due:
        return [
            f"{place}: the late policy does nothing until it has the deadline, which the download "
            "does not give. Add it, as in due: 2027-03-31 23:59"
        ]
    if marker.late_by is None:
        notes.append(
            f"{place}: the late policy does nothing, as only an LMS's download says who was late, "
            "or for Moodle its worksheet."
        )
    on_time = [student.label for student in policy.extensions if student not in late]
    if on_time:
        notes.append(
            f"{place}: these have an extension, but were not late: {listing(on_time, 20)}."
        )
    is_charged = any(policy.extensions.get(student) != math.inf for student in late)
    if marker.late_by is LateBy.FLAG and policy.cost.number and is_charged:
        notes.append(
            "Canvas takes its own late penalty off an imported grade, and this one would come on "
            "top. If the course has a late policy in Canvas, use only one of the two."
        )
    return notes
