"""Gives a program the same addresses in every run, so that a stray pointer always acts alike.

The kernel must not shuffle them. The paths that a program is given must also keep their length:
they are copied to the top of its stack.
"""

import os
from contextlib import suppress
from pathlib import Path

from judge.sandbox import linux

PATH_LENGTH_STEP = 64  # programs often allow no more than 100 bytes for their current folder


def stop_randomizing() -> None:
    """Turn address randomisation off for all that this process starts, where that is allowed."""
    if os.uname().sysname != "Linux":
        return
    with suppress(OSError):  # Docker forbids it
        linux.call("personality", linux.ADDR_NO_RANDOMIZE)


def padded_path(folder: Path, name: str) -> Path:
    """Give a path in `folder` that ends in `name`, and whose length is a round number."""
    shortfall = -len(os.fsencode(folder / name)) % PATH_LENGTH_STEP
    return folder / ("_" * shortfall + name)


def link_at_fixed_path(program: str, scratch: Path) -> str:
    """Give an executable a second name of fixed length, beside a worker's scratch folder.

    Return that path, or the program's own if the file system has no links.
    """
    link = Path(f"{scratch}.program")
    try:
        link.unlink(missing_ok=True)
        link.hardlink_to(program)
    except OSError:
        return program
    return str(link)
