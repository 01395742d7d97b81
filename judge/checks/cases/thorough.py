"""Runs a program on far more input than a part's cases hold."""

import threading
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from random import Random

from judge.checks.cases.running import run_case
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.together import MOST_IN_PROCESS, all_pass_together
from judge.checks.cases.verdict import judge_run, result_for
from judge.checks.session import Session
from judge.model import Case, Judgement, Program, Verdict
from judge.storage import hooks
from judge.text import plural, shorten

GROUP = "thorough"
INFERRED_CASES = 300
MOST_QUOTED = 1000  # characters
_SUMMARY = Case(GROUP, GROUP, "", "")  # stands for all the inputs


def check_thoroughly(
    session: Session, program: Program, part: CasesPart, own_runs: list[CaseRun]
) -> list[CaseRun]:
    """Return the first run that fails, or a pass that says what was covered.

    Return nothing for a part that can make no further input.
    """
    spec = part.spec
    if spec.thorough:
        from judge.checks.cases.inputs.kept_batches import kept_batches

        covers, count, fresh = hooks.load(spec.thorough)(Random(1))
        batches = kept_batches(session, part.name, spec.thorough, iter(fresh))
        cases = (Case(GROUP, GROUP, given, answer) for given, answer in batches)
        return [_run_all(session, program, part, cases, count, covers)]
    if count := len(spec.extra_cases):
        covers = plural(count, "generated input")
        return [_run_all(session, program, part, spec.extra_cases, count, covers)]
    judgement = None if spec.generators else _judge_inferred(session, program, part, own_runs)
    if judgement is None:
        return []
    # The handout may forbid an inferred input, so those carry no marks.
    return [CaseRun(_SUMMARY, replace(result_for(part, _SUMMARY, judgement), points=0))]


def _judge_inferred(
    session: Session, program: Program, part: CasesPart, own_runs: list[CaseRun]
) -> Judgement | None:
    """Try inputs that are shaped like the cases, if any can be made."""
    from judge.checks.cases.inputs.further import inferred_cases
    from judge.checks.cases.inputs.trials import TrialRunner
    from judge.checks.cases.staff_programs import StaffPrograms

    cases = []
    for case in islice(inferred_cases(StaffPrograms.beside(session), part, 0), INFERRED_CASES):
        if any(run.result.is_failure for run in own_runs):
            return Verdict.SKIPPED, "Further inputs are tried once all the cases pass."
        cases.append(case)
        session.progress(f"Part {part.name}, making inputs", len(cases), INFERRED_CASES)
    if not cases:
        return None
    covers = f"{plural(len(cases), 'input')} shaped like the cases"
    run = _run_all(session, program, part, cases, len(cases), covers)
    if not run.result.verdict.is_fault:
        return run.result.verdict, run.result.message
    runner = TrialRunner(session, program, part, [run], lambda each: each)
    run = runner.shrink(run, lambda each: each.result.verdict.is_fault)
    return Verdict.REVIEW, (
        f"It passes the cases, but on {_what_is_given(run.case)} {_what_happens(run)}. "
        "The judge made that input from the cases, so a person must say whether it is allowed."
    )


def _what_is_given(case: Case) -> str:
    given = f"the input {_quoted(case.input)}"
    if not case.arguments:
        return given
    arguments = f"the arguments {_quoted(' '.join(case.arguments))}"
    return f"{arguments} and {given}" if case.input else arguments


def _what_happens(run: CaseRun) -> str:
    difference = run.result.difference
    if difference is None or not run.result.verdict.ended_well:
        return f"it does not end well ({run.result.verdict.replace('_', ' ')})"
    printed, wanted = _quoted(difference.actual), _quoted(difference.expected)
    return f"it prints {printed} where {wanted} is expected, at line {difference.line}"


def _quoted(text: str | None) -> str:
    return "nothing more" if text is None else repr(shorten(text, MOST_QUOTED))


def _run_all(
    session: Session,
    program: Program,
    part: CasesPart,
    cases: Iterable[Case],
    count: int,
    covers: str,
) -> CaseRun:
    """Run cases as they are made, up to a failure. That is the same one with any number of jobs."""
    numbered = enumerate(cases, start=1)
    lock = threading.Lock()
    failures: dict[int, CaseRun] = {}
    passed: list[int] = []

    def all_pass(batch: list[Case]) -> bool:
        """Say whether they pass in one process, and the longest of them alone too."""
        if not all_pass_together(session, program, part, batch):
            return False
        return not _failure(session, program, part, max(batch, key=lambda case: len(case.input)))

    def work(_: int) -> None:
        size = MOST_IN_PROCESS if program.batch_command else 1
        while not failures:
            with lock:
                batch = dict(islice(numbered, size))
            if not batch:
                return
            if not all_pass(list(batch.values())):
                size = 1  # its next cases would most likely be tried twice too
                for number, case in batch.items():
                    if min(failures, default=number) < number:
                        return
                    if failure := _failure(session, program, part, case):
                        failures[number] = failure
            passed.extend(batch)
            session.progress(f"Part {part.name}, thorough", len(passed), count)

    session.sandbox.map(work, range(session.sandbox.jobs))
    if not failures:
        message = f"Right on {covers}, in {plural(len(passed), 'run')}."
        return CaseRun(_SUMMARY, result_for(part, _SUMMARY, (Verdict.PASS, message)))
    first = failures[min(failures)]
    message = f"{first.result.message} That was run {min(failures):,} of {count:,} on {covers}."
    return replace(first, result=replace(first.result, message=message))


def _failure(session: Session, program: Program, part: CasesPart, case: Case) -> CaseRun | None:
    """Run a case in a process of its own, and return that run unless it passes."""
    case = replace(case, group=GROUP, name=GROUP)
    run = run_case(session.sandbox, session.assignment, program, case)
    judged = judge_run(session.assignment, part, case, run)
    if judged.result.verdict is not Verdict.PASS and part.spec.solver:
        # A quick way to many answers may be a wrong one, so the solver has the last word.
        case = replace(case, expected=part.spec.solve(case.input))
        judged = judge_run(session.assignment, part, case, run)
    return None if judged.result.verdict is Verdict.PASS else judged
