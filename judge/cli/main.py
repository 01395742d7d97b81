"""Where ccc-judge starts. It imports the rest only once it knows that this is not Windows."""

import atexit
import os
import sys
from contextlib import suppress

COULD_NOT_JUDGE = 2
USE_WSL = (
    "Error: ccc-judge does not run on Windows itself. Use WSL: run 'wsl --install' in PowerShell, "
    "and then install ccc-judge in the Linux that it sets up."
)


def run_and_exit() -> None:
    """Run the command. Then leave without freeing each object, which is much of a short run."""
    if sys.platform == "win32":
        print(USE_WSL, file=sys.stderr)
        sys.exit(COULD_NOT_JUDGE)
    status = None

    @atexit.register  # the first to be registered runs last
    def leave() -> None:
        if isinstance(status, int):
            with suppress(OSError, ValueError):  # Python will meet that error again, and report it
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    from judge.cli.commands import commands

    try:
        commands()
    except SystemExit as end:
        status = end.code
        raise
