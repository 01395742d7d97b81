"""Reads Python's tracebacks."""

from collections.abc import Mapping
from typing import ClassVar

from judge.checks import obstacles as system
from judge.checks.crashes import Crashes, ErrorKind

_TRACEBACK = "Traceback (most recent call last):"
_NO_MODULE = r"^(?:ModuleNotFound|Import)Error: No module named"
_REST_OF_TRACE = r".*\n(?: .*\n)*"


class PythonCrashes(Crashes):
    kinds: ClassVar[Mapping[ErrorKind, str]] = {
        ErrorKind.DIVISION_BY_ZERO: "ZeroDivisionError",
        ErrorKind.BAD_INDEX: "IndexError",
        ErrorKind.ENDLESS_RECURSION: "RecursionError",
        ErrorKind.READS_PAST_THE_INPUT: "EOFError",
        ErrorKind.UNREADABLE_NUMBER: "invalid literal|could not convert",
    }
    frame = r'File "(.+)", line (\d+)'
    missing_module = r"^ModuleNotFoundError: No module named '([\w.]{1,80})'"
    syntax_error = r"^(?:Syntax|Indentation|Tab)Error"
    out_of_memory = r"^MemoryError"
    any_error = r"\bTraceback\b"
    input_ended = "EOFError"
    last_pause = r"\nEOFError: EOF when reading a line\n\Z"

    obstacles: ClassVar[Mapping[str, str]] = {
        "The program imports {name}, which Python has only on Windows.": (
            rf"{_NO_MODULE} '(?P<name>msvcrt|winsound|winreg|_winapi|win32\w{{1,20}})'$"
        ),
        "The program uses {name}, which Python has only on Windows.": (
            r"^(?:AttributeError: module '(?:ctypes|os|sys)' has no attribute"
            r"|ImportError: cannot import name) "
            r"'(?P<name>windll|WinDLL|startfile|getwindowsversion)'"
        ),
        "The program imports the module {name}, which it can't find on this machine.": (
            rf"{_NO_MODULE} '{system.NAME}'(?:$|, please install)"
        ),
        "The program needs to control a terminal, and it has none here.": (
            r"^(?:OSError: \[Errno 25\] |termios\.error: \(25, )"
            r"|^_curses\.error: (?:setupterm|cbreak)"
        ),
        system.LACKS_LIBRARY: (
            rf"^(?:Import|OS)Error: {system.NAME}: cannot open shared object file"
        ),
        system.LACKS_DISPLAY: (
            r"TclError: (?:no display name|couldn't connect to display)"
            r"|^pygame\.error: No available video device"
        ),
        system.LACKS_LOCALE: r"^locale\.Error: unsupported locale setting",
        system.OPENS_SOCKET: (
            rf"socket\.py\", line {_REST_OF_TRACE}OSError: \[Errno 38\]"
            r"|^socket\.gaierror: \[Errno -3\]|urlopen error \[Errno (?:-3|38)\]"
        ),
        system.SHARES_MEMORY: rf"\b(?:SemLock|shm_open)\({_REST_OF_TRACE}PermissionError",
        system.DENIED_FILE: r"^PermissionError: \[Errno 13\]",
        system.REFUSED_CALL: r"^(?:OS|Permission)Error: \[Errno (?:1|38)\]",
    }

    def frames(self, said: str) -> list[tuple[str, str]]:
        return super().frames(said)[::-1]  # Python prints the innermost last

    def without_handled_errors(self, said: str) -> str:
        earlier, _, last = said.rpartition(_TRACEBACK)
        if last.endswith("\nEOFError\n"):  # a child process failed, and so hung up on this one
            return earlier.rpartition(_TRACEBACK)[2]
        return last
