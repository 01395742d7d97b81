"""Submits the jobs. Dask places each on a fit worker, and tries again if its process dies.

A job names the workers that are fit when it is sent, so only as many are out as there are threads.
That leaves the rest for workers that join later.
"""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import CancelledError as DroppedError
from pathlib import Path
from typing import Any

from judge.cluster.fit_workers import SCHEDULER_LOST, FitWorkers, submit
from judge.cluster.worker import UnfitWorker
from judge.errors import ClusterError
from judge.judging.jobs import JobResult
from judge.model import Verdict
from judge.storage.jsonfile import from_json

MOST_TRIES = 3
POLL_SECONDS = 0.5

Receiver = Callable[[int, JobResult | None], None]  # gets None if no worker outlived the job


class Dispatcher:
    def __init__(
        self, client: Any, workers: FitWorkers, jobs: dict[int, Path], receive: Receiver
    ) -> None:
        self._client, self._workers, self._jobs, self._receive = client, workers, jobs, receive
        self._waiting = deque(jobs)
        self._sent: dict[asyncio.Task[Any], tuple[int, list[str]]] = {}  # its number and workers
        self._tries: Counter[int] = Counter()

    async def run(self) -> None:
        """Return when every job is answered. Raise ClusterError if the cluster can't get there."""
        next_update = 0.0
        while self._waiting or self._sent:
            if time.monotonic() >= next_update:
                await self._workers.update()
                self._take_back_stranded()
                next_update = time.monotonic() + POLL_SECONDS
            self._fill_threads()
            pause = asyncio.create_task(asyncio.sleep(POLL_SECONDS))
            done, _ = await asyncio.wait([pause, *self._sent], return_when=asyncio.FIRST_COMPLETED)
            pause.cancel()
            for task in done - {pause}:
                self._collect(task)

    def _take_back_stranded(self) -> None:
        """Dask would wait for ever with a job whose workers are all gone."""
        for task, (number, addresses) in list(self._sent.items()):
            if self._workers.checks.keys().isdisjoint(addresses) and task.cancel():
                del self._sent[task]
                self._try_again(number, None)

    def _fill_threads(self) -> None:
        while self._waiting and len(self._sent) < sum(self._workers.threads.values()):
            # A last try has the cluster to itself, so that no other job can be what ends it.
            numbers = [self._waiting[0], *(number for number, _ in self._sent.values())]
            if self._sent and any(self._tries[each] == MOST_TRIES - 1 for each in numbers):
                return
            number, addresses = self._waiting.popleft(), list(self._workers.threads)
            self._sent[asyncio.create_task(self._send(number, addresses))] = number, addresses

    async def _send(self, number: int, addresses: list[str]) -> Any:
        job = self._workers.run, self._jobs[number].read_bytes()
        options = {"workers": addresses, "retries": MOST_TRIES - 1, "pure": False}
        future = submit(self._client, "do_job", job, **options)
        try:
            return await future
        finally:
            future.release()

    def _collect(self, task: asyncio.Task[Any]) -> None:
        number, _ = self._sent.pop(task)
        fault = DroppedError() if task.cancelled() else task.exception()
        if isinstance(fault, DroppedError) or self._client.status != "running":
            raise ClusterError(SCHEDULER_LOST)
        if isinstance(fault, UnfitWorker):
            self._workers.refuse(fault.args[1], fault)
            self._waiting.appendleft(number)
            return
        answer = None if fault else from_json(task.result(), JobResult)
        if answer and any(each.verdict is Verdict.JUDGE_ERROR for each in answer.evidence.results):
            self._try_again(number, answer)  # the cause may be that worker's, as when it shuts down
        else:
            self._receive(number, answer)

    def _try_again(self, number: int, answer: JobResult | None) -> None:
        self._tries[number] += 1
        if self._tries[number] < MOST_TRIES:
            self._waiting.append(number)
        else:
            self._receive(number, answer)
