"""The judge's side: hands commands to workers, several at a time."""

import math
import os
import pickle
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import Self, TypeVar

from judge.errors import JudgeError
from judge.model import Limits, Run
from judge.sandbox.addresses import padded_path
from judge.sandbox.command import Command
from judge.sandbox.worker import serve

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

LARGEST_BATCH = 32


class Sandbox:
    """A pool of workers, each of which runs one program at a time."""

    def __init__(
        self,
        folder: Path,
        jobs: int,
        contained: bool = True,
        private: tuple[Path, ...] = (),
    ) -> None:
        """Start the workers, with their scratch folders in the new folder `folder`.

        `private` paths stay unreadable even where they lie among the system's files.
        """
        folder.mkdir()
        self._folder = folder
        self.jobs = jobs
        if not contained:
            # Where there is no /proc, time spent queueing for a core counts against a program.
            self.jobs = min(jobs, os.cpu_count() or 1)
        self._threads = ThreadPoolExecutor(self.jobs)
        self._lock = threading.Lock()
        private = (Path(gettempdir()), *private)
        # Forked now, while there is only one thread.
        self._workers: list[_Worker] = []
        for number in range(self.jobs):
            scratch = padded_path(folder, str(number))
            self._workers.append(_Worker(scratch, contained, private))
        self._idle = list(self._workers)
        self._closed = False
        self._batch_sizes: dict[Command, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)

    def require_containment(self) -> None:
        """Raise JudgeError unless a real run is confined. A kernel's version says too little."""
        secret = self._folder / "secret"
        secret.write_text("leaked\n")
        script = 'echo ran; read -r line < "$0" && echo "$line"'
        try:
            run = self.run(Command(("/bin/sh", "-c", script, str(secret)), Limits(cpu_seconds=10)))
            if run.stdout != b"ran\n":
                raise JudgeError("a trial run was not confined as it should be")
        except JudgeError as error:
            raise JudgeError(
                f"Programs can't be contained here: {error}. Containment needs Linux 5.13 or "
                "later with Landlock, on x86-64 or arm64. Use such a machine, or add "
                "--no-sandbox to run programs with your own rights."
            ) from None

    def map(self, task: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
        """Do a task for each item, side by side. A task may call `run`, but not `map`."""
        return list(self._threads.map(task, items))

    def run(self, command: Command, given: bytes = b"") -> Run:
        """Run a command once, with `given` as its input."""
        return self._run_batch(command, [given])[0]

    def run_each(
        self, command: Command, inputs: Sequence[bytes], digest: Callable[[int, Run], Outcome]
    ) -> list[Outcome]:
        """Run a command on each input, side by side.

        `digest` gets each input's index and run. Only its answers are kept, and returned in order.
        """
        outcomes: dict[int, Outcome] = {}
        waiting = deque(range(len(inputs)))

        def work(_: int) -> None:
            size = self._batch_sizes.get(command, 1)
            while batch := self._take_batch(waiting, size):
                runs = self._run_batch(command, [inputs[index] for index in batch])
                left_over = batch[len(runs) :]
                with self._lock:
                    waiting.extendleft(reversed(left_over))
                for index, run in zip(batch, runs, strict=False):
                    outcomes[index] = digest(index, run)
                # Batches save messages, so they grow while the runs are quick.
                size = 1 if left_over else min(4 * len(batch), LARGEST_BATCH)
                self._batch_sizes[command] = size

        self.map(work, range(min(self.jobs, len(inputs))))
        return [outcomes[index] for index in range(len(inputs))]

    def _take_batch(self, waiting: deque[int], most: int) -> list[int]:
        """Take indexes from the front of the queue, but no more than one job's share."""
        with self._lock:
            size = min(most, math.ceil(len(waiting) / self.jobs))
            return [waiting.popleft() for _ in range(size)]

    def _run_batch(self, command: Command, inputs: list[bytes]) -> list[Run]:
        """Have an idle worker run the inputs. It may answer with only the first few runs."""
        with self._lock:
            if self._closed:
                raise JudgeError("The judge was stopped")
            worker = self._idle.pop()
        answer = worker.ask(command, inputs)
        with self._lock:
            self._idle.append(worker)
        if isinstance(answer, JudgeError):
            raise answer
        return answer


class _Worker:
    """The judge's handle on one worker process."""

    def __init__(self, scratch: Path, contained: bool, private: tuple[Path, ...]) -> None:
        scratch.mkdir()
        self._socket, theirs = socket.socketpair()
        self._answers = self._socket.makefile("rb")
        with theirs:
            self._id = os.fork()
            if self._id == 0:
                serve(theirs, scratch, contained, private)

    def ask(self, command: Command, inputs: list[bytes]) -> list[Run] | JudgeError:
        """Send a request, and wait for its answer."""
        try:
            self._socket.sendall(pickle.dumps((command, inputs)))
            answer: list[Run] | JudgeError = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise JudgeError("One of the judge's worker processes died") from None
        return answer

    def stop(self) -> None:
        """Hang up, which ends the worker and its program, and wait for that."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        os.waitpid(self._id, 0)
        self._answers.close()
        self._socket.close()
