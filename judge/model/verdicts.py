"""What a check can come to, and a whole submission."""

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


Judgement = tuple[Verdict, str]  # a verdict, and the sentence that gives its reason


class Status(StrEnum):
    PASSED = auto()
    FAILED = auto()
    REVIEW = auto()
    NOT_GRADED = auto()
