"""What a failed run printed is read as data, in any language."""

import signal

import pytest

from helpers import c_program, judge, write, write_assignment
from judge.checks.crashes import Crash
from judge.checks.endings import judge_ending
from judge.model import Limits, Location, Run, Verdict

PYTHON = """\
Traceback (most recent call last):
  File "/hw1/main.py", line 9, in <module>
    mean([])
  File "/hw1/maths.py", line 2, in mean
    return sum(x) / len(x)
{}
"""
JAVA = """\
Exception in thread "main" java.{}
\tat java.base/java.util.Scanner.next(Scanner.java:1594)
\tat Maths.mean(Maths.java:4)
\tat Main.main(Main.java:12)
"""
THROWN = "terminate called after throwing an instance of 'x'\n  what():  {}\n"
ABORTED = -signal.SIGABRT


@pytest.mark.parametrize(
    ("said", "status", "kind"),
    [
        (PYTHON.format("ZeroDivisionError: division by zero"), 1, "division-by-zero"),
        (JAVA.format("lang.ArithmeticException: / by zero"), 1, "division-by-zero"),
        ("", -signal.SIGFPE, "division-by-zero"),
        (PYTHON.format("IndexError: list index out of range"), 1, "bad-index"),
        (THROWN.format("vector::_M_range_check: __n"), ABORTED, "bad-index"),
        (JAVA.format("lang.StackOverflowError"), 1, "endless-recursion"),
        (JAVA.format("util.NoSuchElementException"), 1, "reads-past-the-input"),
        (THROWN.format("stoi"), ABORTED, "unreadable-number"),
        ("", -signal.SIGSEGV, "bad-memory"),
        (PYTHON.format("KeyError: 'a'"), 1, "KeyError"),
        ("Goodbye\n", 3, "exit-status"),
        ("", ABORTED, "crash"),
    ],
)
def test_an_error_has_one_name_in_every_language(said, status, kind):
    assert Crash(said, status).kind == kind


@pytest.mark.parametrize(
    ("said", "verdict", "ending"),
    [
        (PYTHON.format("KeyError: 'a'"), Verdict.CRASH, "KeyError: 'a' (maths.py:2)"),
        (JAVA.format("lang.Error"), Verdict.CRASH, "java.lang.Error (Maths.java:4)"),
        (PYTHON.format("MemoryError"), Verdict.MEMORY_LIMIT, "than it may have."),
        (JAVA.format("awt.HeadlessException"), Verdict.REVIEW, "no display here."),
        (JAVA.format("io.IOException: a (Permission denied)"), Verdict.REVIEW, "own folder."),
    ],
)
def test_an_ending_has_its_verdict_and_its_innermost_line(said, verdict, ending):
    found, message = judge_ending(Run(b"", said.encode(), 1, Limits(), None))
    assert (found, message[-len(ending) :]) == (verdict, ending)


def test_a_failed_assertion_has_its_place():
    crash = Crash("a.out: src/a.c:7: main: Assertion `n > 0' failed.\n", ABORTED)
    assert crash.failed_assertion == Location("src/a.c", 7)


def test_a_word_that_holds_fault_is_no_error():
    assert not Crash("Exceptional defaults").shows_an_error
    assert Crash("Segmentation fault").shows_an_error


def test_a_program_is_not_read_in_another_language(tmp_path):
    pause = "Traceback\\nEOFError: EOF when reading a line\\n"
    source = c_program(f'puts("7"); fputs("{pause}", stderr); return 1;')
    program = write(tmp_path, {"a.c": source}) / "a.c"
    report = judge(program, "--assignment", write_assignment(tmp_path, ("", "7\n")))
    assert [each["verdict"] for each in report["results"]] == ["crash"]


def test_an_error_does_not_name_the_judges_own_folder(tmp_path):
    program = write(tmp_path / "work", {"a.py": "from util import mean\n", "util.py": "x = 1\n"})
    report = judge(program, "--assignment", write_assignment(tmp_path, ("", "7\n")))
    assert "name 'mean' from 'util' (util.py)" in report["results"][0]["message"]
