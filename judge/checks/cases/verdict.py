"""Gives one run of a case its verdict."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from judge.checks.cases.compare import first_difference, same
from judge.checks.cases.dialogue import check_dialogue
from judge.checks.cases.patterns import check_pattern
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.written import find_wrong_file
from judge.checks.endings import judge_ending
from judge.checks.obstacles import find_obstacle
from judge.model import (
    Assignment,
    Case,
    Comparison,
    Difference,
    Judgement,
    Limit,
    Result,
    Run,
    Verdict,
)
from judge.patterns import PatternTooSlow, matches_whole
from judge.text import from_bytes

EXTRA_OUTPUT_KEPT = 2000
TOO_SLOW = "The case's pattern took too long to match against this output, so a person must look."
_ERROR = re.compile(
    rb"(Exception|Error|Sanitizer)\b|\b(Traceback|runtime error|(seg)?fault|Abort(ed)?|Killed)\b"
)
_NO_MORE_INPUT = re.compile(rb"EOFError|NoSuchElementException.*\s+at \S*java\.util\.Scanner")
_INPUT_ENDED = b"\nEOFError: EOF when reading a line\n"


@dataclass(frozen=True)
class _Printed:
    """How a run's standard output compares with what its case asks for."""

    kept: str
    fault: str = ""
    difference: Difference | None = None
    may_earn: bool = True
    is_known: bool = True  # whether the judge could tell


def judge_run(assignment: Assignment, part: CasesPart, case: Case, run: Run) -> CaseRun:
    """Return the result of a run, with the start of its output."""
    ended_well = run.limit_reached is None and run.exit_status == case.exit_status
    printed = _check_printed(assignment, case, run, ended_well)
    fault, difference = printed.fault, printed.difference
    # A wrong file is told first, as what is printed may be only a slip of form.
    wrong_file = find_wrong_file(assignment, case, run.files)
    if wrong_file:
        fault, difference = wrong_file.fault, wrong_file.difference

    if not ended_well and (fault or not _is_last_pause(case, run)):
        verdict, message = judge_ending(run, case.exit_status)
        if printed.is_known and not fault and not _accepts_silence(case):
            message = f"{message.removesuffix('.')}. Its output was right."
        judgement = verdict, message
    elif fault or printed.is_known:
        judgement = _judge_output(fault, run)
    else:
        judgement = Verdict.REVIEW, TOO_SLOW
    result = result_for(part, case, judgement)
    if difference:
        result = replace(result, difference=difference)

    whole = None
    turns: tuple[str, ...] = ()
    room = room_for_facts(case)
    if result.verdict is Verdict.PASS and printed.kept == case.expected:
        whole = case.expected  # spares a copy
    elif (
        printed.may_earn
        and not _accepts_silence(case)
        and (run.limit_reached or len(run.stdout) <= room)
    ):
        bounds = pairwise([0, *run.turns, len(run.stdout)])
        turns = tuple(from_bytes(run.stdout[start : min(end, room)]) for start, end in bounds)
        whole = "\n".join(turns)  # as the Enter key ends each turn's line
    return CaseRun(
        case,
        result,
        printed.kept,
        _waited_seconds(run),
        whole,
        run.files,
        chose_status=not ended_well and _only_status_is_odd(run),
        turns=turns,
        wrong_file=wrong_file,
    )


def _check_printed(assignment: Assignment, case: Case, run: Run, ended_well: bool) -> _Printed:
    output = from_bytes(run.stdout)
    kept = output[: room_for(case)]
    unknown = _Printed(kept, may_earn=False, is_known=False)
    if case.has_pattern and run.limit_reached:
        return unknown
    try:
        if case.prompts:
            found = check_dialogue(case, run, room_for(case))
            is_substance = found.says_too_much or (case.has_pattern and bool(found.fault))
            return _Printed(found.transcript, found.fault, found.difference, not is_substance)
        if case.pattern is not None:
            fault, difference = check_pattern(case.pattern, output)
            return _Printed(kept, fault, difference, may_earn=not fault)
    except PatternTooSlow:
        return unknown
    # Reading a flood to its end is slow, and matters only where white space may be ignored.
    if not ended_well or assignment.comparison is Comparison.EXACT:
        output = kept
    difference = _difference(assignment, case, output)
    return _Printed(kept, _in_words(difference), difference)


def _accepts_silence(case: Case) -> bool:
    """Whether a pattern asks for no output, so that the exit status is all that the case checks."""
    if case.pattern is None or case.expected_files:
        return False
    try:
        return matches_whole(case.pattern, "")
    except PatternTooSlow:
        return True


def judge_difference(difference: Difference) -> Judgement:
    return Verdict.WRONG_ANSWER, f"{_in_words(difference)}."


def result_for(part: CasesPart, case: Case, judgement: Judgement) -> Result:
    return Result(part.name, case.group, case.name, *judgement, hidden=case.hidden)


def room_for(case: Case) -> int:
    """Return how many characters of an output are kept."""
    return len(case.expected) + min(2 * len(case.expected), 100_000) + EXTRA_OUTPUT_KEPT


def room_for_facts(case: Case) -> int:
    """Return the bytes that an answer may take up with prompts and lines of debugging."""
    return 8 * len(case.expected) + 20 * len(case.input) + 100_000


def _only_status_is_odd(run: Run) -> bool:
    """Whether the program chose to exit, or failed at a last wait for a key."""
    if run.limit_reached or run.exit_status <= 0:
        return False
    return not _ERROR.search(run.stderr) or bool(_NO_MORE_INPUT.search(run.stderr))


def _judge_output(fault: str, run: Run) -> Judgement:
    if not fault:
        return Verdict.PASS, ""
    # The program may have caught the error, or have met it in another thread.
    obstacle = find_obstacle(run) if run.stderr else None
    if obstacle:
        return Verdict.REVIEW, obstacle
    return Verdict.WRONG_ANSWER, f"{fault}."


def _difference(assignment: Assignment, case: Case, output: str) -> Difference | None:
    rule = assignment.comparison, assignment.tolerance
    if case.open_ended and same(case.expected + "\n", output, *rule):
        return None
    return first_difference(case.expected, output, *rule)


def _in_words(difference: Difference | None) -> str:
    if difference is None:
        return ""
    if difference.slip:
        return f"The output differs at line {difference.line}, only in {difference.slip}"
    return f"The output differs at line {difference.line}"


def _is_last_pause(case: Case, run: Run) -> bool:
    """Whether Python failed at a wait for a key after the input had ended, as C++ does not."""
    if case.exit_status or run.limit_reached or _accepts_silence(case):
        return False
    return run.exit_status == 1 and run.stderr.endswith(_INPUT_ENDED)


def _waited_seconds(run: Run) -> float:
    if run.limit_reached is Limit.CPU:
        return run.limits.cpu_seconds
    if run.limit_reached is Limit.WALL:
        return run.limits.wall_seconds
    return 0
