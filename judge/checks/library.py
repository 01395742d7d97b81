"""Runs one of the judge's own libraries on a submission's files, contained like any program.

A damaged document can make its reader loop or fill the memory.
"""

import json
import site
import sys
from pathlib import Path
from typing import Any

from judge.checks.session import Session
from judge.languages.tools import fill
from judge.model import Limits
from judge.sandbox.command import Command

LIMITS = Limits(cpu_seconds=20, wall_seconds=40, memory_mb=1024, output_mb=4)
RUNNER = Path(__file__).with_name("library_runner.py")


class LibraryError(Exception):
    """A library gave no answer. The message is a clause that says why."""


def ask_library(session: Session, script: Path, task: object) -> Any:
    """Call the script's `answer(task)` in the submission's folder, and return what it gives.

    The task and the answer pass as JSON. Raises LibraryError if there is no answer.
    """
    folders = _package_folders()
    root = session.submission.root
    arguments = (*fill(["{python}", "-ISB"]), str(RUNNER), str(script), *folders)
    readable = (root, RUNNER, script, *map(Path, folders))
    command = Command(arguments, LIMITS, folder=root, readable=readable)
    run = session.sandbox.run(command, json.dumps(task).encode())
    if run.limit_reached:
        raise LibraryError(f"the reader was stopped at its {run.limit_reached} limit")
    try:
        reply = json.loads(run.stdout)
    except ValueError:
        raise LibraryError("the reader did not run") from None
    if "error" in reply:
        raise LibraryError(reply["error"])
    return reply["answer"]


def _package_folders() -> list[str]:
    """List the folders in which the judge's own dependencies are installed."""
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    return [folder for folder in sys.path if folder in installed or folder.endswith("-packages")]
