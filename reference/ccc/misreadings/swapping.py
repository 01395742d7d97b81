"""Misreadings of what a swap does. The handout calls its two indexes s and e."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from dealing import DECK_SIZE, Swaps, is_valid
from judge.model import Misreading
from topic import Topic

SWAP = Topic(
    "2.3: swap exchanges two cards if both indexes are from 0 to 49, and else does nothing.",
    also_fails=("Deck::swap ",),
)
TOP = DECK_SIZE - 1


def _each_index(change: Callable[[int], int]) -> Callable[[Swaps], Swaps]:
    """Make a reader of swaps that changes every index."""
    return lambda swaps: [(change(first), change(second)) for first, second in swaps]


def _only(wanted: Callable[[int, int], bool]) -> Callable[[Swaps], Swaps]:
    """Make a reader of swaps that keeps only those whose two indexes pass a test."""
    return lambda swaps: [swap for swap in swaps if wanted(*swap)]


def _indexes_miscounted() -> Iterator[Misreading]:
    yield SWAP.misreading(
        "swaps-count-from-one",
        "The indexes of a swap are counted from 1",
        read=_each_index(lambda index: index - 1),
    )
    yield SWAP.misreading(
        "swaps-count-from-the-top",
        "The indexes of a swap are counted from the top card",
        read=_each_index(lambda index: TOP - index),
    )


def _end_refused(end: int) -> Iterator[Misreading]:
    refusal = partial(SWAP.misreading, "swap-refuses-an-end")
    yield refusal(
        f"A swap with index {end} is ignored",
        read=_only(lambda first, second: end not in (first, second)),
    )
    yield refusal(
        f"A swap whose first index is {end} is ignored",
        read=_only(lambda first, second: first != end),
    )
    yield refusal(
        f"A swap whose second index is {end} is ignored",
        read=_only(lambda first, second: second != end),
    )


def _valid_swap_refused() -> Iterator[Misreading]:
    yield from _end_refused(0)
    yield from _end_refused(TOP)
    yield SWAP.misreading(
        "swap-needs-ascending-indexes",
        "A swap is ignored when its first index is the greater",
        read=_only(lambda first, second: first <= second),
    )


def _cards_not_exchanged() -> Iterator[Misreading]:
    def overwrite_first(deck: list[str], first: int, second: int) -> None:
        deck[first] = deck[second]

    def overwrite_second(deck: list[str], first: int, second: int) -> None:
        deck[second] = deck[first]

    def reverse_range(deck: list[str], first: int, second: int) -> None:
        deck[first : second + 1] = reversed(deck[first : second + 1])

    yield SWAP.misreading(
        "swap-copies", "A swap copies the card at e over the one at s", swap=overwrite_first
    )
    yield SWAP.misreading(
        "swap-copies", "A swap copies the card at s over the one at e", swap=overwrite_second
    )
    yield SWAP.misreading(
        "swap-reverses-a-range", "A swap reverses all the cards from s to e", swap=reverse_range
    )


def _invalid_swap_has_an_effect() -> Iterator[Misreading]:
    yield SWAP.misreading(
        "bad-index-is-clamped",
        "An index outside the deck is moved to its nearest end",
        read=_each_index(lambda index: min(max(index, 0), TOP)),
    )
    yield SWAP.misreading(
        "bad-index-wraps",
        "An index outside the deck wraps around",
        read=_each_index(lambda index: index % DECK_SIZE),
    )
    yield SWAP.misreading(
        "bad-index-wraps",
        "An index past 49 wraps around",
        read=_each_index(lambda index: index % DECK_SIZE if index > 0 else index),
    )
    yield SWAP.misreading(
        "bad-index-wraps",
        "An index is kept in one byte, so a large one wraps around",
        read=_each_index(lambda index: index % 256),
    )
    yield SWAP.misreading(
        "bad-index-loses-its-sign", "A negative index is taken as positive", read=_each_index(abs)
    )
    yield SWAP.misreading(
        "bad-swap-ends-the-swaps",
        "The swaps after an invalid one are ignored",
        read=lambda swaps: list(takewhile(is_valid, swaps)),
    )


def _wrong_loop_over_swaps() -> Iterator[Misreading]:
    yield SWAP.misreading(
        "one-swap-is-made", "Only a game's first swap is made", read=lambda swaps: swaps[:1]
    )
    yield SWAP.misreading(
        "one-swap-is-made", "Only a game's last swap is made", read=lambda swaps: swaps[-1:]
    )
    yield SWAP.misreading(
        "one-swap-is-lost", "A game's last swap is not made", read=lambda swaps: swaps[:-1]
    )
    yield SWAP.misreading(
        "one-swap-is-lost", "A game's first swap is not made", read=lambda swaps: swaps[1:]
    )
    yield SWAP.misreading(
        "swaps-in-reverse", "The swaps are made from last to first", read=lambda swaps: swaps[::-1]
    )


MISREADINGS = (
    SWAP.misreading(
        "swaps-are-lost", "Swaps have no effect on the cards that are dealt", read=lambda swaps: ()
    ),
    *_indexes_miscounted(),
    *_valid_swap_refused(),
    *_cards_not_exchanged(),
    *_invalid_swap_has_an_effect(),
    *_wrong_loop_over_swaps(),
)
