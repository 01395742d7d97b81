"""Tells what this machine lacks from what a student misspelt or did not hand in."""

import sys
from collections.abc import Iterable
from difflib import SequenceMatcher
from importlib.util import find_spec

# What students call their own modules and packages. No well-known library has such a name.
USUAL_OWN_NAMES = {
    *("app", "classes", "common", "config", "constants", "controller", "controllers", "data"),
    *("func", "funcs", "functions", "game", "helper", "helpers", "lib", "main", "model", "models"),
    *("module", "modules", "service", "services", "settings", "solution", "src", "tools", "util"),
    *("utilities", "utils", "view", "views", "mylib", "mymodule", "mypackage", "myutils"),
}


def is_misspelling(name: str, known_names: Iterable[str]) -> bool:
    """Say whether a name is a known one, but for its letter case or about one letter."""
    name = name.lower()
    for known in known_names:
        # A library often adds a letter in front, as ujson and mpmath do.
        if name[:1] == known[:1] and SequenceMatcher(None, name, known).ratio() >= 0.8:
            return True
    return False


def is_installed(module: str) -> bool:
    """Say whether the judge's own Python has a top-level module. This imports nothing."""
    if module in sys.stdlib_module_names or module == "__main__":
        return True
    return module.isidentifier() and find_spec(module) is not None


def not_installed(thing: str) -> str:
    """Word the reason for a review, for a thing such as "the header gmp.h"."""
    return f"It needs {thing}, which this machine lacks."


def needs_newer(tool: str) -> str:
    """Word the reason for a review of code that may be in a newer version of its language."""
    return f"It may need a newer {tool} than this machine has."
