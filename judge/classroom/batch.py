"""Grades a whole class."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from judge.checks.session import Progress
from judge.classroom.gradebook import Gradebook
from judge.classroom.marks import read_marks, scored_units, students_marked
from judge.classroom.outputs import MARKS, OUTPUTS, Done, Draft
from judge.classroom.roster import Student, read_roster
from judge.classroom.student import Grader
from judge.classroom.workers import each_result
from judge.errors import Refusal
from judge.judging.fingerprint import fingerprint
from judge.model import Assignment, Options, Report, Verdict
from judge.programs.languages import languages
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
    ignored = {out.resolve(), *([gradebook.sheet.path.resolve()] if gradebook else [])}
    suffixes = [suffix for language in languages() for suffix in language.suffixes]
    known_ids = {line.id for line in gradebook.lines} if gradebook else set()
    roster = read_roster(path, suffixes, known_ids, ignored)
    if out.resolve() == path.resolve():
        raise Refusal("--out must not be the folder of the submissions itself")
    if gradebook:
        gradebook.check(roster)
        if gradebook.sheet.path.resolve() in (out.resolve() / name for name in OUTPUTS[:-1]):
            raise Refusal(f"{gradebook.sheet.path} would be overwritten. Keep it somewhere else.")
        # Work that came in another way has only its mark.
        unseen = students_marked(out / MARKS) - {s.id or s.name for s in roster.students}
        roster.students.extend(
            Student(x.name, x.id, False, ()) for x in gradebook.lines if x.id in unseen
        )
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
        if roster.strays:
            roll.notes.append(f"These belong to nobody: {listing(roster.strays, 1000)}.")
        if assignment.left_out:
            counted = listing(part.name for part in assignment.parts)
            roll.notes.append(
                f"Scores count only Part {counted}, and only your own marks for that."
            )
        if gradebook:
            roll.notes += gradebook.fill(roll.rows, roster.source)
        draft.publish(roll, gradebook)
    if cached:
        roll.notes.append(f"{plural(cached, 'result')} came from the cache.")
    store.drop_old_entries()
    return roll
