"""Tells what this machine lacks from what a student misspelt or did not hand in."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import PurePath

from judge.text import listing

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


def not_installed(thing: str) -> str:
    """Word the reason for a review, for a thing such as "the header gmp.h"."""
    return f"It needs {thing}, which this machine lacks."


def needs_newer(tool: str) -> str:
    """Word the reason for a review of code that may be in a newer version of its language."""
    return f"It may need a newer {tool} than this machine has."


def broken_provided(file: PurePath) -> str:
    """Word the reason why work is not graded, where the teacher's own code has an error."""
    return f"The provided {file.name} does not compile."


def unmet_needs(file: PurePath, names: list[str]) -> str:
    """Word why a provided file does not build with the student's code, which lacks these names."""
    if not names:
        return f"The provided {file.name} does not compile with your code."
    return f"Your code does not define {listing(names)}, which the provided {file.name} uses."
