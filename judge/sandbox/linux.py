"""The few Linux calls that Python does not offer, and the steps that confine a process.

A fork server imports this file by itself, so it must import little, and nothing of the judge.
"""

import ctypes
import os
import resource
import struct

TYPE_CHECKING = False  # the typing module is too large to import here
if TYPE_CHECKING:
    from collections.abc import Callable

_libc = ctypes.CDLL(None, use_errno=True)

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_SECUREBITS = 28
PR_SET_CHILD_SUBREAPER = 36
PR_SET_NO_NEW_PRIVS = 38
ADDR_NO_RANDOMIZE = 0x40000
OWN_ID = 0x7EADBEEF  # in a filter, it stands for the program's id, which is known only after fork
INSTRUCTION_BYTES = 8  # of a filter
_FILTER_MODE = 2
_LANDLOCK_RESTRICT_SELF = 446  # the same on every processor
_PR_GET_TID_ADDRESS = 40
_CLONE_CALL = {"x86_64": 56, "aarch64": 220}
_CLONE_AS_SIBLING = 0x01208011  # CHILD_SETTID, CHILD_CLEARTID and SIGCHLD as in fork, and PARENT
_SIGKILL = 9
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

    `confine` makes that offer void, yet the kernel still answers it by turning address
    randomisation back on.
    """
    try:
        prctl(PR_SET_SECUREBITS, _SECBIT_NOROOT)
    except PermissionError:
        return  # only root may, and only root needs to


def sibling_forker() -> "Callable[[], int]":
    """Return a function like os.fork, whose new process is a child of the caller's parent.

    Raises OSError where that can't be done. The caller must have one thread.
    """
    # The C library keeps a thread's id here, and fork has the kernel put the new one in.
    own_id = ctypes.POINTER(ctypes.c_int)()
    if _libc.prctl(_PR_GET_TID_ADDRESS, ctypes.byref(own_id)) or own_id[0] != os.getpid():
        raise OSError("the thread's id was not found")
    clone = _CLONE_CALL[os.uname().machine]
    # The last two arguments change places between processors, and only one is read.
    arguments = (*map(ctypes.c_long, (clone, _CLONE_AS_SIBLING, 0, 0)), own_id, own_id)
    python = ctypes.pythonapi
    syscall, before = python.syscall, python.PyOS_BeforeFork
    in_parent, in_child = python.PyOS_AfterFork_Parent, python.PyOS_AfterFork_Child

    def fork() -> int:
        before()
        process: int = syscall(*arguments)
        (in_child if process == 0 else in_parent)()
        if process < 0:
            raise OSError("no process could be made")
        return process

    return fork


def set_limits(limits: dict[int, int]) -> None:
    """Put the calling process under these resource limits for good."""
    for kind, value in limits.items():
        resource.setrlimit(kind, (value, value))


def confine(niceness: int, ruleset: int, filter_code: bytes) -> None:
    """Hold the calling process, and all that it starts, to a Landlock ruleset and a seccomp filter.

    It also gives up root's powers for good. quick_start.c must do just the same.
    """
    os.setpriority(os.PRIO_PROCESS, 0, niceness)
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), _NO_CAPABILITIES)
    prctl(PR_SET_PDEATHSIG, _SIGKILL)
    call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
    code = filter_code.replace(struct.pack("I", OWN_ID), struct.pack("I", os.getpid()))
    prctl(PR_SET_SECCOMP, _FILTER_MODE, describe_filter(code))


def describe_filter(code: bytes) -> bytes:
    """Give a filter's length and address, in the form that the kernel takes. Keep `code` alive."""
    address = ctypes.cast(ctypes.c_char_p(code), ctypes.c_void_p).value
    return struct.pack("HP", len(code) // INSTRUCTION_BYTES, address)
