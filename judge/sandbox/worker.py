"""A worker's life: take a command, answer with its runs, and end when the judge hangs up."""

import errno
import gc
import os
import pickle
import socket
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import SubprocessError
from typing import NoReturn

from judge.errors import JudgeError
from judge.model import MB, Run
from judge.sandbox.command import Command
from judge.sandbox.confine import Confinement
from judge.sandbox.joined import Ends
from judge.sandbox.scratch import Scratch
from judge.sandbox.supervise import Supervisor

BATCH_SECONDS = 0.05
# What the system's loader says of any other library, and the status that it ends with.
_NO_LOADER = b"program: error while loading shared libraries: ld.so: cannot open shared object file"
_NO_LOADER_STATUS = 127


def serve(
    judge: socket.socket, scratch: Path, contained: bool, private: tuple[Path, ...]
) -> NoReturn:
    """Turn a fresh fork of the judge into a worker, which answers on the socket `judge`."""
    try:
        os.setsid()  # Ctrl-C is for the judge, which then hangs up
        gc.freeze()  # the judge's objects must not close descriptors that are used again here
        os.dup2(judge.fileno(), 0)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        with suppress(EOFError, ConnectionError, pickle.UnpicklingError), ExitStack() as at_end:
            _answer_requests(socket.socket(fileno=0), scratch, contained, private, at_end)
    finally:
        os._exit(0)


def _answer_requests(
    judge: socket.socket,
    scratch: Path,
    contained: bool,
    private: tuple[Path, ...],
    at_end: ExitStack,
) -> NoReturn:
    requests = judge.makefile("rb")
    supervisor = None
    while True:
        command, inputs = pickle.load(requests)
        ends = _receive_ends(judge) if command.joined else None
        answer: list[Run] | JudgeError
        try:
            # Made at the first request, so that the judge hears why it can't be made.
            if supervisor is None:
                confinement = Confinement(scratch, private) if contained else None
                supervisor = Supervisor(Scratch(scratch), confinement, judge.fileno())
                at_end.callback(supervisor.close)
            if ends:
                answer = [_run_one(supervisor, command, ends)]
            else:
                answer = _run_batch(supervisor, command, inputs)
        except JudgeError as error:
            answer = error
        for descriptor in ends or ():
            os.close(descriptor)
        judge.sendall(pickle.dumps(answer))


def _receive_ends(judge: socket.socket) -> Ends:
    """Ask for the descriptors. Sent unasked, they could be lost in the buffer of requests."""
    judge.sendall(pickle.dumps([]))
    _, descriptors, _, _ = socket.recv_fds(judge, 1, len(Ends._fields))
    if len(descriptors) != len(Ends._fields):
        raise EOFError
    for descriptor in descriptors:
        os.set_inheritable(descriptor, False)
    return Ends(*descriptors)


def _run_batch(supervisor: Supervisor, command: Command, inputs: list[bytes]) -> list[Run]:
    """Run the inputs in order. Stop early if they are slow or print much, to keep memory flat."""
    runs = []
    deadline = time.monotonic() + BATCH_SECONDS
    printed = 0
    for given in inputs:
        run = _run_one(supervisor, command, given)
        runs.append(run)
        printed += len(run.stdout) + len(run.stderr) + sum(map(len, run.files.values()))
        if printed > MB or time.monotonic() > deadline:
            break
    return runs


def _run_one(supervisor: Supervisor, command: Command, given: bytes | Ends) -> Run:
    try:
        if isinstance(given, Ends):
            return supervisor.run_joined(command, given)
        return supervisor.run(command, given)
    except SubprocessError:
        raise JudgeError("the kernel refused to limit or confine a process") from None
    except OSError as error:
        if _lacks_its_loader(command, error):
            return Run(b"", _NO_LOADER, _NO_LOADER_STATUS, command.limits, None)
        name = os.path.basename(command.arguments[0])
        raise JudgeError(f"This machine can't start {name}: {error.strerror}") from None


def _lacks_its_loader(command: Command, error: OSError) -> bool:
    """Say whether a submitted executable failed to start as it was linked for another system."""
    program = Path(command.arguments[0])
    is_submitted = not command.tool and any(map(program.is_relative_to, command.readable))
    return error.errno == errno.ENOENT and is_submitted and program.exists()
