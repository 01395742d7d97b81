"""Reads a file of tests, and finds tests by the names that a teacher writes."""

import codecs
import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.definitions import defined_names
from judge.checks.unit_tests.frameworks import framework_of
from judge.checks.unit_tests.spec import TestFile, TestId, TestsSpec
from judge.languages.c_cpp.unit_tests import declared as declared_cpp
from judge.languages.c_cpp.unit_tests.declared import blanked
from judge.languages.java.unit_tests import declared as declared_java
from judge.languages.python.unit_tests import declared as declared_python
from judge.text import decode

LANGUAGES = {".py": "Python", ".java": "Java"} | dict.fromkeys(
    (".cpp", ".cc", ".cxx", ".c++"), "C++"
)
_HEADERS = (".h", ".hh", ".hpp", ".hxx")
_USES_FRAMEWORK = re.compile(
    rb"(?m)^[ \t]*(?:(?:import|from)\b.*\b(?:pytest|unittest|junit)\b"
    rb"|#[ \t]*include\b.*\b(?:gtest|gmock|doctest|catch|catch2)\b)"
)
_DISABLED = re.compile(
    rb'(?m)^([ \t]*(?:@\w+ +)*)@(?:Disabled|Ignore)\b(?:\((?:"(?:[^"\\\n]|\\.)*")?\))?'
)


def language_of(name: str) -> str:
    """Return the language of a file that may hold tests, or else ""."""
    return LANGUAGES.get(PurePosixPath(name).suffix.lower(), "")


def read_test_file(name: str, path: Path, cpp_flags: Sequence[str]) -> TestFile:
    """Read a file, and list its tests. Raise SyntaxError if Python can't read it."""
    content = path.read_bytes()
    language = language_of(name)
    if language == "Java" or (language and b"\0" in content[:100]):
        content = decode(content).encode()
    elif language or name.lower().endswith((*_HEADERS, ".ini")):
        content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    file = TestFile(name, hashlib.sha256(content).hexdigest(), path, content)
    if language == "Python" and path.name != "conftest.py":
        tests = declared_python.declared_tests(content)
    elif language == "Java":
        tests = declared_java.declared_tests(content, file.group)
    elif language == "C++" and path.name != "catch_amalgamated.cpp":
        tests = declared_cpp.declared_tests(content, cpp_flags)
    else:
        return file
    # Such a file may make its tests as it runs, or inherit them.
    is_named_as_tests = re.fullmatch(r"test_.*\.py|.*_test\.py|.*Tests?\.java", path.name)
    return replace(file, tests=tuple(tests), is_run=bool(tests or is_named_as_tests))


def count_disabled(file: TestFile) -> int:
    """Count the marks that turn JUnit tests off."""
    if language_of(file.name) != "Java":
        return 0
    return len(_DISABLED.findall(file.content))


def with_disabled_tests(file: TestFile) -> TestFile:
    """Return the file without the marks that turn JUnit tests off. Every line keeps its number."""
    if not count_disabled(file):
        return file
    content = _DISABLED.sub(rb"\1", file.content)
    tests = tuple(declared_java.declared_tests(content, file.group))
    digest = hashlib.sha256(content).hexdigest()
    return replace(
        file, digest=digest, content=content, tests=tests, is_run=file.is_run or bool(tests)
    )


def fits(pattern: str, name: str) -> bool:
    """Say whether a name fits a pattern in which * is any text, and all else is as written."""
    expression = ".*".join(map(re.escape, pattern.split("*")))
    return re.fullmatch(expression, name, re.DOTALL) is not None


def matches(pattern: str, test: TestId) -> bool:
    """Say whether a pattern names a test or its class, with or without the name of its file."""
    names = [test.name] if test.name else []
    if "." in test.name and " " not in test.name:  # a sentence may hold a full stop too
        names += [*test.name.rsplit(".", 1), test.name.replace(".", "::")]
    for separator in ("/", "."):
        if pattern.startswith(test.group + separator):
            rest = pattern.removeprefix(test.group + separator)
            if rest == "*" or any(fits(rest, name) for name in names):
                return True
    return any(fits(pattern, name) for name in names)


def is_hidden(spec: TestsSpec, test: TestId) -> bool:
    declared = spec.declared(test)
    if declared and declared.is_hidden:
        return True
    return any(matches(pattern, test) for pattern in spec.hidden)


def is_secret(spec: TestsSpec, test: TestId) -> bool:
    """Say whether students may not see a test's source or its message."""
    declared = spec.declared(test)
    return bool(declared and declared.shown_message) or is_hidden(spec, test)


def without_secrets(spec: TestsSpec) -> list[TestFile]:
    """Return the files with the secret tests cut out."""
    files = []
    for file in spec.files:
        if file.is_run and is_hidden(spec, TestId(file.group)):
            continue
        visible = [
            each for each in file.tests if not is_secret(spec, TestId(file.group, each.name))
        ]
        # Classes that inherit a test share its text.
        cuts = {each.span for each in file.tests} - {each.span for each in visible}
        content = file.content
        for span in sorted(cuts, reverse=True):
            content = blanked(content, span, b"pass" if spec.language == "Python" else b"")
        files.append(replace(file, content=content, tests=tuple(visible)))
    return files


def uses_framework(content: bytes) -> bool:
    return _USES_FRAMEWORK.search(content) is not None


def may_be_solution(file: TestFile) -> bool:
    """Say whether a file among the tests has code of its own, and nothing of a framework's."""
    if file.is_run or PurePosixPath(file.name).name == "conftest.py":
        return False
    if uses_framework(file.content) or framework_of(file.name):
        return False
    return "catch_amalgamated" not in file.name and bool(defined_names(file.name, file.text))


def running_only(files: list[TestFile], groups: set[str]) -> list[TestFile]:
    """Return the files, of which only those of these groups are run."""
    kept = []
    for file in files:
        if not file.is_run or file.group in groups:
            kept.append(file)
        elif language_of(file.name) != "C++":  # the others may import it
            kept.append(replace(file, is_run=False))
    return kept
