"""Fills and empties a program's pipes without ever blocking, in bounded memory."""

import os
import select
import time
from pathlib import Path

CHUNK = 64 * 1024
STDERR_KEPT = 32 * 1024  # of its start, and as much again of its end
TERMINAL_CHUNK = 4095  # the most that one read of a terminal gives
GATHER_SECONDS = 0.001
_MOST_CHUNKS_LEFT = 32  # a pipe holds at most 1 MB


class Streams:
    """Collects a program's output. Each subclass adds a way to give input."""

    may_block = True  # whether nothing can happen until a descriptor is ready

    def __init__(self, stdin: tuple[int, int], stdout: tuple[int, int], output_limit: int) -> None:
        """`stdin` and `stdout` are each the reading end and the writing end of a channel."""
        program_input, self._input = stdin
        output, program_output = stdout
        errors, program_errors = os.pipe()
        self.program_ends = (program_input, program_output, program_errors)
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.readers = {output: self.stdout, errors: self.stderr}
        self.writers: list[int] = []
        self.turns: list[int] = []
        self.left_waiting = False
        self._was_nearly_full = False  # a pipe, when it was last read
        self._last_move = time.monotonic()
        self._open = {*self.program_ends, self._input, output, errors}
        self._unsent = memoryview(b"")
        self._output_limit = output_limit
        os.set_blocking(self._input, False)

    @property
    def overflowed(self) -> bool:
        """Whether the program has printed more than it may."""
        return len(self.stdout) > self._output_limit

    def begin(self, process: int) -> None:
        """Close our copies of the program's ends, now that it has started."""
        for descriptor in self.program_ends:
            self._close_one(descriptor)

    def next_pause(self) -> float:
        """Give the seconds to let pass before the next `move`."""
        if self.writers or self._was_nearly_full:
            return 0
        return GATHER_SECONDS

    def move(self, readable: list[int], writable: list[int]) -> float:
        """Send and receive what is ready. Return how long the program may have waited for that."""
        if writable:
            self._send()
        self._receive(readable)
        previous_move = self._last_move
        self._last_move = time.monotonic()
        if writable or self._was_nearly_full:
            return self._last_move - previous_move
        return 0

    def finish(self, exit_status: int) -> None:
        """Do what is left to do once the program has ended."""
        self.drain()

    def drain(self) -> None:
        """Take all that is left in the pipes."""
        for _ in range(_MOST_CHUNKS_LEFT):
            readable, _, _ = select.select(list(self.readers), [], [], 0)
            self._receive(readable)
            if not (readable and self.readers):
                break

    def close(self) -> None:
        """Close every descriptor that is still open."""
        for descriptor in list(self._open):
            self._close_one(descriptor)

    def _close_one(self, descriptor: int) -> None:
        if descriptor in self._open:
            self._open.remove(descriptor)
            os.close(descriptor)

    def _receive(self, readable: list[int]) -> None:
        self._was_nearly_full = False
        for reader in self.readers.keys() & readable:
            chunk = os.read(reader, CHUNK)
            if not chunk:
                del self.readers[reader]
                continue
            self.readers[reader] += chunk
            if len(chunk) > CHUNK // 2 or len(chunk) == TERMINAL_CHUNK:
                self._was_nearly_full = True
        del self.stderr[STDERR_KEPT:-STDERR_KEPT]

    def _send(self) -> None:
        try:
            sent = os.write(self._input, self._unsent[:CHUNK])
        except BrokenPipeError:  # a program need not read its input
            sent = len(self._unsent)
        self._unsent = self._unsent[sent:]
        self.writers = [self._input] if self._unsent else []


class BatchInput(Streams):
    """Gives all the input as fast as the program takes it."""

    def __init__(self, given: bytes, output_limit: int) -> None:
        super().__init__(os.pipe(), os.pipe(), output_limit)
        self._unsent = memoryview(given)
        self._send()

    def _send(self) -> None:
        super()._send()
        if not self._unsent:
            self._close_one(self._input)


class FileInput(Streams):
    """Gives the input as a file, which the program can only read."""

    def __init__(self, given: bytes, output_limit: int, file: Path) -> None:
        # Landlock knows the file by its inode, so it is written over. Emptying it first is slow.
        with file.open("r+b") as stream:
            stream.write(given)
            stream.truncate()
        reader = os.open(file, os.O_RDONLY)
        super().__init__((reader, os.open(os.devnull, os.O_WRONLY)), os.pipe(), output_limit)


def input_file_beside(scratch: Path) -> Path:
    """Give the file that holds the input of one worker's run."""
    return Path(f"{scratch}.input")
