"""Whatever is wrong with the input or the machine is named, and is nobody's mark."""

import os
import re

import pytest

from helpers import (
    ANSWER_A,
    CORRECT,
    cli,
    judge,
    judge_samples,
    notes,
    prints,
    refusal,
    verdicts,
    write,
    write_assignment,
    write_cases,
    write_zip,
)
from judge.assignment.select import Selection, select
from judge.errors import AssignmentError

ECHO = "#!/bin/sh\nexec cat\n"
CASES = "part: A\ncases:\n  - name: 010\n    input: |\n      NO é\n    expected: |\n      NO é\n"


@pytest.fixture
def echo(tmp_path):
    return write(tmp_path, {"a": ECHO}) / "a"


def cases_in(folder, content):
    """The name, input and answer of each case in a case file."""
    file = write(folder, {"c.yaml": content}) / "c.yaml"
    [part] = select(Selection(str(folder / "own"), case_files=(str(file),))).parts
    return [(case.name, case.input, case.expected) for case in part.spec.cases]


@pytest.fixture
def course(tmp_path):
    solver = "def solve(given):\n    return str(int(given))\n"
    part = {"name": "A", "points": 1, "cases": ["cases.yaml"], "solver": "hooks.py:solve"}
    write_assignment(write(tmp_path / "own", {"hooks.py": solver}), parts=[part])
    return tmp_path


def test_paths_with_nothing_to_judge(tmp_path):
    assert "nowhere does not exist" in refusal("run", tmp_path / "nowhere")
    assert "is empty" in refusal("run", tmp_path)
    assert "is empty" in refusal("run", write_zip(tmp_path / "empty.zip", {}))
    os.mkfifo(tmp_path / "pipe")
    assert "is not a file" in refusal("run", tmp_path / "pipe")


def test_a_folder_without_programs_fails_and_says_what_it_holds(tmp_path):
    report = judge(write(tmp_path, {"report.docx": ""}))
    assert verdicts(report) == {"A": {"missing"}, "B": {"missing"}, "classes": {"missing"}}
    assert "report.docx" in report["results"][0]["message"]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-30], lambda data: data[:45] + b"??" + data[47:]]
)
def test_a_broken_zip(tmp_path, damage):
    path = write_zip(tmp_path / "s.zip", {"a.c": prints(ANSWER_A)})
    path.write_bytes(damage(path.read_bytes()))
    assert "s.zip is a broken zip" in refusal("run", path)


def test_a_missing_compiler_is_not_a_zero(tmp_path):
    report = judge(CORRECT / "standalone", env={"PATH": str(tmp_path)})
    assert (report["status"], report["score"]) == ("not_graded", None)
    done = cli("run", CORRECT / "standalone", env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert (done.stdout + done.stderr).count("g++ is needed") == 1


def test_a_broken_compiler_is_not_a_compile_error(tmp_path):
    write(tmp_path, {"g++": "#!/bin/sh\necho 'g++: fatal error: no cc1plus' >&2\nexit 1\n"})
    (tmp_path / "g++").chmod(0o755)
    report = judge_samples(CORRECT / "standalone", env={"PATH": f"{tmp_path}:/usr/bin:/bin"})
    assert (report["status"], report["score"]) == ("not_graded", None)
    assert "C++ does not work on this machine" in report["results"][0]["message"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"MZ\x90\0", "review", "is a Windows program"),
        (b"\x7fELF\0\0", "not_graded", "can't start"),
        (b"#!/usr/bin/env no-such-language\n", "review", "no-such-language is needed"),
    ],
)
def test_an_executable_that_cannot_run_here_is_no_zero(tmp_path, content, status, cause):
    report = judge(write(tmp_path, {"program": content}) / "program")
    assert report["status"] == status
    assert cause in report["results"][0]["message"]


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("part: A", "\npart: a\n").encode() + b"\n\n",
    ],
    ids=["clean", "bom", "crlf", "utf-16", "utf-16-be", "no-last-line-end", "loose"],
)
def test_case_files_read_the_same_however_they_are_saved(course, save):
    assert cases_in(course, save(CASES)) == [("010", "NO é\n", "NO é\n")]


@pytest.mark.parametrize("text", ["010", "NO", "1.50", "12:30", "null", "~", "true"])
def test_values_stay_as_typed(course, text):
    content = f"part: A\ncases:\n  - name: {text}\n    input: {text}\n    expected: '{text}'\n"
    assert cases_in(course, content) == [(text, text, text)]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (
            CASES.replace("expected", "expceted"),
            "line 6: unknown key 'expceted'. Did you mean 'expected'?",
        ),
        (CASES.replace("cases", "Cases"), "line 2: unknown key 'Cases'. Did you mean 'cases'?"),
        (CASES + "    input: x\n", "line 8: the key 'input' is repeated from line 4"),
        (CASES + "  - {name: 010, input: x, expected: x}\n", "line 8: the name '010' is taken"),
        (CASES + "  - input: x\n", "line 8: the key 'name' is missing"),
        (CASES + "  - name: x\n", "line 8: case 'x' has no 'input'"),
        (
            CASES + "  - {name: x, input: 1 R1}\n",
            "line 8: case 'x' has input that the reference refuses",
        ),
        (CASES + "  - {name: x, input_file: gone.in}\n", "line 8: case 'x' names the input file"),
        (CASES + "    points: many\n", "line 8: in 'points': expected a number"),
        (CASES + "    points: -1\n", "line 8: in 'points': expected a number >= 0"),
        (CASES + "\thidden: true\n", "line 8: bad YAML"),
        (CASES + "# \x01\n", "line 8: control characters"),
        (CASES.replace("part: A", "part: Z"), "line 1: The assignment 'own' has no part 'Z'"),
        (CASES.encode("cp1252"), "line 4: this value is not valid text; save the file as UTF-8"),
        ("part: A\ncases: []\n", "line 2: the list of cases is empty"),
        ("- a\n", "line 1: in the file: expected keys with values"),
        ("part: A\ncases: &a [*a]\n", "line 1: an alias refers to itself"),
    ],
)
def test_a_bad_case_file_is_refused_with_file_and_line(course, content, complaint):
    with pytest.raises(AssignmentError, match=re.escape(f"c.yaml, {complaint}")):
        cases_in(course, content)


def test_an_answer_that_the_reference_disputes_is_pointed_out(tmp_path):
    cases = write_cases(tmp_path / "c.yaml", ("1\nR1 R2 R3 R4 R5\n", "Flush\n"))
    report = judge("--reference", "--cases", cases)
    assert report["status"] == "failed"
    assert "the reference's answer to 'case-1' is not the expected one" in notes(report)


def test_a_run_that_would_judge_nothing_is_refused(tmp_path, echo):
    cases = write_cases(tmp_path / "c.yaml", ("x", "x"))
    assert "for Part B" in refusal("run", echo, "--cases", cases, "--part", "B")
    assert "Did you mean 'sample'?" in refusal("run", echo, "--only", "sampel")
    assert "is empty" in refusal("run", echo, "--cases", write(tmp_path, {"e": ""}) / "e")
    assert "Can't read" in refusal("run", echo, "--cases", tmp_path / "gone.yaml")
    assert "PATH or --reference" in refusal("run")
    assert "nor a bundled assignment" in refusal("run", echo, "--assignment", "chess")


def test_an_assignment_without_cards_loads_by_path_and_a_bundled_name_stays_bundled(tmp_path):
    write(
        tmp_path / "ccc",
        {
            "assignment.yaml": "name: echo\nparts:\n  - {name: A, points: 7, cases: [c.yaml]}\n",
            "c.yaml": CASES,
            "a": ECHO,
        },
    )
    assert judge("ccc/a", "--assignment", "./ccc", cwd=tmp_path)["score"] == 7
    assert judge_samples("ccc/a", "--assignment", "ccc", cwd=tmp_path)["assignment"] == "ccc"
