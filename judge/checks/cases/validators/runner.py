"""Runs one case, and has the validator judge it."""

from collections.abc import Sequence
from dataclasses import replace

from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.validators import default
from judge.checks.cases.validators.protocol import (
    ACCEPTS,
    command_for_validator,
    has_own_score,
    read_answer,
)
from judge.checks.cases.validators.spec import Validator
from judge.checks.cases.verdict import judge_difference, judge_run, result_for, room_for
from judge.checks.endings import judge_ending
from judge.checks.obstacles import find_obstacle
from judge.checks.session import Progress, Session
from judge.model import Case, Comparison, Judgement, Limit, Program, Run, Verdict
from judge.sandbox.command import Command
from judge.text import from_bytes, to_bytes

SPARE_WALL_SECONDS = 3  # in a package, on top of the CPU time
FLUSH_ADVICE = "Flush the output after each line, and read only what is sent."
OWN_SCORE = "The validator gives this case a score of its own, so a person must mark it."


class Runner:
    """Judges the cases of one part, in one session."""

    def __init__(
        self, session: Session, part: CasesPart, validator: Validator, programs: list[Program]
    ) -> None:
        self.derived_seconds: float | None = None  # a package's time limit, once it is needed
        self._assignment = session.assignment
        self._for_staff = session.options.own_program
        self._sandbox = session.sandbox
        self._part = part
        self._validator = validator
        self._programs = programs
        self._overrun: Judgement | None = None  # of the validator, which is not waited for again

    def judge_all(
        self,
        program: Program,
        cases: Sequence[Case],
        progress: Progress,
        cpu_seconds: float | None = None,
        until_slow: bool = False,
    ) -> list[CaseRun]:
        """Return a run for each case. With `until_slow`, stop once one has run out of time."""
        runs: dict[Case, CaseRun] = {}
        slow: list[Case] = []

        def judge_one(case: Case) -> None:
            if until_slow and slow:
                return
            runs[case] = self._judge(self._command(program, case, cpu_seconds), case)
            if runs[case].waited_seconds:
                slow.append(case)
            progress(f"Part {self._part.name}", len(runs), len(cases))

        self._sandbox.map(judge_one, cases)
        return [runs[case] for case in cases if case in runs]

    def run_for_timing(self, program: Program, case: Case, cpu_seconds: float) -> Run:
        """Run a case, and leave its output unchecked."""
        return self._run(self._command(program, case, cpu_seconds), case)[0]

    def _command(self, program: Program, case: Case, cpu_seconds: float | None) -> Command:
        command = command_for_cases(self._assignment, program, [case])
        if cpu_seconds is None:
            return command
        wall_seconds = cpu_seconds + SPARE_WALL_SECONDS
        limits = replace(command.limits, cpu_seconds=cpu_seconds, wall_seconds=wall_seconds)
        return replace(command, limits=limits)

    def _run(self, command: Command, case: Case) -> tuple[Run, Run | None]:
        """Return the program's run, and the interactor's if there is one."""
        if not self._validator.is_interactive:
            return self._sandbox.run(command, to_bytes(case.input)), None
        host = command_for_validator(self._validator, self._programs[0], case)
        # Where the system can't show what the interactor waits for, all its waiting counts.
        wall_seconds = host.limits.wall_seconds + 2 * command.limits.wall_seconds
        host = replace(host, limits=replace(host.limits, wall_seconds=wall_seconds))
        runs: tuple[Run, Run] = self._sandbox.run_joined(command, host, ACCEPTS)
        return runs

    def _judge(self, command: Command, case: Case) -> CaseRun:
        if self._overrun:
            return CaseRun(case, result_for(self._part, case, self._overrun))
        run, interactor_run = self._run(command, case)
        if interactor_run:
            return self._judge_interaction(case, run, interactor_run)
        if self._is_overruled():
            judged = judge_run(self._assignment, self._part, case, run)
            return replace(judged, whole_output=None)
        if not _ended_well(case, run):
            return self._case_run(case, run, judge_ending(run, case.exit_status))
        if not self._programs:
            return self._compare(case, run)
        for program in self._programs:
            command = command_for_validator(self._validator, program, case)
            judgement = self._read(program, self._sandbox.run(command, run.stdout))
            if judgement[0] is not Verdict.PASS:
                break
        return self._case_run(case, run, judgement)

    def _judge_interaction(self, case: Case, run: Run, interactor_run: Run) -> CaseRun:
        """Judge by the first thing that went wrong, unless the interactor has failed."""
        judgement = self._read(self._programs[0], interactor_run)
        if judgement[0] is Verdict.JUDGE_ERROR or run.left_waiting:
            return self._case_run(case, replace(run, limit_reached=None), judgement)
        if _ended_well(case, run):
            return self._case_run(case, run, judgement)
        verdict, message = judge_ending(run, case.exit_status)
        if verdict is Verdict.TIME_LIMIT and run.limit_reached is Limit.WALL:
            message += f" {FLUSH_ADVICE}"
        return self._case_run(case, run, (verdict, message))

    def _read(self, program: Program, run: Run) -> Judgement:
        judgement = read_answer(self._validator, program, run, self._for_staff)
        if run.limit_reached:
            self._overrun = judgement
        if judgement[0] is Verdict.PASS and has_own_score(run):
            return Verdict.REVIEW, OWN_SCORE
        return judgement

    def _is_overruled(self) -> bool:
        """Whether --compare, or --tolerance, takes the place of a package's validator."""
        if self._validator.contest is None:
            return False
        if self._assignment.comparison is not Comparison.TOKENS:
            return True
        return bool(self._programs) and self._has_users_tolerance()

    def _has_users_tolerance(self) -> bool:
        contest = self._validator.contest
        return contest is not None and self._assignment.tolerance != contest.tolerance

    def _compare(self, case: Case, run: Run) -> CaseRun:
        rules = default.read_flags(self._validator.flags_for(case))
        if self._has_users_tolerance():
            rules = rules.with_tolerance(self._assignment.tolerance)
        difference = default.first_difference(to_bytes(case.expected), run.stdout, rules)
        if difference is None:
            return self._case_run(case, run, (Verdict.PASS, ""))
        judged = self._case_run(case, run, judge_difference(difference))
        return replace(judged, result=replace(judged.result, difference=difference))

    def _case_run(self, case: Case, run: Run, judgement: Judgement) -> CaseRun:
        if judgement[0] is Verdict.WRONG_ANSWER and run.stderr:
            # The program may have caught the error, or have met it in another thread.
            obstacle = find_obstacle(run)
            if obstacle:
                judgement = Verdict.REVIEW, obstacle
        waited = {Limit.CPU: run.limits.cpu_seconds, Limit.WALL: run.limits.wall_seconds}
        seconds = waited.get(run.limit_reached, 0) if run.limit_reached else 0
        output = from_bytes(run.stdout[: room_for(case)])
        return CaseRun(case, result_for(self._part, case, judgement), output, seconds)


def _ended_well(case: Case, run: Run) -> bool:
    return run.limit_reached is None and run.exit_status == case.exit_status
