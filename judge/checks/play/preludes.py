"""Starts a Python or Java program under a prelude: a file of the assignment's that runs first."""

import os
import shutil
import struct
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.errors import JudgeError
from judge.languages.java.stand_ins import use_stand_ins
from judge.model import BuildRules, Program, Submission
from judge.programs.builder import Builder
from judge.sandbox.pool import Sandbox


def with_python_prelude(program: Program, prelude: Path, folder: Path) -> Program:
    """Return the program with the prelude as `sitecustomize`, which Python imports as it starts."""
    shutil.copyfile(prelude, folder / "sitecustomize.py")
    search_path = str(folder)
    if program.environment.get("PYTHONPATH"):
        search_path += os.pathsep + program.environment["PYTHONPATH"]
    return replace(
        program,
        environment={**program.environment, "PYTHONPATH": search_path},
        readable=(*program.readable, folder),
    )


def with_java_prelude(
    program: Program, prelude: Path, stand_ins: Mapping[str, str], folder: Path, sandbox: Sandbox
) -> Program:
    """Return a program that starts the prelude, with the real main class as its first argument."""
    classes = folder / "classes"
    _copy_with_stand_ins(_compiled_classes(program), classes, stand_ins)
    shutil.copytree(_compile_java(prelude, folder, sandbox), classes, dirs_exist_ok=True)
    place = _class_path_index(program)
    class_path = program.command[place]
    before, after = program.command[:place], program.command[place + 1 :]
    return replace(
        program,
        command=(*before, f"{classes}{os.pathsep}{class_path}", prelude.stem, *after),
        readable=(*program.readable, classes),
    )


def _copy_with_stand_ins(source: Path, target: Path, stand_ins: Mapping[str, str]) -> None:
    for original in source.rglob("*.class"):
        try:
            changed = use_stand_ins(original.read_bytes(), stand_ins)
        except (IsADirectoryError, LookupError, struct.error):
            continue  # it was handed in as a resource, and is no class
        copy = target / original.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(changed)


def _compile_java(prelude: Path, folder: Path, sandbox: Sandbox) -> Path:
    """Build the prelude like any Java program, and return the folder of its classes."""
    root = folder / "source"
    root.mkdir()
    shutil.copyfile(prelude, root / prelude.name)
    submission = Submission(prelude.name, root, (PurePosixPath(prelude.name),), True, ())
    builder = Builder(submission, folder / "build", sandbox, BuildRules(), None)
    if not builder.candidates:
        raise JudgeError(f"The assignment's {prelude.name} has no main method")
    [built] = builder.build(builder.candidates)
    if built.failure:
        raise JudgeError(f"The assignment's {prelude.name} can't be built: {built.message}")
    return _compiled_classes(built)


def _class_path_index(program: Program) -> int:
    return program.command.index("-cp") + 1


def _compiled_classes(program: Program) -> Path:
    """Return the folder that javac wrote, which is first on the class path."""
    class_path = program.command[_class_path_index(program)]
    return Path(class_path.split(os.pathsep)[0])
