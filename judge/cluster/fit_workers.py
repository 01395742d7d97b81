"""Checks each worker that joins, and knows which of them may be given students."""

import asyncio
import operator
import pkgutil
import time
import uuid
from collections.abc import Callable
from functools import reduce
from typing import Any

from judge.cluster.worker import judges_key
from judge.errors import ClusterError
from judge.text import plural

CHECK_SECONDS = 120  # beyond the wait, while a worker that has joined is being checked
SILENCE_SECONDS = 60  # after which the scheduler is given up
REMINDER_SECONDS = 60
QUIET_CHECK_SECONDS = 10  # a check that takes longer is mentioned
SCHEDULER_LOST = "The scheduler has stopped answering, or has dropped the jobs."


def submit(client: Any, function: str, argument: object, **options: Any) -> Any:
    """Have a worker look up a function of worker.py by its name, and call it.

    So the scheduler needs no judge, and a worker without one can say so.
    """
    steps = [f"judge.cluster.worker:{function}", argument]
    return client.submit(reduce, operator.call, steps, pkgutil.resolve_name, **options)


class FitWorkers:
    def __init__(
        self, client: Any, demands: bytes, criteria: bytes, wait: float, say: Callable[[str], None]
    ) -> None:
        self.run = uuid.uuid4().hex
        self.threads: dict[str, int] = {}  # of each fit worker, by its address
        self.checks: dict[str, Any] = {}  # a future for every worker that is there
        self._refusals: dict[str, str] = {}
        self._client, self._wait_seconds, self._say = client, wait, say
        # Workers copy the criteria from each other. Unlike scattered data, they outlast a loss.
        self._messages = demands, client.submit(bytes, criteria, pure=False)
        self._last_usable, self._next_reminder = time.monotonic(), 0.0

    async def update(self) -> None:
        """Raise ClusterError if there has been no fit worker for too long."""
        try:
            threads = await asyncio.wait_for(self._client.nthreads(), SILENCE_SECONDS)
        except (OSError, RuntimeError):
            raise ClusterError(SCHEDULER_LOST) from None
        for address in self.checks.keys() - threads.keys():
            self.checks.pop(address).release()
            self._refusals.pop(address, None)
            if self.threads.pop(address, None):
                self._say(f"The worker {address} is gone. Its work is sent out again.")
        for address in threads.keys() - self._refusals.keys():
            if address not in self.checks:
                pinned = {"key": judges_key(self.run, address), "workers": [address]}
                self.checks[address] = submit(
                    self._client, "start_judges", self._messages, **pinned
                )
            check = self.checks[address]
            if check.status == "finished":
                self.threads[address] = threads[address]
            elif check.status == "error":
                self.refuse(address, await check.exception())
            elif check.status == "cancelled":
                raise ClusterError(SCHEDULER_LOST)
        self._require_one()

    def refuse(self, address: str, fault: BaseException) -> None:
        reason = str(fault.args[0] if fault.args else type(fault).__name__)
        if isinstance(fault, ImportError | TypeError):
            reason = f"It lacks ccc-judge, or has another version: {fault}."
        self._refusals[address] = reason
        self.threads.pop(address, None)
        self._say(f"The worker {address} is refused. {reason}")

    def _require_one(self) -> None:
        now = time.monotonic()
        if self.threads:
            self._last_usable, self._next_reminder = now, 0
            return
        waited = now - self._last_usable
        left = self._wait_seconds - waited
        if self.checks.keys() - self._refusals.keys():  # some are still being checked
            if waited < QUIET_CHECK_SECONDS:
                return
            left += CHECK_SECONDS
        if left <= 0 and self._refusals:
            address, reason = next(iter(self._refusals.items()))
            refused = f"{plural(len(self._refusals), 'worker')} refused, such as {address}"
            raise ClusterError(f"The cluster has no usable worker: {refused}. {reason}")
        if left <= 0:
            raise ClusterError(
                f"The cluster had no free worker for {self._wait_seconds:,.0f} s. Start one, or "
                "wait longer with --cluster-wait SECONDS."
            )
        if now >= self._next_reminder:
            self._next_reminder = now + REMINDER_SECONDS
            self._say(f"Waiting up to {left:,.0f} s for a usable worker.")
