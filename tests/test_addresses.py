"""A program's addresses are the same however it is run."""

import shutil
import subprocess
import tempfile

import pytest

from helpers import ROOT, cli, judge, write, write_assignment

# Valid as C and as C++.
PRINTS_ADDRESSES = """
#include <stdio.h>
#include <stdlib.h>
int global;
int main(int count, char** words) {
    int local;
    printf("%p %p %p %p %p %p\\n", &local, &global, malloc(100), malloc(1 << 20), stdout, words[0]);
}
"""


@pytest.mark.skipif(
    subprocess.run(["setarch", "-R", "true"], capture_output=True).returncode != 0,
    reason="this system refuses to fix addresses",
)
@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_addresses_depend_on_no_worker_starter_command_or_path(tmp_path, name):
    work = write(tmp_path / "class" / "a-student-with-a-long-name", {name: PRINTS_ADDRESSES})
    (tmp_path / "task").mkdir()
    task = write_assignment(tmp_path / "task")
    [finding] = judge(work, "--assignment", task, "--jobs", 1)["findings"]
    write_assignment(task, *[(str(number), finding["actual"]) for number in range(24)])

    without_c = tmp_path / "lib"
    shutil.copytree(ROOT / "judge", without_c / "judge", ignore=shutil.ignore_patterns("*.so"))
    with tempfile.TemporaryDirectory(prefix="") as longer_temp:
        env = {"TMPDIR": longer_temp, "PYTHONPATH": str(without_c)}
        assert judge(work, "--assignment", task, "--jobs", 12, env=env)["status"] == "passed"
    cli("grade", work.parent, "--assignment", task, "--out", tmp_path / "out")
    assert ",passed," in (tmp_path / "out/grades.csv").read_text()
