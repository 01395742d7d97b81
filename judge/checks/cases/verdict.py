"""Gives one run of a case its verdict."""

from dataclasses import dataclass, replace
from itertools import pairwise

from judge.checks.cases.compare import first_difference, in_words, same
from judge.checks.cases.dialogue import check_dialogue
from judge.checks.cases.patterns import check_pattern
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.written import find_wrong_file
from judge.checks.crashes import Crash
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


@dataclass(frozen=True)
class _Printed:
    """How a run's standard output compares with what its case asks for."""

    kept: str
    fault: str = ""
    difference: Difference | None = None
    may_earn: bool = True
    is_known: bool = True  # whether the judge could tell


def judge_run(assignment: Assignment, part: CasesPart, case: Case, run: Run) -> CaseRun:
    """Judge a run by how it ended, by the files that it wrote, and by what it printed."""
    ended_well = has_ended_well(case, run)
    printed = _check_printed(assignment, case, run, ended_well)
    wrong_file = find_wrong_file(assignment, case, run.files)
    # A wrong file is told first, as what is printed may be only a slip of form.
    first = wrong_file or printed

    if not ended_well and (first.fault or not _is_last_pause(case, run)):
        verdict, message = judge_ending(run, case.exit_status)
        if printed.is_known and not first.fault and not _accepts_silence(case):
            message = f"{message.removesuffix('.')}. Its output was right."
    elif first.fault:
        verdict, message = Verdict.WRONG_ANSWER, f"{first.fault}."
    elif printed.is_known:
        verdict, message = Verdict.PASS, ""
    else:
        verdict, message = Verdict.REVIEW, TOO_SLOW

    whole, turns = None, list[str]()
    if verdict is Verdict.PASS and printed.kept == case.expected:
        whole = case.expected  # spares a copy
    elif printed.may_earn and (turns := _turns_with_facts(case, run)):
        whole = "\n".join(turns)  # as the Enter key ends each turn's line
    return replace(
        case_run(part, case, run, (verdict, message), first.difference),
        output=printed.kept,
        whole_output=whole,
        turns=tuple(turns),
        written=run.files,
        chose_status=not ended_well and _has_chosen_status(run),
        wrong_file=wrong_file,
    )


def case_run(
    part: CasesPart,
    case: Case,
    run: Run,
    judgement: Judgement,
    difference: Difference | None = None,
) -> CaseRun:
    """Record a judgement. A wrong answer goes to a person if containment may have caused it."""
    # The program may have caught the error, or have met it in another thread.
    if judgement[0] is Verdict.WRONG_ANSWER and run.stderr and (obstacle := find_obstacle(run)):
        judgement = Verdict.REVIEW, obstacle
    result = result_for(part, case, judgement)
    if difference:
        result = replace(result, difference=difference)
    output = from_bytes(run.stdout[: room_for(case)])
    crash = Crash.of(run) if result.verdict is Verdict.CRASH else None
    return CaseRun(case, result, output, _waited_seconds(run), crash=crash)


def has_ended_well(case: Case, run: Run) -> bool:
    return run.limit_reached is None and run.exit_status == case.exit_status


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
    rule = assignment.comparison, assignment.tolerance
    if case.open_ended and same(case.expected + "\n", output, *rule):
        return _Printed(kept)
    if difference := first_difference(case.expected, output, *rule):
        return _Printed(kept, f"The output {in_words(difference)}", difference)
    return _Printed(kept)


def _accepts_silence(case: Case) -> bool:
    """Whether a pattern asks for no output, so that the exit status is all that the case checks."""
    if case.pattern is None or case.expected_files:
        return False
    try:
        return matches_whole(case.pattern, "")
    except PatternTooSlow:
        return True


def judge_difference(difference: Difference) -> Judgement:
    return Verdict.WRONG_ANSWER, f"The output {in_words(difference)}."


def result_for(part: CasesPart, case: Case, judgement: Judgement) -> Result:
    return Result(part.name, case.group, case.name, *judgement, hidden=case.hidden)


def room_for(case: Case) -> int:
    """Return how many characters of an output are kept."""
    return len(case.expected) + min(2 * len(case.expected), 100_000) + EXTRA_OUTPUT_KEPT


def room_for_facts(case: Case) -> int:
    """Return the bytes that an answer may take up with prompts and lines of debugging."""
    return 8 * len(case.expected) + 20 * len(case.input) + 100_000


def _turns_with_facts(case: Case, run: Run) -> list[str]:
    """Return the output, cut at each typed line, unless no facts can be looked for in it."""
    room = room_for_facts(case)
    if _accepts_silence(case) or (len(run.stdout) > room and not run.limit_reached):
        return []
    bounds = pairwise([0, *run.turns, len(run.stdout)])
    return [from_bytes(run.stdout[start : min(end, room)]) for start, end in bounds]


def _has_chosen_status(run: Run) -> bool:
    """Whether the program chose to exit, or failed only at a last wait for a key."""
    if run.limit_reached or run.exit_status <= 0:
        return False
    crash = Crash.of(run)
    return crash.has_input_ended or not crash.shows_an_error


def _is_last_pause(case: Case, run: Run) -> bool:
    """Whether it failed at a wait for a key after the input had ended, as some languages do."""
    if case.exit_status or run.limit_reached or _accepts_silence(case):
        return False
    return Crash.of(run).is_last_pause


def _waited_seconds(run: Run) -> float:
    if run.limit_reached is Limit.CPU:
        return run.limits.cpu_seconds
    if run.limit_reached is Limit.WALL:
        return run.limits.wall_seconds
    return 0
