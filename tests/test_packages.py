"""Kattis problem packages."""

import re

import pytest

from helpers import c_program, cli, judge, write
from judge.assignment.load import load_assignment
from judge.errors import AssignmentError
from test_validators import DOUBLES, INTERACTOR, graded, outcomes, program

NEW = "problem_format_version: 2025-09\n"
ECHO = "print(input())\n"
ONE_CASE = {"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
SPINS = "import time\nwhile time.process_time() < {}: pass\nprint(1)\n"


def package(folder, problem, files):
    return write(folder / "problem", {"problem.yaml": problem, **files})


def cases(**pairs):
    """Each name is a path with _ for /, and each value an input and its answer."""
    files = {}
    for name, (given, answer) in pairs.items():
        path = "data/" + name.replace("_", "/")
        files |= {f"{path}.in": f"{given}\n", f"{path}.ans": f"{answer}\n"}
    return files


def passed(report):
    return {result["group"] for result in report["results"] if result["verdict"] == "pass"}


def test_the_default_comparison_follows_each_groups_flags(tmp_path):
    rows = {
        "case": ("", "YES  no", "yes\nNO", True),
        "ascii": ("", "É", "é", False),
        "exact": ("", "1.0", "1", False),
        "longer": ("", "1 2", "1", False),
        "strict": ("case_sensitive", "Yes", "yes", False),
        "spaces": ("space_change_sensitive", "a  b", "a b", False),
        "near": ("float_absolute_tolerance 0.1", "2e-1", "0.1", True),
        "far": ("float_absolute_tolerance 0.1", "101", "100", False),
        "share": ("float_relative_tolerance 0.1", "109", "100", True),
        "small": ("float_relative_tolerance 0.1", "0.02", "0.01", False),
        "nan": ("float_tolerance 1", "nan", "1", False),
    }
    files = {}
    for name, (flags, printed, answer, _) in rows.items():
        files |= cases(**{f"sample_{name}_1": (printed, answer)})
        files[f"data/sample/{name}/testdata.yaml"] = f"output_validator_flags: {flags}\n"
    task = package(tmp_path, "# nothing is set\n", files)
    work = program(tmp_path, ECHO)
    right = {f"sample/{name}" for name, row in rows.items() if row[3]}
    assert passed(judge(work, "--assignment", task)) == right
    only = ("--only", "sample/case", "--only", "sample/far")
    assert passed(judge(work, "--assignment", task, *only, "--compare", "exact")) == set()
    assert len(passed(judge(work, "--assignment", task, *only, "--tolerance", "0.5"))) == 2


GROUPS = cases(secret_a_1=(1, 1), secret_a_2=(2, 2), secret_b_1=(3, 3), secret_b_2=(4, 4))
FAILS_ON = {f"not-{n}": f"n = int(input())\nprint(n if n != {n} else 0)\n" for n in (2, 4)}


@pytest.mark.parametrize(
    ("problem", "secret", "first", "second", "scores"),
    [
        (
            NEW,
            "max_score: 100",
            "max_score: 30",
            "{max_score: 70, score_aggregation: sum, require_pass: secret/a}",
            (0, 65),
        ),
        (
            "",
            "{on_reject: continue, grader_flags: sum}",
            "{grader_flags: min, accept_score: 30}",
            "accept_score: 35",
            (70, 65),
        ),
    ],
)
def test_groups_are_scored_as_their_files_say(tmp_path, problem, secret, first, second, scores):
    name = "test_group.yaml" if problem else "testdata.yaml"
    settings = {f"data/secret/{name}": secret}
    settings |= {f"data/secret/a/{name}": first, f"data/secret/b/{name}": second}
    task = package(tmp_path, problem + "type: scoring\n", GROUPS | settings)
    reports = graded(tmp_path, task, FAILS_ON)
    assert (reports["not-2"]["score"], reports["not-4"]["score"]) == scores
    assert reports["not-2"]["max_score"] == 100
    is_told = "counts only if all of secret/a passes" in " ".join(reports["not-2"]["notes"])
    assert is_told == ("require_pass" in second)


def test_audit_holds_each_submission_to_its_folder(tmp_path):
    files = cases(secret_1=(4, "")) | {
        "output_validator/host.py": INTERACTOR,
        "submissions/accepted/good.py": DOUBLES,
        "submissions/accepted/other.rb": "puts 8\n",
        "submissions/wrong_answer/bad.py": ECHO,
        "submissions/run_time_error/misfiled.py": DOUBLES,
    }
    done = cli("audit", "--assignment", package(tmp_path, NEW + "type: interactive\n", files))
    assert done.returncode == 1
    assert done.stdout.splitlines()[2:] == [
        "accepted/good.py: ok",
        "accepted/other.rb: not checked, as its language is not supported",
        "run_time_error/misfiled.py: GAP, it passes every case",
        "wrong_answer/bad.py: ok",
        "3 submissions checked, 2 with the expected verdict",
    ]


@pytest.mark.parametrize(
    ("problem", "files", "said"),
    [
        (NEW + "type: multi-pass\n", {}, "problem.yaml, line 2: 'type: multi-pass' is not"),
        ("validator_flags: float_tolerence 1\n", {}, "line 1: the default validator has no flag"),
        ("validation: custom\n", {}, "line 1: this needs an output validator"),
        ("type: scoring\n", {"data/testdata.yaml": "grading: custom"}, "a custom grader is not"),
        ("problem_format_version: 1999\n", {}, "line 1: the format '1999' is not"),
        ("languages: cobol\n", {}, "line 1: none of these languages"),
        ("grading: {objective: min}\n", {}, "line 1: 'objective: min' is not"),
        (NEW, {"data/test_group.yaml": "max_score: 5"}, "'max_score' needs 'type: scoring'"),
        (NEW, {"static_validator/a.py": ""}, "a static validator is not"),
        (NEW + "constants: {n: 1}", {"include/default/n.txt": "{{n}}"}, "'constants' is not"),
        (NEW, {"include/c/a.h": "1", "include/cpp/a.h": "2"}, "other contents for each language"),
        (
            NEW,
            {"data/test_group.yaml": "\noutput_validator_args: [near]"},
            "data/test_group.yaml, line 2: the default validator has no flag 'near'",
        ),
        (
            "type: scoring\n",
            {"data/testdata.yaml": "reject_score: 1"},
            "testdata.yaml, line 1: a 'reject_score' other than 0 is not",
        ),
    ],
)
def test_what_is_not_supported_is_refused_by_name(tmp_path, problem, files, said):
    task = package(tmp_path, problem, ONE_CASE | files)
    with pytest.raises(AssignmentError, match=re.escape(said)):
        load_assignment(str(task))


def test_a_case_inherits_what_it_does_not_set(tmp_path):
    files = cases(secret_1=(1, 1), secret_2=(2, 2)) | {
        "data/test_group.yaml": "{args: [shared], full_feedback: true}",
        "data/secret/2.yaml": "{args: [], full_feedback: false}",
    }
    [part] = load_assignment(str(package(tmp_path, NEW, files))).parts
    found = [(case.arguments, case.hidden) for case in part.spec.cases]
    assert found == [(("shared",), False), ((), True)]


def test_a_program_past_the_least_limit_is_run_again_with_the_derived_one(tmp_path):
    files = ONE_CASE | {"submissions/accepted/a.py": ECHO}
    task = package(tmp_path, "limits: {time_resolution: 30}\n", files)
    spins = c_program('while (clock() < 1.2 * CLOCKS_PER_SEC) {} puts("1");')
    assert judge(program(tmp_path, spins, "main.c"), "--assignment", task)["status"] == "passed"


@pytest.mark.slow
def test_the_time_limit_is_stated_or_follows_the_accepted_submissions(tmp_path):
    work = program(tmp_path, SPINS.format(3))
    task = package(tmp_path, "", ONE_CASE | {"submissions/accepted/a.py": ECHO})
    assert judge(work, "--assignment", task)["results"][0]["verdict"] == "time_limit"
    write(task, {"submissions/accepted/b.py": SPINS.format(1)})
    assert judge(work, "--assignment", task)["status"] == "passed"
    write(task, {"problem.yaml": NEW + "limits: {time_limit: 2}\n"})
    assert judge(work, "--assignment", task)["results"][0]["verdict"] == "time_limit"


def test_each_language_gets_its_included_driver_and_each_case_its_files(tmp_path):
    files = {
        "data/secret/1.in": "",
        "data/secret/1.ans": "42\n",
        "data/secret/1.yaml": "args: [number.in]\n",
        "data/secret/1.files/number.in": "21\n",
        "include/python3/main.py": "import sys, work\n"
        "print(work.twice(int(open(sys.argv[1]).read())))\n",
        "include/c/main.c": "#include <stdio.h>\nint twice(int);\nint main(int c, char **v) {\n"
        'int n; fscanf(fopen(v[1], "r"), "%d", &n); printf("%d", twice(n)); }\n',
        "submissions/accepted/work.py": "def twice(n):\n    return 2 * n\n",
        "submissions/accepted/work.c": "int twice(int n) { return 2 * n; }\n",
        "submissions/mine/work.c": "int twice(int n) { return n; }\n",
        "submissions/submissions.yaml": "mine/*.{c,py}:\n  secret: {required: [WA]}\n",
    }
    done = cli("audit", "--assignment", package(tmp_path, NEW, files))
    assert "3 submissions checked, 3 with the expected verdict" in done.stdout, done.stdout


def test_a_package_forgives_no_typo_and_keeps_its_limits(tmp_path):
    task = package(tmp_path, "limits: {memory: 64, code: 1}\n", ONE_CASE)
    students = {
        "typo": "print(input()\n",
        "large": "x = b'1' * 200_000_000\n" + ECHO,
        "long": ECHO + "#" * 2000,
    }
    assert outcomes(graded(tmp_path, task, students)) == {
        "typo": ("compile_error", 0),
        "large": ("memory_limit", 0),
        "long": ("compile_error", 0),
    }
