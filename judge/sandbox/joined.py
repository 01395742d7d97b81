"""Joins two programs, each in a worker of its own, so that each reads what the other prints.

The programs share two plain pipes. Their workers share a socket, over which the host's worker says
whether the host is stuck, and how it ended. A worker keeps its program's output open until it has
said so. That way neither program can react to the other's end before that end is on record.
"""

import os
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from judge.sandbox import processes
from judge.sandbox.command import Joined
from judge.sandbox.dialogue import POLLING_CALLS, blocking_calls
from judge.sandbox.meter import INTERVAL
from judge.sandbox.streams import Streams

_BUSY, _STUCK, _STOP = b"b", b"s", b"x"
_PIPE_CALLS = ("read", "readv", "write", "writev", *POLLING_CALLS)


class Ends(NamedTuple):
    """The descriptors that one worker gets."""

    input: int  # what its program reads
    output: int  # what its program writes to
    unread: int  # the other end of `output`
    link: int  # to the other worker


@contextmanager
def open_ends() -> Iterator[tuple[Ends, Ends]]:
    """Give the descriptors for the guest's worker and for the host's, until they are sent."""
    with ExitStack() as stack:
        to_host, to_guest = os.pipe(), os.pipe()
        for descriptor in (*to_host, *to_guest):
            stack.callback(os.close, descriptor)
        one, other = (stack.enter_context(each).fileno() for each in socket.socketpair())
        yield (
            Ends(to_guest[0], to_host[1], to_host[0], one),
            Ends(to_host[0], to_guest[1], to_guest[0], other),
        )


class _JoinedStreams(Streams):
    """What both sides do."""

    def __init__(self, ends: Ends, output_limit: int) -> None:
        own = Ends(*map(os.dup, ends))
        super().__init__((own.input, own.link), (own.unread, own.output), output_limit)
        self._ends = own
        self._heard = bytearray()
        del self.readers[own.unread]
        self.readers[own.link] = self._heard
        self._is_alone = False

    def _receive(self, readable: list[int]) -> None:
        try:
            super()._receive(readable)
        except ConnectionResetError:  # the other worker left before it had read all that we said
            del self.readers[self._ends.link]
        if self._ends.link not in self.readers and not self._is_alone:
            self._is_alone = True
            # Nobody else reads the output now, and a full pipe would block the program.
            self.readers[self._ends.unread] = self.stdout

    def _seconds_since_last_move(self) -> float:
        return time.monotonic() - self._last_move


class GuestStreams(_JoinedStreams):
    """For the program that is judged. The time that the host takes is not held against it."""

    def move(self, readable: list[int], writable: list[int]) -> float:
        elapsed = self._seconds_since_last_move()
        super().move(readable, writable)
        if self._is_alone or self._heard.endswith(_STUCK):
            return 0
        return elapsed

    def _receive(self, readable: list[int]) -> None:
        super()._receive(readable)
        del self._heard[:-1]
        self.left_waiting = self._heard == _STOP


class HostStreams(_JoinedStreams):
    """For the program that leads. It may wait for its guest for as long as that runs."""

    def __init__(self, ends: Ends, output_limit: int, joined: Joined) -> None:
        super().__init__(ends, output_limit)
        self._good_status = joined.good_status
        self._said = _BUSY
        self._next_look = 0.0
        self._is_waiting = False
        self._awake_before: dict[str, float | None] = {}

    def begin(self, process: int) -> None:
        super().begin(process)
        self._process = process
        if not processes.can_be_read():
            self._say(_STUCK)  # nothing can tell, so all of the guest's waiting counts

    def move(self, readable: list[int], writable: list[int]) -> float:
        elapsed = self._seconds_since_last_move()
        super().move(readable, writable)
        if self._is_alone or not processes.can_be_read():
            return 0
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + INTERVAL / 2
            self._look()
        return elapsed if self._is_waiting else 0

    def finish(self, exit_status: int) -> None:
        if exit_status != self._good_status:
            self._say(_STOP)
        super().finish(exit_status)

    def _look(self) -> None:
        """Tell the guest's worker if the host has done nothing but wait since the last look."""
        threads = processes.threads_of(processes.group_members(self._process))
        waiting, is_running = [], "R" in processes.states_of(threads)
        for thread in threads:
            calls = blocking_calls([thread])
            # Where the kernel won't name the call, any sleep is taken as a wait.
            if not calls or calls[thread][0] in _PIPE_CALLS:
                waiting.append(thread)
        awake = {thread: processes.awake_seconds(thread) for thread in waiting}
        self._is_waiting = bool(waiting) or is_running  # CPU time is limited by itself
        is_stuck = bool(waiting) and not is_running and awake == self._awake_before
        self._awake_before = awake
        self._say(_STUCK if is_stuck else _BUSY)

    def _say(self, word: bytes) -> None:
        if word != self._said:
            self._said = word
            with suppress(ConnectionError, BlockingIOError):
                os.write(self._ends.link, word)
