"""Kinds of Part B input. Each yields (label, input) for ever.

`generate --list-kinds` prints the docstring of each kind.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, cycle
from random import Random
from typing import TypeVar

from cards import COLORS, RANKS
from decks import SCORE_LINES, Turn, as_input, make_turn, random_turns, swaps_for, won_by
from generate_a import Inputs
from hands import (
    DECK,
    NEAR_MISSES,
    OVERLAPS,
    RANK_SHAPES,
    Cards,
    Shape,
    draw_until,
    high_card,
    slug,
)
from part_b import Swaps

Item = TypeVar("Item")
TOP = len(DECK) - 1
COLOR_NAMES = dict(zip(COLORS, ["red", "yellow", "blue", "green", "purple"], strict=True))


def rank(rng: Random) -> Inputs:
    """Games that show every rank, then each pairing of two ranks, both ways round."""
    shapes = list(RANK_SHAPES.values())
    games = []
    for first, second in zip(shapes[::2], shapes[1::2], strict=True):
        games.append(swaps_for([make_turn(rng, first, second)]))
    yield "all", as_input(games)
    for high, low in _shuffled_cycle(rng, list(combinations(RANKS, 2))):
        turn = make_turn(rng, RANK_SHAPES[high], RANK_SHAPES[low])
        yield f"{slug(high)}-beats-{slug(low)}", _won_by_each_player(turn)


def overlap(rng: Random) -> Inputs:
    """Games that open with a hand that meets the rules of two ranks."""
    return _cases_by_shape(rng, OVERLAPS)


def near_miss(rng: Random) -> Inputs:
    """Games that open with a hand one card away from a run, a flush or a rainbow."""
    return _cases_by_shape(rng, NEAR_MISSES)


def tie_break(rng: Random) -> Inputs:
    """Equal ranks, decided by the highest card's digit or by each pair of colors."""
    ranks = _shuffled_cycle(rng, list(RANKS))
    for high, low in _shuffled_cycle(rng, list(combinations(COLORS, 2))):
        name = next(ranks)
        turn = make_turn(rng, RANK_SHAPES[name], RANK_SHAPES[name], _is_one_digit_higher)
        yield f"{slug(name)}-by-digit", _won_by_each_player(turn)
        turn = _tie_of_colors(rng, high, low)
        yield f"{COLOR_NAMES[high]}-beats-{COLOR_NAMES[low]}", _won_by_each_player(turn)


def score_line(rng: Random) -> Inputs:
    """Each order in which the turns of a game can be won."""
    for winners in _shuffled_cycle(rng, SCORE_LINES):
        yield winners.lower(), as_input([swaps_for(random_turns(rng, winners))])


def swap_bounds(rng: Random) -> Inputs:
    """Swaps at and past each end of the deck, and none at all."""
    edges = {
        "just-past-the-top": [TOP + 1],
        "negative": [-1, -2, -TOP, -TOP - 1],
        "at-the-ends": [0, TOP],
        "far-outside": [99, 256 + TOP, 1_000_000, -1_000_000],
    }
    while True:
        for label, indexes in edges.items():
            edge_first = _swap_with_first_turn(rng, indexes)
            edge_second = _swap_with_first_turn(rng, indexes)[::-1]
            swaps = [edge_first, edge_second, *_random_swaps(rng, 5)]
            yield label, as_input([swaps])
        yield "no-swaps", as_input([_random_swaps(rng, 10), []])


def random(rng: Random) -> Inputs:
    """Up to 3 games of up to 50 random swaps."""
    while True:
        games = []
        for _ in range(rng.randint(1, 3)):
            games.append(_random_swaps(rng, rng.randint(0, 50)))
        yield "games", as_input(games)


def _is_one_digit_higher(hand: Cards, other: Cards) -> bool:
    return int(high_card(hand)[1]) == int(high_card(other)[1]) + 1


def _has_same_high_digit(hand: Cards, other: Cards) -> bool:
    return high_card(hand)[1] == high_card(other)[1]


def _tie_of_colors(rng: Random, high: str, low: str) -> Turn:
    """Make two hands of one rank whose highest cards differ only in having these colors."""
    # Two hands of five of a kind can't share a digit.
    ranks = [name for name in RANKS if name != "Five Of A Kind"]
    shape = RANK_SHAPES[rng.choice(ranks)]

    def topped_by(color: str) -> Shape:
        return partial(draw_until, shape=shape, wanted=lambda cards: high_card(cards)[0] == color)

    return make_turn(rng, topped_by(high), topped_by(low), _has_same_high_digit)


def _cases_by_shape(rng: Random, shapes: dict[str, Shape]) -> Inputs:
    for label, shape in cycle(shapes.items()):
        opponent = RANK_SHAPES[rng.choice(RANKS)]
        yield label, _won_by_each_player(make_turn(rng, shape, opponent))


def _won_by_each_player(turn: Turn) -> str:
    """Write two games that open with these hands: PlayerA has the better, then PlayerB."""
    return as_input([swaps_for([won_by(winner, turn)]) for winner in "AB"])


def _swap_with_first_turn(rng: Random, indexes: list[int]) -> tuple[int, int]:
    """Pair one of the indexes with a card of the first turn, so that a wrong swap always shows."""
    return rng.choice(indexes), rng.randint(TOP - 9, TOP)


def _random_swaps(rng: Random, count: int) -> Swaps:
    return [(rng.randint(0, TOP), rng.randint(0, TOP)) for _ in range(count)]


def _shuffled_cycle(rng: Random, items: list[Item]) -> Iterator[Item]:
    return cycle(rng.sample(items, len(items)))
