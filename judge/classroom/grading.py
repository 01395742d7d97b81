"""Judges every student of a class, and stores the evidence in the results folder."""

import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.authoring.prepare import load_all_hooks, prepare
from judge.checks.session import Progress, teachers_files
from judge.classroom.class_judge import ClassJudge, ClassWork, Outcome
from judge.classroom.class_marker import ClassMarker, require_evidence
from judge.classroom.comparing import compare_class
from judge.classroom.earlier_work import read_earlier_class
from judge.classroom.file_names import (
    DECISIONS,
    EVIDENCE,
    MARKS,
    WHOLE_CLASS_FILES,
    feedback_paths,
    file_stems,
)
from judge.classroom.gradebook import Gradebook
from judge.classroom.last_run import LastRun, find_students
from judge.classroom.remembered import GradeOptions
from judge.classroom.results import ResultsWriter
from judge.classroom.results_folder import open_results_folder
from judge.classroom.roster import Roster, Student, read_roster
from judge.classroom.stored_class import (
    EXPORT_FILE,
    StoredClass,
    with_absolute_paths,
    write_class,
)
from judge.errors import Refusal
from judge.judging.fingerprint import what_is_checked
from judge.model import Assignment, Options
from judge.reports.class_results import ClassResults
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder, write_atomically
from judge.text import listing, plural

if TYPE_CHECKING:
    from judge.cluster.client import Cluster


@dataclass(frozen=True)
class GradeRequest:
    """What `grade` was asked to do."""

    download: Path
    out: Path
    options: GradeOptions
    gradebook: Gradebook | None
    students: tuple[str, ...] = ()  # the only ones to judge again, by id or name
    programs: dict[str, str] = field(default_factory=dict)  # that student's files, by role
    cluster: "Cluster | None" = None  # to judge on, in place of this machine


def grade_class(
    request: GradeRequest, assignment: Assignment, options: Options, progress: Progress
) -> ClassResults:
    """Judge and mark the class. All that can be refused is refused before anyone is judged."""
    _refuse_overlaps(request)
    if request.students:
        require_evidence(request.out)
    if request.cluster:
        request.cluster.require_scheduler()
    teachers = teachers_files(request.download, assignment, options)
    roster = read_roster(request.download, request.gradebook, teachers)
    earlier_paths = list(map(Path, request.options.earlier))
    earlier = [read_earlier_class(path, request.download, request.out) for path in earlier_paths]
    unrelated = [request.download, request.out, *earlier_paths]
    if request.gradebook:
        unrelated.append(request.gradebook.path)
    options = replace(options, all_parts=True, for_class=True, unrelated=tuple(unrelated))

    with open_results_folder(request.out) as folder:
        last = LastRun(folder)
        to_judge = roster.students
        stored = _new_class(request, roster, assignment, options)
        if request.students:
            to_judge = find_students(request.students, roster)
            stored = last.with_others_kept(stored, to_judge, assignment)
        folder.require_free(feedback_paths([(each.name, each.id) for each in stored.students]))
        evidence_folder = folder.draft / EVIDENCE
        marker = ClassMarker(request.out, evidence_folder, stored, assignment, request.gradebook)
        files = marker.read_staff_files()
        programs = {each: files.decisions.programs.get(each, {}) for each in to_judge}
        programs[to_judge[0]] = programs[to_judge[0]] | request.programs
        if options.contained:
            with temporary_folder() as trial, Sandbox(trial / "runs", 1) as sandbox:
                sandbox.require_containment()
        load_all_hooks(assignment)
        prepared = prepare(assignment, options)

        evidence_folder.mkdir()
        if request.gradebook:
            shutil.copyfile(request.gradebook.path, evidence_folder / EXPORT_FILE)
        work = ClassWork(roster, programs, marker.folders)
        judge = ClassJudge(work, prepared, options, request.cluster)
        outcomes = judge.judge_everyone(progress)
        if request.programs:
            _save_programs(marker, to_judge[0], request.programs, outcomes[0])
        last.copy_others(marker, to_judge)
        if options.find_lines:
            judge.add_lines(progress)
        marker.stored = replace(
            marker.stored,
            outdated_marks=last.outdated_marks(files),
            stale_marks=last.stale_marks(marker, files),
            programs=stored.programs | {each.label: own for each, own in programs.items() if own},
        )
        moves = last.move_prices(marker)
        write_class(evidence_folder, marker.stored)
        compare_class(marker, evidence_folder, earlier, options, progress)
        results = ResultsWriter(folder, marker).write(options.jobs)
    results.notes += moves
    cached = sum(outcome.was_cached for outcome in outcomes)
    if cached:
        results.notes.append(f"{plural(cached, 'result')} came from the cache.")
    known = {each.label for each in stored.students}
    unseen = [each.label for each in roster.students if each.label not in known]
    if unseen:
        results.notes.append(f"New in the download, and not judged yet: {listing(unseen, 1000)}.")
    return results


def _new_class(
    request: GradeRequest, roster: Roster, assignment: Assignment, options: Options
) -> StoredClass:
    return StoredClass(
        selection=with_absolute_paths(request.options.selection),
        location=str(request.out.resolve()),
        checked=what_is_checked(assignment),
        contained=options.contained,
        source=roster.source,
        students=roster.students,
        folders=file_stems([(student.name, student.id) for student in roster.students]),
        notes=roster.notes,
        column=request.options.column,
        outdated_marks=[],
        assignment_as_typed=request.options.assignment_as_typed,
        thorough=request.options.thorough,
        patience=request.options.patience,
        upload_part=request.options.upload_part,
        earlier=request.options.earlier,
        no_lines=request.options.no_lines,
    )


def _save_programs(
    marker: ClassMarker, student: Student, programs: dict[str, str], outcome: Outcome
) -> None:
    """Write the choices of --program into decisions.yaml, unless they named no program."""
    from judge.classroom.decisions_editor import DecisionsEditor

    if outcome.bad_choice:
        raise Refusal(f"{student.label}: {outcome.bad_choice}")
    editor = DecisionsEditor(marker.out / DECISIONS)
    name = editor.name_under(("programs",), student, marker.finder)
    editor.set_fields(("programs", name), programs)
    write_atomically((marker.out / DECISIONS).resolve(), editor.to_bytes())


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
