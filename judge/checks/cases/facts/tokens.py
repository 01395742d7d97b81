"""Cuts text into numbers, words and signs."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from judge.checks.cases.compare import is_near

# A stray byte or a control character is part of its word, as it is no way to word an answer.
_JUNK = r"\x00-\x08\x0e-\x1f\x7f\udc80-\udcff\ufffd"
_TOKEN = re.compile(
    rf"""
    (?P<number> (?: (?<![\w)-]) - )? [$€£]?
        (?: (?: \d{{1,3}} (?:,\d{{3}})+ (?!,?\d) | \d+ ) (?:\.\d+)? | (?<![\w.]) \.\d+ )
        (?: [eE][-+]?\d{{1,3}} (?!\w) )? )
    | (?! (?<=[\d ]) x [ ]? \d+ \b )  # as in '2 x 3', which is a sign
      (?P<word> (?: [^\W\d_] | [{_JUNK}] ) (?: [^\W_] | [{_JUNK}] | '(?=[^\W\d_]) )* )
    | (?P<sign> (?P<first>\S) (?P=first)* )
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")


class Sample(NamedTuple):
    """An output, and the words and numbers of the input that led to it."""

    given: Sequence[str]
    text: str


def tokens(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """Yield matches whose `lastgroup` is "number", "word" or "sign"."""
    return _TOKEN.finditer(text, start)


def plain_number(text: str) -> str:
    """Return the one way to write a number: `$2,000.50` gives `2000.5`."""
    if text.isdigit() and text[0] != "0":
        return text
    plain = f"{Decimal(re.sub('[$€£,]', '', text)):f}"
    if "." in plain:
        plain = plain.rstrip("0").removesuffix(".")
    return "0" if plain == "-0" else plain


def words_and_numbers(text: str) -> list[str]:
    """List a text's numbers in their plain form, and its words in lower case."""
    found = []
    for token in tokens(text):
        if token.lastgroup == "number":
            found.append(plain_number(token[0]))
        elif token.lastgroup == "word":
            found.append(token[0].lower())
    return found


def is_number(value: str) -> bool:
    return _NUMBER.fullmatch(value) is not None


def is_same_value(wanted: str, written: str, printed: str, tolerance: float) -> bool:
    """Say whether a value is the wanted one, which the answer has as `written`.

    A number may have more decimals than the answer shows, if it rounds to that.
    """
    if wanted == printed:
        return True
    if not (is_number(wanted) and is_number(printed)):
        return False
    decimals = len(written.partition(".")[2]) if is_number(written.lstrip("-$€£")) else 0
    if 0 < decimals < len(printed.partition(".")[2]):
        return 2 * abs(Decimal(printed) - Decimal(wanted)) <= Decimal(10) ** -decimals
    return is_near(wanted, printed, tolerance)
