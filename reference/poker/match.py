"""Collects the games of one submission, and gives each part its verdict."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import filterfalse
from typing import NamedTuple

from comparisons import bad_input_faults, deal_fault
from game_driver import GameDriver
from game_record import Game
from judge.model import Verdict
from judge.text import listing, plural
from poker_rules import Card, rank_of
from referee import (
    NOT_FOLLOWED,
    Fault,
    asks_for_cards,
    faults_of,
    is_followed,
    repeated_card,
    says_more_than_ranks,
    shows_computers_exchange,
    shows_showdown,
)
from targets import REQUIRED_TARGETS

FAULTS_SHOWN = 2  # for each part
MOST_UNREADABLE = 0.02  # the share of games; with more, a part goes to a person
# The parts that can't pass without rare hands, and what their targets are.
RARE_HANDS = {
    "computer-exchange": "ranks dealt to the computer",
    "winner": "pairings of adjacent ranks",
}
# A card that seems to have stayed in a hand may have been dealt to it again.
MAY_BE_A_REPEAT = {
    "card-is-not-exchanged",
    "computer-draws-too-few",
    "bad-input-upsets-the-exchange",
}
# These say nothing about invalid input if the exchange is wrong without it too.
NEED_A_RIGHT_EXCHANGE = {
    "bad-input-upsets-the-exchange",
    "bad-input-uses-up-a-choice",
    "bad-input-changes-the-draw",
}
# Whether a game shows enough for a part to be judged.
_SHOWS_ENOUGH: dict[str, Callable[[Game], bool]] = {
    "random-deal": lambda game: game.is_complete,
    "player-exchange": lambda game: game.is_complete and len(game.player) > 1,
    "computer-exchange": shows_computers_exchange,
    "winner": shows_showdown,
}


class Judgement(NamedTuple):
    """What a part comes to."""

    verdict: Verdict
    sentence: str = ""
    faults: Sequence[Fault] = ()


class Match:
    """All the games of one submission."""

    def __init__(self, driver: GameDriver) -> None:
        self.driver = driver
        self.games: list[Game] = []
        self.complete_games: list[Game] = []
        self.deals: set[tuple[Card, ...]] = set()  # the player's different first hands
        self._shows_computers_new_hand = False
        self._opening: list[Game] = []  # those that were not steered to a target
        self._faults: list[Fault] = []

    def add(self, games: Sequence[Game], is_opening: bool) -> None:
        """Take in a round of games."""
        self.games += games
        for game in games:
            self._faults += faults_of(game, self.driver)
            if game.player:
                self.deals.add(game.player[0].cards)
            if game.is_complete:
                self.complete_games.append(game)
            if len(game.computer) > 1:
                self._shows_computers_new_hand = True
        if is_opening:
            self._opening += games
            self._faults += bad_input_faults(games, self.driver)

    def has_failed(self, part: str) -> bool:
        """Tell whether the part has a fault that no further game could excuse."""
        if part == "random-deal" and self.driver.sets_the_deal:
            across_games = deal_fault(self._opening, sets_the_deal=True)
            if across_games and across_games.cause == "deal-never-changes":
                return True
        for fault in self._faults:
            is_sure = fault.cause not in MAY_BE_A_REPEAT and fault.verdict is not Verdict.REVIEW
            if fault.part == part and is_sure:
                return True
        return False

    def judge(self, part: str) -> Judgement:
        """Return the part's verdict, with the faults to show."""
        faults = self._faults_to_show(part)
        if faults and self._can_be_blamed(faults[0]):
            return Judgement(faults[0].verdict, faults[0].sentence.removesuffix(".") + ".", faults)
        evidence = self._evidence(part)
        if faults or not evidence:
            return self._without_evidence(part)
        if part in RARE_HANDS:
            return self._judge_coverage(part, evidence)
        return Judgement(Verdict.PASS)

    def review(self, part: str, sentence: str, example: Game | None = None) -> Judgement:
        """Return a judgement that sends the part to a person, with a game to look at."""
        if example is None:
            example = next((game for game in self.games if game.plan.choices), self.games[0])
        doubt = Fault(part, "", sentence, (example,), Verdict.REVIEW)
        return Judgement(Verdict.REVIEW, sentence, [doubt])

    def _faults_to_show(self, part: str) -> list[Fault]:
        """Return the first fault of each cause, with sure ones before doubts."""
        found = [fault for fault in self._faults if fault.part == part]
        if part == "random-deal":
            across_games = deal_fault(self._opening, self.driver.sets_the_deal)
            if across_games:
                found.insert(0, across_games)
        if self._has_cause("card-is-dealt-twice"):
            found = self._without_repeats(part, found)
        if part == "invalid-input" and self._faults_to_show("player-exchange"):
            found = [fault for fault in found if fault.cause not in NEED_A_RIGHT_EXCHANGE]
        first_by_cause: dict[str, Fault] = {}
        for fault in sorted(found, key=lambda fault: fault.verdict is Verdict.REVIEW):
            first_by_cause.setdefault(fault.cause, fault)
        if len(first_by_cause) > 1:
            # It only shows, from outside, what any other fault of invalid input does.
            first_by_cause.pop("bad-input-changes-the-draw", None)
        return list(first_by_cause.values())[:FAULTS_SHOWN]

    def _has_cause(self, cause: str) -> bool:
        return any(fault.cause == cause for fault in self._faults)

    def _without_repeats(self, part: str, faults: list[Fault]) -> list[Fault]:
        """Drop the faults that a card dealt twice may explain, unless they are the rule."""
        causes = Counter(fault.cause for fault in faults)
        is_common = 4 * max(causes.values(), default=0) > len(self._opening)
        if is_common and part != "computer-exchange":
            return faults
        ranks = Counter(rank_of(game.computer[0].cards) for game in self.games if game.computer)
        sentences = Counter(fault.sentence for fault in faults)
        kept = []
        for fault in faults:
            if fault.cause not in MAY_BE_A_REPEAT:
                kept.append(fault)
            elif part == "computer-exchange":
                # It is the rule if the computer does the same with nearly all hands of this rank.
                times = sentences[fault.sentence]
                chances = ranks[rank_of(fault.games[0].computer[0].cards)]
                if times > 2 and 10 * times > 9 * chances:
                    kept.append(fault)
        return kept

    def _can_be_blamed(self, fault: Fault) -> bool:
        """If the computer's new hand is never shown, its exchange and its rank are unknown."""
        if fault.part not in RARE_HANDS or fault.cause == "no-winner":
            return True
        return self._shows_computers_new_hand

    def _evidence(self, part: str) -> list[Game]:
        """Return the games that could have shown a fault, or none if too many can't be read."""
        if part == "runtime":
            return [game for game in self.games if game.is_complete or not game.run.left_waiting]
        if part == "prompts":
            return [game for game in self.games if asks_for_cards(game, self.driver)]
        if part == "invalid-input":
            return self._evidence_of_invalid_input()
        if part in RARE_HANDS and not self._shows_computers_new_hand:
            return []
        return self._evidence_of_hands(part)

    def _evidence_of_invalid_input(self) -> list[Game]:
        tried = list(filter(self.driver.has_invalid_choice, self.games))
        for game in tried:
            if not (game.is_complete and game.chosen):
                return []
        return tried

    def _evidence_of_hands(self, part: str) -> list[Game]:
        games = list(filterfalse(self.driver.has_invalid_choice, self.games))
        if part == "player-exchange":
            games = [game for game in games if game.plan.choices]
        readable = []
        unreadable = 0
        for game in games:
            if _SHOWS_ENOUGH[part](game):
                readable.append(game)
            elif game.ended_well and not (part == "winner" and game.winner):
                unreadable += 1
        if part != "random-deal":
            readable = [game for game in readable if is_followed(game, self.driver)]
            readable = list(filterfalse(repeated_card, readable))
        if unreadable > MOST_UNREADABLE * len(games) or len(readable) < 2:
            return []
        return readable

    def _judge_coverage(self, part: str, evidence: list[Game]) -> Judgement:
        """Pass a part that showed no fault, if it was tried on every target."""
        if not self.driver.sets_the_deal:
            # What it happened to be dealt must not decide this, nor change the report.
            sentence = (
                "The deal can't be set in this program, so it can't be tested on rare hands "
                "such as four of a kind. A person must check those."
            )
            return Judgement(Verdict.REVIEW, sentence)
        targets = [target for target in REQUIRED_TARGETS if target.part == part]
        latest_first = evidence[::-1]
        missed = [target.name for target in targets if not target.is_reached(latest_first)]
        reached = f"{len(targets) - len(missed)} of {len(targets)} {RARE_HANDS[part]}"
        tested = f"Tested on {reached} in {plural(len(evidence), 'game')}."
        if missed:
            rest = listing(missed, len(missed))
            return Judgement(Verdict.REVIEW, f"{tested} A person must check the rest: {rest}.")
        return Judgement(Verdict.PASS, tested)

    def _without_evidence(self, part: str) -> Judgement:
        """Tell apart a program that never gets to a part from one that the judge can't follow."""
        games = self.games
        for game in games:
            obstacle = self.driver.obstacle_in(game)
            if obstacle:
                return self.review(part, obstacle, game)
        if part in ("invalid-input", "player-exchange") and self._has_cause("never-asks"):
            return Judgement(Verdict.SKIPPED, "The player is never asked for a choice.")
        if not self.driver.is_lost and self._always_breaks_off_before(part):
            return Judgement(Verdict.SKIPPED, "No game gets this far.")
        if not any(game.text.strip() for game in games):
            return Judgement(Verdict.MISSING, "The program prints nothing.")
        with_repeats = list(filter(repeated_card, games))
        if 2 * len(with_repeats) > len(games):
            return self.review(part, "Most games deal a card twice, so a person must judge this.")
        return self.review(part, NOT_FOLLOWED)

    def _always_breaks_off_before(self, part: str) -> bool:
        if any(game.ended_well for game in self.games):
            return False
        if part == "winner":
            return not any(map(says_more_than_ranks, self.complete_games))
        if part == "computer-exchange":
            return not self._shows_computers_new_hand
        if part == "random-deal":
            return not self.complete_games
        return not any(len(game.player) > 1 for game in self.games)
