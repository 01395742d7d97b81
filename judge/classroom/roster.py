"""Finds out whose each file is, in a folder of submissions or a download from Canvas or Moodle."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.classroom.gradebook import Gradebook
from judge.classroom.lms_names import Claim, canvas_claims, moodle_claims
from judge.classroom.moodle_students import join_worksheet
from judge.classroom.people import CANVAS, FOLDER, MOODLE, Student
from judge.errors import SubmissionError
from judge.programs.languages import languages
from judge.submission import archive
from judge.submission.clutter import is_clutter
from judge.text import listing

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
    source: str  # FOLDER, CANVAS or MOODLE
    students: list[Student]
    notes: list[str]  # sentences for the staff


def read_roster(path: Path, gradebook: Gradebook | None) -> Roster:
    """List the students in a folder or zip. Refuse a gradebook that is not this class's."""
    entries = _top_entries(path, gradebook)
    source, claims = _download_claims(entries, gradebook)
    others = [entry for entry in entries if entry not in claims]
    claims |= _claims_by_name(others, source, gradebook)
    if not claims:
        raise SubmissionError(f"{path} holds no submissions: no folders, zips or source files")

    students = _gather_students(claims)
    notes = []
    strays = [entry for entry in entries if entry not in claims]
    if strays:
        notes.append(f"These belong to nobody: {listing(strays, _NAMES_LISTED)}.")
    if gradebook:
        if gradebook.source == MOODLE and source != CANVAS:
            students = join_worksheet(students, gradebook.table)
        gradebook.check(source, students)
    students.sort(key=lambda student: (student.name.casefold(), student.id, student.name))
    return Roster(path, source, students, notes)


def _top_entries(path: Path, gradebook: Gradebook | None) -> list[str]:
    """List the paths in the class that may each be one student's. A folder's ends in a slash."""
    if not path.exists():
        raise SubmissionError(f"{path} does not exist")
    if path.is_dir():
        list_folder = partial(_list_on_disk, path, gradebook)
    else:
        list_folder = partial(class_zip.list_folder, class_zip.read_names(path))
    entries = _without_system_files(list_folder, "")
    while True:
        folder = _only_folder(entries)
        if not folder or moodle_claims(entries):
            return entries
        inner = _without_system_files(list_folder, folder)
        if not _wraps_class(path, folder, inner, gradebook):
            return entries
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


def _wraps_class(path: Path, folder: str, inner: list[str], gradebook: Gradebook | None) -> bool:
    """Say whether the only folder holds the whole class, and is not its only student."""
    if gradebook and gradebook.knows(_student_name(folder)):
        return False
    if _download_claims(inner, gradebook)[0] != FOLDER:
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
    entries: list[str], gradebook: Gradebook | None
) -> tuple[str, dict[str, Claim]]:
    """Return the form that most of the students' names have, and the claims in those names."""
    known_ids = set()
    if gradebook:
        known_ids = {line.id for line in gradebook.table.lines}
    forms = {MOODLE: moodle_claims(entries), CANVAS: canvas_claims(entries, known_ids)}
    for source, claims in forms.items():
        owners = {(claim.name, claim.id) for claim in claims.values()}
        if not owners:
            continue
        if gradebook and gradebook.source == source and any(id in known_ids for _, id in owners):
            return source, claims
        others = _count_other_students(entries, claims)
        # Moodle's names don't come about by chance, so it wins a tie.
        if len(owners) > others or (len(owners) == others and source == MOODLE):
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


def _gather_students(claims: dict[str, Claim]) -> list[Student]:
    """Make one student of all the entries that have the same name and id."""
    by_owner: dict[tuple[str, str], dict[str, Claim]] = defaultdict(dict)
    for entry, claim in claims.items():
        by_owner[claim.name, claim.id][entry] = claim
    students = []
    for (name, id), own in by_owner.items():
        files = tuple((entry, claim.file) for entry, claim in own.items() if claim.file is not None)
        late = any(claim.late for claim in own.values())
        students.append(Student(name, id, late, files, only_typed=not files))
    return students
