"""The results folder: marking it again, and losing nothing that is in it."""

import csv
import fcntl
import json
import os
import resource
import shutil
import subprocess

import pytest

from helpers import COMMAND, cli, refusal, write
from judge.classroom.results.marker import load_marker
from judge.errors import Refusal

RIGHT, HALF = "#!/bin/sh\nexec cat\n", "#!/bin/sh\necho one\n"
ASSIGNMENT = """\
name: echo
parts:
  - name: main
    points: 10
    cases:
      - {name: first, input: "one\\n", expected: "one\\n", points: 1}
      - {name: second, input: "two\\n", expected: "two\\n"}
"""
CLASSES = "  - {name: classes, points: 10, classes: [{name: Box}]}\n"
EXPORT = "Student,ID,Section,Echo (9)\nPoints Possible,,,100\nA,1,S,\nB,2,S,\n"


class Course:
    """A folder with an assignment, a class and a gradebook, in which commands are run."""

    def __init__(self, folder):
        files = {"task/assignment.yaml": ASSIGNMENT, "class/1/a": RIGHT, "class/2/a": HALF}
        self.folder = write(folder, files | {"export.csv": EXPORT})
        self.out = folder / "out"

    def run(self, *arguments, **env):
        env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        done = cli(*arguments, cwd=self.folder, env=env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def grade(self, *options, download="class"):
        return self.run("grade", download, "--out", "out", "--assignment", "task", *options)

    def refused(self, *options, out="out"):
        arguments = "grade", "class", "--out", out, "--assignment", "task", *options
        return refusal(*arguments, cwd=self.folder)

    def edit(self, old, new):
        file = self.folder / "task/assignment.yaml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    def give_marks(self, *rows):
        write(self.out, {"marks.csv": "student,part,score,comment\n" + "\n".join(rows)})

    def scores(self):
        with (self.out / "grades.csv").open() as file:
            rows = list(csv.DictReader(file))
        return {r["student"]: (r["score"], r["max_score"], r["final"]) for r in rows}

    def upload(self):
        with (self.out / "gradebook.csv").open() as file:
            return {row["ID"]: row["Echo (9)"] for row in csv.DictReader(file) if row["ID"]}

    def files(self):
        return {p: p.read_bytes() for p in self.folder.rglob("*") if p.is_file()}


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "course")


def test_mark_needs_no_download_cache_export_or_program(course):
    course.grade("--gradebook", "export.csv")
    assert (course.out / "evidence/2/sources/a").read_text() == HALF
    shutil.rmtree(course.folder / "class")
    shutil.rmtree(course.folder / "cache")
    (course.folder / "export.csv").unlink()
    course.edit("points: 10", "points: 20")
    course.edit("points: 1}", "points: 3}")
    course.give_marks("1,,18,Late")
    course.run("mark", "out", PATH="/nowhere")
    assert course.scores() == {"1": ("18", "20", "yes"), "2": ("15", "20", "yes")}
    assert course.upload() == {"1": "90.00", "2": "75.00"}
    feedback = (course.out / "feedback/1.txt").read_text()
    assert "Late" in feedback and "18/20" in feedback and "20/20" not in feedback

    course.edit("    points: 20\n", "")
    rubric = (
        "rubric: [{name: R, weight: 30, parts: [main], levels: [{failures: 0}, {failures: 1}]}]"
    )
    course.edit("parts:", f"{rubric}\nparts:")
    course.run("mark", "out", PATH="/nowhere")
    assert course.scores()["2"] == ("15", "30", "yes")


def test_mark_writes_just_what_grade_does_and_follows_a_move(course, tmp_path):
    course.grade("--compare", "tokens")
    names = ["results.json", "grades.csv", "index.html", "feedback/2.txt"]
    before = [(course.out / name).read_bytes() for name in names]
    moved = shutil.copytree(course.folder, tmp_path / "elsewhere")
    course.edit("points: 10", "points: 20")
    assert cli("mark", moved / "out").returncode == 0
    assert [(moved / "out" / name).read_bytes() for name in names] == before


def test_mark_says_when_grade_is_needed(course):
    assert "holds no evidence" in refusal("mark", course.out)
    course.grade()
    changes = [
        ('expected: "two', 'expected: "2', "what Part main checks"),
        ("points: 1}", "hidden: true}", "what Part main checks"),
        ("parts:", "limits: {cpu_seconds: 2}\nparts:", "the limits"),
        ("parts:", "compare: lines\nparts:", "the comparison"),
    ]
    for old, new, named in changes:
        write(course.folder, {"task/assignment.yaml": ASSIGNMENT.replace(old, new)})
        with pytest.raises(Refusal, match=f"{named}.*'grade' is needed"):
            load_marker(course.out, None)
    before = course.files()
    assert "'grade' is needed" in refusal("mark", course.out)
    assert course.files() == before


def test_neither_points_nor_a_students_edit_void_the_cache(course):
    course.edit("    cases:", "    solver: tools.py:solve\n    cases:")
    write(course.folder, {"task/tools.py": "def solve(text): return text\n"})
    write(course.folder / "task/class", {"1/a.py": "print(input())", "2/a.py": "print(1)"})
    course.grade(download="task/class")
    course.edit("points: 10", "points: 12")
    write(course.folder / "task/class", {"2/a.py": "print(2)"})
    assert "1 result came from the cache" in course.grade(download="task/class")
    write(course.folder, {"task/tools.py": "def solve(text): return text + ''\n"})
    assert "from the cache" not in course.grade(download="task/class")


def test_a_part_that_cannot_be_checked_waits_and_one_that_never_can_is_refused(course):
    write(course.folder, {"task/assignment.yaml": ASSIGNMENT + CLASSES})
    course.grade("--gradebook", "export.csv")
    assert course.scores()["1"] == ("10", "20", "no")
    assert course.upload() == {}
    course.give_marks("1,,10,", "2,classes,4,")
    course.run("mark", "out")
    assert course.upload() == {"1": "50.00", "2": "45.00"}
    course.give_marks()
    course.grade("--part", "main")
    assert course.scores()["1"] == ("10", "10", "yes")
    course.edit("parts:", "languages: [executable]\nparts:")
    assert "can be checked only in C++" in course.refused()


def test_an_id_that_lost_its_zeros_never_marks_another_student(course):
    write(course.folder, {"class/002/a": HALF, "class/0031/a": HALF})
    course.give_marks("2,,9,")
    assert "Write one of: #2, #002" in course.refused()
    course.give_marks("#2,,9,", "002,,8,", "31,,7,")
    course.grade()
    assert [course.scores()[name][0] for name in ("2", "002", "0031")] == ["9", "8", "7"]


def test_a_file_that_the_judge_did_not_write_is_never_replaced(course):
    names = ["results.json", "grades.csv", "index.html", "gradebook.csv", "feedback/2.txt"]
    write(course.out, dict.fromkeys([*names, "evidence/x"], "[]"))
    before = course.files()
    assert f"holds {', '.join(names)}, evidence, which ccc-judge did not write" in course.refused()
    assert course.files() == before


def test_an_edited_file_is_kept_and_other_files_are_left_alone(course):
    course.grade("--gradebook", "export.csv")
    write(
        course.out, {"feedback/2.txt": "my words", "feedback/all.txt": "mine", "notes.md": "mine"}
    )
    assert "feedback/2.txt" in course.grade()
    assert [path.read_text() for path in course.out.glob("replaced/*/*/*")] == ["my words"]
    assert (course.out / "feedback/all.txt").exists() and (course.out / "notes.md").exists()
    assert [path.name for path in course.out.glob("gradebook*")] == ["gradebook-outdated.csv"]
    assert "moved to" not in course.grade()


def test_results_go_neither_into_the_class_nor_over_the_export(course):
    assert "inside the class" in course.refused(out="class/results")
    course.grade("--gradebook", "export.csv")
    assert "would be overwritten" in course.refused("--gradebook", "out/gradebook.csv")


def test_a_second_run_on_one_folder_is_refused(course):
    course.grade()
    descriptor = os.open(course.out, os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    assert "Another run" in course.refused()
    assert "Another run" in refusal("mark", course.out)
    os.close(descriptor)


def test_a_write_that_fails_leaves_the_earlier_results_whole(course):
    course.grade()
    course.edit("points: 10", "points: 20")
    before = course.files()
    done = subprocess.run(
        [COMMAND, "mark", course.out],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
    )
    assert (done.returncode, done.stderr.startswith("Error: There is no room")) == (2, True)
    assert course.files() == before
    assert json.loads((course.out / "results.json").read_text())[0]["score"] == 10
