"""Cuts code into statements, and fingerprints them.

The usual fingerprint is a run of characters, which one added statement breaks. So three things
are hashed that outlast padding and reordering: each statement, each statement's strings, and each
two uses of a name that follow each other.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String, Text, is_token_subtype

from judge.similarity.code import CodeFile

_LONGEST_STATEMENT = 500  # tokens, in case a bracket is never closed
_NAME, _STRING, _CLASS, _DIRECTIVE = "<name>", "<string>", "<class>", "<directive>"


class _Lexeme(NamedTuple):
    shape: str  # its text, or one of the four kinds above
    text: str
    line: int


class StatementShape(NamedTuple):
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


def statements_of(file: CodeFile) -> list[StatementShape]:
    """Tokenise a file. This is the slow step."""
    split = _up_to_semicolons if file.has_semicolons else _up_to_line_ends
    statements = [_statement(tokens) for tokens in split(list(_tokens(file)))]
    return [each for each in statements if each.shape != _STRING]  # a docstring is a comment


def fingerprints_of(files: list[list[StatementShape]]) -> Fingerprints:
    """Hash the statements of a submission's files."""
    found = Fingerprints()
    seen: Counter[object] = Counter()
    for number, statements in enumerate(files):
        start = len(found.hashes)
        for feature, statement in _features(statements):
            # How often a short program has a statement says as much as whether it has it.
            seen[feature] += 1
            found.hashes.append(hash((feature, seen[feature])))
            found.files.append(number)
            found.lines.append(statement.line)
            found.last_lines.append(statement.last_line)
        found.statements += found.hashes[start : start + len(statements)]
    return found


def _features(statements: list[StatementShape]) -> Iterator[tuple[object, StatementShape]]:
    """Give each thing to hash with the statement that it is from. The statements come first."""
    yield from ((each.shape, each) for each in statements)
    yield from ((("strings", each.strings), each) for each in statements if each.strings)
    users = defaultdict(list)
    for statement in statements:
        for name in statement.names:
            users[name].append(statement)
    for name, chain in users.items():
        for pair in pairwise(chain):
            yield tuple((each.shape, each.names.index(name)) for each in pair), pair[1]


def _tokens(file: CodeFile) -> Iterator[_Lexeme]:
    """Give the tokens that are neither comments nor white space."""
    source = "\n".join(line.lstrip() for line in file.text.split("\n"))  # indents slow the lexer
    line = 1
    for kind, text in get_lexer_by_name(file.lexer, stripnl=False).get_tokens(source):
        if kind in (Name, Name.Variable, Name.Attribute) or is_token_subtype(kind, Name.Function):
            yield _Lexeme(_NAME, text, line)
        elif kind is Name.Class:
            yield _Lexeme(_CLASS, text, line)
        elif kind is Comment.Preproc:
            yield _Lexeme(_DIRECTIVE, text, line)
        elif is_token_subtype(kind, String):
            yield _Lexeme('"' if text in ("'", '"') else _STRING, text, line)
        elif not is_token_subtype(kind, Text) and not is_token_subtype(kind, Comment):
            yield _Lexeme(text, text, line)
        line += text.count("\n")


def _up_to_semicolons(tokens: list[_Lexeme]) -> Iterator[list[_Lexeme]]:
    for is_end, group in groupby(tokens, lambda token: token.shape in (";", "{", "}", _DIRECTIVE)):
        if not is_end:
            yield list(group)


def _up_to_line_ends(tokens: list[_Lexeme]) -> Iterator[list[_Lexeme]]:
    """A statement ends with its line, unless a bracket is open."""
    statement: list[_Lexeme] = []
    depth = 0
    for _, line in groupby(tokens, lambda token: token.line):
        for token in line:
            statement.append(token)
            depth += (token.shape in ("(", "[", "{")) - (token.shape in (")", "]", "}"))
        if depth <= 0 or len(statement) > _LONGEST_STATEMENT:
            yield statement
            statement, depth = [], 0
    if statement:
        yield statement


def _statement(tokens: list[_Lexeme]) -> StatementShape:
    numbers: dict[str, int] = {}
    shapes: list[str] = []
    for token in tokens:
        if token.shape == _NAME:
            shapes.append(f"${numbers.setdefault(token.text, len(numbers))}")
        elif token.shape != _STRING or shapes[-1:] != [_STRING]:  # the lexer cuts up a string
            shapes.append(token.shape)
    strings = "".join(token.text for token in tokens if token.shape == _STRING).strip()
    return StatementShape(tokens[0].line, tokens[-1].line, "".join(shapes), list(numbers), strings)
