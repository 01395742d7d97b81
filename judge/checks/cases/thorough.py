"""Runs a program on far more input than a part's cases hold."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CaseRun, CasesPart, generated_in_turn
from judge.checks.cases.together import MOST_IN_PROCESS, all_pass_together
from judge.checks.cases.verdict import judge_run, result_for
from judge.checks.session import Session
from judge.model import Case, Program, Verdict
from judge.storage import hooks
from judge.text import plural, shorten, to_bytes

GROUP = "thorough"
GENERATED_CASES = 1000
INFERRED_CASES = 300
MOST_QUOTED = 1000  # characters


@dataclass(frozen=True)
class _Plan:
    covers: str  # in words
    count: int
    cases: Iterator[Case]


def check_thoroughly(
    session: Session, program: Program, part: CasesPart, own_runs: list[CaseRun]
) -> list[CaseRun]:
    """Return the first run that fails, or a pass that says what was covered.

    Returns nothing for a part that can make no further input.
    """
    plan = _plan(session, part)
    if plan:
        return [_run_plan(session, program, part, plan)]
    if part.spec.generators:
        return []
    return _check_inferred(session, program, part, own_runs)


def _check_inferred(
    session: Session, program: Program, part: CasesPart, own_runs: list[CaseRun]
) -> list[CaseRun]:
    """Try inputs shaped like the cases. The handout may forbid one, so they carry no marks."""
    from judge.checks.cases.inputs.further import inferred_cases
    from judge.checks.cases.inputs.trials import TrialRunner
    from judge.checks.cases.staff_programs import StaffPrograms

    def unmarked(verdict: Verdict, message: str) -> list[CaseRun]:
        case = _case("", "")
        return [CaseRun(case, replace(result_for(part, case, (verdict, message)), points=0))]

    stream = islice(inferred_cases(StaffPrograms.beside(session), part, seed=0), INFERRED_CASES)
    cases = []
    for case in stream:
        if any(run.result.is_failure for run in own_runs):
            return unmarked(Verdict.SKIPPED, "Further inputs are tried once all the cases pass.")
        cases.append(replace(case, group=GROUP, name=GROUP))
        session.progress(f"Part {part.name}, making inputs", len(cases), INFERRED_CASES)
    if not cases:
        return []
    covers = f"{plural(len(cases), 'input')} shaped like the cases"
    run = _run_plan(session, program, part, _Plan(covers, len(cases), iter(cases)))
    if not run.result.verdict.is_fault:
        return unmarked(run.result.verdict, run.result.message)
    runner = TrialRunner(session, program, part, [run], lambda each: each)
    run = runner.shrink(run, lambda each: each.result.verdict.is_fault)
    message = (
        f"It passes the cases, but on {_what_is_given(run.case)} {_what_happens(run)}. "
        "The judge made that input from the cases, so a person must say whether it is allowed."
    )
    return unmarked(Verdict.REVIEW, message)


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


def _run_plan(session: Session, program: Program, part: CasesPart, plan: _Plan) -> CaseRun:
    numbered = enumerate(plan.cases, start=1)
    lock = threading.Lock()
    failures: dict[int, CaseRun] = {}
    passed: list[int] = []

    def run_alone(number: int, case: Case) -> None:
        run = _run_one(session, program, part, case)
        if run.result.verdict is Verdict.PASS:
            passed.append(number)
        else:
            failures[number] = run

    def all_pass(cases: list[Case]) -> bool:
        """Say whether they pass in one process, and the longest of them alone too."""
        if not all_pass_together(session, program, part, cases):
            return False
        longest = max(cases, key=lambda case: len(case.input))
        return _run_one(session, program, part, longest).result.verdict is Verdict.PASS

    def work(_: int) -> None:
        size = MOST_IN_PROCESS if program.batch_command else 1
        while not failures:
            with lock:
                cases = dict(islice(numbered, size))
            if not cases:
                return
            if all_pass(list(cases.values())):
                passed.extend(cases)
            else:
                size = 1  # its next cases would most likely be tried twice too
                for number, case in cases.items():
                    # Up to the first failure, so that the same one is shown with any jobs.
                    if number < min(failures, default=number + 1):
                        run_alone(number, case)
            session.progress(f"Part {part.name}, thorough", len(passed), plan.count)

    session.sandbox.map(work, range(session.sandbox.jobs))
    if not failures:
        case = _case("", "")
        message = f"Right on {plan.covers}, in {plural(len(passed), 'run')}."
        return CaseRun(case, result_for(part, case, (Verdict.PASS, message)))
    number = min(failures)
    first = failures[number]
    message = f"{first.result.message} That was run {number:,} of {plan.count:,} on {plan.covers}."
    return replace(first, result=replace(first.result, message=message))


def _run_one(session: Session, program: Program, part: CasesPart, case: Case) -> CaseRun:
    command = command_for_cases(session.assignment, program, [case])
    run = session.sandbox.run(command, to_bytes(case.input))
    judged = judge_run(session.assignment, part, case, run)
    if judged.result.verdict is Verdict.PASS or part.spec.solver is None:
        return judged
    # A quick way to many answers may be a wrong one, so the solver has the last word.
    case = replace(case, expected=part.spec.solve(case.input))
    return judge_run(session.assignment, part, case, run)


def _plan(session: Session, part: CasesPart) -> _Plan | None:
    spec = part.spec
    if spec.thorough:
        from judge.checks.cases.inputs.kept_batches import kept_batches

        covers, count, fresh = hooks.load(spec.thorough)(Random(1))
        batches = kept_batches(session, part.name, spec.thorough, iter(fresh))
        return _Plan(covers, count, (_case(given, answer) for given, answer in batches))
    if spec.extra_cases:
        count = len(spec.extra_cases)
        cases = (_case(case.input, case.expected) for case in spec.extra_cases)
    elif spec.generator_hooks and spec.solver:
        count = GENERATED_CASES
        inputs = islice(generated_in_turn(spec.generator_hooks, seed=1), count)
        cases = (_case(given, spec.solve(given)) for given in inputs)
    else:
        return None
    return _Plan(plural(count, "generated input"), count, cases)


def _case(given: str, answer: str) -> Case:
    return Case(GROUP, GROUP, given, answer)
