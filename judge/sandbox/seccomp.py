"""seccomp: a process may make only the system calls in syscalls.txt.

This closes what Landlock leaves open: sockets, signals, changes to a file's mode or times, shared
memory and keyrings, and leaving the process group through which a program is measured and ended.

The filter is a program in the kernel's small BPF language, built here as a list of instructions.
"""

import errno
import os
import re
import struct
from pathlib import Path

from judge.sandbox import landlock
from judge.sandbox.linux import OWN_ID, PR_SET_NO_NEW_PRIVS, call, describe_filter, prctl

ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}  # in the order of syscalls.txt
_SECCOMP_CALL = {"x86_64": 317, "aarch64": 277}
_SET_FILTER = 1
_WITH_LISTENER = 8

# The operations of BPF.
_LOAD = 0x20
_AND = 0x54
_IF_EQUAL = 0x15
_IF_ABOVE = 0x25
_RETURN = 0x06
# Offsets in the kernel's description of a call.
_NUMBER = 0
_ARCHITECTURE = 4
_ARGUMENTS = 16
# A filter's answers.
_ALLOW = 0x7FFF0000
_ASK_LISTENER = 0x7FC00000
_PRETEND = 0x00050000  # skip the call and give the error number 0, which is success
_REFUSE = _PRETEND | errno.EPERM
_UNKNOWN = _PRETEND | errno.ENOSYS
_UNSUPPORTED = _PRETEND | errno.EOPNOTSUPP
_NOT_A_TERMINAL = _PRETEND | errno.ENOTTY

_ALL_BITS = 0xFFFFFFFF
_NEW_NAMESPACE = 0x7E020080
_SAME_PARENT = 0x8000
_IOCTLS = (0x5401, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)  # isatty, FIONBIO and such
# Copies, flags and locks, but not F_SETOWN, which sends signals.
_FCNTLS = (0, 1, 2, 3, 4, 1030, 5, 6, 7, 36, 37, 38)
_THREAD_NAME = (15, 16)
_SOCKET_TYPE_BITS = 0xF
_STREAM = 1  # a pair of datagram sockets could still send to others

# Copying a file sets the copy's mode, owner and times. Landlock can't keep those calls to a
# program's own files, so they succeed and do nothing. For fchmod, see modes.py.
_PRETENDED = ("chmod", "fchmodat", "chown", "fchown", "fchownat", "lchown")
# Libraries take this error as a plain file system, and do without.
_NOT_SUPPORTED = ("fallocate", "listxattr", "llistxattr", "flistxattr")
# What a fork server needs to take a request, and its forks to confine themselves.
_SERVER_CALLS = {
    "x86_64": {"recvmsg": 47, "setsid": 112, "setpriority": 141, "capset": 126, "landlock": 446},
    "aarch64": {"recvmsg": 212, "setsid": 157, "setpriority": 140, "capset": 91, "landlock": 446},
}


def make_filter(machine: str, worker_answers_fchmod: bool, for_server: bool = False) -> bytes:
    """Return the filter for one kind of processor. A fork server's leaves more to its forks'."""
    numbers = syscall_numbers(machine)
    special_cases = _special_cases()
    if not worker_answers_fchmod:
        del numbers["fchmod"]
    if for_server:
        numbers.update(_SERVER_CALLS[machine])
        for name in ("prctl", "kill", "tgkill", "tkill"):
            special_cases.pop(name, None)
        special_cases["clone"] = _allow_if(0, (0,), mask=_NEW_NAMESPACE)
    code = [
        # A filter that looks at an argument first spares the kernel from tabulating its
        # answers, which takes as long as starting a small program.
        _load_argument(0),
        _instruction(_LOAD, _ARCHITECTURE),
        _instruction(_IF_EQUAL, ARCHITECTURES[machine], then=1),
        _instruction(_RETURN, _UNKNOWN),
        _instruction(_LOAD, _NUMBER),
    ]
    for name, check in special_cases.items():
        if name in numbers:
            code.append(_instruction(_IF_EQUAL, numbers.pop(name), otherwise=len(check)))
            code += check
    code += _allow_only(set(numbers.values()))
    return b"".join(code)


def listen_for_fchmod(machine: str) -> int | None:
    """Have the kernel hold each fchmod of this process's children until modes.py answers it.

    Return the descriptor on which the calls arrive, or None where the system has no listener to
    spare. The caller must not call fchmod itself from now on, as it would wait for its own answer.
    """
    instructions = [
        _instruction(_LOAD, _NUMBER),
        _instruction(_IF_EQUAL, syscall_numbers(machine)["fchmod"], otherwise=1),
        _instruction(_RETURN, _ASK_LISTENER),
        _instruction(_RETURN, _ALLOW),
    ]
    code = b"".join(instructions)
    try:
        prctl(PR_SET_NO_NEW_PRIVS, 1)
        return call(
            "syscall", _SECCOMP_CALL[machine], _SET_FILTER, _WITH_LISTENER, describe_filter(code)
        )
    except OSError:
        return None


def syscall_numbers(machine: str) -> dict[str, int]:
    """Give the number of each call in syscalls.txt that this kind of processor has."""
    column = list(ARCHITECTURES).index(machine)
    table = Path(__file__).with_name("syscalls.txt").read_text()
    numbers = {}
    for name, *columns in re.findall(r"(\w+):(\d+):(\d*)", table):
        if columns[column]:
            numbers[name] = int(columns[column])
    return numbers


def _special_cases() -> dict[str, list[bytes]]:
    """Give the instructions that answer each call that is not simply allowed."""
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
    mode_bits = os.O_ACCMODE | os.O_TRUNC
    modes = (os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_WRONLY | os.O_TRUNC, os.O_RDWR | os.O_TRUNC)
    cases = {
        "open": _allow_if(1, modes, mask=mode_bits),
        "openat": _allow_if(2, modes, mask=mode_bits),
        "clone": _allow_if(0, (0,), mask=_NEW_NAMESPACE | _SAME_PARENT),
        "fcntl": _allow_if(1, _FCNTLS),
        "ioctl": _allow_if(1, _IOCTLS, refusal=_NOT_A_TERMINAL),
        "prctl": _allow_if(0, _THREAD_NAME),
        "prlimit64": _allow_if(0, (0,)),
        "socketpair": _allow_if(1, (_STREAM,), mask=_SOCKET_TYPE_BITS),
        "utimensat": _pretend_to_set_times(),
    }
    for name in (*_PRETENDED, "utime", "utimes", "futimesat"):
        cases[name] = [_instruction(_RETURN, _PRETEND)]
    for name in _NOT_SUPPORTED:
        cases[name] = [_instruction(_RETURN, _UNSUPPORTED)]
    if not landlock.confines_truncation():
        cases["truncate"] = [_instruction(_RETURN, _REFUSE)]
    if not landlock.confines_signals():
        cases["kill"] = _allow_if(0, (0, OWN_ID))
        cases["tgkill"] = _allow_if(0, (OWN_ID,))
        cases["tkill"] = _allow_if(0, (OWN_ID,))
    return cases


def _allow_if(
    argument: int, values: tuple[int, ...], mask: int = _ALL_BITS, refusal: int = _REFUSE
) -> list[bytes]:
    """Allow a call if the `mask` bits of one of its arguments have one of these values."""
    code = [_load_argument(argument), _instruction(_AND, mask)]
    for index, value in enumerate(values):
        code.append(_instruction(_IF_EQUAL, value, then=len(values) - index))
    return [*code, _instruction(_RETURN, refusal), _instruction(_RETURN, _ALLOW)]


def _pretend_to_set_times() -> list[bytes]:
    """Answer utimensat(folder, path, times) with success, unless it has a path and no times.

    Python's Path.touch makes that call first, and creates the file only if it fails.
    """
    return [
        _load_argument(1),
        _instruction(_IF_EQUAL, 0, then=3),
        _load_argument(2),
        _instruction(_IF_EQUAL, 0, otherwise=1),
        _instruction(_RETURN, _REFUSE),
        _instruction(_RETURN, _PRETEND),
    ]


def _allow_only(allowed: set[int]) -> list[bytes]:
    """Allow the calls with these numbers. One test covers a stretch, as that loads faster."""
    ends = [each for each in range(max(allowed) + 1) if (each in allowed) != (each + 1 in allowed)]
    code = []
    for index, number in enumerate(ends):
        # All tests share the two answers at the end, as the kernel compiles each at every start.
        to_unknown = len(ends) - index - 1
        code.append(_instruction(_IF_ABOVE, number, otherwise=to_unknown + (number in allowed)))
    return [*code, _instruction(_RETURN, _UNKNOWN), _instruction(_RETURN, _ALLOW)]


def _load_argument(index: int) -> bytes:
    return _instruction(_LOAD, _ARGUMENTS + 8 * index)


def _instruction(operation: int, value: int, then: int = 0, otherwise: int = 0) -> bytes:
    """Encode one instruction. `then` and `otherwise` are how many instructions a test skips."""
    return struct.pack("HBBI", operation, then, otherwise, value)
