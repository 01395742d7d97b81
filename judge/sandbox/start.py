"""Starts one process, limited and perhaps confined, on three descriptors."""

import ctypes
import os
import signal
import struct
from functools import lru_cache
from pathlib import Path
from subprocess import Popen, SubprocessError

from judge.sandbox import landlock
from judge.sandbox.command import SYSTEM_PATH, Command
from judge.sandbox.confine import Confinement
from judge.sandbox.rlimits import resource_limits, set_limits

ENVIRONMENT = {"PATH": SYSTEM_PATH, "LC_ALL": "C.UTF-8", "TZ": "UTC"}
_NOT_CONFINED = 4096


class _Plan(ctypes.Structure):
    _fields_ = (
        *[(name, ctypes.POINTER(ctypes.c_char_p)) for name in ("arguments", "environment")],
        *[(name, ctypes.c_char_p) for name in ("folder", "filter", "limits")],
        *[(name, ctypes.c_long) for name in ("length", "count", "cpu", "niceness", "ruleset")],
    )


class Starter:
    def __init__(self, scratch: Path, confinement: Confinement | None) -> None:
        self._home = str(scratch)
        self._confinement = confinement
        built = next(Path(__file__).parent.glob("quick_start*.so"), None)
        self._quick_start = ctypes.CDLL(str(built)).start if built and confinement else None
        self._plan = lru_cache(1)(self._make_plan)
        os.umask(0o022)

    def start(self, command: Command, streams: tuple[int, int, int]) -> int:
        """The id of a new process that leads its own session."""
        if self._quick_start is None or command.sanitized:
            return self._fork(command, streams)
        outcome: int = self._quick_start(ctypes.byref(self._plan(command)), *streams)
        if outcome == -_NOT_CONFINED:
            raise SubprocessError
        if outcome < 0:
            raise OSError(-outcome, os.strerror(-outcome))
        return outcome

    def _fork(self, command: Command, streams: tuple[int, int, int]) -> int:
        confinement = self._confinement
        limits = resource_limits(command, contained=confinement is not None)
        ruleset = confinement.ruleset(command) if confinement else -1

        def before_exec() -> None:
            # The timer outlives exec, and counts fractions of a second.
            signal.setitimer(signal.ITIMER_PROF, command.limits.cpu_seconds)
            set_limits(limits)
            if confinement and command.sanitized:
                # The sanitizer reads its own memory map.
                landlock.allow(ruleset, Path("/proc/self"), landlock.READ)
            if confinement:
                confinement.enter(ruleset)

        process = Popen(
            command.arguments,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=self._folder(command),
            env=self._environment(command),
            start_new_session=True,
            close_fds=False,  # all of a worker's descriptors close on exec
            preexec_fn=before_exec,
        )
        process.returncode = 0  # keeps Popen from collecting it before the supervisor does
        return process.pid

    def _make_plan(self, command: Command) -> _Plan:
        assert self._confinement
        limits = resource_limits(command, contained=True)
        return _Plan(
            _strings(list(command.arguments)),
            _strings([f"{name}={value}" for name, value in self._environment(command).items()]),
            os.fsencode(self._folder(command)),
            self._confinement.filter.code,
            b"".join(struct.pack("ll", *limit) for limit in limits.items()),
            len(self._confinement.filter.code) // 8,
            len(limits),
            max(1, round(command.limits.cpu_seconds * 1e6)),
            self._confinement.niceness,
            self._confinement.ruleset(command),
        )

    def _folder(self, command: Command) -> Path:
        return command.folder or Path(self._home, command.start_folder)

    def _environment(self, command: Command) -> dict[str, str]:
        return {**ENVIRONMENT, "HOME": self._home, "TMPDIR": self._home} | dict(command.environment)


def _strings(texts: list[str]) -> "ctypes.Array[ctypes.c_char_p]":
    return (ctypes.c_char_p * (len(texts) + 1))(*map(os.fsencode, texts))
