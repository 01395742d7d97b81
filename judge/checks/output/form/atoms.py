"""Cuts text into numbers, words and symbols."""

import re
from collections.abc import Iterator
from typing import NamedTuple

NUMBER, WORD, SYMBOL, LINE_END = "number", "word", "symbol", "line_end"

_IDEOGRAPHS = r"\u3040-\u9fff"
_LETTER = rf"[^\W\d_{_IDEOGRAPHS}]"
_SMALL_LETTER = rf"[^\W\d_A-Z{_IDEOGRAPHS}]"
# A capital starts a new word, so that TeamA and InvalidObtuse are two words each.
_WORD = rf"n't|{_LETTER}(?:(?!n't){_SMALL_LETTER}|(?<![a-z])[A-Z](?![a-z]))*|[{_IDEOGRAPHS}]+"
# A minus after a digit is a dash, as in 2024-01-31.
_PLAIN = r"(?:(?<![0-9])-)?(?:[0-9]+(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+)(?:[eE][+-][0-9]{1,3})?"
# Only in money is a comma sure to be within a number.
_MONEY = r"(?:-?[$€£]|[$€£]-)(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_AMOUNT = r"-?[0-9]{1,3}(?:,[0-9]{3})+\.[0-9]{2}(?![0-9])"
_NUMBER = f"{_MONEY}|{_AMOUNT}|{_PLAIN}"
# These are compiled on first use, as that is slow, and a program that passes needs neither.
_ATOM = (
    rf"(?P<{NUMBER}>{_NUMBER})|(?P<{WORD}>{_WORD})|(?P<{LINE_END}>\n)|(?P<{SYMBOL}>[^ \t\r\f\v])"
)


class Token(NamedTuple):
    """An atom, or several words in a row, with its place in the text."""

    kind: str
    text: str
    start: int
    end: int


def atoms(text: str, start: int = 0, end: int | None = None) -> Iterator[Token]:
    """Yield the atoms in a stretch of the text, and its line ends."""
    for found in re.compile(_ATOM).finditer(text, start, len(text) if end is None else end):
        yield Token(found.lastgroup or SYMBOL, found[0], found.start(), found.end())


def words_in(text: str) -> list[str]:
    """Return the words, in lower case."""
    return [word.lower() for word in re.findall(_WORD, text)]


def squeezed(text: str) -> str:
    """Return the text without white space, and in lower case."""
    return "".join(text.split()).lower().replace("n't", "not")


def bare_number(text: str) -> str:
    """Return a number without its currency sign and commas."""
    return re.sub("[$€£,]", "", text)


def indent_before(text: str, position: int) -> str:
    """Return the spaces and tabs that stand just before a position."""
    start = position
    while start > 0 and text[start - 1] in " \t":
        start -= 1
    return text[start:position]
