"""Runs one of the judge's own libraries on a submission's files, contained like any program.

A damaged document can make its reader loop or fill the memory.
"""

import json
import site
import sys
from pathlib import Path
from typing import Any

from judge.checks.session import Session
from judge.model import Limits
from judge.programs.languages import fill
from judge.sandbox.command import Command

LIMITS = Limits(cpu_seconds=20, wall_seconds=40, memory_mb=1024, output_mb=4)
PROLOGUE = "import json, sys\nsys.path += sys.argv[1:]\ntask = json.load(sys.stdin)\n"


def ask_library(session: Session, code: str, task: object) -> Any:
    """The code gets `task`, and sets `answer`. None if it fails."""
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    folders = [folder for folder in sys.path if folder in installed or folder.endswith("-packages")]
    script = f"{PROLOGUE}{code}\nprint(json.dumps(answer))"
    root = session.submission.root
    words = (*fill(["{python}", "-IS", "-c"]), script, *folders)
    command = Command(words, LIMITS, folder=root, readable=(root, *map(Path, folders)))
    run = session.sandbox.run(command, json.dumps(task).encode())
    return json.loads(run.stdout.splitlines()[-1]) if run.succeeded else None
