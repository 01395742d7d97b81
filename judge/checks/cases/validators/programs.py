"""Builds a program of the teacher's in the sandbox, apart from the submission."""

import io
import json
import os
import shutil
import tarfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath

import msgspec

from judge.checks.cases.once import once
from judge.checks.cases.validators.spec import OPTIMISED, OwnProgram
from judge.checks.session import Session
from judge.errors import AssignmentError, JudgeError
from judge.languages.language import EXECUTABLE
from judge.model import BuildRules, Program, Submission, Verdict
from judge.programs.builder import Builder
from judge.programs.discover import Candidate, Form
from judge.programs.toolchain import LIMITS as BUILD_LIMITS
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.text import decode, listing, shorten

SHELL = "/bin/sh"
_FOLDER_MARK = "{validator_folder}"


def built_validator(session: Session, own: OwnProgram) -> Program:
    """Return a validator that this session can run. It is built for the first that needs it."""
    rules = BuildRules(flags=OPTIMISED, packages=session.assignment.build.packages)

    def build(folder: Path) -> Program:
        program = build_own(session, own, rules, folder)
        if program.failure is Verdict.JUDGE_ERROR:
            raise JudgeError(f"{own.name} can't be built. {program.message}")
        if program.failure:
            reason = _first_error(program.message)
            raise AssignmentError(f"{own.origin}: {own.name} does not build: {reason}")
        return program

    program = built_once(session.sandbox, session.options.cache, (identity(own), rules), build)
    assert program
    return program


def built_once(
    sandbox: Sandbox, cache: Path | None, facts: object, build: Callable[[Path], Program | None]
) -> Program | None:
    """Return a copy of the program that `build` makes in an empty folder, once for a class."""

    def build_and_pack() -> bytes:
        folder = sandbox.new_folder()
        program = build(folder)
        return _packed(program, folder) if program else b""

    packed = once(cache, ("program", facts), build_and_pack)
    return _unpacked(packed, sandbox.new_folder()) if packed else None


def _first_error(message: str) -> str:
    """Leave out the source that a compiler quotes, as `grade` puts this in students' reports."""
    lines = message.splitlines() or [""]
    errors = [line for line in lines if "error" in line.lower()]
    return shorten((errors or lines)[0].strip(), 300)


def identity(own: OwnProgram) -> object:
    """Return what tells a program from any other, wherever it lies."""
    return own.entry, [(file.name, file.digest) for file in own.files]


def build_own(session: Session, own: OwnProgram, rules: BuildRules, folder: Path) -> Program:
    """Build a program in an empty folder. Return it, or its failure."""
    root = folder / "source"
    root.mkdir()
    for file in own.files:
        (root / file.name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, root / file.name)
    if not own.entry and ((root / "build").is_file() or (root / "run").is_file()):
        return _build_by_script(session, own, root)

    files = tuple(PurePosixPath(file.name) for file in own.files)
    cache = session.options.cache / "build" if session.options.cache else None
    submission = Submission(own.name, root, files, False, ())
    builder = Builder(submission, folder / "build", session.sandbox, rules, cache)
    entries = _entries(own, builder.candidates)
    if not entries:
        return _failed(own, "it holds no program in a supported language")
    if len(entries) > 1:
        names = listing(str(entry.file) for entry in entries)
        return _failed(own, f"any of these could be the program: {names}")
    [program] = builder.build(entries)
    return builder.verify_toolchain(entries[0]) if program.failure else program


def _entries(own: OwnProgram, candidates: list[Candidate]) -> list[Candidate]:
    if own.entry:
        return [each for each in candidates if str(each.file) == own.entry]
    sources = [each for each in candidates if each.form is Form.SOURCE]
    mains = [each for each in sources if each.file.stem.strip("_").lower() == "main"]
    return mains or sources or candidates


def _build_by_script(session: Session, own: OwnProgram, root: Path) -> Program:
    """Run the folder's `build` script, if it has one, and return its `run` file."""
    _make_runnable(root)
    if (root / "build").is_file():
        command = Command(_script(root / "build"), BUILD_LIMITS, folder=root, output=root)
        run = session.sandbox.run(command)
        if not run.succeeded:
            return _failed(own, f"its build script fails. {decode(run.stderr)}")
    start = root / "run"
    if not (start.is_file() and start.resolve().is_relative_to(root.resolve())):
        return _failed(own, "its build script leaves no file named 'run'")
    _make_runnable(root)
    return Program(own.name, EXECUTABLE, command=_script(start), readable=(root,))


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


def _failed(own: OwnProgram, message: str) -> Program:
    return Program(own.name, "", failure=Verdict.COMPILE_ERROR, message=message)


def _packed(program: Program, folder: Path) -> bytes:
    """Return a line that describes the program, and after it an archive of its folder."""
    if program.finish_build:
        program.finish_build()
    program = replace(program, notes=(), quick_command=(), finish_build=None)
    line = json.dumps(msgspec.to_builtins(program, enc_hook=os.fspath))
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.add(folder, ".")
    return line.replace(_in_json(folder), _FOLDER_MARK).encode() + b"\n" + packed.getvalue()


def _unpacked(packed: bytes, folder: Path) -> Program:
    line, _, files = packed.partition(b"\n")
    with tarfile.open(fileobj=io.BytesIO(files)) as archive:
        # We made it ourselves, and its links to Python packages must stay.
        archive.extraction_filter = lambda member, _: member
        archive.extractall(folder)
    described = json.loads(line.decode().replace(_FOLDER_MARK, _in_json(folder)))
    return msgspec.convert(described, Program, dec_hook=lambda kind, text: kind(text))


def _in_json(folder: Path) -> str:
    return json.dumps(str(folder))[1:-1]
