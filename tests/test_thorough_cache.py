"""The inputs and answers of a `thorough` hook are made once, and kept."""

import pytest

from helpers import judge, write, write_assignment

HOOK = """
from pathlib import Path

def many(rng):
    return "twenty numbers", 20, batches()

def batches():
    last = (Path(__file__).parent / "data" / "last.txt").read_text()
    rest = sorted(range(2, 21), reverse=Path(LOG + ".reverse").exists())
    for number in [1, *rest]:
        with open(LOG, "a") as log:
            log.write(".")
        yield f"{number}\\n", last if number == 20 else f"echo {number}\\n"
"""
RIGHT = '#!/bin/sh\nread n; echo "echo $n"\n'
WRONG_ON_SEVEN = '#!/bin/sh\nread n; [ "$n" = 7 ] || echo "echo $n"\n'
PASSED = "Right on twenty numbers, in 20 runs."


class Course:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.assignment = folder / "assignment"
        hook = f"LOG = {str(self.log)!r}\n{HOOK}"
        write(self.assignment, {"hooks.py": hook, "data/last.txt": "echo 20\n"})
        part = {"name": "A", "points": 1, "cases": ["cases.yaml"], "thorough": "hooks.py:many"}
        write_assignment(self.assignment, ("0\n", "echo 0\n"), parts=[part])

    def run(self, script, *options):
        """What --thorough says, and how many batches the hook made for it."""
        self.log.write_text("")
        work = write(self.folder / "work", {"main.sh": script})
        arguments = work, "--assignment", self.assignment, "--thorough", *options
        report = judge(*arguments, env={"XDG_CACHE_HOME": str(self.folder / "cache")})
        return report["results"][-1]["message"], len(self.log.read_text())

    def kept_files(self):
        return list((self.folder / "cache" / "ccc-judge" / "thorough").iterdir())


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def test_a_set_that_was_cut_short_is_completed_and_gives_the_same_verdicts(course):
    failure, _ = course.run(WRONG_ON_SEVEN)
    assert "run 7 of 20" in failure
    assert course.run(RIGHT) == (PASSED, 20)
    assert course.run(RIGHT) == (PASSED, 1)
    assert course.run(WRONG_ON_SEVEN) == (failure, 1)


def test_a_change_beside_the_hook_is_noticed(course):
    course.run(RIGHT)
    write(course.assignment, {"data/last.txt": "echo 21\n"})
    assert "run 20 of 20" in course.run(RIGHT)[0]


def test_a_damaged_file_is_made_again(course):
    course.run(RIGHT)
    [file] = [file for file in course.kept_files() if b"echo 12" in file.read_bytes()]
    file.write_bytes(file.read_bytes().replace(b"echo 12", b"echo 13"))
    assert course.run(RIGHT) == (PASSED, 20)
    assert course.run(RIGHT) == (PASSED, 1)


def test_no_batch_is_lost_when_a_hook_goes_on_in_another_order(course):
    course.run(WRONG_ON_SEVEN)
    write(course.folder, {"log.reverse": ""})
    wrong_on_twenty = WRONG_ON_SEVEN.replace("7", "20")
    assert not course.run(wrong_on_twenty)[0].startswith("Right on")


def test_a_cache_that_cannot_be_written_only_costs_time(course):
    write(course.folder, {"cache/ccc-judge/thorough": "not a folder"})
    assert course.run(RIGHT) == (PASSED, 20)
