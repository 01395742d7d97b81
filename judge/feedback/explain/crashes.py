"""Says in which way a run ended badly, and at which of the student's lines."""

from functools import cached_property

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CaseRun
from judge.checks.crashes import Crash, Crashes, ErrorKind, Trace, Tracer
from judge.checks.session import Session
from judge.model import Case, Location, Verdict
from judge.programs.discover import Candidate
from judge.text import to_bytes

_CAUSES: dict[str, str] = {
    ErrorKind.DIVISION_BY_ZERO: "it divides by zero",
    ErrorKind.BAD_INDEX: "it uses an index that is out of range",
    ErrorKind.ENDLESS_RECURSION: "its recursion goes too deep, or never ends",
    ErrorKind.READS_PAST_THE_INPUT: "it asks for more input or more items than there are",
    ErrorKind.UNREADABLE_NUMBER: "it tries to read a number from text that is not one",
}


def ending_of(run: CaseRun) -> str:
    """Return a name for how a run ended, or "" if it ended well."""
    verdict = run.result.verdict
    if run.crash and verdict is Verdict.CRASH:
        return run.crash.kind
    return "" if verdict.ended_well else str(verdict)


def sentence_on_crash(run: CaseRun, ending: str) -> str:
    """Say what all crashes of this kind have in common, unless the run's message says it better."""
    if ending in _CAUSES:
        return f"The program crashes because {_CAUSES[ending]}"
    if run.crash and ending == run.crash.exception:
        return f"The program crashes with the error {ending}"
    return ""


class CrashLines:
    """Finds the line at which one program crashes on a case."""

    def __init__(self, session: Session, candidate: Candidate) -> None:
        self._session = session
        self._candidate = candidate
        self._traces: dict[Case, Trace | None] = {}

    def trace(self, case: Case) -> Trace | None:
        if case not in self._traces:
            self._traces[case] = self._tracer(case)
        return self._traces[case]

    @cached_property
    def _tracer(self) -> Tracer:
        language = self._candidate.language
        own = language and language.ability(Crashes).tracer(self._session, self._candidate)
        return own or self._innermost_own_frame

    def _innermost_own_frame(self, case: Case) -> Trace | None:
        session, sources = self._session, self._session.builder.sources
        command = command_for_cases(session.assignment, session.program(self._candidate), [case])
        crash = Crash.of(session.sandbox.run(command, to_bytes(case.input)))
        nearest_first = sources.nearest_first(self._candidate.file, list(sources.files))
        error = crash.error if crash.exception else ""
        for frame in dict.fromkeys(crash.frames):
            for file in nearest_first:
                if frame.file not in (str(sources.root / file), file.name):
                    continue
                lines = sources.text(file).split("\n")
                if 0 < frame.line <= len(lines):
                    location = Location(str(file), frame.line)
                    return Trace(location, lines[frame.line - 1].strip(), error)
        return Trace(None, "", error)
