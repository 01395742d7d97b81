"""Lists the misreadings that may explain where an output first departs from a predicted one.

Called with no arguments, each function gives the whole catalogue, for `audit`.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest

import card_order
import deck_order
import inputs
import matches
import precedence
import repeating
import runs
import scoring
import strengths
import swapping
import ties
import wording
from cards import RANKS
from judge.model import Misreading
from predict import games_in, hands_in
from ranking import Ranking
from topic import Cards
from wording import CARD

RANK = re.compile("|".join(RANKS), re.IGNORECASE)

WRONG_CARDS = (*deck_order.MISREADINGS, *swapping.MISREADINGS)
WRONG_RANK = (*runs.MISREADINGS, *matches.MISREADINGS, *precedence.MISREADINGS)
WRONG_WINNER = (*strengths.MISREADINGS, *card_order.MISREADINGS, *ties.MISREADINGS)


def part_a(given: str = "", predicted: str = "", actual: str = "") -> Iterator[Misreading]:
    """Yield the misreadings that may make Part A print `actual` in place of `predicted`."""
    yield from WRONG_RANK
    yield from repeating.IN_BOTH_PARTS
    yield from wording.EXCHANGED_NAMES
    yield from inputs.IN_PART_A
    hands = hands_in(given)
    if not hands:
        return
    index, right, printed = _first_difference(predicted, actual)
    hand = hands[min(index, len(hands) - 1)]
    yield from _inferred_from_rank(hand, right.strip(), printed.rstrip("\r\n"))
    yield inputs.count_line_is_a_hand(actual.partition("\n")[0])
    yield from inputs.too_long(max(map(len, given.splitlines())))
    yield from inputs.too_many("hand", len(hands))


def part_b(given: str = "", predicted: str = "", actual: str = "") -> Iterator[Misreading]:
    """Yield the misreadings that may make Part B print `actual` in place of `predicted`."""
    _, right, printed = _first_difference(predicted, actual)
    cards = tuple(CARD.findall(right))
    shows_the_right_cards = bool(cards) and cards == tuple(CARD.findall(printed))
    games = games_in(given)

    # Trying only what can change this sort of line saves most of the time.
    if not games:
        yield from WRONG_CARDS + WRONG_RANK + WRONG_WINNER
    elif shows_the_right_cards:
        yield from WRONG_RANK
    elif cards:
        yield from WRONG_CARDS
    elif re.search(r"\d", right):  # the line with a turn's winner and the score
        yield from WRONG_WINNER
    yield from scoring.MISREADINGS
    yield from repeating.IN_PART_B
    yield from repeating.IN_BOTH_PARTS
    yield from wording.REARRANGED_CARDS
    yield from inputs.IN_PART_B
    if not games:
        return

    rank = RANK.search(right)
    if shows_the_right_cards and rank:
        yield from wording.EXCHANGED_NAMES
        yield from _inferred_from_rank(cards, rank[0], printed[rank.start() :].rstrip("\r\n"))
    yield from inputs.too_many_swaps(max(map(len, games)))
    yield from inputs.too_many("game", len(games))


def _inferred_from_rank(cards: Cards, predicted: str, printed: str) -> Iterator[Misreading]:
    """Make misreadings to fit a hand that is printed with another rank than its true one."""
    right = predicted.title()
    wrong = printed.title()
    if right == Ranking().rank(cards) and wrong != right and wrong in RANKS:
        yield from precedence.inferred(cards, right, wrong)
        yield wording.wrong_name(right, printed)


def _first_difference(predicted: str, actual: str) -> tuple[int, str, str]:
    """Return the index of the first line that differs, and that line of each text."""
    pairs = zip_longest(
        predicted.splitlines(keepends=True), actual.splitlines(keepends=True), fillvalue=""
    )
    for index, (right, printed) in enumerate(pairs):
        if right != printed:
            return index, right, printed
    return 0, "", ""
