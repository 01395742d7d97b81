"""Reads the first error of a failed build, and finds the code that it is about."""

import posixpath
import re
from dataclasses import dataclass
from functools import cached_property

from judge.feedback.typos.code import CLOSERS, OPENERS, Code, Token

MOST_STATEMENT_LINES = 5

_COMPILER_ERROR = re.compile(
    r"(?m)^(?P<file>.+?):(?P<line>\d+):(?:(?P<column>\d+):)? (?:fatal )?error: (?P<words>.*)"
    r"(?:\n(?P<quote>.*)\n(?P<caret>[ \t]*)\^(?:\n +symbol: +\w+ (?P<symbol>\w+))?)?"
)
_PYTHON_ERROR = re.compile(
    r'File "(?P<file>.+)", line (?P<line>\d+)\n(?: .*\n(?:(?P<caret> *)\^+\n)?)?'
    r"(?P<words>\w+Error: .*)"
)
_LINK_ERROR = re.compile(r"undefined (?:reference to|symbol:) [`']?\w+|no function named main")
_SYNTAX_WORDS = re.compile(
    r"expected|SyntaxError|stray|illegal|not a statement|missing|without|extraneous|unclosed"
    r"|end of file|invalid method declaration|not allowed here|two or more data types|orphaned"
    r"|initializer in range-based|bit-field"
)


@dataclass(frozen=True)
class BuildError:
    """The first error of a build. An error of the linker has no `code` and no line."""

    words: str
    code: Code | None = None
    line: int = 0
    column: int = 0


@dataclass(frozen=True)
class Place:
    """A line of code at which the compiler stopped, and what it said."""

    code: Code
    line: int
    words: str

    @property
    def is_syntax_error(self) -> bool:
        """Whether the compiler could not read the code, as opposed to finding it wrong."""
        return _SYNTAX_WORDS.search(self.words) is not None

    @cached_property
    def own_line(self) -> list[Token]:
        """The tokens on the line."""
        return self.code.on_line(self.line)

    @cached_property
    def nearby(self) -> list[Token]:
        """The tokens of the statement, and of the line before, where the cause often is."""
        if not self.own_line:
            return []
        if self.code.language == "Python":
            return self._python_statement()
        tokens = self.own_line
        for _ in range(MOST_STATEMENT_LINES):
            tokens = self.code.on_line(self.code.before(tokens[0]).line) + tokens
            if self.code.before(tokens[0]).text in (";", "{", "}", ""):
                break
        return tokens

    def _python_statement(self) -> list[Token]:
        """List the line's tokens, and those of the lines that go on inside its brackets."""
        tokens = self.own_line
        for _ in range(MOST_STATEMENT_LINES):
            following = self.code.on_line(self.code.after(tokens[-1]).line)
            opened = sum(token.text in OPENERS for token in tokens)
            closed = sum(token.text in CLOSERS for token in tokens)
            if not following or opened <= closed or tokens[-1].text == ":":
                break
            if self.code.indent(following[0].line) <= self.code.indent(self.line):
                break
            tokens = tokens + following
        return tokens


def read_error(message: str, files: list[Code]) -> BuildError | None:
    """Return the first error in a failed program's message, or None if it names none."""
    found = _COMPILER_ERROR.search(message) or _PYTHON_ERROR.search(message)
    if found is None:
        link_error = _LINK_ERROR.search(message)
        return BuildError(link_error[0]) if link_error else None
    parts = found.groupdict(default="")
    line = int(parts["line"])
    words = parts["words"]
    if parts.get("symbol"):
        words += f" '{parts['symbol']}'"
    code = _file_named(parts["file"], line, parts.get("quote", ""), files)
    return BuildError(words, code, line, int(parts.get("column") or len(parts["caret"])))


def _file_named(name: str, line: int, quote: str, files: list[Code]) -> Code | None:
    if not name.endswith(".java"):
        for code in files:
            if str(code.file) == posixpath.normpath(name):
                return code
        return None
    # javac reads copies that are named after their classes, so look for the line that it quotes.
    matches = []
    for code in files:
        if line <= len(code.lines) and _ascii(code.lines[line - 1]) == _ascii(quote):
            matches.append(code)
    if len(matches) > 1:
        matches = [code for code in matches if code.file.name == name]
    return matches[0] if len(matches) == 1 else None


def _ascii(line: str) -> str:
    """Keep the characters that javac prints alike in every locale."""
    return re.sub(r"[^!->@-~]", "", line)
