"""Runs a program on a part's cases. `run_part` is the way in, and verdict.py judges each run."""

from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.together import agree, run_together
from judge.checks.cases.verdict import judge_run, result_for
from judge.checks.session import Progress, Session, no_progress
from judge.model import MB, Assignment, Case, Program, Run, Verdict
from judge.sandbox.command import Command, command_for, dialogue_with
from judge.sandbox.pool import Sandbox
from judge.text import plural, to_bytes

FIRST_CASES = 2  # that run before the others, to find out whether the program ends at all
SLOW_FACTOR = 4  # times `brief_seconds`, after which a trial is cut short
BATCH = 4  # runs, after which one that hangs ends a trial
QUICK_GROWTH = 3  # of each round of the quick build, so that a failure wastes few runs
QUICK_SECONDS = 0.1  # beside a longer run, a quick start saves nothing

Runs = dict[Case, CaseRun]


def run_part(session: Session, program: Program, part: CasesPart) -> list[CaseRun]:
    """Return a run for each case. Each gets its full time, or else is left for a person."""
    if passes := _passes_of_quick_build(session, program, part):
        return passes
    runs = _run_first_cases(session, program, part)
    if _have_all_hung(runs):
        return [runs.get(case) or _not_tried(part, case, len(runs)) for case in part.spec.cases]
    runs |= _run_sharing_processes(session, program, part, runs)
    runs |= _run_each_alone(session, program, part, except_for=runs)
    return [runs[case] for case in part.spec.cases]


def _passes_of_quick_build(session: Session, program: Program, part: CasesPart) -> list[CaseRun]:
    """Return the quick build's runs if every case passes with it, or else none."""
    if not program.quick_command or part.spec.validator:
        return []
    quick = replace(program, command=program.quick_command, finish_build=None)
    cases = part.spec.cases
    runs: Runs = {}
    while waiting := [case for case in cases if case not in runs]:
        some = spread(waiting, max(FIRST_CASES, QUICK_GROWTH * len(runs)))
        for run in run_cases(session, quick, part, some, cpu_seconds=QUICK_SECONDS):
            if run.result.verdict is not Verdict.PASS:
                return []
            runs[run.case] = run
        session.progress(f"Part {part.name}", len(runs), len(cases))
    return [runs[case] for case in cases]


def _run_first_cases(session: Session, program: Program, part: CasesPart) -> Runs:
    """Run a few cases. If they all hang, run as many more as the patience allows.

    Patience is counted in time limits and not by a clock, so it is the same on every machine.
    """
    runs = _run_each_alone(session, program, part, except_for=(), most=FIRST_CASES)
    if _have_all_hung(runs):
        longest = max(run.waited_seconds for run in runs.values())
        more = int(session.options.patience_seconds / longest) - len(runs)
        runs |= _run_each_alone(session, program, part, except_for=runs, most=more)
    return runs


def _have_all_hung(runs: Runs) -> bool:
    return all(run.waited_seconds for run in runs.values())


def _run_sharing_processes(
    session: Session, program: Program, part: CasesPart, earlier: Runs
) -> Runs:
    """Where cases can share a process, only those that don't pass there need one each.

    Its passes count only if each case that ran in both ways did the same.
    """
    shared = run_together(session, program, part)
    passes = {case for case, run in shared.items() if run.result.verdict is Verdict.PASS}
    alone = earlier | _run_each_alone(session, program, part, except_for={*passes, *earlier})
    return shared | alone if agree(shared, alone) else alone


def _run_each_alone(
    session: Session,
    program: Program,
    part: CasesPart,
    except_for: Container[Case],
    most: int | None = None,
) -> Runs:
    waiting = [case for case in part.spec.cases if case not in except_for]
    cases = waiting if most is None else spread(waiting, most)
    return {run.case: run for run in run_cases(session, program, part, cases, session.progress)}


def _not_tried(part: CasesPart, case: Case, tried: int) -> CaseRun:
    message = (
        f"Part {part.name} ran out of time on each of the {plural(tried, 'case')} that were tried, "
        "so the others were not run. A person must mark it, or run them with a higher --patience."
    )
    result = result_for(part, case, (Verdict.REVIEW, message))
    return CaseRun(case, replace(result, not_tried=True))


def run_cases(
    session: Session,
    program: Program,
    part: CasesPart,
    cases: Sequence[Case],
    progress: Progress = no_progress,
    cpu_seconds: float = 0,
) -> list[CaseRun]:
    """Run and judge these cases. With `cpu_seconds`, each gets no more time than that."""
    if part.spec.validator:
        from judge.checks.cases.validators.running import run_validated

        return run_validated(session, program, part, cases, progress)
    runs: Runs = {}

    def run_alike(alike: list[Case]) -> None:
        def judge(index: int, run: Run) -> None:
            runs[alike[index]] = judge_run(session.assignment, part, alike[index], run)
            progress(f"Part {part.name}", len(runs), len(cases))

        command = command_for_cases(session.assignment, program, alike)
        if 0 < cpu_seconds < command.limits.cpu_seconds:
            brief = replace(command.limits, cpu_seconds=cpu_seconds, wall_seconds=4 * cpu_seconds)
            command = replace(command, limits=brief)
        session.sandbox.run_each(command, [to_bytes(case.input) for case in alike], judge)

    # Cases that differ only in their input share the work of preparing a command.
    by_command: dict[tuple[object, ...], list[Case]] = {}
    for case in cases:
        key = case.arguments, bool(case.prompts), case.input_files, case.expected_files
        by_command.setdefault(key, []).append(case)
    for alike in by_command.values():
        run_alike(alike)
    return [runs[case] for case in cases]


def run_briefly(
    session: Session, program: Program, part: CasesPart, cases: Sequence[Case]
) -> list[CaseRun]:
    """Run the cases with little time, and stop once one needs more. Such a run is left out."""
    seconds = SLOW_FACTOR * program.runtime.brief_seconds
    runs = []
    for start in range(0, len(cases), BATCH):
        batch = run_cases(session, program, part, cases[start : start + BATCH], cpu_seconds=seconds)
        runs += [run for run in batch if run.result.verdict is not Verdict.TIME_LIMIT]
        if len(runs) < start + len(batch):
            break
    return runs


def run_case(sandbox: Sandbox, assignment: Assignment, program: Program, case: Case) -> Run:
    """Run one case, and leave it unjudged."""
    return sandbox.run(command_for_cases(assignment, program, [case]), to_bytes(case.input))


def command_for_cases(assignment: Assignment, program: Program, cases: Sequence[Case]) -> Command:
    """Return the command for cases with the same arguments and files. It has room for answers."""
    first = cases[0]
    longest = max(len(to_bytes(case.expected)) for case in cases)
    to_write = sum(len(file.content) for file in first.expected_files)
    limits = replace(
        assignment.limits,
        output_mb=max(assignment.limits.output_mb, 2 * longest / MB),
        disk_mb=max(assignment.limits.disk_mb, 2 * to_write / MB),
    )
    if first.expected_files:
        program = _without_old_output(assignment, program, first)
    make_command = dialogue_with if first.prompts else command_for
    return replace(
        make_command(program, limits, first.arguments),
        files=tuple((file.name, file.content) for file in first.input_files),
        input_is_file=True,
        collect=tuple(file.name for file in first.expected_files),
    )


def _without_old_output(assignment: Assignment, program: Program, case: Case) -> Program:
    """Leave out the student's own copy of an expected file, which this run did not write."""
    provided = {file.name for part in assignment.parts for file in part.provided}
    folder = PurePosixPath(program.start_folder)
    outputs = {folder / file.name for file in case.expected_files if file.name not in provided}
    kept = [each for each in program.data_files if PurePosixPath(each[0]) not in outputs]
    return replace(program, data_files=tuple(kept))


def spread(cases: Sequence[Case], count: int) -> list[Case]:
    """Return up to `count` of the cases, evenly spaced."""
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]
