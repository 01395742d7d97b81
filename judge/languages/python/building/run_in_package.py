"""Runs a file as a module of a package, which its relative imports need.

This is a script for the sandbox: run_in_package.py FILE [ARGUMENT ...]
"""

import os
import runpy
import sys
import types


def main() -> None:
    """Make a package of the file's folder, and run the file in it."""
    del sys.argv[0]
    folder, file = os.path.split(os.path.abspath(sys.argv[0]))
    package = types.ModuleType("submission")
    package.__path__ = [folder]
    sys.modules["submission"] = package
    runpy.run_module("submission." + file.removesuffix(".py"), None, "__main__", alter_sys=True)


if __name__ == "__main__":
    main()
