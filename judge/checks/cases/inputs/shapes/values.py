"""What one field may hold: a number in a range, a word of an alphabet, or one of a few words."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from judge.checks.cases.inputs.shapes.layout import Number
from judge.checks.cases.inputs.shapes.reading import Value

MOST_KEYWORDS = 12
OFTEN = 4
MANY_SYMBOLS = 10  # more than a notation would use
_PLAIN_WORD = re.compile(r"[^\W\d_]+[.,;:!?]?")
# With this many characters of a class in the cases, the rest of it is taken to be allowed too.
_CLASSES = {string.ascii_lowercase: 8, string.ascii_uppercase: 8, string.digits: 5}


@dataclass(frozen=True)
class Numbers:
    low: Number
    high: Number
    places: tuple[int, ...]  # how many decimals it is written with, the fewest first
    seen: tuple[Number, ...]
    is_capped: bool = False  # its top is reached so often that it must be a limit

    def allows(self, value: Value) -> bool:
        if value.number is None or _places(value.text) not in self.places:
            return False
        return self.low <= value.number <= self.high

    @property
    def step(self) -> Number:
        """The gap between a number and its neighbour."""
        return Decimal(1).scaleb(-self.places[-1]) if self.places[-1] else 1

    def written(self, number: Number) -> str:
        """Write a number with as few decimals as the field has had, rounding it if need be."""
        exact = Decimal(number) + 0  # which turns -0 into 0
        for places in self.places:
            text = f"{exact:.{places}f}"
            if Decimal(text) == exact:
                break
        return text

    def widened(self, literals: list[Number], thresholds: Sequence[Number]) -> "Numbers":
        """Take in the range's neighbours, literals near it, and thresholds, but no new sign."""
        if self.low == self.high:
            return self
        reach = 2 * max(-self.low, self.high)
        near = [self.low, self.high, *(each for each in literals if -reach <= each <= reach)]
        near += [each for each in thresholds if each > self.high]
        low, high = min(near) - self.step, max(near) + self.step
        if self.low >= 0:
            low = max(low, min(self.low, 1))
        if self.high <= 0:
            high = min(high, max(self.high, -1))
        if self.is_capped or re.fullmatch(r"10+(\.0+)?", str(self.high)):
            high = self.high
        return replace(self, low=low, high=high)


@dataclass(frozen=True)
class Letters:
    alphabet: str
    seen: tuple[str, ...]

    def allows(self, value: Value) -> bool:
        return not value.text.strip(self.alphabet)

    def widened(self) -> "Letters":
        alphabet = set(self.alphabet)
        for characters, enough in _CLASSES.items():
            if len(alphabet.intersection(characters)) >= enough:
                alphabet.update(characters)
        return replace(self, alphabet="".join(sorted(alphabet)))


@dataclass(frozen=True)
class Keywords:
    """Tokens that are used only whole, as they are keywords or have a form of their own."""

    seen: tuple[str, ...]

    def allows(self, value: Value) -> bool:
        return value.text in self.seen


Domain = Numbers | Letters | Keywords


def learn_domain(values: list[Value], known_words: frozenset[str], is_row: bool) -> Domain:
    """Return what a field may hold. With `is_row`, a count gives the length of each value."""
    seen = tuple(sorted({value.text for value in values}))
    letters = Letters("".join(sorted(set("".join(seen)))), seen)
    if values[0].is_keyword:
        return Keywords(seen)
    if is_row:
        return letters
    numbers = [value.number for value in values if value.number is not None]
    if len(numbers) == len(values):
        places = tuple(sorted(set(map(_places, seen))))
        is_capped = numbers.count(max(numbers)) >= OFTEN
        return Numbers(min(numbers), max(numbers), places, tuple(sorted(set(numbers))), is_capped)
    are_repeated = len(seen) <= min(MOST_KEYWORDS, len(values) / 2)
    are_known = 2 * len(known_words.intersection(seen)) >= len(seen)
    if letters.alphabet.isdigit():
        return letters
    if are_repeated or are_known or not _are_free(seen):
        return Keywords(seen)
    return letters


def _are_free(words: tuple[str, ...]) -> bool:
    """Whether they are plain text or plain symbols, and not such tokens as 12:30 or 1+2."""
    alphabet = set("".join(words))
    symbols = {character for character in alphabet if not character.isalnum()}
    plain = sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words)
    if plain and len(symbols) >= MANY_SYMBOLS:
        return True
    return symbols == alphabet or 3 * plain >= len(words)


def _places(text: str) -> int:
    return len(text.partition(".")[2])
