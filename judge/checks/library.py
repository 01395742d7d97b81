"""Runs one of the judge's scripts in a submission's folder."""

from pathlib import Path
from typing import Any

from judge.checks.session import Session
from judge.sandbox.scripts import ScriptError, ask_script

LibraryError = ScriptError


def ask_library(session: Session, script: Path, task: object) -> Any:
    root = session.submission.root
    return ask_script(session.sandbox, script, task, folder=root, readable=(root,))
