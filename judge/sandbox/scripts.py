"""Runs one of the judge's own scripts on a student's files, contained like any program.

A damaged document or archive can make the library that reads it loop or fill the memory.
"""

import json
import site
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.model import Limits
from judge.sandbox.bare_python import PYTHON
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox

LIMITS = Limits(cpu_seconds=20, wall_seconds=40, memory_mb=1024, output_mb=4)
RUNNER = Path(__file__).with_name("script_runner.py")


class ScriptError(Exception):
    """A script gave no answer. The message is a clause that says why."""


class PackageMissing(ScriptError):
    """The machine is at fault, and not the file that was to be read."""


def ask_script(
    sandbox: Sandbox, script: Path, task: object, limits: Limits = LIMITS, **settings: Any
) -> Any:
    """Return what the script's `answer(task)` gives, or raise ScriptError. Both pass as JSON.

    The script can import the judge's dependencies, but not the judge. `settings` are those of a
    `Command`, such as the files that it may read.
    """
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    folders = [folder for folder in sys.path if folder in installed or folder.endswith("-packages")]
    command = Command((PYTHON, "-ISB", str(RUNNER), str(script), *folders), limits, **settings)
    readable = (*command.readable, RUNNER, script, *map(Path, folders))
    run = sandbox.run(replace(command, readable=readable), json.dumps(task).encode())
    if run.limit_reached:
        raise ScriptError(f"its reader was stopped at the {run.limit_reached} limit")
    with suppress(ValueError):
        match json.loads(run.stdout):
            case {"answer": answer}:
                return answer
            case {"missing": package}:
                raise PackageMissing(f"this machine lacks the Python package {package}")
    raise ScriptError("its reader failed")
