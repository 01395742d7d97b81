"""Runs a program with edits switched on, and says whether it is right in substance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.verdict import judge_run
from judge.checks.session import Session
from judge.feedback.experiments.schemata import Choice, Trace, Trial, Variants
from judge.model import MB, Case, Limit, Limits, Run, Verdict
from judge.programs.batches import batch_input, batch_runs
from judge.text import to_bytes

Request = tuple[Choice, Case]

BRIEF, PATIENT, UNLIMITED = 1, 20, 0  # times the steps that a case is expected to take
MOST_IN_BATCH = 20_000  # characters of a case that may go into a batch
BATCH_SECONDS = 5
TIME_LIMIT_PRICE = 100


@dataclass(frozen=True)
class Prices:
    """What trials take from the budget, in which 1 is about a small run of a C program."""

    trial: float = 1
    start: float = 0  # of each process
    steps: int = 100_000  # statements that take about as long as a small run


PRICES = {
    "Python": Prices(1.25, 12, 3000),
    "Java": Prices(1.5, 70, 20_000),
    "C++": Prices(steps=30_000),
}


@dataclass(frozen=True)
class Outcome:
    is_right: bool
    behavior: tuple[int, bytes]  # the exit status and the output


class OverBudget(Exception):
    """The trials have cost so much more than was planned that the search must be given up."""


class Trials:
    """Counts runs and not seconds, so that a report never depends on the machine's speed."""

    def __init__(
        self, session: Session, part: CasesPart, variants: Variants, marker: FactMarker
    ) -> None:
        self.variants = variants
        self.spent = 0.0
        self.most_spent = float("inf")
        self._session = session
        self._part = part
        self._marker = marker
        self._prices = PRICES.get(variants.program.language, Prices())
        right = [run for run in marker.runs if run.result.slips or not run.result.is_failure]
        self._own_slips = {run.case: set(run.result.slips) for run in right}
        self._outcomes: dict[Request, Outcome] = {}
        self._judged: dict[tuple[Case, object], bool] = {}
        self._steps: dict[Case, int] = {}  # that the program took without edits

    @property
    def batch_size(self) -> int:
        """How many trials it pays to ask for at once."""
        return max(1, int(self._prices.start))

    def trace(self, cases: Sequence[Case]) -> list[Trace]:
        """Run the program without edits, and return what it reaches."""
        trials = [(Trial((), PATIENT * self._usual_steps(each), True), each) for each in cases]
        traces = list(map(Trace.of, self._run(trials)))
        for (trial, case), trace in zip(trials, traces, strict=True):
            has_ended = 2 * trace.steps < trial.most_steps
            self._steps[case] = trace.steps if has_ended else 0
        return traces

    def outcomes(self, requests: Sequence[Request], patience: int = BRIEF) -> list[Outcome]:
        """Return an outcome for each request. A run that outlasts the patience counts as wrong."""
        new = [each for each in dict.fromkeys(requests) if each not in self._outcomes]
        trials = [(Trial(choice, patience * self._usual_steps(case)), case) for choice, case in new]
        for request, run in zip(new, self._run(trials), strict=True):
            self._outcomes[request] = self._judge(request[1], run)
        self._session.progress(f"Part {self._part.name}, finding the line", len(self._outcomes), 0)
        return [self._outcomes[request] for request in requests]

    def _usual_steps(self, case: Case) -> int:
        size = len(case.input) + len(case.expected)
        return self._prices.steps + 30 * size + 8 * self._steps.get(case, 0)

    def _judge(self, case: Case, run: Run) -> Outcome:
        behavior = run.exit_status, run.stdout
        key = case, (behavior, run.limit_reached, bool(run.stderr), *run.files.items())
        if key not in self._judged:
            self._judged[key] = self._is_right(case, run)
        return Outcome(self._judged[key], behavior)

    def _is_right(self, case: Case, run: Run) -> bool:
        """Say whether it is right in substance. An edit must not add a slip of form."""
        judged = judge_run(self._session.assignment, self._part, case, run)
        if judged.result.verdict is Verdict.PASS:
            return True
        slips = set(self._marker.marked(judged).result.slips)
        return bool(slips) and slips <= self._own_slips.get(case, slips)

    def _run(self, trials: Sequence[tuple[Trial, Case]]) -> list[Run]:
        runs: dict[int, Run] = {}
        batches: dict[tuple[str, ...], list[int]] = {}
        alone = []
        for index, (_, case) in enumerate(trials):
            is_small = len(case.input) + len(case.expected) < MOST_IN_BATCH
            if self.variants.takes_batches and is_small and not (case.prompts or case.has_files):
                batches.setdefault(case.arguments, []).append(index)
            else:
                alone.append(index)
        for waiting in batches.values():
            self.spent += self._prices.start
            while waiting:
                self._require_budget()
                runs.update(self._run_in_batches({index: trials[index] for index in waiting}))
                waiting = [index for index in waiting if index not in runs]
        self._require_budget()
        self.spent += self._prices.start * len(alone)
        answered = self._session.sandbox.map(self._run_alone, [trials[index] for index in alone])
        runs.update(zip(alone, answered, strict=True))
        for index, (trial, case) in enumerate(trials):
            self.spent += (
                self._price(trial, runs[index]) + self._steps.get(case, 0) / self._prices.steps
            )
        return [runs[index] for index in range(len(trials))]

    def _require_budget(self) -> None:
        if self.spent > self.most_spent:
            raise OverBudget

    def _price(self, trial: Trial, run: Run) -> float:
        if run.limit_reached in (Limit.CPU, Limit.WALL):
            return TIME_LIMIT_PRICE
        if run.exit_status:  # it may have taken all of its steps
            return self._prices.trial + min(10, trial.most_steps / self._prices.steps / 3)
        return self._prices.trial

    def _run_alone(self, request: tuple[Trial, Case]) -> Run:
        trial, case = request
        program = self.variants.program_for(trial)
        command = command_for_cases(self._session.assignment, program, [case])
        room = (8 * len(case.expected) + 20 * len(case.input) + 20_000) / MB
        limits = replace(command.limits, output_mb=min(room, command.limits.output_mb))
        if trial.most_steps:  # steps don't count sleep, nor a loop inside a library
            seconds = 4 * program.runtime.brief_seconds * trial.most_steps / self._prices.steps
            seconds = min(seconds, limits.cpu_seconds)
            limits = replace(limits, cpu_seconds=seconds, wall_seconds=seconds)
        return self._session.sandbox.run(replace(command, limits=limits), to_bytes(case.input))

    def _run_in_batches(self, trials: dict[int, tuple[Trial, Case]]) -> dict[int, Run]:
        """Return at least one run. A trial that ends its whole batch counts as a crash."""
        # The price does not count the batches, as it must be the same with any number of jobs.
        count = max(1, min(self._session.sandbox.jobs, len(trials) // self.batch_size))
        shares = [list(trials)[first::count] for first in range(count)]
        batches = [[trials[index] for index in share] for share in shares]
        runs: dict[int, Run] = {}
        wholes = self._session.sandbox.map(self._run_batch, batches)
        if any(whole.limit_reached for whole, _ in wholes):
            self.spent += BATCH_SECONDS * TIME_LIMIT_PRICE
        for share, (whole, limits) in zip(shares, wholes, strict=True):
            answered = batch_runs(whole.stdout, limits)
            if len(answered) < len(share):
                self.spent += self._prices.start
                answered.append(Run(b"", b"", -1, limits, whole.limit_reached))
            runs.update(zip(share, answered, strict=False))
        return runs

    def _run_batch(self, trials: list[tuple[Trial, Case]]) -> tuple[Run, Limits]:
        """Return the run of the whole batch, and the limits of one case."""
        command = command_for_cases(self._session.assignment, self.variants.program, [trials[0][1]])
        limits = replace(
            command.limits,
            cpu_seconds=BATCH_SECONDS,
            wall_seconds=BATCH_SECONDS,
            output_mb=32,
            processes=command.limits.processes + 1,
        )
        given = batch_input([(trial, to_bytes(case.input)) for trial, case in trials])
        return self._session.sandbox.run(replace(command, limits=limits), given), command.limits
