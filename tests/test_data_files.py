"""The files that a run finds in its scratch folder."""

import pytest

from helpers import write
from judge.errors import JudgeError
from judge.model import MB, Limit, Limits, Program
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox

LOOK = "cat a ../data/b; ls -A . .. ../data"
FRESH = b"AB.:\na\n\n..:\ndata\nsrc\n\n../data:\nb\n"


@pytest.fixture(params=[True, False], ids=["contained", "plain"])
def sandbox(request, tmp_path):
    with Sandbox(tmp_path / "runs", jobs=1, contained=request.param) as sandbox:
        yield sandbox


def shell(tmp_path, files, start_folder=""):
    """A command that runs its input as a script, beside copies of these files."""
    folder = write(tmp_path / "originals", files)
    data_files = tuple((name, folder / name) for name in files)
    program = Program("sh", "", ("/bin/sh",), data_files=data_files, start_folder=start_folder)
    return command_for(program, Limits(disk_mb=1))


def test_each_run_finds_fresh_copies(tmp_path, sandbox):
    command = shell(tmp_path, {"src/a": "A", "data/b": "B"}, start_folder="src")
    changes = [
        "printf X > a",
        "rm a; mkdir a",
        "mv a c; mv ../data/b a; mv c ../data/b",
        "mkdir -p ../data/x/y; touch new ../new",
        "mv ../data other; ln -s src/other ../data",
        "rm -r ../data ../src",
    ]
    for change in changes:
        assert sandbox.run(command, f"set -e; {change}".encode()).succeeded
        assert sandbox.run(command, LOOK.encode()).stdout == FRESH
    assert sandbox.run(shell(tmp_path, {}), b"ls -A; echo end").stdout == b"end\n"


def test_an_unchanged_file_is_not_copied_again(tmp_path, sandbox):
    command = shell(tmp_path, {"kept": "K", "changed": "C"})
    sandbox.run(command, b"echo more >> changed")
    (tmp_path / "originals/kept").write_text("copied again")
    assert sandbox.run(command, b"cat kept changed").stdout == b"KC"


def test_only_what_a_program_writes_counts_against_the_disk_limit(tmp_path):
    command = shell(tmp_path, {"large": bytes(3 * MB)})
    with Sandbox(tmp_path / "runs", jobs=1) as sandbox:
        assert sandbox.run(command, b"echo more >> large").succeeded
        assert sandbox.run(command, b"cp large copy").limit_reached is Limit.DISK


def test_a_path_outside_the_scratch_folder_is_refused(tmp_path, sandbox):
    with pytest.raises(JudgeError, match="not inside"):
        sandbox.run(shell(tmp_path, {"../a": "A"}))
