"""Reads an assignment's driver, which is C++ with blocks of this form:

    CONTRACT(Stack_pop, "gives the newest item", Stack_push) {
        ...
    }

A block names the member that it tests and any others that it needs. Each such name is a macro for
the program's own spelling, and is defined only if the member can be used.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.checks.classes.spec import Contract, Driver, RequiredClass, member_key
from judge.errors import AssignmentError
from judge.storage.yamlfile import read_text
from judge.text import suggestion

_BLOCK = re.compile(r'(?ms)^CONTRACT\((\w+),\s*"([^"]+)"([\w,\s]*)\)\s*(\{.*?^\})')
_CONTRACT_OR_INCLUDE = re.compile(r"(?m)^[ \t]*(CONTRACT\b|#\s*include)")


def read_driver(classes: Sequence[RequiredClass], files: Sequence[Path]) -> Driver:
    members = [member_key(each.name, member) for each in classes for member in each.members]
    text = "\n".join(_read_checked(file, members) for file in files)
    contracts = []
    for member, sentence, needs, body in _BLOCK.findall(text):
        contracts.append(Contract(member, sentence, tuple(re.findall(r"\w+", needs)), body))
    return Driver(_BLOCK.sub("", text), tuple(contracts))


def _read_checked(file: Path, members: list[str]) -> str:
    """Return a file's text. Refuse an #include, and a contract that would never run."""
    text = read_text(file)
    for start in _CONTRACT_OR_INCLUDE.finditer(text):
        line = text.count("\n", 0, start.start()) + 1
        place = f"{file}, line {line}"
        if start[1] != "CONTRACT":
            raise AssignmentError(f"{place}: a driver can't include headers")
        block = _BLOCK.match(text, start.start())
        if block is None:
            form = 'CONTRACT(Class_member, "sentence") { ... }'
            raise AssignmentError(f"{place}: write {form}, starting and ending at the left margin")
        for name in [block[1], *re.findall(r"\w+", block[3])]:
            if name not in members:
                hint = suggestion(name, members)
                raise AssignmentError(f"{place}: no member is '{name}'. {hint}")
    return text
