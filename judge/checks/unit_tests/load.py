"""Reads the keys of a part with unit tests, and refuses their mistakes."""

import hashlib
import os
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from judge.checks.place import Place
from judge.checks.unit_tests.ability import ability_for
from judge.checks.unit_tests.files import flags_for, may_be_solution, read_test_file
from judge.checks.unit_tests.kind import TestsEntry
from judge.checks.unit_tests.spec import StudentTestsSpec, TestFile, TestId, TestsSpec, fits
from judge.languages.language import language_of
from judge.model import MB
from judge.source.sources import MAX_SOURCE_MB
from judge.storage.files import file_digest
from judge.submission.clutter import is_clutter_folder
from judge.text import decode, suggestion


def read_spec(entry: TestsEntry, source: Place) -> TestsSpec:
    files = _without_solutions(_read_files(entry, source), source)
    run = [file for file in files if file.is_run]
    _refuse_unusable(run, entry, source.at("tests"))
    weights: dict[TestId, float] = {}
    for file in run:
        # Gradescope gives no points to a test without a weight.
        usual = int(all(test.weight is None for test in file.tests))
        for test in file.tests:
            weights[TestId(file.group, test.name)] = usual if test.weight is None else test.weight
    hidden = []
    for index, text in enumerate(entry.hidden_tests):
        hidden += _resolved(text, weights, run, source.at("hidden_tests", index))
    for text, weight in entry.test_points.items():
        patterns = _resolved(text, weights, run, source.at("test_points", text))
        weights |= {test: weight for test in weights if any(map(test.matches, patterns))}

    ability = ability_for(run[0].name)
    spec = TestsSpec(ability.language.name, tuple(files), tuple(hidden), weights)
    reference = source.file.value.reference
    if not reference:
        if not weights:
            raise source.at("tests").error("these files declare no tests. Name a 'reference'")
        return spec
    if any(ability.variants_sign in file.content for file in files):
        varied = [TestId(f.group, t.name) for f in run for t in f.tests if t.may_have_variants]
        spec = replace(spec, variant_weights=tuple((test, weights[test]) for test in varied))
    return replace(spec, reference_digest=_digest_of([source.folder / reference]))


def read_student_spec(patterns: list[str], source: Place) -> StudentTestsSpec:
    """The wrong solutions are read after the parts, so this only notes what stands in the file."""
    wrong = source.file.value.wrong
    if not (source.file.value.reference and wrong):
        raise source.at("student_tests").error("this needs a 'reference' and 'wrong' solutions")
    names = [Path(w).stem if isinstance(w, str) else w.name or Path(w.path).stem for w in wrong]
    digest = _digest_of(_solutions(source), repr(wrong))
    return StudentTestsSpec(tuple(patterns), tuple(names), digest)


def _read_files(entry: TestsEntry, source: Place) -> list[TestFile]:
    """Read the files that are named, and those that their framework reads with them."""
    top = Path(os.path.abspath(source.folder))
    flags = source.file.value.flags
    files: dict[Path, TestFile] = {}

    def read(path: Path, place: Place) -> TestFile:
        name = str(path.relative_to(top)) if path.is_relative_to(top) else path.name
        try:
            if path.stat().st_size > MAX_SOURCE_MB * MB:
                raise place.error(f"{path} is over {MAX_SOURCE_MB} MB. Put data under 'provide'")
            return read_test_file(name, path, flags, bool(entry.run_disabled))
        except OSError as error:
            raise place.error(f"{path} can't be read: {error.strerror}") from None
        except SyntaxError as error:
            raise place.error(f"{path}, line {error.lineno}: {error.msg}") from None
        except ValueError as error:
            raise place.error(f"{path}: {error}") from None

    for index, text in enumerate(entry.tests):
        place = source.at("tests", index)
        for path in _named_paths(text, place):
            file = files[path] = read(path, place)
            beside = ability_for(file.name).companions(file, top, flags_for(path, flags))
            files |= {p: read(p, place) for p in beside if p not in files and p.is_file()}
    return list(files.values())


def _named_paths(text: str, place: Place) -> list[Path]:
    """List the files that a name, a folder or a pattern stands for."""
    found = [Path(os.path.abspath(place.folder / text))]
    if "*" in text and not os.path.isabs(text):
        found = [Path(os.path.abspath(path)) for path in sorted(place.folder.glob(text))]
    elif not found[0].exists():
        raise place.error(f"{found[0]} does not exist")
    paths = [file for path in found for file in _files_under(path)]
    if not paths:
        raise place.error(f"there are no files in '{text}'")
    return paths


def _without_solutions(files: list[TestFile], source: Place) -> list[TestFile]:
    """Leave out a solution or a stub that lies among the tests, where it would be tested."""
    test_folders = {file.path.resolve().parent for file in files if file.is_run}
    apart: set[Path] = set()  # the files of solutions that are not mixed with the tests
    texts: dict[str, list[str]] = {}  # of all solutions' code, by name
    for solution in map(Path.resolve, _solutions(source)):
        inner = {folder for folder in test_folders if solution in folder.parents}
        for path in _files_under(solution):
            if language_of(path) and inner.isdisjoint(path.parents):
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


def _refuse_unusable(run: list[TestFile], entry: TestsEntry, place: Place) -> None:
    if not run:
        raise place.error("there are no tests here. 'ccc-judge doctor' lists the known frameworks")
    languages = sorted({ability_for(file.name).language.name for file in run})
    if len(languages) > 1:
        raise place.error(f"tests in {' and '.join(languages)} need a part each")
    by_group: dict[str, TestFile] = {}
    for file in run:
        other = by_group.setdefault(file.group, file)
        if other is not file:
            raise place.error(f"{other.name} and {file.name} share a name, so need a part each")
        # Some courses hand out tests that students turn on one by one. Wrong work would pass those.
        disabled = re.findall(ability_for(file.name).disabled_mark, file.text)
        if entry.run_disabled is None and len(disabled) > len(file.tests):
            raise place.error(
                f"most tests in {file.name} are disabled. Add 'run_disabled: true' to this part "
                "to run them, or 'run_disabled: false' to leave them out"
            )


def _resolved(
    pattern: str, tests: Collection[TestId], run: list[TestFile], place: Place
) -> list[str]:
    """Return patterns for the tests that this one names, and then for the files that it names."""
    groups = {name: f.group for f in run for name in (f.name, f.path.name)}
    name, separator, rest = pattern.partition("::")
    if separator and name in groups:
        pattern = f"{groups[name]}/{rest}"
    patterns = [pattern] if any(test.matches(pattern) for test in tests) else []
    # A file is often named like its first test. A plain name then means the test.
    if not patterns or pattern.startswith("*"):
        named = [g for name, g in groups.items() if fits(pattern, name) or fits(pattern, g)]
        patterns += [f"{group}/*" for group in dict.fromkeys(named)]
    if not patterns:
        hint = suggestion(pattern, [test.name for test in tests])
        raise place.error(f"no test is named '{pattern}'. {hint}")
    return patterns


def _solutions(source: Place) -> list[Path]:
    """List the paths of the reference and the wrong solutions."""
    reference, wrong = source.file.value.reference, source.file.value.wrong
    names = [reference, *(w if isinstance(w, str) else w.path or reference for w in wrong)]
    return [source.folder / name for name in names if name]


def _files_under(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    files = filter(Path.is_file, sorted(path.rglob("*")))
    return [f for f in files if not any(map(is_clutter_folder, f.relative_to(path).parts))]


def _digest_of(paths: list[Path], text: str = "") -> str:
    """Return a hash of the text, and of the names and contents of the files under these paths."""
    digest = hashlib.sha256(text.encode())
    for path in paths:
        for file in _files_under(path):
            digest.update(os.fsencode(file.relative_to(path.parent)) + file_digest(file).encode())
    return digest.hexdigest()
