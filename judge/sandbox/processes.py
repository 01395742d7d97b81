"""Reads what Linux says about running processes in /proc.

A process can end at any moment, so every function here gives an empty answer for one that is gone.
"""

import os
import resource
from contextlib import suppress
from typing import NamedTuple

_TICK_SECONDS = 1 / os.sysconf("SC_CLK_TCK")
_PAGE_BYTES = resource.getpagesize()


class ProcessStatus(NamedTuple):
    """The facts about a process, or about one of its threads."""

    state: str  # R: running or queueing for a core; S: asleep; D: held by the kernel; Z: ended
    parent: int
    cpu_seconds: float  # with that of the children that it has waited for
    threads: int
    reserved_bytes: int
    resident_bytes: int


def can_be_read() -> bool:
    """Say whether this system has Linux's /proc."""
    return os.path.exists("/proc/self/stat")


def folder_of(process: int) -> str:
    """Give the folder in /proc for a process's id."""
    return f"/proc/{process}"


def group_members(group: int) -> list[int]:
    """List the ids of the processes in a process group."""
    members = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:  # `suppress` would take longer than the call
            if os.getpgid(int(name)) == group:
                members.append(int(name))
        except OSError:
            continue
    return members


def threads_of(processes: list[int]) -> list[str]:
    """List the folders in /proc of all the threads of these processes."""
    threads = []
    for process in processes:
        threads += _entries(f"/proc/{process}/task")
    return threads


def read_status(folder: str) -> ProcessStatus | None:
    """Read the status of a process or a thread from its folder in /proc."""
    # The fields follow the name, which is in brackets. `man proc_pid_stat` lists them.
    fields = _read(f"{folder}/stat").rpartition(b")")[2].split()
    if not fields:
        return None
    return ProcessStatus(
        state=fields[0].decode(),
        parent=int(fields[1]),
        cpu_seconds=sum(map(int, fields[11:15])) * _TICK_SECONDS,
        threads=int(fields[17]),
        reserved_bytes=int(fields[20]),
        resident_bytes=int(fields[21]) * _PAGE_BYTES,
    )


def states_of(threads: list[str], until: str = "") -> set[str]:
    """Give the states that these threads are in, as the letters of `ProcessStatus.state`.

    The threads after the first one in the state `until` are not looked at.
    """
    states = set()
    for thread in threads:
        status = read_status(thread)
        if status:
            states.add(status.state)
        if until in states:
            break
    return states


def awake_seconds(thread: str) -> float | None:
    """Give the time that a thread has spent running or queueing, if the kernel keeps it."""
    fields = _read(f"{thread}/schedstat").split()
    if not fields or fields[0] == b"0":
        return None
    return (int(fields[0]) + int(fields[1])) / 1e9


def blocking_call(thread: str) -> tuple[str, str] | None:
    """Give the number and first argument of the system call that a thread is blocked in.

    The number is "running" if it is not blocked. The answer is None if the kernel won't say.
    """
    number, _, arguments = _read(f"{thread}/syscall").decode().strip().partition(" ")
    if not number:
        return None
    return number, arguments.partition(" ")[0]


def proportional_bytes(process: int) -> int | None:
    """Give a process's memory, with each shared page divided among those who share it."""
    _, found, rest = _read(f"/proc/{process}/smaps_rollup").partition(b"\nPss:")
    if not found:
        return None
    return int(rest.split()[0]) * 1024


def peak_bytes(process: int) -> int:
    """Give the most memory that a process has held at once."""
    with suppress(OSError, IndexError), open(f"/proc/{process}/status", "rb") as file:
        return int(file.read().partition(b"\nVmHWM:")[2].split()[0]) * 1024
    return 0


def deleted_bytes(process: int) -> int:
    """Add up the files that a process has deleted but keeps open, which are still on disk."""
    total = 0
    for descriptor in _entries(f"/proc/{process}/fd"):
        with suppress(OSError):
            status = os.stat(descriptor)
            if status.st_nlink == 0:
                total += status.st_size
    return total


def _read(path: str) -> bytes:
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        return file.read(1024)
    return b""


def _entries(folder: str) -> list[str]:
    with suppress(OSError):
        return [f"{folder}/{name}" for name in os.listdir(folder)]
    return []
