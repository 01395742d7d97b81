"""Judges every student of a class, and stores the evidence in the results folder."""

import shutil
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from judge.assignment.select import Selection
from judge.authoring.prepare import load_all_hooks, prepare
from judge.checks.session import Progress
from judge.classroom import version_1
from judge.classroom.class_marker import ClassMarker
from judge.classroom.file_names import (
    EVIDENCE,
    MARKS,
    WHOLE_CLASS_FILES,
    feedback_paths,
    file_stems,
)
from judge.classroom.gradebook import Gradebook
from judge.classroom.results import ResultsWriter
from judge.classroom.results_folder import ResultsFolder, open_results_folder
from judge.classroom.roster import Roster, Student, read_roster
from judge.classroom.stage import stage
from judge.classroom.stored_class import (
    EXPORT_FILE,
    StoredClass,
    keep_sources,
    read_class,
    with_absolute_paths,
    write_class,
    write_evidence,
)
from judge.classroom.workers import each_result
from judge.errors import Refusal, SubmissionError, describe_fault
from judge.judging.cached import CachingJudge
from judge.judging.fingerprint import what_is_checked
from judge.judging.judge import judge_unopened, unjudged
from judge.model import Assignment, Evidence, Judgement, Options, Submission, Verdict
from judge.reports.class_results import ClassResults
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission.unpack import open_submission
from judge.text import plural


@dataclass(frozen=True)
class GradeRequest:
    """What `grade` was asked to do."""

    download: Path
    out: Path
    selection: Selection
    gradebook: Gradebook | None
    column: str | None


def grade_class(
    request: GradeRequest, assignment: Assignment, options: Options, progress: Progress
) -> ClassResults:
    """Judge and mark the class. All that can be refused is refused before anyone is judged."""
    _refuse_overlaps(request)
    roster = read_roster(request.download, request.gradebook)
    people = [(student.name, student.id) for student in roster.students]
    unrelated = [request.download, request.out]
    if request.gradebook:
        unrelated.append(request.gradebook.path)
    options = replace(options, all_parts=True, for_class=True, unrelated=tuple(unrelated))

    with open_results_folder(request.out) as folder:
        folder.require_free(feedback_paths(people))
        stored = StoredClass(
            selection=with_absolute_paths(request.selection),
            location=str(request.out.resolve()),
            checked=what_is_checked(assignment),
            contained=options.contained,
            source=roster.source,
            students=roster.students,
            folders=file_stems(people),
            notes=roster.notes,
            column=request.column,
            outdated_marks=[],
        )
        evidence_folder = folder.draft / EVIDENCE
        marker = ClassMarker(request.out, evidence_folder, stored, assignment, request.gradebook)
        stored.outdated_marks.extend(_outdated_marks(folder, marker))
        if options.contained:
            with temporary_folder() as trial, Sandbox(trial / "runs", 1) as sandbox:
                sandbox.require_containment()
        load_all_hooks(assignment)
        prepared = prepare(assignment, options)

        evidence_folder.mkdir()
        write_class(evidence_folder, stored)
        if request.gradebook:
            shutil.copyfile(request.gradebook.path, evidence_folder / EXPORT_FILE)
        folders = [evidence_folder / name for name in stored.folders]
        cached = _ClassJudge(roster, folders, prepared, options).judge_everyone(progress)
        writer = ResultsWriter(folder, marker)
        results = writer.write(options.jobs)
    if cached:
        results.notes.append(f"{plural(cached, 'result')} came from the cache.")
    return results


def _refuse_overlaps(request: GradeRequest) -> None:
    out, download = request.out.resolve(), request.download.resolve()
    if out.is_relative_to(download):
        raise Refusal(
            f"--out must not be inside the class, {request.download}. Choose another folder."
        )
    if download.is_relative_to(out / EVIDENCE):
        raise Refusal(f"{request.download} would be replaced. Keep it somewhere else.")
    if request.gradebook:
        own_files = [out / name for name in (*WHOLE_CLASS_FILES, MARKS)]
        if request.gradebook.path.resolve() in own_files:
            raise Refusal(f"{request.gradebook.path} would be overwritten. Keep it somewhere else.")


def _outdated_marks(folder: ResultsFolder, marker: ClassMarker) -> list[version_1.OutdatedMark]:
    """Return the stored marks whose meaning has changed. A bad marks.csv is refused here."""
    marks = marker.read_staff_files().marks
    if not folder.has_evidence:
        return version_1.outdated_marks(folder.path, marks)
    return read_class(folder.path / EVIDENCE).outdated_marks


class _ClassJudge:
    def __init__(
        self, roster: Roster, folders: list[Path], assignment: Assignment, options: Options
    ) -> None:
        self._roster = roster
        self._folders = folders
        self._assignment = assignment
        self._options = options
        jobs_each = max(1, options.jobs // len(roster.students))
        self._judge = CachingJudge(assignment, replace(options, jobs=jobs_each))

    def judge_everyone(self, progress: Progress) -> int:
        """Write each student's evidence into their folder. Return how many came from the cache."""
        students = self._roster.students
        cached = 0
        with closing(each_result(self._judge_one, len(students), self._options.jobs)) as answers:
            for done, (number, was_cached) in enumerate(answers, start=1):
                if was_cached is None:
                    died = Verdict.JUDGE_ERROR, "The judge's process for this submission was ended."
                    write_evidence(self._folders[number], self._unjudged(students[number], died))
                cached += bool(was_cached)
                progress("Grading", done, len(students))
        self._judge.cache.drop_old_entries()
        return cached

    def _judge_one(self, number: int) -> bool:
        """Write one student's evidence. Return whether it came from the cache."""
        student, folder = self._roster.students[number], self._folders[number]
        was_cached = False
        with temporary_folder() as temporary:
            opened = self._open(student, temporary)
            if isinstance(opened, Submission):
                keep_sources(folder, opened)
                evidence, was_cached = self._judged(student, opened)
            else:
                evidence = self._unjudged(student, opened)
        write_evidence(folder, evidence)
        return was_cached

    def _open(self, student: Student, temporary: Path) -> Submission | Judgement:
        """Return a private copy of the student's work, or why there is none."""
        if student.only_typed:
            return Verdict.REVIEW, "Only text or a link was handed in."
        if not student.entries:
            return Verdict.REVIEW, "Nothing of theirs is in the download."
        try:
            path = stage(self._roster, student, temporary / "handed-in")
            # Named as in `run`, since the length of a program's path moves its addresses.
            return replace(open_submission(path, temporary / "submission"), name=student.name)
        except Exception as error:
            return _judgement_for(error)

    def _judged(self, student: Student, submission: Submission) -> tuple[Evidence, bool]:
        try:
            return self._judge.judge(submission)
        except Exception as error:  # one student must not cost the others their results
            return self._unjudged(student, _judgement_for(error)), False

    def _unjudged(self, student: Student, judgement: Judgement) -> Evidence:
        return unjudged(student.name, self._assignment, judgement, self._options.contained)


def _judgement_for(error: Exception) -> Judgement:
    if isinstance(error, SubmissionError):
        return judge_unopened(error)
    return Verdict.JUDGE_ERROR, describe_fault(error)
