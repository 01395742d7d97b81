"""The code that is tested, and what building it with some tests gives."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import Any

from judge.checks.session import Session
from judge.checks.unit_tests.copies import is_named_like
from judge.checks.unit_tests.spec import TestFile, TestId
from judge.errors import JudgeError
from judge.languages.language import Language, languages
from judge.model import Location, Part, Program, Verdict
from judge.programs.builder import Builder, try_language
from judge.programs.choosing.other_files import has_content
from judge.programs.toolchain import Toolchain
from judge.storage.cache import Cache
from judge.storage.files import temporary_folder
from judge.submission.provided import is_code, with_provided
from judge.submission.unpack import open_submission
from judge.text import decode, listing

NEAR_NAME = 0.65  # how alike two names must be, for one to be pointed out as the other

_DEFINED_NAME = re.compile(r"(?m)(?<=class )\w+|(?<=[\w>*&\]] )\w+(?=\s*\(.*\).*[:{;\n])")


@dataclass(frozen=True)
class Outcome:
    """What came of a test, or of all the tests of a file."""

    verdict: Verdict
    message: str = ""
    location: Location | None = None  # in the student's code
    public: str = ""  # what may be said of it even if the test is hidden
    title: str = ""  # the test's display name
    values: str = ""  # with which it failed
    assertion: str = ""  # the line of the test at which it failed, after its place
    share: float = 0  # of its points that a failed test gives, with @partial_credit
    skipped_values: str = ""  # those that a test which passed did not try


@dataclass(frozen=True)
class Suite:
    """A program that runs the tests of some files, or else why there is none."""

    groups: tuple[str, ...]
    program: Program | Outcome
    # The student's files and the teacher's, by the names that a stack trace has for them.
    own_files: dict[str, PurePosixPath] = field(default_factory=dict)
    test_files: dict[str, TestFile] = field(default_factory=dict)
    start_seconds: float = 0  # for the framework to start, before the language's time factor
    # What it means that a test reaches something which the work lacks, by the runner's key.
    lack: Callable[[str], Outcome | None] = lambda key: None
    not_built: dict[TestId, Outcome] = field(default_factory=dict)  # tests that were cut out
    if_not_found: Outcome | None = None  # why a test that no file declares may be gone too
    # Runs the tests without the student's statements that keep them from loading.
    lenient_program: Program | None = None
    lenient_groups: tuple[str, ...] = ()  # those that use something which the work has


class Work:
    """A submission, the reference or a wrong solution, with the tools to build it."""

    def __init__(self, session: Session, builder: Builder, folder: Path) -> None:
        self.session = session
        self.builder = builder
        self.submission = builder.submission
        self.sources = builder.sources
        self.notes: list[str] = []
        cache = session.options.cache
        build_cache = cache / "build" if cache else None
        rules = session.assignment.build
        self.tools = Toolchain(session.sandbox, self.sources, folder, rules, build_cache)

    def private_copy(self) -> "Work":
        """Return a copy whose files can be rewritten, without other parts seeing that."""
        folder = self.new_folder("copy")
        root = shutil.copytree(self.submission.root, folder / "work", symlinks=True)
        builder = self.builder.for_copy(replace(self.submission, root=root), folder / "build")
        copy = Work(self.session, builder, folder / "tests")
        copy.notes = self.notes
        return copy

    def new_folder(self, name: str) -> Path:
        folder = self.tools.new_output(name)
        folder.mkdir()
        return folder

    def tidy(self, message: str) -> str:
        """Take the judge's own folders out of a message."""
        message = message.replace(f"{self.submission.root}/", "")
        return re.sub(rf"{re.escape(str(self.tools.folder))}/\d+/(?:\w+/)*", "", message)

    def absence(self, name: str, suffixes: tuple[str, ...]) -> Outcome:
        """Say what it means that the tests use a file or a module which is not there."""
        own = self.submission.own_files
        message = f"The tests need {name}, which was not found. "
        message += f"The submission holds: {listing(map(str, own))}."
        has_code = any(file.suffix.lower() in suffixes for file in own)
        # Only a reference that does without it shows that it is not a library of the teacher's.
        may_be_library = has_code and not self.session.assignment.reference
        if may_be_library or self.may_lie_elsewhere(name.split()[-1], suffixes):
            return Outcome(Verdict.REVIEW, message, public=message)
        return Outcome(Verdict.MISSING, message, public=message)

    def may_lie_elsewhere(self, name: str, suffixes: tuple[str, ...]) -> bool:
        """Say whether a file that the judge can't test, such as a PDF, may hold this code."""
        written = [file for file in self.submission.own_files if file not in self.sources.starter]
        others = [file for file in written if file.suffix.lower() not in suffixes]
        if len(others) < len(written) or self.sources.starter:
            others = [file for file in others if is_named_like(file.name, name.partition(".")[0])]
        return bool(self.submission.unread) or any(has_content(self.sources, f) for f in others)

    def lack(self, what: str, name: str, tests: Sequence[TestFile], verdict: Verdict) -> Outcome:
        """Say that the tests need a function or a class, and what the work calls one like it."""
        message = f"The tests need {what}, which your code does not have."
        own = set()
        for file in filter(is_code, self.submission.own_files):
            own.update(_DEFINED_NAME.findall(self.sources.text(file)))
        own -= {word for file in tests for word in re.findall(r"\w+", file.text)}
        by_lower = {word.lower(): word for word in sorted(own)}
        for nearest in get_close_matches(name.lower(), by_lower, n=1, cutoff=NEAR_NAME):
            message += f" It has '{by_lower[nearest]}'."
        return Outcome(verdict, message, public=message)

    def machines_fault(self, location: Location | None) -> Outcome | None:
        """Say so if this machine lacks what the student's file needs, as a part with cases does."""
        for candidate in self.builder.candidates:
            if location and str(candidate.file) == location.file:
                program = self.builder.verify_toolchain(candidate)
                if program.failure and program.failure.is_undecided:
                    return Outcome(program.failure, program.message, location, program.message)
        return None

    def compile_error(self, message: str, location: Location | None) -> Outcome:
        """Blame an error on the student's file, unless the machine lacks what that file needs."""
        error = Outcome(Verdict.COMPILE_ERROR, message, location, public=message)
        return self.machines_fault(location) or error

    def require_language(self, language: Language) -> None:
        """Raise JudgeError unless the language works. Call this before blaming the work."""
        tools = self.tools
        folder = tools.new_output("probe")
        fault = try_language(language, folder, tools.sandbox, tools.flags(language), tools.cache)
        if fault:
            raise JudgeError(f"{language.name} does not work on this machine: {fault}")

    def data_files(self, files: Sequence[TestFile]) -> tuple[tuple[str, Path], ...]:
        """List what compiled tests find in their working folder. The teacher's files win."""
        submission = self.submission
        code = [file for file in submission.own_files if is_code(file)]
        top = code[0].parent if code else PurePosixPath()
        while not all(file.is_relative_to(top) for file in code):
            top = top.parent
        copies = {}
        for file in submission.own_files:
            if file.is_relative_to(top):
                copies[file.relative_to(top)] = submission.root / file
        teachers = {}
        for file in submission.provided:
            teachers[file.relative_to(submission.provided_folder)] = submission.root / file
        teachers |= {PurePosixPath(file.name): file.path for file in files}
        folders = {folder for name in teachers for folder in name.parents}
        for name in list(copies):
            if name in folders or not teachers.keys().isdisjoint(name.parents):
                del copies[name]
        data = []
        for name, path in (copies | teachers).items():
            if not is_code(name) and name.suffix != ".jar":
                data.append((str(name), path))
        return tuple(data)

    def built_once(self, key: object, build: Callable[[], Path]) -> Path:
        """Return a folder that `build` makes, from the cache if it can. Others wait for it."""
        return Cache(self.tools.cache, "compiled").folder_once(key, build) or build()


@contextmanager
def students_work(session: Session) -> Iterator[Work]:
    with temporary_folder() as folder:
        yield Work(session, session.builder, folder)


@contextmanager
def teachers_work(
    path: Path, part: Part[Any], session: Session, edits: tuple[tuple[str, str, str], ...] = ()
) -> Iterator[Work]:
    """Open the reference or a wrong solution, with these edits made in it."""
    with temporary_folder() as folder:
        submission = open_submission(path, folder / "opened", session.options.contained)
        if part.provided:
            submission = with_provided(submission, part.provided, folder / "joined")
        for name, old, new in edits:
            _edit(submission.root, name, old, new)
        builder = session.builder.for_copy(submission, folder / "build")
        yield Work(session, builder, folder / "tests")


def _edit(root: Path, name: str, old: str, new: str) -> None:
    file = root / name
    text = ""
    if file.resolve().is_relative_to(root) and file.is_file():
        text = decode(file.read_bytes())
    if text.count(old) != 1:
        raise JudgeError("A wrong solution can't be made. Run: ccc-judge audit")
    file.write_text(text.replace(old, new), encoding="utf-8")


def language_named(name: str) -> Language:
    return next(language for language in languages() if language.name == name)


def write_file(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
