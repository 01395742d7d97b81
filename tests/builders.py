"""Builds programs in the test's own process."""

from contextlib import contextmanager
from pathlib import PurePosixPath

from helpers import write
from judge.model import BuildRules, Limits, Submission
from judge.programs.builder import Builder
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox
from judge.storage.cache import cache_folder


@contextmanager
def builder_of(folder, files, provided=()):
    """The builder of these files, with the provided ones beside them."""
    files = files | dict(provided)
    names, given = tuple(map(PurePosixPath, files)), frozenset(map(PurePosixPath, provided))
    submission = Submission("work", write(folder / "work", files), names, False, (), given)
    with Sandbox(folder / "runs", jobs=1) as sandbox:
        yield Builder(submission, folder / "build", sandbox, BuildRules(), cache_folder() / "build")


def built(folder, files):
    """The one program of these files, or its failure."""
    with builder_of(folder, files) as builder:
        [program] = builder.build(builder.candidates)
        return program


def output_of(builder, program, given=""):
    command = command_for(program, Limits())
    return builder.tools.sandbox.run(command, given.encode()).stdout.decode()
