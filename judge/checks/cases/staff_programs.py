"""Builds the teacher's programs: solutions, generators, checkers and interactors.

Each gets a folder that the student's program can't read. They run in the submission's sandbox, as a
second sandbox would have to fork while the first has threads.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath

from judge.checks.cases.memory import Memory
from judge.checks.cases.once import once
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.validators.sources import paths_under, read_program
from judge.checks.cases.validators.spec import StaffSources
from judge.checks.session import Session
from judge.errors import AssignmentError, JudgeError, SubmissionError
from judge.languages.language import language_of, optimised_flags
from judge.model import Assignment, BuildRules, Program, Submission, Verdict, WrongSolution
from judge.programs.builder import Builder
from judge.programs.choosing.chooser import Chooser
from judge.programs.discover import Candidate, Form
from judge.sandbox.pool import Sandbox
from judge.storage.files import file_digest, temporary_folder
from judge.submission.provided import with_provided
from judge.submission.unpack import open_submission
from judge.text import decode, listing, shorten


@dataclass(frozen=True)
class StaffPrograms:
    """`solution`, `generator` and `validator` build a program once for a whole class."""

    assignment: Assignment
    sandbox: Sandbox
    cache: Path | None

    @classmethod
    def beside(cls, session: Session) -> "StaffPrograms":
        return cls(session.assignment, session.sandbox, session.options.cache)

    def solution(self, path: Path, part: CasesPart, sanitized: bool = False) -> Program | None:
        """Return the program at `path` that answers this part, or None if none builds."""
        facts = contents_of(path), self.facts(part), sanitized
        return self._once(facts, lambda folder: self.build_solution(path, part, folder, sanitized))

    def generator(self, path: Path) -> Program | None:
        facts = contents_of(path), self.assignment.build
        return self._once(facts, lambda folder: self.build(read_program(path), folder))

    def validator(self, sources: StaffSources) -> Program:
        """Return a checker or an interactor. Refuse one that does not build."""
        rules = BuildRules(flags=optimised_flags(), packages=self.assignment.build.packages)

        def build(folder: Path) -> Program:
            program = self.build(sources, folder, rules)
            if program.failure is Verdict.JUDGE_ERROR or not program.failure:
                return program
            reason = _first_error(program.message)
            raise AssignmentError(f"{sources.origin}: {sources.name} does not build: {reason}")

        program = self._once((sources.contents, rules), build)
        assert program
        return program

    def facts(self, part: CasesPart) -> object:
        """Return what a solution's build depends on, besides its own files."""
        samples = [(role.name, role.sample.input) for role in self.assignment.roles]
        provided = [(file.name, file.digest) for file in part.provided]
        return part.role, samples, provided, self.assignment.build

    def build_solution(
        self, path: Path, part: CasesPart, folder: Path, sanitized: bool = False
    ) -> Program:
        """Build a solution in an empty folder, as if it were handed in. The program may fail."""
        try:
            work = open_submission(path, folder / "handed-in", self.sandbox.contained)
        except SubmissionError as error:
            return Program(path.name, "", failure=Verdict.MISSING, message=str(error))
        if part.provided:
            work = with_provided(work, part.provided, folder / "submission")
        builder = self._builder(work, folder, self.assignment.build)
        wanted = [role for role in self.assignment.roles if role.name == part.role]
        choice = Chooser(self.assignment, builder, self.sandbox).choose(wanted, {})[part.role]
        program = _build_only_one(path.name, builder, choice.candidates)
        if program.failure or not sanitized:
            return program
        language = choice.candidates[0].language
        checked = language and language.ability(Memory).sanitized(builder, choice.candidates[0])
        return checked or replace(program, failure=Verdict.SKIPPED)

    def build(
        self, sources: StaffSources, folder: Path, rules: BuildRules | None = None
    ) -> Program:
        """Build just these files in an empty folder, by default with the assignment's flags."""
        root = folder / "source"
        root.mkdir()
        for file in sources.files:
            (root / file.name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.path, root / file.name)
        if not sources.entry and ((root / "build").is_file() or (root / "run").is_file()):
            from judge.checks.cases.validators.scripts import build_by_script

            return build_by_script(sources.name, root, self.sandbox)
        files = tuple(PurePosixPath(file.name) for file in sources.files)
        work = Submission(sources.name, root, files, False, ())
        builder = self._builder(work, folder, rules or self.assignment.build)
        return _build_only_one(sources.name, builder, _entries(sources, builder.candidates))

    def _builder(self, work: Submission, folder: Path, rules: BuildRules) -> Builder:
        in_any_language = replace(rules, languages=())
        build_cache = self.cache / "build" if self.cache else None
        return Builder(work, folder / "build", self.sandbox, in_any_language, build_cache)

    def _once(self, facts: object, build: Callable[[Path], Program]) -> Program | None:
        """Return a copy of the program that `build` makes in an empty folder, unless it fails."""
        from judge.checks.cases.packed_programs import pack, unpack

        def build_and_pack() -> bytes:
            folder = self.sandbox.new_folder()
            program = build(folder)
            if program.failure is Verdict.JUDGE_ERROR:  # which must not stay in the cache
                raise JudgeError(f"{program.name} can't be built. {_first_error(program.message)}")
            return b"" if program.failure else pack(program, folder)

        packed = once(self.cache, ("program", facts), build_and_pack)
        return unpack(packed, self.sandbox.new_folder()) if packed else None


def _entries(sources: StaffSources, candidates: list[Candidate]) -> list[Candidate]:
    if sources.entry:
        return [each for each in candidates if str(each.file) == sources.entry]
    programs = [each for each in candidates if each.form is Form.SOURCE]
    mains = [each for each in programs if each.file.stem.strip("_").lower() == "main"]
    return mains or programs or candidates


def _build_only_one(name: str, builder: Builder, candidates: list[Candidate]) -> Program:
    if not candidates:
        return Program(name, "", failure=Verdict.MISSING, message="No program was found in it.")
    if len(candidates) > 1:
        names = listing(str(each.file) for each in candidates)
        message = f"Any of these could be the program: {names}."
        return Program(name, "", failure=Verdict.REVIEW, message=message)
    [program] = builder.build(candidates)
    return builder.verify_toolchain(candidates[0]) if program.failure else program


def _first_error(message: str) -> str:
    """Leave out the source that a compiler quotes, as `grade` puts this in students' reports."""
    lines = message.splitlines() or [""]
    errors = [line for line in lines if "error" in line.lower()]
    return shorten((errors or lines)[0].strip(), 300)


@contextmanager
def with_edits(wrong: WrongSolution) -> Iterator[Path]:
    """Give a wrong solution as a path that can be judged, with its edits made."""
    if not wrong.edits:
        yield wrong.path
        return
    with temporary_folder() as temporary:
        copy = temporary / wrong.path.name
        if wrong.path.is_dir():
            folder = shutil.copytree(wrong.path, copy)
        else:
            shutil.copy(wrong.path, copy)
            folder = temporary
        for name, old, new in wrong.edits:
            file = folder / name
            text = ""
            if file.resolve().is_relative_to(temporary) and file.is_file():
                text = decode(file.read_bytes())
            if text.count(old) != 1:
                raise AssignmentError(
                    f"The wrong solution '{wrong.name}' edits text that is in {name} "
                    f"{text.count(old)} times, not once: {old!r}"
                )
            file.write_text(text.replace(old, new), encoding="utf-8")
        yield copy


def files_of(path: Path) -> list[Path]:
    """List the files of one of the teacher's programs."""
    return [path] if path.is_file() else paths_under(path)


def code_of(path: Path) -> str:
    """Return all the source text of one of the teacher's programs."""
    files = [file for file in files_of(path) if file == path or language_of(file)]
    return "\n".join(decode(file.read_bytes()) for file in files)


@cache
def contents_of(path: Path) -> list[tuple[str, str]]:
    return [(str(file.relative_to(path.parent)), file_digest(file)) for file in files_of(path)]
