"""Does tasks in several processes. One that dies costs only the task that it had.

A ProcessPoolExecutor would lose all the others' too, and its workers outlive a killed parent.
"""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from judge.errors import JudgeError, describe_fault
from judge.sandbox import linux
from judge.sandbox.keeping import keeping_a_sandbox

Value = TypeVar("Value")
Task = Callable[[int], object]


def all_results(
    task: Callable[[int], Value],
    count: int,
    jobs: int,
    progress: Callable[[int, int], None] = lambda done, count: None,
) -> list[Value | None]:
    """Return the task's answer for each number below `count`, or None where its process died.

    An exception in a task ends it all, as a JudgeError.
    """
    pool = _Processes(task)
    waiting = list(reversed(range(count)))
    answers: dict[int, Value | None] = {}
    try:
        while waiting or pool.busy:
            while waiting and len(pool.busy) < jobs:
                pool.start(waiting.pop())
            for pipe in wait(list(pool.busy)):
                number = pool.busy.pop(pipe)
                answers[number] = pool.receive(pipe)
                progress(len(answers), count)
    finally:
        pool.stop()
    return [answers[number] for number in range(count)]


class _Processes:
    def __init__(self, task: Task) -> None:
        self.busy: dict[Any, int] = {}  # the number that each connection is working on
        self._task = task
        self._processes: dict[Any, BaseProcess] = {}
        self._idle: list[Connection] = []

    def start(self, number: int) -> None:
        pipe = self._idle.pop() if self._idle else self._new_process()
        self.busy[pipe] = number
        with suppress(OSError):  # `receive` will find that it has died
            pipe.send(number)

    def receive(self, pipe: Any) -> Any:
        try:
            answer = pipe.recv()
        except (EOFError, OSError):
            return None
        if isinstance(answer, JudgeError):
            raise answer
        self._idle.append(pipe)
        return answer

    def stop(self) -> None:
        for pipe, process in self._processes.items():
            pipe.close()
            if pipe in self.busy:
                process.terminate()
        for process in self._processes.values():
            process.join()

    def _new_process(self) -> Connection:
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(self._task, theirs, [ours, *self._processes]))
        process.start()
        theirs.close()
        self._processes[ours] = process
        return ours


def _work(task: Task, pipe: Connection, parents_ends: list[Connection]) -> None:
    for end in parents_ends:
        end.close()
    # Only the parent may stop us, or a second signal would cut the cleaning up short.
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform == "linux":
        # Or a killed run would hold its results folder until each task had ended.
        linux.prctl(linux.PR_SET_PDEATHSIG, signal.SIGTERM)
    with suppress(EOFError, OSError, KeyboardInterrupt), keeping_a_sandbox():
        while True:
            number = pipe.recv()
            try:
                answer = task(number)
            except Exception as error:
                answer = JudgeError(describe_fault(error))
            pipe.send(answer)
