"""Carries out a program's fchmod calls for it, on its own files only.

Landlock can't confine a change of mode, so most such calls succeed and do nothing. That won't do
for fchmod: std::filesystem::copy creates a file that nobody can read, and then sets its mode. So
the kernel holds each fchmod, and asks the worker what to answer.
"""

import fcntl
import os
import stat
import struct
from contextlib import suppress
from pathlib import Path

# From linux/seccomp.h. A request has its id, the caller's id, and the call's first two arguments.
_RECEIVE = 0xC0502100
_SEND = 0xC0182101
_REQUEST = struct.Struct("QI20xi4xI36x")
_SUCCESS = struct.Struct("Q16x")
_PERMISSION_BITS = 0o777
_OWNER_READS_AND_WRITES = 0o600


def answer_request(listener: int, scratch: Path) -> None:
    """Take one fchmod call from the listener, do it if it is safe, and report success."""
    request = bytearray(_REQUEST.size)
    with suppress(FileNotFoundError):  # the caller was ended or interrupted meanwhile
        fcntl.ioctl(listener, _RECEIVE, request)
        request_id, caller, descriptor, mode = _REQUEST.unpack(request)
        with suppress(OSError):
            _change_mode(f"/proc/{caller}/fd/{descriptor}", mode, scratch)
        fcntl.ioctl(listener, _SEND, _SUCCESS.pack(request_id))


def _change_mode(open_file: str, mode: int, scratch: Path) -> None:
    # With a descriptor of our own, the program can't swap the file after we have checked it.
    descriptor = os.open(open_file, os.O_PATH)
    try:
        held = f"/proc/self/fd/{descriptor}"
        is_its_own = Path(os.readlink(held)).is_relative_to(scratch.resolve())
        if is_its_own and stat.S_ISREG(os.fstat(descriptor).st_mode):
            os.chmod(held, (mode & _PERMISSION_BITS) | _OWNER_READS_AND_WRITES)
    finally:
        os.close(descriptor)
