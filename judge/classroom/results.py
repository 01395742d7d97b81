"""Marks a class's stored evidence, and writes the files that staff take away. No program is run."""

from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from judge.assignment.select import select
from judge.classroom import file_names
from judge.classroom.file_names import EVIDENCE, FEEDBACK, GRADES, MARKS, PAGE, RESULTS, UPLOAD
from judge.classroom.gradebook import Gradebook, StudentShare, read_gradebook
from judge.classroom.results_folder import ResultsFolder, open_results_folder
from judge.classroom.roster import Student
from judge.classroom.staff_marks import read_staff_marks
from judge.classroom.stored_class import (
    CLASS_FILE,
    EXPORT_FILE,
    StoredClass,
    read_class,
    read_evidence,
)
from judge.classroom.workers import each_result
from judge.errors import JudgeError, Refusal
from judge.judging.fingerprint import what_is_checked
from judge.judging.judge import unjudged
from judge.marking.mark import mark, scored_units
from judge.marking.student_view import student_view
from judge.model import Assignment, Decisions, Evidence, Report, StaffMark, Verdict
from judge.reports import NOT_CONTAINED, as_json, as_table, class_as_html
from judge.reports.class_as_text import as_csv
from judge.reports.class_results import ClassResults, Row, cases_that_ran, row_for
from judge.text import listing


def mark_class(
    out: Path, assignment_name: str | None, jobs: int
) -> tuple[ClassResults, Gradebook | None]:
    """Mark a results folder again, by the assignment as it now is."""
    if not (out / EVIDENCE / CLASS_FILE).is_file():
        raise Refusal(f"{out} holds no evidence, so 'grade' is needed")
    with open_results_folder(out) as folder:
        stored = read_class(out / EVIDENCE)
        selection = stored.selection_at(out)
        assignment = select(replace(selection, assignment=assignment_name or selection.assignment))
        _require_same_checks(stored, assignment)
        gradebook = None
        if (out / EVIDENCE / EXPORT_FILE).exists():
            gradebook = read_gradebook(out / EVIDENCE / EXPORT_FILE, assignment.name, stored.column)
        writer = ResultsWriter(folder, out / EVIDENCE, stored, assignment, gradebook)
        return writer.write(jobs), gradebook


def _require_same_checks(stored: StoredClass, assignment: Assignment) -> None:
    now = what_is_checked(assignment)
    changed = [name for name in now | stored.checked if now.get(name) != stored.checked.get(name)]
    if changed:
        raise Refusal(
            f"There has been a change to {listing(changed)} since the class was judged, "
            "so 'grade' is needed"
        )


def staff_marks_in(
    out: Path, assignment: Assignment, students: list[Student], gradebook: Gradebook | None
) -> dict[Student, list[StaffMark]]:
    others = gradebook.students() if gradebook else []
    return read_staff_marks(out / MARKS, assignment, students, others)


@dataclass(frozen=True)
class _Marked:
    """What the process that marks a student sends back."""

    row: Row
    tried: list[str]
    passed: list[str]


class ResultsWriter:
    def __init__(
        self,
        folder: ResultsFolder,
        evidence_folder: Path,
        stored: StoredClass,
        assignment: Assignment,
        gradebook: Gradebook | None,
    ) -> None:
        self._folder = folder
        self._evidence_folder = evidence_folder
        self._stored = stored
        self._assignment = assignment
        self._scheme = replace(assignment.scheme, same_maximum=True)
        self._gradebook = gradebook
        self._marks = staff_marks_in(folder.path, assignment, stored.students, gradebook)
        # Work that came in another way has only its mark.
        self._students = list(dict.fromkeys([*stored.students, *self._marks]))
        people = [(student.name, student.id) for student in self._students]
        self._feedback_paths = file_names.feedback_paths(people)

    def write(self, jobs: int) -> ClassResults:
        """Mark everyone, and replace the folder's files."""
        self._folder.require_free(self._feedback_paths)
        draft = self._folder.draft
        (draft / FEEDBACK).mkdir()
        results = self._mark_everyone(jobs)
        results.notes += self._notes()
        names = [*self._feedback_paths, RESULTS, GRADES, PAGE]
        if self._gradebook:
            pairs = zip(self._students, results.rows, strict=True)
            shares = [StudentShare(student, row.share, row.is_final) for student, row in pairs]
            upload = self._gradebook.fill(shares, self._stored.source)
            (draft / UPLOAD).write_bytes(upload.data)
            results.notes += upload.notes
            names.append(UPLOAD)
        self._write_class_files(results)
        results.notes += self._folder.publish(names)
        return results

    def _mark_everyone(self, jobs: int) -> ClassResults:
        part_names = [part.name for part in self._assignment.parts]
        results = ClassResults(self._assignment.name, list(scored_units(self._scheme, part_names)))
        by_number = {}
        with closing(each_result(self._mark_one, len(self._students), jobs)) as answers:
            for number, marked in answers:
                if marked is None:
                    raise JudgeError("One of the judge's processes was ended while it was marking")
                by_number[number] = marked.row
                results.tried.update(marked.tried)
                results.passed.update(marked.passed)
        results.rows += [by_number[number] for number in sorted(by_number)]
        return results

    def _mark_one(self, number: int) -> _Marked:
        """Write one student's feedback and JSON into the draft. Any process may call this."""
        student, draft = self._students[number], self._folder.draft
        report = mark(self._evidence(number), self._scheme, self._decisions(student))
        feedback = as_table.plain(student_view(report)) + "\n"
        (draft / self._feedback_paths[number]).write_text(feedback, encoding="utf-8")
        for_staff = student_view(report, keep_names=True)
        (draft / f"{number}.json").write_text(self._as_json(student, for_staff))
        row = row_for(for_staff, number, student.id, student.late, self._feedback_paths[number])
        return _Marked(row, *cases_that_ran(report))

    def _evidence(self, number: int) -> Evidence:
        if number < len(self._stored.folders):
            return read_evidence(self._evidence_folder / self._stored.folders[number])
        judgement = Verdict.REVIEW, "Nothing of theirs is in the download."
        name = self._students[number].name
        return unjudged(name, self._assignment, judgement, self._stored.contained)

    def _decisions(self, student: Student) -> Decisions:
        marks = []
        doubts = [student.doubt] if student.doubt else []
        for each in self._marks.get(student, []):
            for old in self._stored.outdated_marks:
                if old.is_still(student, each):
                    doubts.append(
                        f"The staff's mark of {old.score:g} was out of {old.old_max_score:g}, "
                        f"but marks are now out of {each.max_score:g}."
                    )
                    each = replace(each, score=None)
            marks.append(each)
        return Decisions(tuple(marks), tuple(doubts))

    def _as_json(self, student: Student, report: Report) -> str:
        document = as_json.document(report)
        document["id"] = student.id or None
        document["late"] = student.late
        document["final"] = report.is_final
        document["marks"] = list(map(asdict, self._marks.get(student, [])))
        return as_json.dump(document)

    def _notes(self) -> list[str]:
        notes = [] if self._stored.contained else [NOT_CONTAINED]
        notes += self._stored.notes
        if self._assignment.is_narrowed:
            counted = listing(part.name for part in self._assignment.parts)
            notes.append(f"Scores count only Part {counted}, and only your own marks for that.")
        for student, marks in self._marks.items():
            for old in self._stored.outdated_marks:
                if any(old.is_still(student, each) for each in marks):
                    notes.append(
                        f"{MARKS}: the mark of {old.score:g} for {student.label} was out of "
                        f"{old.old_max_score:g}, but marks are now out of the full maximum. It is "
                        "not used until you change that row's score or comment."
                    )
        return notes

    def _write_class_files(self, results: ClassResults) -> None:
        draft = self._folder.draft
        with (draft / RESULTS).open("w") as file:
            separator = "[\n"
            for row in results.rows:
                file.write(separator + (draft / f"{row.number}.json").read_text())
                separator = ",\n"
            file.write("\n]\n")

        def feedback(row: Row) -> str:
            return (draft / row.feedback).read_text(encoding="utf-8")

        with (draft / PAGE).open("w", encoding="utf-8") as file:
            file.writelines(class_as_html.render(results, feedback))
        (draft / GRADES).write_bytes(as_csv(results).encode())
