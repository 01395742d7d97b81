"""Tries each guard, language and reader, with small programs and files of its own."""

import os
import socket
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from judge.checks.unit_tests.ability import UnitTests
from judge.errors import Refusal
from judge.languages.language import languages
from judge.model import Limit, Limits, Run
from judge.programs.builder import try_language
from judge.sandbox.bare_python import PYTHON
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.sandbox.start import find_c_starter
from judge.storage.files import temporary_folder
from judge.submission.contained_archives import extract
from judge.submission.formats import RAR
from judge.submission.quota import Quota

TRIALS = Path(__file__).with_name("guard_trials.py")
# Time is ample, so that on a busy machine each trial still meets the limit that it is aimed at.
LIMITS = Limits(cpu_seconds=30, wall_seconds=120, memory_mb=64, disk_mb=1, processes=4)
SHORT_CPU_SECONDS = 0.3

# What each guard is called, and the function of guard_trials.py that tries it.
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
# One short file, which is compressed, as some programs that claim to read a RAR can't do that.
SAMPLE_RAR = bytes.fromhex(
    "526172211a070100c51a33320301000092f645b21202026c0428a48302f81a5e2c800301026f6bcdff6800100000"
    "00100000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000000"
    "000000000000000000000000000001bdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbd"
    "adbdadbdadbdadbdac19b23a3503050000"
)

Faults = dict[str, str | None]  # each thing that was tried, and what went wrong, if anything did


@dataclass(frozen=True)
class Checkup:
    containment: Faults
    languages: Faults
    frameworks: Faults  # only looked for, as to build one may take many seconds
    archives: Faults
    uses_c_starter: bool
    fixes_addresses: bool


def examine(contained: bool) -> Checkup:
    """Try everything. Where containment fails, the rest is tried without it."""
    finders: dict[str, Callable[[], object]] = {}
    for language in languages():
        finders |= language.ability(UnitTests).frameworks()
    with temporary_folder() as folder:
        fault = _fault_in(_require_containment, folder) if contained else None
        contained = contained and not fault
        rar = _fault_in(_unpack_rar, folder, contained)
        with Sandbox(folder / "runs", os.cpu_count() or 1, contained) as sandbox:
            first, second = (_run_trial(sandbox, "print_address") for _ in range(2))
            return Checkup(
                containment={"containment": fault} if fault else _try_guards(sandbox, folder),
                languages={
                    it.name: try_language(it, folder / it.name, sandbox) for it in languages()
                },
                frameworks={name: _fault_in(find) for name, find in finders.items()},
                archives={RAR: rar},
                uses_c_starter=contained and find_c_starter() is not None,
                fixes_addresses=first.succeeded and first.stdout == second.stdout,
            )


def _fault_in(action: Callable[..., object], *arguments: object) -> str | None:
    try:
        action(*arguments)
    except Refusal as error:
        return str(error)
    return None


def _require_containment(folder: Path) -> None:
    with Sandbox(folder / "trial", jobs=1) as sandbox:
        sandbox.require_containment()


def _unpack_rar(folder: Path, contained: bool) -> None:
    (folder / "sample.rar").write_bytes(SAMPLE_RAR)
    extract(folder / "sample.rar", RAR, folder / "unpacked", Quota(), "The sample", contained)


def _try_guards(sandbox: Sandbox, folder: Path) -> Faults:
    faults: Faults = {}
    outside = folder / "outside"
    outside.write_text("not for programs")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for name, function in FORBIDDEN.items():
            run = _run_trial(sandbox, function, str(outside), str(listener.getsockname()[1]))
            fault = "not blocked" if run.succeeded else "the trial did not run"
            faults[f"blocks {name}"] = None if run.stdout == b"refused\n" else fault
    for name, (function, limit) in LIMITED.items():
        limits = replace(LIMITS, cpu_seconds=SHORT_CPU_SECONDS) if limit is Limit.CPU else LIMITS
        run = _run_trial(sandbox, function, limits=limits)
        faults[f"limits {name}"] = None if run.limit_reached is limit else "not limited"
    return faults


def _run_trial(sandbox: Sandbox, *arguments: str, limits: Limits = LIMITS) -> Run:
    return sandbox.run(
        Command((PYTHON, "-IS", str(TRIALS), *arguments), limits, readable=(TRIALS,))
    )
