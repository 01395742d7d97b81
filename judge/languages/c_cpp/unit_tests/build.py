"""Builds a program for each file of C++ tests, from it, a student's sources and a runner."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.copies import Copies, Version
from judge.checks.unit_tests.files import language_of
from judge.checks.unit_tests.frameworks import (
    Installed,
    find_installed,
    find_supplied,
    framework_of,
)
from judge.checks.unit_tests.spec import TestFile
from judge.checks.unit_tests.work import Outcome, Suite, Work, language_named, write_file
from judge.errors import JudgeError
from judge.languages.c_cpp.building.native import SANITIZER_RUNTIME, SANITIZER_SETTINGS
from judge.languages.c_cpp.unit_tests.declared import included_names, without_main
from judge.languages.c_cpp.unit_tests.errors import DEPTH, CppErrors, undefined_symbols
from judge.languages.c_cpp.unit_tests.sources import (
    StudentObjects,
    compile_sources,
    find_copies,
    usable_files,
    without_own_tests,
)
from judge.languages.tools import fill, library_environment, tool_identity
from judge.model import Program, Verdict
from judge.programs.builder import PROBE_LIMITS
from judge.programs.toolchain import CompileResult, first_errors
from judge.sandbox.command import command_for
from judge.storage.files import file_digest

RUNNERS = Path(__file__).with_name("runners")
MOST_BUILDS = 12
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
    def __init__(self, work: Work, tests: Sequence[TestFile]) -> None:
        self._usable = usable_files(work, tests)
        self._work = without_own_tests(work, self._usable)
        self._tests = tests
        self._language = language_named("C++")
        self._flags = work.tools.flags(self._language)
        self._runners: dict[Installed, Path] = {}
        self._objects: dict[frozenset[PurePosixPath], StudentObjects] = {}  # by version

    def copies(self) -> Copies:
        return find_copies(self._work, self._usable, self._tests)

    def build(self, version: Version, files: Sequence[TestFile]) -> list[Suite]:
        installed = {file.name: self._framework(file, files) for file in files if file.is_run}
        for each in installed.values():
            if each not in self._runners:
                self._runners[each] = self._runner(each)
        if version.passed_over not in self._objects:
            self._objects[version.passed_over] = compile_sources(self._work, self._usable, version)

        def build_one(file: TestFile) -> Suite:
            return self._suite(version, file, files, installed[file.name])

        suites = self._work.session.sandbox.map(build_one, [file for file in files if file.is_run])
        if any(suite.not_built or isinstance(suite.program, Outcome) for suite in suites):
            self._work.require_language(self._language)
        return suites

    def _suite(
        self, version: Version, file: TestFile, files: Sequence[TestFile], installed: Installed
    ) -> Suite:
        """Build one file's tests. Where that fails, leave out what it fails for, and try again."""
        objects = self._objects[version.passed_over]
        folder = self._work.new_folder("tests") / DEPTH
        written = self._lay_out(folder, version, files, installed)
        errors = CppErrors(self._work, objects, self._tests)
        compiled = []
        for source in [file, *filter(_is_helper, files)]:
            step = self._compile_tests(folder / source.name, written, installed, errors)
            if errors.first and not version.files:  # what is left would test nothing
                return Suite((file.group,), errors.first)
            if step.failure:
                return _failed(file, step, errors.first)
            compiled.append(step.output)

        inputs = [self._runners[installed], *compiled, *objects.archives]
        step, undefined = self._link_tests(inputs, installed)
        lacks = {str(index): errors.undefined(name) for index, name in enumerate(undefined)}
        if step.failure:
            return _failed(file, step, next(iter(lacks.values()), None))
        program = self._program(step.output, file.group, installed)
        return Suite(
            groups=(file.group,),
            program=replace(program, data_files=self._work.data_files(files)),
            test_files={str(folder / each.name): each for each in files},
            lack=lacks.get,
            not_built=errors.not_built,
            if_not_found=errors.first,
        )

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
        self, folder: Path, version: Version, files: Sequence[TestFile], installed: Installed
    ) -> dict[Path, TestFile]:
        """Write the tests, and for each file that they include, one that leads to the right one."""
        written = {}
        for file in files:
            if language_of(file.name):
                content = _WANTS_IMPLEMENTATION.sub(
                    lambda found: b" " * len(found[0]), file.content
                )
                file = replace(file, content=without_main(content))
            if not framework_of(file.name):
                written[write_file(folder / file.name, file.content)] = file
        for path, file in written.items():
            for name in included_names(file.content, self._flags):
                target = self._meant_by(name, version, installed)
                place = Path(posixpath.normpath(path.parent / name))
                if target and place.is_relative_to(folder.parents[3]) and not place.exists():
                    write_file(place, f'#include "{target}"\n'.encode())
        return written

    def _meant_by(self, name: str, version: Version, installed: Installed) -> Path | None:
        if framework_of(name):
            is_single_header = framework_of(name) is installed.framework and not installed.libraries
            return installed.header if is_single_header else None
        submission = self._work.submission
        provided = [each for each in submission.provided if each.name == PurePosixPath(name).name]
        file = version.files.get(name) or min(provided, default=None)
        return submission.root / file if file else None

    def _compile_tests(
        self, source: Path, written: dict[Path, TestFile], installed: Installed, errors: CppErrors
    ) -> CompileResult:
        """`written` has the teacher's files as they now are, and loses what does not compile."""
        # A teacher's own names for the framework's header work in angle brackets too.
        flags = [*self._flags, "-w", "-fmax-errors=100", "-I", str(source.parent)]
        for inner in dict.fromkeys(each.parent for each in self._usable):
            flags += ["-idirafter", f"./{inner}"]
        by_name = {
            str(path.relative_to(self._work.tools.folder)).partition("/")[2]: path
            for path in written
        }
        for _ in range(MOST_BUILDS):
            step = self._compile(source, flags, installed)
            if step.failure is not Verdict.COMPILE_ERROR:
                break
            files = {name: written[path] for name, path in by_name.items()}
            changed = errors.leave_out(step.messages, files)
            if not changed:
                break
            for name, file in changed.items():
                written[write_file(by_name[name], file.content)] = file
        return step

    def _link_tests(
        self, inputs: list[Path], installed: Installed
    ) -> tuple[CompileResult, list[str]]:
        """Link, with a stub for each function that is not defined. Return their names too."""
        flags = list(self._flags)
        for flag in self._work.tools.flags(language_named("C")):
            if flag.startswith(("-l", "-L")):
                flags.append(flag)
        step = self._link(inputs, flags, installed)
        names = undefined_symbols(step.messages)
        if not names or not all(re.search(r"\(|^\w+$| for ", name) for name in names):
            return step, names  # a variable would need a value
        mangled = self._link(inputs, [*flags, "-Wl,--no-demangle"], installed)
        symbols = undefined_symbols(mangled.messages)
        if len(symbols) != len(names):
            return step, names
        source = write_file(self._work.tools.new_output("stubs.cpp"), _stubs(symbols).encode())
        stubs = self._compile(source, [], installed)
        if stubs.failure:
            return step, names
        return self._link([*inputs, stubs.output], flags, installed), names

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


def _failed(file: TestFile, step: CompileResult, cause: Outcome | None) -> Suite:
    if step.failure is not Verdict.COMPILE_ERROR:
        return Suite((file.group,), Outcome(Verdict.REVIEW, first_errors(step.messages)))
    return Suite(
        (file.group,), cause or Outcome(Verdict.COMPILE_ERROR, first_errors(step.messages))
    )


def _stubs(symbols: list[str]) -> str:
    """Write a function for each symbol, which tells the runner that the test has reached it."""
    lines = ['extern "C" void ccc_judge_lacks(int);']
    for index, symbol in enumerate(symbols):
        lines.append(f"void stub{index}() {{ ccc_judge_lacks({index}); }}")
        if symbol.startswith(("_ZTV", "_ZTI", "_ZTT")):  # the tables of a class's virtual functions
            entries = ", ".join([f"stub{index}"] * 100)
            lines.append(f'void (*table{index}[])() asm("{symbol}") = {{{entries}}};')
        else:
            lines.append(f'void entry{index}() asm("{symbol}");')
            lines.append(f"void entry{index}() {{ stub{index}(); }}")
    return "\n".join(lines)


def _is_helper(file: TestFile) -> bool:
    """Say whether a file of the teacher's is a source to link with each file of tests."""
    if not language_of(file.name) or file.is_run:
        return False
    return not _WANTS_IMPLEMENTATION.search(file.content) and "catch_amalgamated" not in file.name


def _installed_paths(installed: Installed) -> tuple[Path, ...]:
    libraries = [path.parent for path in installed.libraries]
    return (installed.include_folder or installed.header, *libraries)
