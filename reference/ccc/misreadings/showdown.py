"""Which of two hands wins a turn."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from cards import COLORS, RANKS
from ranking import PLACES
from topic import COMPARING, Cards, Topic, colors_in_words

Height = tuple[int, int]  # a card's digit, and the strength of its color
Heights = list[Height]


def _scan(beats: Callable[[Height, Height], bool], heights: Heights) -> Height:
    best = heights[0]
    for height in heights:
        best = height if beats(height, best) else best
    return best


class Showdown(NamedTuple):
    strengths: tuple[int, ...] = tuple(range(len(RANKS), 0, -1))  # for each of RANKS
    color_order: str = COLORS
    zero_is_ten: tuple[str, ...] = ()  # in ties of these ranks
    beats: Callable[[Height, Height], bool] = tuple.__gt__
    pick: Callable[[Heights], Height] | None = None  # the card that breaks a tie
    picked_in: tuple[str, ...] = RANKS
    tie: Callable[[Heights, Heights], bool] | None = None  # in place of comparing two cards
    weights: tuple[int, int] | None = None  # of a rank and of a digit, in one sum with the color
    inverted: bool = False
    second_chance: int = 0  # 1 if a weaker PlayerA goes on to the tie-break, -1 if a weaker PlayerB

    def a_wins(self, a: Cards, rank_a: str, b: Cards, rank_b: str) -> bool:
        lead = self.strengths[RANKS.index(rank_a)] - self.strengths[RANKS.index(rank_b)]
        if self.weights:
            high_a, high_b = max(self._heights(a, rank_a)), max(self._heights(b, rank_b))
            by_rank, by_digit = self.weights
            return by_rank * lead + by_digit * (high_a[0] - high_b[0]) + high_a[1] > high_b[1]
        if lead and lead * self.second_chance >= 0:
            return (lead > 0) != self.inverted
        ours, theirs = self._heights(a, rank_a), self._heights(b, rank_b)
        if self.tie:
            return self.tie(ours, theirs)
        pick = self.pick if self.pick and rank_a in self.picked_in else partial(_scan, self.beats)
        return self.beats(pick(ours), pick(theirs)) != self.inverted

    def _heights(self, cards: Cards, rank: str) -> Heights:
        zero = 10 if rank in self.zero_is_ten else 0
        if self.zero_is_ten == _RUN_RANKS and all(card[1] != "9" for card in cards):
            zero = 0
        return [(int(card[1]) or zero, -self.color_order.index(card[0])) for card in cards]


def _strengths(order: list[str]) -> tuple[int, ...]:
    return tuple(-order.index(rank) for rank in RANKS)


def _of_biggest_group(heights: Heights) -> Height:
    digits = [digit for digit, _ in heights]
    return max(heights, key=lambda height: (digits.count(height[0]), height))


def _digits(heights: Heights) -> list[int]:
    return sorted((digit for digit, _ in heights), reverse=True)


_RUN_RANKS = ("Straight", "Straight Flush")

strength = Topic(
    "1.3 lists the ranks from the highest down. Rainbow is fourth, above Flush.",
    also_fails=COMPARING,
)
for _high, _low in combinations(RANKS, 2):
    _order = [{_high: _low, _low: _high}.get(rank, rank) for rank in RANKS]
    _sentence = f"{_low} and {_high} have each other's strength"
    _adjacent = RANKS.index(_low) - RANKS.index(_high) == 1
    strength.add(
        "ranks-exchanged",
        f"{_low} beats {_high}" if _adjacent else _sentence,
        strengths=_strengths(_order),
    )
    for _one, _other in [(_low, _high), (_high, _low)][: 2 - _adjacent]:
        _level = tuple(-RANKS.index(_other if rank == _one else rank) for rank in RANKS)
        strength.add("ranks-are-equal", f"{_one} is as strong as {_other}", strengths=_level)
for _from, _to in permutations(range(len(RANKS)), 2):
    if abs(_from - _to) > 1:
        _order = list(RANKS)
        _order.insert(_to, _order.pop(_from))
        _where = "above" if _to < _from else "below"
        strength.add(
            "rank-is-misplaced",
            f"{RANKS[_from]} is ranked just {_where} {RANKS[_to]}",
            strengths=_strengths(_order),
        )
strength.add("ranks-are-reversed", "The lower rank wins", strengths=_strengths(list(RANKS[::-1])))
strength.add(
    "rank-is-ignored", "The highest card wins, whatever the ranks", strengths=(0,) * len(RANKS)
)
for _reverse in (True, False):
    strength.add(
        "ranks-compared-by-name",
        "Ranks are compared by their names, as text",
        strengths=_strengths(sorted(RANKS, reverse=_reverse)),
    )
for _sign, _player in ((1, "A"), (-1, "B")):
    strength.add(
        "lower-rank-goes-to-the-tie-break",
        f"Player{_player} wins with the highest card even when holding the lower rank",
        second_chance=_sign,
    )
for _weights in ((5, 5), (10, 5), (20, 5), (25, 5), (10, 10), (50, 10)):
    strength.add(
        "card-can-outweigh-rank",
        "A much higher card can outweigh a higher rank, as when both are added into one score",
        weights=_weights,
    )
strength.add("winner-is-inverted", "The lower hand wins the turn", inverted=True)

colors = Topic(
    "1.2: the digit decides; between equal digits, red > yellow > blue > green > purple.",
    also_fails=(
        "Card::greater goes",
        "Hand::getHighCard finds",
        "Hand::getHighCard looks",
        *COMPARING,
    ),
)
colors.add(
    "colors-compared-as-letters",
    "Colors are compared by their letters, Y first",
    color_order="YRPGB",
)
colors.add(
    "colors-compared-as-letters",
    "Colors are compared by their letters, B first",
    color_order="BGPRY",
)
colors.add("colors-are-reversed", "The order of the colors is reversed", color_order=COLORS[::-1])
for _colors in map("".join, permutations(COLORS)):
    if _colors != COLORS:
        colors.add(
            "wrong-color-order",
            f"Colors rank {colors_in_words(_colors, ' > ')}",
            color_order=_colors,
        )
colors.add(
    "color-is-ignored",
    "Color breaks no tie: PlayerB wins when the highest digits are equal",
    beats=lambda a, b: a[0] > b[0],
)
colors.add(
    "color-is-ignored",
    "Color breaks no tie: PlayerA wins when the highest digits are equal",
    beats=lambda a, b: a[0] >= b[0],
)
colors.add(
    "color-before-digit",
    "Cards are compared by color first, then by digit",
    beats=lambda a, b: a[::-1] > b[::-1],
)
colors.add(
    "color-or-digit",
    "A card is greater if its digit or its color is",
    beats=lambda a, b: a[0] > b[0] or a[1] > b[1],
)
colors.add(
    "color-and-digit",
    "A card is greater only if its digit and its color both are",
    beats=lambda a, b: a[0] > b[0] and a[1] > b[1],
)
colors.add(
    "lower-digit-is-greater",
    "The lower digit is taken for the greater",
    beats=lambda a, b: (-a[0], a[1]) > (-b[0], b[1]),
)
colors.add(
    "lower-card-is-greater", "The lower card is taken for the greater", beats=lambda a, b: a < b
)
for _i, _j in combinations(range(len(COLORS)), 2):
    for _answer in (False, True):
        colors.add(
            "two-colors-are-not-told-apart",
            f"Between equal digits, {colors_in_words(COLORS[_i] + COLORS[_j], ' and ')} tie",
            beats=partial(
                lambda pair, answer, a, b: (
                    answer if a[0] == b[0] and {a[1], b[1]} == pair else a > b
                ),
                {-_i, -_j},
                _answer,
            ),
        )
for _weight in (1, 2, 3, 4):
    colors.add(
        "color-can-outweigh-digit",
        "A color's bonus can outweigh a higher digit",
        beats=partial(lambda w, a, b: w * a[0] + a[1] > w * b[0] + b[1], _weight),
    )

ties = Topic(
    "1.3: between equal ranks the highest single card wins, and there 0 is lowest.",
    also_fails=("Hand::getHighCard finds", "Hand::getHighCard looks", *COMPARING),
)
ties.add("zero-is-ten-in-ties", "0 counts as 10 when a tie is broken", zero_is_ten=RANKS)
ties.add(
    "zero-is-ten-in-ties",
    "The 0 of 6 7 8 9 0 counts as 10 when a tie is broken",
    zero_is_ten=_RUN_RANKS,
)
ties.add("zero-is-ten-in-ties", "0 counts as 10 in a tie of runs", zero_is_ten=_RUN_RANKS[::-1])
ties.add("zero-is-ten-in-ties", "0 counts as 10 in a tie of Straights", zero_is_ten=("Straight",))
_GROUPS = ("Four Of A Kind", "Three Of A Kind", "Two Pair", "One Pair")
for _ranks in (RANKS, _GROUPS, _GROUPS[1:], _GROUPS[2:], *((rank,) for rank in _GROUPS)):
    _of = f" of {_ranks[0]}" if len(_ranks) == 1 else ""
    ties.add(
        "tie-goes-to-the-group",
        f"A tie{_of} goes to the higher repeated digit, as in poker",
        pick=_of_biggest_group,
        picked_in=_ranks,
    )
for _place, _word in enumerate(PLACES):
    ties.add(
        "tie-by-position",
        f"A tie is broken by the {_word} card dealt, not the highest",
        pick=partial(lambda p, h: h[p], _place),
    )
    ties.add(
        "high-card-ignores-a-card",
        f"The search for the highest card leaves out the {_word}",
        pick=partial(lambda p, h: max(h[:p] + h[p + 1 :]), _place),
    )
ties.add("tie-by-lowest-card", "A tie is broken by each hand's lowest card", pick=min)
for _step, _word in ((1, "first"), (-1, "last")):
    ties.add(
        "high-card-ignores-color",
        f"The highest card is taken to be the {_word} with the top digit, whatever its color",
        pick=partial(lambda s, h: max(h[::s], key=lambda height: height[0]), _step),
    )
ties.add(
    "high-card-compares-neighbors",
    "The search for the highest card compares each card only with the one before",
    pick=lambda h: [h[0], *(b for a, b in pairwise(h) if b > a)][-1],
)
ties.add(
    "high-card-compares-with-first",
    "The search for the highest card compares each card only with the first",
    pick=lambda h: [card for card in h if card >= h[0]][-1],
)
ties.add("tie-is-not-broken", "PlayerA wins whenever the ranks are equal", tie=lambda a, b: True)
ties.add("tie-is-not-broken", "PlayerB wins whenever the ranks are equal", tie=lambda a, b: False)
ties.add(
    "tie-is-inverted",
    "Between equal ranks, the lower highest card wins",
    tie=lambda a, b: max(a) < max(b),
)
ties.add(
    "tie-by-sum",
    "A tie is broken by the sum of the digits",
    tie=lambda a, b: sum(_digits(a)) > sum(_digits(b)),
)
ties.add(
    "tie-by-sum",
    "A tie is broken by the sum of the digits",
    tie=lambda a, b: (sum(_digits(a)), max(a)) > (sum(_digits(b)), max(b)),
)
ties.add(
    "tie-by-next-digit",
    "Equal top digits go to the next digit, not to the color",
    tie=lambda a, b: (_digits(a), max(a)) > (_digits(b), max(b)),
)
ties.add(
    "tie-by-next-digit",
    "Equal top digits go to the next digit, not to the color",
    tie=lambda a, b: _digits(a) > _digits(b),
)

TOPICS = (strength, colors, ties)
