"""Binaries and #! scripts, which need no build."""

import os
import sys
from pathlib import PurePosixPath

from judge.errors import JudgeError
from judge.model import Program, Runtime, Verdict
from judge.programs.languages import EXECUTABLE, find_tool
from judge.programs.sources import Sources
from judge.text import decode

SCRIPT_RUNTIME = Runtime(time_factor=3, brief_seconds=0.1)
THIS_PLATFORM = "macOS" if sys.platform == "darwin" else "Linux"
_MAGIC = {
    b"\x7fELF": "Linux",
    b"MZ": "Windows",
    b"\xcf\xfa\xed\xfe": "macOS",
    b"\xca\xfe\xba\xbe": "macOS",
}


def binary_platform(file: PurePosixPath, start: bytes) -> str | None:
    if file.suffix.lower() in (".dll", ".dylib", ".so") or b"\0" not in start:
        return None
    return next((name for magic, name in _MAGIC.items() if start.startswith(magic)), None)


def script_command(start: bytes) -> list[str]:
    """The interpreter's name and options from a #! line, or nothing."""
    line = decode(start).partition("\n")[0]
    command = line[2:].split() if line.startswith("#!") else []
    if command and os.path.basename(command[0]) == "env":
        command = command[2:] if command[1:2] == ["-S"] else command[1:]
    return [os.path.basename(command[0]), *command[1:]] if command else []


def prepare_binary(sources: Sources, file: PurePosixPath) -> Program:
    platform = binary_platform(file, sources.start(file))
    if platform != THIS_PLATFORM:
        message = f"{file} is a {platform} program, which can't run here. Judge its source."
        return Program(str(file), EXECUTABLE, failure=Verdict.REVIEW, message=message)
    (sources.root / file).chmod(0o755)
    return Program(str(file), EXECUTABLE, (str(sources.root / file),), readable=(sources.root,))


def prepare_script(sources: Sources, file: PurePosixPath) -> Program:
    name, *options = script_command(sources.start(file))
    if sources.is_text(file):
        sources.rewrite(file, sources.text(file))  # a shell can't read CRLF
    language = f"{name} script"
    try:
        interpreter = find_tool(name)
    except JudgeError as error:
        # The script chooses this name, so it says nothing about the machine.
        return Program(str(file), language, failure=Verdict.REVIEW, message=str(error))
    command = (interpreter, *options, str(sources.root / file))
    return Program(str(file), language, command, readable=(sources.root,), runtime=SCRIPT_RUNTIME)
