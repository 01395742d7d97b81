"""Runs before a Python submission, so that its deals differ from game to game and can be replayed.

It reads the same first line as control.c, which describes the modes. The judge never imports it.
"""

import datetime
import os
import random
import time
from collections.abc import Callable, Sequence
from functools import partial

OWN_NUMBERS, STEERED, COUNTED = 0, 1, 2
SALTED = 1 << 16
WORD = (1 << 64) - 1
BILLION = 1_000_000_000


def mix(number: int) -> int:
    """Scramble 64 bits."""
    number &= WORD
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & WORD
    number = (number ^ number >> 27) * 0x94D049BB133111EB & WORD
    return number ^ number >> 31


class Deal:
    """The random numbers and the time of one game."""

    def __init__(self, line: bytes) -> None:
        self.mode, self.seed, *pairs = map(int, line.split())
        self._salts = dict(zip(pairs[::2], pairs[1::2], strict=True))
        self._start = mix(self.seed + 2)
        self._drawn = 0
        self._readings = 0
        self._nanoseconds = 1_500_000_000 * BILLION + mix(self.seed + 1) % (100_000_000 * BILLION)
        self.entropy = random.Random(mix(self.seed + 4))

    def next_number(self) -> int:
        """Return the next 64 steered bits."""
        if self.mode == COUNTED and self._drawn < SALTED:
            os.write(2, b"\1")
        number = mix(mix(self._start + self._drawn) + self._salts.get(self._drawn, 0))
        self._drawn += 1
        return number

    def now(self) -> int:
        """Return nanoseconds. Time creeps, until it is read so often that this must be a wait."""
        self._readings += 1
        self._nanoseconds += 1000 if self._readings < 2000 else BILLION // 100
        return self._nanoseconds

    def seconds(self) -> float:
        """Return the time in seconds."""
        return self.now() / BILLION

    def sleep(self, seconds: float) -> None:
        """Move the clock on, without waiting."""
        self._nanoseconds += int(seconds * BILLION)


def replace(owner: object, names: str, replacement: object) -> None:
    """Set each of these attributes of a module or a class."""
    for name in names.split():
        setattr(owner, name, replacement)


def control_time(deal: Deal) -> None:
    """Make every clock follow the seed, and sleeps instant."""
    replace(time, "time monotonic perf_counter process_time", deal.seconds)
    replace(time, "time_ns monotonic_ns perf_counter_ns process_time_ns", deal.now)
    replace(time, "sleep", deal.sleep)

    def at_our_time(convert: Callable[[float], object], seconds: float | None = None) -> object:
        return convert(deal.seconds() if seconds is None else seconds)

    for convert in (time.localtime, time.gmtime, time.ctime):
        replace(time, convert.__name__, partial(at_our_time, convert))

    class Datetime(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> "Datetime":
            return cls.fromtimestamp(deal.seconds(), tz)

        @classmethod
        def utcnow(cls) -> "Datetime":
            return cls.now()

    replace(datetime, "datetime", Datetime)


def control_seeds(deal: Deal) -> None:
    """Make the system's randomness follow the seed. A constant seed still gives one deal."""
    replace(os, "urandom", deal.entropy.randbytes)
    replace(random, "_urandom", deal.entropy.randbytes)  # for SystemRandom and secrets
    replace(os, "getpid", lambda: 2 + mix(deal.seed + 3) % 30000)
    real_seed = random.Random.seed

    def seed(self: random.Random, a: int | None = None, version: int = 2) -> None:
        real_seed(self, deal.entropy.getrandbits(64) if a is None else a, version)

    replace(random.Random, "seed", seed)
    shared = vars(random)["_inst"]  # the generator behind the module's functions
    replace(random, "seed", shared.seed)
    shared.seed()


def steer_generators(deal: Deal) -> None:
    """Make each random choice take one steered number, so that the judge can foretell it."""
    real_sample = random.Random.sample

    def below(self: random.Random, bound: int) -> int:
        return deal.next_number() * bound >> 64

    def fraction(self: random.Random) -> float:
        return (deal.next_number() >> 11) / (1 << 53)

    def sample(
        self: random.Random, population: Sequence[object], k: int, counts: list[int] | None = None
    ) -> list[object]:
        is_plain = isinstance(population, Sequence) and 0 <= k <= len(population) <= SALTED
        if counts or not is_plain:
            return real_sample(self, population, k, counts=counts)
        # The library's way changes with the sizes. This one is always the same.
        pile = list(population)
        return [pile.pop(below(self, len(pile))) for _ in range(k)]

    for generator in (random.Random, random.SystemRandom):
        replace(generator, "_randbelow", below)
        replace(generator, "random", fraction)
    replace(random.Random, "sample", sample)
    shared = vars(random)["_inst"]
    replace(random, "random", shared.random)
    replace(random, "sample", shared.sample)


def take_control() -> None:
    """Read the deal. The judge sends the next line only when the program waits again."""
    deal = Deal(os.read(0, 1 << 16))
    control_time(deal)
    control_seeds(deal)
    if deal.mode != OWN_NUMBERS:
        steer_generators(deal)
    replace(os, "system", lambda command: 0)  # as for "cls" and "pause"


if __name__ == "sitecustomize":
    take_control()
