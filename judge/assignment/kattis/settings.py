"""What the YAML files of a Kattis package may hold, in the legacy format and in 2025-09."""

import re
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, field

from judge.errors import AssignmentError
from judge.model.records import Points, Record
from judge.storage.yamlfile import YamlFile, read_text

Entry = TypeVar("Entry", bound=Record)
Positive = Annotated[float, Meta(gt=0, le=1_000_000)]
Words = str | list[str]

LEGACY_VERSIONS = ("legacy", "legacy-icpc")
VERSIONS = (*LEGACY_VERSIONS, "2025-09", "2025-09-draft", "2023-07", "2023-07-draft")


class Multipliers(Record):
    ac_to_time_limit: Positive = 2
    time_limit_to_tle: Positive = 1.5


class ProblemLimits(Record):
    time_limit: Positive | None = None
    time_multiplier: Positive | None = None
    time_multipliers: Multipliers | None = None
    time_resolution: Positive = 1
    memory: Positive = 2048
    output: Positive = 8
    code: Positive | None = None
    validation_time: Positive = 60
    validation_memory: Positive = 2048
    validation_output: Positive = 8
    # These change no verdict here.
    time_safety_margin: Any = None
    compilation_time: Any = None
    compilation_memory: Any = None
    validation_passes: Any = None


class Grading(Record):
    objective: Literal["max", "min"] = "max"
    show_test_data_groups: Any = None


class Problem(Record):
    """problem.yaml"""

    problem_format_version: str = "legacy"
    type: Words = "pass-fail"
    validation: str = ""
    validator_flags: str = ""
    limits: ProblemLimits | Literal[""] = ""
    grading: Grading | Literal[""] = ""
    scoring: Grading | Literal[""] = ""  # a later name of `grading`
    languages: Words = "all"
    constants: dict[str, Any] = field(default_factory=dict)
    # These change no verdict here.
    allow_file_writing: Any = None
    name: Any = None
    uuid: Any = None
    version: Any = None
    author: Any = None
    credits: Any = None
    source: Any = None
    source_url: Any = None
    license: Any = None
    rights_owner: Any = None
    embargo_until: Any = None
    keywords: Any = None

    @property
    def is_legacy(self) -> bool:
        return self.problem_format_version in LEGACY_VERSIONS

    @property
    def stated_limits(self) -> ProblemLimits:
        return self.limits or ProblemLimits()


class CaseSettings(Record):
    """NAME.yaml. A key that is None is inherited from the group."""

    args: list[str] | None = None
    output_validator_args: Words | None = None
    full_feedback: bool | None = None
    # These change no verdict here.
    hint: Any = None
    description: Any = None
    input_validator_args: Any = None
    input_visualizer_args: Any = None
    output_visualizer_args: Any = None


class GroupSettings(CaseSettings):
    """test_group.yaml, or testdata.yaml"""

    max_score: Points | Literal["unbounded"] | None = None
    score_aggregation: Literal["pass-fail", "sum", "min"] | None = None
    require_pass: Words | None = None
    static_validation_score: Any = None
    static_validator_args: Any = None
    # Legacy.
    output_validator_flags: str | dict[str, str] | None = None
    on_reject: Literal["break", "continue"] | None = None
    grading: Literal["default", "custom"] | None = None
    grader_flags: str | None = None
    accept_score: Points | None = None
    reject_score: float | None = None
    range: Any = None
    input_validator_flags: Any = None


class Settings(Generic[Entry]):
    """One of these files. Where it is absent or holds only comments, each key has its default."""

    def __init__(self, path: Path, form: type[Entry], above: "Settings[Any] | None" = None) -> None:
        self.path = path
        self._above = above
        self._file = YamlFile(path, form) if has_values(path) else None
        self.value: Entry = self._file.value if self._file else form()

    def has(self, key: str) -> bool:
        return getattr(self.value, key, None) is not None

    def inherited(self, key: str) -> Any:
        """Return the key's value here, or else in the nearest group above that has one."""
        return getattr((self._holder(key) or self).value, key, None)

    def error(self, message: str, key: str, *inner_keys: str) -> AssignmentError:
        """Return a refusal, with the file and line that the key's value comes from."""
        if file := (self._holder(key) or self)._file:
            return file.error(message, key, *inner_keys)
        return AssignmentError(f"{self.path}: {message}")

    def unsupported(self, what: str, key: str, *inner_keys: str) -> AssignmentError:
        return self.error(f"{what} is not supported", key, *inner_keys)

    def _holder(self, key: str) -> "Settings[Any] | None":
        if self.has(key):
            return self
        return self._above and self._above._holder(key)


def has_values(path: Path) -> bool:
    return path.is_file() and bool(re.search(r"(?m)^[ \t]*(?!---)[^\s#]", read_text(path)))


def words(value: Words | None) -> list[str]:
    if isinstance(value, str):
        return value.split()
    return value or []
