"""Runs a program on cases that a validator judges."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.validators.programs import built_validator
from judge.checks.cases.validators.runner import Runner
from judge.checks.cases.validators.spec import Contest, OwnProgram, Validator
from judge.checks.cases.validators.timing import derived_limit
from judge.checks.cases.verdict import result_for
from judge.checks.session import Progress, Session
from judge.model import Case, Judgement, Program, Verdict
from judge.submission.provided import is_code


@dataclass
class _Memory:
    """What one session has done so far. A part's cases come in several calls."""

    validators: dict[OwnProgram, Program] = field(default_factory=dict)
    runners: dict[str, Runner] = field(default_factory=dict)  # by part
    # Of a package, whose parts may rest on each other's cases. By program and case.
    runs: dict[tuple[str, Case], CaseRun] = field(default_factory=dict)


def run_validated(
    session: Session, program: Program, part: CasesPart, cases: Sequence[Case], progress: Progress
) -> list[CaseRun]:
    """Run these cases of a part that has a validator, and judge them."""
    validator = part.spec.validator
    assert validator is not None
    memory: _Memory = session.memories.setdefault(_Memory, _Memory())
    runner = _runner(session, part, validator, memory)
    if validator.contest is None:
        return runner.judge_all(program, cases, progress)
    contest = validator.contest

    def judge_once(wanted: Sequence[Case]) -> list[CaseRun]:
        new = [case for case in wanted if (program.name, case) not in memory.runs]
        for run in _judge_in_time(session, runner, contest, program, new, progress):
            memory.runs[program.name, run.case] = run
        return [memory.runs[program.name, case] for case in wanted]

    refusal = _code_refusal(session, contest)
    for case in contest.required:
        refusal = refusal or _group_refusal(judge_once([case])[0])
    if refusal:
        return [CaseRun(case, result_for(part, case, refusal)) for case in cases]
    return [replace(run, result=replace(run.result, part=part.name)) for run in judge_once(cases)]


def _runner(session: Session, part: CasesPart, validator: Validator, memory: _Memory) -> Runner:
    if part.name not in memory.runners:
        if validator.is_interactive:
            session.sandbox.allow_joined_runs()
        for own in validator.programs:
            if own not in memory.validators:
                memory.validators[own] = built_validator(session, own)
        programs = [memory.validators[own] for own in validator.programs]
        memory.runners[part.name] = Runner(session, part, validator, programs)
    return memory.runners[part.name]


def _judge_in_time(
    session: Session,
    runner: Runner,
    contest: Contest,
    program: Program,
    cases: Sequence[Case],
    progress: Progress,
) -> list[CaseRun]:
    """Judge cases within a package's time limit.

    A derived limit is never below the assignment's, so it is worked out only for a slower program.
    """
    seconds = session.assignment.limits.cpu_seconds
    if not contest.is_time_stated:
        seconds *= program.runtime.time_factor
    if contest.timing is None:
        return runner.judge_all(program, cases, progress, seconds)

    runs = {}
    if runner.derived_seconds is None:
        for run in runner.judge_all(program, cases, progress, seconds, until_slow=True):
            runs[run.case] = run
        if not any(run.waited_seconds for run in runs.values()):
            return list(runs.values())
        runner.derived_seconds = derived_limit(session, contest.timing, runner.run_for_timing)
    if runner.derived_seconds > seconds:
        seconds = runner.derived_seconds
        runs = {case: run for case, run in runs.items() if not run.waited_seconds}
    rest = [case for case in cases if case not in runs]
    return [*runs.values(), *runner.judge_all(program, rest, progress, seconds)]


def _code_refusal(session: Session, contest: Contest) -> Judgement | None:
    if contest.code_kb is None:
        return None
    submission = session.submission
    sources = [submission.root / file for file in submission.own_files if is_code(file)]
    if sum(file.stat().st_size for file in sources) <= 1024 * contest.code_kb:
        return None
    return Verdict.COMPILE_ERROR, f"The source is larger than the limit of {contest.code_kb:g} KiB."


def _group_refusal(required: CaseRun) -> Judgement | None:
    """Return what a group gets if it rests on this run, or None if that has passed."""
    result = required.result
    if result.verdict is Verdict.PASS:
        return None
    if result.verdict is Verdict.JUDGE_ERROR:
        return result.verdict, result.message
    if result.verdict is Verdict.REVIEW:
        return result.verdict, f"This group rests on {result.group}, which a person must look at."
    return Verdict.SKIPPED, f"This group counts only if all of {result.group} passes."
