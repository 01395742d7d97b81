"""The rare games that a program must be seen to play, and how far any game is from each."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from game_record import Game
from poker_rules import ACE, DECK, SUITS, Card, Rank, rank_of, strengths

Cards = tuple[Card, ...]
FAR = 99  # the distance of a game that lacks a hand
DEALT, PLAYER, COMPUTER = range(3)  # the computer's first hand, and the two last ones
VALUES = range(2, ACE + 1)
RUNS = [tuple(range(low, low + 5)) for low in range(2, ACE - 3)]
TRIES_FOR_AN_EXAMPLE = 100
_GROUPS = {
    Rank.ONE_PAIR: (2,),
    Rank.TWO_PAIR: (2, 2),
    Rank.THREE_OF_A_KIND: (3,),
    Rank.A_FULL_HOUSE: (3, 2),
    Rank.FOUR_OF_A_KIND: (4,),
}


class Goal(NamedTuple):
    """A sort of hand, and which hand of the game must be of that sort."""

    hand: int
    rank: Rank
    values: tuple[int, ...] = ()  # five different ones
    suit: str = ""  # of a flush
    shape: tuple[int, ...] = ()  # the sizes of its groups, from the lowest value up

    def example(self, available: Collection[Card], rng: Random) -> list[Card] | None:
        """Make up such a hand from the available cards, with its groups first."""
        groups = _GROUPS.get(self.rank, ())
        for _ in range(TRIES_FOR_AN_EXAMPLE):
            sizes = self.shape or (*groups, *[1] * (5 - sum(groups)))
            hand = self._random_hand(sizes, rng)
            if all(card in available for card in hand) and _gap(self, tuple(hand)).distance == 0:
                counts = Counter(card.value for card in hand)
                rng.shuffle(hand)
                return sorted(hand, key=lambda card: counts[card.value] == 1)
        return None

    def _random_hand(self, sizes: tuple[int, ...], rng: Random) -> list[Card]:
        values = list(self.values)
        if not values and self.rank is Rank.A_STRAIGHT:
            values = list(rng.choice(RUNS))
        if not values:
            values = rng.sample(VALUES, len(sizes))
        if self.shape:
            values.sort()
        if self.rank is Rank.A_FLUSH:
            suit = self.suit or rng.choice(SUITS)
            return [Card(value, suit) for value in values]
        hand = []
        for value, size in zip(values, sizes, strict=True):
            hand += [Card(value, suit) for suit in rng.sample(SUITS, size)]
        return hand


class Target(NamedTuple):
    """A sort of game."""

    name: str
    part: str  # which can't pass without it; empty for a further target, which no report lists
    goals: tuple[Goal, ...]

    def distance(self, game: Game) -> int:
        """Return about how many cards of the game would have to change. 0 means it is reached."""
        hands = hands_of(game)
        if not hands:
            return FAR
        return sum(_gap(goal, hands[goal.hand]).distance for goal in self.goals)

    def is_reached(self, games: Collection[Game]) -> bool:
        """Tell whether any of the games is of this sort."""
        return any(self.distance(game) == 0 for game in games)

    def wanted(self, game: Game) -> list[Card]:
        """Return the cards that would bring the game closer."""
        hands = hands_of(game)
        if not hands:
            return []
        cards = []
        for goal in self.goals:
            gap = _gap(goal, hands[goal.hand])
            if gap.distance == 0:
                continue
            for card in DECK:
                is_needed = card.value in gap.needed or card.suit in gap.needed
                if is_needed and card not in hands[goal.hand]:
                    cards.append(card)
        return cards


def hands_of(game: Game) -> tuple[Cards, ...]:
    """Return the hands at DEALT, PLAYER and COMPUTER, or nothing if the game lacks one."""
    if not (game.player and game.computer):
        return ()
    return game.computer[0].cards, game.player[-1].cards, game.computer[-1].cards


class Gap(NamedTuple):
    """What a hand lacks for a goal."""

    distance: int
    needed: set[int | str]  # values, or a suit


@lru_cache(4096)
def _gap(goal: Goal, hand: Cards) -> Gap:
    counts = Counter(card.value for card in hand)
    needed: set[int | str] = set()
    distance = 0
    if goal.values or goal.rank is Rank.A_STRAIGHT:
        runs = [goal.values] if goal.values else RUNS
        lacking = [set(run) - set(counts) for run in runs]
        nearest = min(lacking, key=len)
        needed.update(nearest)
        distance += len(needed)
    if goal.rank is Rank.A_FLUSH:
        suits = [card.suit for card in hand]
        suit = goal.suit or max(suits, key=suits.count)
        needed.add(suit)
        distance += 5 - suits.count(suit)
    groups = zip(_GROUPS.get(goal.rank, ()), counts.most_common(), strict=False)
    for size, (value, count) in groups:
        if count < size:
            needed.add(value)
            distance += size - count
    if goal.shape and goal.shape != tuple(counts[value] for value in sorted(counts)):
        distance += 1
    if distance == 0 and not _has_rank(goal, hand):
        distance = 1
    return Gap(distance, needed)


def _has_rank(goal: Goal, hand: Cards) -> bool:
    if len(set(hand)) < 5:
        return False
    if goal.values:
        return rank_of(hand) is goal.rank
    return strengths(hand) == {goal.rank}  # so that every reading of the handout agrees


def _showdown(player: Rank, computer: Rank, part: str = "") -> Target:
    goals = Goal(PLAYER, player), Goal(COMPUTER, computer)
    return Target(f"{player!s} against {computer!s}", part, goals)


def _required_targets() -> Iterator[Target]:
    for rank in Rank:
        yield Target(str(rank), "computer-exchange", (Goal(DEALT, rank),))
    for lower, higher in pairwise(Rank):
        yield _showdown(lower, higher, "winner")
        yield _showdown(higher, lower, "winner")


def _shapes() -> Iterator[Goal]:
    """Yield the forms of each rank. Code that looks at sorted cards often misses one."""
    for shape in [(4, 1), (1, 4)]:
        yield Goal(DEALT, Rank.FOUR_OF_A_KIND, shape=shape)
    for shape in [(3, 2), (2, 3)]:
        yield Goal(DEALT, Rank.A_FULL_HOUSE, shape=shape)
    for suit in SUITS:
        yield Goal(DEALT, Rank.A_FLUSH, suit=suit)
    for run in (RUNS[0], RUNS[-1]):
        yield Goal(DEALT, Rank.A_STRAIGHT, run)
    for longer_shape in [(3, 1, 1), (1, 3, 1), (1, 1, 3)]:
        yield Goal(DEALT, Rank.THREE_OF_A_KIND, shape=longer_shape)
    for longer_shape in [(2, 2, 1), (2, 1, 2), (1, 2, 2)]:
        yield Goal(DEALT, Rank.TWO_PAIR, shape=longer_shape)


def _shape_targets() -> Iterator[Target]:
    for goal in _shapes():
        # A form that the program misses is broken up, and loses to the rank below it.
        rank_below = Rank(goal.rank - 1)
        yield Target("", "", (goal, Goal(PLAYER, rank_below)))
        yield Target("", "", (goal._replace(hand=PLAYER), Goal(COMPUTER, rank_below)))
    straight_flush = Goal(DEALT, Rank.A_FLUSH, RUNS[3])
    yield Target("", "", (straight_flush, Goal(PLAYER, Rank.A_STRAIGHT)))
    round_the_corner = Goal(DEALT, Rank.NO_PAIR, (2, 3, ACE - 2, ACE - 1, ACE))
    yield Target("", "", (round_the_corner,))


REQUIRED_TARGETS = list(_required_targets())
SHAPE_TARGETS = list(_shape_targets())
ALL_SHOWDOWNS = [_showdown(player, computer) for player, computer in product(Rank, Rank)]
# Climbing costs hundreds of games for each rare hand, so it seeks each form in one hand alone.
SHAPES_TO_CLIMB_TO = [Target("", "", (goal,)) for goal in _shapes()]
