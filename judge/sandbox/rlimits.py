"""The limits that the kernel itself holds a process to."""

import math
import os
import resource

from judge.model import MB
from judge.sandbox.command import Command

OPEN_FILES = 256
# The meter holds a program to its limit. This is a backstop, and is far above it because a program
# that is refused address space, as for a big unused array, crashes as if by a null pointer.
ADDRESS_SPACE_ALLOWANCE_MB = 4096


def resource_limits(command: Command, contained: bool) -> dict[int, int]:
    limits = command.limits
    wanted: dict[int, float] = {
        resource.RLIMIT_CPU: math.ceil(limits.cpu_seconds) + 1,
        # No core fits in one byte. Unlike 0, it also keeps Linux from calling a crash handler.
        resource.RLIMIT_CORE: 1,
        resource.RLIMIT_STACK: limits.stack_mb * MB,
    }
    if contained:
        # A program may add to a data file, however large that is.
        largest_file = max((os.path.getsize(source) for _, source in command.data_files), default=0)
        wanted[resource.RLIMIT_FSIZE] = largest_file + limits.disk_mb * MB + 1
        wanted[resource.RLIMIT_NOFILE] = OPEN_FILES
        if not command.sanitized:
            # Each thread reserves a stack as large as the first one's.
            reserved_mb = ADDRESS_SPACE_ALLOWANCE_MB + limits.threads * limits.stack_mb
            wanted[resource.RLIMIT_DATA] = (limits.memory_mb + reserved_mb) * MB
    return {kind: _within_our_own(kind, int(value)) for kind, value in wanted.items()}


def set_limits(limits: dict[int, int]) -> None:
    for kind, value in limits.items():
        resource.setrlimit(kind, (value, value))


def _within_our_own(kind: int, value: int) -> int:
    _, most = resource.getrlimit(kind)
    return value if most == resource.RLIM_INFINITY else min(value, most)
