"""Reaches rare hands by changing one random number at a time, and keeping what comes no further.

This takes thousands of games, but needs to know nothing of how the program shuffles. It notes what
each number has done before: in some shuffles a number fills one place of a hand, and in others it
moves one card.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from deals import STEERED, Plan, Salt
from game_driver import GameDriver
from game_record import Game
from poker_rules import Card
from targets import Target, hands_of

GAMES_PER_ROUND = 24
RESTART_AFTER = 400  # games without coming closer
REUSE = 0.5  # how often a salt is one that has brought a wanted card before


class Attempt(NamedTuple):
    """A game to play, which differs from an earlier one by one salt."""

    plan: Plan
    earlier: Game
    salt: Salt


class Climb:
    """The search for one target."""

    def __init__(
        self, target: Target, start: Game, total: int, rng: Random, salts: dict[Card, list[Salt]]
    ) -> None:
        self.target = target
        self.distance = target.distance(start)
        self._start = start
        self._best = start
        self._total = total  # how many random numbers a game takes
        self._rng = rng
        self._salts_by_card = salts  # those that have brought a card into play, in any climb
        self._free_indexes: list[int] = []  # of numbers that move a card which does not count yet
        self._tried: set[Salt] = set()
        self._idle_games = 0

    def propose(self) -> Attempt:
        """Return the next game to try."""
        self._idle_games += 1
        if self._idle_games > RESTART_AFTER:
            self._move_to(self._start)
        salt = self._pick_salt()
        self._tried.add(salt)
        salts = dict([*self._best.plan.salts, salt])
        return Attempt(replace(self._best.plan, salts=tuple(salts.items())), self._best, salt)

    def learn(self, attempt: Attempt, game: Game) -> None:
        """Note what the attempt's salt did."""
        new_cards = _cards(game) - _cards(attempt.earlier)
        if len(new_cards) <= 2:
            for card in new_cards:
                if attempt.salt not in self._salts_by_card[card]:
                    self._salts_by_card[card].append(attempt.salt)
        index = attempt.salt[0]
        is_free = bool(new_cards) and self.target.distance(game) <= self.distance
        if is_free and index not in self._free_indexes:
            self._free_indexes.append(index)
        elif not is_free and index in self._free_indexes:
            self._free_indexes.remove(index)

    def offer(self, game: Game, is_own: bool) -> None:
        """Go on from this game if it is closer, or if it is this climb's own and as close."""
        distance = self.target.distance(game)
        if distance < self.distance:
            self._move_to(game)
        elif distance == self.distance and is_own:
            self._best = game

    def _pick_salt(self) -> Salt:
        rng = self._rng
        known = []
        for card in self.target.wanted(self._best):
            known += self._salts_by_card[card]
        untried = [salt for salt in known if salt not in self._tried]
        if untried and rng.random() < REUSE:
            return rng.choice(untried)
        known_indexes = [index for index, _ in known]
        [indexes] = rng.choices([[], self._free_indexes, known_indexes], weights=[3, 1, 1])
        return rng.choice(indexes or range(self._total)), rng.randrange(1, 1000)

    def _move_to(self, game: Game) -> None:
        self.distance = self.target.distance(game)
        self._best = game
        self._idle_games = 0
        self._tried.clear()


def climb_to(
    targets: Sequence[Target], driver: GameDriver, total: int, most_games: int
) -> Iterator[list[Game]]:
    """Yield rounds of games until every target is reached. A game takes `total` random numbers."""
    [start] = driver.play([Plan(0, mode=STEERED)])
    yield [start]
    rng = Random(1)
    salts_by_card: dict[Card, list[Salt]] = defaultdict(list)
    climbs = [Climb(target, start, total, rng, salts_by_card) for target in targets]
    for played in range(0, most_games, GAMES_PER_ROUND):
        climbs = [climb for climb in climbs if climb.distance]
        if 2 * played >= most_games:  # the other half is kept for what a pass needs
            climbs = [climb for climb in climbs if climb.target.part]
        if not climbs:
            return
        turns = list(islice(cycle(climbs), played, played + GAMES_PER_ROUND))
        attempts = [climb.propose() for climb in turns]
        games = driver.play([attempt.plan for attempt in attempts])
        yield games
        for climb, attempt, game in zip(turns, attempts, games, strict=True):
            climb.learn(attempt, game)
        for owner, game in zip(turns, games, strict=True):
            _share(game, owner, climbs)


def _share(game: Game, owner: Climb, climbs: Sequence[Climb]) -> None:
    """Offer a game to its climb. If it is a gain, it may be a start for the others too."""
    if owner.target.distance(game) < owner.distance:
        for climb in climbs:
            climb.offer(game, climb is owner)
    else:
        owner.offer(game, is_own=True)


def _cards(game: Game) -> set[Card]:
    return set().union(*hands_of(game))
