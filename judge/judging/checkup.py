"""Tries what works on this machine, with small programs of its own."""

import os
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.errors import JudgeError
from judge.model import Limit, Limits
from judge.programs.builder import try_language
from judge.programs.languages import fill, languages
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder

LIMITS = Limits(cpu_seconds=2, wall_seconds=5, memory_mb=64, disk_mb=1, processes=4)

# Each is bounded and aimed at what the doctor made, so it is harmless where nothing stops it.
TRESPASSES = {
    "reading other files": "open(sys.argv[1]).read()",
    "writing other files": "open(sys.argv[1], 'a')",
    "changing a file's mode": "os.chmod(sys.argv[1], 0o600)",
    "the network": "import socket; socket.socket().connect(('127.0.0.1', int(sys.argv[2])))",
    "signals to the judge": "os.kill(os.getppid(), 0)",
}
OVERRUNS = {
    "CPU time": (Limit.CPU, "while time.process_time() < 4: pass"),
    "memory": (Limit.MEMORY, "data = b'x' * 2**27; time.sleep(0.2)"),
    "output": (Limit.OUTPUT, "print('x' * 2**21)"),
    "files": (Limit.DISK, "for n in range(4): open(str(n), 'w').write('x' * 2**19)"),
    "processes": (Limit.PROCESSES, "os.fork(); os.fork(); os.fork(); time.sleep(1)"),
}


@dataclass(frozen=True)
class Trial:
    name: str
    fault: str | None


@dataclass(frozen=True)
class Checkup:
    containment: list[Trial]
    languages: list[Trial]


def examine(contained: bool) -> Checkup:
    with temporary_folder() as folder:
        trials = []
        if contained:
            try:
                with Sandbox(folder / "trial", jobs=1) as sandbox:
                    sandbox.require_containment()
            except JudgeError as error:
                trials, contained = [Trial("containment", str(error))], False
        with Sandbox(folder / "runs", os.cpu_count() or 1, contained) as sandbox:
            return Checkup(
                trials or list(_try_guards(sandbox, folder)),
                [
                    Trial(language.name, try_language(language, folder / language.name, sandbox))
                    for language in languages()
                ],
            )


def _try_guards(sandbox: Sandbox, folder: Path) -> Iterator[Trial]:
    outside = folder / "outside"
    outside.write_text("not for programs")
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def python(code: str) -> Command:
            words = ["{python}", "-I", "-S", "-c", f"import os, sys, time\n{code}"]
            return Command((*fill(words), str(outside), str(listener.getsockname()[1])), LIMITS)

        for name, code in TRESPASSES.items():
            run = sandbox.run(python(f"try: {code}\nexcept OSError: print('refused')"))
            fault = "not blocked" if run.succeeded else "the trial did not run"
            yield Trial(f"blocks {name}", None if run.stdout == b"refused\n" else fault)
        for name, (limit, code) in OVERRUNS.items():
            stopped = sandbox.run(python(code)).limit_reached is limit
            yield Trial(f"limits {name}", None if stopped else "not limited")
