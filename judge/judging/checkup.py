"""Tries what works on this machine, with small programs of its own."""

import os
import socket
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from judge.checks.unit_tests.frameworks import CPP_FRAMEWORKS, find_installed, junit_jars
from judge.errors import JudgeError
from judge.judging.checkup_archives import fault_in_reading_rar
from judge.languages.language import languages
from judge.languages.python.unit_tests.build import pytest_paths
from judge.languages.tools import fill
from judge.model import Limit, Limits
from judge.programs.builder import try_language
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.sandbox.start import find_c_starter
from judge.storage.files import temporary_folder

PROGRAM = Path(__file__).with_name("checkup_program.py")
# Time is ample, so that on a busy machine each trial still meets the limit that it is aimed at.
LIMITS = Limits(cpu_seconds=30, wall_seconds=120, memory_mb=64, disk_mb=1, processes=4)
SHORT_CPU_SECONDS = 0.3

# What each guard is called, and the function of checkup_program.py that tries it.
FORBIDDEN = {
    "reading other files": "read_file",
    "writing other files": "write_file",
    "changing a file's mode": "change_mode",
    "the network": "connect",
    "signals to the judge": "signal_parent",
}
LIMITED = {
    "CPU time": ("use_cpu", Limit.CPU),
    "memory": ("use_memory", Limit.MEMORY),
    "output": ("print_much", Limit.OUTPUT),
    "files": ("write_much", Limit.DISK),
    "processes": ("start_processes", Limit.PROCESSES),
}


@dataclass(frozen=True)
class Trial:
    """One thing that was tried, and what went wrong, if anything did."""

    name: str
    fault: str | None


@dataclass(frozen=True)
class Checkup:
    """All that `doctor` reports."""

    containment: list[Trial]
    languages: list[Trial]
    frameworks: list[Trial]
    archives: list[Trial]
    uses_c_starter: bool
    fixes_addresses: bool


def examine(contained: bool) -> Checkup:
    """Try each guard and each language. Without containment, the languages are still tried."""
    with temporary_folder() as folder:
        fault = _containment_fault(folder) if contained else None
        if fault:
            contained = False
        archives = [Trial("RAR", fault_in_reading_rar(folder, contained))]
        with Sandbox(folder / "runs", os.cpu_count() or 1, contained) as sandbox:
            guards = [Trial("containment", fault)] if fault else _try_guards(sandbox, folder)
            return Checkup(
                containment=guards,
                languages=_try_languages(sandbox, folder),
                frameworks=_find_frameworks(),
                archives=archives,
                uses_c_starter=contained and find_c_starter() is not None,
                fixes_addresses=_are_addresses_fixed(sandbox),
            )


def _containment_fault(folder: Path) -> str | None:
    try:
        with Sandbox(folder / "trial", jobs=1) as sandbox:
            sandbox.require_containment()
    except JudgeError as error:
        return str(error)
    return None


def _try_guards(sandbox: Sandbox, folder: Path) -> list[Trial]:
    trials = []
    outside = folder / "outside"
    outside.write_text("not for programs")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        for name, function in FORBIDDEN.items():
            command = _trial_command(function, str(outside), str(port))
            trials.append(Trial(f"blocks {name}", _fault_in_blocking(sandbox, command)))
    for name, (function, limit) in LIMITED.items():
        trials.append(Trial(f"limits {name}", _fault_in_limiting(sandbox, function, limit)))
    return trials


def _fault_in_blocking(sandbox: Sandbox, command: Command) -> str | None:
    run = sandbox.run(command)
    if run.stdout == b"refused\n":
        return None
    if run.succeeded:
        return "not blocked"
    return "the trial did not run"


def _fault_in_limiting(sandbox: Sandbox, function: str, limit: Limit) -> str | None:
    command = _trial_command(function)
    if limit is Limit.CPU:
        command = replace(command, limits=replace(LIMITS, cpu_seconds=SHORT_CPU_SECONDS))
    if sandbox.run(command).limit_reached is limit:
        return None
    return "not limited"


def _try_languages(sandbox: Sandbox, folder: Path) -> list[Trial]:
    trials = []
    for language in languages():
        fault = try_language(language, folder / language.name, sandbox)
        trials.append(Trial(language.name, fault))
    return trials


def _find_frameworks() -> list[Trial]:
    """Look for each framework of unit tests. None is built, as that may take many seconds."""
    finders: dict[str, Callable[[], object]] = {
        "pytest, unittest": pytest_paths,
        "JUnit 4 and 5": partial(junit_jars, []),
    }
    for framework in CPP_FRAMEWORKS:
        finders[framework.name] = partial(find_installed, framework)
    trials = []
    for name, find in finders.items():
        try:
            find()
            trials.append(Trial(name, None))
        except JudgeError as error:
            trials.append(Trial(name, str(error)))
    return trials


def _are_addresses_fixed(sandbox: Sandbox) -> bool:
    command = _trial_command("print_address")
    first = sandbox.run(command)
    second = sandbox.run(command)
    return first.succeeded and first.stdout == second.stdout


def _trial_command(function: str, *targets: str) -> Command:
    python = fill(["{python}", "-I", "-S"])
    return Command((*python, str(PROGRAM), function, *targets), LIMITS, readable=(PROGRAM,))
