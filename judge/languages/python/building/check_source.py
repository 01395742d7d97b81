"""Checks the syntax of a program's files, and tries its imports. It runs none of the program.

This is a script for the sandbox: check_source.py REPORT PACKAGES MODULES FILE...

It fails at a syntax error. MODULES has commas between its names, and PACKAGES is a further folder
to find them in, or is empty. The first module that can't be imported is written to REPORT.
"""

import sys


def main() -> None:
    """Check what the arguments name."""
    report, packages, modules, *files = sys.argv[1:]
    sys.tracebacklimit = 0
    for file in files:
        with open(file, "rb") as stream:
            try:
                compile(stream.read(), file, "exec")
            except RecursionError:
                continue  # the run shows whether it is too deep for Python
    sys.path[:0] = filter(None, [packages])
    for module in filter(None, modules.split(",")):
        try:
            __import__(module)
        except ImportError as error:
            with open(report, "w", encoding="utf-8") as text:
                text.write(error.name or module)
            return
        except Exception:
            continue  # it is installed, and the run shows what is wrong


if __name__ == "__main__":
    main()
