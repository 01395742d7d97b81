"""Predicts what a program prints if it has misread the rules in the given ways.

The rules come in sections, such as `Ranking`, whose fields default to what the handout says. A
misreading replaces some of those fields. It finds them by name, so no two sections share a name.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from dealing import Dealing
from flow import Flow, Simulation
from inputs import Games, Limits
from judge.model import Misreading
from part_a import read_hands
from part_b import read_games
from ranking import Ranking
from showdown import Showdown
from topic import Cards
from wording import CARD, Wording

ADDED_UP = ("mistaken", "renamed")  # two changes of any other field replace one another


class Rules(NamedTuple):
    """All that a program believes about the game."""

    ranking: Ranking
    showdown: Showdown
    dealing: Dealing
    flow: Flow
    wording: Wording
    limits: Limits


def part_a(misreadings: tuple[Misreading, ...], given: str) -> str | None:
    """Return Part A's output for an input, or None if it can't be predicted."""
    rules = _rules(misreadings)
    hands = hands_in(given)
    if hands is None or not rules.limits.copes_with_hands(given.splitlines()[1:]):
        return None
    hands = hands[: rules.flow.count(len(hands))]
    if rules.flow.stale_hands:
        hands = [hands[0] for _ in hands]
    ranks = list(map(_cached_rank(rules.ranking), hands))
    if rules.limits.first_line:
        ranks = [rules.limits.first_line, *ranks[:-1]]
    return rules.wording.ranks(ranks)


def part_b(misreadings: tuple[Misreading, ...], given: str) -> str | None:
    """Return Part B's output for an input, or None if it can't be predicted."""
    rules = _rules(misreadings)
    games = games_in(given)
    if games is None or not rules.limits.copes_with_games(games):
        return None
    simulation = Simulation(rules.flow, rules.dealing, rules.showdown, _cached_rank(rules.ranking))
    return "".join(rules.wording.game(turns, winner) for turns, winner in simulation.play(games))


@lru_cache(1024)
def hands_in(given: str) -> Sequence[Cards] | None:
    """Read the hands of a Part A input. Return None if it is invalid."""
    try:
        return [tuple(CARD.findall(str(hand))) for hand in read_hands(given)]
    except ValueError:
        return None


@lru_cache(1024)
def games_in(given: str) -> Games | None:
    """Read the games of a Part B input. Return None if it is invalid."""
    try:
        return read_games(given)
    except ValueError:
        return None


@lru_cache(1024)
def _rules(misreadings: tuple[Misreading, ...]) -> Rules:
    changes: dict[str, Any] = {}
    for misreading in misreadings:
        assert isinstance(misreading.change, tuple)
        for field, value in misreading.change:
            if field in ADDED_UP and field in changes:
                changes[field] += value
            else:
                changes[field] = value

    def changed(section: Any) -> Any:
        own = {field: value for field, value in changes.items() if field in section._fields}
        return section(**own)

    return Rules(*map(changed, (Ranking, Showdown, Dealing, Flow, Wording, Limits)))


@lru_cache(16)
def _cached_rank(ranking: Ranking) -> Callable[[Cards], str]:
    return lru_cache(10_000)(ranking.rank)
