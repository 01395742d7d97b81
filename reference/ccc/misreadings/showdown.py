"""The rules for which hand wins a turn. strengths.py, card_order.py and ties.py misread them."""

from collections.abc import Callable
from typing import NamedTuple

from cards import COLORS, RANKS
from topic import Cards

# A card's digit, then the strength of its color: 0 for the strongest, then -1 and so on. The
# greater card has the greater value.
Value = tuple[int, int]
Values = list[Value]
DIGIT, COLOR = 0, 1  # indexes into a Value


class Showdown(NamedTuple):
    """How a program compares two hands. The defaults are the handout's rules."""

    strengths: tuple[int, ...] = tuple(range(len(RANKS), 0, -1))  # for each of RANKS
    color_order: str = COLORS
    zero_is_ten: tuple[str, ...] = ()  # in ties of these ranks
    ten_needs_a_nine: bool = False  # 0 stays 0 in a hand without a 9
    beats: Callable[[Value, Value], bool] = tuple.__gt__
    pick: Callable[[Values], Value] | None = None  # the card that breaks a tie
    picked_in: tuple[str, ...] = RANKS  # the ranks in which `pick` is used
    tie: Callable[[Values, Values], bool] | None = None  # in place of comparing two cards
    weights: tuple[int, int] | None = None  # of a rank and of a digit, in one sum with the color
    inverted: bool = False
    second_chance: str = ""  # the player who goes on to the tie-break even with the lower rank

    def a_wins(self, hand_a: Cards, rank_a: str, hand_b: Cards, rank_b: str) -> bool:
        """Tell whether the program gives the turn to PlayerA."""
        lead = self.strengths[RANKS.index(rank_a)] - self.strengths[RANKS.index(rank_b)]
        if self.weights:
            high_a = max(self._values(hand_a, rank_a))
            high_b = max(self._values(hand_b, rank_b))
            rank_weight, digit_weight = self.weights
            digit_lead = high_a[DIGIT] - high_b[DIGIT]
            color_lead = high_a[COLOR] - high_b[COLOR]
            return rank_weight * lead + digit_weight * digit_lead + color_lead > 0
        if lead > 0 and self.second_chance != "B":
            return not self.inverted
        if lead < 0 and self.second_chance != "A":
            return self.inverted
        return self._a_wins_tie(self._values(hand_a, rank_a), self._values(hand_b, rank_b), rank_a)

    def _a_wins_tie(self, hand_a: Values, hand_b: Values, rank: str) -> bool:
        if self.tie:
            return self.tie(hand_a, hand_b)
        if self.pick and rank in self.picked_in:
            wins = self.beats(self.pick(hand_a), self.pick(hand_b))
        else:
            wins = self.beats(self._highest(hand_a), self._highest(hand_b))
        if self.inverted:
            return not wins
        return wins

    def _highest(self, hand: Values) -> Value:
        """Scan the hand as a program would. `max` won't do, as `beats` may be no true order."""
        best = hand[0]
        for card in hand:
            if self.beats(card, best):
                best = card
        return best

    def _values(self, cards: Cards, rank: str) -> Values:
        value_of_zero = 0
        if rank in self.zero_is_ten and (not self.ten_needs_a_nine or "9" in "".join(cards)):
            value_of_zero = 10
        values = []
        for card in cards:
            digit = int(card[1]) or value_of_zero
            values.append((digit, -self.color_order.index(card[0])))
        return values
