"""Gathers each owner's entries of a download, and chooses among their attempts."""

from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from judge.classroom.lms.interface import Claims
from judge.classroom.lms.joining import HandIn
from judge.classroom.roster.download import Download
from judge.classroom.student import Attempt, Student


def gather_work(claims: Claims, download: Download) -> list[HandIn]:
    by_owner: dict[object, Claims] = defaultdict(dict)
    for entry, claim in claims.items():
        if claim.attempt and entry.endswith("/") and f"{entry[:-1]}.zip" in claims:
            claim = replace(claim, file=None)  # it was unpacked from that zip
        by_owner[claim.members or (claim.name, claim.id)][entry] = claim
    handed_in = []
    for own in by_owner.values():
        first = next(iter(own.values()))
        owner = _last_attempt(own, download) if first.attempt else _student(own)
        members = [replace(owner, name=name, id=id, team=owner.name) for name, id in first.members]
        handed_in.append(HandIn(owner, members or [owner]))
    return handed_in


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
    attempts = {time: _student(own) for time, own in by_time.items()}
    with_files = [time for time, student in attempts.items() if student.entries]
    chosen = max(with_files or attempts)

    doubt = ""
    if len(attempts) > 1 and not all(time for time, _ in attempts):
        doubt = "The times of the attempts can't be read, so this may not be the last one."
    elif chosen != max(attempts):
        doubt = "The last attempt has no files, so an earlier one was judged."
    left_behind: set[str] = set()
    if len(with_files) > 1:
        names = {time: _file_names(attempts[time], download) for time in with_files}
        left_behind = left_behind.union(*names.values()) - names[chosen]
    count = len({time or attempt for time, attempt in attempts})
    attempt = Attempt(chosen[0], count, tuple(sorted(left_behind)))
    return replace(attempts[chosen], doubt=doubt, attempt=attempt)


def _file_names(student: Student, download: Download) -> set[str]:
    names: set[str] = set()
    for entry, name in student.entries:
        names.update(
            [name] if name else (PurePosixPath(e).name for e in download.list_folder(entry))
        )
    return names
