"""What an assignment file and a case file may hold. docs/assignments.md describes each key."""

from typing import Annotated, Literal

from msgspec import Meta, field

from judge.model import Limits
from judge.model.requirements import Criterion, Name, Points, RequiredClass, RequiredFile, Style
from judge.storage.yamlfile import Record

Several = Annotated[int, Meta(ge=1, le=10_000)]
Positive = Annotated[float, Meta(gt=0, le=1_000_000)]


class Step(Record):
    """Text that the program must print, a line to type, or first one and then the other."""

    expect: Name | None = None
    send: Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00-\x08\x0a-\x1f]*$")] | None = None


class CaseEntry(Record):
    """One run of a program."""

    name: Name
    input: str | None = None
    input_file: str | None = None
    expected: str | None = None
    expected_file: str | None = None
    dialogue: list[Step] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    exit_status: Annotated[int, Meta(ge=0, le=255)] = 0
    points: Points = 1
    hidden: bool = False


class CaseFile(Record):
    """Cases for one part."""

    part: Name
    cases: list[CaseEntry]
    group: str = ""


class LimitsEntry(Record):
    """What one run may use."""

    cpu_seconds: Positive = Limits.cpu_seconds
    wall_seconds: Positive | None = None
    memory_mb: Positive = Limits.memory_mb
    output_mb: Positive = Limits.output_mb
    disk_mb: Positive = Limits.disk_mb
    processes: Several = Limits.processes
    threads: Several = Limits.threads
    stack_mb: Positive = Limits.stack_mb


class PartEntry(Record):
    """It has exactly one of 'cases', 'classes', 'files', 'style', 'compile' and 'played'."""

    name: Name
    points: Points | None = None
    cases: list[str | CaseEntry] = field(default_factory=list)
    program: str = ""
    generators: list[str] = field(default_factory=list)
    solver: str = ""
    locator: str = ""
    shrinker: str = ""
    misreadings: str = ""
    predictor: str = ""
    thorough: str = ""
    classes: list[RequiredClass] = field(default_factory=list)
    driver: str | list[str] = ""
    files: list[RequiredFile] = field(default_factory=list)
    style: Style | None = None
    compile: bool = False
    played: bool = False


class Edit(Record):
    """Replaces text that occurs once in a file."""

    file: Name
    old: Name
    new: str


class WrongEntry(Record):
    """A solution with a known mistake: one of its own, or edits of the reference."""

    sentence: Name
    name: str = ""
    path: str = ""
    edits: list[Edit] = field(default_factory=list)
    part: str = ""


class PlayerEntry(Record):
    """A function that plays against the program, and judges the parts that are 'played'."""

    function: Name
    sample_input: str = ""
    sample_words: str = ""
    playable: str = ""


class AssignmentFile(Record):
    """A ccc-judge assignment. Paths are relative to this file."""

    name: Name
    parts: Annotated[list[PartEntry], Meta(min_length=1)]
    reference: str | None = None
    wrong: list[str | WrongEntry] = field(default_factory=list)
    limits: LimitsEntry = field(default_factory=LimitsEntry)
    compare: Literal["exact", "lines", "tokens"] | None = None
    tolerance: Points = 0
    languages: list[Name] = field(default_factory=list)
    packages: list[Name] = field(default_factory=list)
    flags: dict[str, list[Name]] = field(default_factory=dict)
    player: PlayerEntry | None = None
    rubric: list[Criterion] = field(default_factory=list)
