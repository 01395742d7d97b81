"""Builds a folder that has a `build` or a `run` script, as a Kattis validator may."""

from dataclasses import replace
from pathlib import Path

from judge.languages.language import EXECUTABLE
from judge.model import Program, Verdict
from judge.programs.toolchain import LIMITS
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.text import decode

SHELL = "/bin/sh"


def build_by_script(name: str, root: Path, sandbox: Sandbox) -> Program:
    """Run the folder's `build` script, if it has one, and return its `run` file."""
    failed = Program(name, EXECUTABLE, failure=Verdict.COMPILE_ERROR)
    _make_runnable(root)
    if (root / "build").is_file():
        run = sandbox.run(Command(_script(root / "build"), LIMITS, folder=root, output=root))
        if not run.succeeded:
            return replace(failed, message=f"Its build script fails. {decode(run.stderr)}")
    start = root / "run"
    if not (start.is_file() and start.resolve().is_relative_to(root.resolve())):
        return replace(failed, message="Its build script leaves no file named 'run'.")
    _make_runnable(root)
    return Program(name, EXECUTABLE, command=_script(start), readable=(root,))


def _make_runnable(folder: Path) -> None:
    """Let every file be run. A zip loses the modes, and a contained chmod does nothing."""
    for path in folder.rglob("*"):
        if path.is_file() and path.resolve() == path:
            path.chmod(0o755)


def _script(path: Path) -> tuple[str, ...]:
    """Return the command for a binary or a script, which may have been saved on Windows."""
    data = path.read_bytes()
    if b"\0" in data:
        return (str(path),)
    text = decode(data)
    path.write_text(text, encoding="utf-8")
    return (str(path),) if text.startswith("#!") else (SHELL, str(path))
