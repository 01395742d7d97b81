"""Marks a class's stored evidence, and writes the files that staff take away. No program is run."""

from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

from judge.classroom import file_names
from judge.classroom.changed_marks import describe_changes, read_earlier
from judge.classroom.class_marker import ClassMarker, load_marker, require_evidence
from judge.classroom.file_names import FEEDBACK, GRADES, PAGE, RESULTS
from judge.classroom.results_folder import ResultsFolder, open_results_folder
from judge.classroom.roster import Student
from judge.classroom.similar_pairs import write_similar
from judge.classroom.staff_notes import Matches, class_notes, matches_of
from judge.classroom.uploads import write_uploads
from judge.classroom.workers import each_result
from judge.errors import JudgeError
from judge.marking.mark import scored_units
from judge.marking.student_view import student_view
from judge.model import Report, StaffMark
from judge.reports import as_json, as_table, class_as_html
from judge.reports.class_as_text import as_csv
from judge.reports.class_results import ClassResults, Row, cases_that_ran, row_for


def mark_class(out: Path, assignment_name: str | None, jobs: int) -> ClassResults:
    """Mark a results folder again, by the assignment as it now is."""
    require_evidence(out)
    with open_results_folder(out) as folder:
        marker = load_marker(out, assignment_name)
        return ResultsWriter(folder, marker).write(jobs)


@dataclass(frozen=True)
class _Marked:
    """What the process that marks a student sends back."""

    row: Row
    tried: dict[str, float]  # how much of each case is right
    passed: list[str]
    matches: Matches


class ResultsWriter:
    def __init__(self, folder: ResultsFolder, marker: ClassMarker) -> None:
        self._folder = folder
        self._marker = marker
        self._stored = marker.stored
        self._assignment = marker.assignment
        self._files = marker.read_staff_files()
        self._marks = self._files.marks
        self._students = marker.students_with(self._files)
        people = [(student.name, student.id) for student in self._students]
        self._feedback_paths = file_names.feedback_paths(people)

    def write(self, jobs: int) -> ClassResults:
        """Mark everyone, and replace the folder's files."""
        self._folder.require_free(self._feedback_paths)
        draft = self._folder.draft
        (draft / FEEDBACK).mkdir()
        earlier = read_earlier(self._folder.path / RESULTS)
        results = self._mark_everyone(jobs)
        names = [*self._feedback_paths, RESULTS, GRADES, PAGE]
        names += write_uploads(draft, self._marker, self._students, results)
        names += write_similar(draft, self._folder.newest_evidence, results.notes)
        self._write_class_files(results)
        results.notes += self._folder.publish(names)
        results.notes += describe_changes(earlier, results.rows)
        return results

    def _mark_everyone(self, jobs: int) -> ClassResults:
        part_names = [part.name for part in self._assignment.parts]
        results = ClassResults(
            self._assignment.name, list(scored_units(self._marker.scheme, part_names))
        )
        by_number = {}
        with closing(each_result(self._mark_one, len(self._students), jobs)) as answers:
            for number, marked in answers:
                if marked is None:
                    raise JudgeError("One of the judge's processes was ended while it was marking")
                by_number[number] = marked
        everyone = [by_number[number] for number in sorted(by_number)]
        for each in everyone:
            results.tried.update(each.tried.keys())
            results.passed.update(each.passed)
            for case, share in each.tried.items():
                results.right[case] = results.right.get(case, 0) + share
        results.rows += [each.row for each in everyone]
        results.notes += class_notes(self._marker, self._files, [each.matches for each in everyone])
        return results

    def _mark_one(self, number: int) -> _Marked:
        """Write one student's feedback and JSON into the draft. Any process may call this."""
        student, draft = self._students[number], self._folder.draft
        evidence = self._marker.evidence(student)
        report = self._marker.report(student, evidence, self._files)
        feedback = as_table.plain(student_view(report)) + "\n"
        (draft / self._feedback_paths[number]).write_text(feedback, encoding="utf-8")
        for_staff = student_view(report, keep_names=True)
        (draft / f"{number}.json").write_text(self._as_json(student, for_staff))
        row = row_for(for_staff, number, student.id, student.late, self._feedback_paths[number])
        return _Marked(
            row, *cases_that_ran(report), matches_of(evidence, report, self._files.decisions)
        )

    def _as_json(self, student: Student, report: Report) -> str:
        document = as_json.document(report)
        document["id"] = student.id or None
        document["late"] = student.late
        document["final"] = report.is_final
        document["marks"] = list(map(_mark_as_json, self._marks.get(student, [])))
        return as_json.dump(document)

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


def _mark_as_json(mark: StaffMark) -> dict[str, object]:
    document = asdict(mark)
    del document["adjust"]
    if mark.adjust:
        document["adjust"] = str(mark.adjust)
    return document
