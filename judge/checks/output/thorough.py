"""Runs a program on far more input than a part's cases hold."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from judge.checks.output.cases import command_for_cases, judge_run
from judge.checks.session import Session
from judge.model import Case, CaseRun, Hook, Part, Program, Result, Verdict
from judge.storage import hooks
from judge.text import plural

GROUP = "thorough"
GENERATED_CASES = 1000


def check_thoroughly(session: Session, program: Program, part: Part) -> CaseRun | None:
    """One outcome: the first batch that fails, or a pass that says what was covered."""
    covers, total, cases = _plan(part)
    if not total:
        return None
    numbered, lock = enumerate(cases), threading.Lock()
    failures: dict[int, CaseRun] = {}
    passed: list[int] = []

    def work(_: int) -> None:
        while not failures:
            with lock:
                number, case = next(numbered, (0, None))
            if case is None:
                return
            command = command_for_cases(session.assignment, program, [case])
            run = session.sandbox.run(command, case.input.encode())
            outcome = judge_run(session.assignment, part, case, run)
            if outcome.result.verdict is not Verdict.PASS and "solver" in part.hooks:
                # A quick way to many answers may be a wrong one, so the solver has the last word.
                case = replace(case, expected=hooks.solve(part, case.input))
                outcome = judge_run(session.assignment, part, case, run)
            if outcome.result.verdict is Verdict.PASS:
                passed.append(number)
            else:
                failures[number] = outcome
            session.progress(f"Part {part.name}, thorough", len(passed), total)

    session.sandbox.map(work, range(session.sandbox.jobs))
    if not failures:
        message = f"Right on {covers}, in {plural(len(passed), 'run')}."
        return CaseRun(
            Case(GROUP, GROUP, "", ""), Result(part.name, GROUP, GROUP, Verdict.PASS, message)
        )
    first = failures[min(failures)]
    message = f"{first.result.message} That was run {min(failures) + 1:,} of {total:,} on {covers}."
    return replace(first, result=replace(first.result, message=message))


def _plan(part: Part) -> tuple[str, int, Iterator[Case]]:
    if "thorough" in part.hooks:
        covers, total, batches = hooks.load(part.hooks["thorough"])(Random(1))
        return covers, total, (Case(GROUP, GROUP, given, answer) for given, answer in batches)
    if part.extra_cases:
        cases = (replace(case, group=GROUP, name=GROUP) for case in part.extra_cases)
        return plural(len(part.extra_cases), "generated input"), len(part.extra_cases), cases
    streams = [hooks.generated(kind, 1) for kind in part.generators if isinstance(kind, Hook)]
    inputs = (next(stream)[1] for stream in islice(cycle(streams), GENERATED_CASES))
    cases = (Case(GROUP, GROUP, given, hooks.solve(part, given)) for given in inputs)
    total = GENERATED_CASES if streams and "solver" in part.hooks else 0
    return plural(total, "generated input"), total, cases
