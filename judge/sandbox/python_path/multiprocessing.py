"""Makes Python's multiprocessing work in a contained program.

This folder is last on a submitted program's PYTHONPATH, so the file runs in that program, and only
if it imports multiprocessing. It puts the real package in its own place, and then adapts that.

The real package keeps its locks and shared values in /dev/shm. Every program on the machine shares
that folder, so a contained one may not use it. Here they are in memory that only a program's own
forks share, so every start method is "fork".
"""

import ctypes
import importlib
import mmap
import os
import sys
from typing import Any

CPU_COUNT = 4  # a pool's default size must not depend on the machine, or pass the process limit
_SEMAPHORE_BYTES = 64
_SHARED_BETWEEN_PROCESSES = 1

_native: Any = importlib.import_module("_multiprocessing")
_NativeLock = _native.SemLock
_libc = ctypes.CDLL(None)
_lock_memory: list[mmap.mmap] = []  # a lock holds only an address, so this is never unmapped


class _UnnamedLock:
    """Stands in for _multiprocessing.SemLock, and makes real ones that need no file."""

    SEM_VALUE_MAX = _NativeLock.SEM_VALUE_MAX

    def __new__(cls, kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
        memory = mmap.mmap(-1, _SEMAPHORE_BYTES)
        _lock_memory.append(memory)
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        _libc.sem_init(ctypes.c_void_p(address), _SHARED_BETWEEN_PROCESSES, value)
        return _NativeLock._rebuild(address, kind, most, None)


def _cpu_count() -> int:
    return CPU_COUNT


def _replace_with_real_package() -> None:
    sys.path.remove(os.path.dirname(__file__))
    del sys.modules["multiprocessing"]
    _native.SemLock = _UnnamedLock
    for name in ("cpu_count", "process_cpu_count"):
        if hasattr(os, name):
            setattr(os, name, _cpu_count)

    context = importlib.import_module("multiprocessing.context")
    fork = context._concrete_contexts["fork"]
    context._default_context._default_context = fork
    for method in context._concrete_contexts:
        context._concrete_contexts[method] = fork
    heap = importlib.import_module("multiprocessing.heap")
    heap.Arena._dir_candidates = []  # which leaves the scratch folder


if __name__ == "multiprocessing":
    _replace_with_real_package()
