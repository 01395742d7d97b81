"""Finds the stored submissions to compare, of this year and of earlier ones."""

from pathlib import Path

from judge.classroom.file_names import EVIDENCE, RESULTS, SOURCES
from judge.classroom.processes import all_results
from judge.classroom.results.stored import has_evidence, keep_sources, read_class, starter_files
from judge.classroom.roster.students import Roster, read_roster
from judge.classroom.roster.work import open_work
from judge.classroom.student import Student
from judge.errors import Refusal
from judge.model import Assignment, Options, Submission
from judge.storage.files import temporary_folder

Folders = dict[Student, Path]  # each is laid out as in evidence/
EarlierClass = Folders | Roster  # a results folder's, or a download's


def one_for_each_submission(folders: Folders) -> Folders:
    """Return those who have stored files. Of a team that shares them, only the first is kept."""
    firsts: dict[object, Student] = {}
    for student, folder in folders.items():
        if (folder / SOURCES).is_dir():
            firsts.setdefault(student.team or student.entries, student)
    return {student: folders[student] for student in firsts.values()}


def given_files(assignment: Assignment, folders: list[Path]) -> list[tuple[str, Path]]:
    """List the provided files, and the starter files that any of these students left untouched."""
    files = [(file.name, file.path) for part in assignment.parts for file in part.provided]
    files += [(name, each / SOURCES / name) for each in folders for name in starter_files(each)]
    return list(dict.fromkeys(files))


def read_earlier_class(path: Path, download: Path, out: Path) -> EarlierClass:
    """Refuse a path that holds no earlier class."""
    if path.resolve() in (download.resolve(), out.resolve()):
        raise Refusal(f"--earlier: {path} is this class. Name another year's.")
    if has_evidence(path):
        return read_class(path).folders_in(path / EVIDENCE)
    if (path / RESULTS).is_file():
        raise Refusal(f"--earlier: {path} has results, but no sources. Name that year's download.")
    try:
        return read_roster(path, None)
    except Refusal as error:
        raise Refusal(f"--earlier: {error}") from None


def unpacked(roster: Roster, scratch: Path, options: Options) -> Folders:
    """Store the files of a download that is not judged."""

    def unpack(number: int) -> None:
        with temporary_folder() as temporary:
            work = open_work(roster, roster.students[number], temporary, options.contained)
            if isinstance(work, Submission):
                keep_sources(scratch / str(number), work)

    all_results(unpack, len(roster.students), options.jobs)
    return {student: scratch / str(number) for number, student in enumerate(roster.students)}
