"""Turns a fault into a finding: a short transcript, and a code that replays the game."""

import re

from comparisons import bad_input_faults
from deals import Plan
from game_driver import GameDriver
from game_record import Game
from judge.model import Finding, Result, Verdict
from judge.text import shorten
from poker_rules import Card
from reading import hands_in
from referee import Fault, faults_of

MOST_ROWS = 14
LONGEST_ROW = 200
_PLAYERS_TURN = ("prompts", "invalid-input", "player-exchange")
_FIRST_POSITION = re.compile(r"(?i)(\bcard *)?[\[(#]?[01][.):\]]$")


def finding_for(driver: GameDriver, fault: Fault, whole: bool = False) -> Finding:
    """Return the finding, with the stretch of each game that matters or else the whole of it."""
    rows = []
    for game in fault.games:
        if whole:
            rows += _rows(game.transcript())
        else:
            rows += _rows(_with_short_hands(game.transcript(*_stretch(game, fault))))
    if not whole:
        rows = rows[:MOST_ROWS]
    advice = ""
    if not driver.is_controlled or (fault.games[0].player and not driver.sets_the_deal):
        advice = "The deal can't be set here, so a replay repeats only the choices."
    return Finding(
        part=fault.part,
        message=fault.sentence,
        case=fault.part,
        cause=fault.cause or None,
        input="".join(f"{typed.line}\n" for typed in fault.games[0].typed),
        actual="\n".join(game.transcript() for game in fault.games),
        context=tuple(rows),
        advice=advice,
        replay="+".join(game.plan.code for game in fault.games),
    )


def replayed(driver: GameDriver, plans: list[Plan]) -> tuple[list[Result], list[Finding]]:
    """Judge just these games, and show them whole."""
    parts = driver.table.parts
    games = driver.play(plans)
    failed = {fault.part: fault for fault in _faults_in(games, driver) if fault.part in parts}
    results = []
    for part in parts:
        if part in failed:
            results.append(Result(part, part, part, failed[part].verdict, failed[part].sentence))
        else:
            verdict = Verdict.PASS if part == "runtime" else Verdict.SKIPPED
            results.append(Result(part, part, part, verdict, points=0))
    shown = list(failed.values())
    if not shown:
        shown = [Fault(parts[0], "", "This shows no fault of game play", tuple(games))]
    return results, [finding_for(driver, fault, whole=True) for fault in shown]


def _faults_in(games: list[Game], driver: GameDriver) -> list[Fault]:
    faults = list(bad_input_faults(games, driver))
    for game in games:
        faults += faults_of(game, driver)
    deals = {game.plan.seed: frozenset(game.player[0].cards) for game in games if game.player}
    if len(set(deals.values())) < len(deals):
        sentence = "These games have one deal"
        faults.append(Fault("random-deal", "deal-never-changes", sentence, tuple(games)))
    return faults


def _stretch(game: Game, fault: Fault) -> tuple[int, int]:
    """Return where the text that shows this fault starts and ends."""
    if not (game.player and game.computer):
        return 0, len(game.text)
    computers_turn = game.computer[0].start
    earlier_hands = [hand for hand in game.player if hand.start < computers_turn]
    end_of_players_turn = (earlier_hands or game.player[:1])[-1].end
    is_in_order = game.chosen and game.chosen[-1].place <= computers_turn
    if fault.part in _PLAYERS_TURN and is_in_order:
        if len(earlier_hands) > 1:
            return 0, end_of_players_turn
        return 0, computers_turn
    if fault.part == "random-deal" and len(fault.games) > 1:
        return 0, game.computer[0].end
    if fault.part == "computer-exchange":
        return min(end_of_players_turn, computers_turn), game.computer[-1].end
    if fault.part == "winner":
        places = [typed.place for typed in game.chosen if typed.place < game.player[-1].start]
        return max(places, default=0), len(game.text)
    return 0, len(game.text)


def _with_short_hands(text: str) -> str:
    """Put each hand on the line of its heading, as in `10H JC AS KH QD`."""
    for hand in reversed(hands_in(text)):
        heading = _FIRST_POSITION.sub("", text[: hand.start].rstrip()).rstrip()
        cards = " ".join(map(_short, hand.cards))
        text = f"{heading} {cards}{text[hand.end :]}"
    return text


def _short(card: Card) -> str:
    value = "JQKA"[card.value - 11] if card.value > 10 else str(card.value)
    return value + card.suit[0]


def _rows(text: str) -> list[tuple[str, str]]:
    """Return the lines that are not blank. Only the first has a label."""
    rows: list[tuple[str, str]] = []
    for line in text.splitlines():
        if line.strip():
            label = "" if rows else "game"
            rows.append((label, shorten(" ".join(line.split()), LONGEST_ROW)))
    return rows
