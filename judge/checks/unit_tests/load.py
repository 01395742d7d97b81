"""Reads the keys of a part with unit tests, and refuses their mistakes."""

import hashlib
import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.checks.source import Source
from judge.checks.unit_tests.files import (
    count_disabled,
    fits,
    language_of,
    matches,
    may_be_solution,
    read_test_file,
    with_disabled_tests,
)
from judge.checks.unit_tests.frameworks import framework_of
from judge.checks.unit_tests.spec import StudentTestsSpec, TestFile, TestId, TestsSpec
from judge.languages.c_cpp.unit_tests.declared import included_names
from judge.model import MB
from judge.source.sources import MAX_SOURCE_MB
from judge.storage.files import file_digest
from judge.submission.clutter import is_clutter_folder
from judge.submission.provided import is_code
from judge.text import decode, suggestion

PYTEST_SETTINGS = ("conftest.py", "pytest.ini")


def read_spec(
    names: list[str],
    hidden: list[str],
    points: dict[str, float],
    run_disabled: bool | None,
    source: Source,
) -> TestsSpec:
    files = _without_solutions(_read_files(names, source), source)
    if run_disabled:
        files = list(map(with_disabled_tests, files))
    elif run_disabled is None:
        _refuse_if_mostly_disabled(files, source.at("tests"))
    language = _only_language(files, source.at("tests"))
    weights = {}
    for file in files:
        for declared in file.tests:
            weights[TestId(file.group, declared.name)] = declared.weight
    hiding = []
    for index, text in enumerate(hidden):
        hiding += _resolved(text, weights, files, source.at("hidden_tests", index))
    for text, weight in points.items():
        patterns = _resolved(text, weights, files, source.at("test_points", text))
        for test in weights:
            if any(matches(pattern, test) for pattern in patterns):
                weights[test] = weight

    spec = TestsSpec(language, tuple(files), tuple(hiding), weights)
    reference = source.file.value.reference
    if not reference:
        if not weights:
            raise source.at("tests").error("these files declare no tests. Name a 'reference'")
        return spec
    return replace(
        spec,
        variant_weights=_variant_weights(spec),
        reference_digest=_digest_of([source.folder / reference]),
    )


def read_student_spec(patterns: list[str], source: Source) -> StudentTestsSpec:
    """The wrong solutions are read after the parts, so this only notes what stands in the file."""
    assignment = source.file.value
    if not (assignment.reference and assignment.wrong):
        raise source.at("student_tests").error("this needs a 'reference' and 'wrong' solutions")
    names = []
    for wrong in assignment.wrong:
        names.append(
            Path(wrong).stem if isinstance(wrong, str) else wrong.name or Path(wrong.path).stem
        )
    digest = _digest_of(_solutions(source), repr(assignment.wrong))
    return StudentTestsSpec(tuple(patterns), tuple(names), digest)


def _solutions(source: Source) -> list[Path]:
    """List the paths of the reference and the wrong solutions."""
    assignment = source.file.value
    names = [assignment.reference]
    for wrong in assignment.wrong:
        names.append(wrong if isinstance(wrong, str) else wrong.path or assignment.reference)
    return [source.folder / name for name in names if name]


def _without_solutions(files: list[TestFile], source: Source) -> list[TestFile]:
    """Leave out a solution or a stub that lies among the tests, where it would be tested."""
    test_folders = {file.path.resolve().parent for file in files if file.is_run}
    apart: set[Path] = set()  # the files of solutions that are not mixed with the tests
    texts: dict[str, list[str]] = {}  # of all solutions' code, by name
    for solution in map(Path.resolve, _solutions(source)):
        inner = [folder for folder in test_folders if solution in folder.parents]
        for path in _files_under(solution):
            if is_code(PurePosixPath(path.name)) and set(inner).isdisjoint(path.parents):
                texts.setdefault(path.name, []).append(decode(path.read_bytes()))
                if solution not in test_folders:
                    apart.add(path)
    kept = []
    for file in files:
        if file.path.resolve() in apart and not file.is_run:
            continue
        if file.path.name not in texts or not may_be_solution(file):
            kept.append(file)
        elif decode(file.content) in texts[file.path.name]:
            raise source.at("tests").error(
                f"{file.name} is among the tests, and in a solution too. If students write it, "
                "take it out of the tests. If they are given it, move it to 'provide'"
            )
    return kept


def _refuse_if_mostly_disabled(files: list[TestFile], place: Source) -> None:
    """Some courses hand out tests that students turn on one by one. Wrong work would pass those."""
    for file in files:
        if count_disabled(file) > len(file.tests):
            raise place.error(
                f"most tests in {file.name} are disabled. Add 'run_disabled: true' to this part "
                "to run them, or 'run_disabled: false' to leave them out"
            )


def _read_files(names: list[str], source: Source) -> list[TestFile]:
    flags = []
    for language, words in source.file.value.flags.items():
        if language.lower() == "c++":
            flags = words
    files: dict[Path, TestFile] = {}
    for index, text in enumerate(names):
        place = source.at("tests", index)
        for path in _named_paths(text, place):
            if path not in files:
                files[path] = _read_file(path, flags, place)
            beside = _pytest_files_for(path, source.folder) + _headers_for(files[path], flags)
            for each in beside:
                if each not in files:
                    files[each] = _read_file(each, flags, place)
    return list(files.values())


def _named_paths(text: str, place: Source) -> list[Path]:
    """List the files that a name, a folder or a pattern stands for."""
    found = [Path(os.path.abspath(place.folder / text))]
    if "*" in text and not os.path.isabs(text):
        found = [Path(os.path.abspath(path)) for path in sorted(place.folder.glob(text))]
    elif not found[0].exists():
        raise place.error(f"{found[0]} does not exist")
    paths = []
    for path in found:
        paths += _files_under(path)
    if not paths:
        raise place.error(f"there are no files in '{text}'")
    return paths


def _files_under(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    files = []
    for file in sorted(path.rglob("*")):
        if file.is_file() and not any(map(is_clutter_folder, file.relative_to(path).parts)):
            files.append(file)
    return files


def _pytest_files_for(path: Path, top: Path) -> list[Path]:
    """List the files that pytest would read of its own accord, up to the assignment's folder."""
    top = Path(os.path.abspath(top))
    found = []
    if path.suffix == ".py":
        for folder in path.parents:
            if folder.is_relative_to(top) or folder == path.parent:
                found += [folder / name for name in PYTEST_SETTINGS]
            if folder.is_relative_to(top) and folder != top:
                found.append(folder / "__init__.py")
    return [file for file in found if file.is_file()]


def _headers_for(file: TestFile, flags: list[str]) -> list[Path]:
    """List the framework's files, if the tests include a copy of it that lies with them."""
    found = []
    if file.is_run and language_of(file.name) == "C++":
        for name in included_names(file.content, flags):
            header = Path(os.path.normpath(file.path.parent / name))
            if framework_of(name):
                found += [header, header.with_name("catch_amalgamated.cpp")]
    return [path for path in found if path.is_file()]


def _read_file(path: Path, flags: list[str], place: Source) -> TestFile:
    top = Path(os.path.abspath(place.folder))
    name = str(path.relative_to(top)) if path.is_relative_to(top) else path.name
    try:
        if path.stat().st_size > MAX_SOURCE_MB * MB:
            raise place.error(f"{path} is over {MAX_SOURCE_MB} MB. Put data under 'provide'")
        file = read_test_file(name, path, flags)
    except OSError as error:
        raise place.error(f"{path} can't be read: {error.strerror}") from None
    except SyntaxError as error:
        raise place.error(f"{path}, line {error.lineno}: {error.msg}") from None
    except ValueError as error:
        raise place.error(f"{path}: {error}") from None
    return file


def _only_language(files: list[TestFile], place: Source) -> str:
    run = [file for file in files if file.is_run]
    languages = sorted({language_of(file.name) for file in run})
    if not languages:
        raise place.error(
            "there are no tests of pytest, unittest, JUnit, GoogleTest, Catch2 or doctest here"
        )
    if len(languages) > 1:
        raise place.error(f"tests in {' and '.join(languages)} need a part each")
    by_group: dict[str, TestFile] = {}
    for file in run:
        other = by_group.setdefault(file.group, file)
        if other is not file:
            raise place.error(f"{other.name} and {file.name} have one name, and need a part each")
    return languages[0]


def _resolved(
    pattern: str, tests: Collection[TestId], files: list[TestFile], place: Source
) -> list[str]:
    """Return patterns for the tests that this one names, and then for the files that it names."""
    run = [file for file in files if file.is_run]
    for file in run:
        for name in (file.name, Path(file.name).name):
            if pattern.startswith(f"{name}::"):
                pattern = f"{file.group}/{pattern.removeprefix(f'{name}::')}"
    patterns = []
    if any(matches(pattern, test) for test in tests):
        patterns.append(pattern)
    # A file is often named like its first test. A plain name then means the test.
    if not patterns or pattern.startswith("*"):
        for file in run:
            if any(fits(pattern, name) for name in (file.name, Path(file.name).name, file.group)):
                patterns.append(f"{file.group}/*")
    if not patterns:
        hint = suggestion(pattern, [test.name for test in tests])
        raise place.error(f"no test is named '{pattern}'. {hint}")
    return patterns


def _variant_weights(spec: TestsSpec) -> tuple[tuple[TestId, float], ...]:
    has_parameters = any(b"param" in file.content for file in spec.files)
    if spec.language == "Python" and not has_parameters:
        return ()  # the arguments of its tests are plain fixtures
    weights = []
    for file in spec.files:
        for declared in file.tests:
            test = TestId(file.group, declared.name)
            if declared.may_have_variants:
                weights.append((test, spec.weights[test]))
    return tuple(weights)


def _digest_of(paths: list[Path], text: str = "") -> str:
    """Return a hash of the text, and of the names and contents of the files under these paths."""
    digest = hashlib.sha256(text.encode())
    for path in paths:
        for file in _files_under(path):
            digest.update(os.fsencode(file.relative_to(path.parent)) + file_digest(file).encode())
    return digest.hexdigest()
