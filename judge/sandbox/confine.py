"""Prepares the guards that take a new process's rights away. `linux.confine` puts them on."""

import os
from functools import cached_property
from pathlib import Path

from judge.errors import JudgeError
from judge.sandbox import landlock, linux, seccomp
from judge.sandbox.access import tool_rules
from judge.sandbox.bare_python import environment_beside
from judge.sandbox.command import Command
from judge.sandbox.streams import input_file_beside

NICENESS = 5  # the meter must get its turn, however many processes there are


class Confinement:
    """The guards that one worker puts on each of its programs."""

    def __init__(self, scratch: Path, private: tuple[Path, ...]) -> None:
        """Raises JudgeError if this system can't confine a program."""
        system = os.uname()
        if system.sysname != "Linux" or system.machine not in seccomp.ARCHITECTURES:
            raise JudgeError(f"this is {system.sysname} on {system.machine}")
        self._scratch = scratch
        self._private = private
        self._ruleset = _make_ruleset([])
        self._ruleset_key: object = None
        self.fchmod_listener = seccomp.listen_for_fchmod(system.machine)
        self.filter = seccomp.make_filter(system.machine, self.fchmod_listener is not None)
        self.niceness = os.nice(0) + NICENESS
        # Orphans become our children, so that we can wait for every one of them.
        linux.prctl(linux.PR_SET_CHILD_SUBREAPER, 1)
        linux.treat_root_as_ordinary()

    def ruleset(self, command: Command) -> int:
        """Return the Landlock ruleset for a command, which is valid until the next call.

        This is the slow part, so it is done before the fork, and only when the files differ.
        """
        files = command.readable, command.output, command.input_is_file
        key = (command.arguments[0], command.tool, files)
        if key != self._ruleset_key:
            ruleset = _make_ruleset(self._rules(command))
            os.close(self._ruleset)
            self._ruleset = ruleset
            self._ruleset_key = key
        return self._ruleset

    @cached_property
    def server_filter(self) -> bytes:
        """The seccomp filter of a fork server."""
        has_listener = self.fchmod_listener is not None
        return seccomp.make_filter(os.uname().machine, has_listener, for_server=True)

    def _rules(self, command: Command) -> list[landlock.Rule]:
        program = command.arguments[0]
        rules = tool_rules(command.tool or program, self._private)
        beside = [environment_beside(self._scratch)]
        if command.input_is_file:  # otherwise it holds an earlier run's
            beside.append(input_file_beside(self._scratch))
        for path in (*command.readable, *beside, Path(os.path.realpath(program))):
            rules.append((path, landlock.READ))
        rules.append((self._scratch, landlock.WRITE))
        if command.output:
            rules.append((command.output, landlock.WRITE))
        return rules


def _make_ruleset(rules: list[landlock.Rule]) -> int:
    try:
        return landlock.make_ruleset(rules)
    except OSError as error:
        raise JudgeError(f"this kernel offers no Landlock ({error.strerror})") from None
