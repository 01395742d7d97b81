"""Misreadings of which rank beats which."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from cards import RANKS
from judge.model import Misreading
from topic import COMPARING_CHECKS, Topic

STRENGTH = Topic(
    "1.3 lists the ranks from the highest down. Rainbow is fourth, above Flush.",
    also_fails=COMPARING_CHECKS,
)


def _strengths(strongest_first: Sequence[str]) -> tuple[int, ...]:
    """Turn an order of the ranks into a strength for each of RANKS."""
    return tuple(-strongest_first.index(rank) for rank in RANKS)


def _exchanged(high: int, low: int, sentence: str) -> Misreading:
    order = list(RANKS)
    order[high], order[low] = order[low], order[high]
    return STRENGTH.misreading("ranks-exchanged", sentence, strengths=_strengths(order))


def _as_strong_as(changed: int, other: int) -> Misreading:
    strengths = list(_strengths(RANKS))
    strengths[changed] = strengths[other]
    sentence = f"{RANKS[changed]} is as strong as {RANKS[other]}"
    return STRENGTH.misreading("ranks-are-equal", sentence, strengths=tuple(strengths))


def _two_ranks_confused() -> Iterator[Misreading]:
    for high, low in combinations(range(len(RANKS)), 2):
        if low == high + 1:
            yield _exchanged(high, low, f"{RANKS[low]} beats {RANKS[high]}")
            yield _as_strong_as(low, high)  # for neighbors, the other way round is the same
        else:
            yield _exchanged(
                high, low, f"{RANKS[low]} and {RANKS[high]} have each other's strength"
            )
            yield _as_strong_as(low, high)
            yield _as_strong_as(high, low)


def _one_rank_misplaced() -> Iterator[Misreading]:
    for old_place, new_place in permutations(range(len(RANKS)), 2):
        if abs(old_place - new_place) == 1:
            continue  # the same as an exchange of neighbors
        order = list(RANKS)
        order.insert(new_place, order.pop(old_place))
        side = "above" if new_place < old_place else "below"
        yield STRENGTH.misreading(
            "rank-is-misplaced",
            f"{RANKS[old_place]} is ranked just {side} {RANKS[new_place]}",
            strengths=_strengths(order),
        )


def _whole_order_wrong() -> Iterator[Misreading]:
    yield STRENGTH.misreading(
        "ranks-are-reversed", "The lower rank wins", strengths=_strengths(RANKS[::-1])
    )
    yield STRENGTH.misreading(
        "rank-is-ignored", "The highest card wins, whatever the ranks", strengths=(0,) * len(RANKS)
    )
    for order in (sorted(RANKS, reverse=True), sorted(RANKS)):
        yield STRENGTH.misreading(
            "ranks-compared-by-name",
            "Ranks are compared by their names, as text",
            strengths=_strengths(order),
        )


def _higher_rank_can_lose() -> Iterator[Misreading]:
    for player in "AB":
        yield STRENGTH.misreading(
            "lower-rank-goes-to-the-tie-break",
            f"Player{player} wins with the highest card even when holding the lower rank",
            second_chance=player,
        )
    for weights in ((5, 5), (10, 5), (20, 5), (25, 5), (10, 10), (50, 10)):
        yield STRENGTH.misreading(
            "card-can-outweigh-rank",
            "A much higher card can outweigh a higher rank, as when both are added into one score",
            weights=weights,
        )
    yield STRENGTH.misreading("winner-is-inverted", "The lower hand wins the turn", inverted=True)


MISREADINGS = (
    *_two_ranks_confused(),
    *_one_rank_misplaced(),
    *_whole_order_wrong(),
    *_higher_rank_can_lose(),
)
