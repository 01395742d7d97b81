"""Recognises a run that failed through containment, or through something this machine lacks.

A program can print anything, so a match only ever sends the work to a person. Each sentence is
fixed, and quotes at most the name of a module or a library. The signs here are the operating
system's. Each language adds its own, through `Crashes`.
"""

import re
import signal
from collections.abc import Mapping

from judge.checks.crashes import crash_readers, with_short_lines
from judge.model import Program, Run
from judge.sandbox.rlimits import lacks_stack
from judge.source.sources import Sources

LACKS_LIBRARY = "The program needs the library {name}, which this machine can't load."
LACKS_DISPLAY = "The program opens a window, and there is no display here."
LACKS_LOCALE = "The program asks for a locale that this machine does not offer it."
OPENS_SOCKET = "The program opens a socket, which containment refuses."
SHARES_MEMORY = (
    "The program uses a named semaphore, queue or shared memory, which containment refuses."
)
DENIED_FILE = "The program was denied a file. Containment keeps it to its own folder."
REFUSED_CALL = "The program makes a system call that containment refuses."
SMALL_STACK = (
    "The program crashed, perhaps as 'ulimit -Hs' allows less stack here than the assignment does."
)

NAME = r"(?P<name>[\w.+-]{1,60})"
# A student's own exception may well have these words. So they count only in the forms in which a
# language or perror() reports the system's errors.
REFUSED = r"(?:Function not implemented|Operation not permitted)"
DENIED = r"Permission denied"

_LOADER_STATUSES = (1, 127)
_BEFORE_START = {
    LACKS_LIBRARY: rf"\A\S.*: error while loading shared libraries: (?:\S*/)?{NAME}: ",
    "The program needs a newer {name} than this machine has.": (
        rf"\A\S.*: \S*/{NAME}: version `\w+_[\d.]+' not found \(required by "
    ),
}
_WHILE_RUNNING = {
    OPENS_SOCKET: rf"^.*\b[Ss]ocket\b.*: {REFUSED}$",
    SHARES_MEMORY: (
        rf"^.*\b(?:sem_open|shm_open|mq_open|semget|shmget|msgget)\b.*: (?:{DENIED}|{REFUSED})$"
    ),
    DENIED_FILE: (
        rf"^(?![ \t]|\w*(?:Error|Exception|error|ERROR): {DENIED}|Exception in ).+: {DENIED}$"
        # Other runtimes give the error's name, or the file's whole path.
        rf"|^(?![ \t]).*(?:\bEACCES\b|{DENIED}.*[ '\"(]/\w|/\w.*{DENIED})"
    ),
    REFUSED_CALL: (
        rf"^(?:kill|setsid|setpgid|nice|ptrace|mount|chroot|sched_\w+)\b.*: {REFUSED}$"
        r"|^(?![ \t]).*\b(?:EPERM|ENOSYS)\b"
    ),
}
# A program may meet these refusals without a word, as when fopen() gives it a null pointer.
_PATHS_IN_CODE = {
    "The program names {name}, where containment lets it open nothing.": (
        r"""["'](?P<name>/(?:tmp|var/tmp|dev/shm|proc)/|/dev/tty\b)"""
    ),
}
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import)\s.*")  # which by itself calls nothing
_CALLS_IN_CODE = {
    "The program calls {name}, which containment makes fail.": (
        r"(?<![\w.>])(?P<name>tmpfile|tmpnam|sem_open|shm_open|mq_open|semget|shmget|msgget) *\("
    ),
    OPENS_SOCKET: r"\b(?:AF|PF)_(?:INET6?|UNIX)\b",
}


def find_obstacle(run: Run) -> str | None:
    """Give a sentence that names what stood in a failed run's way, if its errors show that."""
    if may_need_more_stack(run):
        return SMALL_STACK
    said = with_short_lines(run.stderr)
    if run.exit_status in _LOADER_STATUSES:
        signs = [reader.obstacles_before_start for reader in crash_readers()]
        # Some runtimes report on standard output that they can't start.
        sentence = _first_match(with_short_lines(run.stdout[:200]) + said, _BEFORE_START, *signs)
        if sentence:
            return sentence
    return find_obstacle_in_error(said)


def find_obstacle_in_error(said: str) -> str | None:
    """Give such a sentence for the text of an error."""
    for reader in crash_readers():
        said = reader.without_handled_errors(said)
    return _first_match(said, *(reader.obstacles for reader in crash_readers()), _WHILE_RUNNING)


def find_obstacle_in_code(program: Program, sources: Sources) -> str | None:
    """Give a sentence that names what may have stood in a program's way, by its own code."""
    calls = [_CALLS_IN_CODE, *(reader.obstacles_in_code for reader in crash_readers())]
    for file in program.code_files:
        if _first_match(sources.text(file), _PATHS_IN_CODE, *calls):  # most files need no parsing
            path = _first_match(sources.code(file, literals=True), _PATHS_IN_CODE)
            call = _first_match(_IMPORT.sub("", sources.code(file)), *calls)
            if path or call:
                return path or call
    return None


def may_need_more_stack(run: Run) -> bool:
    return run.exit_status == -signal.SIGSEGV and lacks_stack(run.limits)


def _first_match(text: str, *tables: Mapping[str, str]) -> str | None:
    for table in tables:
        for sentence, sign in table.items():
            if found := re.search(sign, text, re.MULTILINE):
                return sentence.format(**found.groupdict())
    return None
