"""Finds out whose each file is, in a folder of submissions or a download from Canvas or Moodle."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.classroom.gradebook import Gradebook
from judge.classroom.lms_names import Claim, canvas_claims, moodle_claims
from judge.classroom.people import CANVAS, FOLDER, MOODLE, Student
from judge.errors import SubmissionError
from judge.programs.languages import languages
from judge.submission.archive import count_entries, open_zip
from judge.submission.clutter import is_clutter
from judge.submission.unpack import OTHER_ARCHIVES, ZIP_FAULTS
from judge.text import listing

MAX_ENTRIES = 200_000

__all__ = ["CANVAS", "FOLDER", "MOODLE", "Roster", "Student", "read_roster"]


@dataclass(frozen=True)
class Roster:
    path: Path
    source: str
    students: list[Student]
    notes: list[str]


def read_roster(path: Path, gradebook: Gradebook | None) -> Roster:
    """List the students of a class, and refuse a gradebook that is not theirs."""
    ignored = {gradebook.path.resolve()} if gradebook else set()
    known_ids = {line.id for line in gradebook.lines} if gradebook else set()
    code_suffixes = [suffix for language in languages() for suffix in language.suffixes]
    tops = _top_level(path, ignored)
    moodle, canvas = moodle_claims(tops), canvas_claims(tops, known_ids)
    folders = [top for top in tops if top.endswith("/") and top not in moodle]
    source, claims = (MOODLE, moodle) if moodle else (CANVAS, canvas)
    if not moodle and len(canvas) <= len(folders):
        source, claims = FOLDER, _by_name(tops, {".zip", "", *OTHER_ARCHIVES, *code_suffixes})
    if not claims:
        raise SubmissionError(f"{path} holds no submissions: no folders, zips or source files")

    owned: dict[tuple[str, str], list[tuple[str, Claim]]] = defaultdict(list)
    for top, claim in claims.items():
        owned[claim.name, claim.id].append((top, claim))
    students = [
        Student(
            name,
            id,
            late=any(claim.late for _, claim in own),
            entries=tuple((top, claim.file) for top, claim in own if claim.file is not None),
            only_typed=all(claim.file is None for _, claim in own),
        )
        for (name, id), own in owned.items()
    ]
    students.sort(key=lambda student: (student.name.casefold(), student.id))
    if gradebook:
        gradebook.check(source, students)
    notes = []
    if strays := [top for top in tops if top not in claims]:
        notes.append(f"These belong to nobody: {listing(strays, 1000)}.")
    return Roster(path, source, students, notes)


def _top_level(path: Path, ignored: Collection[Path]) -> list[str]:
    """The entries that may each be one student's. A folder's ends in a slash."""
    if not path.exists():
        raise SubmissionError(f"{path} does not exist")
    names = [] if path.is_dir() else _zip_names(path)

    def inside(folder: str) -> list[str]:
        if path.is_dir():
            kept = (
                e for e in (path / folder).iterdir() if Path(os.path.realpath(e)) not in ignored
            )
            found = {folder + entry.name + "/" * entry.is_dir() for entry in kept}
        else:
            rests = (
                name.removeprefix(folder).partition("/")
                for name in names
                if name.startswith(folder)
            )
            found = {folder + head + slash for head, slash, _ in rests if head}
        return sorted(name for name in found if not is_clutter(PurePosixPath(name)))

    tops = inside("")
    while len(tops) == 1 and tops[0].endswith("/") and not moodle_claims(tops):
        # One folder is either a wrapper or the only student.
        inner = inside(tops[0])
        from_lms = moodle_claims(inner) or canvas_claims(inner)
        bundles = [name for name in inner if name.lower().endswith(("/", ".zip"))]
        if not from_lms and (path.is_dir() or 2 * len(bundles) <= len(inner)):
            break
        tops = inner
    return tops


def _zip_names(path: Path) -> list[str]:
    try:
        if count_entries(path, MAX_ENTRIES + 1) > MAX_ENTRIES:
            raise SubmissionError(f"{path} is over the limit of {MAX_ENTRIES:,} files for a class")
        with open_zip(path) as archive:
            return [name.replace("\\", "/") for name in archive.namelist()]
    except ZIP_FAULTS as error:
        raise SubmissionError(f"{path} is neither a folder nor a sound zip: {error}") from None


def _by_name(tops: list[str], suffixes: set[str]) -> dict[str, Claim]:
    paths = {top: PurePosixPath(top) for top in tops}
    paths = {t: p for t, p in paths.items() if t.endswith("/") or p.suffix.lower() in suffixes}
    names = {top: path.name if top.endswith("/") else path.stem for top, path in paths.items()}
    taken = Counter(names.values())
    claims = {}
    for top, path in paths.items():
        # A folder and a zip of one name stay apart, and are then seen to share an id.
        name, id = (names[top], "") if taken[names[top]] == 1 else (path.name, names[top])
        claims[top] = Claim(name, id, False, "" if top.endswith("/") else path.name)
    return claims
