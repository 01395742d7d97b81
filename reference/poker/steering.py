"""Brings about the rare hands: by stacking the deck if its shuffle is known, else by climbing."""

from collections.abc import Iterator, Sequence
from random import Random

from budgets import GAMES_PER_ROUND, Budget
from climbing import climb_to
from deals import SALTED, STEERED, Plan
from game_driver import GameDriver
from game_record import Game
from poker_rules import Card, Rank
from random_numbers import REDUCTIONS, read_usage
from stacking import Deal, Stacker, learn_shuffle
from targets import (
    ALL_SHOWDOWNS,
    COMPUTER,
    DEALT,
    PLAYER,
    REQUIRED_TARGETS,
    SHAPE_TARGETS,
    SHAPES_TO_CLIMB_TO,
    Goal,
    Target,
)

SEEDS = range(1000, 1020)  # of the games to learn from; above those of the opening games
TRIES_FOR_A_PLAN = 200  # a shuffle that is off by one can give only some orders
# How the computer comes by its last hand. The later ways serve if it exchanges wrongly.
KEEPS_IT, DRAWS_IT, DRAWS_ITS_GROUPS_AGAIN = range(3)
WAYS = (KEEPS_IT, DRAWS_IT, DRAWS_ITS_GROUPS_AGAIN, KEEPS_IT, DRAWS_IT, KEEPS_IT)


def steer(driver: GameDriver, budget: Budget, played: list[Game]) -> Iterator[list[Game]]:
    """Yield rounds of games that reach the targets. The caller adds each round to `played`."""
    usage = read_usage(driver.count_numbers(whole_game=False))
    stacker = None
    if usage and usage.total < SALTED:
        games = driver.play([Plan(seed, mode=STEERED) for seed in SEEDS])
        yield games
        stacker = learn_shuffle(games, usage)
    if stacker:
        yield from _play_stacked(driver, stacker, budget, played)

    missed = _missed(REQUIRED_TARGETS, played)
    if not stacker:
        missed += _missed(SHAPES_TO_CLIMB_TO, played)
    if missed and budget.climbing:
        total = sum(byte in REDUCTIONS for byte in driver.count_numbers(whole_game=True))
        if total:
            yield from climb_to(missed, driver, total, budget.climbing)


def _play_stacked(
    driver: GameDriver, stacker: Stacker, budget: Budget, played: list[Game]
) -> Iterator[list[Game]]:
    rng = Random(1)

    def rounds(targets: Sequence[Target], way: int) -> Iterator[list[Game]]:
        for start in range(0, len(targets), GAMES_PER_ROUND):
            some = targets[start : start + GAMES_PER_ROUND]
            plans = [_plan_for(target, way, stacker, rng) for target in some]
            yield driver.play([plan for plan in plans if plan])

    yield from rounds(SHAPE_TARGETS * budget.shapes, KEEPS_IT)
    yield from rounds(ALL_SHOWDOWNS * budget.showdowns, KEEPS_IT)
    for way in WAYS:
        yield from rounds(_missed(REQUIRED_TARGETS, played), way)


def _missed(targets: Sequence[Target], played: list[Game]) -> list[Target]:
    # The rare hands are among the last games.
    latest_first = played[::-1]
    return [target for target in targets if not target.is_reached(latest_first)]


def _plan_for(target: Target, way: int, stacker: Stacker, rng: Random) -> Plan | None:
    for _ in range(TRIES_FOR_A_PLAN):
        deal = _make_up_deal(target, way, set(stacker.origins), rng)
        if deal is None:
            continue
        plan = stacker.plan_for(deal, seed=rng.choice(SEEDS))
        if plan:
            return plan
    return None


def _make_up_deal(target: Target, way: int, available: set[Card], rng: Random) -> Deal | None:
    """Return cards that should give the target, or None if these random ones clash."""
    nothing = Goal(DEALT, Rank.NO_PAIR)
    goals = {goal.hand: goal for goal in target.goals}
    dealt, drawn = goals.get(DEALT, nothing), nothing
    if COMPUTER in goals and way != DRAWS_IT:
        dealt = goals[COMPUTER]
    if COMPUTER in goals and way != KEEPS_IT:
        drawn = goals[COMPUTER]

    hands = []
    for goal in (goals.get(PLAYER, nothing), dealt):
        hand = goal.example(available, rng)
        if hand is None:
            return None
        rng.shuffle(hand)
        hands.append(hand)
        available.difference_update(hand)
    player, computer = hands
    # A drawn card of a value that the computer holds would change its rank.
    held = {card.value for card in computer}
    draws = drawn.example({card for card in available if card.value not in held}, rng)
    return Deal(player, computer, draws) if draws else None
