"""Refuses a reference whose output does not repeat, as nobody could then match its answers."""

import math
import re
import time
from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.authoring.own_programs import RunCases
from judge.checks.cases.compare import same
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.staff_programs import files_of
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Run
from judge.submission.provided import is_code
from judge.text import decode, from_bytes

ROUNDS_FOR_CHANCE = 3
FEWEST_RUNS = 4  # in each of those, as one throw of a die may well repeat
CLOCK_LAG_SECONDS = 0.02  # C's time() reads a clock that lags by a tick
_CHANCE = re.compile(r"\b[sd]?rand(_r|48)?\b|(?i:random)|shuffle|\bsecrets\b|uuid|UUID")
_CLOCK = re.compile(
    r"\btime *[(.]|\bc?time>|(import|from) time\b|datetime|chrono|\bclock|gettimeofday"
    r"|currentTimeMillis|nanoTime|\b(Date|Calendar)\b"
)


class VaryingReference(AssignmentError):
    """It gave two answers to one case."""


def may_vary(assignment: Assignment, part: CasesPart) -> bool:
    """Say whether the reference's code speaks of chance or of the clock."""
    code = _code(assignment, part)
    return bool(_CHANCE.search(code) or _CLOCK.search(code))


def repeated_runs(
    assignment: Assignment, part: CasesPart, cases: Sequence[Case], run_cases: RunCases
) -> list[Run]:
    """Return the reference's run of each case, once further runs have agreed with it."""
    runs = run_cases(cases)
    if part.spec.validator:
        return runs  # it accepts many answers
    code = _code(assignment, part)
    rounds, pairs = 1, list(zip(cases, runs, strict=True))
    if _CHANCE.search(code):
        rounds, pairs = ROUNDS_FOR_CHANCE, pairs * math.ceil(FEWEST_RUNS / len(pairs))
    for _ in range(rounds):
        if _CLOCK.search(code):  # a seed from the clock is the same for a whole second
            time.sleep(1 - time.time() % 1 + CLOCK_LAG_SECONDS)
        again = run_cases([case for case, _ in pairs])
        for (case, first), second in zip(pairs, again, strict=True):
            if not _agree(assignment, case, first, second):
                raise VaryingReference(_refusal(assignment, part, case))
    return runs


def _code(assignment: Assignment, part: CasesPart) -> str:
    assert assignment.reference
    files = [*files_of(assignment.reference), *(file.path for file in part.provided)]
    sources = [
        file for file in files if file == assignment.reference or is_code(PurePosixPath(file))
    ]
    return "\n".join(decode(file.read_bytes()) for file in sources)


def _agree(assignment: Assignment, case: Case, first: Run, second: Run) -> bool:
    """Compare what a student's program would be held to."""
    pairs = []
    if not (case.has_pattern or case.prompts or case.lacks_only_files):
        pairs.append((first.stdout, second.stdout))
    for file in case.expected_files:
        pairs.append((first.files.get(file.name, b""), second.files.get(file.name, b"")))
    return all(
        same(from_bytes(one), from_bytes(other), assignment.comparison, assignment.tolerance)
        for one, other in pairs
    )


def _refusal(assignment: Assignment, part: CasesPart, case: Case) -> str:
    return (
        f"{assignment.reference} gives different answers from one run to the next, on case "
        f"{case.label} of Part {part.name}, so right work would fail. Take chance and the clock "
        "out of its output, or judge the part with 'matches' or a 'checker'."
    )
