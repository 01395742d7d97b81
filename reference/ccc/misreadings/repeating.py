"""Misreadings of how many hands or games to answer, and of what to reset between them."""

from collections.abc import Iterator

from flow import either_has_won
from judge.model import Misreading
from topic import Topic

COUNT = Topic("3.1 and 3.2: the first number says how many hands or games follow.")
DISCARD = Topic(
    "2.2: discard empties a hand, and take refuses a card while the hand holds five.",
    also_fails=("Hand::discard empties",),
)
RESET = Topic(
    "3.2: each game has a new deck and score. Each turn deals new cards, PlayerA first.",
    also_fails=("Deck::refresh refills", "Hand::discard empties"),
)


def _wrong_count() -> Iterator[Misreading]:
    yield COUNT.misreading(
        "only-the-first-is-answered",
        "Only the first hand or game is answered",
        count=lambda count: 1,
    )
    yield COUNT.misreading(
        "the-last-is-not-answered",
        "The last hand or game is not answered",
        count=lambda count: count - 1,
    )
    yield COUNT.misreading(
        "count-is-one-digit",
        "Only the first digit of the count is read",
        count=lambda count: int(str(count)[0]),
    )


def _score_kept() -> Iterator[Misreading]:
    """Yield a variant for each way to write the game's loop, as a kept score makes them differ.

    The loop may test for exactly 3 points or for at least 3, before a turn or after it.
    """

    def exactly_three(score_a: int, score_b: int) -> bool:
        return 3 in (score_a, score_b)

    cause = "score-is-kept"
    for players, whose in (("AB", "The"), ("A", "PlayerA's"), ("B", "PlayerB's")):
        sentence = f"{whose} score is carried over to the next game"
        yield RESET.misreading(cause, sentence, keeps_score=players)
        yield RESET.misreading(cause, sentence, keeps_score=players, is_over=exactly_three)
        for is_over in (either_has_won, exactly_three):
            yield RESET.misreading(
                cause, sentence, keeps_score=players, is_over=is_over, fewest_turns=1
            )


def _hands_kept() -> Iterator[Misreading]:
    for player in "AB":
        yield RESET.misreading(
            "hand-is-never-discarded",
            f"Player{player}'s hand is never discarded",
            stale_hands=player,
        )
    for players, subject in (
        ("AB", "Hands are"),
        ("A", "PlayerA's hand is"),
        ("B", "PlayerB's hand is"),
    ):
        yield RESET.misreading(
            "hand-is-kept-between-turns",
            f"{subject} not discarded between turns",
            stale_hands=players,
            stale_for_one_game=True,
        )
    yield RESET.misreading(
        "hands-are-kept-between-games",
        "A game starts with the last hands of the game before",
        stale_first_turn=True,
    )


def _deal_depends_on_the_past() -> Iterator[Misreading]:
    yield RESET.misreading(
        "shuffle-is-kept",
        "A game starts with the deck as the game before shuffled it",
        keeps_shuffle=True,
    )
    yield RESET.misreading(
        "cards-are-dealt-again", "Every turn deals the same cards", deals_again=True
    )
    yield RESET.misreading(
        "first-seat-changes",
        "The players take turns at being dealt first",
        first_dealt=lambda turn, last_winner: "AB"[turn % 2],
    )
    yield RESET.misreading(
        "first-seat-changes",
        "The winner of a turn is dealt first in the next",
        first_dealt=lambda turn, last_winner: last_winner,
    )


IN_BOTH_PARTS = (
    *_wrong_count(),
    DISCARD.misreading(
        "hand-is-never-discarded",
        "A hand is never discarded, so it keeps its first cards",
        stale_hands="AB",
    ),
)
IN_PART_B = (*_score_kept(), *_hands_kept(), *_deal_depends_on_the_past())
