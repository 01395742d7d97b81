"""A verdict and a plain sentence for a run that did not end well."""

import signal
from pathlib import PurePosixPath

from judge.checks.crashes import Crash
from judge.checks.obstacles import find_obstacle
from judge.model import Limit, Run, Verdict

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
    crash = Crash.of(run)
    if crash.is_out_of_memory:
        return Verdict.MEMORY_LIMIT, "The program asked for more memory than it may have."
    return Verdict.CRASH, _describe_status(run.exit_status, wanted_status) + quote_error(crash)


def quote_error(crash: Crash) -> str:
    """Return words to add to a sentence: the error and its innermost place, if there is one."""
    if not crash.error:
        return ""
    if not crash.frames:
        return f" It said: {crash.error}"
    place = crash.frames[0]
    return f" It said: {crash.error} ({PurePosixPath(place.file).name}:{place.line})"


def _describe_status(status: int, wanted_status: int) -> str:
    if status >= 0:
        return f"The program exited with status {status}, not {wanted_status}."
    number = -status
    if number in _SIGNALS:
        return f"The program {_SIGNALS[number]}"
    return f"The program was ended by signal {number} ({signal.strsignal(number)})."
