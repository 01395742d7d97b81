"""What a part with unit tests holds."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

Span = tuple[int, int]  # the first byte, and the one after the last


class TestId(NamedTuple):
    """Names a test. Without a variant it stands for all variants, and without a name for a file."""

    group: str  # the name of its file, without the suffix
    name: str = ""
    variant: str = ""  # of a test that is run with several values

    @property
    def label(self) -> str:
        return f"{self.name}[{self.variant}]" if self.variant else self.name

    @property
    def wider(self) -> tuple["TestId", ...]:
        """This id, and those that stand for it among others."""
        return self, TestId(self.group, self.name), TestId(self.group)

    def matches(self, pattern: str) -> bool:
        """Say whether a pattern names the test or its class, with or without its file."""
        names = [self.name] if self.name else []
        if "." in self.name and " " not in self.name:  # a sentence may hold a full stop too
            names += [*self.name.rsplit(".", 1), self.name.replace(".", "::")]
        patterns = [pattern]
        if pattern.startswith((f"{self.group}/", f"{self.group}.")):
            patterns.append(pattern[len(self.group) + 1 :])
        return "*" in patterns[1:] or any(fits(each, name) for each in patterns for name in names)


@dataclass(frozen=True)
class Declared:
    """A test as its file declares it."""

    name: str
    span: Span
    may_have_variants: bool = False
    weight: float | None = None  # by a mark in the file, as are the next two
    is_hidden: bool = False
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


@dataclass(frozen=True)
class TestsSpec:
    language: str
    files: tuple[TestFile, ...]
    hidden: tuple[str, ...] = ()  # names and patterns
    weights: dict[TestId, float] = field(default_factory=dict, compare=False)
    # Only running the reference tells a test's variants, so `mark` can't give them new weights.
    variant_weights: tuple[tuple[TestId, float], ...] = ()
    reference_digest: str = ""  # as the reference gives the list of tests

    def declared(self, test: TestId) -> Declared:
        """Return a test's declaration, which has no marks if the test is made at run time."""
        tests = (each for file in self.files if file.group == test.group for each in file.tests)
        return next((each for each in tests if each.name == test.name), Declared("", (0, 0)))

    def is_hidden(self, test: TestId) -> bool:
        return self.declared(test).is_hidden or any(map(test.matches, self.hidden))

    def is_secret(self, test: TestId) -> bool:
        """Say whether students may not see a test's source or its message."""
        return bool(self.declared(test).shown_message) or self.is_hidden(test)


@dataclass(frozen=True)
class StudentTestsSpec:
    patterns: tuple[str, ...]
    wrong_names: tuple[str, ...]
    digest: str  # of the reference and the wrong solutions


def fits(pattern: str, name: str) -> bool:
    """Say whether a name fits a pattern in which * is any text, and all else is as written."""
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), name, re.DOTALL))
