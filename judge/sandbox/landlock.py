"""Landlock: a process may open only the files that a ruleset names."""

import os
import stat
import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from judge.sandbox.linux import call

Rule = tuple[Path, int]  # a path, and the rights beneath it

# The numbers of the system calls, which are the same on every processor.
_CREATE_RULESET = 444
_ADD_RULE = 445
_ASK_VERSION = 1
_PATH_BENEATH = 1
_SCOPE_SIGNALS = 1 << 1

_EXECUTE = 1 << 0
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
LIST = 1 << 3
_MAKE_DEVICE = (1 << 6) | (1 << 11)
_MOVE = 1 << 13  # between folders
_TRUNCATE = 1 << 14
_ALL_RIGHTS = (1 << 15) - 1
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
READ = _EXECUTE | _READ_FILE | LIST
WRITE = _ALL_RIGHTS & ~_MAKE_DEVICE


def make_ruleset(rules: Iterable[Rule]) -> int:
    """Return a descriptor that grants these rights beneath these paths, and none elsewhere."""
    settings = struct.pack("Q", _known_rights())
    if confines_signals():
        settings += struct.pack("QQ", 0, _SCOPE_SIGNALS)  # seccomp.py sees to the network
    ruleset = call("syscall", _CREATE_RULESET, settings, len(settings), 0)
    for path, rights in rules:
        allow(ruleset, path, rights)
    return ruleset


def allow(ruleset: int, path: Path, rights: int) -> None:
    """Add a rule to a ruleset. A path that we can't reach ourselves is left out."""
    try:
        target = os.open(path, os.O_PATH)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return
    if not stat.S_ISDIR(os.fstat(target).st_mode):
        rights &= _FILE_RIGHTS
    rule = struct.pack("=Qi", rights & _known_rights(), target)
    call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
    os.close(target)


def confines_truncation() -> bool:
    """Say whether Landlock keeps a program from emptying others' files, as from Linux 6.2."""
    return _version() >= 3


def confines_signals() -> bool:
    """Say whether Landlock keeps a program's signals to its own processes, as from Linux 6.12."""
    return _version() >= 6


@cache
def _version() -> int:
    return call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)


def _known_rights() -> int:
    rights = _ALL_RIGHTS
    if _version() < 2:
        rights &= ~_MOVE
    if not confines_truncation():
        rights &= ~_TRUNCATE
    return rights
