"""Constructs games: lay out the turns that are wanted, then derive the swaps that deal them."""

from collections.abc import Callable
from itertools import product
from random import Random

from cards import HAND_SIZE
from hands import DECK, Cards, Shape, hand_of
from part_b import WINNING_SCORE, Swaps

Turn = tuple[Cards, Cards]  # PlayerA's hand, then PlayerB's
PLACES = {card: place for place, card in enumerate(DECK)}  # in a new deck


def _score_lines() -> list[str]:
    lines = []
    for length in range(WINNING_SCORE, 2 * WINNING_SCORE):
        for winners in product("AB", repeat=length):
            if winners.count(winners[-1]) == WINNING_SCORE:
                lines.append("".join(winners))
    return lines


# The 20 ways that a game can go, as the winner of each turn: "AAA", "ABAA" and so on.
SCORE_LINES = _score_lines()


def make_turn(
    rng: Random,
    shape_a: Shape,
    shape_b: Shape,
    wanted: Callable[[Cards, Cards], bool] = lambda hand_a, hand_b: True,
) -> Turn:
    """Make two hands of these shapes that share no card, and that pass the test."""
    while True:
        hand_a, hand_b = shape_a(rng), shape_b(rng)
        if set(hand_a).isdisjoint(hand_b) and wanted(hand_a, hand_b):
            return hand_a, hand_b


def won_by(winner: str, turn: Turn) -> Turn:
    """Give the better of the two hands to player "A" or "B"."""
    better, worse = turn
    if not hand_of(better).greater(hand_of(worse)):
        better, worse = worse, better
    if winner == "A":
        return better, worse
    return worse, better


def random_turns(rng: Random, winners: str) -> list[Turn]:
    """Deal turns from a shuffled deck, each won by the next player in `winners`."""
    cards = rng.sample(DECK, len(DECK))
    turns = []
    for winner in winners:
        turn = cards[:HAND_SIZE], cards[HAND_SIZE : 2 * HAND_SIZE]
        turns.append(won_by(winner, turn))
        cards = cards[2 * HAND_SIZE :]
    return turns


def swaps_for(turns: list[Turn]) -> Swaps:
    """Return swaps after which a new deck deals these turns first."""
    deck = list(DECK)
    places = dict(PLACES)  # of the cards that are not yet where they belong
    place = len(deck)
    swaps = []
    for hand_a, hand_b in turns:
        for pair in zip(hand_a, hand_b, strict=True):
            for card in pair:
                place -= 1
                found = places[card]
                if found != place:
                    displaced = deck[found] = deck[place]
                    places[displaced] = found
                    swaps.append((found, place))
    return swaps


def as_input(games: list[Swaps]) -> str:
    """Write games as an input of Part B."""
    lines = [str(len(games))]
    for swaps in games:
        lines.append(str(len(swaps)))
        for first, second in swaps:
            lines.append(f"{first} {second}")
    return "\n".join(lines) + "\n"
