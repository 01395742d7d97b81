"""Misreadings of who wins when two hands have the same rank."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from operator import itemgetter

from cards import RANKS
from judge.model import Misreading
from ranking import PLACES
from showdown import DIGIT, Value, Values
from topic import COMPARING_CHECKS, Topic

TIES = Topic(
    "1.3: between equal ranks the highest single card wins, and there 0 is lowest.",
    also_fails=("Hand::getHighCard finds", "Hand::getHighCard looks", *COMPARING_CHECKS),
)
RUN_RANKS = ("Straight", "Straight Flush")
GROUP_RANKS = ("Four Of A Kind", "Three Of A Kind", "Two Pair", "One Pair")


def _digits(hand: Values) -> list[int]:
    """Return a hand's digits, highest first."""
    return sorted((digit for digit, _ in hand), reverse=True)


def _zero_is_ten() -> Iterator[Misreading]:
    cause = "zero-is-ten-in-ties"
    # These replace one another when they are combined, so each of them sets both fields.
    for sentence, ranks, needs_a_nine in (
        ("0 counts as 10 when a tie is broken", RANKS, False),
        ("The 0 of 6 7 8 9 0 counts as 10 when a tie is broken", RUN_RANKS, True),
        ("0 counts as 10 in a tie of runs", RUN_RANKS, False),
        ("0 counts as 10 in a tie of Straights", ("Straight",), False),
    ):
        yield TIES.misreading(cause, sentence, zero_is_ten=ranks, ten_needs_a_nine=needs_a_nine)


def _biggest_group_decides() -> Iterator[Misreading]:
    def pick(hand: Values) -> Value:
        digits = [digit for digit, _ in hand]
        return max(hand, key=lambda card: (digits.count(card[DIGIT]), card))

    cause = "tie-goes-to-the-group"
    for ranks in (RANKS, GROUP_RANKS, GROUP_RANKS[1:], GROUP_RANKS[2:]):
        sentence = "A tie goes to the higher repeated digit, as in poker"
        yield TIES.misreading(cause, sentence, pick=pick, picked_in=ranks)
    for rank in GROUP_RANKS:
        sentence = f"A tie of {rank} goes to the higher repeated digit, as in poker"
        yield TIES.misreading(cause, sentence, pick=pick, picked_in=(rank,))


def _wrong_card_decides() -> Iterator[Misreading]:
    def highest_without(place: int, hand: Values) -> Value:
        return max(hand[:place] + hand[place + 1 :])

    for place, ordinal in enumerate(PLACES):
        yield TIES.misreading(
            "tie-by-position",
            f"A tie is broken by the {ordinal} card dealt, not the highest",
            pick=itemgetter(place),
        )
        yield TIES.misreading(
            "high-card-ignores-a-card",
            f"The search for the highest card leaves out the {ordinal}",
            pick=partial(highest_without, place),
        )
    yield TIES.misreading(
        "tie-by-lowest-card", "A tie is broken by each hand's lowest card", pick=min
    )


def _faulty_search_for_the_highest() -> Iterator[Misreading]:
    def last_above_its_neighbor(hand: Values) -> Value:
        best = hand[0]
        for before, card in pairwise(hand):
            if card > before:
                best = card
        return best

    def last_above_the_first(hand: Values) -> Value:
        best = hand[0]
        for card in hand:
            if card >= hand[0]:
                best = card
        return best

    yield TIES.misreading(
        "high-card-ignores-color",
        "The highest card is taken to be the first with the top digit, whatever its color",
        pick=lambda hand: max(hand, key=itemgetter(DIGIT)),
    )
    yield TIES.misreading(
        "high-card-ignores-color",
        "The highest card is taken to be the last with the top digit, whatever its color",
        pick=lambda hand: max(reversed(hand), key=itemgetter(DIGIT)),
    )
    yield TIES.misreading(
        "high-card-compares-neighbors",
        "The search for the highest card compares each card only with the one before",
        pick=last_above_its_neighbor,
    )
    yield TIES.misreading(
        "high-card-compares-with-first",
        "The search for the highest card compares each card only with the first",
        pick=last_above_the_first,
    )


def _another_rule_decides() -> Iterator[Misreading]:
    yield TIES.misreading(
        "tie-is-not-broken",
        "PlayerA wins whenever the ranks are equal",
        tie=lambda hand, other: True,
    )
    yield TIES.misreading(
        "tie-is-not-broken",
        "PlayerB wins whenever the ranks are equal",
        tie=lambda hand, other: False,
    )
    yield TIES.misreading(
        "tie-is-inverted",
        "Between equal ranks, the lower highest card wins",
        tie=lambda hand, other: max(hand) < max(other),
    )
    # If the hands are still level, a program may or may not go on to the highest card.
    for tie in (
        lambda hand, other: sum(_digits(hand)) > sum(_digits(other)),
        lambda hand, other: (sum(_digits(hand)), max(hand)) > (sum(_digits(other)), max(other)),
    ):
        yield TIES.misreading("tie-by-sum", "A tie is broken by the sum of the digits", tie=tie)
    for tie in (
        lambda hand, other: (_digits(hand), max(hand)) > (_digits(other), max(other)),
        lambda hand, other: _digits(hand) > _digits(other),
    ):
        yield TIES.misreading(
            "tie-by-next-digit", "Equal top digits go to the next digit, not to the color", tie=tie
        )


MISREADINGS = (
    *_zero_is_ten(),
    *_biggest_group_decides(),
    *_wrong_card_decides(),
    *_faulty_search_for_the_highest(),
    *_another_rule_decides(),
)
