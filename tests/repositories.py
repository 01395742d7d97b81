"""Makes classes of cloned repositories, and reads the reports on a class."""

import json
import os
import subprocess

from helpers import cli, write


def reports_of(download, assignment, out, *options):
    """Each student's JSON report, by name."""
    done = cli("grade", download, "--assignment", assignment, "--out", out, *options)
    assert done.returncode in (0, 1), done.stderr
    reports = json.loads((out / "results.json").read_text())
    return {report["submission"]: report for report in reports}


def git(folder, *arguments, author="teacher"):
    identity = ["-c", f"user.name={author}", "-c", f"user.email={author}@users.noreply.github.com"]
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", *identity, "-C", folder, *arguments]
    subprocess.run(command, check=True, capture_output=True, env=environment)


def commit(folder, files, author):
    """Write these files and commit them. A folder that is no repository becomes one."""
    if not (write(folder, files) / ".git").exists():
        git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "Work", author=author)
    return folder


def clone_for_each(template, folder, changes):
    """Make a class in which each student has committed their changes, if they have any."""
    for name, files in changes.items():
        git(template, "clone", template, folder / name)
        if files:
            commit(folder / name, files, name)
    return folder
