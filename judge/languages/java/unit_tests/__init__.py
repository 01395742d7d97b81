"""Builds and runs tests that are written for JUnit."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath

from judge.checks.unit_tests.ability import UnitTests
from judge.checks.unit_tests.spec import Declared, TestFile
from judge.languages.java.unit_tests.build import JavaTester, junit_jars
from judge.languages.java.unit_tests.declared import declared_tests
from judge.source.syntax import field_text, parse, walk


class JavaUnitTests(UnitTests):
    tester = JavaTester
    test_file_name = r".*Tests?\.java"
    framework_import = r"(?m)^[ \t]*import\b.*\bjunit\b"
    disabled_mark = (
        r'(?m)^([ \t]*(?:@\w+ +)*)@(?:Disabled|Ignore)\b(?:\((?:"(?:[^"\\\n]|\\.)*")?\))?'
    )

    def frameworks(self) -> dict[str, Callable[[], object]]:
        return {"JUnit 4 and 5": partial(junit_jars, [])}

    def encoded(self, content: bytes) -> bytes:
        return content.decode(errors="replace").encode()

    def declared_tests(self, file: TestFile, flags: Sequence[str]) -> list[Declared]:
        return declared_tests(parse(file.text, "java"), file.group)

    def defined_names(self, file: PurePosixPath, text: str) -> set[str]:
        bodies = ("block", "constructor_body")  # a bare interface has none
        types = parse(text, "java").children
        return {field_text(t, "name") for t in types if any(n.type in bodies for n in walk(t))}
