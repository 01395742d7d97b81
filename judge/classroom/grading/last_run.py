"""What a new run of `grade` takes over from the evidence that its folder already holds."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.classroom.file_names import EVIDENCE, file_stems
from judge.classroom.results.marker import ClassMarker, require_same_checks
from judge.classroom.results.migrations import version_1
from judge.classroom.results.staff.finder import StudentFinder
from judge.classroom.results.stale_marks import StaleMark, basis_of, has_no_new_file, what_changed
from judge.classroom.results.stored import StoredClass, has_evidence, read_class, read_evidence
from judge.classroom.roster.students import Roster
from judge.classroom.student import Student, by_name
from judge.errors import Refusal
from judge.model import Assignment, Evidence

_WHOLE_CLASS_NEEDED = "the whole class must be judged again. Leave out --student."


def find_students(names: Sequence[str], roster: Roster) -> list[Student]:
    finder = StudentFinder(roster.students, [])
    try:
        return list(dict.fromkeys(map(finder.find, names)))
    except ValueError as error:
        raise Refusal(f"--student: in {roster.download.path}, {error}") from None


class LastRun:
    def __init__(self, out: Path) -> None:
        self._stored = read_class(out) if has_evidence(out) else None
        folders = self._stored.folders_in(out / EVIDENCE) if self._stored else {}
        # By label, as a student's files may have changed.
        self._folders = {student.label: folder for student, folder in folders.items()}

    def with_others_kept(
        self, new: StoredClass, judged: list[Student], assignment: Assignment
    ) -> StoredClass:
        """Return the class in which only these students are new. All must be judged alike."""
        old = self._stored
        if old is None or self._is_without_facts:
            raise Refusal(f"An earlier release marked this class, so {_WHOLE_CLASS_NEEDED}")
        require_same_checks(old, assignment, _WHOLE_CLASS_NEEDED)
        if new.thorough != old.thorough:
            raise Refusal(f"--thorough is not as in the last run, so {_WHOLE_CLASS_NEEDED}")
        labels = {student.label for student in judged}
        ids = {student.id for student in judged if student.id}
        kept = [each for each in old.students if each.label not in labels and each.id not in ids]
        students = by_name([*kept, *judged])
        return replace(
            new,
            contained=old.contained and new.contained,
            source=old.source,
            students=students,
            folders=file_stems(students),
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
        from judge.classroom.results.migrations.moving_prices import move_prices

        return move_prices(marker, self._folders)

    @cached_property
    def _is_without_facts(self) -> bool:
        first = next(filter(None, map(_evidence_in, self._folders.values())), None)
        return bool(first and first.version == 1)

    def outdated_marks(self, marker: ClassMarker) -> list[version_1.OutdatedMark]:
        """Return the marks that were given out of another maximum."""
        if self._stored is None:
            return version_1.outdated_marks(marker.out, marker.marks)
        return self._stored.outdated_marks

    def stale_marks(self, marker: ClassMarker) -> list[StaleMark]:
        """Return the staff's marks whose basis differs in the new evidence."""
        if self._stored is None:
            return []
        stale = []
        for row in marker.mark_rows:
            student, mark = row.student, row.mark
            if mark.score is None and mark.adjust is None:
                continue
            old, new = self._folders.get(student.label), marker.folders.get(student)
            then, now = (basis_of(each, _evidence_in(each), mark) for each in (old, new))
            if known := [each for each in self._stored.stale_marks if each.is_still(student, mark)]:
                then = known[0].basis
            elif old and new and self._is_without_facts and has_no_new_file(old, new):
                then = replace(then, work=now.work)
            if change := what_changed(mark, then, now, marker.scheme):
                voids_score = mark.score is not None and then.work != now.work
                stale.append(StaleMark(student.name, student.id, mark, then, change, voids_score))
        return stale


def _evidence_in(folder: Path | None) -> Evidence | None:
    with suppress(Refusal):  # `grade` is the remedy for damaged evidence, so it must not stop there
        return read_evidence(folder) if folder else None
    return None
