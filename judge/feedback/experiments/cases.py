"""The subject whose probes are a part's cases."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from judge.checks.cases.running import SLOW_FACTOR, command_for_cases
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.verdict import judge_run
from judge.checks.session import Session
from judge.feedback.experiments.loop import PATIENT, Budget, Outcome, Patch, Subject
from judge.feedback.experiments.schemata import Editable, Switched, Trial
from judge.model import MB, Case, Limit, Program, Run, Verdict
from judge.programs.batches import batch_input, batch_runs
from judge.source.edit import Edit
from judge.text import to_bytes

MOST_IN_BATCH = 20_000  # characters of a case that may go into a batch
BATCH_SECONDS = 5

_Request = tuple[Trial, Case]


@dataclass(frozen=True)
class Behaviour:
    exit_status: int
    output: bytes
    judged: CaseRun | None = field(compare=False)  # None if the patch does not build


def passes(run: CaseRun) -> bool:
    return run.result.verdict is Verdict.PASS


class CaseSubject(Subject[Case, Behaviour]):
    def __init__(
        self,
        session: Session,
        part: CasesPart,
        program: Editable,
        is_right: Callable[[CaseRun], bool] = passes,
        on_progress: Callable[[float], None] = lambda spent: None,
    ) -> None:
        self.program = program
        self.batch_size = max(1, int(program.prices.start))
        # What each traced case does without edits. Its steps are known to within a half.
        self.reached: dict[Case, frozenset[int]] = {}
        self.steps: dict[Case, int] = {}  # of those that ended
        self._session = session
        self._part = part
        self._prices = program.prices
        self._is_right = is_right
        self._on_progress = on_progress
        self._judged: dict[object, Outcome[Behaviour]] = {}
        if isinstance(program, Switched):
            self._places_of = cache(program.places_of)

    def run(
        self, requests: Sequence[tuple[Patch, Case]], patience: int, budget: Budget
    ) -> list[Outcome[Behaviour]]:
        trials = [(Trial(patch, patience * self._usual_steps(c)), c) for patch, c in requests]
        runs = self._run(trials, budget)
        self._on_progress(budget.spent)
        return [self._judge(case, runs.get((trial, case))) for trial, case in trials]

    def reaches(self, probe: Case, edit: Edit) -> bool:
        reached = self.reached.get(probe)
        return reached is None or not reached.isdisjoint(self._places_of(edit))

    def is_measured(self, probe: Case) -> bool:
        return probe in self.reached

    def trace(self, cases: Sequence[Case], budget: Budget) -> bool:
        """Run the program without edits, and note what it reaches. Say whether it can tell."""
        if not isinstance(self.program, Switched):
            return False
        trials = [(Trial((), PATIENT * self._usual_steps(case), True), case) for case in cases]
        for (trial, case), run in self._run(trials, budget).items():
            if places := re.findall(rb"@reached (\d{1,9})\n", run.stderr):
                self.reached[case] = frozenset(map(int, places))
            steps = max(map(int, re.findall(rb"@steps (\d{1,12})\n", run.stderr)), default=0)
            if places and 2 * steps < trial.most_steps:
                self.steps[case] = steps
        return True

    def _usual_steps(self, case: Case) -> int:
        size = len(case.input) + len(case.expected)
        return self._prices.steps + 30 * size + 8 * self.steps.get(case, 0)

    def _judge(self, case: Case, run: Run | None) -> Outcome[Behaviour]:
        if run is None:
            return Outcome(False, Behaviour(-1, b"", None))
        seen = run.exit_status, run.stdout
        key = case, seen, run.limit_reached, bool(run.stderr), *run.files.items()
        if key not in self._judged:  # many patches give the same output
            judged = judge_run(self._session.assignment, self._part, case, run)
            self._judged[key] = Outcome(self._is_right(judged), Behaviour(*seen, judged))
        return self._judged[key]

    def _run(self, requests: Sequence[_Request], budget: Budget) -> dict[_Request, Run]:
        """Return the run of each request whose patch builds."""
        runs: dict[_Request, Run] = {}
        batches: dict[tuple[str, ...], list[_Request]] = {}
        alone: dict[_Request, Program] = {}
        for trial, case in requests:
            is_small = len(case.input) + len(case.expected) < MOST_IN_BATCH
            if self._prices.start and is_small and not (case.prompts or case.has_files):
                batches.setdefault(case.arguments, []).append((trial, case))
            elif program := self.program.program_for(trial, budget):
                alone[trial, case] = program
        budget.spend(self._prices.start * (len(batches) + len(alone)))
        for waiting in batches.values():
            while waiting := [each for each in waiting if each not in runs]:
                runs |= self._run_in_batches(waiting, budget)
        answered = self._session.sandbox.map(lambda r: self._run_alone(alone[r], *r), list(alone))
        runs.update(zip(alone, answered, strict=True))
        budget.spend(
            sum(self._price(*request, runs[request]) for request in requests if request in runs)
        )
        return runs

    def _price(self, trial: Trial, case: Case, run: Run) -> float:
        if run.limit_reached in (Limit.CPU, Limit.WALL):
            return self._prices.time_limit
        price = self._prices.run + self.steps.get(case, 0) / self._prices.steps
        if run.exit_status:
            price += min(self._prices.most_for_failure, trial.most_steps / self._prices.steps / 3)
        return price

    def _run_alone(self, program: Program, trial: Trial, case: Case) -> Run:
        command = command_for_cases(self._session.assignment, program, [case])
        room = (8 * len(case.expected) + 20 * len(case.input) + 20_000) / MB
        limits = replace(command.limits, output_mb=min(room, command.limits.output_mb))
        if trial.most_steps:  # steps don't count sleep, nor a loop inside a library
            seconds = SLOW_FACTOR * program.runtime.brief_seconds
            if isinstance(self.program, Switched):
                seconds *= trial.most_steps / self._prices.steps
            cpu_seconds = min(seconds, limits.cpu_seconds)
            wall_seconds = cpu_seconds * (1 if isinstance(self.program, Switched) else 4)
            limits = replace(limits, cpu_seconds=cpu_seconds, wall_seconds=wall_seconds)
        return self._session.sandbox.run(replace(command, limits=limits), to_bytes(case.input))

    def _run_in_batches(self, requests: list[_Request], budget: Budget) -> dict[_Request, Run]:
        """Return at least one run. A trial that ends its whole batch counts as a crash."""
        program = self.program
        assert isinstance(program, Switched)
        command = command_for_cases(self._session.assignment, program.program, [requests[0][1]])
        limits = replace(
            command.limits,
            cpu_seconds=BATCH_SECONDS,
            wall_seconds=BATCH_SECONDS,
            output_mb=32,
            processes=command.limits.processes + 1,
        )

        def run_batch(batch: list[_Request]) -> Run:
            given = [(program.setting_for(trial), to_bytes(case.input)) for trial, case in batch]
            return self._session.sandbox.run(replace(command, limits=limits), batch_input(given))

        # The price does not count the batches, as it must be the same with any number of jobs.
        count = max(1, min(self._session.sandbox.jobs, len(requests) // self.batch_size))
        batches = [requests[first::count] for first in range(count)]
        wholes = self._session.sandbox.map(run_batch, batches)
        if any(whole.limit_reached for whole in wholes):
            budget.spend(BATCH_SECONDS * self._prices.time_limit)
        runs: dict[_Request, Run] = {}
        for batch, whole in zip(batches, wholes, strict=True):
            answered = batch_runs(whole.stdout, command.limits)
            if len(answered) < len(batch):
                budget.spend(self._prices.start)
                answered.append(Run(b"", b"", -1, command.limits, whole.limit_reached))
            runs.update(zip(batch, answered, strict=False))
        return runs
