"""Finds the staff's marks that were given on work, or on verdicts, that have since changed."""

from dataclasses import dataclass
from pathlib import Path

from judge.classroom.file_names import SOURCES
from judge.classroom.student import Student
from judge.judging.fingerprint import digest
from judge.model import Evidence, Scheme, StaffMark
from judge.storage.files import file_digest


@dataclass(frozen=True)
class Basis:
    """What a person had before them when they gave a mark."""

    work: str  # a hash of the student's files
    verdicts: dict[str, str]  # a hash for each part


@dataclass(frozen=True)
class StaleMark:
    """A row of marks.csv whose basis is no longer the student's present one."""

    name: str
    id: str
    mark: StaffMark
    basis: Basis
    change: str  # in words
    voids_score: bool = False  # it is a score for other files than the student now has

    doubt = "This work has changed since the staff gave it a score."

    def is_still(self, student: Student, mark: StaffMark) -> bool:
        """Whether this row of marks.csv is the one, and nobody has changed it since."""
        old = (
            self.name,
            self.id,
            self.mark.part,
            self.mark.score,
            self.mark.adjust,
            self.mark.comment,
        )
        return old == (student.name, student.id, mark.part, mark.score, mark.adjust, mark.comment)

    def note(self, label: str) -> str:
        where = f" on {self.mark.part}" if self.mark.part else ""
        effect = "Your score is not used" if self.voids_score else "Your mark still counts"
        return (
            f"since you marked {label}{where}, {self.change}. {effect}. Check it, and change that "
            "row's score or comment to confirm it."
        )


def basis_of(folder: Path | None, evidence: Evidence | None, mark: StaffMark) -> Basis:
    """Return the basis of stored work. Both are None for someone who handed nothing in.

    What a failing check earns matters to an adjustment, which adds to it, but not to a score.
    """
    contents = _contents(folder) if folder else []
    by_part: dict[str, list[str]] = {}
    for result in (*evidence.results, *evidence.mended) if evidence else ():
        earns = mark.score is None and bool(result.slips or result.share or result.partial_credit)
        outcome = f"{result.check} {result.verdict} {earns}"
        by_part.setdefault(result.part, []).append(outcome)
    return Basis(digest(contents), {part: digest(each) for part, each in by_part.items()})


def has_no_new_file(old_folder: Path, new_folder: Path) -> bool:
    """Compare work across releases, as earlier ones also kept copies of the assignment's files."""
    old, new = _contents(old_folder), _contents(new_folder)
    return old == new or (bool(new) and set(new) <= set(old))


def _contents(folder: Path) -> list[str]:
    # An LMS renames the files of work that is handed in again, so names don't count.
    return sorted(file_digest(file) for file in (folder / SOURCES).rglob("*") if file.is_file())


def what_changed(mark: StaffMark, then: Basis, now: Basis, scheme: Scheme) -> str:
    """Return what has changed under a mark, or empty text. Only judged parts count."""
    if then.work != now.work:
        return "their work has changed"
    criteria = {criterion.name: criterion.parts for criterion in scheme.rubric}
    for part in criteria.get(mark.part, [mark.part] if mark.part else scheme.part_points):
        is_in_both = part in then.verdicts and part in now.verdicts
        if is_in_both and then.verdicts[part] != now.verdicts[part]:
            what = "marks" if mark.score is None else "verdicts"
            return f"the {what} of Part {part} have changed"
    return ""
