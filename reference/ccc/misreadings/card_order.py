"""Misreadings of which of two cards is the greater."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations

from cards import COLORS
from judge.model import Misreading
from showdown import COLOR, DIGIT, Value
from topic import COMPARING_CHECKS, Topic, colors_in_words

CARDS = Topic(
    "1.2: the digit decides; between equal digits, red > yellow > blue > green > purple.",
    also_fails=(
        "Card::greater goes",
        "Hand::getHighCard finds",
        "Hand::getHighCard looks",
        *COMPARING_CHECKS,
    ),
)


def _wrong_order_of_colors() -> Iterator[Misreading]:
    for order in ("YRPGB", "BGPRY"):
        yield CARDS.misreading(
            "colors-compared-as-letters",
            f"Colors are compared by their letters, {order[0]} first",
            color_order=order,
        )
    yield CARDS.misreading(
        "colors-are-reversed", "The order of the colors is reversed", color_order=COLORS[::-1]
    )
    for order in map("".join, permutations(COLORS)):
        if order != COLORS:
            yield CARDS.misreading(
                "wrong-color-order",
                f"Colors rank {colors_in_words(order, ' > ')}",
                color_order=order,
            )


def _wrong_comparison() -> Iterator[Misreading]:
    yield CARDS.misreading(
        "color-is-ignored",
        "Color breaks no tie: PlayerB wins when the highest digits are equal",
        beats=lambda card, other: card[DIGIT] > other[DIGIT],
    )
    yield CARDS.misreading(
        "color-is-ignored",
        "Color breaks no tie: PlayerA wins when the highest digits are equal",
        beats=lambda card, other: card[DIGIT] >= other[DIGIT],
    )
    yield CARDS.misreading(
        "color-before-digit",
        "Cards are compared by color first, then by digit",
        beats=lambda card, other: (card[COLOR], card[DIGIT]) > (other[COLOR], other[DIGIT]),
    )
    yield CARDS.misreading(
        "color-or-digit",
        "A card is greater if its digit or its color is",
        beats=lambda card, other: card[DIGIT] > other[DIGIT] or card[COLOR] > other[COLOR],
    )
    yield CARDS.misreading(
        "color-and-digit",
        "A card is greater only if its digit and its color both are",
        beats=lambda card, other: card[DIGIT] > other[DIGIT] and card[COLOR] > other[COLOR],
    )
    yield CARDS.misreading(
        "lower-digit-is-greater",
        "The lower digit is taken for the greater",
        beats=lambda card, other: (-card[DIGIT], card[COLOR]) > (-other[DIGIT], other[COLOR]),
    )
    yield CARDS.misreading(
        "lower-card-is-greater",
        "The lower card is taken for the greater",
        beats=lambda card, other: card < other,
    )


def _two_colors_tie() -> Iterator[Misreading]:
    def beats(tied_colors: set[int], answer_in_a_tie: bool, card: Value, other: Value) -> bool:
        if card[DIGIT] == other[DIGIT] and {card[COLOR], other[COLOR]} == tied_colors:
            return answer_in_a_tie
        return card > other

    for high, low in combinations(COLORS, 2):
        tied_colors = {-COLORS.index(high), -COLORS.index(low)}
        for answer_in_a_tie in (False, True):
            yield CARDS.misreading(
                "two-colors-are-not-told-apart",
                f"Between equal digits, {colors_in_words(high + low, ' and ')} tie",
                beats=partial(beats, tied_colors, answer_in_a_tie),
            )


def _color_added_to_digit() -> Iterator[Misreading]:
    def beats(weight: int, card: Value, other: Value) -> bool:
        return weight * card[DIGIT] + card[COLOR] > weight * other[DIGIT] + other[COLOR]

    for weight in (1, 2, 3, 4):
        yield CARDS.misreading(
            "color-can-outweigh-digit",
            "A color's bonus can outweigh a higher digit",
            beats=partial(beats, weight),
        )


MISREADINGS = (
    *_wrong_order_of_colors(),
    *_wrong_comparison(),
    *_two_colors_tie(),
    *_color_added_to_digit(),
)
