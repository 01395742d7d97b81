"""A verdict does not turn on the machine, on a file's name, or on a word inside another word."""

import resource
import subprocess
import sys

import pytest

from helpers import COMMAND, judge, refusal, verdicts, write, write_assignment

AS_ON_WINDOWS = """
import signal, sys
sys.platform = "win32"
del signal.SIGHUP
sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios"]))
from judge.cli.main import run_and_exit
run_and_exit()
"""
RECURSES = """#include <stdio.h>
int down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }
int main() { int n; scanf("%d", &n); printf("%d\\n", down(n)); }
"""


def test_windows_is_sent_to_wsl():
    done = subprocess.run([sys.executable, "-c", AS_ON_WINDOWS, "run", "."], capture_output=True)
    assert done.returncode == 2
    assert b"Use WSL" in done.stderr and b"Traceback" not in done.stderr


def test_a_package_under_a_low_limit_on_the_stack(tmp_path):
    files = {"problem.yaml": "limits: {time_limit: 2}\n"}
    for name, depth in {"shallow": 10, "deep": 30_000}.items():
        files |= {f"data/sample/{name}/1.in": f"{depth}\n", f"data/sample/{name}/1.ans": "0\n"}
    task, work = write(tmp_path / "task", files), write(tmp_path / "work", {"a.c": RECURSES})
    said = subprocess.run(
        [COMMAND, "run", work, "--assignment", task],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20)),
        capture_output=True,
        text=True,
    ).stdout
    rows = {row[1]: row[3] for row in map(str.split, said.splitlines()) if row[:1] == ["main"]}
    assert rows == {"sample/deep": "REVIEW", "sample/shallow": "pass"}
    assert "ulimit" in said


def test_one_case_file_serves_two_parts(tmp_path):
    cases = "cases:\n  - {name: one, input: '', expected: \"ok\\n\"}\n"
    parts = "name: t\nparts:\n  - {name: main, points: 8, cases: [cases.yaml]}\n"
    parts += "  - {name: memory, points: 2, cases: [cases.yaml], memory: true, program: main}\n"
    leaks = '#include <stdio.h>\n#include <string.h>\nint main() { puts(strdup("ok")); }\n'
    work = write(tmp_path / "work", {"a.c": leaks})
    task = write(
        tmp_path / "task", {"assignment.yaml": parts, "cases.yaml": "part: main\n" + cases}
    )
    assert verdicts(judge(work, "--assignment", task)) == {"main": {"pass"}, "memory": {"crash"}}

    write(task, {"assignment.yaml": parts.replace(", memory: true, program: main", "")})
    assert "another program" in refusal("run", work, "--assignment", task)
    write(task, {"cases.yaml": cases})
    assert judge(work, "--assignment", task, "--part", "memory")["status"] == "passed"


@pytest.mark.parametrize("uploaded", ["tax-2.en.v3.txt", "tax.en.v3-2.txt"])
def test_canvas_names_with_several_dots(tmp_path, uploaded):
    files = {"bo_12_3401_main-1.py": "print(open('tax.en.v3.txt').read())"}
    work = write(tmp_path / "work", files | {f"bo_12_3402_{uploaded}": "ok"})
    assert judge(work, "--assignment", write_assignment(tmp_path))["status"] == "passed"


def test_an_essay_is_not_known_by_letters_inside_another_word(tmp_path):
    part = "{name: p, points: 1, files: [{name: log, patterns: ['*.txt'], words: 20}]}"
    task = write(tmp_path / "task", {"assignment.yaml": f"name: t\nparts: [{part}]\n"})
    work = write(tmp_path / "work", {"catalog.txt": "17 bolt 4\n" * 30, "a.py": "print(1)\n"})
    assert verdicts(judge(work, "--assignment", task)) == {"p": {"missing"}}
    write(work, {"hw1-spec.txt": "Write a program that counts the bolts.\n" * 4})
    assert verdicts(judge(work, "--assignment", task)) == {"p": {"review"}}


@pytest.mark.parametrize(
    ("source", "verdict"),
    [("print(eval('sum([1])'))", "review"), ("print(eval(input('What to sum? ')))", "pass")],
)
def test_a_forbidden_call_in_a_string_that_is_run(tmp_path, source, verdict):
    rules = "name: t\nparts: [{name: p, points: 1, forbid: {calls: [sum]}}]\n"
    task = write(tmp_path / "task", {"assignment.yaml": rules})
    report = judge(write(tmp_path / "work", {"a.py": source}), "--assignment", task)
    assert verdicts(report) == {"p": {verdict}}
