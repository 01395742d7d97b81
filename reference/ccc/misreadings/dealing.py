"""The deck, its swaps, and who is dealt which card."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import permutations, takewhile
from typing import NamedTuple

from cards import COLORS, DIGITS
from topic import Cards, Topic, colors_in_words

Swap = tuple[int, int]
SIZE = 50


def _deck(colors: str = COLORS, digits: str = DIGITS) -> Cards:
    return tuple(color + digit for color in colors for digit in digits)


def is_valid(swap: Swap) -> bool:
    return 0 <= swap[0] < SIZE and 0 <= swap[1] < SIZE


def _exchange(deck: list[str], s: int, e: int) -> None:
    deck[s], deck[e] = deck[e], deck[s]


def _reverse(deck: list[str], s: int, e: int) -> None:
    deck[s : e + 1] = deck[s : e + 1][::-1]


class Dealing(NamedTuple):
    deck: Cards = _deck()
    read: Callable[[Sequence[Swap]], Sequence[Swap]] = lambda swaps: swaps
    swap: Callable[[list[str], int, int], None] = _exchange
    from_top: bool = True
    skipped: int = 0  # cards at the top that are never dealt
    seats: str = "ABABABABAB"


# Most misreadings leave the dealing alone, so its results are kept.
@lru_cache(1024)
def shuffled(dealing: Dealing, deck: Cards, swaps: tuple[Swap, ...]) -> Cards:
    cards = list(deck)
    for s, e in filter(is_valid, dealing.read(swaps)):
        dealing.swap(cards, s, e)
    return tuple(cards)


@lru_cache(4096)
def dealt_hands(dealing: Dealing, deck: Cards, turn: int) -> tuple[Cards, Cards]:
    order = deck[::-1] if dealing.from_top else deck
    dealt = list(zip(order[dealing.skipped + 10 * turn :], dealing.seats, strict=False))
    a, b = (tuple([card for card, seat in dealt if seat == player]) for player in "AB")
    return a, b


def _each(change: Callable[[int], int]) -> Callable[[Sequence[Swap]], Sequence[Swap]]:
    return lambda swaps: [(change(s), change(e)) for s, e in swaps]


def _only(wanted: Callable[[int, int], bool]) -> Callable[[Sequence[Swap]], Sequence[Swap]]:
    return lambda swaps: [swap for swap in swaps if wanted(*swap)]


deck = Topic(
    "2.3: from index 0, a new deck holds red, yellow, blue, green and purple, each 0 to 9.",
    also_fails=("Deck::Deck fills", "Deck::refresh refills", "Deck::deal gives", "Deck::swap "),
)
for _colors in map("".join, permutations(COLORS)):
    if _colors != COLORS:
        deck.add(
            "wrong-deck-colors",
            f"The deck is filled in the order {colors_in_words(_colors, ', ')}",
            deck=_deck(_colors),
        )
deck.add(
    "wrong-deck-digits",
    "Each color of the deck runs from 1 to 9 and then 0",
    deck=_deck(digits="1234567890"),
)
deck.add(
    "wrong-deck-digits",
    "Each color of the deck runs from 9 down to 0",
    deck=_deck(digits=DIGITS[::-1]),
)
deck.add(
    "deck-is-filled-by-digit",
    "The deck is filled digit by digit, not color by color",
    deck=tuple(c + d for d in DIGITS for c in COLORS),
)

deal = Topic(
    "2.3 and 3.2: cards come off the highest index, one at a time, to PlayerA first.",
    also_fails=("Deck::deal gives",),
)
deal.add(
    "five-cards-at-once", "PlayerA is dealt five cards, and then PlayerB five", seats="AAAAABBBBB"
)
deal.add("b-is-dealt-first", "PlayerB is dealt first", seats="BABABABABA")
deal.add("dealt-from-the-bottom", "Cards are dealt from index 0 up", from_top=False)
deal.add("top-card-is-skipped", "The card at index 49 is never dealt", skipped=1)

swaps = Topic(
    "2.3: swap exchanges two cards if both indexes are from 0 to 49, and else does nothing.",
    also_fails=("Deck::swap ",),
)
swaps.add(
    "swaps-are-lost", "Swaps have no effect on the cards that are dealt", read=lambda swaps: ()
)
swaps.add(
    "swaps-count-from-one", "The indexes of a swap are counted from 1", read=_each(lambda i: i - 1)
)
swaps.add(
    "swaps-count-from-the-top",
    "The indexes of a swap are counted from the top card",
    read=_each(lambda i: SIZE - 1 - i),
)
for _index in (0, SIZE - 1):
    swaps.add(
        "swap-refuses-an-end",
        f"A swap with index {_index} is ignored",
        read=_only(partial(lambda i, s, e: i not in (s, e), _index)),
    )
    swaps.add(
        "swap-refuses-an-end",
        f"A swap whose first index is {_index} is ignored",
        read=_only(partial(lambda i, s, e: s != i, _index)),
    )
    swaps.add(
        "swap-refuses-an-end",
        f"A swap whose second index is {_index} is ignored",
        read=_only(partial(lambda i, s, e: e != i, _index)),
    )
swaps.add(
    "swap-needs-ascending-indexes",
    "A swap is ignored when its first index is the greater",
    read=_only(int.__le__),
)
swaps.add(
    "swap-copies",
    "A swap copies the card at e over the one at s",
    swap=lambda d, s, e: d.__setitem__(s, d[e]),
)
swaps.add(
    "swap-copies",
    "A swap copies the card at s over the one at e",
    swap=lambda d, s, e: d.__setitem__(e, d[s]),
)
swaps.add("swap-reverses-a-range", "A swap reverses all the cards from s to e", swap=_reverse)
swaps.add(
    "bad-index-is-clamped",
    "An index outside the deck is moved to its nearest end",
    read=_each(lambda i: min(max(i, 0), SIZE - 1)),
)
swaps.add(
    "bad-index-wraps", "An index outside the deck wraps around", read=_each(lambda i: i % SIZE)
)
swaps.add(
    "bad-index-wraps",
    "An index past 49 wraps around",
    read=_each(lambda i: i % SIZE if i > 0 else i),
)
swaps.add(
    "bad-index-wraps",
    "An index is kept in one byte, so a large one wraps around",
    read=_each(lambda i: i % 256),
)
swaps.add("bad-index-loses-its-sign", "A negative index is taken as positive", read=_each(abs))
swaps.add(
    "bad-swap-ends-the-swaps",
    "The swaps after an invalid one are ignored",
    read=lambda swaps: [*takewhile(is_valid, swaps)],
)
swaps.add("one-swap-is-made", "Only a game's first swap is made", read=lambda swaps: swaps[:1])
swaps.add("one-swap-is-made", "Only a game's last swap is made", read=lambda swaps: swaps[-1:])
swaps.add("one-swap-is-lost", "A game's last swap is not made", read=lambda swaps: swaps[:-1])
swaps.add("one-swap-is-lost", "A game's first swap is not made", read=lambda swaps: swaps[1:])
swaps.add(
    "swaps-in-reverse", "The swaps are made from last to first", read=lambda swaps: swaps[::-1]
)

TOPICS = (deck, deal, swaps)
