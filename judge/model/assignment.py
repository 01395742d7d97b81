"""An assignment as it is loaded, and the options that it is judged with."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from judge.model.program import BuildRules
from judge.model.requirements import Criterion, RequiredClass, RequiredFile, Style
from judge.model.run import Limits


class Comparison(StrEnum):
    EXACT = auto()
    LINES = auto()
    TOKENS = auto()


class Kind(StrEnum):
    """What a part checks."""

    CASES = auto()
    CLASSES = auto()
    FILES = auto()
    STYLE = auto()
    COMPILE = auto()
    PLAYED = auto()


@dataclass(frozen=True)
class Hook:
    """A Python function that an assignment names, and the folders that it imports from."""

    file: Path
    function: str
    import_path: tuple[Path, ...]


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    input: str
    expected: str
    points: float = 1
    hidden: bool = False
    arguments: tuple[str, ...] = ()
    exit_status: int = 0
    prompts: tuple[tuple[str, ...], ...] = ()  # of a dialogue: before each line, and after the last
    open_ended: bool = False  # its answer's file has no last line end, so either way is right
    unanswered: bool = False  # the model solution has yet to supply `expected`
    origin: str = ""  # file and line
    files: tuple[Path, ...] = ()  # that it was read from


@dataclass(frozen=True)
class RequiredProgram:
    """One of the programs that an assignment asks for."""

    name: str
    sample: Case  # tells it from the others


@dataclass(frozen=True)
class Misreading:
    """A known way to get an assignment wrong. Only its predictor knows what `change` means."""

    cause: str
    sentence: str
    advice: str
    change: Hashable
    cosmetic: bool = False  # about the form of the output alone
    vague: bool = False  # says on which inputs a program goes wrong, but not how


@dataclass(frozen=True)
class WrongSolution:
    name: str
    sentence: str
    path: Path
    edits: tuple[tuple[str, str, str], ...]  # file, old text and new text
    part: str  # that must fail, if it is named
    outputs: dict[Case, str] = field(default_factory=dict)  # what it prints, once it has run


@dataclass(frozen=True)
class Part:
    name: str
    points: float
    kind: Kind = Kind.CASES
    role: str = ""  # empty if it is about all the programs
    cases: tuple[Case, ...] = ()
    hooks: dict[str, Hook] = field(default_factory=dict)  # by their keys in the YAML
    generators: tuple[Hook | Path, ...] = ()  # functions, or programs
    extra_cases: tuple[Case, ...] = ()  # from generator programs, for --thorough
    classes: tuple[RequiredClass, ...] = ()
    driver: tuple[Path, ...] = ()
    files: tuple[RequiredFile, ...] = ()
    style: Style | None = None


@dataclass(frozen=True)
class Assignment:
    name: str
    roles: tuple[RequiredProgram, ...]
    parts: tuple[Part, ...]
    private: tuple[Path, ...]  # where its cases and answers are kept
    reference: Path | None = None
    limits: Limits = field(default_factory=Limits)
    comparison: Comparison = Comparison.EXACT
    tolerance: float = 0
    build: BuildRules = field(default_factory=BuildRules)
    player: Hook | None = None
    playable: Hook | None = None  # the game that `solve` starts
    rubric: tuple[Criterion, ...] = ()
    wrong: tuple[WrongSolution, ...] = ()
    left_out: tuple[Part, ...] = ()  # by the user, and without their cases
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Options:
    jobs: int = 1
    contained: bool = True
    cache: Path | None = None
    programs: dict[str, str] = field(default_factory=dict)  # role -> path, overruling the choice
    all_parts: bool = False  # hold even a lone file to every part
    thorough: bool = False
    explain: bool = True
    for_class: bool = False  # the report goes to a student, who did not run the command
    own_program: bool = False  # the teacher's, so a driver's compile errors are shown
    replay: str = ""
    invocation: str = "ccc-judge run SUBMISSION"  # how a replay command starts
