"""How answers are printed, and the misprints that change what they say.

Slips of form, such as a prompt or a misspelt rank, are not listed: the judge finds those itself.
"""

import re
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from cards import COLORS, RANKS
from flow import Turn
from topic import NAMING, Cards, Topic

CARD = re.compile(r"[RYBGP]\d")


class Wording(NamedTuple):
    renamed: tuple[tuple[str, str], ...] = ()
    arrange: Callable[[Cards], Sequence[str]] = tuple

    def name(self, rank: str) -> str:
        return dict(self.renamed).get(rank, rank)

    def ranks(self, ranks: Sequence[str]) -> str:
        return "".join(f"{self.name(rank)}\n" for rank in ranks)

    def game(self, turns: list[Turn], champion: str) -> str:
        text = ""
        for turn in turns:
            for player, cards, rank in zip("AB", turn.hands, turn.ranks, strict=True):
                text += f"Player{player}: [{' '.join(self.arrange(cards))}] is {self.name(rank)}\n"
            score_a, score_b = turn.score
            text += (
                f"Player{turn.winner} won in this turn (PlayerA:{score_a} PlayerB:{score_b})\n\n"
            )
        return f"{text}Player{champion} is the final winner!\n\n"


def _height(card: str) -> tuple[str, int]:
    return card[1], -COLORS.index(card[0])


exchanged = Topic("1.3 gives each rank's name.", also_fails=NAMING)
for _one, _other in combinations(RANKS, 2):
    exchanged.add(
        "names-are-exchanged",
        f"The names {_one} and {_other} are exchanged",
        renamed=((_one, _other), (_other, _one)),
    )

shown = Topic("3.2: cards are shown in the order in which they were dealt.", cosmetic=True)
shown.add(
    "cards-are-sorted",
    "Cards are shown sorted, lowest first",
    arrange=lambda cards: sorted(cards, key=_height),
)
shown.add(
    "cards-are-sorted",
    "Cards are shown sorted, highest first",
    arrange=lambda cards: sorted(cards, key=_height, reverse=True),
)
shown.add(
    "cards-are-sorted",
    "Cards are shown sorted by digit",
    arrange=lambda cards: sorted(cards, key=lambda card: card[1]),
)
shown.add(
    "cards-are-sorted",
    "Cards are shown sorted by digit, highest first",
    arrange=lambda cards: sorted(cards, key=lambda card: -int(card[1])),
)
shown.add(
    "cards-are-reversed",
    "Cards are shown from last dealt to first",
    arrange=lambda cards: cards[::-1],
)
shown.add(
    "digit-before-color",
    "A card's digit is shown before its color",
    arrange=lambda cards: [card[::-1] for card in cards],
)
