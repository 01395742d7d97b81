"""Runs a program on a part's cases."""

from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.together import agree, run_together
from judge.checks.cases.verdict import judge_run, result_for
from judge.checks.obstacles import find_obstacle_in_code
from judge.checks.session import Progress, Session, no_progress
from judge.model import MB, Assignment, Case, Judgement, Program, Run, Verdict
from judge.sandbox.command import Command, command_for, dialogue_with
from judge.text import plural, to_bytes

FIRST_CASES = 2  # that run before the others, to find out whether the program ends at all
SLOW_FACTOR = 4  # times `brief_seconds`, after which a trial is cut short
BATCH = 4  # runs, after which one that hangs ends a trial
QUICK_GROWTH = 3  # of each round of the quick build, so that a failure wastes few runs
QUICK_SECONDS = 0.1  # beside a longer run, a quick start saves nothing


def run_part(session: Session, program: Program, part: CasesPart) -> list[CaseRun]:
    """Return a run for each case. Each gets its full time, or else is left for a person.

    Cases are left only when the program has hung on every one so far, and its time limits add up to
    the patience. That is counted in limits and not by a clock, so it is the same on every machine.
    """
    if quick_runs := _pass_quickly(session, program, part):
        return quick_runs
    runs: dict[Case, CaseRun] = {}

    def run_some(count: int, except_for: Container[Case] = ()) -> None:
        waiting = [case for case in part.spec.cases if case not in runs and case not in except_for]
        for run in run_cases(session, program, part, spread(waiting, count), session.progress):
            runs[run.case] = run

    def has_always_hung() -> bool:
        return all(run.waited_seconds for run in runs.values())

    run_some(FIRST_CASES)
    if has_always_hung():
        longest = max(run.waited_seconds for run in runs.values())
        run_some(int(session.options.patience_seconds / longest) - len(runs))
    if not has_always_hung():
        # Where cases can share a process, only those that don't pass there need one each.
        together = run_together(session, program, part)
        passed = {case for case, run in together.items() if run.result.verdict is Verdict.PASS}
        run_some(len(part.spec.cases), except_for=passed)
        if agree(together, runs):
            runs.update(together | runs)
        run_some(len(part.spec.cases))
    tried = len(runs)
    in_order = [runs.get(case) or _not_tried(part, case, tried) for case in part.spec.cases]
    return _with_obstacle(session, program, part, in_order)


def _pass_quickly(session: Session, program: Program, part: CasesPart) -> list[CaseRun]:
    """Return the quick build's runs if every case passes with it, or else none."""
    if not program.quick_command or part.spec.validator:
        return []
    quick = replace(program, command=program.quick_command, finish_build=None)
    cases = part.spec.cases
    runs: dict[Case, CaseRun] = {}
    while waiting := [case for case in cases if case not in runs]:
        some = spread(waiting, max(FIRST_CASES, QUICK_GROWTH * len(runs)))
        for run in run_cases(session, quick, part, some, cpu_seconds=QUICK_SECONDS):
            if run.result.verdict is not Verdict.PASS:
                return []
            runs[run.case] = run
        session.progress(f"Part {part.name}", len(runs), len(cases))
    return [runs[case] for case in cases]


def _with_obstacle(
    session: Session, program: Program, part: CasesPart, runs: list[CaseRun]
) -> list[CaseRun]:
    """Leave the failures to a person, if the program's code asks for what containment refuses."""
    if not any(run.result.verdict.is_fault for run in runs):
        return runs
    obstacle = find_obstacle_in_code(program, session.builder.sources)
    if obstacle is None:
        return runs
    judgement = Verdict.REVIEW, f"{obstacle} That may be why it fails."
    return [
        CaseRun(run.case, result_for(part, run.case, judgement), run.output)
        if run.result.verdict.is_fault
        else run
        for run in runs
    ]


def not_run(part: CasesPart, judgement: Judgement) -> list[CaseRun]:
    """Give every case of the part this judgement."""
    return [CaseRun(case, result_for(part, case, judgement)) for case in part.spec.cases]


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
        from judge.checks.cases.validators.cases import run_validated

        return run_validated(session, program, part, cases, progress)
    runs: dict[Case, CaseRun] = {}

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


def _not_tried(part: CasesPart, case: Case, tried: int) -> CaseRun:
    message = (
        f"Part {part.name} ran out of time on each of the {plural(tried, 'case')} that were tried, "
        "so the others were not run. A person must mark it, or run them with a higher --patience."
    )
    result = result_for(part, case, (Verdict.REVIEW, message))
    return CaseRun(case, replace(result, not_tried=True))
