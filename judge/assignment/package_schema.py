"""What the YAML files of a Kattis package may hold, in the legacy format and in 2025-09."""

import re
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, field

from judge.errors import AssignmentError
from judge.model.records import Points, Record
from judge.storage.yamlfile import YamlFile, read_text

Entry = TypeVar("Entry", bound=Record)
Positive = Annotated[float, Meta(gt=0, le=1_000_000)]
Words = str | list[str]

LEGACY_VERSIONS = ("legacy", "legacy-icpc")
NEW_VERSIONS = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")


class Multipliers(Record):
    ac_to_time_limit: Positive = 2
    time_limit_to_tle: Positive = 1.5


class LimitsEntry(Record):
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


class GradingEntry(Record):
    objective: Literal["max", "min"] = "max"
    show_test_data_groups: Any = None


class ProblemEntry(Record):
    """problem.yaml"""

    problem_format_version: str = "legacy"
    type: Words = "pass-fail"
    validation: str = ""
    validator_flags: str = ""
    limits: LimitsEntry | Literal[""] = ""
    grading: GradingEntry | Literal[""] = ""
    scoring: GradingEntry | Literal[""] = ""  # a later name of `grading`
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


class CaseEntry(Record):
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


class GroupEntry(CaseEntry):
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

    def __init__(self, path: Path, form: type[Entry]) -> None:
        self.path = path
        self._file = None
        self.value = form()
        if path.is_file() and has_values(path):
            self._file = YamlFile(path, form)
            self.value = self._file.value

    def error(self, message: str, *keys: str | int) -> AssignmentError:
        if self._file:
            return self._file.error(message, *keys)
        return AssignmentError(f"{self.path}: {message}")

    def has(self, key: str) -> bool:
        return msgspec.structs.asdict(self.value).get(key) is not None


def has_values(path: Path) -> bool:
    return re.search(r"(?m)^[ \t]*(?!---)[^\s#]", read_text(path)) is not None


def words(value: Words | None) -> list[str]:
    if isinstance(value, str):
        return value.split()
    return value or []
