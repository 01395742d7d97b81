"""What a check can come to, and what a whole submission can."""

from enum import StrEnum, auto


class Verdict(StrEnum):
    PASS = auto()
    WRONG_ANSWER = auto()
    CRASH = auto()
    TIME_LIMIT = auto()
    MEMORY_LIMIT = auto()
    OUTPUT_LIMIT = auto()
    PROCESS_LIMIT = auto()
    COMPILE_ERROR = auto()
    MISSING = auto()
    REVIEW = auto()
    SKIPPED = auto()
    JUDGE_ERROR = auto()

    @property
    def ended_well(self) -> bool:
        """Whether the program ran to its end, whatever it printed."""
        return self in _ENDED_WELL

    @property
    def is_overrun(self) -> bool:
        """Whether the program was stopped at a limit."""
        return self in _OVERRUNS

    @property
    def is_fault(self) -> bool:
        """Whether the program was tried, and did wrong."""
        return self in _FAULTS

    @property
    def is_undecided(self) -> bool:
        """Whether the judge could not tell, so that a person must."""
        return self in _UNDECIDED


_ENDED_WELL = {Verdict.PASS, Verdict.WRONG_ANSWER}
_OVERRUNS = {Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT, Verdict.PROCESS_LIMIT}
_FAULTS = {Verdict.WRONG_ANSWER, Verdict.CRASH, *_OVERRUNS}
_UNDECIDED = {Verdict.REVIEW, Verdict.JUDGE_ERROR}

Judgement = tuple[Verdict, str]  # a verdict, and the sentence that gives its reason


class Status(StrEnum):
    PASSED = auto()
    FAILED = auto()
    REVIEW = auto()
    NOT_GRADED = auto()
