"""The rules for playing games turn by turn. scoring.py and repeating.py misread them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dealing import Dealing, Swaps, dealt_hands, shuffled
from part_b import WINNING_SCORE
from showdown import Showdown
from topic import Cards

MOST_TURNS = 5  # the deck is then empty


class Turn(NamedTuple):
    """What a program prints about a turn. Each pair has PlayerA's item first."""

    hands: tuple[Cards, Cards]
    ranks: tuple[str, str]
    winner: str
    score: tuple[int, int]


def either_has_won(score_a: int, score_b: int) -> bool:
    """Tell whether a game is over, as the handout has it."""
    return score_a >= WINNING_SCORE or score_b >= WINNING_SCORE


def _leader(score_a: int, score_b: int) -> str:
    return "A" if score_a > score_b else "B"


def _true_score(score_a: int, score_b: int, winner: str) -> tuple[int, int]:
    return score_a, score_b


class Flow(NamedTuple):
    """How a program goes through turns and games. The defaults are the handout's rules."""

    is_over: Callable[[int, int], bool] = either_has_won
    final_winner: Callable[[int, int], str] = _leader
    shown_score: Callable[[int, int, str], tuple[int, int]] = _true_score
    shown_ranks: Callable[[str, str], tuple[str, str]] = lambda rank_a, rank_b: (rank_a, rank_b)
    count: Callable[[int], int] = lambda count: count  # of the hands or games that are answered
    keeps_score: str = ""  # whose, from game to game
    fewest_turns: int = 0
    keeps_shuffle: bool = False
    stale_hands: str = ""  # whose hand is never discarded
    stale_for_one_game: bool = False  # those hands are discarded after all when a game starts
    stale_first_turn: bool = False  # hands are discarded between turns, but not between games
    deals_again: bool = False  # the same cards in each turn
    first_dealt: Callable[[int, str], str] = lambda turn, last_winner: "A"


class Simulation:
    """Plays games as a program would. It holds whatever the program may fail to reset."""

    def __init__(
        self, flow: Flow, dealing: Dealing, showdown: Showdown, rank: Callable[[Cards], str]
    ) -> None:
        self._flow = flow
        self._dealing = dealing
        self._showdown = showdown
        self._rank = rank
        self._deck = dealing.deck
        self._score = {"A": 0, "B": 0}
        self._hands: dict[str, Cards] = {}

    def play(self, games: Sequence[Swaps]) -> Iterator[tuple[list[Turn], str]]:
        """Yield the turns and the final winner of each game that the program answers."""
        flow = self._flow
        score = self._score
        for swaps in games[: flow.count(len(games))]:
            self._start_game(swaps)
            turns: list[Turn] = []
            last_winner = "A"
            for number in range(MOST_TURNS):
                if number >= flow.fewest_turns and flow.is_over(score["A"], score["B"]):
                    break
                self._deal(number, last_winner)
                turns.append(self._score_turn())
                last_winner = turns[-1].winner
            yield turns, flow.final_winner(score["A"], score["B"])

    def _start_game(self, swaps: Swaps) -> None:
        if not self._flow.keeps_shuffle:
            self._deck = self._dealing.deck
        self._deck = shuffled(self._dealing, self._deck, tuple(swaps))
        for player in "AB":
            if player not in self._flow.keeps_score:
                self._score[player] = 0
        if self._flow.stale_for_one_game:
            self._hands = {}

    def _deal(self, turn: int, last_winner: str) -> None:
        flow = self._flow
        if flow.deals_again:
            hand_a, hand_b = dealt_hands(self._dealing, self._deck, 0)
        else:
            hand_a, hand_b = dealt_hands(self._dealing, self._deck, turn)
        if flow.first_dealt(turn, last_winner) == "B":
            hand_a, hand_b = hand_b, hand_a
        hands = {"A": hand_a, "B": hand_b}

        # A hand that was not discarded is full, so it refuses the new cards.
        not_discarded = flow.stale_hands
        if flow.stale_first_turn and turn == 0:
            not_discarded = "AB"
        for player in not_discarded:
            if player in self._hands:
                hands[player] = self._hands[player]
        self._hands = hands

    def _score_turn(self) -> Turn:
        hand_a, hand_b = self._hands["A"], self._hands["B"]
        rank_a, rank_b = self._rank(hand_a), self._rank(hand_b)
        winner = "A" if self._showdown.a_wins(hand_a, rank_a, hand_b, rank_b) else "B"
        self._score[winner] += 1
        ranks = self._flow.shown_ranks(rank_a, rank_b)
        score = self._flow.shown_score(self._score["A"], self._score["B"], winner)
        return Turn((hand_a, hand_b), ranks, winner, score)
