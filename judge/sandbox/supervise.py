"""Runs one process to its end or to a limit, and leaves nothing of it running."""

import os
import select
import signal
import time
from contextlib import closing, suppress

from judge.model import MB, Limit, Run
from judge.sandbox.command import Command
from judge.sandbox.confine import Confinement
from judge.sandbox.meter import Clock, Meter
from judge.sandbox.scratch import Scratch
from judge.sandbox.start import Starter
from judge.sandbox.streams import Feed, Streams
from judge.sandbox.talk import Talk


class Supervisor:
    def __init__(self, scratch: Scratch, confinement: Confinement | None, judge: int) -> None:
        self._scratch = scratch
        self._contained = confinement is not None
        self._starter = Starter(scratch.path, confinement)
        self._judge = judge
        # Lets `select` wait for a child's end, as its pipes may stay open after it.
        self._child_ended, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def run(self, command: Command, given: bytes) -> Run:
        """Raises EOFError, with the process ended, if the judge hangs up first."""
        limits = command.limits
        folders = [folder for folder in (self._scratch.path, command.output) if folder]
        room = int(limits.output_mb * MB)
        streams = Talk(given, room, command.dialogue) if command.dialogue else Feed(given, room)
        with closing(streams):
            process = _Process(self._starter.start(command, streams.theirs))
            meter = Clock(limits)
            if self._contained:
                meter = Meter(limits, process.id, folders, self._scratch.placed_bytes)
            try:
                streams.begin(process.id)
                reached = self._watch(process, streams, meter)
            finally:
                leftovers = process.end(meter)
            streams.drain()
        assert process.status is not None
        if streams.overflowed:
            reached = Limit.OUTPUT
        elif process.status == -signal.SIGPROF:
            reached = Limit.CPU
        reached = reached or meter.check_end(leftovers)
        status = 0 if streams.left_waiting else process.status
        printed = bytes(streams.stdout), bytes(streams.stderr)
        return Run(*printed, status, limits, reached, tuple(streams.turns), streams.left_waiting)

    def _watch(self, process: "_Process", streams: Streams, meter: Clock) -> Limit | None:
        while process.status is None and not (streams.overflowed or streams.left_waiting):
            if time.monotonic() >= meter.due and (reached := meter.check()):
                return reached
            readers = [self._child_ended, self._judge]
            # Lets output gather, as waking for each flushed line costs more than printing it.
            if pause := streams.pause():
                select.select(readers, [], [], pause)
            readers += streams.readers
            patience = max(0, meter.due - time.monotonic()) if streams.may_block else 0
            readable, writable, _ = select.select(readers, streams.writers, [], patience)
            if self._judge in readable:
                raise EOFError
            if self._child_ended in readable:
                os.read(self._child_ended, 4096)
                process.reap(meter, os.WNOHANG)
            streams.move(readable, writable)
        return None


class _Process:
    def __init__(self, id: int) -> None:
        self.id = id
        self.status: int | None = None

    def end(self, meter: Clock) -> int:
        """Ends it and all that it started. Returns how many processes that was."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.id, signal.SIGKILL)
        return self.reap(meter, 0)

    def reap(self, meter: Clock, options: int) -> int:
        count = 0
        with suppress(ChildProcessError):
            while (ended := os.wait4(-1, options))[0]:
                child, status, usage = ended
                count += 1
                meter.count_ended(usage)
                if child == self.id:
                    self.status = os.waitstatus_to_exitcode(status)
        return count
