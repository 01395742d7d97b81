"""Runs a suite until each of its tests has an outcome.

A runner's input is a secret word, and then a line for each test or file that it must leave out.
It reads that before any of the student's code runs, and starts each line of its report with the
word. So nothing that a student prints counts. The fields of a line are parted by tabs:

    WORD EVENT GROUP NAME VARIANT MESSAGE FRAMES

    found    there is this test              passed   it ran to its end, and all was well
    listed   there are no others             failed   one of its checks failed
    start    this test or file begins        error    it ended in an exception
    loaded   this file was read              skipped  it was not run, or not to its end
    title    its display name                lacks    it needs what MESSAGE is the key of
    values   those that it fails with        scored   the share of its points that it gives
    omitted  a statement of the student's failed, and the import went on without it

FRAMES has a line FILE:LINE for each call that led to a failure, the innermost first. The MESSAGE
of a pass names any values that were skipped. A statement has no GROUP, its file as the NAME and its
line as the VARIANT. It can start, and be left out, as a test can.
"""

import re
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.checks.endings import judge_ending
from judge.checks.obstacles import find_obstacle
from judge.checks.unit_tests.spec import TestId
from judge.checks.unit_tests.work import Outcome, Suite, Work
from judge.model import Location, Program, Run, Verdict
from judge.sandbox.command import Command, command_for
from judge.text import printable, shorten

MESSAGE_LINES = 12
LINE_WIDTH = 300
REPORT_MB = 16
WALL_PER_CPU_SECOND = 4

_NOT_FOUND = "The framework did not find this test, so a person must look."
_VERDICTS = {
    "passed": Verdict.PASS,
    "failed": Verdict.WRONG_ANSWER,
    "error": Verdict.CRASH,
    "skipped": Verdict.SKIPPED,
    "lacks": Verdict.CRASH,
}
_ESCAPES = {"n": "\n", "t": "\t"}
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]{1,80})'")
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
    omitted: dict[Location, Outcome] = field(default_factory=dict)  # statements of the student's
    if_not_found: dict[str, Outcome] = field(default_factory=dict)  # by group

    def add(self, other: "Ran") -> None:
        self.found += other.found
        self.outcomes |= other.outcomes
        self.omitted |= other.omitted
        self.if_not_found |= other.if_not_found

    def outcome_of(self, test: TestId) -> Outcome:
        """Return a test's outcome. One that stands for several variants passes if they all do."""
        if test in self.outcomes:
            return self.outcomes[test]
        variants = [each for each in self.found if test in each.wider]
        if not variants or not self.outcomes.keys() >= set(variants):
            wider = [self.outcomes[each] for each in test.wider if each in self.outcomes]
            unknown = self.if_not_found.get(test.group) or Outcome(Verdict.REVIEW, _NOT_FOUND)
            return wider[0] if wider else unknown
        not_passed = [each for each in variants if self.outcomes[each].verdict is not Verdict.PASS]
        if not not_passed:
            return Outcome(Verdict.PASS)
        first = min(not_passed, key=lambda each: not self.outcomes[each].verdict.is_fault)
        outcome = self.outcomes[first]
        return replace(outcome, values=outcome.values or first.variant, share=0)


def run_suite(work: Work, suite: Suite, left_out: Collection[TestId]) -> Ran:
    """Run the tests together, and start again wherever that run is cut short.

    A test is blamed for the end of a run only if it was the first in it. So it has the whole of
    the limits to itself, and does not suffer from what an earlier test did to the memory.
    """
    if isinstance(suite.program, Outcome):
        return Ran([], dict.fromkeys(map(TestId, suite.groups), suite.program))
    command = _command(work, suite.program, suite.start_seconds)
    ran = Ran()
    stopped: set[TestId] = set()  # statements that ended a run
    while True:
        settled = {*left_out, *ran.outcomes, *stopped}
        word = secrets.token_hex(16)
        lines = [word, *("\t".join(map(_escaped, test)) for test in settled), ""]
        run = work.session.sandbox.run(command, "\n".join(lines).encode())
        running = _take_in(work, suite, run, word, ran)
        has_progress = not settled.issuperset(ran.outcomes)
        settled.update(ran.outcomes)
        waiting = [test for test in ran.found if settled.isdisjoint(test.wider)]
        if (running is None and not waiting) or settled.issuperset(map(TestId, suite.groups)):
            return ran
        if has_progress:
            continue
        shown_limits = command_for(suite.program, work.session.assignment.limits).limits
        outcome = _cut_short(work, replace(run, limits=shown_limits))
        if running is None:
            ran.outcomes[waiting[0]] = outcome
        elif running.group in suite.groups and running not in settled:
            ran.outcomes[running] = outcome
        elif running.name in suite.own_files and running not in settled:
            stopped.add(running)
            ran.omitted[_place_of(suite, running)] = outcome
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
    told: dict[tuple[TestId, str], str] = {}
    for event in _events(run, word):
        if event.word == "found":
            found.append(event.test)
        elif event.word == "listed":
            between_tests = None
            ran.found = ran.found or found
        elif event.word == "start":
            running = event.test
        elif event.word in ("title", "values", "scored"):
            told[event.test, event.word] = event.message
        elif event.word == "omitted":
            if event.test.name in suite.own_files:
                outcome = _outcome(work, suite, run, event._replace(word="error"))
                ran.omitted[_place_of(suite, event.test)] = outcome
        else:
            running = None
            earlier = ran.outcomes.get(event.test)
            # A program that forks reports a test twice.
            if event.word in _VERDICTS and (earlier is None or earlier.verdict is Verdict.PASS):
                outcome = _outcome(work, suite, run, event)
                ran.outcomes[event.test] = _with_details(outcome, suite, event, told)
    return running or between_tests


def _place_of(suite: Suite, statement: TestId) -> Location:
    return Location(str(suite.own_files[statement.name]), int(statement.variant))


def _with_details(
    outcome: Outcome, suite: Suite, event: _Event, told: dict[tuple[TestId, str], str]
) -> Outcome:
    """Add what the runner has told of a test, and the test's own line that failed."""
    assertion = ""
    for name, number in _frames(event.frames):
        if name in suite.test_files:  # the outermost is in the test itself, and not in a helper
            file = suite.test_files[name]
            line = "".join(file.text.split("\n")[number - 1 : number])
            assertion = _readable(f"{file.name}:{number}: {line.strip()}")
            if any(each.name == event.test.name for each in file.tests_at(number)):
                break
    return replace(
        outcome,
        title=_readable(told.get((event.test, "title"), "")),
        values=_readable(told.get((event.test, "values"), "")),
        assertion=assertion,
        share=float(told.get((event.test, "scored"), 0)),
    )


def _events(run: Run, word: str) -> Iterator[_Event]:
    for line in run.stdout.decode(errors="replace").split("\n")[:-1]:
        fields = line.split("\t")
        if fields[0] == word and len(fields) == 7:
            event, group, name, variant, message, frames = map(_unescaped, fields[1:])
            yield _Event(event, TestId(group, name, variant), message, frames)


def _outcome(work: Work, suite: Suite, run: Run, event: _Event) -> Outcome:
    verdict = _VERDICTS[event.word]
    if verdict is Verdict.PASS:
        return Outcome(verdict, skipped_values=event.message)
    location = _own_line(suite, event.frames)
    text = event.message
    if event.word == "lacks":
        key, _, text = text.partition("\n")
        lack = None if location else suite.lack(key)  # the student's code may lack its own names
        if lack:
            return lack
    message = _readable(work.tidy(text))
    if verdict is not Verdict.CRASH:
        return Outcome(verdict, message, location)
    # Once a test runs, the student's code can put its values into any exception.
    is_loading = not (event.test.group and event.test.name)
    told = None
    module = _NO_MODULE.match(message)
    if location and message.startswith(("SyntaxError", "IndentationError", "TabError")):
        told = work.compile_error(f"{location}: {message}", location)
    elif module and location:
        told = work.machines_fault(location)
    elif module:
        told = work.absence(f"the module {module[1]}", (".py",))
    if told:
        return told if is_loading else replace(told, public="")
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
    for name, line in _frames(frames):
        if name in suite.own_files:
            return Location(str(suite.own_files[name]), line)
    return None


def _frames(frames: str) -> list[tuple[str, int]]:
    return [(name, int(line)) for name, line in re.findall(r"(?m)^(.+):(\d{1,9})$", frames)]


def _readable(message: str) -> str:
    lines = [line.rstrip() for line in message.strip().split("\n") if line.strip()]
    shown = [shorten(printable(line.expandtabs(4)), LINE_WIDTH) for line in lines[:MESSAGE_LINES]]
    return "\n".join(shown)


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t")


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)
