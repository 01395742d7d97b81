"""Misreadings of when a game ends, who wins it, and what a turn reports."""

from collections.abc import Iterator
from functools import partial

from flow import either_has_won
from judge.model import Misreading
from topic import Topic

END = Topic("3.2: a game ends as soon as either player has 3 points, and that player wins it.")
SCORE = Topic("3.2: the score after a turn includes that turn, with PlayerA's points first.")
LINES = Topic("3.2: each player's line ends with the rank of that player's hand.")


def _wrong_end() -> Iterator[Misreading]:
    def either_has(points: int, score_a: int, score_b: int) -> bool:
        return max(score_a, score_b) >= points

    def won_or_out_of_turns(turns: int, score_a: int, score_b: int) -> bool:
        return either_has_won(score_a, score_b) or score_a + score_b >= turns

    yield END.misreading(
        "all-five-turns",
        "All five turns are played, even after a player has 3 points",
        is_over=lambda score_a, score_b: False,
    )
    for points in (2, 4):
        yield END.misreading(
            "wrong-winning-score",
            f"A game is played to {points} points",
            is_over=partial(either_has, points),
        )
    for turns in (3, 4):
        yield END.misreading(
            "too-few-turns",
            f"A game stops after {turns} turns at the most",
            is_over=partial(won_or_out_of_turns, turns),
        )
    yield END.misreading(
        "only-one-score-ends-a-game",
        "A game does not end when PlayerB has 3 points",
        is_over=lambda score_a, score_b: score_a >= 3,
    )
    yield END.misreading(
        "only-one-score-ends-a-game",
        "A game does not end when PlayerA has 3 points",
        is_over=lambda score_a, score_b: score_b >= 3,
    )


def _wrong_final_winner() -> Iterator[Misreading]:
    cause = "wrong-final-winner"
    yield END.misreading(
        cause,
        "The loser is named as the final winner",
        final_winner=lambda score_a, score_b: "B" if score_a > score_b else "A",
    )
    yield END.misreading(
        cause,
        "PlayerA is always named as the final winner",
        final_winner=lambda score_a, score_b: "A",
    )
    yield END.misreading(
        cause,
        "PlayerB is always named as the final winner",
        final_winner=lambda score_a, score_b: "B",
    )


def _wrong_score_shown() -> Iterator[Misreading]:
    def before_the_turn(score_a: int, score_b: int, winner: str) -> tuple[int, int]:
        if winner == "A":
            return score_a - 1, score_b
        return score_a, score_b - 1

    def winner_first(score_a: int, score_b: int, winner: str) -> tuple[int, int]:
        if winner == "A":
            return score_a, score_b
        return score_b, score_a

    yield SCORE.misreading(
        "score-is-shown-too-early",
        "The score is shown before the turn's point is added",
        shown_score=before_the_turn,
    )
    yield SCORE.misreading(
        "scores-are-exchanged",
        "The two scores are shown in each other's place",
        shown_score=lambda score_a, score_b, winner: (score_b, score_a),
    )
    yield SCORE.misreading(
        "scores-are-exchanged", "The winner's score is shown first", shown_score=winner_first
    )
    yield SCORE.misreading(
        "one-score-is-shown-twice",
        "PlayerA's score is shown for both players",
        shown_score=lambda score_a, score_b, winner: (score_a, score_a),
    )


def _wrong_rank_shown() -> Iterator[Misreading]:
    cause = "wrong-hands-rank"
    yield LINES.misreading(
        cause,
        "PlayerB's line shows PlayerA's rank",
        shown_ranks=lambda rank_a, rank_b: (rank_a, rank_a),
    )
    yield LINES.misreading(
        cause,
        "PlayerA's line shows PlayerB's rank",
        shown_ranks=lambda rank_a, rank_b: (rank_b, rank_b),
    )
    yield LINES.misreading(
        cause,
        "Each line shows the other's rank",
        shown_ranks=lambda rank_a, rank_b: (rank_b, rank_a),
    )


MISREADINGS = (*_wrong_end(), *_wrong_final_winner(), *_wrong_score_shown(), *_wrong_rank_shown())
