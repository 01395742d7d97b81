"""Hands jobs to the workers that pass the check, one for each of their threads.

Each job is tied to one worker, as Dask would otherwise also use those that are refused. So it is
this module that gives a lost worker's jobs to another. Tasks hold only bytes and functions of
Python's own library: the scheduler needs no judge, and a worker without one can say so.
"""

import asyncio
import operator
import pkgutil
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import CancelledError as DroppedError
from dataclasses import dataclass, field
from typing import Any

from distributed import KilledWorker

from judge.errors import ClusterError
from judge.text import plural

START_JUDGES = "judge.cluster.worker:start_judges"
MOST_TRIES = 3
POLL_SECONDS = 0.5
CHECK_SECONDS = 120  # beyond the wait, while a worker that has joined is being checked
SILENCE_SECONDS = 60  # after which the scheduler is given up
REMINDER_SECONDS = 60
QUIET_CHECK_SECONDS = 10  # a check that takes longer is mentioned


@dataclass(frozen=True)
class Batch:
    """The jobs of one pass, by number."""

    demands: bytes  # what a worker is checked against
    criteria: bytes
    numbers: list[int]
    read: Callable[[int], bytes]
    # Gets None if no worker outlived the job. Returns False to have the job done again.
    receive: Callable[[int, bytes | None], bool]


@dataclass
class _Worker:
    address: str
    threads: int
    is_accepted: bool = False
    refusal: str = ""
    running: dict[asyncio.Task[Any], int] = field(default_factory=dict)  # each job's number

    @property
    def is_usable(self) -> bool:
        return self.is_accepted and not self.refusal

    @property
    def is_being_checked(self) -> bool:
        return not (self.is_accepted or self.refusal)


class Dispatcher:
    def __init__(
        self, client: Any, batch: Batch, wait_seconds: float, say: Callable[[str], None]
    ) -> None:
        self._client = client
        self._batch = batch
        self._wait_seconds = wait_seconds
        self._say = say
        self._fresh = deque(batch.numbers)
        self._suspects: deque[int] = deque()  # jobs that were on a worker when it died
        self._deaths: Counter[int] = Counter()
        self._unanswered = len(batch.numbers)
        self._all_answered = asyncio.Event()
        self._workers: dict[str, _Worker] = {}
        self._feeders: dict[str, asyncio.Task[None]] = {}  # by address
        self._criteria: Any = None  # the future that holds them
        self._last_usable = time.monotonic()
        self._next_reminder = 0.0

    async def run(self) -> None:
        """Return when every job is answered. Raise ClusterError if the cluster can't get there."""
        answered = asyncio.create_task(self._all_answered.wait())
        try:
            while not answered.done():
                await self._follow_workers()
                self._require_workers()
                await asyncio.wait([answered], timeout=POLL_SECONDS)
                for feeder in self._feeders.values():
                    if feeder.done():
                        feeder.result()  # raises what it raised
        finally:
            for task in [answered, *self._feeders.values()]:
                task.cancel()

    async def _follow_workers(self) -> None:
        """Start feeding those that have joined, and take back the jobs of those that are gone."""
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                threads = await self._client.nthreads()
        except (OSError, RuntimeError):
            raise _scheduler_lost() from None
        for address in self._workers.keys() - threads.keys():
            self._feeders.pop(address).cancel()
            worker = self._workers.pop(address)
            if worker.running:
                self._say(f"The worker {address} is gone. Its work is sent out again.")
            for number in worker.running.values():
                self._count_death(number)
        for address in threads.keys() - self._workers.keys():
            self._workers[address] = _Worker(address, threads[address])
            self._feeders[address] = asyncio.create_task(self._feed(self._workers[address]))

    def _require_workers(self) -> None:
        """Say so while there is no usable worker, and give up when that has lasted too long."""
        now, workers = time.monotonic(), self._workers.values()
        if not self._unanswered or any(worker.is_usable for worker in workers):
            self._last_usable, self._next_reminder = now, 0
            return
        waited = now - self._last_usable
        left = self._wait_seconds - waited
        if any(worker.is_being_checked for worker in workers):
            if waited < QUIET_CHECK_SECONDS:
                return
            left += CHECK_SECONDS
        if left <= 0:
            raise ClusterError(self._why_no_worker())
        if now >= self._next_reminder:
            self._next_reminder = now + REMINDER_SECONDS
            self._say(f"Waiting up to {left:,.0f} s for a usable worker.")

    def _why_no_worker(self) -> str:
        refused = [worker for worker in self._workers.values() if worker.refusal]
        if refused:
            advice = f"{plural(len(refused), 'worker')} refused, such as {refused[0].address}."
            return f"The cluster has no usable worker: {advice} {refused[0].refusal}"
        return (
            f"The cluster had no free worker for {self._wait_seconds:,.0f} s. Start one, or wait "
            "longer with --cluster-wait SECONDS."
        )

    async def _feed(self, worker: _Worker) -> None:
        """Check a worker, and then keep it busy."""
        start = self._submit(worker, pkgutil.resolve_name, START_JUDGES)
        judges = self._submit(worker, operator.call, start, self._batch.demands)
        try:
            fault = await judges.exception()
        except DroppedError:
            raise _scheduler_lost() from None
        if fault:
            self._refuse(worker, fault)
            return
        worker.is_accepted = True
        try:
            while worker.running or not worker.refusal:
                while (number := self._next_job(worker)) is not None:
                    task = asyncio.create_task(self._send(worker, judges, number))
                    worker.running[task] = number
                await self._collect(worker)
        finally:
            for task in worker.running:
                task.cancel()
            judges.release()

    def _next_job(self, worker: _Worker) -> int | None:
        """Take a job, if the worker has room. A suspect runs alone, so that no other is blamed."""
        has_suspect = any(number in self._deaths for number in worker.running.values())
        if worker.refusal or has_suspect or len(worker.running) >= worker.threads:
            return None
        if self._suspects:
            return None if worker.running else self._suspects.popleft()
        return self._fresh.popleft() if self._fresh else None

    async def _send(self, worker: _Worker, judges: Any, number: int) -> Any:
        if self._criteria is None or self._criteria.status == "error":
            # Workers copy it from each other. Unlike scattered data, it is made again if lost,
            # but only if it is tied to no worker, however loosely.
            self._criteria = self._client.submit(bytes, self._batch.criteria, pure=False)
        future = self._submit(
            worker, operator.call, judges, self._criteria, self._batch.read(number)
        )
        try:
            return await future
        finally:
            future.release()

    async def _collect(self, worker: _Worker) -> None:
        """Wait a moment for answers, and deal with those that come."""
        if not worker.running:
            await asyncio.sleep(POLL_SECONDS)
            return
        done, _ = await asyncio.wait(
            worker.running, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        for task in done:
            number = worker.running.pop(task)
            fault = DroppedError() if task.cancelled() else task.exception()
            if isinstance(fault, DroppedError) or self._client.status != "running":
                raise _scheduler_lost()
            if fault and not isinstance(fault, KilledWorker):
                self._refuse(worker, fault)
                self._fresh.appendleft(number)
            elif fault or task.result() is None:
                self._count_death(number)
            else:
                self._deliver(number, task.result())

    def _submit(self, worker: _Worker, *call: Any) -> Any:
        return self._client.submit(*call, workers=[worker.address], pure=False)

    def _refuse(self, worker: _Worker, fault: BaseException) -> None:
        if isinstance(fault, ImportError):
            worker.refusal = f"It lacks ccc-judge, or has another version: {fault}."
        else:
            worker.refusal = str(fault) or type(fault).__name__
        self._say(f"The worker {worker.address} is refused. {worker.refusal}")

    def _count_death(self, number: int) -> None:
        self._deaths[number] += 1
        if self._deaths[number] < MOST_TRIES:
            self._suspects.append(number)
        else:
            self._deliver(number, None)

    def _deliver(self, number: int, answer: bytes | None) -> None:
        if not self._batch.receive(number, answer):
            self._fresh.append(number)
            return
        self._unanswered -= 1
        if not self._unanswered:
            self._all_answered.set()


def _scheduler_lost() -> ClusterError:
    return ClusterError("The scheduler has stopped answering, or has dropped the jobs.")
