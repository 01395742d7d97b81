"""Misreadings of which rank a hand gets when it meets several rules."""

from collections.abc import Iterator

from cards import RANKS
from judge.model import Misreading
from ranking import features
from topic import NAMING_CHECKS, Cards, Topic

ORDER = Topic("1.3: a hand gets the highest rank whose rule it meets.", also_fails=NAMING_CHECKS)

# For a rank, the higher ranks whose rules the same hand can meet.
OVERLAPS = {
    "Flush": ("Straight Flush",),
    "Straight": ("Straight Flush", "Rainbow"),
    "Rainbow": ("Five Of A Kind", "Four Of A Kind"),
    "Three Of A Kind": ("Rainbow",),
    "Two Pair": ("Rainbow", "Three Of A Kind"),
    "One Pair": ("Rainbow", "Two Pair"),
}


def inferred(cards: Cards, right: str, wrong: str) -> Iterator[Misreading]:
    """Describe which hands get the wrong rank, for when nothing in the catalogue fits."""
    for feature in features(cards):
        sentence = f"Every {right}{feature} is taken for {wrong}"
        yield ORDER.misreading("rank-is-mistaken", sentence, mistaken=((right, feature, wrong),))


def _ranks_without(left_out: str) -> list[str]:
    ranks = list(RANKS)
    ranks.remove(left_out)
    return ranks


def _lower_rank_tested_first() -> Iterator[Misreading]:
    for low, higher_ranks in OVERLAPS.items():
        for high in higher_ranks:
            low_moved_up = _ranks_without(low)
            low_moved_up.insert(low_moved_up.index(high), low)
            high_moved_down = _ranks_without(high)
            high_moved_down.insert(high_moved_down.index(low) + 1, high)
            sentence = f"A hand that fits {high} and {low} is called {low}"
            for order in (low_moved_up, high_moved_down):
                yield ORDER.misreading("ranks-tested-in-wrong-order", sentence, tested=tuple(order))


def _rank_never_tested() -> Iterator[Misreading]:
    for rank in _ranks_without("High Card"):
        tested = tuple(_ranks_without(rank))
        yield ORDER.misreading("a-rank-is-never-found", f"{rank} is never found", tested=tested)


MISREADINGS = (
    *_lower_rank_tested_first(),
    *_rank_never_tested(),
    ORDER.misreading(
        "rainbow-needs-different-digits",
        "A Rainbow is seen only if its digits differ too",
        tested=(
            "Straight Flush",
            "Five Of A Kind",
            "Four Of A Kind",
            "Three Of A Kind",
            "Two Pair",
            "One Pair",
            "Rainbow",
            "Flush",
            "Straight",
        ),
    ),
)
