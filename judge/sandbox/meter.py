"""Measures a running program, children included, and says when it is past a limit."""

import os
import resource
import time
from contextlib import suppress
from pathlib import Path

from judge.model import MB, Limit, Limits
from judge.sandbox.scratch import folder_size

INTERVAL = 0.01
_TICK = 1 / os.sysconf("SC_CLK_TCK")
_PAGE = resource.getpagesize()
# Places in /proc/PID/stat, counted from the field after the name.
_TIMES, _THREADS, _RESIDENT = slice(11, 15), 17, 21


class Clock:
    """All that plain POSIX can measure while a program runs."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.due = time.monotonic() + limits.wall_seconds
        self.cpu_seconds = 0.0  # of the processes that have ended

    def count_ended(self, usage: resource.struct_rusage) -> None:
        self.cpu_seconds += usage.ru_utime + usage.ru_stime

    def check(self) -> Limit | None:
        """Call when `due` has come."""
        return Limit.WALL

    def check_end(self, leftovers: int) -> Limit | None:
        return Limit.CPU if self.cpu_seconds > self.limits.cpu_seconds else None


class Meter(Clock):
    """Reads /proc. Time spent queueing for a core is not counted, so load changes no verdict."""

    def __init__(self, limits: Limits, group: int, folders: list[Path], placed: float) -> None:
        super().__init__(limits)
        self._group = group
        self._folders = folders
        self._placed_bytes = placed
        self._last_check = time.monotonic()
        self._asleep_seconds = 0.0
        self._peak_bytes = 0
        self.due = self._last_check + INTERVAL

    def count_ended(self, usage: resource.struct_rusage) -> None:
        super().count_ended(usage)
        # A child's peak starts at the size of the worker that it was forked from.
        if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + 1024:
            self._peak_bytes = max(self._peak_bytes, usage.ru_maxrss * 1024)

    def check(self) -> Limit | None:
        limits, members = self.limits, group_members(self._group)
        if len(members) > limits.processes:
            return Limit.PROCESSES
        stats = [stat for member in members if (stat := _stat(f"/proc/{member}"))]
        if sum(int(stat[_THREADS]) for stat in stats) > limits.threads:
            return Limit.PROCESSES
        if sum(int(stat[_RESIDENT]) for stat in stats) * _PAGE > limits.memory_mb * MB:
            return Limit.MEMORY
        if self._is_disk_full(sum(map(_deleted_bytes, members))):
            return Limit.DISK
        cpu = self.cpu_seconds + _TICK * sum(int(ticks) for s in stats for ticks in s[_TIMES])
        now = time.monotonic()
        if not any(map(_wants_a_core, members)):
            self._asleep_seconds += now - self._last_check
        self._last_check, self.due = now, now + INTERVAL
        if cpu > limits.cpu_seconds:
            return Limit.CPU
        return Limit.WALL if cpu + self._asleep_seconds > limits.wall_seconds else None

    def check_end(self, leftovers: int) -> Limit | None:
        """A short overrun must count whether or not a check happened to fall on it."""
        if leftovers >= self.limits.processes:
            return Limit.PROCESSES
        if self._peak_bytes > self.limits.memory_mb * MB:
            return Limit.MEMORY
        return Limit.DISK if self._is_disk_full(0) else super().check_end(leftovers)

    def _is_disk_full(self, deleted_bytes: int) -> bool:
        most = self._placed_bytes + self.limits.disk_mb * MB
        return deleted_bytes + sum(folder_size(folder, most) for folder in self._folders) > most


def group_members(group: int) -> list[int]:
    members = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            if os.getpgid(int(name)) == group:
                members.append(int(name))
    return members


def threads_of(process: int) -> list[str]:
    return _entries(f"/proc/{process}/task")


def _stat(folder: str) -> list[bytes]:
    with suppress(OSError), open(f"{folder}/stat", "rb", buffering=0) as file:
        return file.read(1024).rpartition(b")")[2].split()
    return []


def _entries(folder: str) -> list[str]:
    with suppress(OSError):
        return [f"{folder}/{name}" for name in os.listdir(folder)]
    return []


def _wants_a_core(process: int) -> bool:
    return any(_stat(thread)[:1] == [b"R"] for thread in threads_of(process))


def _deleted_bytes(process: int) -> int:
    """Files that are gone from the scratch folder, but still open and so still on disk."""
    total = 0
    for descriptor in _entries(f"/proc/{process}/fd"):
        with suppress(OSError):
            status = os.stat(descriptor)
            total += status.st_size if status.st_nlink == 0 else 0
    return total
