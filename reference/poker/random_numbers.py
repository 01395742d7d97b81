"""Foretells the random numbers of a steered game, and finds the salt that gives a wanted one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from deals import Salt

_WORD = (1 << 64) - 1
_MINIMAL_STANDARD_SPAN = 2147483646

# Turns 64 steered bits and a bound into the choice that the program makes below that bound.
Reduction = Callable[[int, int], int]


def _scale(bits: int, bound: int) -> int:
    return bits * bound >> 64


def _scale_minimal_standard(bits: int, bound: int) -> int:
    bucket = (_MINIMAL_STANDARD_SPAN - 1) // bound
    return min(bits % _MINIMAL_STANDARD_SPAN // bucket, bound - 1)


# For each generator's byte in control.c: a program scales its value, or takes a remainder.
REDUCTIONS: dict[int, tuple[Reduction, Reduction]] = {
    1: (_scale, lambda bits, bound: (bits >> 33) % bound),
    2: (_scale, lambda bits, bound: (bits >> 32) % bound),
    3: (_scale, lambda bits, bound: bits % bound),
    4: (_scale_minimal_standard, lambda bits, bound: (1 + bits % _MINIMAL_STANDARD_SPAN) % bound),
    5: (
        lambda bits, bound: _scale(bits << 32 & _WORD, bound),
        lambda bits, bound: (bits & _WORD >> 32) % bound,
    ),
}


class Usage(NamedTuple):
    """Which of a game's numbers come from the generator that the program uses most."""

    generator: int
    first: int
    step: int  # 2 if it seeds a new engine for each number
    total: int


def read_usage(stderr: bytes) -> Usage | None:
    """Read the bytes that a counted game wrote. Return None if it took no random number."""
    marks = [byte for byte in stderr if byte in REDUCTIONS]
    if not marks:
        return None
    # Of two that are used equally often, the earlier only seeds the later.
    generator, total = Counter(reversed(marks)).most_common(1)[0]
    indexes = [index for index, mark in enumerate(marks) if mark == generator]
    step = indexes[1] - indexes[0] if total > 1 else 1
    return Usage(generator, indexes[0], step, total)


@dataclass
class Numbers:
    """The choices that a program makes in one steered game, in order."""

    seed: int
    usage: Usage
    reduction: Reduction
    taken: int = 0

    def below(self, bound: int) -> int:
        """Take the next number, and return the choice that it gives."""
        index = self._take_index()
        known = _known_numbers(self.seed)
        while len(known) <= index:
            known.append(_mix(_before_salt(self.seed, len(known))))
        return self.reduction(known[index], bound)

    def force(self, bound: int, choice: int) -> Salt:
        """Take the next number, and return the smallest salt with which it gives this choice."""
        index = self._take_index()
        return index, _salt_search(self.seed, index, self.reduction, bound).salt_for(choice)

    def _take_index(self) -> int:
        index = self.usage.first + self.usage.step * self.taken
        self.taken += 1
        return index


class _SaltSearch:
    """Tries one number's salts in order, and keeps what they gave for the games to come."""

    def __init__(self, seed: int, index: int, reduction: Reduction, bound: int) -> None:
        self._bits = _before_salt(seed, index)
        self._reduction = reduction
        self._bound = bound
        self._untried = count()
        self._by_choice: dict[int, int] = {}

    def salt_for(self, choice: int) -> int:
        """Return the smallest salt that gives this choice."""
        while choice not in self._by_choice:
            salt = next(self._untried)
            given = self._reduction(_mix(self._bits + salt), self._bound)
            self._by_choice.setdefault(given, salt)
        return self._by_choice[choice]


_salt_search = lru_cache(2048)(_SaltSearch)


@lru_cache(32)
def _known_numbers(seed: int) -> list[int]:
    """Return the list in which a seed's numbers are kept, as many shuffles are tried on them."""
    return []


def _before_salt(seed: int, index: int) -> int:
    return _mix(_mix(seed + 2) + index)


def _mix(number: int) -> int:
    number &= _WORD
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _WORD
    return number ^ number >> 31
