"""What judges a part's runs in place of the comparison.

Stored evidence is tied to a hash of these fields, so renaming one would void it.
"""

from dataclasses import dataclass, field
from pathlib import Path

from judge.model import Case, Limits
from judge.model.program import ProvidedFile

FALLBACK_SECONDS = 5  # for a package's case, where none of its accepted submissions runs here
LIMITS = Limits(
    cpu_seconds=10, wall_seconds=10, memory_mb=2048, output_mb=64, disk_mb=64, stack_mb=256
)


@dataclass(frozen=True)
class StaffSources:
    """The sources of one of the teacher's programs."""

    name: str
    files: tuple[ProvidedFile, ...]
    entry: str = ""  # the file to start, if the teacher has named one
    origin: str = field(default="", compare=False)  # where it is named

    @property
    def contents(self) -> object:
        """What tells it from any other program, wherever it lies."""
        return self.entry, [(file.name, file.digest) for file in self.files]


@dataclass(frozen=True)
class Timing:
    """How a package's time limit follows from its accepted submissions."""

    accepted: tuple[StaffSources, ...]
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
    programs: tuple[StaffSources, ...]  # all must accept; without any, default.py compares
    is_interactive: bool = False
    limits: Limits = LIMITS
    shared_flags: tuple[str, ...] = ()
    flags: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by "group/case"
    contest: Contest | None = None

    @property
    def title(self) -> str:
        return "interactor" if self.is_interactive else "checker"

    def flags_for(self, case: Case) -> tuple[str, ...]:
        return self.shared_flags + self.flags.get(f"{case.group}/{case.name}", ())
