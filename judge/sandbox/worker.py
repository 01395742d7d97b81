"""A worker's life: take a command, answer with its run, and end when the judge hangs up."""

import gc
import os
import pickle
import socket
import time
from contextlib import suppress
from pathlib import Path
from subprocess import SubprocessError
from typing import NoReturn

from judge.errors import JudgeError
from judge.model import MB, Run
from judge.sandbox.command import Command
from judge.sandbox.confine import Confinement
from judge.sandbox.scratch import Scratch
from judge.sandbox.supervise import Supervisor

BATCH_SECONDS = 0.05


def serve(
    judge: socket.socket, scratch: Path, contained: bool, private: tuple[Path, ...]
) -> NoReturn:
    """For a fresh fork of the judge to call."""
    try:
        os.setsid()  # Ctrl-C is for the judge, which then hangs up
        gc.freeze()  # the judge's objects must not close descriptors that are used again here
        os.dup2(judge.fileno(), 0)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        _answer(socket.socket(fileno=0), scratch, contained, private)
    finally:
        os._exit(0)


def _answer(
    judge: socket.socket, scratch: Path, contained: bool, private: tuple[Path, ...]
) -> None:
    messages = judge.makefile("rb")
    with suppress(EOFError, ConnectionError, pickle.UnpicklingError):
        supervisor = None
        folder = Scratch(scratch)
        while True:
            command, inputs = pickle.load(messages)
            answer: list[Run] | JudgeError
            try:
                if supervisor is None:
                    confinement = Confinement(scratch, private) if contained else None
                    supervisor = Supervisor(folder, confinement, judge.fileno())
                answer = _run_some(supervisor, command, inputs, folder)
            except JudgeError as error:
                answer = error
            judge.sendall(pickle.dumps(answer))


def _run_some(
    supervisor: Supervisor, command: Command, inputs: list[bytes], scratch: Scratch
) -> list[Run]:
    """Answers early if the runs are slow or print much, so that the judge's memory stays flat."""
    runs: list[Run] = []
    deadline, printed = time.monotonic() + BATCH_SECONDS, 0
    for given in inputs:
        runs.append(_run(supervisor, command, given, scratch))
        printed += len(runs[-1].stdout) + len(runs[-1].stderr)
        if printed > MB or time.monotonic() > deadline:
            break
    return runs


def _run(supervisor: Supervisor, command: Command, given: bytes, scratch: Scratch) -> Run:
    try:
        scratch.prepare(command)
        return supervisor.run(command, given)
    except SubprocessError:
        raise JudgeError("the kernel refused to limit or confine a process") from None
    except OSError as error:
        name = os.path.basename(command.arguments[0])
        raise JudgeError(f"This machine can't start {name}: {error.strerror}") from None
    finally:
        scratch.clean()
