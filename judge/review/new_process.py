"""Runs work that forks. That is safe only in a process without the server's threads."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

Value = TypeVar("Value")


def in_new_process(task: Callable[[], Value]) -> Value:
    """Return the task's answer, or raise what it raised. The task and its answer are pickled."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(task).result()
