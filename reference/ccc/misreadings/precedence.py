"""Misreadings of which rank a hand gets when it meets several rules."""

from collections.abc import Iterator

from cards import RANKS
from judge.model import Misreading
from ranking import features
from topic import NAMING, Cards, Topic

order = Topic("1.3: a hand gets the highest rank whose rule it meets.", also_fails=NAMING)
_OVERLAPS = {
    "Flush": RANKS[:1],
    "Straight": (RANKS[0], "Rainbow"),
    "Rainbow": RANKS[1:3],
    "Three Of A Kind": ("Rainbow",),
    "Two Pair": ("Rainbow", "Three Of A Kind"),
    "One Pair": ("Rainbow", "Two Pair"),
}
for _low, _highs in _OVERLAPS.items():
    for _high in _highs:
        _sentence = f"A hand that fits {_high} and {_low} is called {_low}"
        # Either the lower rank has moved up, or the higher one down.
        _rest = [rank for rank in RANKS if rank != _low]
        _rest.insert(_rest.index(_high), _low)
        order.add("ranks-tested-in-wrong-order", _sentence, tested=(*_rest,))
        _rest = [rank for rank in RANKS if rank != _high]
        _rest.insert(_rest.index(_low) + 1, _high)
        order.add("ranks-tested-in-wrong-order", _sentence, tested=(*_rest,))
for _rank in RANKS[:-1]:
    order.add(
        "a-rank-is-never-found",
        f"{_rank} is never found",
        tested=tuple(r for r in RANKS if r != _rank),
    )

order.add(
    "rainbow-needs-different-digits",
    "A Rainbow is seen only if its digits differ too",
    tested=(*RANKS[:3], *RANKS[6:9], *RANKS[3:6]),
)


def inferred(cards: Cards, right: str, wrong: str) -> Iterator[Misreading]:
    """Plain descriptions of which hands get the wrong rank, for when no rule above fits."""
    for feature in features(cards):
        sentence = f"Every {right}{feature} is taken for {wrong}"
        yield order.make("rank-is-mistaken", sentence, mistaken=((right, feature, wrong),))
