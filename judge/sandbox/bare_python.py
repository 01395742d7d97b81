"""Starts Python in an empty virtual environment, so that it finds no package of the machine's.

The option -S would do that too, but it also takes away `exit` and `sitecustomize`.
"""

import os
import sys
from pathlib import Path

# The real interpreter, not that of the judge's own environment, which can import the judge.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def environment_beside(scratch: Path) -> Path:
    """Give the folder of one worker's environment."""
    return Path(f"{scratch}.python")


def make_environment(scratch: Path) -> str:
    """Make a worker's environment, and return the path that starts PYTHON in it."""
    folder = environment_beside(scratch)
    link = folder / "bin" / "python3"
    link.parent.mkdir(parents=True)
    link.symlink_to(PYTHON)
    settings = f"home = {os.path.dirname(PYTHON)}\ninclude-system-site-packages = false\n"
    (folder / "pyvenv.cfg").write_bytes(os.fsencode(settings))
    return str(link)
