"""Finds a student's C and C++ files, and compiles them into a library for the tests."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.copies import Copies, Version, is_named_like
from judge.checks.unit_tests.definitions import cpp_definitions
from judge.checks.unit_tests.frameworks import framework_of
from judge.checks.unit_tests.spec import TestFile
from judge.checks.unit_tests.work import Outcome, Work, language_named, write_file
from judge.errors import JudgeError
from judge.languages.c_cpp.building.includes import INCLUDE_LINE
from judge.languages.c_cpp.building.native import NativeBuilder
from judge.languages.c_cpp.building.projects import read_projects
from judge.languages.c_cpp.building.provided import short_name
from judge.languages.c_cpp.unit_tests.declared import blanked, declarations, without_main
from judge.languages.language import is_header
from judge.languages.tools import fill
from judge.model import Location
from judge.programs.discover import discover
from judge.programs.toolchain import CompileResult, first_errors
from judge.submission.provided import is_code

_ERROR_PLACE = re.compile(r"(?m)^(?:\./)*([^\n:]+):(\d+):\d+: (?:fatal )?error")
_FRAMEWORKS_CODE = re.compile(
    rb"(?s)[A-Z_]*(?:TEST|SCENARIO)[A-Z_]*\s*\("
    rb"|.*?\b(?:(?:testing|doctest|Catch)::|(?:CHECK|REQUIRE|EXPECT_\w+|ASSERT_\w+)\()"
)


@dataclass
class StudentObjects:
    archives: list[Path] = field(default_factory=list)  # and the provided object files
    # Why each of the other sources is not in it. That matters only if the tests need it.
    broken: dict[PurePosixPath, Outcome] = field(default_factory=dict)


def usable_files(work: Work, tests: Sequence[TestFile]) -> list[PurePosixPath]:
    """List the sources and headers, but not those named like a test's or a framework's file."""
    reserved = {PurePosixPath(file.name).name.lower() for file in tests}
    usable = []
    for file in work.submission.files:
        if not is_code(file) or file.suffix.lower() in (".java", ".py"):
            continue
        is_framework = framework_of(file.name) or {"gtest", "gmock", "catch2"} & set(file.parts)
        if not (is_framework or file.stem == "catch_amalgamated" or file.name.lower() in reserved):
            work.sources.text(file)  # converts UTF-16
            usable.append(file)
    return usable


def without_own_tests(work: Work, usable: list[PurePosixPath]) -> Work:
    """Return the work without the tests that the student has written beside their functions."""
    with_tests = [f for f in usable if f not in work.sources.provided and _holds_tests(work, f)]
    if not with_tests:
        return work
    work = work.private_copy()
    for file in with_tests:
        text = INCLUDE_LINE.sub(_unless_framework, work.sources.text(file))
        content = without_main(text.encode())
        for start, end in declarations(content):
            if _FRAMEWORKS_CODE.match(content, start, end):
                content = blanked(content, (start, end))
        work.sources.rewrite(file, content.decode())
    return work


def find_copies(work: Work, usable: list[PurePosixPath], tests: Sequence[TestFile]) -> Copies:
    """Take the files that could be each included file, and those that define each function."""
    sources = work.sources
    own = [file for file in usable if file not in sources.provided]
    texts = [file.text for file in tests if not framework_of(file.name)]
    texts += [sources.text(file) for file in usable if file in sources.provided]
    words = set(re.findall(r"\w+", " ".join(texts)))

    def wanted_in(file: PurePosixPath, with_declarations: bool) -> list[str]:
        found = cpp_definitions(sources.tree(file), with_declarations)
        return [each for each in sorted(found) if short_name(each) in words]

    teachers = {file.path.name for file in tests} | {file.name for file in sources.provided}
    copies: Copies = {}
    for line in INCLUDE_LINE.finditer("\n".join(texts)):
        name = PurePosixPath(line["name"].replace("\\", "/"))
        if name.name in teachers or framework_of(line["name"]):
            continue
        if line["quote"] == '"':
            alike = [f for f in own if is_header(f) == is_header(name)]
            files = [file for file in alike if is_named_like(file.stem, name.stem)]
        else:  # <string.h> is not the student's String.h
            files = [file for file in own if file.name == name.name]
        in_place = [file for file in files if f"/{file}".endswith(f"/{name}")]
        if line["quote"] == '"' or files:
            copies[line["name"]] = in_place if in_place and name.parent.parts else files
    named = {file for files in copies.values() for file in files}
    for key in [key for key, files in copies.items() if not files]:
        alike = [f for f in own if is_header(f) == is_header(PurePosixPath(key))]
        copies[key] = [file for file in alike if file not in named and wanted_in(file, True)]
    for file in own:
        for signature in [] if is_header(file) else wanted_in(file, False):
            if "(" in signature:
                copies.setdefault(signature, []).append(file)
    return {key: files for key, files in copies.items() if files}


def compile_sources(work: Work, usable: list[PurePosixPath], version: Version) -> StudentObjects:
    projects = read_projects(work.sources)
    candidates = discover(work.sources, projects)  # unlike the builder's, with provided libraries
    native = NativeBuilder(work.sources, projects, candidates, work.tools)
    compilable = {each.file for each in candidates if each.language} - version.passed_over
    usable = version.in_order(work.sources, usable)
    sources = [file for file in usable if file in compilable and not _holds_tests(work, file)]
    flags = []
    for folder in dict.fromkeys(file.parent for file in usable):
        flags += ["-idirafter", f"./{folder}"]
    # The student's source still includes its header by the name that it had before the download.
    renamed = work.new_folder("renamed")
    for key, file in version.files.items():
        name = PurePosixPath(key).name
        if "(" not in key and file.name != name:
            work.notes.append(f"{file} was included as {name}")
            write_file(renamed / name, f'#include "{work.submission.root / file}"\n'.encode())
    flags += ["-idirafter", str(renamed)]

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
    spare = set(filter(work.sources.looks_spare, sources)) - set(version.files.values())
    is_any_broken = not spare.issuperset(objects.broken)
    files = []
    for source, step in steps.items():
        if not step.failure and not (is_any_broken and source in spare):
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


def _unless_framework(line: re.Match[str]) -> str:
    # The framework's header brings these, and the student's code may count on that.
    return "#include <bits/stdc++.h>" if framework_of(line["name"]) else line[0]


def _archive(work: Work, files: list[Path]) -> Path:
    """Pack the objects, so that the linker takes only what it needs. Each main becomes private."""
    archive = work.tools.new_output("code.a")
    for words in (["ar", "qcs", archive, *files], ["objcopy", "--localize-symbol=main", archive]):
        command = fill(list(map(str, words)))
        step = work.tools.run(language_named("C++"), command, archive)
        if step.failure:
            raise JudgeError(f"{words[0]} does not work on this machine: {step.messages}")
    return archive
