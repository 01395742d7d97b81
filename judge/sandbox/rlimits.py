"""The limits that the kernel itself holds a process to. Most are backstops behind the meter."""

import math
import os
import resource

from judge.model import MB, Limits
from judge.sandbox.command import Command

OPEN_FILES = 256
# The kernel's CPU timers count by sampling, and fire up to a fifth early on a busy machine.
CPU_BACKSTOP_FACTOR = 2
# Far above the memory limit, because a program that is refused address space, as for a big unused
# array, crashes as if by a null pointer.
ADDRESS_SPACE_ALLOWANCE_MB = 4096


def resource_limits(command: Command, contained: bool) -> dict[int, int]:
    """Give the value of each resource limit for a command, within what we have ourselves."""
    limits = command.limits
    wanted: dict[int, float] = {
        resource.RLIMIT_CPU: math.ceil(CPU_BACKSTOP_FACTOR * limits.cpu_seconds) + 1,
        # No core fits in one byte. Unlike 0, it also keeps Linux from calling a crash handler.
        resource.RLIMIT_CORE: 1,
        # Always set, so that the user's own setting changes no verdict.
        resource.RLIMIT_STACK: _stack_bytes(limits),
    }
    if contained:
        # A program may add to a data file, however large that is.
        sizes = [os.path.getsize(source) for _, source in command.data_files]
        sizes += [len(contents) for _, contents in command.files]
        largest_file = max(sizes, default=0)
        wanted[resource.RLIMIT_FSIZE] = largest_file + limits.disk_mb * MB + 1
        wanted[resource.RLIMIT_NOFILE] = OPEN_FILES
    if contained and not command.sanitized:
        # Each thread reserves a stack as large as the first one's.
        larger_stacks_mb = limits.threads * max(0, limits.stack_mb - Limits.stack_mb)
        data_mb = limits.memory_mb + ADDRESS_SPACE_ALLOWANCE_MB + larger_stacks_mb
        wanted[resource.RLIMIT_DATA] = data_mb * MB
    return {kind: _within_our_own(kind, int(value)) for kind, value in wanted.items()}


def server_limits(command: Command) -> dict[int, int]:
    """Give a fork server's limits. A stack's size counts from exec; each fork sets the others."""
    return {
        resource.RLIMIT_STACK: _within_our_own(resource.RLIMIT_STACK, _stack_bytes(command.limits))
    }


def lacks_stack(limits: Limits) -> bool:
    """Say whether a program gets less stack here than it is due."""
    return _within_our_own(resource.RLIMIT_STACK, _stack_bytes(limits)) < _stack_bytes(limits)


def _stack_bytes(limits: Limits) -> int:
    return int(limits.stack_mb * MB)


def _within_our_own(kind: int, value: int) -> int:
    _, most = resource.getrlimit(kind)
    if most == resource.RLIM_INFINITY:
        return value
    return min(value, most)
