"""Shows an example as the student's terminal would, with what was typed."""

from itertools import dropwhile

from judge.checks.cases.facts.typed import can_be_typed, type_at
from judge.checks.cases.spec import CaseRun
from judge.checks.session import Session
from judge.model import Program
from judge.model.evidence import LINES_LEFT_OUT
from judge.text import from_bytes

MOST_LINES = 14


def screen_of(
    session: Session, program: Program, example: CaseRun, last_line: int
) -> tuple[str, ...]:
    """Return the lines up to this one of the output, or none if the program asks for nothing."""
    if (
        example.whole_output is None
        or example.result.verdict.is_overrun
        or not can_be_typed(example.case)
    ):
        return ()
    run = type_at(session, program, example)
    if (
        not run.turns
        or not run.turns[0]
        or not from_bytes(run.stdout).startswith(example.whole_output)
    ):
        return ()
    end = len(b"\n".join(run.stdout.split(b"\n")[:last_line])) if last_line else len(run.stdout)
    lines: list[str] = []
    start = 0
    for turn, typed in zip(run.turns, example.case.input.splitlines(), strict=False):
        if turn <= end:
            *whole, prompt = from_bytes(run.stdout[start:turn]).split("\n")
            asked = [prompt + typed] if prompt else [*whole[-1:], typed]
            lines += [*_new_lines(whole if prompt else whole[:-1], lines), *asked]
            start = turn
    *whole, last = from_bytes(run.stdout[start:end]).rstrip("\n").split("\n")
    lines += [*_new_lines(whole, lines), *filter(None, [last])]
    if len(lines) > MOST_LINES:
        lines = [LINES_LEFT_OUT, *dropwhile(LINES_LEFT_OUT.__eq__, lines[1 - MOST_LINES :])]
    return tuple(line.expandtabs() for line in lines)


def _new_lines(lines: list[str], shown: list[str]) -> list[str]:
    """Leave out empty lines, and a menu that has been shown already."""
    kept: list[str] = []
    for line in filter(str.strip, lines):
        if line not in shown:
            kept.append(line)
        elif kept[-1:] != [LINES_LEFT_OUT]:
            kept.append(LINES_LEFT_OUT)
    return kept
