"""What a process may use, and what it did."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

MB = 1024 * 1024


class Limit(StrEnum):
    """A limit that a run can go past."""

    CPU = auto()
    WALL = auto()
    MEMORY = auto()
    OUTPUT = auto()
    DISK = auto()
    PROCESSES = auto()


@dataclass(frozen=True)
class Limits:
    """What one run may use, together with the processes that it starts."""

    cpu_seconds: float = 1
    wall_seconds: float = 4
    memory_mb: float = 256
    output_mb: float = 1
    disk_mb: float = 16
    processes: int = 32
    threads: int = 256
    stack_mb: float = 8


@dataclass(frozen=True)
class Run:
    """What a process did. It holds no opinion."""

    stdout: bytes
    stderr: bytes
    exit_status: int  # negative for a signal
    limits: Limits
    limit_reached: Limit | None
    turns: tuple[int, ...] = ()  # in a dialogue, how much it had printed when it got each line
    left_waiting: bool = False  # it was stopped, as it wanted more lines than there were
    cpu_seconds: float = 0  # with that of its children, as measured after its end
    # Those of `Command.collect` that it left as regular files.
    files: dict[str, bytes] = field(default_factory=dict, hash=False)
    language: str = ""  # of its program, if that is known

    @property
    def succeeded(self) -> bool:
        """Whether it ended with status 0, and within its limits."""
        return self.exit_status == 0 and self.limit_reached is None
