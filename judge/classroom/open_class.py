"""A results folder that is held in memory, so that staff can decide and see the marks move.

    opened = OpenClass(Path("results"))
    opened.refresh()                          # before each use: takes in edits made on disk
    seen = opened.mistake_fields(key)         # {"cost": "", "comment": ""}
    opened.set_mistake(key, {"cost": "3"}, seen)
    opened.report(0), opened.rows()           # only those whom it touches are marked again
    opened.write_results()                    # what `mark` does

A student is known by their number, which is their place in `members`. Fields are text as a person
types it, and empty text clears one. Fields that are not given stay as they are. An edit raises
`Conflict` if a field on disk is no longer as in `seen` (None skips that test), and `Refusal` if a
value is not valid. In both cases nothing is written. To undo an edit, swap `fields` and `seen`.
One thread at a time may use it.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from judge.classroom.class_marker import ClassMarker, StaffFiles, load_marker
from judge.classroom.conflicts import Conflict, Fields, require_unchanged
from judge.classroom.decisions_editor import DecisionsEditor
from judge.classroom.decisions_file import EXCUSED, ClassDecisions
from judge.classroom.file_names import DECISIONS, EVIDENCE, MARKS, feedback_paths
from judge.classroom.grade_table import Line, heading
from judge.classroom.gradebook import Gradebook
from judge.classroom.gradebook_ids import find_lines
from judge.classroom.live_marks import LiveMarks, Member
from judge.classroom.marks_editor import MarksEditor, by_entry, fields_of
from judge.classroom.people import Student
from judge.classroom.results import mark_class
from judge.classroom.results_folder import open_results_folder
from judge.classroom.sheet import Sheet
from judge.classroom.similar_pairs import SimilarPairs, read_pairs
from judge.classroom.staff_marks import mark_rows, read_marks_sheet
from judge.classroom.staff_notes import class_notes, on_stale_marks
from judge.classroom.stored_class import CLASS_FILE, SOURCES
from judge.errors import Refusal
from judge.model import Assignment, MistakeDecision, Report, StaffMark
from judge.reports.class_results import ClassResults, Row
from judge.storage.files import write_atomically

__all__ = ["Conflict", "Member", "Merged", "OpenClass"]


@dataclass(frozen=True)
class Merged:
    """What came of merging a marks file."""

    taken: int  # how many entries gained something
    conflicts: list[str]  # a sentence for each entry that was left as it was


class OpenClass:
    def __init__(self, out: Path, assignment_name: str | None = None) -> None:
        self.out = out
        self.members: list[Member] = []
        self._assignment_name = assignment_name
        self._stamps: dict[str, bytes | None] = {}
        self._similar: SimilarPairs | None = None  # read when it is first needed
        self.refresh()

    @property
    def assignment(self) -> Assignment:
        return self._marker.assignment

    @property
    def gradebook(self) -> Gradebook | None:
        return self._marker.gradebook

    @property
    def decisions(self) -> ClassDecisions:
        return self._files.decisions

    @property
    def similar(self) -> SimilarPairs:
        if self._similar is None:
            self._similar = read_pairs(self.out / EVIDENCE)
        return self._similar

    def refresh(self) -> bool:
        """Take in edits and regrades made meanwhile. Return whether there were any.

        It is cheap. While a file is faulty it raises Refusal, and the last sound state is kept.
        """
        class_file = f"{EVIDENCE}/{CLASS_FILE}"
        stamps = {name: _stamp(self.out / name) for name in (class_file, DECISIONS, MARKS)}
        if stamps == self._stamps:
            return False
        is_regraded = not self._stamps or stamps[class_file] != self._stamps[class_file]
        marker = load_marker(self.out, self._assignment_name) if is_regraded else self._marker
        self._files: StaffFiles = marker.read_staff_files()
        self._marker: ClassMarker = marker
        self._entries = by_entry(self._files.rows)
        students = marker.students_with(self._files)
        known = [(member.student, member.student.days_late) for member in self.members]
        if is_regraded or known != [(student, student.days_late) for student in students]:
            self._load_members(students, is_regraded)
        if is_regraded:
            self._similar = None
        self._marks.use(self._files)
        self._stamps = stamps
        return True

    def report(self, number: int) -> Report:
        """Return a student's report, with nothing hidden. `student_view` is what they may see."""
        return self._marks.of(self.members[number]).report

    def gain(self, number: int, key: str) -> float:
        """Return the marks that a student would gain if this mistake were forgiven."""
        return self._marks.gain(self.members[number], key)

    def report_under(self, number: int, decisions: ClassDecisions) -> Report:
        """Return the report that other decisions would give. Nothing is kept or written."""
        member = self.members[number]
        files = StaffFiles(decisions, self._files.rows, self._files.marks)
        return self._marker.report(member.student, member.evidence, files)

    def rows(self) -> list[Row]:
        """Return everyone in brief. A row is the same object until its student's report changes."""
        return [self._marks.of(member).row for member in self.members]

    def notes(self) -> list[str]:
        """Return what staff should know, such as decisions and marks that have gone stale."""
        matches = [self._marks.of(member).matches for member in self.members]
        return class_notes(self._marker, self._files, matches)

    def stale_marks(self, number: int) -> list[str]:
        """Return a sentence for each staff mark of this student that needs another look."""
        return on_stale_marks(self._marker, self._files, self.members[number].student)

    def staff_marks(self, number: int) -> list[StaffMark]:
        return self._files.marks.get(self.members[number].student, [])

    def mistake_fields(self, key: str) -> dict[str, str]:
        decision = self.decisions.mistakes.get(key, MistakeDecision())
        return {"cost": str(decision.cost or ""), "comment": decision.comment}

    def late_fields(self) -> dict[str, str]:
        late = self.decisions.late
        per = "day" if late.per_day else ""
        return {"cost": str(late.cost or ""), "per": per, "comment": late.comment}

    def extension(self, number: int) -> str:
        """Return a number of days, 'excused', or empty text."""
        days = self.decisions.late.extensions.get(self.members[number].student)
        if days is None:
            return ""
        return EXCUSED if days == math.inf else f"{days:g}"

    def mark_fields(self, number: int, part: str = "") -> dict[str, str]:
        """Return score, adjust and comment. `part` is a part, a criterion, or empty for all."""
        return fields_of(self._entries.get((self.members[number].student, part), []))

    def set_mistake(self, key: str, fields: Fields, seen: Fields | None) -> None:
        """Set a mistake's `cost` or `comment`."""
        with self._editing_decisions() as editor:
            require_unchanged(f"the mistake '{key}'", self.mistake_fields(key), fields, seen)
            editor.set_fields(("mistakes", key), fields)

    def set_dropped(self, case: str, is_dropped: bool, comment: str = "") -> None:
        """Drop or restore a case, which is named as by `str(result.check)`."""
        with self._editing_decisions() as editor:
            editor.set_dropped(case, is_dropped, comment)

    def set_late(self, fields: Fields, seen: Fields | None) -> None:
        """Set the late policy's `cost`, `per` or `comment`."""
        with self._editing_decisions() as editor:
            require_unchanged("the late policy", self.late_fields(), fields, seen)
            editor.set_fields(("late",), fields)

    def set_extension(self, number: int, length: str, seen: str | None) -> None:
        """Give a student a number of days or 'excused', or take their extension away."""
        student = self.members[number].student
        with self._editing_decisions() as editor:
            now = {"extension": self.extension(self._number_of(student))}
            before = None if seen is None else {"extension": seen}
            require_unchanged(student.label, now, {"extension": length}, before)
            keys = "late", "extensions"
            editor.set_fields(keys, {editor.name_under(keys, student, self._marker.finder): length})

    def set_mark(self, number: int, part: str, fields: Fields, seen: Fields | None) -> None:
        """Set a student's `score`, `adjust` or `comment`."""
        student = self.members[number].student
        with self._editing_marks() as editor:
            entry = f"{student.label}, {part}" if part else student.label
            require_unchanged(entry, fields_of(editor.rows(student, part)), fields, seen)
            editor.set_fields(student, part, fields)

    def merge_marks(self, path: Path) -> Merged:
        """Add another marks file's entries to marks.csv, but none that disagrees with ours."""
        with self._editing_marks() as editor:
            Sheet.read(path)  # refuses a file that is not there
            theirs = mark_rows(read_marks_sheet(path), self._marker.scheme, self._marker.finder)
            return Merged(*editor.merge(theirs))

    def write_results(self, jobs: int = 1) -> ClassResults:
        """Write the feedback, the tables, the page and the upload. Several jobs will fork."""
        return mark_class(self.out, self._assignment_name, jobs)

    def _number_of(self, student: Student) -> int:
        for member in self.members:
            if member.student == student:
                return member.number
        raise Conflict(f"The work of {student.label} was graded again. Your change was not saved.")

    def _load_members(self, students: list[Student], is_regraded: bool) -> None:
        known = {} if is_regraded else {each.student: each.evidence for each in self.members}
        lines = self.gradebook.table.lines if self.gradebook else []
        found = find_lines(students, lines, self._marker.stored.source)
        paths = feedback_paths([(student.name, student.id) for student in students])
        members = []
        for number, (student, line) in enumerate(zip(students, found, strict=True)):
            name, section = student.name, ""
            if self.gradebook and isinstance(line, Line):
                name, section = line.name, _section(self.gradebook, line)
            evidence = known.get(student) or self._marker.evidence(student)
            folder = self._marker.folders.get(student)
            sources = folder / SOURCES if folder and (folder / SOURCES).is_dir() else None
            members.append(Member(number, student, name, section, evidence, sources, paths[number]))
        self.members = members
        self._marks: LiveMarks = LiveMarks(self._marker, members, self._files)

    @contextmanager
    def _editing_decisions(self) -> Iterator[DecisionsEditor]:
        with self._new_version(DECISIONS) as draft:
            editor = DecisionsEditor(self.out / DECISIONS)
            yield editor
            draft.write_bytes(editor.to_bytes())
            with _refused_plainly(draft):
                self._marker.read_decisions(draft)

    @contextmanager
    def _editing_marks(self) -> Iterator[MarksEditor]:
        with self._new_version(MARKS) as draft:
            editor = MarksEditor(self.out / MARKS, self._marker.scheme, self._marker.finder)
            yield editor
            draft.write_bytes(editor.to_bytes())
            with _refused_plainly(draft):
                mark_rows(read_marks_sheet(draft), self._marker.scheme, self._marker.finder)

    @contextmanager
    def _new_version(self, name: str) -> Iterator[Path]:
        """Give a path to write a file's new version to, and then move that into place."""
        path = (self.out / name).resolve()
        with open_results_folder(self.out) as folder:
            self.refresh()
            yield folder.draft / name
            # A spreadsheet or an editor knows nothing of the folder's lock.
            if _stamp(path) != self._stamps[name]:
                raise Conflict(f"{name} was saved by someone else just now. Try again.")
            mode = path.stat().st_mode if path.exists() else None
            write_atomically(path, (folder.draft / name).read_bytes())
            if mode:
                path.chmod(mode)
        self.refresh()


@contextmanager
def _refused_plainly(draft: Path) -> Iterator[None]:
    """Take the file and line out of a refusal, as the faulty version is never saved."""
    try:
        yield
    except Refusal as error:
        message = re.sub(rf"^{re.escape(str(draft))}, line \d+: ", "", str(error))
        raise Refusal(message[:1].upper() + message[1:]) from None


def _stamp(path: Path) -> bytes | None:
    """Return a file's contents, as its time and size may stay the same through a quick edit."""
    try:
        return path.read_bytes()
    except OSError:
        return None


def _section(gradebook: Gradebook, line: Line) -> str:
    for title, cell in zip(gradebook.table.heading_rows[0], line.cells, strict=False):
        if heading(title) in ("section", "group"):
            return cell.strip()
    return ""
