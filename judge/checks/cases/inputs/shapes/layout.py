"""The order of the fields in an input, and how its lists end."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

LINE_END = "\n"
Number = int | Decimal
# With a leading zero or a great many digits, it is a string of digits and not an amount.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,18})(\.[0-9]{1,18})?")


@dataclass(frozen=True)
class Field:
    name: str


@dataclass(frozen=True)
class Ending:
    """What ends a list. With neither a count nor a sentinel, its line or the input does."""

    count: str = ""  # the field that gives its length
    offset: int = 0  # by which it is longer than the count says
    sentinel: tuple[str, ...] = ()


@dataclass(frozen=True)
class Repeat:
    name: str
    body: "Layout"
    ending: Ending
    of_lines: bool = False


@dataclass(frozen=True)
class Choice:
    """A keyword, which decides what follows it."""

    name: str
    branches: tuple[tuple[str, "Layout"], ...]


Node = Field | Repeat | Choice | str  # the string is LINE_END
Layout = tuple[Node, ...]


@lru_cache(maxsize=4096)
def number_in(token: str) -> Number | None:
    found = _NUMBER.fullmatch(token)
    if found is None:
        return None
    return Decimal(token) if found[1] else int(token)


def split_lines(text: str, separator: str) -> list[list[str]]:
    """Return the tokens of each line, without the empty lines at the end."""
    lines = []
    for line in text.rstrip().split("\n"):
        if separator == " " or not line.strip():
            lines.append(line.split())
        else:
            lines.append(line.strip().split(separator))
    return lines


def find_separator(texts: list[str]) -> str:
    """Return the comma that parts the numbers in most inputs, or else a space."""
    for separator in (", ", ","):
        if 2 * sum(separator in text for text in texts) <= len(texts):
            continue
        tokens = []
        for text in texts:
            for line in split_lines(text, separator):
                tokens += line
        has_numbers = any(number_in(token) is not None for token in tokens)
        if has_numbers and all(re.fullmatch(r"[^\s,]+", token) for token in tokens):
            return separator
    return " "
