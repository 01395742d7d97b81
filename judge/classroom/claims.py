"""What the names in a download say about its entries, and the students that this makes."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from judge.classroom.people import Attempt, Student


@dataclass(frozen=True)
class Claim:
    """Whose an entry of a class is, and what they called it."""

    name: str
    id: str
    file: str | None  # empty for a whole folder, and None for text, a link or a receipt
    late: bool = False
    attempt: str = ""  # the same for all entries that were handed in together
    time: str = ""  # of the attempt, as in 2027-03-01 23:59:00; empty if it can't be read
    members: tuple[tuple[str, str], ...] = ()  # a team's names and ids, if the download has them


Claims = dict[str, Claim]  # by entry


@dataclass(frozen=True)
class Download:
    """What there is to go by, besides the names of a class's entries."""

    known_ids: Collection[str]  # those of the gradebook
    list_folder: Callable[[str], set[str]]
    read_text: Callable[[str], str]


@dataclass(frozen=True)
class Work:
    """What one student or one team has handed in, and the students who get its mark."""

    owner: Student  # as the download names them
    students: list[Student]


def gather_work(claims: Claims, download: Download) -> list[Work]:
    """Make one piece of work of all the entries that have the same owner."""
    by_owner: dict[object, Claims] = defaultdict(dict)
    for entry, claim in claims.items():
        by_owner[claim.members or (claim.name, claim.id)][entry] = claim
    gathered = []
    for own in by_owner.values():
        first = next(iter(own.values()))
        owner = _last_attempt(own, download) if first.attempt else _student(own)
        members = [replace(owner, name=name, id=id, team=owner.name) for name, id in first.members]
        gathered.append(Work(owner, members or [owner]))
    return gathered


def _student(claims: Claims) -> Student:
    first = next(iter(claims.values()))
    files = tuple((entry, claim.file) for entry, claim in claims.items() if claim.file is not None)
    late = any(claim.late for claim in claims.values())
    return Student(first.name, first.id, late, files, only_typed=not files)


def _last_attempt(claims: Claims, download: Download) -> Student:
    """Make a student of the last attempt that has files."""
    by_time: dict[tuple[str, str], Claims] = defaultdict(dict)
    for entry, claim in claims.items():
        by_time[claim.time, claim.attempt][entry] = claim
    attempts = {time: _student(by_time[time]) for time in sorted(by_time)}
    with_files = [time for time, student in attempts.items() if student.entries]
    chosen = max(with_files or attempts)

    doubt = ""
    if len(attempts) > 1 and not all(time for time, _ in attempts):
        doubt = "The times of the attempts can't be read, so this may not be the last one."
    elif chosen != max(attempts):
        doubt = "The last attempt has no files, so an earlier one was judged."
    left_behind: set[str] = set()
    if len(with_files) > 1:
        for student in attempts.values():
            left_behind |= _file_names(student, download)
        left_behind -= _file_names(attempts[chosen], download)
    count = len({time or attempt for time, attempt in attempts})
    attempt = Attempt(chosen[0], count, tuple(sorted(left_behind)))
    return replace(attempts[chosen], doubt=doubt, attempt=attempt)


def _file_names(student: Student, download: Download) -> set[str]:
    names = set()
    for entry, name in student.entries:
        if name:
            names.add(name)
        else:
            names.update(PurePosixPath(inner).name for inner in download.list_folder(entry))
    return names
