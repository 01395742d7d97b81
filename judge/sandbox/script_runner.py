"""The contained process that scripts.py starts.

Its arguments are a script, and the folders that the script may import from.
"""

import json
import runpy
import sys
from contextlib import redirect_stdout

if __name__ == "__main__":
    sys.path += sys.argv[2:]
    try:
        with redirect_stdout(sys.stderr):
            reply = {"answer": runpy.run_path(sys.argv[1])["answer"](json.load(sys.stdin))}
    except ImportError as error:
        reply = {"missing": error.name}
    print(json.dumps(reply))
