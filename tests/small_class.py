"""Grades small classes on an assignment that asks for a program which copies its input."""

import csv

from helpers import cli, write_assignment

RIGHT = "#!/bin/sh\nexec cat\n"
HALF = "#!/bin/sh\necho one\n"


def copying_assignment(tmp_path):
    (tmp_path / "task").mkdir(exist_ok=True)
    return write_assignment(tmp_path / "task", ("one\n", "one\n"), ("two\n", "two\n"))


def grade(tmp_path, submissions, *options, status=0):
    """Grade into tmp_path/out, and return all that was printed."""
    arguments = ["--out", tmp_path / "out", "--assignment", copying_assignment(tmp_path), *options]
    done = cli("grade", submissions, *arguments, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def table(path, **form):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **form))


def column(tmp_path, name):
    """Return one column of grades.csv, by student."""
    return {row["student"]: row[name] for row in table(tmp_path / "out/grades.csv")}
