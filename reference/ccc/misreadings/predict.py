"""What a program prints if it has misread the rules in the given ways. None if it can't be told."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from dealing import Dealing
from flow import Flow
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
    ranking: Ranking
    showdown: Showdown
    dealing: Dealing
    flow: Flow
    wording: Wording
    limits: Limits


def part_a(misreadings: tuple[Misreading, ...], given: str) -> str | None:
    rules, hands = _rules(misreadings), hands_in(given)
    if hands is None or not rules.limits.copes_with_hands(given.splitlines()[1:]):
        return None
    hands = hands[: rules.flow.count(len(hands))]
    ranks = [
        *map(_ranker(rules.ranking), [hands[0] for _ in hands] if rules.flow.stale_hands else hands)
    ]
    if rules.limits.first_line:
        ranks = [rules.limits.first_line, *ranks[:-1]]
    return rules.wording.ranks(ranks)


def part_b(misreadings: tuple[Misreading, ...], given: str) -> str | None:
    rules, games = _rules(misreadings), games_in(given)
    if games is None or not rules.limits.copes_with_games(games):
        return None
    played = rules.flow.play(games, rules.dealing, _ranker(rules.ranking), rules.showdown)
    return "".join(rules.wording.game(turns, champion) for turns, champion in played)


@lru_cache(1024)
def hands_in(given: str) -> Sequence[Cards] | None:
    try:
        return [tuple(CARD.findall(str(hand))) for hand in read_hands(given)]
    except ValueError:
        return None


@lru_cache(1024)
def games_in(given: str) -> Games | None:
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
            changes[field] = changes.get(field, ()) + value if field in ADDED_UP else value
    sections: Any = (Ranking, Showdown, Dealing, Flow, Wording, Limits)
    return Rules(*(s(**{f: v for f, v in changes.items() if f in s._fields}) for s in sections))


@lru_cache(16)
def _ranker(ranking: Ranking) -> Callable[[Cards], str]:
    return lru_cache(10_000)(ranking.rank)
