"""Marks stay true to the assignment's files, and to what staff save from a spreadsheet."""

import json

import pytest

from helpers import cli, refusal, write
from judge.classroom.open_class import OpenClass
from small_class import HALF, RIGHT, column, grade

PLAYED = "name: t\nreference: model\nparts:\n  - {name: main, points: 10, played: true}\n"
PLAYED += "player: {function: 'hooks.py:play'}\n"
HOOKS = """\
from pathlib import Path
from judge.model import Result, Verdict
from rules.scoring import passes
import shared

def play(table):
    level = 1
    wanted = (Path(__file__).parent / f"levels/{level}.txt").read_text()
    [said] = table.play([""], lambda _, run: run.stdout.decode())
    verdict = Verdict.PASS if passes(said, wanted) else Verdict.WRONG_ANSWER
    return [Result("main", "main", "main", verdict, "")], []
"""
CODE = {
    "hooks.py": HOOKS,
    "rules/__init__.py": "",
    "rules/scoring.py": "from .text import same\npasses = same\n",
    "rules/text.py": "def same(one, other):\n    return one == other\n",
    "levels/1.txt": "one\n",
    "model/main.py": "print('one')\n",
    "model/shared.py": "",
}


@pytest.fixture
def task(tmp_path):
    """The class and its results lie in the assignment's folder."""
    write(tmp_path, {"assignment.yaml": PLAYED, **CODE, "class/al": HALF, "class/bo": HALF})
    assert regrade(tmp_path).returncode == 0
    return tmp_path


def regrade(task, *options):
    return cli("grade", task / "class", "--assignment", task, "--out", task / "out", *options)


def test_a_change_to_any_file_that_a_hook_uses_needs_the_whole_class(task):
    for name, text in CODE.items():
        write(task, {name: text + "\n"})
        assert "hooks or programs" in refusal("mark", task / "out"), name
        write(task, {name: text})
    write(task, {"levels/1.txt": "two\n"})
    assert "whole class" in regrade(task, "--student", "bo").stderr
    assert column(task, "score") == {"al": "10", "bo": "10"}
    regrade(task)
    assert column(task, "score") == {"al": "0", "bo": "0"}


def test_points_and_unrelated_files_may_change(task):
    changes = {"assignment.yaml": PLAYED.replace("10", "20"), "notes.txt": "x", "class/cy": HALF}
    write(task, changes)
    assert cli("mark", task / "out").returncode == 0
    assert regrade(task, "--student", "cy").returncode == 0
    assert column(task, "score") == {"al": "20", "bo": "20", "cy": "20"}


def test_results_without_a_record_of_the_hooks_are_marked_but_not_mixed_with_new_ones(task):
    path = task / "out/evidence/class.json"
    stored = json.loads(path.read_text())
    del stored["checked"]["the assignment's hooks or programs"]
    path.write_text(json.dumps(stored))
    assert cli("mark", task / "out").returncode == 0
    assert "kept no record" in regrade(task, "--student", "bo").stderr


def test_marks_in_windows_1252(tmp_path):
    grade(tmp_path, write(tmp_path / "class", {"José": HALF}))
    comment = "Très bien \N{EN DASH} « évalué » à 5 €"
    rows = "student;part;score;comment\r\nJosé;;30,5;{}\r\n"
    write(tmp_path, {"out/marks.csv": rows.format(comment).encode("cp1252")})
    assert cli("mark", tmp_path / "out").returncode == 0
    assert column(tmp_path, "score") == {"José": "30.5"}
    assert column(tmp_path, "comment") == {"José": comment}

    OpenClass(tmp_path / "out").set_mark(0, "A", {"comment": "好"}, None)
    saved = (tmp_path / "out/marks.csv").read_text("utf-8-sig")
    assert comment in saved and "José;A;;好" in saved

    cyrillic = rows.replace("é", "e").format("Хорошо").encode("cp1251")
    write(tmp_path, {"out/marks.csv": cyrillic})
    assert "line 2: it is not valid text" in refusal("mark", tmp_path / "out")


def test_a_score_for_replaced_work_waits_until_it_is_confirmed(tmp_path):
    grade(tmp_path, write(tmp_path / "class", {"al": HALF}))
    write(tmp_path, {"out/marks.csv": "student,score,comment\nal,3,\n", "class/al": RIGHT})
    assert "Your score is not used" in grade(tmp_path, tmp_path / "class")
    assert column(tmp_path, "status") == {"al": "review"}
    write(tmp_path, {"out/marks.csv": "student,score,comment\nal,3,Copied\n"})
    cli("mark", tmp_path / "out")
    assert column(tmp_path, "score") == {"al": "3"}
