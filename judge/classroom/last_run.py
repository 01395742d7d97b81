"""What a new run of `grade` takes over from the evidence that its folder already holds."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.classroom import version_1
from judge.classroom.changed_work import Basis, StaleMark, basis_of, has_no_new_file, what_changed
from judge.classroom.class_marker import ClassMarker, StaffFiles, require_same_checks
from judge.classroom.file_names import EVIDENCE, file_stems
from judge.classroom.results_folder import ResultsFolder
from judge.classroom.roster import Roster, Student
from judge.classroom.staff_marks import StudentFinder
from judge.classroom.stored_class import SOURCES, StoredClass, read_class, read_evidence
from judge.errors import Refusal
from judge.model import Assignment, StaffMark

_WHOLE_CLASS_NEEDED = "the whole class must be judged again. Leave out --student."


def find_students(names: Sequence[str], roster: Roster) -> list[Student]:
    finder = StudentFinder(roster.students, [])
    try:
        return list(dict.fromkeys(map(finder.find, names)))
    except ValueError as error:
        raise Refusal(f"--student: in {roster.path}, {error}") from None


class LastRun:
    def __init__(self, folder: ResultsFolder) -> None:
        self._out = folder.path
        self._stored = read_class(self._out / EVIDENCE) if folder.has_evidence else None
        self._folders: dict[str, Path] = {}  # by label, as a student's files may have changed
        if self._stored:
            for student, name in zip(self._stored.students, self._stored.folders, strict=True):
                self._folders[student.label] = self._out / EVIDENCE / name

    def with_others_kept(
        self, new: StoredClass, judged: list[Student], assignment: Assignment
    ) -> StoredClass:
        """Return the class in which only these students are new. All must be judged alike."""
        old = self._stored
        if old is None:
            raise Refusal(f"{self._out} holds no evidence, so {_WHOLE_CLASS_NEEDED}")
        if self._is_without_facts:
            raise Refusal(f"An earlier release marked this class, so {_WHOLE_CLASS_NEEDED}")
        require_same_checks(old, assignment, _WHOLE_CLASS_NEEDED)
        if new.thorough != old.thorough:
            raise Refusal(f"--thorough is not as in the last run, so {_WHOLE_CLASS_NEEDED}")
        labels = {student.label for student in judged}
        ids = {student.id for student in judged if student.id}
        kept = [each for each in old.students if each.label not in labels and each.id not in ids]
        students = [*kept, *judged]
        students.sort(key=lambda student: (student.name.casefold(), student.id, student.name))
        return replace(
            new,
            contained=old.contained and new.contained,
            source=old.source,
            students=students,
            folders=file_stems([(student.name, student.id) for student in students]),
            programs={label: own for label, own in old.programs.items() if label not in labels},
        )

    def copy_others(self, marker: ClassMarker, judged: list[Student]) -> None:
        """Copy the evidence of all who were not judged now."""
        for student in marker.folders.keys() - set(judged):
            try:
                shutil.copytree(self._folders[student.label], marker.folders[student])
            except FileNotFoundError:
                message = f"The evidence on {student.label} is missing, so {_WHOLE_CLASS_NEEDED}"
                raise Refusal(message) from None

    def move_prices(self, marker: ClassMarker) -> list[str]:
        """Fit the decisions to the new findings, if the old ones have other keys."""
        if not self._is_without_facts:
            return []
        from judge.classroom.moving_prices import move_prices

        return move_prices(marker, self._folders, marker.next_decisions)

    def _only_lost_files(self, student: Student, marker: ClassMarker) -> bool:
        old, new = self._folders.get(student.label), marker.folders.get(student)
        if not (old and new and self._is_without_facts):
            return False
        return has_no_new_file(old / SOURCES, new / SOURCES)

    @cached_property
    def _is_without_facts(self) -> bool:
        for folder in self._folders.values():
            with suppress(Refusal):
                return read_evidence(folder).version == 1
        return False

    def outdated_marks(self, files: StaffFiles) -> list[version_1.OutdatedMark]:
        """Return the marks that were given out of another maximum."""
        if self._stored is None:
            return version_1.outdated_marks(self._out, files.marks)
        return self._stored.outdated_marks

    def stale_marks(self, marker: ClassMarker, files: StaffFiles) -> list[StaleMark]:
        """Return the staff's marks whose basis differs in the new evidence."""
        if self._stored is None:
            return []
        stale = []
        for row in files.rows:
            student, mark = row.student, row.mark
            if mark.score is None and mark.adjust is None:
                continue
            earlier = [each for each in self._stored.stale_marks if each.is_still(student, mark)]
            then = earlier[0].basis if earlier else _basis(self._folders.get(student.label), mark)
            now = _basis(marker.folders.get(student), mark)
            if not earlier and self._only_lost_files(student, marker):
                then = replace(then, work=now.work)
            change = what_changed(mark, then, now, marker.scheme)
            if change:
                voids_score = mark.score is not None and then.work != now.work
                stale.append(StaleMark(student.name, student.id, mark, then, change, voids_score))
        return stale


def _basis(folder: Path | None, mark: StaffMark) -> Basis:
    if folder is None:
        return basis_of(None, None)
    try:
        return basis_of(folder / SOURCES, read_evidence(folder), with_credit=mark.score is None)
    except Refusal:  # `grade` is the remedy for damaged evidence, so it must not stop there
        return basis_of(folder / SOURCES, None)
