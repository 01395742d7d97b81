"""The contained process that library.py starts. It can't import the rest of the judge.

Its arguments are a script, and the folders that the script may import from.
"""

import json
import runpy
import sys
from contextlib import redirect_stdout


def reply(script: str, task: object) -> dict[str, object]:
    """Return the script's answer to the task, or else the reason why it has none."""
    try:
        with redirect_stdout(sys.stderr):
            return {"answer": runpy.run_path(script)["answer"](task)}
    except ImportError as error:
        return {"error": f"this machine lacks the Python package {error.name}"}
    except Exception as error:
        return {"error": f"the reader failed with {type(error).__name__}"}


if __name__ == "__main__":
    sys.path += sys.argv[2:]
    print(json.dumps(reply(sys.argv[1], json.load(sys.stdin))))
