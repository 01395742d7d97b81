"""Finds the submissions of earlier years, in a results folder or in a class as `grade` takes it."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from judge.classroom.file_names import EVIDENCE, RESULTS
from judge.classroom.people import Student
from judge.classroom.roster import Roster, read_roster
from judge.classroom.stage import open_work
from judge.classroom.stored_class import CLASS_FILE, StoredClass, keep_sources, read_class
from judge.classroom.workers import each_result
from judge.errors import Refusal, SubmissionError
from judge.model import Options, Submission
from judge.storage.files import temporary_folder


@dataclass(frozen=True)
class EarlierClass:
    path: Path
    found: StoredClass | Roster

    def student_folders(self, scratch: Path, options: Options) -> list[tuple[Student, Path]]:
        """Return a folder for each student, as in evidence/. A download is unpacked for that."""
        if isinstance(self.found, StoredClass):
            folders = [self.path / EVIDENCE / name for name in self.found.folders]
            return list(zip(self.found.students, folders, strict=True))
        roster = self.found

        def unpack(number: int) -> None:
            with temporary_folder() as temporary:
                opened = open_work(roster, roster.students[number], temporary, options.contained)
                if isinstance(opened, Submission):
                    keep_sources(scratch / str(number), opened)

        with closing(each_result(unpack, len(roster.students), options.jobs)) as answers:
            list(answers)
        return [(student, scratch / str(number)) for number, student in enumerate(roster.students)]


def read_earlier_class(path: Path, download: Path, out: Path) -> EarlierClass:
    """Refuse a path that holds no earlier class."""
    if path.resolve() in (download.resolve(), out.resolve()):
        raise Refusal(f"--earlier: {path} is this class. Name another year's.")
    if (path / EVIDENCE / CLASS_FILE).is_file():
        return EarlierClass(path, read_class(path / EVIDENCE))
    if (path / RESULTS).is_file():
        raise Refusal(f"--earlier: {path} has results, but no sources. Name that year's download.")
    try:
        return EarlierClass(path, read_roster(path, None))
    except (Refusal, SubmissionError) as error:
        raise Refusal(f"--earlier: {error}") from None
