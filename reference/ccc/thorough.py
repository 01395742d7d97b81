"""Input for --thorough, in batches no larger than the ordinary cases.

Each hook returns what it covers, the number of batches, and the batches with their answers.
The reference ranks each sort of hand once, as asking it millions of times would take minutes.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, cycle, islice, permutations
from math import ceil, comb
from operator import itemgetter
from random import Random
from typing import NamedTuple

from cards import COLORS, DIGITS, HAND_SIZE, RANKS
from decks import swaps_for
from hands import DECK, NEAR_MISSES, OVERLAPS, RANK_SHAPES, Cards, high_card, rank_of
from part_b import WINNING_SCORE

Batches = Iterator[tuple[str, str]]
HANDS_PER_BATCH = 1000
GAMES = 100_000
GAMES_PER_BATCH = 200
HANDS_PER_SHAPE = 300
HANDS_TRIED_PER_GAME = 20


def _card_key(card: str) -> int:
    """Give a card a number in base 6, with a 1 in the place of its digit and of its color.

    A hand's key is the sum of its cards' keys. It tells how often the hand has each digit and
    each color, so hands with the same key have the same rank.
    """
    digit_place = int(card[1])
    color_place = len(DIGITS) + COLORS.index(card[0])
    return int(6**digit_place + 6**color_place)


def _card_strength(card: str) -> int:
    """Count the cards that this one is at least as great as."""
    return sum(high_card([card, other]) == card for other in DECK)


KEYS = {card: _card_key(card) for card in DECK}
STRENGTHS = {card: _card_strength(card) for card in DECK}
BITS = {card: 1 << place for place, card in enumerate(DECK)}
_rank_by_key: dict[int, str] = {}


def every_hand(rng: Random) -> tuple[str, int, Batches]:
    """Cover Part A with every hand, each with its cards in a shuffled order."""
    total = comb(len(DECK), HAND_SIZE)
    return f"all {total:,} hands", ceil(total / HANDS_PER_BATCH), _hand_batches(rng)


def many_games(rng: Random) -> tuple[str, int, Batches]:
    """Cover Part B with games that mostly deal constructed hands."""
    return f"{GAMES:,} games weighted to rare ranks", GAMES // GAMES_PER_BATCH, _game_batches(rng)


def _hand_batches(rng: Random) -> Batches:
    deck = rng.sample(DECK, len(DECK))
    card_keys = [KEYS[card] for card in deck]
    hand_keys = map(sum, combinations(card_keys, HAND_SIZE))
    hands = zip(combinations(deck, HAND_SIZE), hand_keys, strict=True)
    # Shuffling each hand afresh would be slow, so go round a long list of random orders.
    orders = [itemgetter(*order) for order in permutations(range(HAND_SIZE))]
    shuffles = cycle(rng.choices(orders, k=10_007))
    while True:
        lines = []
        ranks = []
        for (cards, key), shuffle in zip(islice(hands, HANDS_PER_BATCH), shuffles, strict=False):
            if key not in _rank_by_key:
                _rank_by_key[key] = rank_of(list(cards))
            lines.append(" ".join(shuffle(cards)))
            ranks.append(_rank_by_key[key])
        if not lines:
            return
        yield "\n".join([str(len(lines)), *lines, ""]), "\n".join([*ranks, ""])


class _RankedHand(NamedTuple):
    """A hand, with all that a game needs of it worked out beforehand."""

    cards: Cards
    bits: int  # one for each of its cards
    strength: tuple[int, int]  # of its rank, then of its highest card
    shown: str  # its line of output, after the player's name


def _ranked(cards: Cards) -> _RankedHand:
    key = bits = highest = 0
    for card in cards:
        key += KEYS[card]
        bits |= BITS[card]
        if STRENGTHS[card] > highest:
            highest = STRENGTHS[card]
    if key not in _rank_by_key:
        _rank_by_key[key] = rank_of(cards)
    rank = _rank_by_key[key]
    strength = -RANKS.index(rank), highest
    return _RankedHand(cards, bits, strength, f"[{' '.join(cards)}] is {rank}\n")


def _game_batches(rng: Random) -> Batches:
    pool = []
    for shape in (*RANK_SHAPES.values(), *OVERLAPS.values(), *NEAR_MISSES.values()):
        for _ in range(HANDS_PER_SHAPE):
            pool.append(_ranked(shape(rng)))
    for _ in range(GAMES // GAMES_PER_BATCH):
        inputs = [f"{GAMES_PER_BATCH}\n"]
        answers = []
        for _ in range(GAMES_PER_BATCH):
            given, answer = _game(_hands_of_one_deck(rng, pool))
            inputs.append(given)
            answers.append(answer)
        yield "".join(inputs), "".join(answers)


def _hands_of_one_deck(rng: Random, pool: list[_RankedHand]) -> Iterator[_RankedHand]:
    """Yield hands that share no card: first from the pool, then from the cards that are left."""
    used = 0
    for hand in rng.choices(pool, k=HANDS_TRIED_PER_GAME):
        if not used & hand.bits:
            used |= hand.bits
            yield hand
    left = [card for card, bit in BITS.items() if not used & bit]
    while left:
        cards = []
        for _ in range(HAND_SIZE):
            place = int(rng.random() * len(left))  # quicker than randrange
            cards.append(left.pop(place))
        yield _ranked(cards)


def _game(hands: Iterator[_RankedHand]) -> tuple[str, str]:
    """Play a game with these hands. Return its input and its output."""
    turns = []
    score = {"A": 0, "B": 0}
    answer = ""
    winner = "A"
    while score[winner] < WINNING_SCORE:
        hand_a, hand_b = next(hands), next(hands)
        turns.append((hand_a.cards, hand_b.cards))
        winner = "A" if hand_a.strength > hand_b.strength else "B"
        score[winner] += 1
        answer += f"PlayerA: {hand_a.shown}PlayerB: {hand_b.shown}"
        answer += f"Player{winner} won in this turn (PlayerA:{score['A']} PlayerB:{score['B']})\n\n"
    swaps = swaps_for(turns)
    given = f"{len(swaps)}\n" + "".join(map(_swap_line, swaps))
    return given, f"{answer}Player{winner} is the final winner!\n\n"


@cache
def _swap_line(swap: tuple[int, int]) -> str:
    return f"{swap[0]} {swap[1]}\n"
