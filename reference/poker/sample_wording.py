"""Compares a program's wording with the handout's sample. Line breaks and spacing are free."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from evidence import finding_for
from game_record import Game, cards_in
from judge.model import Finding, Result, Verdict
from judge.text import plural
from match import Match
from poker_rules import Rank, rank_of
from reading import COMPUTER
from referee import Fault

PART = "interface"
GAMES_COMPARED = 15
PHRASES_SHOWN = 3
ENOUGH_DEALS = 48  # for each phrase to come up without steering


class Phrase(NamedTuple):
    """A piece of the sample."""

    name: str
    words: str
    is_due: Callable[[Game], bool]  # whether a game must have it
    needs_luck: bool = False  # only some deals make it due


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
    Phrase(
        "computer-exchange",
        "The computer exchanges cards 2, 3, and 5.",
        _computer_drew_three,
        needs_luck=True,
    ),
    Phrase("computer-new-hand", "The new hand is:", _computer_drew_three, needs_luck=True),
    Phrase("player-rank", "You have one pair.", _player_has_one_pair, needs_luck=True),
    Phrase("computer-rank", "The computer has two pair.", _computer_has_two_pair, needs_luck=True),
    Phrase("winner", "The computer wins.", _computer_won, needs_luck=True),
]


def judge_interface(match: Match) -> tuple[list[Result], list[Finding]]:
    """Return a result for each phrase that was ever due, and one finding for all that differ."""
    if not match.deals:
        judgement = match.judge("winner")
        return [Result(PART, PART, PART, judgement.verdict, judgement.sentence)], []
    results, lacking = [], []
    for phrase in PHRASES:
        occasions = list(islice(filter(phrase.is_due, match.games), GAMES_COMPARED))
        without = [game for game in occasions if not _shows(phrase, game)]
        doubt = _doubt(match, phrase, occasions)
        if doubt:
            results.append(Result(PART, PART, phrase.name, Verdict.REVIEW, doubt))
        elif 2 * len(without) > len(occasions):
            # A few games may lack it through a fault of game play, which is not counted twice.
            sentence = f'The sample has "{phrase.words}"'
            results.append(Result(PART, PART, phrase.name, Verdict.WRONG_ANSWER, sentence))
            lacking.append((phrase, without[0]))
        elif occasions:
            results.append(Result(PART, PART, phrase.name, Verdict.PASS))
    if not lacking:
        return results, []
    return results, [_finding(match, lacking)]


def _doubt(match: Match, phrase: Phrase, occasions: list[Game]) -> str:
    """Return why a person must look for this phrase, or else nothing."""
    if not any(game.ended_well for game in occasions):
        for game in match.games:
            obstacle = match.driver.obstacle_in(game)
            if obstacle:
                return obstacle
    has_few_deals = not match.driver.sets_the_deal and len(match.deals) < ENOUGH_DEALS
    if phrase.needs_luck and has_few_deals and match.complete_games:
        return f'The deal can\'t be set, so a person must look for "{phrase.words}"'
    return ""


def _finding(match: Match, lacking: list[tuple[Phrase, Game]]) -> Finding:
    first_phrase, game = lacking[0]
    sentence = f"The wording differs from the sample in {plural(len(lacking), 'place')}"
    finding = finding_for(match.driver, Fault(PART, "wording-differs", sentence, (game,)))
    rows = [("sample", first_phrase.words)]
    rows += [("", phrase.words) for phrase, _ in lacking[1:PHRASES_SHOWN]]
    if len(lacking) > PHRASES_SHOWN:
        rows.append(("", f"and {len(lacking) - PHRASES_SHOWN} more"))
    return replace(finding, case=first_phrase.name, context=tuple(rows))


def _shows(phrase: Phrase, game: Game) -> bool:
    text = " ".join(game.text.split())
    if phrase.name == "cards":
        lines = [f"{position}. {card}" for position, card in enumerate(game.player[0].cards, 1)]
        return " ".join(lines) in text
    if phrase.name == "computer-exchange":
        any_positions = re.sub(r"\d", "[1-5]", re.escape(phrase.words))
        return bool(re.search(any_positions, text))
    return phrase.words in text
