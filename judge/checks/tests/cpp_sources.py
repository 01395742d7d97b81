"""Compiles a student's C and C++ sources into a library that tests can be linked with."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from judge.checks.tests.frameworks import framework_of
from judge.checks.tests.work import Outcome, Work, language_named
from judge.errors import JudgeError
from judge.model import Location
from judge.programs.cpp.includes import INCLUDE_LINE
from judge.programs.cpp.native import NativeBuilder
from judge.programs.cpp.projects import read_projects
from judge.programs.discover import discover
from judge.programs.languages import fill
from judge.programs.toolchain import CompileResult, first_errors
from judge.submission.provided import is_code

_ERROR_PLACE = re.compile(r"(?m)^(?:\./)*([^\n:]+):(\d+):\d+: (?:fatal )?error")


@dataclass
class StudentObjects:
    archives: list[Path] = field(default_factory=list)  # and the provided object files
    # Why each of the other sources is not in it. That matters only if the tests need it.
    broken: dict[PurePosixPath, Outcome] = field(default_factory=dict)


def usable_files(work: Work, test_names: Collection[str]) -> list[PurePosixPath]:
    """List the sources and headers, but not those named like a test's or a framework's file."""
    reserved = {PurePosixPath(name).name.lower() for name in test_names}
    usable = []
    for file in work.submission.files:
        if not is_code(file) or file.suffix.lower() in (".java", ".py"):
            continue
        is_framework = framework_of(file.name) or {"gtest", "gmock", "catch2"} & set(file.parts)
        if not (is_framework or file.stem == "catch_amalgamated" or file.name.lower() in reserved):
            work.sources.text(file)  # converts UTF-16
            usable.append(file)
    return sorted(usable, key=lambda file: (work.sources.looks_spare(file), len(file.parts)))


def compile_sources(work: Work, usable: list[PurePosixPath]) -> StudentObjects:
    projects = read_projects(work.sources)
    candidates = discover(work.sources, projects)  # unlike the builder's, with provided libraries
    native = NativeBuilder(work.sources, projects, candidates, work.tools)
    compilable = {each.file for each in candidates if each.language}
    sources = [file for file in usable if file in compilable and not _holds_tests(work, file)]
    flags = []
    for folder in dict.fromkeys(file.parent for file in usable):
        flags += ["-idirafter", f"./{folder}"]

    def compile_one(source: PurePosixPath) -> CompileResult:
        return native.compile(source, flags)

    steps = dict(zip(sources, work.session.sandbox.map(compile_one, sources), strict=True))
    objects = StudentObjects()
    for source in sources:
        if not steps[source].failure:
            continue
        # Building it as a program makes the usual allowances, and tells what the machine lacks.
        [program] = native.build([source])
        step = steps[source] = compile_one(source)
        if step.failure:
            verdict, message = step.failure, work.tidy(first_errors(step.messages))
            if program.failure and program.failure.is_undecided:
                verdict, message = program.failure, program.message
            location = error_location(work, message)
            objects.broken[source] = Outcome(verdict, message, location, public=message)

    # An old copy must not stand in for a source that is broken.
    is_any_broken = not all(map(work.sources.looks_spare, objects.broken))
    files = []
    for source, step in steps.items():
        if not step.failure and not (is_any_broken and work.sources.looks_spare(source)):
            files.append(step.output)
    if files:
        objects.archives.append(_archive(work, files))
    for file in sorted(work.submission.provided, key=lambda each: (each.suffix != ".o", each)):
        if file.suffix in (".o", ".a"):
            objects.archives.append(work.submission.root / file)
    return objects


def error_location(work: Work, message: str) -> Location | None:
    """Return the place of the first error, if that is in a file of the student's."""
    place = _ERROR_PLACE.search(message)
    if place and PurePosixPath(place[1]) in work.submission.own_files:
        return Location(str(PurePosixPath(place[1])), int(place[2]))
    return None


def _holds_tests(work: Work, source: PurePosixPath) -> bool:
    return any(
        framework_of(line["name"]) for line in INCLUDE_LINE.finditer(work.sources.text(source))
    )


def _archive(work: Work, files: list[Path]) -> Path:
    """Pack the objects, so that the linker takes only what it needs. Each main becomes private."""
    archive = work.tools.new_output("code.a")
    for words in (["ar", "qcs", archive, *files], ["objcopy", "--localize-symbol=main", archive]):
        command = fill(list(map(str, words)))
        step = work.tools.run(language_named("C++"), command, archive)
        if step.failure:
            raise JudgeError(f"{words[0]} does not work on this machine: {step.messages}")
    return archive
