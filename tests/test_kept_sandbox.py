"""Students who are judged one after the other share workers, and nothing else."""

import os
import signal

import pytest

from helpers import write
from judge.errors import JudgeError
from judge.model import Limits
from judge.sandbox.command import ENDLESS_DEVICES, Command
from judge.sandbox.keeping import keeping_a_sandbox, sandbox_for
from small_class import column, grade

LOOKS_AND_LEAVES = """#!/bin/sh
# {number}
[ "$(ls -A)" = data-{number}.txt ] && cat
touch left
"""


def test_a_student_finds_nothing_of_the_one_before(tmp_path):
    for number in range(3):
        files = {"main": LOOKS_AND_LEAVES.format(number=number), f"data-{number}.txt": "mine\n"}
        write(tmp_path / "class" / f"s{number}", files)
    grade(tmp_path, tmp_path / "class", "--jobs", 1)
    assert set(column(tmp_path, "status").values()) == {"passed"}


def test_a_worker_is_kept_until_it_fails(tmp_path):
    def worker_for(name):
        with sandbox_for(tmp_path / name, (1, True, ())) as sandbox:
            return int(sandbox.run(Command(("/bin/sh", "-c", "echo $PPID"), Limits())).stdout)

    with keeping_a_sandbox():
        first = worker_for("a")
        assert worker_for("b") == first
        with sandbox_for(tmp_path / "c", (1, True, ())) as sandbox:
            os.kill(first, signal.SIGKILL)
            with pytest.raises(JudgeError, match="died"):
                sandbox.run(Command(("/bin/true",), Limits()))
        last = worker_for("d")
        assert last != first
    with pytest.raises(ProcessLookupError):
        os.kill(last, 0)


def test_a_worker_that_has_held_much_output_is_not_kept(tmp_path):
    def worker_for(name, size):
        script = f"echo $PPID; head -c {size} /dev/zero"
        command = Command(
            ("/bin/sh", "-c", script), Limits(output_mb=200), readable=ENDLESS_DEVICES
        )
        with sandbox_for(tmp_path / name, (1, True, ())) as sandbox:
            return sandbox.run(command).stdout[:20].split()[0]

    with keeping_a_sandbox():
        assert worker_for("a", 100_000_000) != worker_for("b", 0)
