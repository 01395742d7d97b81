"""How answers are printed, and the misprints that change what they say.

Slips of form, such as a prompt or a misspelt rank, are not listed: the judge finds those itself.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cards import COLORS, RANKS
from flow import Turn
from judge.model import Misreading
from topic import NAMING_CHECKS, Cards, Topic

CARD = re.compile(r"[RYBGP]\d")

NAMES = Topic("1.3 gives each rank's name.", also_fails=NAMING_CHECKS)
SHOWN = Topic("3.2: cards are shown in the order in which they were dealt.", cosmetic=True)


class Wording(NamedTuple):
    """How a program prints its answers. The defaults are the handout's rules."""

    renamed: tuple[tuple[str, str], ...] = ()  # a rank, and the name printed for it
    arrange: Callable[[Cards], Sequence[str]] = tuple

    def ranks(self, ranks: Sequence[str]) -> str:
        """Return Part A's output for hands of these ranks."""
        names = dict(self.renamed)
        return "".join(f"{names.get(rank, rank)}\n" for rank in ranks)

    def game(self, turns: list[Turn], final_winner: str) -> str:
        """Return Part B's output for one game."""
        names = dict(self.renamed)
        text = ""
        for turn in turns:
            for player, cards, rank in zip("AB", turn.hands, turn.ranks, strict=True):
                shown = " ".join(self.arrange(cards))
                text += f"Player{player}: [{shown}] is {names.get(rank, rank)}\n"
            score_a, score_b = turn.score
            text += (
                f"Player{turn.winner} won in this turn (PlayerA:{score_a} PlayerB:{score_b})\n\n"
            )
        return f"{text}Player{final_winner} is the final winner!\n\n"


def wrong_name(rank: str, printed: str) -> Misreading:
    """Make the misreading that one rank is always printed under another name."""
    return NAMES.misreading(
        "wrong-name", f"{rank} is printed as {printed}", renamed=((rank, printed),)
    )


def _names_exchanged() -> Iterator[Misreading]:
    for one, other in combinations(RANKS, 2):
        yield NAMES.misreading(
            "names-are-exchanged",
            f"The names {one} and {other} are exchanged",
            renamed=((one, other), (other, one)),
        )


def _cards_rearranged() -> Iterator[Misreading]:
    def digit(card: str) -> str:
        return card[1]

    def digit_then_color(card: str) -> tuple[str, int]:
        return card[1], -COLORS.index(card[0])

    cause = "cards-are-sorted"
    yield SHOWN.misreading(
        cause,
        "Cards are shown sorted, lowest first",
        arrange=lambda cards: sorted(cards, key=digit_then_color),
    )
    yield SHOWN.misreading(
        cause,
        "Cards are shown sorted, highest first",
        arrange=lambda cards: sorted(cards, key=digit_then_color, reverse=True),
    )
    yield SHOWN.misreading(
        cause, "Cards are shown sorted by digit", arrange=lambda cards: sorted(cards, key=digit)
    )
    yield SHOWN.misreading(
        cause,
        "Cards are shown sorted by digit, highest first",
        arrange=lambda cards: sorted(cards, key=digit, reverse=True),
    )
    yield SHOWN.misreading(
        "cards-are-reversed",
        "Cards are shown from last dealt to first",
        arrange=lambda cards: cards[::-1],
    )
    yield SHOWN.misreading(
        "digit-before-color",
        "A card's digit is shown before its color",
        arrange=lambda cards: [card[::-1] for card in cards],
    )


EXCHANGED_NAMES = tuple(_names_exchanged())
REARRANGED_CARDS = tuple(_cards_rearranged())
