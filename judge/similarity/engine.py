"""Has copydetect tokenise and fingerprint code.

Its usual fingerprint is a run of 25 characters, which one added statement breaks. So its tokens
are cut into statements here, and it hashes three things that outlast padding and reordering: each
statement, each statement's strings, and each two uses of a name that follow each other.
"""

import importlib.util
import os
import re
import sys
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from judge.similarity.code import CodeFile

# copydetect puts one letter in place of a token: V, F or O for a name, S for a piece of a string,
# and P for a piece of a preprocessor line. It leaves out comments and spaces.
_NAME = re.compile("[VF]")
_STRING = re.compile("S+")
_NATIVE_STATEMENT = re.compile("[^;{}P]+")
_INDENT = re.compile(r"(?m)^[ \t]+")
_WORD = re.compile(r"\w*")
_LONGEST_PYTHON_STATEMENT = 500  # in case a bracket is never closed


class Statement(NamedTuple):
    line: int
    last_line: int
    shape: str  # its tokens, with a number in place of each name
    names: list[str]  # those that the numbers stand for
    strings: str


@dataclass
class Fingerprints:
    """A submission's hashes, none of them twice, and the place that each is from.

    Hashes can be compared only within one process and its forks.
    """

    hashes: "array[int]" = field(default_factory=lambda: array("q"))
    files: "array[int]" = field(default_factory=lambda: array("i"))
    lines: "array[int]" = field(default_factory=lambda: array("i"))
    last_lines: "array[int]" = field(default_factory=lambda: array("i"))
    statements: "array[int]" = field(default_factory=lambda: array("q"))  # some of `hashes`


def statements_of(file: CodeFile) -> list[Statement]:
    """Tokenise a file. This is the slow step."""
    tokens = _Tokens(file)
    if file.lexer == "python":
        spans = tokens.python_spans()
    else:
        spans = [found.span() for found in _NATIVE_STATEMENT.finditer(tokens.letters)]
    statements = [tokens.statement(start, end) for start, end in spans]
    return [each for each in statements if each.shape != "S"]  # a docstring is a comment


def fingerprints_of(files: list[list[Statement]]) -> Fingerprints:
    """Hash the statements of a submission's files."""
    found = Fingerprints()
    seen: Counter[int] = Counter()
    for number, statements in enumerate(files):
        start = len(found.hashes)
        for length, items, places in _sequences(statements):
            hashes = _copydetect().hashed_kgrams(tuple(items), length).tolist()
            for value, statement in zip(hashes, places[length - 1 :], strict=True):
                # How often a short program has a statement says as much as whether it has it.
                seen[value] += 1
                found.hashes.append(hash((value, seen[value])))
                found.files.append(number)
                found.lines.append(statement.line)
                found.last_lines.append(statement.last_line)
        found.statements += found.hashes[start : start + len(statements)]
    return found


def _sequences(statements: list[Statement]) -> list[tuple[int, list[Any], list[Statement]]]:
    """Return how many items make a hash, the items, and the statement that each item is from.

    The statements themselves come first.
    """
    with_strings = [each for each in statements if each.strings]
    sequences: list[tuple[int, list[Any], list[Statement]]] = [
        (1, [each.shape for each in statements], statements),
        (1, [("strings", each.strings) for each in with_strings], with_strings),
    ]
    users = defaultdict(list)
    for statement in statements:
        for name in statement.names:
            users[name].append(statement)
    for name, chain in users.items():
        if len(chain) > 1:
            sequences.append((2, [(each.shape, each.names.index(name)) for each in chain], chain))
    return sequences


class _Tokens:
    """A file as copydetect filters it, and the way back from there to its text."""

    def __init__(self, file: CodeFile) -> None:
        text = _INDENT.sub("", file.text)  # which only slows the lexer
        self._text = text.strip("\n") + "\n"  # as the lexer would, so that offsets hold
        self._first_line = 1 + len(text) - len(text.lstrip("\n"))
        self._line_ends = [found.start() for found in re.finditer("\n", self._text)]
        letters, offsets = _copydetect().filter_code(self._text, file.name, file.lexer)
        self.letters: str = letters
        self._cuts: list[int] = offsets[1:, 0].tolist()
        # Its figure at a class's name is too low.
        self._removed: list[int] = list(accumulate(offsets[1:, 1].tolist(), max))
        self._removed.append(len(self._text) - len(letters))

    def python_spans(self) -> list[tuple[int, int]]:
        """Return where the statements start and end. One goes on while a bracket is open."""
        spans = []
        start = depth = 0
        for index, letter in enumerate(self.letters):
            depth += (letter in "([{") - (letter in ")]}")
            is_last = index + 1 == len(self.letters)
            is_complete = depth <= 0 or index - start > _LONGEST_PYTHON_STATEMENT
            if is_last or (is_complete and self._line(index) != self._line(index + 1)):
                spans.append((start, index + 1))
                start, depth = index + 1, 0
        return spans

    def statement(self, start: int, end: int) -> Statement:
        letters = self.letters[start:end]
        numbers: dict[str, int] = {}

        def numbered(found: re.Match[str]) -> str:
            word = _WORD.match(self._text, self._position(start + found.start()))
            name = word[0] if word else ""
            return f"${numbers.setdefault(name, len(numbers))}"

        strings = ""
        for found in _STRING.finditer(letters):
            first, after = (
                self._position(start + found.start()),
                self._position(start + found.end()),
            )
            strings += self._text[first:after].strip()
        shape = _STRING.sub("S", _NAME.sub(numbered, letters))
        return Statement(self._line(start), self._line(end - 1), shape, list(numbers), strings)

    def _position(self, index: int) -> int:
        return index + self._removed[bisect_left(self._cuts, index)]

    def _line(self, index: int) -> int:
        return self._first_line + bisect_left(self._line_ends, self._position(index))


@cache
def _copydetect() -> Any:
    """Import copydetect.utils without running the package's __init__.py.

    That file loads matplotlib for copydetect's own report, which takes a second and much memory.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin
    package = importlib.util.find_spec("copydetect")
    if package is None:
        raise ModuleNotFoundError("copydetect is not installed")
    sys.modules.setdefault("copydetect", importlib.util.module_from_spec(package))
    return importlib.import_module("copydetect.utils")
