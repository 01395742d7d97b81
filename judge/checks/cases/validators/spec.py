"""What judges a part's runs in place of the comparison."""

from dataclasses import dataclass, field
from pathlib import Path

from judge.model import Case, Limits
from judge.model.program import ProvidedFile

OPTIMISED: dict[str, tuple[str, ...]] = {"C": ("-O2",), "C++": ("-O2",)}
LIMITS = Limits(
    cpu_seconds=10, wall_seconds=10, memory_mb=2048, output_mb=64, disk_mb=64, stack_mb=256
)


@dataclass(frozen=True)
class OwnProgram:
    """The sources of one of the teacher's programs."""

    name: str
    files: tuple[ProvidedFile, ...]
    entry: str = ""  # the file to start, if the teacher has named one
    origin: str = field(default="", compare=False)  # where it is named


@dataclass(frozen=True)
class Timing:
    """How a package's time limit follows from its accepted submissions."""

    accepted: tuple[OwnProgram, ...]
    multiplier: float
    resolution: float
    cases_digest: str
    cases: tuple[Case, ...] = field(compare=False)  # all of the package's


@dataclass(frozen=True)
class Contest:
    """What a package asks of one part, besides its validator."""

    folder: Path = field(compare=False)
    tolerance: float = 0  # the assignment's as it was loaded; any other is the user's
    is_time_stated: bool = False  # then it is the same for every language
    timing: Timing | None = None
    code_kb: float | None = None
    required: tuple[Case, ...] = ()  # of other groups, which must pass for this one to be run


@dataclass(frozen=True)
class Validator:
    programs: tuple[OwnProgram, ...]  # all must accept; without any, default.py compares
    is_interactive: bool = False
    limits: Limits = LIMITS
    shared_flags: tuple[str, ...] = ()
    flags: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by `full_name`
    contest: Contest | None = None

    @property
    def title(self) -> str:
        return "interactor" if self.is_interactive else "checker"

    def flags_for(self, case: Case) -> tuple[str, ...]:
        return self.shared_flags + self.flags.get(full_name(case), ())


def full_name(case: Case) -> str:
    return f"{case.group}/{case.name}"
