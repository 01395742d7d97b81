"""When a game ends, and what starts afresh."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dealing import Dealing, Swap, dealt_hands, shuffled
from showdown import Showdown
from topic import Cards, Topic

TURNS = 5


class Turn(NamedTuple):
    hands: tuple[Cards, Cards]
    ranks: tuple[str, str]
    winner: str
    score: tuple[int, int]


class Flow(NamedTuple):
    is_over: Callable[[int, int], bool] = lambda a, b: max(a, b) >= 3
    champion: Callable[[int, int, str], str] = lambda a, b, last: "A" if a > b else "B"
    shown_score: Callable[[int, int, str], tuple[int, int]] = lambda a, b, winner: (a, b)
    shown_ranks: Callable[[str, str], tuple[str, str]] = lambda a, b: (a, b)
    count: Callable[[int], int] = lambda count: count  # of the hands or games that are answered
    keeps_score: str = ""  # whose, from game to game
    fewest_turns: int = 0
    keeps_shuffle: bool = False
    stale_hands: str = ""  # whose hand is never discarded
    stale_for_one_game: bool = False
    stale_first_turn: bool = False  # hands are discarded between turns, but not between games
    deals_again: bool = False  # the same cards in each turn
    first_dealt: Callable[[int, str], str] = lambda turn, last_winner: "A"

    def play(
        self,
        games: Sequence[Sequence[Swap]],
        dealing: Dealing,
        rank: Callable[[Cards], str],
        showdown: Showdown,
    ) -> Iterator[tuple[list[Turn], str]]:
        deck, score = dealing.deck, {"A": 0, "B": 0}
        held: dict[str, Cards] = {}
        for swaps in games[: self.count(len(games))]:
            deck = shuffled(dealing, deck if self.keeps_shuffle else dealing.deck, tuple(swaps))
            score = {player: score[player] * (player in self.keeps_score) for player in "AB"}
            held = {} if self.stale_for_one_game else held
            turns: list[Turn] = []
            winner = "A"
            while len(turns) < TURNS:
                if len(turns) >= self.fewest_turns and self.is_over(score["A"], score["B"]):
                    break
                hands = dealt_hands(dealing, deck, 0 if self.deals_again else len(turns))
                order = "AB" if self.first_dealt(len(turns), winner) == "A" else "BA"
                stale = "AB" if self.stale_first_turn and not turns else self.stale_hands
                held = dict(zip(order, hands, strict=True)) | {
                    p: held[p] for p in stale if p in held
                }
                a, b = held["A"], held["B"]
                winner = "A" if showdown.a_wins(a, rank(a), b, rank(b)) else "B"
                score[winner] += 1
                shown = self.shown_score(score["A"], score["B"], winner)
                turns.append(Turn((a, b), self.shown_ranks(rank(a), rank(b)), winner, shown))
            yield turns, self.champion(score["A"], score["B"], winner)


end = Topic("3.2: a game ends as soon as either player has 3 points, and that player wins it.")
end.add(
    "all-five-turns",
    "All five turns are played, even after a player has 3 points",
    is_over=lambda a, b: False,
)
for _points in (2, 4):
    end.add(
        "wrong-winning-score",
        f"A game is played to {_points} points",
        is_over=lambda a, b, n=_points: max(a, b) >= n,
    )
for _turns in (3, 4):
    end.add(
        "too-few-turns",
        f"A game stops after {_turns} turns at the most",
        is_over=lambda a, b, n=_turns: max(a, b) >= 3 or a + b >= n,
    )
end.add(
    "only-one-score-ends-a-game",
    "A game does not end when PlayerB has 3 points",
    is_over=lambda a, b: a >= 3,
)
end.add(
    "only-one-score-ends-a-game",
    "A game does not end when PlayerA has 3 points",
    is_over=lambda a, b: b >= 3,
)
end.add(
    "wrong-final-winner",
    "The loser is named as the final winner",
    champion=lambda a, b, last: "B" if a > b else "A",
)
end.add(
    "wrong-final-winner",
    "PlayerA is always named as the final winner",
    champion=lambda a, b, last: "A",
)
end.add(
    "wrong-final-winner",
    "PlayerB is always named as the final winner",
    champion=lambda a, b, last: "B",
)

score = Topic("3.2: the score after a turn includes that turn, with PlayerA's points first.")
score.add(
    "score-is-shown-too-early",
    "The score is shown before the turn's point is added",
    shown_score=lambda a, b, won: (a - (won == "A"), b - (won == "B")),
)
score.add(
    "scores-are-exchanged",
    "The two scores are shown in each other's place",
    shown_score=lambda a, b, won: (b, a),
)
score.add(
    "scores-are-exchanged",
    "The winner's score is shown first",
    shown_score=lambda a, b, won: (a, b) if won == "A" else (b, a),
)
score.add(
    "one-score-is-shown-twice",
    "PlayerA's score is shown for both players",
    shown_score=lambda a, b, won: (a, a),
)

lines = Topic("3.2: each player's line ends with the rank of that player's hand.")
lines.add(
    "wrong-hands-rank", "PlayerB's line shows PlayerA's rank", shown_ranks=lambda a, b: (a, a)
)
lines.add(
    "wrong-hands-rank", "PlayerA's line shows PlayerB's rank", shown_ranks=lambda a, b: (b, b)
)
lines.add("wrong-hands-rank", "Each line shows the other's rank", shown_ranks=lambda a, b: (b, a))

count = Topic("3.1 and 3.2: the first number says how many hands or games follow.")
count.add(
    "only-the-first-is-answered", "Only the first hand or game is answered", count=lambda n: 1
)
count.add(
    "the-last-is-not-answered", "The last hand or game is not answered", count=lambda n: n - 1
)
count.add(
    "count-is-one-digit",
    "Only the first digit of the count is read",
    count=lambda n: int(str(n)[0]),
)

stale = Topic(
    "2.2: discard empties a hand, and take refuses a card while the hand holds five.",
    also_fails=("Hand::discard empties",),
)
stale.add(
    "hand-is-never-discarded",
    "A hand is never discarded, so it keeps its first cards",
    stale_hands="AB",
)

afresh = Topic(
    "3.2: each game has a new deck and score. Each turn deals new cards, PlayerA first.",
    also_fails=("Deck::refresh refills", "Hand::discard empties"),
)
for _players, _whose in (("AB", "The score"), ("A", "PlayerA's score"), ("B", "PlayerB's score")):
    afresh.add("score-is-kept", f"{_whose} is carried over to the next game", keeps_score=_players)
    afresh.add(
        "score-is-kept",
        f"{_whose} is carried over to the next game",
        keeps_score=_players,
        is_over=lambda a, b: 3 in (a, b),
    )
    for _is_over in (lambda a, b: max(a, b) >= 3, lambda a, b: 3 in (a, b)):
        afresh.add(
            "score-is-kept",
            f"{_whose} is carried over to the next game",
            keeps_score=_players,
            is_over=_is_over,
            fewest_turns=1,
        )
for _players, _whose in (("A", "PlayerA's hand is"), ("B", "PlayerB's hand is")):
    afresh.add("hand-is-never-discarded", f"{_whose} never discarded", stale_hands=_players)
for _players, _whose in (
    ("AB", "Hands are"),
    ("A", "PlayerA's hand is"),
    ("B", "PlayerB's hand is"),
):
    afresh.add(
        "hand-is-kept-between-turns",
        f"{_whose} not discarded between turns",
        stale_hands=_players,
        stale_for_one_game=True,
    )
afresh.add(
    "hands-are-kept-between-games",
    "A game starts with the last hands of the game before",
    stale_first_turn=True,
)
afresh.add(
    "shuffle-is-kept",
    "A game starts with the deck as the game before shuffled it",
    keeps_shuffle=True,
)
afresh.add("cards-are-dealt-again", "Every turn deals the same cards", deals_again=True)
afresh.add(
    "first-seat-changes",
    "The players take turns at being dealt first",
    first_dealt=lambda turn, won: "AB"[turn % 2],
)
afresh.add(
    "first-seat-changes",
    "The winner of a turn is dealt first in the next",
    first_dealt=lambda turn, won: won,
)

BOTH_PARTS = (count, stale)
TOPICS = (end, score, lines, afresh)
