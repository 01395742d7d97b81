"""Kinds of Part A input. Each yields (label, input) for ever.

`generate --list-kinds` prints the docstring of each kind.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from cards import HAND_SIZE, RANKS
from hands import DECK, NEAR_MISSES, OVERLAPS, RANK_SHAPES, Cards, Shape, slug

Inputs = Iterator[tuple[str, str]]
HANDS_PER_CASE = 5


def rank(rng: Random) -> Inputs:
    """One hand of every rank, then hands of one rank at a time."""
    yield "all", as_input([shape(rng) for shape in RANK_SHAPES.values()])
    yield from _cases_by_shape(rng, {slug(name): shape for name, shape in RANK_SHAPES.items()})


def overlap(rng: Random) -> Inputs:
    """Hands that meet the rules of two ranks."""
    return _cases_by_shape(rng, OVERLAPS)


def near_miss(rng: Random) -> Inputs:
    """Hands that are one card away from a run, a flush or a rainbow."""
    return _cases_by_shape(rng, NEAR_MISSES)


def spacing(rng: Random) -> Inputs:
    """No spaces or many, between cards and at both ends of a line."""
    for label, gaps in cycle([("uneven", [0, 0, 1, 2, 5]), ("none", [0]), ("wide", [3, 8])]):
        text = f"{HANDS_PER_CASE}\n"
        for _ in range(HANDS_PER_CASE):
            text += _spaced_line(rng, gaps)
        yield label, text


def random(rng: Random) -> Inputs:
    """Up to 20 hands, each from a shuffled deck."""
    while True:
        count = rng.randint(1, 20)
        yield "hands", as_input([rng.sample(DECK, HAND_SIZE) for _ in range(count)])


def as_input(hands: list[Cards]) -> str:
    """Write hands as an input of Part A."""
    text = f"{len(hands)}\n"
    for cards in hands:
        text += " ".join(cards) + "\n"
    return text


def _spaced_line(rng: Random, gaps: list[int]) -> str:
    """Write a hand of any rank, choosing the width of each gap from `gaps`."""
    shape = RANK_SHAPES[rng.choice(RANKS)]
    line = ""
    for card in shape(rng):
        line += " " * rng.choice(gaps) + card
    return line + " " * rng.choice(gaps) + "\n"


def _cases_by_shape(rng: Random, shapes: dict[str, Shape]) -> Inputs:
    for label, shape in cycle(shapes.items()):
        yield label, as_input([shape(rng) for _ in range(HANDS_PER_CASE)])
