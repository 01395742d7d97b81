"""Measures a running program, children included, and says when it is past a limit.

There are three meters, and each adds to the one before it:

    Meter       the time that plain POSIX can measure
    TimeMeter   time that does not depend on the machine's load, where there is a /proc
    FullMeter   also memory, files and processes, for a contained program
"""

import resource
import time
from pathlib import Path

from judge.model import MB, Limit, Limits
from judge.sandbox import processes
from judge.sandbox.scratch import folder_size

INTERVAL = 0.01  # seconds between two looks at a running program
BUILD_INTERVAL = 0.1  # at a compiler, whose limits are far wider
# A program is stopped only this far past a time limit. One that ends by itself in between has
# narrowly missed the limit, and can be told from one that hangs. CPU time is the noisier measure.
CPU_MARGIN = 1.25
WALL_MARGIN = 1.1
# Real time matters only for a program that seems neither to run nor to sleep.
_LAST_RESORT_FACTOR = 100
_LAST_RESORT_SECONDS = 60


class Meter:
    """Takes CPU time from the processes that have ended, and wall time from a clock."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.cpu_seconds = 0.0  # of the processes that have ended
        self._started = time.monotonic()
        self.next_check = self._started + WALL_MARGIN * limits.wall_seconds

    def count_ended(self, usage: resource.struct_rusage) -> None:
        """Add what one ended process used."""
        self.cpu_seconds += usage.ru_utime + usage.ru_stime

    def excuse(self, seconds: float) -> None:
        """Leave out of the wall time this much that the program spent waiting for the judge."""
        self._started += seconds
        self.next_check += seconds

    def check(self) -> Limit | None:
        """Give the limit for which to stop the program, if any. Call it at `next_check`."""
        return Limit.WALL

    def check_end(self, leftovers: int, may_have_files: bool) -> Limit | None:
        """Give the limit that an ended run went past. `leftovers` processes had to be killed."""
        if self.cpu_seconds > self.limits.cpu_seconds:
            return Limit.CPU
        if self._wall_seconds() > self.limits.wall_seconds:
            return Limit.WALL
        return None

    def _wall_seconds(self) -> float:
        return time.monotonic() - self._started


class TimeMeter(Meter):
    """Counts as wall time only CPU time and sleep, and not the time spent queueing for a core."""

    def __init__(self, limits: Limits, group: int, interval: float) -> None:
        super().__init__(limits)
        self._group = group
        self._interval = interval
        self._last_check = self._started
        self._asleep_seconds = 0.0
        # How long each thread had been awake at the last check, if all were asleep then.
        self._awake_before: dict[str, float] = {}
        self.next_check = self._started + self._interval

    def excuse(self, seconds: float) -> None:
        # Sleep since the last check is yet to be counted, so the total may be owed that much.
        uncounted = time.monotonic() - self._last_check
        self._asleep_seconds = max(self._asleep_seconds - seconds, -uncounted)

    def check(self) -> Limit | None:
        members = {}
        for process in processes.group_members(self._group):
            status = processes.read_status(processes.folder_of(process))
            if status:
                members[process] = status
        return self._check_members(members)

    def _check_members(self, members: dict[int, processes.ProcessStatus]) -> Limit | None:
        self._count_sleep(list(members))
        self.next_check = self._last_check + self._interval
        limits = self.limits
        cpu_seconds = self.cpu_seconds + sum(status.cpu_seconds for status in members.values())
        if cpu_seconds > CPU_MARGIN * limits.cpu_seconds:
            return Limit.CPU
        if cpu_seconds + self._asleep_seconds > WALL_MARGIN * limits.wall_seconds:
            return Limit.WALL
        last_resort = _LAST_RESORT_SECONDS + _LAST_RESORT_FACTOR * limits.wall_seconds
        if self._last_check - self._started > last_resort:
            return Limit.WALL
        return None

    def _count_sleep(self, members: list[int]) -> None:
        """If the whole program is asleep, add the time that it has slept since the last check."""
        now = time.monotonic()
        elapsed = now - self._last_check
        self._last_check = now
        before = self._awake_before
        self._awake_before = {}
        threads = processes.threads_of(members)
        states = processes.states_of(threads, until="R") - {"Z"}
        # A lone process in state D waits for the disk. Otherwise it may wait for a child to start.
        if not states or "R" in states or ("D" in states and len(members) == 1):
            return
        for thread in threads:
            seconds = processes.awake_seconds(thread)
            if seconds is not None:
                self._awake_before[thread] = seconds
        if before and before.keys() == self._awake_before.keys():
            awake = sum(self._awake_before.values()) - sum(before.values())
            self._asleep_seconds += max(0, elapsed - awake)
        else:
            # This check may be late, and the program may have been queueing for most of the delay.
            self._asleep_seconds += min(elapsed, self._interval)

    def _wall_seconds(self) -> float:
        return self.cpu_seconds + self._asleep_seconds


class FullMeter(TimeMeter):
    """Also holds a program to its limits on processes, memory and files."""

    def __init__(
        self, limits: Limits, group: int, interval: float, folders: list[Path], placed: float
    ) -> None:
        """`folders` are those that it may write to. They hold `placed` bytes at its start."""
        super().__init__(limits, group, interval)
        self._folders = folders
        self._most_disk_bytes = placed + limits.disk_mb * MB
        self._peak_bytes = 0

    def count_ended(self, usage: resource.struct_rusage) -> None:
        super().count_ended(usage)
        # A child's peak starts at the size of the worker that it was forked from.
        if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + 1024:
            self._peak_bytes = max(self._peak_bytes, usage.ru_maxrss * 1024)

    def check_end(self, leftovers: int, may_have_files: bool) -> Limit | None:
        # A short overrun must count whether or not a check happened to fall on it.
        if leftovers >= self.limits.processes:
            return Limit.PROCESSES
        if self._peak_bytes > self.limits.memory_mb * MB:
            return Limit.MEMORY
        if may_have_files and self._is_disk_full(deleted_bytes=0):
            return Limit.DISK
        return super().check_end(leftovers, may_have_files)

    def _check_members(self, members: dict[int, processes.ProcessStatus]) -> Limit | None:
        threads = sum(status.threads for status in members.values())
        if len(members) > self.limits.processes or threads > self.limits.threads:
            return Limit.PROCESSES
        if self._is_memory_full(members):
            return Limit.MEMORY
        if self._is_disk_full(sum(map(processes.deleted_bytes, members))):
            return Limit.DISK
        return super()._check_members(members)

    def _is_memory_full(self, members: dict[int, processes.ProcessStatus]) -> bool:
        most = self.limits.memory_mb * MB
        resident = [status.resident_bytes for status in members.values()]
        if sum(resident) <= most:
            return False
        if max(resident) > most:
            return True
        # That sum counts twice what a parent and its child share. The true one is slower to get.
        total = 0
        for process, status in members.items():
            if _borrows_parents_memory(status, members):
                continue
            share = processes.proportional_bytes(process)
            if share is None:
                # It has ended since, or else the kernel won't say.
                latest = processes.read_status(processes.folder_of(process))
                share = latest.resident_bytes if latest else 0
            total += share
        return total > most

    def _is_disk_full(self, deleted_bytes: int) -> bool:
        total = float(deleted_bytes)
        for folder in self._folders:
            total += folder_size(folder, self._most_disk_bytes)
        return total > self._most_disk_bytes


def _borrows_parents_memory(
    child: processes.ProcessStatus, members: dict[int, processes.ProcessStatus]
) -> bool:
    """Say whether a child is between vfork and exec, as system() leaves it for a moment."""
    parent = members.get(child.parent)
    if parent is None or parent.reserved_bytes != child.reserved_bytes:
        return False
    return parent.state == "D" or "D" in processes.states_of(processes.threads_of([child.parent]))
