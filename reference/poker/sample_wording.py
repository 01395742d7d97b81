"""Compares a program's wording with the handout's sample. Line breaks and spacing are free."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game_record import Game, cards_in
from poker_rules import Rank, rank_of
from reading import COMPUTER

GAMES_COMPARED = 15


class Phrase(NamedTuple):
    """A piece of the sample."""

    name: str
    words: str
    is_due: Callable[[Game], bool]  # whether a game must have it


def _is_dealt(game: Game) -> bool:
    return bool(game.player)


def _is_complete(game: Game) -> bool:
    return game.is_complete


def _six_was_typed(game: Game) -> bool:
    return any(typed.line == "6" for typed in game.chosen)


def _player_drew(game: Game) -> bool:
    return game.is_complete and bool(game.plan.choices)


def _computer_drew_three(game: Game) -> bool:
    return len(cards_in(game.computer[:1]) - cards_in(game.computer[-1:])) == 3


def _player_has_one_pair(game: Game) -> bool:
    return game.is_complete and rank_of(game.player[-1].cards) is Rank.ONE_PAIR


def _computer_has_two_pair(game: Game) -> bool:
    return game.is_complete and rank_of(game.computer[-1].cards) is Rank.TWO_PAIR


def _computer_won(game: Game) -> bool:
    return game.winner == COMPUTER


PHRASES = [
    Phrase("title", "*** Simple 5-Card Poker ***", _is_dealt),
    Phrase("deal", "The cards have been shuffled and you are dealt:", _is_dealt),
    Phrase("cards", "1. Five of Hearts", _is_dealt),
    Phrase("prompt", "Indicate the cards that you would like to exchange (-1 to end):", _is_dealt),
    Phrase("invalid", "Invalid selection.", _six_was_typed),
    Phrase("new-hand", "Your new hand is:", _player_drew),
    Phrase("computer-deal", "The computer is dealt the following cards:", _is_complete),
    Phrase("computer-exchange", "The computer exchanges cards 2, 3, and 5.", _computer_drew_three),
    Phrase("computer-new-hand", "The new hand is:", _computer_drew_three),
    Phrase("player-rank", "You have one pair.", _player_has_one_pair),
    Phrase("computer-rank", "The computer has two pair.", _computer_has_two_pair),
    Phrase("winner", "The computer wins.", _computer_won),
]


def compare_wording(games: Sequence[Game]) -> Iterator[tuple[Phrase, Game | None]]:
    """Yield each phrase that was ever due, with a game that lacks it if most do.

    A few may lack it through a fault of game play, which is not to be counted twice.
    """
    for phrase in PHRASES:
        occasions = list(islice(filter(phrase.is_due, games), GAMES_COMPARED))
        lacking = [game for game in occasions if not _shows(phrase, game)]
        if 2 * len(lacking) > len(occasions):
            yield phrase, lacking[0]
        elif occasions:
            yield phrase, None


def _shows(phrase: Phrase, game: Game) -> bool:
    text = " ".join(game.text.split())
    if phrase.name == "cards":
        lines = [f"{position}. {card}" for position, card in enumerate(game.player[0].cards, 1)]
        return " ".join(lines) in text
    if phrase.name == "computer-exchange":
        any_positions = re.sub(r"\d", "[1-5]", re.escape(phrase.words))
        return bool(re.search(any_positions, text))
    return phrase.words in text
