"""Reads what a failed run printed as data: the kind of error, its place, and any obstacle.

A run is read in its program's language. A binary or a script may be in any, so all are asked.
A program can print anything, so what is read here can forgive only a pause after right output.
"""

import re
import signal
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar

from judge.languages.language import Ability, language_named, languages
from judge.model import Case, Location, Run
from judge.text import shorten

if TYPE_CHECKING:
    from judge.checks.session import Session
    from judge.programs.discover import Candidate

ERROR_WIDTH = 200
LONGEST_LINE = 400  # keeps the patterns quick, whatever is printed


class ErrorKind(StrEnum):
    """The errors that languages have in common. These names are in the keys of findings."""

    DIVISION_BY_ZERO = "division-by-zero"
    BAD_INDEX = "bad-index"
    ENDLESS_RECURSION = "endless-recursion"
    READS_PAST_THE_INPUT = "reads-past-the-input"
    UNREADABLE_NUMBER = "unreadable-number"
    BAD_MEMORY = "bad-memory"


@dataclass(frozen=True)
class Trace:
    """The student's own line at which a program stops."""

    location: Location | None
    code: str  # on that line
    error: str = ""  # what went wrong there


Tracer = Callable[[Case], Trace | None]


class Crashes(Ability):
    """How a language reports errors. Each string is a regular expression, or "" if it has none."""

    module = "crashes"

    kinds: ClassVar[Mapping[ErrorKind, str]] = {}  # their signs in the line that states the error

    # These are looked for in all that was printed. ^ and $ match at each line.
    summary = ""  # its group is the error, where the last line is not
    trace_line = ""  # starts a line that may follow the error
    frame = ""  # a file and a line number, the innermost first
    failed_assertion = ""  # a file and a line number
    missing_module = ""  # its name
    syntax_error = ""  # in a file that is read only when the program runs
    out_of_memory = ""
    test_timed_out = ""  # at a test framework's own time limit
    any_error = ""  # shows that the program did not choose to end
    input_ended = ""  # it failed for lack of input
    last_pause = ""  # it failed at a wait for a key, which other languages pass without an error

    # Each gives a sentence for a person, and its sign. See obstacles.py.
    obstacles_before_start: ClassVar[Mapping[str, str]] = {}
    obstacles: ClassVar[Mapping[str, str]] = {}
    obstacles_in_code: ClassVar[Mapping[str, str]] = {}

    def frames(self, said: str) -> list[tuple[str, str]]:
        """List the file and line of each call that led to the error, the innermost first."""
        return re.findall(self.frame, said, re.MULTILINE) if self.frame else []

    def without_handled_errors(self, said: str) -> str:
        """Leave out the errors that the program handled on its way to the last one."""
        return said

    def tracer(self, session: "Session", candidate: "Candidate") -> Tracer | None:
        """Return what finds the line of a crash, in a language whose errors have no frames."""
        return None


@cache
def crash_readers(name: str = "") -> list[Crashes]:
    """Return the ability of the language with this name, or else that of each folder."""
    known = language_named(name)
    abilities = [language.ability(Crashes) for language in ([known] if known else languages())]
    return list({type(each): each for each in abilities}.values())


_OWN_FOLDER = re.compile(r"/[\w./-]*/ccc-\w{14}/[\w-]+/")  # where the judge keeps the work
_EXCEPTION = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b")
_ANY_ERROR = re.compile(r"(Exception|Error)\b|\b(runtime error|(seg)?fault|Abort(ed)?|Killed)\b")
_KINDS_OF_SIGNAL: dict[int, ErrorKind] = {
    signal.SIGFPE: ErrorKind.DIVISION_BY_ZERO,
    signal.SIGSEGV: ErrorKind.BAD_MEMORY,
    signal.SIGBUS: ErrorKind.BAD_MEMORY,
}


@dataclass(frozen=True)
class Crash:
    """What a run said on standard error, or the text of an exception that a test caught."""

    said: str
    exit_status: int = 1
    language: str = ""

    @classmethod
    def of(cls, run: Run) -> "Crash":
        return cls(with_short_lines(run.stderr), run.exit_status, run.language)

    @cached_property
    def error(self) -> str:
        """The line that states the error, or "" if nothing was said."""
        if summary := self._find(lambda reader: reader.summary):
            return _as_shown(summary[1])
        noise = list(self._patterns(lambda reader: reader.trace_line))
        for line in map(str.strip, reversed(self.said.splitlines())):
            if line and not any(re.match(pattern, line) for pattern in noise):
                return _as_shown(line)
        return ""

    @cached_property
    def kind(self) -> str:
        """An `ErrorKind`, or else the exception's name, "exit-status" or "crash"."""
        for kind in ErrorKind:
            signs = filter(None, (reader.kinds.get(kind) for reader in self._readers))
            has_sign = any(re.search(sign, self.error) for sign in signs)
            if has_sign or _KINDS_OF_SIGNAL.get(-self.exit_status) is kind:
                return kind.value
        return self.exception or ("exit-status" if self.exit_status >= 0 else "crash")

    @property
    def exception(self) -> str:
        """The name of the exception that the error states, if it does."""
        return next(iter(_EXCEPTION.findall(self.error)), "")

    @cached_property
    def frames(self) -> list[Location]:
        """The calls that led to the error, the innermost first. A file is named as it was there."""
        found = [frame for reader in self._readers for frame in reader.frames(self.said)]
        return [Location(file, int(line)) for file, line in found]

    @property
    def failed_assertion(self) -> Location | None:
        found = self._find(lambda reader: reader.failed_assertion)
        return Location(found[1], int(found[2])) if found else None

    @property
    def missing_module(self) -> str:
        """The name of the module that could not be imported, if that is the error."""
        found = self._find(lambda reader: reader.missing_module)
        return found[1] if found else ""

    @property
    def is_syntax_error(self) -> bool:
        return bool(self._find(lambda reader: reader.syntax_error))

    @property
    def is_out_of_memory(self) -> bool:
        return bool(self._find(lambda reader: reader.out_of_memory))

    @property
    def has_test_timed_out(self) -> bool:
        return bool(self._find(lambda reader: reader.test_timed_out))

    @property
    def shows_an_error(self) -> bool:
        """If not, the program chose its exit status."""
        return bool(_ANY_ERROR.search(self.said) or self._find(lambda reader: reader.any_error))

    @property
    def has_input_ended(self) -> bool:
        return bool(self._find(lambda reader: reader.input_ended))

    @property
    def is_last_pause(self) -> bool:
        """Whether it only waited for a key after the input had ended."""
        return self.exit_status == 1 and bool(self._find(lambda reader: reader.last_pause))

    def _find(self, sign: Callable[[Crashes], str]) -> re.Match[str] | None:
        matches = (re.search(pattern, self.said, re.MULTILINE) for pattern in self._patterns(sign))
        return next(filter(None, matches), None)

    def _patterns(self, sign: Callable[[Crashes], str]) -> Iterator[str]:
        return filter(None, map(sign, self._readers))

    @property
    def _readers(self) -> list[Crashes]:
        return crash_readers(self.language)


def with_short_lines(printed: bytes) -> str:
    lines = printed.decode(errors="replace").split("\n")
    return "\n".join(line[:LONGEST_LINE] for line in lines)


def _as_shown(error: str) -> str:
    return shorten(_OWN_FOLDER.sub("", error), ERROR_WIDTH)
