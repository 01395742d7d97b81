"""Marks one student of a stored class by the staff's files. It writes nothing."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from judge.assignment.find import bundled
from judge.assignment.select import select
from judge.classroom.decisions_file import ClassDecisions, case_names, read_decisions
from judge.classroom.file_names import DECISIONS, EVIDENCE, MARKS, NEXT_DECISIONS
from judge.classroom.gradebook import Gradebook, read_gradebook
from judge.classroom.late_work import against_deadline, lateness_of, with_days_late
from judge.classroom.people import Student
from judge.classroom.platforms import PLATFORMS, LateBy
from judge.classroom.staff_marks import (
    MarkRow,
    StudentFinder,
    mark_rows,
    marks_by_student,
    read_marks_sheet,
)
from judge.classroom.stored_class import (
    CLASS_FILE,
    EXPORT_FILE,
    StoredClass,
    read_class,
    read_evidence,
)
from judge.errors import Refusal
from judge.judging.fingerprint import CODE, what_is_checked
from judge.judging.judge import unjudged
from judge.marking.dropping import without_dropped
from judge.marking.mark import mark, scored_units
from judge.marking.merging import merge_findings
from judge.model import (
    Amount,
    Assignment,
    Decisions,
    Evidence,
    MistakeDecision,
    Report,
    StaffMark,
    Verdict,
)
from judge.text import listing

_PAID = MistakeDecision(Amount(0), "The price of another finding covers this one too.")


@dataclass(frozen=True)
class StaffFiles:
    """What decisions.yaml and marks.csv held at one moment."""

    decisions: ClassDecisions
    rows: list[MarkRow]
    marks: dict[Student, list[StaffMark]]


class ClassMarker:
    def __init__(
        self,
        out: Path,
        evidence_folder: Path,
        stored: StoredClass,
        assignment: Assignment,
        gradebook: Gradebook | None,
    ) -> None:
        self.out = out
        self.next_decisions = evidence_folder / NEXT_DECISIONS
        self.stored = stored = replace(stored, students=with_days_late(stored.students, gradebook))
        self.assignment = assignment
        self.gradebook = gradebook
        self.scheme = replace(assignment.scheme, same_maximum=True)
        self.platform = PLATFORMS.get(gradebook.source if gradebook else stored.source)
        self.finder = StudentFinder(stored.students, gradebook.students() if gradebook else [])
        self.folders: dict[Student, Path] = {}
        for student, name in zip(stored.students, stored.folders, strict=True):
            self.folders[student] = evidence_folder / name

    @property
    def late_by(self) -> LateBy | None:
        """How this class tells who was late, if it does."""
        if self.platform is None:
            return None
        if self.platform.late_by is LateBy.DAYS:
            return LateBy.DAYS if self.gradebook else None
        return self.platform.late_by if self.stored.source == self.platform.name else None

    @property
    def would_upload_a_part(self) -> bool:
        """Whether parts with marks were left out, and nobody has said to upload the rest."""
        judged = scored_units(self.scheme, [part.name for part in self.assignment.parts])
        everything = scored_units(self.scheme, self.scheme.part_points)
        return sum(judged.values()) < sum(everything.values()) and not self.stored.upload_part

    def case_names(self) -> list[str]:
        return list(chain.from_iterable(case_names(self.assignment).values()))

    def read_decisions(self, path: Path) -> ClassDecisions:
        lines = self.gradebook.table.lines if self.gradebook else []
        decisions = read_decisions(path, self.finder, self.assignment, lines)
        if decisions.late.per_day and self.late_by is LateBy.FLAG:
            raise Refusal(
                f"{decisions.places['late', 'per']}: a Canvas download says who was late, but not "
                "by how long. Leave out 'per: day', or use the late policy of Canvas."
            )
        return decisions

    def read_staff_files(self) -> StaffFiles:
        """Read both files. Refuse a mistake in either, with its line."""
        rows = mark_rows(read_marks_sheet(self.out / MARKS), self.scheme, self.finder)
        decisions = self.read_decisions(self.out / DECISIONS)
        if self.next_decisions.exists():
            decisions = self.read_decisions(self.next_decisions).as_in(self.out / DECISIONS)
        return StaffFiles(decisions, rows, marks_by_student(rows, self.assignment))

    def students_with(self, files: StaffFiles) -> list[Student]:
        """Return the class, and then those whose work came in another way and has only a mark."""
        students = dict.fromkeys([*self.stored.students, *files.marks])
        return [as_decided(student, files.decisions) for student in students]

    def evidence(self, student: Student) -> Evidence:
        if student in self.folders:
            return read_evidence(self.folders[student])
        judgement = Verdict.REVIEW, "Nothing of theirs is in the download."
        return unjudged(student.name, self.assignment, judgement, self.stored.contained)

    def report(self, student: Student, evidence: Evidence, files: StaffFiles) -> Report:
        return mark(evidence, self.scheme, self.decisions_for(student, evidence, files))

    def decisions_for(self, student: Student, evidence: Evidence, files: StaffFiles) -> Decisions:
        """Return only what bears on this student, so that it changes only if their report may."""
        student = as_decided(student, files.decisions)
        doubts = _doubts(student, evidence)
        marks = self._staff_marks(student, files, doubts)
        lateness = lateness_of(student, files.decisions.late, doubts)
        scored = {each.part for each in marks if each.score is not None}
        if any(each.is_failure and each.part not in scored for each in evidence.results):
            for key, limited in files.decisions.limited.items():
                if limited.get(student) == [] and files.decisions.mistakes[key].cost is not None:
                    doubts.append(f"The staff's price for '{key}' no longer fits this work.")
        mistakes = self._mistakes(student, evidence, files.decisions)
        notes = _how_it_came(student)
        return Decisions(marks, tuple(doubts), mistakes, files.decisions.drop, lateness, notes)

    def _mistakes(
        self, student: Student, evidence: Evidence, decisions: ClassDecisions
    ) -> dict[str, MistakeDecision]:
        """Return the decision on each finding. One that lists the student goes before any other."""
        mistakes = {}
        for finding in evidence.findings:
            if finding.key in decisions.mistakes and finding.key not in decisions.limited:
                mistakes[finding.key] = decisions.mistakes[finding.key]
        own: dict[str, list[MistakeDecision]] = {}
        for key, limited in decisions.limited.items():
            if student in limited:
                findings = merge_findings(evidence.findings)
                shown = without_dropped(replace(evidence, findings=tuple(findings)), decisions.drop)
                present = {finding.key for finding in shown.findings}
                decision = decisions.mistakes[key]
                for new_key in filter(present.__contains__, limited[student]):
                    own.setdefault(new_key, []).append(decision)
                    if decision.cost and decision.cost.number:
                        decision = _PAID
        maximum = sum(scored_units(self.scheme, [p.name for p in self.assignment.parts]).values())
        for key, several in own.items():
            costs = [each.cost.of(maximum) for each in several if each.cost]
            if not costs and key in mistakes:  # a comment alone leaves the class's price standing
                several = [mistakes[key], *several]
            cost = Amount(sum(costs)) if costs else several[0].cost
            comments = dict.fromkeys(each.comment for each in several if each.comment)
            mistakes[key] = MistakeDecision(cost, "\n".join(comments))
        return mistakes

    def _staff_marks(
        self, student: Student, files: StaffFiles, doubts: list[str]
    ) -> tuple[StaffMark, ...]:
        marks = []
        for each in files.marks.get(student, []):
            for old in self.stored.outdated_marks:
                if old.is_still(student, each):
                    doubts.append(
                        f"The staff's mark of {old.score:g} was out of {old.old_max_score:g}, "
                        f"but marks are now out of {each.max_score:g}."
                    )
                    each = replace(each, score=None)
            for stale in self.stored.stale_marks:
                if stale.voids_score and stale.is_still(student, each):
                    doubts.append("This work has changed since the staff gave it a score.")
                    each = replace(each, score=None)
            marks.append(each)
        return tuple(marks)


def as_decided(student: Student, decisions: ClassDecisions) -> Student:
    """Return the same student, with what the deadline and the named owners make of them."""
    student = against_deadline(student, decisions.late.due)
    return replace(student, owners=decisions.owners.get(student, ()))


def _doubts(student: Student, evidence: Evidence) -> list[str]:
    doubts = [student.doubt] if student.doubt else []
    if student.owner_doubt and not student.owners:
        doubts.append(student.owner_doubt)
    # Some students hand in one file at a time, or later add the one that they forgot.
    if student.attempt and student.attempt.left_behind:
        verdicts = {result.verdict for result in evidence.results}
        if verdicts & {Verdict.MISSING, Verdict.COMPILE_ERROR}:
            files = listing(student.attempt.left_behind)
            doubts.append(f"The last attempt may be incomplete: only earlier ones have {files}.")
    return doubts


def _how_it_came(student: Student) -> tuple[str, ...]:
    notes = []
    if student.team:
        notes.append(f"This is the work of a team: {student.team}")
    attempt = student.attempt
    if attempt and attempt.count > 1 and attempt.time:
        notes.append(f"Of {attempt.count} attempts, the one of {attempt.time[:16]} was judged")
    return tuple(notes)


def require_evidence(out: Path) -> None:
    if not (out / EVIDENCE / CLASS_FILE).is_file():
        raise Refusal(f"{out} holds no evidence, so 'grade' is needed")


def load_marker(out: Path, assignment_name: str | None) -> ClassMarker:
    """Read a results folder's class, and its assignment as it now is."""
    require_evidence(out)
    stored = read_class(out / EVIDENCE)
    selection = stored.selection_at(out)
    assignment = select(replace(selection, assignment=assignment_name or selection.assignment))
    # Earlier releases did not record the code. A bundled assignment's changes with the judge.
    is_exempt = CODE not in stored.checked or selection.assignment in bundled()
    require_same_checks(stored, assignment, "'grade' is needed", [CODE] if is_exempt else [])
    gradebook = None
    if (out / EVIDENCE / EXPORT_FILE).exists():
        gradebook = read_gradebook(out / EVIDENCE / EXPORT_FILE, assignment.name, stored.column)
    return ClassMarker(out, out / EVIDENCE, stored, assignment, gradebook)


def require_same_checks(
    stored: StoredClass, assignment: Assignment, consequence: str, but: Collection[str] = ()
) -> None:
    now = what_is_checked(assignment)
    changed = [name for name in now | stored.checked if now.get(name) != stored.checked.get(name)]
    changed = [name for name in changed if name not in but]
    if changed == [CODE] and CODE not in stored.checked:
        raise Refusal(f"The last run kept no record of {CODE}, so {consequence}")
    if changed:
        raise Refusal(
            f"There has been a change to {listing(changed)} since the class was judged, "
            f"so {consequence}"
        )
