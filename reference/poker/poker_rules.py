"""The ranks of the handout's poker, and what the computer keeps."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from typing import NamedTuple

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
NAMES = (
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
    "Ace",
)
ACE = 14
LOW_ACE_RUN = {ACE, 2, 3, 4, 5}


class Card(NamedTuple):
    """A playing card, which prints as in the handout."""

    value: int  # 2 to 14
    suit: str

    def __str__(self) -> str:
        return f"{NAMES[self.value - 2]} of {self.suit}"


DECK = [Card(value, suit) for suit, value in product(SUITS, range(2, ACE + 1))]
Hand = Sequence[Card]


class Rank(IntEnum):
    """What a hand is worth, from the lowest up. It prints as it reads in a sentence."""

    NO_PAIR = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    A_STRAIGHT = 4
    A_FLUSH = 5
    A_FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


STRAIGHT_FLUSH = Rank.FOUR_OF_A_KIND + 1  # for a program that ranks it above all
_BY_GROUPS = {
    (4, 1): Rank.FOUR_OF_A_KIND,
    (3, 2): Rank.A_FULL_HOUSE,
    (3, 1): Rank.THREE_OF_A_KIND,
    (2, 2): Rank.TWO_PAIR,
    (2, 1): Rank.ONE_PAIR,
}


def _biggest_groups(hand: Hand) -> tuple[int, int]:
    """Return the sizes of the hand's two biggest groups of equal values."""
    values = [card.value for card in hand]
    sizes = sorted(map(values.count, set(values)), reverse=True)
    return sizes[0], sum(sizes[1:2])


def rank_of(hand: Hand) -> Rank:
    """Return the rank. An ace is high only, and a straight flush is a flush, as in the handout."""
    sizes = _biggest_groups(hand)
    if sizes in _BY_GROUPS:
        return _BY_GROUPS[sizes]
    if len({card.suit for card in hand}) == 1:
        return Rank.A_FLUSH
    if max(hand).value - min(hand).value == 4:
        return Rank.A_STRAIGHT
    return Rank.NO_PAIR


def name_of(hand: Hand) -> str:
    """Return the hand's rank in words, or its values if the handout leaves the rank open."""
    if rank_of(hand) is Rank.NO_PAIR and {card.value for card in hand} == LOW_ACE_RUN:
        return "A-2-3-4-5"
    return str(rank_of(hand))


def strengths(hand: Hand) -> set[int]:
    """Return each strength that a fair reading of the handout may give the hand."""
    rank = rank_of(hand)
    values = {card.value for card in hand}
    if rank is Rank.A_FLUSH and (values == LOW_ACE_RUN or max(values) - min(values) == 4):
        return {rank, STRAIGHT_FLUSH}
    if values == LOW_ACE_RUN:
        return {rank, Rank.A_STRAIGHT}
    return {rank}


def kept_by_computer(hand: Hand) -> list[Card]:
    """Return the cards that the computer must keep."""
    if rank_of(hand) >= Rank.A_STRAIGHT:
        return list(hand)
    counts = Counter(card.value for card in hand)
    return [card for card in hand if counts[card.value] > 1]
