"""Input for --thorough, in batches no larger than the ordinary cases.

Each hook returns what it covers, the number of batches, and the batches with their answers.
The reference ranks each sort of hand once, as asking it millions of times would take minutes.
"""

from collections.abc import Iterator
from itertools import combinations, cycle, islice, permutations
from math import ceil, comb, floor
from operator import call, itemgetter
from random import Random
from typing import NamedTuple

from cards import HAND_SIZE, RANKS
from decks import PLACES, swaps_for
from hands import DECK, NEAR_MISSES, OVERLAPS, RANK_SHAPES, Cards, high_card, rank_of
from part_b import WINNING_SCORE

Batches = Iterator[tuple[str, str]]
HANDS_PER_BATCH = 1000
GAMES = 100_000
GAMES_PER_BATCH = 200
HANDS_PER_SHAPE = 300
HANDS_TRIED_PER_GAME = 20


def _card_strength(card: str) -> int:
    """Count the cards that this one is at least as great as."""
    return sum(high_card([card, other]) == card for other in DECK)


# A hand's sort is how often it has each digit, and how many colors it has. That decides its rank.
# The first is the sum of these keys, which is a number in base 6 with a place for each digit.
DIGIT_KEYS = {card: 6 ** int(card[1]) for card in DECK}
BITS = {card: 1 << place for card, place in PLACES.items()}
FACTS = {card: (DIGIT_KEYS[card], BITS[card], _card_strength(card), card[0]) for card in DECK}
SWAP_LINES = [[f"{first} {second}\n" for second in PLACES.values()] for first in PLACES.values()]
_rank_by_sort: dict[tuple[int, int], str] = {}


def every_hand(rng: Random) -> tuple[str, int, Batches]:
    """Cover Part A with every hand, each with its cards in a shuffled order."""
    total = comb(len(DECK), HAND_SIZE)
    return f"all {total:,} hands", ceil(total / HANDS_PER_BATCH), _hand_batches(rng)


def many_games(rng: Random) -> tuple[str, int, Batches]:
    """Cover Part B with games that mostly deal constructed hands."""
    return f"{GAMES:,} games weighted to rare ranks", GAMES // GAMES_PER_BATCH, _game_batches(rng)


def _hand_batches(rng: Random) -> Batches:
    deck = rng.sample(DECK, len(DECK))
    # These streams go in step. Mapping them is much quicker than a loop over the hands.
    hands = combinations(deck, HAND_SIZE)
    digit_keys = map(sum, combinations([DIGIT_KEYS[card] for card in deck], HAND_SIZE))
    color_counts = map(len, map(set, combinations([card[0] for card in deck], HAND_SIZE)))
    all_sorts = zip(digit_keys, color_counts, strict=True)
    # Shuffling each hand afresh would be slow, so go round a long list of random orders.
    orders = [itemgetter(*order) for order in permutations(range(HAND_SIZE))]
    shuffles = cycle(rng.choices(orders, k=10_007))
    all_lines = map(" ".join, map(call, shuffles, hands))
    while lines := list(islice(all_lines, HANDS_PER_BATCH)):
        ranks = []
        for line, sort in zip(lines, all_sorts, strict=False):
            ranks.append(_rank_by_sort.get(sort) or _learn_rank(sort, line.split()))
        yield "\n".join([str(len(lines)), *lines, ""]), "\n".join([*ranks, ""])


def _learn_rank(sort: tuple[int, int], cards: Cards) -> str:
    _rank_by_sort[sort] = rank_of(cards)
    return _rank_by_sort[sort]


class _RankedHand(NamedTuple):
    """A hand, with all that a game needs of it worked out beforehand."""

    cards: Cards
    bits: int  # one for each of its cards
    strength: tuple[int, int]  # of its rank, then of its highest card
    shown: str  # its line of output, after the player's name


def _ranked(cards: Cards) -> _RankedHand:
    digit_key = bits = highest = 0
    colors = set()
    for card in cards:
        key, bit, strength, color = FACTS[card]
        digit_key += key
        bits += bit
        colors.add(color)
        if strength > highest:
            highest = strength
    sort = digit_key, len(colors)
    rank = _rank_by_sort.get(sort) or _learn_rank(sort, cards)
    shown = f"[{' '.join(cards)}] is {rank}\n"
    return _RankedHand(cards, bits, (-RANKS.index(rank), highest), shown)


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
        for count in range(len(left), len(left) - HAND_SIZE, -1):
            cards.append(left.pop(floor(rng.random() * count)))  # quicker than randrange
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
    given = f"{len(swaps)}\n" + "".join([SWAP_LINES[first][second] for first, second in swaps])
    return given, f"{answer}Player{winner} is the final winner!\n\n"
