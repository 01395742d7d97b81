"""What a person reads."""

import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest

from helpers import (
    ANSWER_A,
    ANSWER_B,
    COMMAND,
    CORRECT,
    ROOT,
    c_program,
    cli,
    edited,
    judge,
    listed,
    prints,
    write,
    write_assignment,
    write_cases,
)


def table(tmp_path, *cases, options=()):
    """The report on a program that prints its input."""
    program = write(tmp_path, {"a": "#!/bin/sh\nexec cat\n"}) / "a"
    return cli("run", program, "--assignment", write_assignment(tmp_path, *cases), *options).stdout


@pytest.fixture
def knows_only_samples(tmp_path):
    return write(tmp_path, {"a.c": prints(ANSWER_A), "b.c": prints(ANSWER_B)})


@pytest.mark.slow
def test_the_default_report_fits_a_screen_and_verbose_lists_every_case(knows_only_samples):
    lines = cli("run", knows_only_samples, "--no-lines").stdout.splitlines()
    assert lines[2].startswith("Parts A and B: It prints the same for every input")
    assert len(lines) <= 48 and max(map(len, lines)) <= 80
    assert any(line.split()[:4] == ["B", "scores", "0/7", "FAIL"] for line in lines)
    verbose = cli("run", knows_only_samples, "-v", "--no-lines").stdout
    assert all(
        f"{r['group']}/{r['name']} " in verbose for r in judge(knows_only_samples)["results"]
    )


def test_a_report_leads_with_the_cause_on_a_small_input(tmp_path):
    [mistake] = [m for m in listed("mistakes.yaml") if m["name"] == "zero-is-never-ten"]
    folder = edited(CORRECT / mistake["base"], tmp_path / "submission", *mistake["edits"])
    report = cli("run", folder, "--part", "A").stdout
    start = "\n".join(report.splitlines()[:11])
    assert "Part A: 0 is never counted as 10 (explains all" in start
    assert start in (ROOT / "README.md").read_text()


def test_a_failure_shows_its_game_and_turn(tmp_path):
    wrong = ANSWER_B + ANSWER_B.replace("PlayerA:1 PlayerB:1", "PlayerA:4 PlayerB:2")
    body = f"if (getchar() == '2') fputs({json.dumps(wrong)}, stdout);"
    program = write(tmp_path, {"b.c": c_program(body)}) / "b.c"
    cases = write_cases(tmp_path / "c.yaml", {"input": "2\n1\n48 49\n1\n49 48\n"}, part="B")
    assert (
        "  game 2\n"
        "  turn 2    PlayerA: [G9 G7 G5 G3 G1] is Flush\n"
        "            PlayerB: [G8 G6 G4 G2 G0] is Flush\n"
        "  expected  PlayerA won in this turn (PlayerA:1 PlayerB:1)\n"
        "  got       PlayerA won in this turn (PlayerA:4 PlayerB:2)\n"
    ) in cli("run", program, "--cases", cases).stdout


@pytest.mark.parametrize(
    ("output", "expected", "shown", "slip"),
    [
        ("a b \n", "a b\n", "a·b·", "spaces at the end of a line"),
        ("a b", "a b\n", "a b (no line end)", "does not end with a newline"),
        ("a\tb\n", "a b\n", "a\\tb", "in its spaces"),
        ("a\n\n", "a\n", "(empty line)", "its empty lines"),
        ("a b\r\n", "a b\n", "a b\\r", "its line ends"),
        ("A b\n", "a b\n", "A b", "in letter case"),
        ("\u0430\n", "a\n", "\\u0430", None),
        ("\x1b[2Ja\n", "a\n", "\\x1b[2Ja", None),
        ("x" * 500 + "y\n", "x" * 501 + "\n", "..." + "x" * 20 + "y", None),
        ("a \nwrong\n", "a\nright\n", "wrong", None),
    ],
)
def test_differences_are_visible_and_a_slip_is_named_once(tmp_path, output, expected, shown, slip):
    report = table(tmp_path, *[(output, expected)] * 3)
    assert report.count(f"  got       {shown}\n") == 1
    assert " ".join(report.split()).count(slip or "differs") == bool(slip)


@pytest.mark.parametrize(
    ("outputs", "meaning"),
    [
        ([("7\n", "7\n"), ("8\n", "9\n")], "FAILED means that not every check passed."),
        ([("7\n", "7\n"), ("9 \n", "9\n")], "Your answers are right. FAILED means that they"),
    ],
)
def test_failed_is_explained_beside_a_score(tmp_path, outputs, meaning):
    *_, explanation, last = table(tmp_path, *outputs).splitlines()
    assert explanation.startswith(meaning) and last.startswith("FAILED  Score: ")


def test_a_compile_error_is_quoted_once_without_warnings(tmp_path):
    source = 'char* s = "warned";\nint main() {\n  return 0\n}\n'
    report = cli("run", write(tmp_path, {"x.cpp": source}) / "x.cpp").stdout
    assert report.count("x.cpp:3:11: error: expected ';'") == 1
    assert "warned" not in report


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_color_is_for_terminals(tmp_path, no_color, colored):
    program = write(tmp_path, {"a\x1b[7m.c": prints(ANSWER_A)}) / "a\x1b[7m.c"
    arguments = ["run", str(program), "--only", "sample"]
    assert "\x1b" not in cli(*arguments).stdout
    ours, theirs = pty.openpty()
    subprocess.run([COMMAND, *arguments], stdout=theirs, env={**os.environ, "NO_COLOR": no_color})
    os.close(theirs)
    screen = b""
    with suppress(OSError):  # how Linux ends a terminal's output
        while chunk := os.read(ours, 4096):
            screen += chunk
    assert b"PASSED" in screen and b"\x1b[7m" not in screen
    assert (b"\x1b" in screen) == colored


def test_json_has_the_documented_fields(knows_only_samples):
    report = judge(knows_only_samples, "--only", "sample", "--only", "one-hand")
    assert report.items() >= {"schema": 1, "assignment": "ccc", "status": "failed"}.items()
    assert (report["score"], report["max_score"]) == (59.87, 80)
    assert report["results"][0] == {
        "part": "A",
        "group": "sample",
        "name": "sample",
        "verdict": "pass",
        "message": "",
        "credit": 1,
    }
    [finding] = report["findings"]
    assert finding.items() >= {"cause": None, "expected": "High Card\n", "actual": ANSWER_A}.items()
