"""Runs a suite until each of its tests has an outcome.

A runner's input is a secret word, and then a line for each test or file that it must leave out.
It reads that before any of the student's code runs, and starts each line of its report with the
word. So nothing that a student prints counts. The fields of a line are parted by tabs:

    WORD EVENT GROUP NAME VARIANT MESSAGE FRAMES

    found    there is this test              passed   it ran to its end, and all was well
    listed   there are no others             failed   one of its checks failed
    start    this test or file begins        error    it ended in an exception
    loaded   this file was read              skipped  it was not run, or not to its end

FRAMES has a line FILE:LINE for each call that led to a failure, the innermost first.
"""

import re
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.checks.endings import judge_ending
from judge.checks.obstacles import find_obstacle
from judge.checks.tests.spec import TestId
from judge.checks.tests.work import Outcome, Suite, Work
from judge.model import Location, Program, Run, Verdict
from judge.sandbox.command import Command, command_for
from judge.text import printable, shorten

MESSAGE_LINES = 12
LINE_WIDTH = 300
REPORT_MB = 16
WALL_PER_CPU_SECOND = 4

_VERDICTS = {
    "passed": Verdict.PASS,
    "failed": Verdict.WRONG_ANSWER,
    "error": Verdict.CRASH,
    "skipped": Verdict.SKIPPED,
}
_ESCAPES = {"n": "\n", "t": "\t"}
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]{1,80})'")
_NO_NAME = re.compile(r"ImportError: cannot import name '(\w{1,80})' from '([\w.]{1,80})'")
_PROGRAM_NAME = re.compile(rb"(?m)^\S{0,200}\d\.program: ")  # it differs from run to run
_FAILED_ASSERT = re.compile(r"It said: ([^:\n]+):(\d+): .*Assertion ")
_TIMED_OUT = re.compile(r"[\w.]+\.(TestTimedOut|Timeout)Exception: .*timed out after")
_OUT_OF_MEMORY = re.compile(r"MemoryError|java\.lang\.OutOfMemoryError")


class _Event(NamedTuple):
    word: str
    test: TestId
    message: str
    frames: str


@dataclass
class Ran:
    """The tests that were found, and the outcomes of tests and of whole files."""

    found: list[TestId] = field(default_factory=list)
    outcomes: dict[TestId, Outcome] = field(default_factory=dict)

    def add(self, other: "Ran") -> None:
        self.found += other.found
        self.outcomes |= other.outcomes


def run_suite(work: Work, suite: Suite, left_out: Collection[TestId]) -> Ran:
    """Run the tests together, and start again wherever that run is cut short.

    A test is blamed for the end of a run only if it was the first in it. So it has the whole of
    the limits to itself, and does not suffer from what an earlier test did to the memory.
    """
    if isinstance(suite.program, Outcome):
        return Ran([], dict.fromkeys(map(TestId, suite.groups), suite.program))
    command = _command(work, suite.program, suite.start_seconds)
    ran = Ran()
    while True:
        settled = {*left_out, *ran.outcomes}
        word = secrets.token_hex(16)
        lines = [word, *("\t".join(map(_escaped, test)) for test in settled), ""]
        run = work.session.sandbox.run(command, "\n".join(lines).encode())
        running = _take_in(work, suite, run, word, ran)
        has_progress = not settled.issuperset(ran.outcomes)
        settled.update(ran.outcomes)
        waiting = [test for test in ran.found if settled.isdisjoint(test.wider)]
        if running is None and not waiting:
            return ran
        if has_progress:
            continue
        shown_limits = command_for(suite.program, work.session.assignment.limits).limits
        outcome = _cut_short(work, replace(run, limits=shown_limits))
        if running is None:
            ran.outcomes[waiting[0]] = outcome
        elif running.group in suite.groups and running not in settled:
            ran.outcomes[running] = outcome
        else:
            ran.outcomes |= dict.fromkeys(map(TestId, suite.groups), outcome)
            return ran


def _command(work: Work, program: Program, start_seconds: float) -> Command:
    limits = work.session.assignment.limits
    limits = replace(
        limits,
        cpu_seconds=limits.cpu_seconds + start_seconds,
        wall_seconds=limits.wall_seconds + WALL_PER_CPU_SECOND * start_seconds,
        output_mb=max(limits.output_mb, REPORT_MB),
    )
    return command_for(program, limits)


def _take_in(work: Work, suite: Suite, run: Run, word: str, ran: Ran) -> TestId | None:
    """Add what a run reports. Return what it left unfinished, which is no file's if it is all."""
    between_tests: TestId | None = TestId("")
    running = None
    found = []
    for event in _events(run, word):
        if event.word == "found":
            found.append(event.test)
        elif event.word == "listed":
            between_tests = None
            ran.found = ran.found or found
        elif event.word == "start":
            running = event.test
        else:
            running = None
            earlier = ran.outcomes.get(event.test)
            # A program that forks reports a test twice.
            if event.word in _VERDICTS and (earlier is None or earlier.verdict is Verdict.PASS):
                ran.outcomes[event.test] = _outcome(work, suite, run, event)
    return running or between_tests


def _events(run: Run, word: str) -> Iterator[_Event]:
    for line in run.stdout.decode(errors="replace").split("\n")[:-1]:
        fields = line.split("\t")
        if fields[0] == word and len(fields) == 7:
            event, group, name, variant, message, frames = map(_unescaped, fields[1:])
            yield _Event(event, TestId(group, name, variant), message, frames)


def _outcome(work: Work, suite: Suite, run: Run, event: _Event) -> Outcome:
    verdict = _VERDICTS[event.word]
    message = _readable(work.tidy(event.message))
    location = _own_line(suite, event.frames)
    if verdict is not Verdict.CRASH:
        return Outcome(verdict, message, location)
    if location and message.startswith(("SyntaxError", "IndentationError", "TabError")):
        outcome = work.compile_error(f"{location}: {message}", location)
        # Once a test runs, the student's code can put its values into any exception.
        return replace(outcome, public="") if event.test.name else outcome
    module = _NO_MODULE.match(message)
    if module and not location and not event.test.name:
        return work.absence(f"the module {module[1]}", (".py",))
    if module and not location:  # the student's code has run, and may have made up the name
        return replace(work.absence(f"the module {module[1]}", (".py",)), public="")
    name = _NO_NAME.match(message)
    if name and not location and not event.test.name:
        message = f"The tests need '{name[1]}', which the module {name[2]} does not have."
        return Outcome(verdict, message, public=message)
    obstacle = find_obstacle(replace(run, stdout=b"", stderr=message.encode(), exit_status=0))
    if obstacle:
        return Outcome(Verdict.REVIEW, obstacle, location)
    if _OUT_OF_MEMORY.match(message):
        verdict = Verdict.MEMORY_LIMIT
    elif _TIMED_OUT.match(message):
        verdict = Verdict.TIME_LIMIT
    if location:
        message += f" ({location})"
    return Outcome(verdict, message, location)


def _cut_short(work: Work, run: Run) -> Outcome:
    stderr = _PROGRAM_NAME.sub(b"", run.stderr)
    verdict, message = judge_ending(replace(run, stdout=b"", stderr=stderr))
    if verdict is Verdict.CRASH and run.exit_status >= 0:
        _, has_said, said = message.partition(" It said: ")
        message = f"The program ended before the test was over.{has_said}{said}"
    message = _readable(work.tidy(message))
    place = _FAILED_ASSERT.search(message)
    if place and PurePosixPath(place[1]) in work.submission.own_files:
        return Outcome(verdict, message, Location(str(PurePosixPath(place[1])), int(place[2])))
    return Outcome(verdict, message)


def _own_line(suite: Suite, frames: str) -> Location | None:
    for frame in frames.split("\n"):
        name, _, line = frame.rpartition(":")
        if name in suite.own_files and line.isdecimal():
            return Location(str(suite.own_files[name]), int(line))
    return None


def _readable(message: str) -> str:
    lines = [line.rstrip() for line in message.strip().split("\n") if line.strip()]
    shown = [shorten(printable(line.expandtabs(4)), LINE_WIDTH) for line in lines[:MESSAGE_LINES]]
    return "\n".join(shown)


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t")


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)
