"""The order of the fields in an input, and how its lists end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

LINE_END = "\n"
# The tokens that a conversation's script adds to an input. Unicode keeps them out of any text.
ASKED = "\ufdd0"  # with a number, for the question that the next line of input answers
BLANK = "\ufdd1"  # an empty line
BREAK = "\ufdd2"  # starts the opening questions, and comes before the last command
Number = int | Decimal
# With a leading zero or a great many digits, it is a string of digits and not an amount.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,18})(\.[0-9]{1,18})?")


@dataclass(frozen=True)
class Field:
    name: str


@dataclass(frozen=True)
class Command:
    """Each keyword has fields of its own, for the rest of its line and for each question."""

    name: str

    def after_keyword(self, line: list[str]) -> Iterator[Field | str]:
        questions = [at for at, token in enumerate(line) if token.startswith(ASKED)]
        for start, end in pairwise([0, *questions, len(line)]):
            if start:
                yield line[start]
            for n in range(1, end - start):
                yield Field(f"{self.name}.{line[0]}.{line[start]}/{end - start}.{n}")


@dataclass(frozen=True)
class Repeat:
    """A list. With neither a count nor a sentinel, its line or the input ends it."""

    name: str
    body: "Layout"
    of_lines: bool = False
    count: str = ""  # the field that gives its length
    offset: int = 0  # by which it is longer than the count says
    sentinel: tuple[str, ...] = ()


Layout = tuple[Field | Command | Repeat | str, ...]  # a string is LINE_END, or a question
SCRIPT: Layout = (
    *(Command("opening"), LINE_END),
    Repeat("commands", (Command("command"), LINE_END), True, sentinel=(BREAK, LINE_END)),
    *(Command("last"), LINE_END),
)


def as_typed(text: str) -> str:
    """Return the input that a script stands for. Any other text stays as it is."""
    return re.sub(f"{BREAK}\n|{BLANK}", "", re.sub(rf" {ASKED}\d+ ", "\n", text))


@lru_cache(maxsize=4096)
def number_in(token: str) -> Number | None:
    found = _NUMBER.fullmatch(token)
    if found is None:
        return None
    return Decimal(token) if found[1] else int(token)


def tokens_of(text: str, separator: str) -> list[str]:
    """Return the tokens with a LINE_END after each line, less the empty lines at the end."""
    tokens = []
    for line in map(str.strip, text.rstrip().split("\n")):
        tokens += line.split(separator) if line and separator != " " else line.split()
        tokens.append(LINE_END)
    return tokens


def find_separator(texts: list[str]) -> str:
    """Return the comma that parts the numbers in most inputs, or else a space."""
    for separator in (", ", ","):
        if 2 * sum(separator in text for text in texts) > len(texts):
            tokens = {token for text in texts for token in tokens_of(text, separator)} - {LINE_END}
            has_numbers = any(number_in(token) is not None for token in tokens)
            if has_numbers and all(re.fullmatch(r"[^\s,]+", token) for token in tokens):
                return separator
    return " "
