"""Connects to a Dask scheduler for each pass, and leaves again.

Dask runs in this thread's own event loop, and only during a pass, as the steps between passes fork.
"""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import dask.config
from distributed import Client

from judge.cluster.dispatch import Batch, Dispatcher
from judge.cluster.packing import pack_criteria
from judge.cluster.versions import versions_here
from judge.errors import ClusterError
from judge.judging.jobs import Answer, Criteria
from judge.model import Verdict
from judge.storage.files import temporary_folder
from judge.storage.jsonfile import from_json, to_json

CONNECT_SECONDS = 5
GREETING_SECONDS = 10  # for connecting and all that follows; Dask would wait for ever
CLOSE_SECONDS = 5


class Cluster:
    def __init__(self, address: str, wait_seconds: float, say: Callable[[str], None]) -> None:
        """`wait_seconds` is how long to go without a usable worker. `say` tells the user."""
        self._address = address
        self._wait_seconds = wait_seconds
        self._say = say
        self._said: set[str] = set()

    def say(self, text: str) -> None:
        """Tell the user, unless an earlier pass has."""
        if text not in self._said:
            self._said.add(text)
            self._say(text)

    def require_scheduler(self) -> None:
        async def greet() -> None:
            async with self._connected():
                pass

        _run_quietly(greet())

    def do_jobs(
        self,
        criteria: Criteria,
        numbers: list[int],
        read: Callable[[int], bytes],
        receive: Callable[[int, Answer | None], None],
    ) -> None:
        """Have the workers do the packed jobs that `read` gives, and pass on each answer at once.

        An answer is None if the job's worker died every time.
        """
        tried_again: set[int] = set()

        def decode(number: int, encoded: bytes | None) -> bool:
            answer = from_json(encoded, Answer) if encoded else None
            # The cause may be the worker's alone, as when it is being shut down.
            if answer and _has_judges_fault(answer) and number not in tried_again:
                tried_again.add(number)
                return False
            receive(number, answer)
            return True

        async def dispatch(batch: Batch) -> None:
            async with self._connected() as client:
                await Dispatcher(client, batch, self._wait_seconds, self.say).run()

        rules, cache = criteria.assignment.build, criteria.options.cache
        with temporary_folder() as folder:
            demands = to_json((versions_here(rules, folder, cache), rules, cache is not None))
        _run_quietly(dispatch(Batch(demands, pack_criteria(criteria), numbers, read, decode)))

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Any]:
        """Give a client. When it closes, the scheduler cancels all that it has sent."""
        client: Any = None
        try:
            try:
                client = Client(  # type: ignore[no-untyped-call]
                    self._address, timeout=CONNECT_SECONDS, asynchronous=True
                )
                async with asyncio.timeout(GREETING_SECONDS):
                    await client
            except Exception as error:
                raise ClusterError(self._why_unreachable(error)) from None
            yield client
        finally:
            if client is not None:
                with suppress(Exception):
                    await asyncio.wait_for(client.close(), CLOSE_SECONDS)

    def _why_unreachable(self, error: BaseException) -> str:
        while error.__cause__ and str(error.__cause__):
            error = error.__cause__
        # Dask starts some messages with the object that met the fault.
        reason = str(error).rpartition(">: ")[2].rstrip(".") or "it does not answer"
        if isinstance(error, TypeError) and self._address.startswith("tls://"):
            reason = "Dask's configuration names no certificates under distributed.comm.tls"
        return (
            f"The scheduler at {self._address} can't be reached: {reason}. "
            "Give the address that 'dask scheduler' prints, with its tcp:// or tls://."
        )


def _has_judges_fault(answer: Answer) -> bool:
    return any(result.verdict is Verdict.JUDGE_ERROR for result in answer.evidence.results)


def _run_quietly(work: Coroutine[Any, Any, None]) -> None:
    """Run it without Dask's own logs and warnings, as each fault is reported in our words."""
    logging.disable()
    dask.config.set({"distributed.admin.low-level-log-length": 0})  # it would hold 1,000 jobs
    with warnings.catch_warnings(action="ignore"):
        asyncio.run(work)
