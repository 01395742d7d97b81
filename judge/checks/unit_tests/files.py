"""Reads a file of tests, and cuts pieces out of it."""

import codecs
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.ability import ability_for
from judge.checks.unit_tests.spec import Span, TestFile, TestId, TestsSpec
from judge.languages.language import language_of
from judge.text import decode, from_bytes, to_bytes

Flags = Mapping[str, Sequence[str]]  # for the compilers, by language


def read_test_file(name: str, path: Path, flags: Flags, run_disabled: bool = False) -> TestFile:
    """Read a file, and list its tests. Raise what `UnitTests.declared_tests` raises."""
    content = path.read_bytes()
    ability = ability_for(name)
    if language_of(path) and b"\0" in content[:100]:
        content = decode(content).encode()
    elif language_of(path) or path.suffix.lower() == ".ini":
        content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    content = ability.encoded(content)
    if run_disabled:
        content = to_bytes(re.sub(ability.disabled_mark, lambda m: m[1], from_bytes(content)))
    file = TestFile(name, hashlib.sha256(content).hexdigest(), path, content)
    tests = tuple(ability.declared_tests(file, flags_for(path, flags)))
    is_run = bool(tests or re.fullmatch(ability.test_file_name, path.name))
    return replace(file, tests=tests, is_run=is_run)


def flags_for(path: Path, flags: Flags) -> Sequence[str]:
    language = language_of(path)
    names = [name for name in flags if language and name.lower() == language.name.lower()]
    return flags[names[-1]] if names else ()


def may_be_solution(file: TestFile) -> bool:
    """Say whether a file among the tests has code of its own, and nothing of a framework's."""
    ability, name = ability_for(file.name), PurePosixPath(file.name)
    if file.is_run or is_framework_file(name) or re.search(ability.framework_import, file.text):
        return False
    return bool(ability.defined_names(name, file.text))


def is_framework_file(file: PurePosixPath) -> bool:
    return bool(re.fullmatch(ability_for(file).framework_file_name, str(file)))


def without_secrets(spec: TestsSpec) -> list[TestFile]:
    """Return the files with the secret tests cut out."""
    files = []
    for file in spec.files:
        if file.is_run and spec.is_hidden(TestId(file.group)):
            continue
        visible = [each for each in file.tests if not spec.is_secret(TestId(file.group, each.name))]
        # Classes that inherit a test share its text.
        cuts = {each.span for each in file.tests} - {each.span for each in visible}
        content = file.content
        for span in sorted(cuts, reverse=True):
            content = blanked(content, span, ability_for(file.name).empty_statement)
        files.append(replace(file, content=content, tests=tuple(visible)))
    return files


def blanked(content: bytes, span: Span, filler: bytes = b"") -> bytes:
    """Put a filler and spaces in place of a span. All other text keeps its line."""
    start, end = span
    first_line, line_end, rest = spaces_for(content[start:end]).partition(b"\n")
    return content[:start] + filler + first_line[len(filler) :] + line_end + rest + content[end:]


def spaces_for(code: bytes) -> bytes:
    return re.sub(rb"[^\n]", b" ", code)


def offset_of(content: bytes, line: int, column: int = 1) -> int:
    """Return the byte at a line and a column, but none before the line's text starts."""
    *before, last = content.split(b"\n")[:line] or [b""]
    to_column = to_bytes(from_bytes(last)[: max(column - 1, 0)])
    return sum(len(each) + 1 for each in before) + max(
        len(to_column), len(last) - len(last.lstrip())
    )
