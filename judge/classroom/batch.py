"""Grades a whole class."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from judge.checks.session import Progress
from judge.classroom.gradebook import Gradebook, StudentShare
from judge.classroom.marks import read_marks, scored_units, students_marked
from judge.classroom.outputs import MARKS, OUTPUTS, Done, Draft
from judge.classroom.roster import read_roster
from judge.classroom.student import Grader
from judge.classroom.workers import each_result
from judge.errors import Refusal
from judge.judging.fingerprint import fingerprint
from judge.model import Assignment, Options, Report, Verdict
from judge.reports import NOT_CONTAINED
from judge.reports.roll import Roll
from judge.sandbox.pool import Sandbox
from judge.storage.cache import Store
from judge.storage.files import temporary_folder
from judge.text import listing, plural


def grade_class(
    path: Path,
    out: Path,
    assignment: Assignment,
    options: Options,
    gradebook: Gradebook | None,
    progress: Progress,
) -> Roll:
    """All that can be refused is refused before any grading."""
    if out.resolve().is_relative_to(path.resolve()):
        raise Refusal("--out must not be inside the folder of the submissions")
    roster = read_roster(path, gradebook)
    if gradebook:
        if gradebook.path.resolve() in (out.resolve() / name for name in OUTPUTS[:-1]):
            raise Refusal(f"{gradebook.path} would be overwritten. Keep it somewhere else.")
        # Work that came in another way has only its mark.
        unseen = students_marked(out / MARKS) - {s.id or s.name for s in roster.students}
        roster.students.extend(x for x in gradebook.students() if x.id in unseen)
    students = roster.students
    marks = read_marks(out / MARKS, assignment, students)

    if options.contained:
        with (
            temporary_folder() as trial,
            Sandbox(Path(trial, "runs"), 1) as sandbox,
        ):
            sandbox.require_containment()

    assignment = replace(assignment, private=(*assignment.private, path, out))
    each = replace(
        options, jobs=max(1, options.jobs // len(students)), all_parts=True, for_class=True
    )
    store = Store(options.cache and options.cache / "reports")
    grader = Grader(roster, assignment, each, store, fingerprint(assignment, each))
    roll = Roll(assignment.name, list(scored_units(assignment)))
    with closing(Draft(out, students)) as draft:

        def finish(number: int, report: Report, cached: bool) -> Done:
            return draft.add(number, report, marks.get(number, []), cached)

        def task(number: int) -> Done:
            return finish(number, *grader.report(students[number]))

        cached = 0
        with closing(each_result(task, len(students), options.jobs)) as results:
            for number, done in results:
                died = "The judge's process for this submission was ended."
                done = done or finish(
                    number, grader.unjudged(students[number], Verdict.JUDGE_ERROR, died), False
                )
                roll.rows.append(done.row)
                roll.tried.update(case for case, _ in done.cases)
                roll.passed.update(case for case, passed in done.cases if passed)
                cached += done.cached
                progress("Grading", len(roll.rows), len(students))
        roll.rows.sort(key=lambda row: row.number)
        roll.notes += [] if options.contained else [NOT_CONTAINED]
        roll.notes += roster.notes
        if assignment.left_out:
            counted = listing(part.name for part in assignment.parts)
            roll.notes.append(
                f"Scores count only Part {counted}, and only your own marks for that."
            )
        upload = None
        if gradebook:
            shares = [
                StudentShare(
                    students[row.number],
                    row.share if row.share >= 0 else None,
                    row.is_final and (not students[row.number].doubt or row.number in marks),
                )
                for row in roll.rows
            ]
            upload = gradebook.fill(shares, roster.source)
            roll.notes += upload.notes
        draft.publish(roll, upload)
    if cached:
        roll.notes.append(f"{plural(cached, 'result')} came from the cache.")
    store.drop_old_entries()
    return roll
