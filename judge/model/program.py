"""A submission, and the programs that are built from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from judge.model.verdicts import Verdict

TOP_FOLDER = PurePosixPath()


@dataclass(frozen=True)
class BuildRules:
    """What an assignment says about building its programs."""

    languages: tuple[str, ...] = ()  # that are accepted; by default all
    flags: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by language
    packages: tuple[str, ...] = ()  # of the judge's own Python, which programs may import


@dataclass(frozen=True)
class ProvidedFile:
    """A file of the teacher's that lies beside each program."""

    name: str  # its path from the program's folder
    digest: str  # of its content
    path: Path = field(compare=False)


@dataclass(frozen=True)
class Submission:
    """A private, unpacked copy of what was handed in."""

    name: str
    root: Path
    files: tuple[PurePosixPath, ...]
    lone_file: bool
    unread: tuple[str, ...]  # a sentence for each thing that may hold work but was not opened
    provided: frozenset[PurePosixPath] = frozenset()  # those of `files` that are the teacher's
    provided_folder: PurePosixPath = TOP_FOLDER  # in which those were put
    replaced: tuple[PurePosixPath, ...] = ()  # code of the student's that gave way to other code
    starter: frozenset[PurePosixPath] = frozenset()  # those of `files` that are still as given out
    is_starter_sure: bool = False  # if not, they may be a solution that many students share

    @property
    def own_files(self) -> tuple[PurePosixPath, ...]:
        """The files that are the student's work."""
        return tuple(file for file in self.files if file not in self.provided)

    @property
    def sure_starter(self) -> frozenset[PurePosixPath]:
        """The starter files, if it is beyond doubt that they are not the student's work."""
        return self.starter if self.is_starter_sure else frozenset()

    @property
    def written_files(self) -> tuple[PurePosixPath, ...]:
        """The student's files, less those that surely are unchanged starter files."""
        return tuple(file for file in self.own_files if file not in self.sure_starter)


@dataclass(frozen=True)
class Runtime:
    """What a language costs beyond the program's own work."""

    time_factor: float = 1
    extra_memory_mb: float = 0
    brief_seconds: float = 0.025  # several times what it takes to start and answer a small case
    needs_terminal: bool = True  # to show a prompt before it waits


@dataclass(frozen=True)
class Program:
    """Something to run, or else the verdict that it gets for not being runnable."""

    name: str
    language: str
    command: tuple[str, ...] = ()
    environment: dict[str, str] = field(default_factory=dict)
    readable: tuple[Path, ...] = ()
    runtime: Runtime = Runtime()
    notes: tuple[str, ...] = ()  # allowances and warnings
    failure: Verdict | None = None
    message: str = ""
    sanitized: bool = False
    compiler: str = ""  # whose libraries it loads
    # Each run finds a fresh copy of these files. Each is a path in its scratch folder, and the
    # file to copy there.
    data_files: tuple[tuple[str, Path], ...] = ()
    start_folder: str = ""  # where in its scratch folder it starts
    # Takes many inputs, as programs/batches.py gives them. Only a program has one that can leave
    # nothing for the next input to find.
    batch_command: tuple[str, ...] = ()
    # A build that starts sooner, and can only show that a whole part passes. The file of `command`
    # is then not made until `finish_build` is called.
    quick_command: tuple[str, ...] = ()
    finish_build: Callable[[], None] | None = field(default=None, compare=False, repr=False)
    code_files: tuple[PurePosixPath, ...] = ()  # that it is made of
