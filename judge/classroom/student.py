"""One student -> Report, from the cache if all that decides it is unchanged."""

import hashlib
import os
from dataclasses import dataclass, replace
from pathlib import Path

from judge.classroom.roster import Roster, Student
from judge.classroom.stage import stage
from judge.errors import SubmissionError
from judge.judging.judge import describe_fault, grade, unjudged, unopened
from judge.model import Assignment, Options, Report, Status, Verdict
from judge.storage.cache import Store
from judge.storage.files import temporary_folder
from judge.submission.unpack import open_submission


@dataclass(frozen=True)
class Grader:
    roster: Roster
    assignment: Assignment
    options: Options
    store: Store
    fingerprint: str

    def report(self, student: Student) -> tuple[Report, bool]:
        """Also says whether it came from the cache."""
        if not (student.entries or student.only_typed):
            return self.unjudged(
                student, Verdict.REVIEW, "Nothing of theirs is in the download."
            ), False
        if student.only_typed:
            return self.unjudged(
                student, Verdict.REVIEW, "Only text or a link was handed in."
            ), False
        try:
            with temporary_folder() as temporary:
                report, cached = self._judge(student, temporary)
            return replace(report, submission=student.name), cached
        except SubmissionError as error:
            return unopened(student.name, self.assignment, self.options, error), False
        except Exception as error:
            return self.unjudged(student, Verdict.JUDGE_ERROR, describe_fault(error)), False

    def unjudged(self, student: Student, verdict: Verdict, message: str) -> Report:
        return unjudged(student.name, self.assignment, self.options, verdict, message)

    def _judge(self, student: Student, folder: Path) -> tuple[Report, bool]:
        path = stage(self.roster, student, folder / "handed-in")
        submission = open_submission(path, folder / "copy")
        digest = hashlib.sha256(ascii((self.fingerprint, submission.unread)).encode())
        for file in submission.files:
            with (submission.root / file).open("rb") as stream:
                digest.update(
                    os.fsencode(file) + b"\0" + hashlib.file_digest(stream, "sha256").digest()
                )
        key = digest.hexdigest()
        if isinstance(known := self.store.get(key), Report):
            return known, True
        # The copy that was hashed is what is judged, even if the original changes meanwhile.
        report = grade(submission, self.assignment, self.options)
        if report.status is not Status.NOT_GRADED:
            self.store.put(key, report)
        return report, False
