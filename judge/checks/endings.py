"""A verdict and a plain sentence for a run that did not end well."""

import re
import signal

from judge.checks.obstacles import find_obstacle
from judge.model import Limit, Run, Verdict
from judge.text import shorten

_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "used memory that is not its own (segmentation fault). Look for an index "
    "outside an array, a null pointer or endless recursion.",
    signal.SIGBUS: "used memory that is not its own (bus error).",
    signal.SIGFPE: "divided by zero.",
    signal.SIGABRT: "was aborted, as by an uncaught exception, a failed assert or a bad delete.",
    signal.SIGILL: "ran into an illegal instruction. Look for a missing 'return'.",
}
_OVERRUNS = {
    Limit.CPU: (
        Verdict.TIME_LIMIT,
        "used more than {0.cpu_seconds:g} s of CPU time. Look for an endless loop, or a wait for "
        "a key after the input has ended.",
    ),
    Limit.WALL: (
        Verdict.TIME_LIMIT,
        "overran its limit of {0.wall_seconds:g} s of sleeping or waiting.",
    ),
    Limit.MEMORY: (
        Verdict.MEMORY_LIMIT,
        "was stopped for using more than {0.memory_mb:g} MB of memory. Look for something that "
        "keeps growing.",
    ),
    Limit.OUTPUT: (
        Verdict.OUTPUT_LIMIT,
        "was stopped after printing {0.output_mb:.3g} MB. Look for a loop that misses the end of "
        "the input.",
    ),
    Limit.DISK: (
        Verdict.OUTPUT_LIMIT,
        "was stopped for writing more than {0.disk_mb:g} MB to files.",
    ),
    Limit.PROCESSES: (
        Verdict.PROCESS_LIMIT,
        "was stopped for having more than {0.processes} processes or {0.threads} threads at once.",
    ),
}
_OUT_OF_MEMORY = re.compile(
    r"(?m)what\(\): +std::bad_alloc|^MemoryError|java\.lang\.OutOfMemoryError"
)
_PYTHON_PLACE = re.compile(r'File "(?:.*/)?(.+)", line (\d+)')
_JAVA_PLACE = re.compile(r"(?m)^\s+at (?!java\.).*\((.+):(\d+)\)")
_SANITIZER_SUMMARY = re.compile(r"(?m)^SUMMARY: (\w+Sanitizer: [\w-]+)")


def judge_ending(run: Run, wanted_status: int = 0) -> tuple[Verdict, str]:
    """Give the verdict and its reason for a run that overran a limit or had the wrong status.

    The verdict is never JUDGE_ERROR, as the program itself chooses all that it prints.
    """
    # One thread or process may meet an obstacle, and leave the others waiting for it.
    if run.limit_reached in (None, Limit.WALL):
        obstacle = find_obstacle(run)
        if obstacle:
            return Verdict.REVIEW, obstacle
    if run.limit_reached:
        verdict, reason = _OVERRUNS[run.limit_reached]
        return verdict, f"The program {reason.format(run.limits)}"
    stderr = run.stderr.decode(errors="replace")
    if _OUT_OF_MEMORY.search(stderr):
        return Verdict.MEMORY_LIMIT, "The program asked for more memory than it may have."
    sentence = _describe_status(run.exit_status, wanted_status)
    error = _last_error(stderr)
    if error:
        sentence += f" It said: {error}"
    return Verdict.CRASH, sentence


def _describe_status(status: int, wanted_status: int) -> str:
    if status >= 0:
        return f"The program exited with status {status}, not {wanted_status}."
    number = -status
    if number in _SIGNALS:
        return f"The program {_SIGNALS[number]}"
    return f"The program was ended by signal {number} ({signal.strsignal(number)})."


def _last_error(stderr: str) -> str:
    """Pick out the error itself, with the innermost place that a Python or Java trace names."""
    summary = _SANITIZER_SUMMARY.search(stderr)
    if summary:  # a sanitizer's last line has only a process id, which differs in each run
        return shorten(summary[1], 200)
    error = ""
    for line in map(str.strip, stderr.splitlines()):
        if line and not line.startswith(("at ", "... ")):
            error = line
    if not error:
        return ""
    error = shorten(error, 200)
    # Python prints the innermost place last, and Java first.
    places = [*reversed(_PYTHON_PLACE.findall(stderr)), *_JAVA_PLACE.findall(stderr)]
    if not places:
        return error
    file, line_number = places[0]
    return f"{error} ({file}:{line_number})"
