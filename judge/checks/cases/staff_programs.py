"""Builds the reference or a generator beside a submission, where the student's program can't look.

Each is built once for a class. It runs in the submission's sandbox, as a second sandbox would have
to fork while the first has threads.
"""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from judge.checks.cases.spec import CasesPart
from judge.checks.cases.validators.programs import built_once
from judge.checks.session import Session
from judge.errors import JudgeError, SubmissionError
from judge.languages.c_cpp.building.rebuilder import SANITIZER_SETTINGS, rebuilder_for
from judge.model import Assignment, Case, Program, RequiredProgram, Verdict
from judge.model.program import ProvidedFile
from judge.programs.builder import Builder
from judge.programs.choosing.chooser import Chooser
from judge.sandbox.pool import Sandbox
from judge.storage.files import file_digest
from judge.submission.provided import with_provided
from judge.submission.unpack import open_submission

# Beyond the usual sanitizers, as an answer that rests on an overflow is nobody's to match.
STRICT_FLAGS = ("-fsanitize=signed-integer-overflow,shift,float-cast-overflow",)


@dataclass(frozen=True)
class StaffPrograms:
    assignment: Assignment
    sandbox: Sandbox
    cache: Path | None

    @classmethod
    def beside(cls, session: Session) -> "StaffPrograms":
        return cls(session.assignment, session.sandbox, session.options.cache)

    def solution(self, path: Path, part: CasesPart, sanitized: bool = False) -> Program | None:
        """Return the program at `path` that answers this part, or None if none builds."""

        def build(folder: Path) -> Program | None:
            return self._build(path, self.assignment, part.role, part.provided, sanitized, folder)

        facts = contents_of(path), self.facts(part), sanitized
        return built_once(self.sandbox, self.cache, facts, build)

    def generator(self, path: Path) -> Program | None:
        role = RequiredProgram("generator", Case("", "", "", "", arguments=("1",)))
        alone = replace(self.assignment, roles=(role,))

        def build(folder: Path) -> Program | None:
            return self._build(path, alone, role.name, (), False, folder)

        facts = contents_of(path), self.assignment.build
        return built_once(self.sandbox, self.cache, facts, build)

    def facts(self, part: CasesPart) -> object:
        """Return what a solution's build depends on, besides its own files."""
        samples = [(role.name, role.sample.input) for role in self.assignment.roles]
        provided = [(file.name, file.digest) for file in part.provided]
        return part.role, samples, provided, self.assignment.build

    def _build(
        self,
        path: Path,
        assignment: Assignment,
        role: str,
        provided: tuple[ProvidedFile, ...],
        sanitized: bool,
        folder: Path,
    ) -> Program | None:
        try:
            work = open_submission(path, folder / "handed-in", self.sandbox.contained)
        except SubmissionError:
            return None
        if provided:
            work = with_provided(work, provided, folder / "submission")
        rules = replace(assignment.build, languages=())
        if sanitized:
            flags = {name: (*rules.flags.get(name, ()), *STRICT_FLAGS) for name in ("C", "C++")}
            rules = replace(rules, flags=rules.flags | flags)
        build_cache = self.cache / "build" if self.cache else None
        builder = Builder(work, folder / "build", self.sandbox, rules, build_cache)
        wanted = [each for each in assignment.roles if each.name == role]
        candidates = Chooser(assignment, builder, self.sandbox).choose(wanted, {})[role].candidates
        if len(candidates) != 1:
            return None
        [program] = builder.build(candidates)
        if (
            program.failure
            and builder.verify_toolchain(candidates[0]).failure is Verdict.JUDGE_ERROR
        ):
            raise JudgeError(f"{path.name} can't be built")  # which must not stay in the cache
        if program.failure:
            return None
        if not sanitized:
            return program
        rebuilder = rebuilder_for(builder, candidates[0])
        checked = rebuilder.sanitized() if rebuilder else None
        if checked is None:
            return None
        # Nobody reads its reports, and naming the lines in one takes longer than many runs.
        settings = {name: f"{text}:symbolize=0" for name, text in SANITIZER_SETTINGS.items()}
        return replace(checked, environment=checked.environment | settings)


def files_of(path: Path) -> list[Path]:
    """List the files of one of the teacher's programs."""
    if path.is_file():
        return [path]
    files = []
    for file in sorted(path.rglob("*")):
        names = file.relative_to(path).parts
        if file.is_file() and not any(name.startswith((".", "__pycache__")) for name in names):
            files.append(file)
    return files


@cache
def contents_of(path: Path) -> list[tuple[str, str]]:
    return [(str(file.relative_to(path.parent)), file_digest(file)) for file in files_of(path)]
