"""Writes the files of a graded class. Each is made in a draft folder, and then moved into place."""

import csv
import hashlib
import re
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import mkdtemp

from judge.classroom.gradebook import Upload
from judge.classroom.marks import COLUMNS, OwnMark, apply_marks
from judge.classroom.roster import Student
from judge.classroom.summary import NOT_RUN, feedback, mistakes, remark
from judge.errors import Refusal
from judge.model import Report, Verdict
from judge.reports import as_html, as_json
from judge.reports.roll import Roll, Row, as_csv
from judge.text import printable

OUTPUTS = ("results.json", "grades.csv", "index.html", "gradebook.csv")
MARKS = "marks.csv"


@dataclass(frozen=True)
class Done:
    row: Row
    cases: list[tuple[str, bool]]  # that ran, and whether each passed
    cached: bool


class Draft:
    def __init__(self, out: Path, students: Sequence[Student]) -> None:
        self._out = out
        self._students = students
        self._names = _feedback_names(students)
        try:
            (out / "feedback").mkdir(parents=True, exist_ok=True)
            for leftover in out.glob(".ccc-judge-draft-*"):
                shutil.rmtree(leftover, ignore_errors=True)
            self._folder = Path(mkdtemp(prefix=".ccc-judge-draft-", dir=out))
            with suppress(FileExistsError), (out / MARKS).open("x") as file:
                file.write(",".join(COLUMNS) + "\n")
        except OSError as error:
            raise Refusal(f"Can't write to {out}: {error.strerror}") from None

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def add(self, number: int, judged: Report, marks: Sequence[OwnMark], cached: bool) -> Done:
        """Any process may call this."""
        student = self._students[number]
        report, is_final = apply_marks(judged, marks)
        own = {"id": student.id or None, "late": student.late, "final": is_final}
        document = as_json.document(report) | own | {"marks": list(map(asdict, marks))}
        (self._folder / f"{number}.json").write_text(as_json.dump(document))
        (self._folder / f"{number}.txt").write_text(
            feedback(judged, report, marks), encoding="utf-8"
        )
        units = report.rubric or report.parts
        row = Row(
            number=number,
            name=student.name,
            id=student.id,
            late=student.late,
            status=report.status,
            score=report.score,
            max_score=report.max_score,
            is_final=is_final,
            scores={unit.name: unit.score for unit in units if unit.max_score},
            remark=printable(remark(judged, report)),
            mistakes=tuple(map(printable, mistakes(judged))),
            comment=" ".join(mark.comment for mark in marks if mark.comment),
            feedback=f"feedback/{self._names[number]}",
        )
        ran = [r for r in report.results if r.verdict not in (*NOT_RUN, Verdict.SKIPPED)]
        cases = [(f"{r.part}: {r.group}/{r.name}", r.verdict is Verdict.PASS) for r in ran]
        return Done(row, cases, cached)

    def publish(self, roll: Roll, gradebook: Upload | None) -> None:
        folder = self._folder
        with (folder / "results.json").open("w") as file:
            for row in roll.rows:
                file.write(",\n" if row.number else "[\n")
                file.write((folder / f"{row.number}.json").read_text())
            file.write("\n]\n")
        with (folder / "index.html").open("w", encoding="utf-8") as file:
            file.writelines(
                as_html.render(roll, lambda row: (folder / f"{row.number}.txt").read_text("utf-8"))
            )
        (folder / "grades.csv").write_bytes(as_csv(roll).encode())
        if gradebook:
            (folder / "gradebook.csv").write_bytes(gradebook.data)

        if not gradebook and (stale := self._out / "gradebook.csv").exists():
            stale.replace(self._out / "gradebook-outdated.csv")
        for name in self._earlier_feedback() - set(self._names):
            (self._out / "feedback" / name).unlink(missing_ok=True)
        for row in roll.rows:
            (folder / f"{row.number}.txt").replace(self._out / row.feedback)
        for name in OUTPUTS if gradebook else OUTPUTS[:-1]:
            (folder / name).replace(self._out / name)

    def _earlier_feedback(self) -> set[str]:
        with (
            suppress(OSError, csv.Error),
            (self._out / "grades.csv").open(encoding="utf-8", errors="replace") as file,
        ):
            names = (
                re.fullmatch(r"feedback/([\w-]+\.txt)", row[-1]) for row in csv.reader(file) if row
            )
            return {name[1] for name in names if name}
        return set()


def _feedback_names(students: Sequence[Student]) -> list[str]:
    """Safe on any file system, and different also where letter case is ignored."""
    stems = [re.sub(r"[^\w-]+", "_", f"{s.name[:50]} {s.id}").strip("_-") for s in students]
    counts = Counter(stem.casefold() for stem in stems)
    for index, student in enumerate(students):
        if not stems[index] or counts[stems[index].casefold()] > 1:
            stems[index] += (
                "_" + hashlib.sha256(ascii((student.name, student.id)).encode()).hexdigest()[:8]
            )
    return [f"{stem}.txt" for stem in stems]
