"""What the judge asks a worker to run."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from judge.model import Limits, Program

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
# Not for compilers, which would read an included device for ever.
ENDLESS_DEVICES = (Path("/dev/random"), Path("/dev/urandom"), Path("/dev/zero"))


@dataclass(frozen=True)
class Dialogue:
    """The input goes in a line at a time, each when the program waits for one."""

    terminal: bool
    stop_at_end: bool  # rather than end the input, when the lines run out


@dataclass(frozen=True)
class Command:
    """All about a run but its input, so that many runs can share the work of preparing it."""

    arguments: tuple[str, ...]
    limits: Limits
    environment: tuple[tuple[str, str], ...] = ()
    folder: Path | None = None  # to start in; by default its empty scratch folder
    readable: tuple[Path, ...] = ()  # besides the system's programs and libraries
    output: Path | None = None  # a folder to write to, besides its scratch folder
    sanitized: bool = False  # AddressSanitizer reserves terabytes that it never uses
    dialogue: Dialogue | None = None
    tool: str = ""  # whose installed files it may read; by default the program's own
    # Each is a path in the scratch folder, and the file to copy there. Text is cheaper to send.
    data_files: tuple[tuple[str, str], ...] = ()
    start_folder: str = ""  # in the scratch folder, if there is no `folder`


def command_for(program: Program, limits: Limits, arguments: tuple[str, ...] = ()) -> Command:
    """The assignment's limits are widened for the program's language."""
    runtime = program.runtime
    words = []
    for word in program.command:
        filled = word.replace("{memory_mb}", f"{limits.memory_mb:.0f}")
        words.append(filled.replace("{stack_mb}", str(math.ceil(limits.stack_mb))))
    return Command(
        (*words, *arguments),
        replace(
            limits,
            cpu_seconds=limits.cpu_seconds * runtime.time_factor,
            wall_seconds=limits.wall_seconds * runtime.time_factor,
            memory_mb=limits.memory_mb + runtime.extra_memory_mb,
        ),
        tuple(program.environment.items()),
        readable=(*program.readable, *ENDLESS_DEVICES),
        sanitized=program.sanitized,
        tool=program.compiler,
        data_files=tuple((name, str(source)) for name, source in program.data_files),
        start_folder=program.start_folder,
    )


def dialogue_with(
    program: Program, limits: Limits, arguments: tuple[str, ...] = (), stop_at_end: bool = False
) -> Command:
    command = command_for(program, limits, arguments)
    return replace(
        command,
        environment=(*command.environment, ("PYTHONUNBUFFERED", "1")),
        dialogue=Dialogue(program.runtime.needs_terminal, stop_at_end),
    )
