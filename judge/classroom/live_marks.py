"""Keeps each student's report in memory, and works out as few as it can after a decision.

A student is marked again only if the decisions that bear on them have changed. Those with the same
results and findings, as most who made the same mistakes have, are marked once for all of them.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from judge.classroom.class_marker import ClassMarker, StaffFiles, as_decided
from judge.classroom.people import Student
from judge.classroom.staff_notes import Matches, matches_of
from judge.marking.mark import mark
from judge.marking.student_view import student_view
from judge.model import Amount, Decisions, Evidence, MistakeDecision, Report
from judge.reports.class_results import Row, row_for


@dataclass(frozen=True)
class Member:
    """A student of the class, with all that is known of them."""

    number: int
    student: Student  # has name, id, label, late and days_late
    real_name: str  # from the gradebook, or else as in the download
    section: str  # Canvas's section or Moodle's group; empty if there is none
    evidence: Evidence
    sources: Path | None  # the folder of their stored files
    feedback: str  # the path of their feedback in the results folder


@dataclass(frozen=True)
class Marked:
    decisions: Decisions
    report: Report
    row: Row
    matches: Matches
    gains: dict[str, float]  # see LiveMarks.gain; those who are marked alike share it


class LiveMarks:
    def __init__(self, marker: ClassMarker, members: list[Member], files: StaffFiles) -> None:
        self._marker = marker
        self._files = files
        self._marked: dict[int, Marked] = {}
        self._up_to_date: set[int] = set()
        self._shared: dict[tuple[int, str], Marked] = {}  # by group and decisions
        self._groups: list[int] = []  # for each member, the number of the first who is alike
        firsts: dict[object, int] = {}
        for member in members:
            work = _without_what_is_personal(member.evidence)
            key = work.results, work.mended, work.findings, tuple(work.chosen.items())
            self._groups.append(firsts.setdefault(key, member.number))

    def use(self, files: StaffFiles) -> None:
        """Go by these decisions and marks from now on."""
        self._files = files
        self._up_to_date.clear()
        self._shared.clear()

    def of(self, member: Member) -> Marked:
        number = member.number
        if number not in self._up_to_date:
            member = replace(member, student=as_decided(member.student, self._files.decisions))
            decisions = self._marker.decisions_for(member.student, member.evidence, self._files)
            old = self._marked.get(number)
            if old is None or (old.decisions, old.row.late) != (decisions, member.student.late):
                self._marked[number] = _for_member(self._of_group(member, decisions), member)
            self._up_to_date.add(number)
        return self._marked[number]

    def gain(self, member: Member, key: str) -> float:
        """Return the marks that forgiving a mistake would give. A price up to that lowers none."""
        marked = self.of(member)
        if key not in marked.gains:
            mistakes = marked.decisions.mistakes | {key: MistakeDecision(Amount(0))}
            decisions = replace(marked.decisions, mistakes=mistakes)
            forgiven = mark(member.evidence, self._marker.scheme, decisions)
            marked.gains[key] = round((forgiven.score or 0) - (marked.report.score or 0), 2)
        return marked.gains[key]

    def _of_group(self, member: Member, decisions: Decisions) -> Marked:
        key = self._groups[member.number], repr(decisions)
        if key not in self._shared:
            work = _without_what_is_personal(member.evidence)
            report = mark(work, self._marker.scheme, decisions)
            row = row_for(student_view(report, keep_names=True), 0, "", False, "")
            matches = matches_of(work, report, self._files.decisions)
            self._shared[key] = Marked(decisions, report, row, matches, {})
        return self._shared[key]


def _without_what_is_personal(evidence: Evidence) -> Evidence:
    """Leave out what bears on neither a mark nor a row. A program that failed to build does."""
    failed = {}
    for part, chosen in evidence.chosen.items():
        if any(program.failure for program in chosen.programs):
            failed[part] = chosen
    return replace(evidence, submission="", notes=(), chosen=failed)


def _for_member(shared: Marked, member: Member) -> Marked:
    evidence, student = member.evidence, member.student
    parts = [replace(part, chosen=evidence.chosen.get(part.name)) for part in shared.report.parts]
    report = replace(
        shared.report,
        submission=evidence.submission,
        notes=(*evidence.notes, *shared.report.notes),
        parts=tuple(parts),
        contained=evidence.contained,
    )
    row = replace(
        shared.row,
        number=member.number,
        name=evidence.submission,
        id=student.id,
        late=student.late,
        feedback=member.feedback,
    )
    return Marked(shared.decisions, report, row, shared.matches, shared.gains)
