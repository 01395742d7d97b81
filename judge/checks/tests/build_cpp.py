"""Builds a program for each file of C++ tests, from it, a student's sources and a runner."""

import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from judge.checks.tests.cpp_errors import explain_failure
from judge.checks.tests.cpp_sources import StudentObjects, compile_sources, usable_files
from judge.checks.tests.declared_cpp import included_names, without_main
from judge.checks.tests.files import language_of
from judge.checks.tests.frameworks import Installed, find_installed, find_supplied, framework_of
from judge.checks.tests.spec import TestFile
from judge.checks.tests.work import RUNNERS, Outcome, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.model import Program
from judge.programs.builder import PROBE_LIMITS
from judge.programs.cpp.native import SANITIZER_RUNTIME, SANITIZER_SETTINGS
from judge.programs.languages import fill, library_environment, tool_identity
from judge.programs.toolchain import CompileResult, first_errors
from judge.sandbox.command import command_for
from judge.storage.files import file_digest

# Deep enough for an include such as "../../src/stack.h" to stay inside.
_DEPTH = "a/b/c/d"
# These have a test file hold the framework's own code, which the runner has already.
_WANTS_IMPLEMENTATION = re.compile(
    rb"(?m)^[ \t]*#[ \t]*define[ \t]+(CATCH_CONFIG_(MAIN|RUNNER)|DOCTEST_CONFIG_IMPLEMENT\w*)\b.*"
)
_FLAGS_FOR_ALL = (
    "-D_GLIBCXX",
    "-D_LIBCPP",
    "-stdlib",
    "-m",
    "-DCATCH_CONFIG_",
    "-DDOCTEST_CONFIG_",
)


class CppSuites:
    def __init__(self, work: Work, names: Collection[str]) -> None:
        self._work = work
        self._language = language_named("C++")
        self._flags = work.tools.flags(self._language)
        self._usable = usable_files(work, names)
        self._runners: dict[Installed, Path] = {}

    @cached_property
    def _objects(self) -> StudentObjects:
        return compile_sources(self._work, self._usable)

    def build(self, files: Sequence[TestFile]) -> list[Suite]:
        installed = {file.name: self._framework(file, files) for file in files if file.is_run}
        for each in installed.values():
            if each not in self._runners:
                self._runners[each] = self._runner(each)
        objects = self._objects
        folder = self._work.new_folder("tests") / _DEPTH
        self._lay_out(folder, files, installed)
        run = [file for file in files if file.is_run]

        def build_one(file: TestFile) -> CompileResult:
            return self._build(folder, file, files, installed[file.name], objects)

        suites = []
        for file, step in zip(run, self._work.session.sandbox.map(build_one, run), strict=True):
            program: Program | Outcome
            if step.failure:
                program = explain_failure(self._work, step, objects)
            else:
                program = self._program(step.output, file.group, installed[file.name])
                program = replace(program, data_files=self._work.data_files(files))
            suites.append(Suite((file.group,), program))
        return suites

    def _framework(self, file: TestFile, files: Sequence[TestFile]) -> Installed:
        """Find the framework that a file includes, itself or through another of the teacher's."""
        submission = self._work.submission
        provided = [submission.root / each for each in sorted(submission.provided)]
        headers = [each.content for each in files if not language_of(each.name)]
        headers += [path.read_bytes() for path in provided if path.suffix in (".h", ".hpp")]
        for content in [file.content, *headers]:
            for name in included_names(content, self._flags):
                framework = framework_of(name)
                if framework:
                    supplied = [*(each.path for each in files), *provided]
                    return find_supplied(framework, name, supplied) or find_installed(framework)
        raise JudgeError(f"{file.name} includes none of GoogleTest, Catch2 and doctest.")

    def _runner(self, installed: Installed) -> Path:
        """Return the object file of the runner and the framework's code, which is built once."""
        flags = [flag for flag in self._flags if flag.startswith(_FLAGS_FOR_ALL)]
        inputs = [installed.header, *installed.libraries, *sorted(RUNNERS.glob("*.h"))]
        source = RUNNERS / installed.framework.runner
        key = (tool_identity("g++"), flags, [file_digest(path) for path in [source, *inputs]])
        flags.append(f'-DJUDGE_FRAMEWORK="{installed.header}"')
        readable = [RUNNERS]
        if installed.header.stem == "catch_amalgamated":
            readable.append(installed.header.with_suffix(".cpp"))
            flags.append(f'-DJUDGE_AMALGAMATED="{readable[-1]}"')

        def build() -> Path:
            step = self._compile(source, flags, installed, tuple(readable))
            fault = first_errors(step.messages)
            if not step.failure:
                fault = self._fault_without_tests(step.output, flags, installed)
            if step.failure or fault:
                reason = fault.partition("\n")[0]
                raise JudgeError(f"{installed.framework.name} does not work here: {reason}")
            return step.output.parent

        return self._work.built_once(key, build) / "code.o"

    def _fault_without_tests(self, runner: Path, flags: list[str], installed: Installed) -> str:
        """Link and run the framework alone, so that no student is blamed for its faults."""
        step = self._link([runner], flags, installed)
        if step.failure:
            return first_errors(step.messages) or "it can't be linked"
        program = self._program(step.output, "trial", installed)
        run = self._work.session.sandbox.run(command_for(program, PROBE_LIMITS), b"word\n")
        if b"\tlisted\t" in run.stdout:
            return ""
        return run.stderr.decode(errors="replace").strip() or "it does not start"

    def _lay_out(
        self, folder: Path, files: Sequence[TestFile], installed: dict[str, Installed]
    ) -> None:
        """Write the tests, and for each file that they include, one that leads to the right one."""
        for file in files:
            content = file.content
            if language_of(file.name):
                content = without_main(_WANTS_IMPLEMENTATION.sub(b"", content))
            if not framework_of(file.name):
                write_file(folder / file.name, content)
        for file in files:
            if framework_of(file.name):
                continue
            for name in included_names(file.content, self._flags):
                target = self._meant_by(name, file, installed)
                place = Path(posixpath.normpath((folder / file.name).parent / name))
                if target and place.is_relative_to(folder.parents[3]) and not place.exists():
                    write_file(place, f'#include "{target}"\n'.encode())

    def _meant_by(self, name: str, file: TestFile, installed: dict[str, Installed]) -> Path | None:
        framework = framework_of(name)
        if framework:
            for each in installed.values():
                if each.framework is framework and not each.libraries:
                    return each.header
            return None
        if f'"{name}"'.encode() not in file.content:
            return None  # <string.h> is not the student's String.h
        wanted = PurePosixPath(name.replace("\\", "/"))
        namesakes = [each for each in self._usable if each.name.lower() == wanted.name.lower()]
        if not namesakes:
            return None
        sources = self._work.sources

        def merit(each: PurePosixPath) -> tuple[bool, bool, bool]:
            is_exact = each.name == wanted.name
            return not sources.looks_spare(each), f"/{each}".endswith(f"/{wanted}"), is_exact

        return self._work.submission.root / max(namesakes, key=merit)

    def _build(
        self,
        folder: Path,
        file: TestFile,
        files: Sequence[TestFile],
        installed: Installed,
        objects: StudentObjects,
    ) -> CompileResult:
        flags = [*self._flags, "-w", "-fmax-errors=8", "-iquote", str((folder / file.name).parent)]
        # A teacher's own names for the framework's header work in angle brackets too.
        flags += ["-I", str((folder / file.name).parent)]
        for inner in dict.fromkeys(each.parent for each in self._usable):
            flags += ["-idirafter", f"./{inner}"]
        helpers = [each for each in files if _is_helper(each)]
        compiled = []
        for each in [file, *helpers]:
            step = self._compile(folder / each.name, flags, installed)
            if step.failure:
                return step
            compiled.append(step.output)

        flags = list(self._flags)
        for flag in self._work.tools.flags(language_named("C")):
            if flag.startswith(("-l", "-L")):
                flags.append(flag)
        inputs = [self._runners[installed], *compiled, *objects.archives]
        return self._link(inputs, flags, installed)

    def _link(self, inputs: list[Path], flags: list[str], installed: Installed) -> CompileResult:
        output = self._work.tools.new_output("tests")
        words = [*map(str, [*inputs, *installed.libraries]), *flags, "-Wl,--wrap=main"]
        # A shared framework from conda finds its newer C++ library only when it runs.
        words.append("-Wl,--allow-shlib-undefined")
        if installed.framework.name == "GoogleTest":
            words.append("-Wl,--wrap=mkstemp")
        readable = _installed_paths(installed)
        for linker in (["-fuse-ld=gold"], []):  # gold is quicker, but may be missing
            command = fill(self._language.link, objects=[*words, *linker], output=output)
            step = self._work.tools.run(self._language, command, output, readable)
            if not step.failure:
                output.chmod(0o755)  # a contained linker may not
                break
        return step

    def _compile(
        self, source: Path, flags: list[str], installed: Installed, readable: tuple[Path, ...] = ()
    ) -> CompileResult:
        if installed.include_folder not in (None, Path("/usr/include")):
            flags = [*flags, "-isystem", str(installed.include_folder)]
        output = self._work.tools.new_output("code.o")
        command = fill(self._language.compile, flags=flags, source=source, output=output)
        readable = (*readable, *_installed_paths(installed))
        return self._work.tools.run(self._language, command, output, readable)

    def _program(self, binary: Path, group: str, installed: Installed) -> Program:
        [compiler] = fill(self._language.link[:1])
        environment = library_environment(compiler)
        shared = [path.parent for path in installed.libraries if path.suffix == ".so"]
        if shared:
            folders = [str(shared[0]), environment.get("LD_LIBRARY_PATH", "")]
            environment["LD_LIBRARY_PATH"] = ":".join(filter(None, folders))
        program = Program(
            "tests",
            self._language.name,
            command=(str(binary), group),
            environment=environment,
            readable=tuple(shared),
            compiler=compiler,
        )
        if not any(flag.startswith("-fsanitize=") for flag in self._flags):
            return program
        environment |= SANITIZER_SETTINGS
        return replace(program, environment=environment, runtime=SANITIZER_RUNTIME, sanitized=True)


def _is_helper(file: TestFile) -> bool:
    """Say whether a file of the teacher's is a source to link with each file of tests."""
    if not language_of(file.name) or file.is_run:
        return False
    return not _WANTS_IMPLEMENTATION.search(file.content) and "catch_amalgamated" not in file.name


def _installed_paths(installed: Installed) -> tuple[Path, ...]:
    libraries = [path.parent for path in installed.libraries]
    return (installed.include_folder or installed.header, *libraries)
