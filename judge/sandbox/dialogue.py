"""Gives a program its input a line at a time, each when the program waits for one."""

import os
import select
import termios
import time
import tty
from collections import deque
from functools import cache

from judge.sandbox import processes
from judge.sandbox.command import Dialogue
from judge.sandbox.seccomp import ARCHITECTURES, syscall_numbers
from judge.sandbox.streams import Streams

SHORTEST_PAUSE = 0.00005
LONGEST_PAUSE = 0.005
PAUSE_GROWTH = 1.4
# Where the kernel does not say what a program waits for, this much idleness is taken as a wait.
QUIET_SECONDS = 0.3
POLLING_CALLS = ("poll", "ppoll", "select", "pselect6", "epoll_wait", "epoll_pwait")
_STANDARD_INPUT = "0x0"  # as /proc writes a call's argument
_CONTROL_D = b"\x04"

Calls = dict[str, tuple[str, str]]  # by thread


class DialogueInput(Streams):
    """Watches the program, and types the next line when it is blocked on its input."""

    may_block = False

    def __init__(self, given: bytes, output_limit: int, dialogue: Dialogue) -> None:
        if dialogue.terminal:
            ours, theirs = _open_terminal()
            super().__init__((theirs, ours), (ours, theirs), output_limit)
        else:
            super().__init__(os.pipe(), os.pipe(), output_limit)
        self._dialogue = dialogue
        self._lines = deque(given.splitlines(keepends=True))
        self._pause = SHORTEST_PAUSE
        self._last_busy = time.monotonic()  # when it was last known not to wait for a line

    def begin(self, process: int) -> None:
        self._process = process
        self._reader = processes.folder_of(process)  # the thread that is likeliest to read
        # We keep the program's end of the input, to see whether anything is still in it.
        for descriptor in self.program_ends:
            if descriptor != self.program_ends[0]:
                self._close_one(descriptor)

    def next_pause(self) -> float:
        self._pause = min(PAUSE_GROWTH * self._pause, LONGEST_PAUSE)
        if super().next_pause() == 0:
            return 0
        return self._pause

    def move(self, readable: list[int], writable: list[int]) -> float:
        kept_waiting = super().move(readable, writable)
        if not self._unsent and self._input in self._open and self._is_waiting(bool(readable)):
            # Not for the end of the input, which a program can ask for again and again.
            if self._lines:
                kept_waiting = time.monotonic() - self._last_busy
            self._answer()
        return kept_waiting

    def _answer(self) -> None:
        """Give a waiting program its next line, or else the end of its input."""
        self.drain()
        self._pause = SHORTEST_PAUSE
        self._last_busy = time.monotonic()
        if self._lines:
            self.turns.append(len(self.stdout))
            self._unsent = memoryview(self._lines.popleft())
            self._send()
        elif self._dialogue.stop_at_end:
            self.left_waiting = True
        elif self._dialogue.terminal:
            os.write(self._input, _CONTROL_D)
        else:
            self._close_one(self._input)

    def _is_waiting(self, has_printed: bool) -> bool:
        # In this order: a program that has taken the last line and waits again is done with it.
        unread, _, _ = select.select([self.program_ends[0]], [], [], 0)
        if unread:
            return False
        # Looking at every thread takes longer, so it is left until that one has seemed busy.
        is_thorough = self._pause == LONGEST_PAUSE
        threads = [self._reader]
        if is_thorough and processes.can_be_read():
            threads = processes.threads_of(processes.group_members(self._process))
        calls = blocking_calls(threads)
        for thread, call in calls.items():
            if call == ("read", _STANDARD_INPUT):
                self._reader = thread
                return True
        if has_printed or (is_thorough and not _may_be_waiting(threads, calls)):
            self._last_busy = time.monotonic()
        return is_thorough and time.monotonic() - self._last_busy > QUIET_SECONDS


def _may_be_waiting(threads: list[str], calls: Calls) -> bool:
    """Say whether a program that is not plainly reading its input could be waiting for it."""
    if calls and not any(name in POLLING_CALLS for name, _ in calls.values()):
        return False
    # One that is silent because it computes, or queues for a core, is not waiting.
    return "R" not in processes.states_of(threads)


def _open_terminal() -> tuple[int, int]:
    """Open a terminal that passes lines on unchanged, with no echo. Return our end and theirs."""
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    mode = termios.tcgetattr(theirs)
    mode[tty.LFLAG] |= termios.ICANON
    termios.tcsetattr(theirs, termios.TCSANOW, mode)
    return ours, theirs


def blocking_calls(threads: list[str]) -> Calls:
    """Give the name and first argument of each thread's call. Empty if the kernel won't say."""
    names = _call_names()
    if not names:
        return {}
    calls = {}
    for thread in threads:
        call = processes.blocking_call(thread)
        if call:
            number, first_argument = call
            calls[thread] = names.get(number, ""), first_argument
    return calls


@cache
def _call_names() -> dict[str, str]:
    machine = os.uname().machine
    if machine not in ARCHITECTURES:
        return {}
    return {str(number): name for name, number in syscall_numbers(machine).items()}
