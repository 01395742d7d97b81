"""A submission, opened and ready to be checked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from judge.model import Assignment, Kind, Options, Program, RequiredProgram, Submission, Verdict
from judge.programs.builder import Builder
from judge.programs.choosing.chooser import Choice, Chooser
from judge.programs.discover import Candidate
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission.unpack import open_submission
from judge.text import listing

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, and of how much


@dataclass(frozen=True)
class Session:
    assignment: Assignment
    options: Options
    submission: Submission
    sandbox: Sandbox
    builder: Builder
    choices: dict[str, Choice]  # by role
    progress: Progress

    def program(self, candidate: Candidate) -> Program:
        return self.builder.build([candidate])[0]

    def absence(self, role: str) -> tuple[Verdict, str]:
        """What it means that no program was found for this role."""
        which = f" for Part {role}" if len(self.assignment.roles) > 1 else ""
        message, doubt = f"No program{which} was found", self.choices[role].doubt
        if doubt or self.submission.unread:
            return Verdict.REVIEW, f"{message}, but {doubt or 'not everything could be opened'}."
        files = listing(map(str, self.submission.files))
        return Verdict.MISSING, f"{message}. The submission holds: {files}."

    def obstacle(self, role: str) -> tuple[Verdict, str] | None:
        """Why this role has no one program that runs."""
        candidates = self.choices[role].candidates
        if not candidates:
            return self.absence(role)
        if len(candidates) > 1:
            names = listing(str(candidate.file) for candidate in candidates)
            return Verdict.REVIEW, f"Any of these could be the program: {names}."
        if not self.program(candidates[0]).failure:
            return None
        program = self.builder.verify_toolchain(candidates[0])
        return program.failure or Verdict.COMPILE_ERROR, program.message


@contextmanager
def open_session(
    work: Path | Submission,
    assignment: Assignment,
    options: Options,
    progress: Progress = lambda *_: None,
) -> Iterator[Session]:
    with temporary_folder() as folder:
        cache = options.cache
        private = (*assignment.private, *([cache] if cache else []))
        if isinstance(work, Path):
            submission = open_submission(work, folder / "submission")
            private += (work.resolve().parent, work)
        else:
            submission = work
        with Sandbox(folder / "runs", options.jobs, options.contained, private) as sandbox:
            if options.contained:
                sandbox.require_containment()
            builder = Builder(
                submission, folder / "build", sandbox, assignment.build, cache and cache / "build"
            )
            roles = _wanted_roles(assignment, assignment.roles)
            choices = Chooser(assignment, builder, sandbox).choose(roles, options.programs)
            yield Session(assignment, options, submission, sandbox, builder, choices, progress)


def _wanted_roles(
    assignment: Assignment, roles: Sequence[RequiredProgram]
) -> list[RequiredProgram]:
    """Those that have cases to run, or else all of them."""
    wanted = {part.role for part in assignment.parts if part.kind is Kind.CASES}
    return [role for role in roles if role.name in wanted or not wanted]
