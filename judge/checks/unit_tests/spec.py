"""What a part with unit tests holds."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple


class TestId(NamedTuple):
    """Names a test. Without a variant it stands for all variants, and without a name for a file."""

    group: str  # the name of its file, without the suffix
    name: str = ""
    variant: str = ""  # of a test that is run with several values

    @property
    def label(self) -> str:
        if self.variant:
            return f"{self.name}[{self.variant}]"
        return self.name

    @property
    def wider(self) -> tuple["TestId", ...]:
        """This id, and those that stand for it among others."""
        return self, TestId(self.group, self.name), TestId(self.group)


@dataclass(frozen=True)
class Declared:
    """A test as its file declares it."""

    name: str
    span: tuple[int, int]  # its bytes in the file
    may_have_variants: bool = False
    weight: float = 1
    is_hidden: bool = False  # by a mark in the file
    shown_message: str = ""  # in place of the framework's, as @hide_errors asks


@dataclass(frozen=True)
class TestFile:
    """A file of tests, or one that they need."""

    name: str  # its path among the others
    digest: str
    path: Path = field(compare=False)
    content: bytes = field(compare=False)
    tests: tuple[Declared, ...] = field(default=(), compare=False)
    is_run: bool = False  # or else it only serves the others

    @property
    def text(self) -> str:
        return self.content.decode(errors="replace")

    @property
    def group(self) -> str:
        return PurePosixPath(self.name).stem

    def tests_at(self, line: int) -> list[Declared]:
        offset = offset_of(self.content, line)
        return [test for test in self.tests if test.span[0] <= offset < test.span[1]]


@dataclass(frozen=True)
class TestsSpec:
    language: str
    files: tuple[TestFile, ...]
    hidden: tuple[str, ...] = ()  # names and patterns
    weights: dict[TestId, float] = field(default_factory=dict, compare=False)
    # Only running the reference tells a test's variants, so `mark` can't give them new weights.
    variant_weights: tuple[tuple[TestId, float], ...] = ()
    reference_digest: str = ""  # as the reference gives the list of tests

    def declared(self, test: TestId) -> Declared | None:
        for file in self.files:
            if file.group == test.group:
                for declared in file.tests:
                    if declared.name == test.name:
                        return declared
        return None


@dataclass(frozen=True)
class StudentTestsSpec:
    patterns: tuple[str, ...]
    wrong_names: tuple[str, ...]
    digest: str  # of the reference and the wrong solutions


def offset_of(content: bytes, line: int) -> int:
    """Return where the text of a line starts."""
    *before, text = content.split(b"\n")[:line] or [b""]
    return sum(len(each) + 1 for each in before) + len(text) - len(text.lstrip())
