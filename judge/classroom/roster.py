"""Finds out whose each file is, in a folder of submissions or a download from an LMS."""

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.classroom.claims import Claim, Download, gather_work
from judge.classroom.gradebook import Gradebook
from judge.classroom.joining import students_of
from judge.classroom.people import CANVAS, FOLDER, MOODLE, Student
from judge.classroom.platforms import PLATFORMS
from judge.classroom.template_folder import find_template
from judge.errors import SubmissionError
from judge.languages.language import languages
from judge.model import MB
from judge.submission import archive
from judge.submission.clutter import is_clutter
from judge.submission.teachers_files import NONE, TeachersFiles
from judge.text import decode, listing

__all__ = ["CANVAS", "FOLDER", "MOODLE", "Roster", "Student", "read_roster"]

_NAMES_LISTED = 1000
_ARCHIVES = {".zip", *archive.OTHER_ARCHIVES}
# These are passed over without a note. Everything else gets a row or a note.
_SYSTEM_NAMES = {"__macosx", "__pycache__", ".git", ".ds_store", "thumbs.db", "desktop.ini"}
_STAFF_NAMES = {"readme", "notes", "index", "makefile", "license"}
_STAFF_SUFFIXES = {".csv", ".tsv", ".ods", ".xls", ".xlsx", ".yaml"}


@dataclass(frozen=True)
class Roster:
    """The students of a class, sorted by name."""

    path: Path
    source: str  # FOLDER, or the name of an LMS
    students: list[Student]
    notes: list[str]  # sentences for the staff
    template: str = ""  # the entry that is the teacher's starter code, and nobody's work
    teachers: TeachersFiles = NONE  # to keep out of everyone's work


def read_roster(path: Path, gradebook: Gradebook | None, teachers: TeachersFiles = NONE) -> Roster:
    """List the students in a folder or zip. Refuse a gradebook that is not this class's."""
    download = _open_download(path, gradebook)
    entries, left_out = _top_entries(path, download, gradebook, teachers)
    source, claims = _download_claims(entries, download, gradebook)
    if source in PLATFORMS:
        own_files = PLATFORMS[source].own_files
        entries = [entry for entry in entries if PurePosixPath(entry).name not in own_files]
    notes = []
    if left_out:
        notes.append(f"These are the staff's own, so they have no row: {listing(left_out)}.")
    template = _template_among(entries, path, gradebook) if source == FOLDER else ""
    if template:
        entries.remove(template)
        notes.append(f"{template} is taken for the starter code, so it has no row.")
    others = [entry for entry in entries if entry not in claims]
    claims |= _claims_by_name(others, source, gradebook)
    if not claims:
        raise SubmissionError(f"{path} holds no submissions: no folders, zips or source files")

    gathered = gather_work(claims, download)
    if gradebook and source in (FOLDER, gradebook.source):
        gathered = gradebook.platform.join(gathered, gradebook.table)
    students = students_of(gathered)
    strays = [entry for entry in entries if entry not in claims]
    if strays:
        notes.append(f"These belong to nobody: {listing(strays, _NAMES_LISTED)}.")
    if gradebook:
        gradebook.check(source, students)
    students.sort(key=lambda student: (student.name.casefold(), student.id, student.name))
    return Roster(path, source, students, notes, template, teachers)


def _template_among(entries: list[str], path: Path, gradebook: Gradebook | None) -> str:
    folders = [entry for entry in entries if entry.endswith("/") and _is_work(entry)]
    template = find_template(path, folders)
    if template and gradebook and gradebook.knows(_student_name(template)):
        return ""
    return template


def _open_download(path: Path, gradebook: Gradebook | None) -> Download:
    if not path.exists():
        raise SubmissionError(f"{path} does not exist")
    if path.is_dir():
        list_folder = partial(_list_on_disk, path, gradebook)
    else:
        list_folder = partial(class_zip.list_folder, class_zip.read_names(path))
    known_ids = {line.id for line in gradebook.table.lines} if gradebook else set()
    return Download(known_ids, list_folder, partial(_read_start, path))


def _read_start(path: Path, entry: str) -> str:
    """Return the start of a file in the class, or empty text if it can't be read."""
    try:
        if not path.is_dir():
            opened, by_entry = class_zip.open_indexed(path, os.getpid())
            with opened.open(by_entry[entry][entry]) as member:
                return decode(member.read(MB))
        if (path / entry).is_file():
            with (path / entry).open("rb") as file:
                return decode(file.read(MB))
    except (*archive.ZIP_FAULTS, OSError, KeyError):
        pass
    return ""


def _top_entries(
    path: Path, download: Download, gradebook: Gradebook | None, teachers: TeachersFiles
) -> tuple[list[str], list[str]]:
    """List the paths in the class that may each be one student's, and those that are the staff's.

    A folder's path ends in a slash.
    """
    left_out = []

    def entries_in(folder: str) -> list[str]:
        listed = _without_system_files(download.list_folder, folder)
        claims = _download_claims(listed, download, gradebook)[1]
        kept = []
        for entry in listed:
            is_student = entry in claims or (gradebook and gradebook.knows(_student_name(entry)))
            if is_student or _is_never_work(entry) or not teachers.fill(path / entry):
                kept.append(entry)
            else:
                left_out.append(entry)
        return kept

    entries = entries_in("")
    while True:
        folder = _only_folder(entries)
        if not folder or _download_claims([folder], download, gradebook)[0] != FOLDER:
            return entries, left_out
        inner = entries_in(folder)
        is_download = _download_claims(inner, download, gradebook)[0] != FOLDER
        if not _wraps_class(path, folder, inner, is_download, gradebook):
            return entries, left_out
        entries = inner


def _only_folder(entries: list[str]) -> str | None:
    """Return the one folder among the entries, if nothing else there could be a student's."""
    possible = [entry for entry in entries if not _is_never_work(entry)]
    if len(possible) == 1 and possible[0].endswith("/"):
        return possible[0]
    return None


def _without_system_files(list_folder: Callable[[str], set[str]], folder: str) -> list[str]:
    entries = []
    for entry in sorted(list_folder(folder)):
        name = PurePosixPath(entry).name.lower()
        if name not in _SYSTEM_NAMES and not name.startswith("._"):
            entries.append(entry)
    return entries


def _list_on_disk(root: Path, gradebook: Gradebook | None, folder: str) -> set[str]:
    entries = set()
    try:
        for path in (root / folder).iterdir():
            if path.is_dir():
                entries.add(f"{folder}{path.name}/")
            elif not (gradebook and path.is_file() and path.samefile(gradebook.path)):
                entries.add(folder + path.name)
    except OSError as error:
        raise SubmissionError(f"Can't read {error.filename}: {error.strerror}") from None
    return entries


def _wraps_class(
    path: Path, folder: str, inner: list[str], is_download: bool, gradebook: Gradebook | None
) -> bool:
    """Say whether the only folder holds the whole class, and is not its only student."""
    if gradebook and gradebook.knows(_student_name(folder)):
        return False
    if is_download:
        return True
    if gradebook and any(gradebook.knows(_student_name(entry)) for entry in inner):
        return True
    if path.is_dir():
        return False
    # Zipping a folder gives the zip that folder's name.
    if folder == f"{path.stem}/":
        return True
    bundles = [entry for entry in inner if entry.lower().endswith(("/", ".zip"))]
    return 2 * len(bundles) > len(inner)


def _download_claims(
    entries: list[str], download: Download, gradebook: Gradebook | None
) -> tuple[str, dict[str, Claim]]:
    """Return the form that most of the students' names have, and the claims in those names."""
    known_ids = download.known_ids
    for source, platform in PLATFORMS.items():
        claims = platform.read_names(entries, download)
        owners = {(claim.name, claim.id) for claim in claims.values()}
        if not owners:
            continue
        if gradebook and gradebook.source == source and any(id in known_ids for _, id in owners):
            return source, claims
        others = _count_other_students(entries, claims)
        wins_tie = not platform.has_chance_names
        if len(owners) > others or (len(owners) == others and wins_tie):
            return source, claims
    return FOLDER, {}


def _count_other_students(entries: list[str], claims: dict[str, Claim]) -> int:
    """Count the unclaimed work. A folder beside a zip of its name was unpacked from that."""
    claimed_names = set(map(_student_name, claims))
    count = 0
    for entry in entries:
        if _is_work(entry) and _student_name(entry) not in claimed_names:
            count += 1
    return count


def _claims_by_name(
    entries: list[str], source: str, gradebook: Gradebook | None
) -> dict[str, Claim]:
    """Make a student of each entry that looks like one's work, and name them after it."""
    work = [entry for entry in entries if _is_work(entry)]
    # Where students hand in single files, a PDF or a file in an unknown language is one of those.
    only_folders = bool(work) and all(entry.endswith("/") for entry in work)
    takes_any_file = source == FOLDER and not only_folders
    taken_names = set(map(_student_name, work))
    for entry in entries:
        name = _student_name(entry)
        if name in taken_names or _is_never_work(entry):
            continue
        is_known = gradebook and gradebook.knows(name)
        if is_known or (takes_any_file and not is_clutter(PurePosixPath(entry))):
            work.append(entry)

    name_counts = Counter(map(_student_name, work))
    claims = {}
    for entry in work:
        name, full_name = _student_name(entry), PurePosixPath(entry).name
        file = "" if entry.endswith("/") else full_name
        if name_counts[name] == 1:
            claims[entry] = Claim(name, "", file)
        else:
            # A folder and a zip of one name stay apart, and are then seen to share an id.
            claims[entry] = Claim(full_name, name, file)
    return claims


def _is_work(entry: str) -> bool:
    """Say whether an entry is a folder, an archive, a source file or an executable."""
    if _is_never_work(entry):
        return False
    suffix = PurePosixPath(entry).suffix.lower()
    if entry.endswith("/") or not suffix or suffix in _ARCHIVES:
        return True
    return any(suffix in language.suffixes for language in languages())


def _is_never_work(entry: str) -> bool:
    """Say whether an entry is hidden, or is a file that staff keep beside the submissions."""
    path = PurePosixPath(entry.lower())
    if path.name.startswith("."):
        return True
    if entry.endswith("/") or path.suffix in _ARCHIVES:
        return False
    return path.stem in _STAFF_NAMES or path.suffix in _STAFF_SUFFIXES


def _student_name(entry: str) -> str:
    path = PurePosixPath(entry)
    if entry.endswith("/"):
        return path.name
    return path.stem.removesuffix(".tar")
