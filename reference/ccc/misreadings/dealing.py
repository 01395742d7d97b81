"""The rules for the deck, its swaps and the deal. deck_order.py and swapping.py misread them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cards import COLORS, DIGITS, HAND_SIZE
from topic import Cards

Swap = tuple[int, int]
Swaps = Sequence[Swap]
DECK_SIZE = 50
CARDS_PER_TURN = 2 * HAND_SIZE


def new_deck(colors: str = COLORS, digits: str = DIGITS) -> Cards:
    """Fill a deck from index 0, color by color."""
    deck = []
    for color in colors:
        for digit in digits:
            deck.append(color + digit)
    return tuple(deck)


def is_valid(swap: Swap) -> bool:
    """Tell whether both indexes of a swap are in the deck."""
    return 0 <= swap[0] < DECK_SIZE and 0 <= swap[1] < DECK_SIZE


def _exchange(deck: list[str], first: int, second: int) -> None:
    deck[first], deck[second] = deck[second], deck[first]


class Dealing(NamedTuple):
    """How a program prepares the deck and deals. The defaults are the handout's rules."""

    deck: Cards = new_deck()
    read: Callable[[Swaps], Swaps] = lambda swaps: swaps  # from those given to those it tries
    swap: Callable[[list[str], int, int], None] = _exchange
    from_top: bool = True
    skipped: int = 0  # cards at the top that are never dealt
    receivers: str = "ABABABABAB"  # who gets each card of a turn


# Most misreadings leave the dealing alone, so the results of these two functions are cached.
@lru_cache(1024)
def shuffled(dealing: Dealing, deck: Cards, swaps: tuple[Swap, ...]) -> Cards:
    """Return the deck after a game's swaps."""
    cards = list(deck)
    for first, second in filter(is_valid, dealing.read(swaps)):
        dealing.swap(cards, first, second)
    return tuple(cards)


@lru_cache(4096)
def dealt_hands(dealing: Dealing, deck: Cards, turn: int) -> tuple[Cards, Cards]:
    """Return PlayerA's and PlayerB's hands in a turn. The first turn is 0."""
    if dealing.from_top:
        deck = deck[::-1]
    start = dealing.skipped + CARDS_PER_TURN * turn
    hands: dict[str, list[str]] = {"A": [], "B": []}
    for card, player in zip(deck[start:], dealing.receivers, strict=False):
        hands[player].append(card)
    return tuple(hands["A"]), tuple(hands["B"])
