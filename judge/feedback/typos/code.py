"""A source file as a list of tokens, and the edits that can be made to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from judge.model.records import Record
from judge.storage.yamlfile import YamlFile

OPENERS = ("(", "[", "{")
CLOSERS = (")", "]", "}")

_C_COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_PYTHON_COMMENT = r"\#[^\n]*"
_TOKEN = r"""
    (?P<string>
        R"(?P<mark>\w*)\(.*?(?:\)(?P=mark)"|\Z)
        | [rRbBfFuUL]{0,2} (?: "{3}.*?(?:"{3}|\Z) | '{3}.*?(?:'{3}|\Z)
                             | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' ))
    | (?P<curly> ["\u201c\u201d][^"\u201c\u201d\n]*["\u201c\u201d]
               | ['\u2018\u2019][^'\u2018\u2019\n]*['\u2018\u2019] )
    | (?P<number> \.?[0-9](?:[\w.]|'[0-9]{3})* )
    | (?P<word> [^\W\d]\w* )
    | (?P<sign> <<=? | >>=? | [-+*/%&|^<>=!]= | =[<>] | \+\+ | -- | && | \|\| | -> | ::
              | [^\x20\t-\r] )
"""
_VALUE_KEYWORDS = {"true", "false", "null", "nullptr", "this", "True", "False", "None"}


class Vocabulary(Record):
    """The words of one language, from names.yaml. Each list has spaces between its words."""

    keywords: str
    names: str = ""  # of the standard library
    homes: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)


@cache
def vocabulary(language: str) -> Vocabulary:
    """Read a language's entry in names.yaml."""
    return YamlFile(Path(__file__).with_name("names.yaml"), dict[str, Vocabulary]).value[language]


@dataclass(frozen=True)
class Token:
    """A word, number, string or sign. A string in typographic quotes has the kind "curly"."""

    kind: str
    text: str
    start: int
    line: int
    index: int  # in the file's list of tokens

    @property
    def end(self) -> int:
        """The offset after its last character."""
        return self.start + len(self.text)


@dataclass(frozen=True)
class Change:
    """New text for a range of characters. It never adds or removes a line."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Edit:
    """One way to mend one typo."""

    code: "Code"
    changes: tuple[Change, ...]
    sentence: str
    habit: str = ""  # edits that share a habit count as one typo
    is_guess: bool = False  # never made, but if it compiles then no rival edit is sure

    @cached_property
    def result(self) -> "Code":
        """The file after the edit."""
        text = self.code.text
        for change in sorted(self.changes, key=lambda each: each.start, reverse=True):
            text = text[: change.start] + change.text + text[change.end :]
        return Code(self.code.file, self.code.language, text)

    @property
    def lines(self) -> list[int]:
        """The numbers of the lines that it changes."""
        return sorted({self.code.text.count("\n", 0, each.start) + 1 for each in self.changes})


@dataclass(frozen=True)
class Code:
    """The text of one file."""

    file: PurePosixPath
    language: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        """The lines, without their line feeds."""
        return self.text.split("\n")

    @cached_property
    def keywords(self) -> set[str]:
        """The keywords of its language."""
        return set(vocabulary(self.language).keywords.split())

    @cached_property
    def tokens(self) -> list[Token]:
        """All the tokens, without the comments."""
        comment = _PYTHON_COMMENT if self.language == "Python" else _C_COMMENT
        pattern = re.compile(rf"(?P<skipped>{comment}|\A\ufeff)|{_TOKEN}", re.VERBOSE | re.DOTALL)
        tokens: list[Token] = []
        line = 1
        position = 0
        for found in pattern.finditer(self.text):
            line += self.text.count("\n", position, found.start())
            position = found.start()
            if found.lastgroup != "skipped":
                tokens.append(Token(str(found.lastgroup), found[0], position, line, len(tokens)))
        return tokens

    def on_line(self, line: int) -> list[Token]:
        """List the tokens that start on a line."""
        return [token for token in self.tokens if token.line == line]

    def before(self, token: Token) -> Token:
        """Return the token before another, or an empty one at the start of the file."""
        if token.index <= 0:
            return Token("none", "", 0, 0, -1)
        return self.tokens[token.index - 1]

    def after(self, token: Token) -> Token:
        """Return the token after another, or an empty one at the end of the file."""
        if token.index + 1 >= len(self.tokens):
            return Token("none", "", len(self.text), len(self.lines) + 1, len(self.tokens))
        return self.tokens[token.index + 1]

    def starts_line(self, token: Token) -> bool:
        """Say whether a token is the first on its line."""
        return self.before(token).line < token.line

    def ends_line(self, token: Token) -> bool:
        """Say whether a token is the last on its line."""
        return self.after(token).line > token.line

    def ends_value(self, token: Token) -> bool:
        """Say whether an expression can end with a token."""
        if token.text in self.keywords:
            return token.text in _VALUE_KEYWORDS
        return token.kind in ("word", "number", "string") or token.text in (*CLOSERS, "++", "--")

    def indent(self, line: int, tab_width: int = 4) -> int:
        """Return the width of the white space that starts a line."""
        text = self.lines[line - 1].expandtabs(tab_width)
        return len(text) - len(text.lstrip())

    def enclosing(self, token: Token) -> Token | None:
        """Return the bracket that is open just before a token."""
        depth = 0
        for earlier in reversed(self.tokens[: token.index]):
            if earlier.text in CLOSERS:
                depth += 1
            elif earlier.text in OPENERS:
                if depth == 0:
                    return earlier
                depth -= 1
        return None

    def inside(self, opener: Token) -> list[Token]:
        """List the tokens in a pair of brackets, but not those in brackets further in."""
        found = []
        depth = 0
        for token in self.tokens[opener.index + 1 :]:
            if token.text in CLOSERS:
                depth -= 1
            if depth < 0:
                break
            if depth == 0:
                found.append(token)
            if token.text in OPENERS:
                depth += 1
        return found

    def insert(self, offset: int, text: str) -> Edit:
        """Return the edit that adds a missing sign."""
        return Edit(self, (Change(offset, offset, text),), f"A {quoted(text)} is missing")

    def delete(self, token: Token) -> Edit:
        """Return the edit that removes a token."""
        change = Change(token.start, token.end, "")
        return Edit(self, (change,), f"A {quoted(token.text)} does not belong here")

    def replace(self, tokens: Iterable[Token], text: str) -> Edit:
        """Return the edit that writes the same text in place of each token."""
        tokens = list(tokens)
        changes = tuple(Change(token.start, token.end, text) for token in tokens)
        sentence = f"{quoted(tokens[0].text)} should be {quoted(text.strip())}"
        return Edit(self, changes, sentence, habit=sentence)


def quoted(text: str) -> str:
    """Put a piece of code in quotes, for a sentence."""
    if "'" in text:
        return f'"{text}"'
    return f"'{text}'"
