"""Runs a program on a part's cases, and gives each a verdict by its standard output."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from judge.checks.endings import judge_ending
from judge.checks.output.compare import first_difference, same
from judge.checks.output.dialogue import dialogue_fault
from judge.checks.session import Session
from judge.model import (
    MB,
    Assignment,
    Case,
    CaseRun,
    Comparison,
    Part,
    Program,
    Result,
    Run,
    Verdict,
)
from judge.sandbox.command import Command, command_for, dialogue_with

SCOUTS = 2  # cases that run first, to find out whether the program ends at all
BRIEF_TRIES_SECONDS = 4  # for a part, all together
EXTRA_OUTPUT_KEPT = 2000
_INPUT_ENDED = b"\nEOFError: EOF when reading a line\n"
OVERRUNS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT, Verdict.PROCESS_LIMIT)


def check_output(session: Session, program: Program, part: Part) -> list[CaseRun]:
    if program.failure:
        return not_run(part, part.cases, program.failure, program.message)
    outcomes: dict[Case, CaseRun] = {}

    def judge(cases: Sequence[Case]) -> None:
        outcomes.update((o.case, o) for o in run_cases(session, program, part, cases, counted=True))

    judge(_spread(part.cases, SCOUTS))
    rest = [case for case in part.cases if case not in outcomes]
    if len(rest) > SCOUTS and _all_overran([*outcomes.values()]):
        # Give up only on wide evidence: one case that ends earns all of them their full time.
        seconds = program.runtime.brief_seconds
        tries = _spread(rest, int(BRIEF_TRIES_SECONDS / seconds))
        if _all_overran(run_cases(session, program, part, tries, seconds)):
            message = "The program overran a limit on every case that was tried."
            outcomes.update((o.case, o) for o in not_run(part, rest, Verdict.SKIPPED, message))
            rest = []
    judge(rest)
    return [outcomes[case] for case in part.cases]


def not_run(part: Part, cases: Sequence[Case], verdict: Verdict, message: str) -> list[CaseRun]:
    return [CaseRun(case, _result(part, case, verdict, message)) for case in cases]


def run_cases(
    session: Session,
    program: Program,
    part: Part,
    cases: Sequence[Case],
    seconds: float = 0,
    counted: bool = False,
) -> list[CaseRun]:
    """With `seconds`, each gets no more CPU time than that."""
    commands: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        commands[case.arguments, bool(case.prompts)].append(index)
    outcomes: dict[int, CaseRun] = {}
    for indexes in commands.values():

        def digest(position: int, run: Run, indexes: list[int] = indexes) -> None:
            index = indexes[position]
            outcomes[index] = judge_run(session.assignment, part, cases[index], run)
            if counted:
                session.progress(f"Part {part.name}", len(outcomes), len(cases))

        alike = [cases[index] for index in indexes]
        command = command_for_cases(session.assignment, program, alike, seconds)
        session.sandbox.run_each(command, [case.input.encode() for case in alike], digest)
    return [outcomes[index] for index in range(len(cases))]


def command_for_cases(
    assignment: Assignment, program: Program, cases: Sequence[Case], seconds: float = 0
) -> Command:
    room = max(assignment.limits.output_mb, *(2 * len(c.expected.encode()) / MB for c in cases))
    make = dialogue_with if cases[0].prompts else command_for
    command = make(program, replace(assignment.limits, output_mb=room), cases[0].arguments)
    if 0 < seconds < command.limits.cpu_seconds:
        brief = replace(command.limits, cpu_seconds=seconds, wall_seconds=4 * seconds)
        return replace(command, limits=brief)
    return command


def judge_run(assignment: Assignment, part: Part, case: Case, run: Run) -> CaseRun:
    output = run.stdout.decode(errors="surrogateescape")  # loses no byte
    kept = case.expected if output == case.expected else output[: room_for(case)]
    ended_well = run.limit_reached is None and run.exit_status == case.exit_status
    if case.prompts:
        fault, difference, kept = dialogue_fault(case, run, room_for(case))
    else:
        # Reading a flood to its end is slow, and matters only where white space may be ignored.
        rule = assignment.comparison, assignment.tolerance
        text = output if ended_well and assignment.comparison is not Comparison.EXACT else kept
        forgiven = case.open_ended and same(case.expected + "\n", text, *rule)
        difference = None if forgiven else first_difference(case.expected, text, *rule)
        fault = f"The output differs at line {difference.line}" if difference else ""
        fault += f", only in {difference.slip}" if difference and difference.slip else ""
    # In C++, a wait for a key after the input has ended does no harm either.
    is_pause = run.exit_status == 1 and not run.limit_reached and run.stderr.endswith(_INPUT_ENDED)
    if not ended_well and not (is_pause and not fault and not case.exit_status):
        verdict, message = judge_ending(run, case.exit_status)
        message = message if difference else f"{message.removesuffix('.')}. Its output was right."
    else:
        verdict, message = (Verdict.WRONG_ANSWER, f"{fault}.") if fault else (Verdict.PASS, "")
    if case.hidden and verdict is not Verdict.JUDGE_ERROR:
        return CaseRun(case, _result(part, case, verdict, message and "This case is hidden."))
    return CaseRun(
        case, replace(_result(part, case, verdict, message), difference=difference), kept
    )


def room_for(case: Case) -> int:
    """How much of an output is kept."""
    return len(case.expected) + min(2 * len(case.expected), 100_000) + EXTRA_OUTPUT_KEPT


def _result(part: Part, case: Case, verdict: Verdict, message: str) -> Result:
    return Result(part.name, case.group, case.name, verdict, message, case.points, case.hidden)


def _spread(cases: Sequence[Case], count: int) -> list[Case]:
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]


def _all_overran(outcomes: list[CaseRun]) -> bool:
    return all(outcome.result.verdict in OVERRUNS for outcome in outcomes)
