"""Learns how to get through a program's menus and pauses, and then plays games with it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from conversation import MenuKeys, Role
from deals import COUNTED, OWN_NUMBERS, STEERED, Plan, needs_more_than_stand_ins, take_control
from game_record import Game, cards_in
from judge.checks.play import Table
from judge.model import Verdict
from questions import Aim, Kind, fitting_answers, guesses
from scripts import ScriptPlayer

MOST_CHANGES = 4  # to the menu keys
MOST_TRIALS_FOR_A_CHANGE = 12


class Trial(NamedTuple):
    """Two games that try out a set of menu keys."""

    player: ScriptPlayer
    standing: Game  # in which the player keeps every card
    drawing: Game  # in which the player gives up the second

    @property
    def is_exchanged_rightly(self) -> bool:
        """Tell whether just the chosen card went, and the program asked for another."""
        game = self.drawing
        if not (game.is_complete and len(game.chosen) == 2):
            return False
        gone = cards_in(game.player[:1]) - cards_in(game.player[-1:])
        asked_again = game.chosen[1].place <= game.computer[-1].start
        return asked_again and bool(gone) and gone == game.discards(self.player.keys.first_position)

    @property
    def asks_as_in_handout(self) -> bool:
        """Tell whether it asks for positions, with -1 to end."""
        if not self.standing.chosen:
            return False
        end = self.standing.chosen[0]
        asked = self.standing.text[: end.place].lower()
        return end.line == "-1" and "-1" in asked and "how many" not in end.question.line.lower()

    @property
    def progress(self) -> tuple[bool, ...]:
        """Return how far the games got, as a value that is greater for better keys."""
        game = self.standing
        is_understood = self.is_exchanged_rightly or self.asks_as_in_handout
        has_result = game.is_complete and game.ended_well
        return bool(game.player), bool(game.chosen), game.is_complete, has_result, is_understood


class GameDriver:
    """Plays games with one program."""

    def __init__(self, table: Table) -> None:
        self.table = table
        plain_program = table.program
        self.is_controlled = take_control(table)  # it reads a control line, and never sleeps
        trial = self._try(MenuKeys())
        if needs_more_than_stand_ins(trial.standing.run.stderr + trial.drawing.run.stderr):
            table.program, self.is_controlled = plain_program, False
            trial = self._try(MenuKeys())
        trial = self._improve(trial)
        self._player = trial.player

        first = trial.player.keys.first_position
        self.positions = [str(first + index) for index in range(5)]
        self.understands_exchange = trial.is_exchanged_rightly or trial.asks_as_in_handout
        accepted = [*self.positions, *(typed.line for typed in trial.drawing.chosen)]
        self.invalid_choices = [line for line in ("0", "5", "6", "abc") if line not in accepted]
        self.reply_to_valid = ""  # what it prints after a good choice
        if len(trial.drawing.chosen) > 1:
            self.reply_to_valid = trial.drawing.reply_to(0)
        self.is_lost = self._may_have_misled(trial)
        self.replayable_mode = self._find_replayable_mode(trial.standing)

    @property
    def sets_the_deal(self) -> bool:
        """Tell whether a plan gives the same cards every time."""
        return self.replayable_mode is not None

    def play(self, plans: Sequence[Plan]) -> list[Game]:
        """Return a game for each plan."""
        return self._player.play(plans)

    def count_numbers(self, whole_game: bool) -> bytes:
        """Return a byte for each random number of a game, or for those before its exchange."""
        return self._player.stderr_of(Plan(0, mode=COUNTED), whole_game)

    def has_invalid_choice(self, game: Game) -> bool:
        """Tell whether the game's plan has a choice that is no position."""
        return any(choice not in self.positions for choice in game.plan.choices)

    def obstacle_in(self, game: Game) -> str:
        """Return why a game ended badly if this machine may be to blame, or else nothing."""
        if game.run.succeeded:
            return ""
        if needs_more_than_stand_ins(game.run.stderr):
            return "The program uses a part of Java's library that the judge can't control."
        verdict, sentence = self.table.ending(game.run)
        return sentence if verdict is Verdict.REVIEW else ""

    def _try(self, keys: MenuKeys) -> Trial:
        player = ScriptPlayer(self.table, keys, self.is_controlled)
        [standing] = player.play([Plan(0)])
        if not standing.player:
            return Trial(player, standing, standing)
        before_hand = standing.text[: standing.player[0].start]
        if keys.first_position == 1 and re.search(r"(?<![\d$.])0[^\w\n]+$", before_hand[-20:]):
            return self._try(replace(keys, first_position=0))
        [drawing] = player.play([Plan(1, (str(keys.first_position + 1),))])
        return Trial(player, standing, drawing)

    def _improve(self, trial: Trial) -> Trial:
        """Change one answer at a time, for as long as that takes the games further."""
        for _ in range(MOST_CHANGES):
            if all(trial.progress):
                break
            better = self._find_better(trial)
            if better is None:
                break
            trial = better
        return trial

    def _find_better(self, trial: Trial) -> Trial | None:
        for keys in islice(_other_keys(trial), MOST_TRIALS_FOR_A_CHANGE):
            other = self._try(keys)
            if other.progress > trial.progress:
                return other
        return None

    def _may_have_misled(self, trial: Trial) -> bool:
        """Tell whether games go wrong after a line that the program may not have asked for."""
        game = trial.standing
        if game.chosen and game.is_complete and game.ended_well:
            return False
        if any(typed.role is Role.GUESS for typed in game.typed):
            return True
        return bool(game.chosen) and not self.understands_exchange

    def _find_replayable_mode(self, game: Game) -> int | None:
        """Return the first mode in which a game comes out the same twice."""
        if not (self.is_controlled and game.player):
            return None
        if _hands(game) == _hands(self.play([game.plan])[0]):
            return OWN_NUMBERS
        # A seed from elsewhere, such as /dev/urandom, has no effect on steered numbers.
        first, second = self.play([Plan(0, mode=STEERED)] * 2)
        if _hands(first) == _hands(second):
            return STEERED
        return None


def _hands(game: Game) -> list[object]:
    return [shown.cards for shown in (*game.player, *game.computer)]


def _other_keys(trial: Trial) -> Iterator[MenuKeys]:
    """Yield keys that differ from the trial's in one answer, from the last question back."""
    keys, game = trial.player.keys, trial.standing
    tried = set()
    for typed in reversed(game.typed):
        question = typed.question
        is_after_game = game.winner is not None and typed.place >= len(game.text)
        if is_after_game or question.kind is Kind.PAUSE:
            continue
        lines = [*fitting_answers(question, Aim.PLAY), *guesses(question)]
        if typed.role is Role.END:
            # A program that names -1 and then fails on it is not helped over that.
            if game.run.left_waiting or not trial.asks_as_in_handout:
                for end in ("0", "n"):
                    if end != typed.line:
                        yield replace(keys, end=end)
            if question.kind is not Kind.UNKNOWN:
                continue
        elif typed.role is Role.ANSWER:
            lines = fitting_answers(question, Aim.PLAY)
        for line in lines:
            if line != typed.line and (question.key, line) not in tried:
                tried.add((question.key, line))
                yield replace(keys, answers=((question.key, line), *keys.answers))
