"""One submission, opened and ready to be checked."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from judge.checks.cases.validators.sources import read_with_neighbours
from judge.model import (
    Assignment,
    Hook,
    Judgement,
    Options,
    Program,
    RequiredProgram,
    Submission,
    Verdict,
)
from judge.model.program import ProvidedFile
from judge.programs.builder import Builder
from judge.programs.choosing.chooser import Choice, Chooser
from judge.programs.discover import Candidate
from judge.sandbox.keeping import sandbox_for
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission.provided import with_provided
from judge.submission.teachers_files import TeachersFiles
from judge.submission.unpack import open_submission
from judge.text import listing

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, and of how much


def no_progress(task: str, done: int, total: int) -> None:
    """Show nothing."""


@dataclass(frozen=True)
class Session:
    """What every check works with: the submission, its programs, and a sandbox to run them in."""

    assignment: Assignment
    options: Options
    submission: Submission
    sandbox: Sandbox
    builder: Builder
    choices: dict[str, Choice]  # by role
    progress: Progress
    # What a check keeps between its calls, such as a built validator. Each is under its own type.
    memories: dict[type, Any] = field(default_factory=dict)

    def program(self, candidate: Candidate) -> Program:
        """Return the candidate's program, which is built only once."""
        return self.builder.build([candidate])[0]

    def without_provided(self) -> "Session":
        """Return the session as it is seen by a check of what was handed in."""
        if not self.submission.provided:
            return self
        submission = replace(self.submission, files=self.submission.own_files)
        own = [each for each in self.builder.candidates if each not in self.builder.drivers]
        current = [each for each in own if not each.spare] or own
        choices = dict(self.choices)
        for role, choice in self.choices.items():
            if set(choice.candidates) & set(self.builder.drivers):
                choices[role] = replace(choice, candidates=current)
        return replace(self, submission=submission, choices=choices)

    def absence(self, role: str) -> Judgement:
        """Return what it means that no program was found for this role."""
        message = "No program was found"
        if len(self.assignment.roles) > 1:
            message = f"No program for Part {role} was found"
        doubt = self.choices[role].doubt
        if doubt:
            return Verdict.REVIEW, f"{message}, but {doubt}."
        if self.submission.unread:
            return Verdict.REVIEW, f"{message}, but not everything could be opened."
        reference = self.assignment.reference
        if reference and reference.is_file() and any(c.candidates for c in self.choices.values()):
            return Verdict.REVIEW, f"{message}, but the parts may all test one program."
        if self.submission.replaced:
            names = listing(map(str, self.submission.replaced))
            return Verdict.REVIEW, f"{message}, but provided files have replaced {names}."
        own = [each for each in self.submission.own_files if each not in self.submission.starter]
        files = listing(map(str, own)) or "only files that are provided"
        if self.submission.starter:
            files = listing(map(str, own)) or "nothing"
            message += ". Besides unchanged starter code, the submission holds"
            return Verdict.MISSING, f"{message}: {files}."
        return Verdict.MISSING, f"{message}. The submission holds: {files}."

    def why_not_runnable(self, role: str) -> Judgement | None:
        """Return why this role has no one program that runs, or None if it has."""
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
    progress: Progress = no_progress,
) -> Iterator[Session]:
    """Unpack the work, start a sandbox and choose the programs. Nothing outlasts the block."""
    beside_work = [work.resolve().parent, work] if isinstance(work, Path) else []
    with temporary_folder() as folder:
        provided = _provided_files(assignment)
        if isinstance(work, Path):
            root = folder / ("handed-in" if provided else "submission")
            submission = open_submission(
                work, root, options.contained, teachers_files(work, assignment, options)
            )
        else:
            submission = work
        if provided and not submission.provided:
            submission = with_provided(submission, provided, folder / "submission")
        with open_sandbox(folder / "runs", assignment, options, beside_work) as sandbox:
            build_cache = options.cache / "build" if options.cache else None
            builder = Builder(submission, folder / "build", sandbox, assignment.build, build_cache)
            chooser = Chooser(assignment, builder, sandbox)
            choices = chooser.choose(
                _wanted_roles(assignment), _chosen_by_staff(assignment, options)
            )
            yield Session(assignment, options, submission, sandbox, builder, choices, progress)


@contextmanager
def open_sandbox(
    folder: Path, assignment: Assignment, options: Options, also_private: Sequence[Path] = ()
) -> Iterator[Sandbox]:
    """Start a sandbox in a new folder, closed to the assignment's files and to the cache."""
    private = [*assignment.private, *options.unrelated, *also_private]
    if options.cache:
        private.append(options.cache)
    with sandbox_for(folder, (options.jobs, options.contained, tuple(private))) as sandbox:
        if options.contained:
            sandbox.require_containment()
        yield sandbox


def teachers_files(work: Path, assignment: Assignment, options: Options) -> TeachersFiles:
    """Return what is the assignment's, wherever it lies, and so no part of this work or class."""
    paths = [*assignment.private]
    paths += [file.path for part in assignment.parts for file in part.provided]
    paths += [file.path for role in assignment.roles for file in role.provided]
    for hook in {named.file for named in assignment.code if isinstance(named, Hook)}:
        if hook.is_relative_to(os.path.realpath(work)):
            paths += [file.path for file in read_with_neighbours(hook, "").files]
    programs = [named for named in assignment.code if isinstance(named, Path)]
    return TeachersFiles.around(work, paths, [*programs, *filter(None, [options.cache])])


def _provided_files(assignment: Assignment) -> list[ProvidedFile]:
    """List the files of all the parts. Parts that differ in them need a session each."""
    files = {}
    for part in assignment.parts:
        files.update({file.name: file for file in part.provided})
    return list(files.values())


def _wanted_roles(assignment: Assignment) -> list[RequiredProgram]:
    """Return the programs that the parts name, or all of them if no part names one."""
    named = {part.role for part in assignment.parts}
    wanted = [role for role in assignment.roles if role.name in named]
    return wanted or list(assignment.roles)


def _chosen_by_staff(assignment: Assignment, options: Options) -> dict[str, str]:
    """Return the paths of --program by role, without those that are for a part itself."""
    from judge.checks.kinds import KINDS  # which import this file

    roles = {role.name for role in assignment.roles}
    roles -= {part.name for part in assignment.parts if KINDS[part.kind].chooses_own_files}
    roles |= {part.role for part in assignment.parts}
    return {name: path for name, path in options.programs.items() if name in roles}
