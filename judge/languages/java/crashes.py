"""Reads Java's stack traces."""

from collections.abc import Mapping
from typing import ClassVar

from judge.checks import obstacles as system
from judge.checks.crashes import Crashes, ErrorKind

_SYSTEM_ERROR = r"\bjava\.(?:io|net|nio\.file)\.\w+: .*"


class JavaCrashes(Crashes):
    kinds: ClassVar[Mapping[ErrorKind, str]] = {
        ErrorKind.DIVISION_BY_ZERO: "/ by zero",
        ErrorKind.BAD_INDEX: "IndexOutOfBounds",
        ErrorKind.ENDLESS_RECURSION: "StackOverflowError",
        ErrorKind.READS_PAST_THE_INPUT: "NoSuchElementException",
        ErrorKind.UNREADABLE_NUMBER: "NumberFormatEx|InputMismatchEx",
    }
    trace_line = r"at |\.\.\. "
    frame = r"^[ \t]+at (?!java\.|jdk\.|sun\.)\S*\((.+):(\d+)\)"
    out_of_memory = r"java\.lang\.OutOfMemoryError"
    test_timed_out = r"\A[\w.]+\.(?:TestTimedOut|Timeout)Exception: .*timed out after"
    input_ended = r"NoSuchElementException.*\s+at \S*java\.util\.Scanner"

    obstacles_before_start: ClassVar[Mapping[str, str]] = {
        "Java could not start within the limits.": r"\AError occurred during initialization of VM$",
    }
    obstacles: ClassVar[Mapping[str, str]] = {
        "The program needs a newer Java than this machine has.": (
            r"\bjava\.lang\.UnsupportedClassVersionError"
        ),
        system.LACKS_DISPLAY: (
            r"\bjava\.awt\.HeadlessException|\bjava\.awt\.AWTError: Can't connect"
            r"|UnsatisfiedLinkError: .*lib(?:awt|fontmanager)"
        ),
        system.OPENS_SOCKET: (
            rf"\bjava\.net\.UnknownHostException|\bjava\.net\.SocketException: {system.REFUSED}"
        ),
        system.DENIED_FILE: (
            rf"\bjava\.nio\.file\.AccessDeniedException|{_SYSTEM_ERROR}{system.DENIED}"
        ),
        system.REFUSED_CALL: _SYSTEM_ERROR + system.REFUSED,
    }
    obstacles_in_code: ClassVar[Mapping[str, str]] = {
        system.OPENS_SOCKET: r"\bnew +(?:Server|Datagram)Socket *\(",
    }
