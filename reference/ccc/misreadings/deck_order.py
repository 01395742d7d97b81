"""Misreadings of the order in which cards go into the deck and come out of it."""

from collections.abc import Iterator
from itertools import permutations, product

from cards import COLORS, DIGITS
from dealing import new_deck
from judge.model import Misreading
from topic import Topic, colors_in_words

DECK = Topic(
    "2.3: from index 0, a new deck holds red, yellow, blue, green and purple, each 0 to 9.",
    also_fails=("Deck::Deck fills", "Deck::refresh refills", "Deck::deal gives", "Deck::swap "),
)
DEAL = Topic(
    "2.3 and 3.2: cards come off the highest index, one at a time, to PlayerA first.",
    also_fails=("Deck::deal gives",),
)


def _filling() -> Iterator[Misreading]:
    for colors in map("".join, permutations(COLORS)):
        if colors != COLORS:
            yield DECK.misreading(
                "wrong-deck-colors",
                f"The deck is filled in the order {colors_in_words(colors, ', ')}",
                deck=new_deck(colors),
            )
    yield DECK.misreading(
        "wrong-deck-digits",
        "Each color of the deck runs from 1 to 9 and then 0",
        deck=new_deck(digits="1234567890"),
    )
    yield DECK.misreading(
        "wrong-deck-digits",
        "Each color of the deck runs from 9 down to 0",
        deck=new_deck(digits="9876543210"),
    )
    yield DECK.misreading(
        "deck-is-filled-by-digit",
        "The deck is filled digit by digit, not color by color",
        deck=tuple(color + digit for digit, color in product(DIGITS, COLORS)),
    )


def _dealing() -> Iterator[Misreading]:
    yield DEAL.misreading(
        "five-cards-at-once",
        "PlayerA is dealt five cards, and then PlayerB five",
        receivers="AAAAABBBBB",
    )
    yield DEAL.misreading("b-is-dealt-first", "PlayerB is dealt first", receivers="BABABABABA")
    yield DEAL.misreading(
        "dealt-from-the-bottom", "Cards are dealt from index 0 up", from_top=False
    )
    yield DEAL.misreading("top-card-is-skipped", "The card at index 49 is never dealt", skipped=1)


MISREADINGS = (*_filling(), *_dealing())
