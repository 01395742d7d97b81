"""The few Linux calls that Python does not offer."""

import ctypes
import os
import struct
from contextlib import suppress

_libc = ctypes.CDLL(None, use_errno=True)

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_SECUREBITS = 28
PR_SET_CHILD_SUBREAPER = 36
PR_SET_NO_NEW_PRIVS = 38
ADDR_NO_RANDOMIZE = 0x40000
_SECBIT_NOROOT = 1
_CAPABILITY_VERSION_3 = 0x20080522
_NO_CAPABILITIES = bytes(24)


def call(function: str, *arguments: int | bytes | None) -> int:
    """Call a function of the C library, and return its result. Raise OSError if it fails."""
    values: list[ctypes.c_long | bytes | None] = []
    for argument in arguments:
        if isinstance(argument, int):
            values.append(ctypes.c_long(argument))
        else:
            values.append(argument)
    result: int = getattr(_libc, function)(*values)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def prctl(option: int, first: int, second: int | bytes = 0) -> None:
    """Set one of the calling process's options."""
    call("prctl", option, first, second, 0, 0)


def treat_root_as_ordinary() -> None:
    """Keep exec from offering root its powers again, in this process and all that it starts.

    `drop_privileges` makes that offer void, yet the kernel still answers it by turning address
    randomisation back on.
    """
    with suppress(PermissionError):  # only root may, and only root needs to
        prctl(PR_SET_SECUREBITS, _SECBIT_NOROOT)


def drop_privileges() -> None:
    """Give up root's powers, so that no program started from here can bring them back."""
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), _NO_CAPABILITIES)
