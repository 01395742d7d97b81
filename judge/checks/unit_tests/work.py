"""The code that is tested, and what it means when the tests need something that it lacks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from os.path import commonpath
from pathlib import Path, PurePosixPath

from judge.checks.session import Session
from judge.checks.unit_tests.ability import ability_for
from judge.checks.unit_tests.spec import TestFile
from judge.errors import JudgeError
from judge.languages.file_kinds import PACKED_CODE
from judge.languages.language import language_of
from judge.model import Location, Verdict
from judge.programs.builder import Builder, try_language
from judge.programs.choosing.other_files import has_content
from judge.programs.toolchain import Toolchain
from judge.text import listing

NEAR_NAME = 0.65  # how alike two names must be, for one to be pointed out as the other

DataFiles = tuple[tuple[str, Path], ...]

_DEFINED_NAME = re.compile(r"(?m)(?<=class )\w+|(?<=[\w>*&\]] )\w+(?=\s*\(.*\).*[:{;\n])")


@dataclass(frozen=True)
class TestOutcome:
    """What came of a test, or of all the tests of a file."""

    verdict: Verdict
    message: str = ""
    location: Location | None = None  # in the student's code
    public: str = ""  # what may be said even if the test is hidden; a finding's key comes from it
    title: str = ""  # the test's display name
    values: str = ""  # with which it failed
    assertion: str = ""  # the line of the test at which it failed, after its place
    share: float = 0  # of its points that a failed test gives, with @partial_credit
    skipped_values: str = ""  # those that a test which passed did not try
    lacks: str = ""  # the runner's key for what the test needed


def public(verdict: Verdict, message: str, location: Location | None = None) -> TestOutcome:
    """Return an outcome whose message tells nothing of any test."""
    return TestOutcome(verdict, message, location, public=message)


class TestedWork:
    """A submission, the reference or a wrong solution, with the tests and the tools to build it."""

    def __init__(
        self, session: Session, builder: Builder, tests: Sequence[TestFile], folder: Path
    ) -> None:
        """`folder` is apart from the builder's, where other parts could read hidden tests."""
        self.session = session
        self.builder = builder
        self.submission = builder.submission
        self.sources = builder.sources
        self.tests = tests
        self.language = ability_for(next(file.name for file in tests if file.is_run)).language
        self.notes: list[str] = []
        shared = builder.tools
        self.tools = Toolchain(session.sandbox, self.sources, folder, shared.rules, shared.cache)

    def is_in_language(self, file: PurePosixPath) -> bool:
        """Say whether a file is code that these tests can test."""
        language = language_of(file)
        return language is not None and language.folder == self.language.folder

    def own_location(self, place: Location | None) -> Location | None:
        """Return a place that a tool names, if it is in a file of the student's."""
        file = PurePosixPath(self.tidy(place.file if place else ""))
        is_own = file in self.submission.own_files
        return Location(str(file), place.line) if place and is_own else None

    def tidy(self, message: str) -> str:
        """Take the judge's own folders out of a message."""
        message = message.replace(f"{self.submission.root}/", "")
        return re.sub(rf"{re.escape(str(self.tools.folder))}/\d+/(?:\w+/)*", "", message)

    def absence(self, name: str, sort: str = "") -> TestOutcome:
        """Say what it means that something is not there: a file, or a `sort` such as "class"."""
        what = f"the {sort} {name}" if sort else name
        own = self.submission.own_files
        message = f"The tests need {what}, which was not found. "
        message += f"The submission holds: {listing(map(str, own))}."
        # Only a reference that does without it shows that it is not a library of the teacher's.
        may_be_library = (
            any(map(self.is_in_language, own)) and not self.session.assignment.reference
        )
        is_in_doubt = may_be_library or self.may_lie_elsewhere(name)
        return public(Verdict.REVIEW if is_in_doubt else Verdict.MISSING, message)

    def may_lie_elsewhere(self, name: str) -> bool:
        """Say whether a file that the judge can't test, such as a PDF, may hold this code."""
        written = [file for file in self.submission.own_files if file not in self.sources.starter]
        others = [file for file in written if not self.is_in_language(file)]
        if len(others) < len(written) or self.sources.starter:
            others = [file for file in others if is_named_like(file.name, name.partition(".")[0])]
        return bool(self.submission.unread) or any(has_content(self.sources, f) for f in others)

    def lack(self, what: str, name: str, fault: str = "does not have") -> str:
        """Say that the tests need a function or a class, and what the work calls one like it."""
        code = map(self.sources.text, filter(language_of, self.submission.own_files))
        own = {word for text in code for word in _DEFINED_NAME.findall(text)}
        own -= {word for file in self.tests for word in re.findall(r"\w+", file.text)}
        by_lower = {word.lower(): word for word in sorted(own)}
        nearest = get_close_matches(name.lower(), by_lower, n=1, cutoff=NEAR_NAME)
        hint = f" It has '{by_lower[nearest[0]]}'." if nearest else ""
        return f"The tests need {what}, which your code {fault}.{hint}"

    def machines_fault(self, location: Location) -> TestOutcome | None:
        """Say so if this machine lacks what the student's file needs, as a part with cases does."""
        for candidate in self.builder.candidates:
            if str(candidate.file) == location.file:
                program = self.builder.verify_toolchain(candidate)
                if program.failure and program.failure.is_undecided:
                    return public(program.failure, program.message, location)
        return None

    def compile_error(self, message: str, location: Location) -> TestOutcome:
        """Blame an error on the student's file, unless the machine lacks what that file needs."""
        return self.machines_fault(location) or public(Verdict.COMPILE_ERROR, message, location)

    def require_language(self) -> None:
        """Raise JudgeError unless the language works. Call this before blaming the work."""
        tools, language = self.tools, self.language
        folder = tools.new_output("probe")
        fault = try_language(language, folder, tools.sandbox, tools.flags(language), tools.cache)
        if fault:
            raise JudgeError(f"{language.name} does not work on this machine: {fault}")

    def beside_teachers(
        self, own: dict[PurePosixPath, PurePosixPath], tests: dict[str, Path]
    ) -> dict[PurePosixPath, Path]:
        """Lay out a working folder, from places for the student's files. The teacher's win."""
        root, home = self.submission.root, self.submission.provided_folder
        teachers = {file.relative_to(home): root / file for file in self.submission.provided}
        teachers |= {PurePosixPath(name): path for name, path in tests.items()}
        folders = {folder for place in teachers for folder in place.parents}
        free = [p for p in own if p not in folders and teachers.keys().isdisjoint(p.parents)]
        return {place: root / own[place] for place in free} | teachers

    def data_files(self, files: Sequence[TestFile]) -> DataFiles:
        """List what compiled tests find in their working folder."""
        own = self.submission.own_files
        top = PurePosixPath(commonpath([str(f.parent) for f in own if language_of(f)] or [""]))
        places = {file.relative_to(top): file for file in own if file.is_relative_to(top)}
        laid_out = self.beside_teachers(places, {file.name: file.path for file in files})
        data = [p for p in laid_out if not language_of(p) and p.suffix not in PACKED_CODE]
        return tuple((str(place), laid_out[place]) for place in data)

    def new_folder(self, name: str) -> Path:
        folder = self.tools.new_output(name)
        folder.mkdir()
        return folder

    def built_once(self, facts: object, build: Callable[[], Path]) -> Path:
        """Return a folder that `build` makes, from the cache if it can. Others wait for it."""
        return self.tools.kept_folder(self.language, facts, build) or build()


def is_named_like(name: str, stem: str) -> bool:
    """Say whether a name is this stem in any letter case, perhaps with a suffix such as ' (1)'."""
    return re.match(rf"{re.escape(stem)}(?!\w)", name, re.IGNORECASE) is not None


def write_file(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
