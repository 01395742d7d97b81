"""Decides what the player types at each prompt of one game."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from questions import Aim, Kind, Question, fitting_answers, guesses

MOST_LINES = 40
MOST_LINES_TO_LEAVE = 4
_MORE_OR_ENOUGH = re.compile(r"(?i)\b(another|(any)?more|again\b|done|finish|keep|stand(?!ard))")


@dataclass(frozen=True)
class MenuKeys:
    """What was learnt about a program's dialogue, beyond what its prompts say."""

    first_position: int = 1
    end: str | None = None  # what ends the exchange, if not what the prompt names
    answers: tuple[tuple[str, str], ...] = ()  # a question's key, and the line to try first


class Role(Enum):
    """Why a line is typed."""

    CHOICE = auto()  # of a card, valid or not
    END = auto()  # of the exchange
    ANSWER = auto()  # to any other question, with what it asks for
    GUESS = auto()  # the program may not have asked for this


class Screen(NamedTuple):
    """What the player sees when the program waits."""

    place: int  # how much has been printed
    question: Question
    is_blank: bool  # nothing was printed since the last line
    has_new_hand: bool  # since the last line
    is_dealt: bool  # the player has cards
    computer_place: int  # where the computer's hand was last shown, or -1
    has_winner: bool


class Typed(NamedTuple):
    """A line that the player typed."""

    place: int
    line: str
    role: Role
    question: Question


class Conversation:
    """The player's side of one game."""

    def __init__(self, keys: MenuKeys, choices: tuple[str, ...]) -> None:
        self._keys = keys
        self._choices = list(choices)  # those that are not typed yet
        self._typed: list[Typed] = []
        self._card_lines: list[Typed] = []
        self._card_keys: set[str] = set()  # of the questions that asked for those
        self._has_ended_exchange = False
        self._opening_keys: set[str] = set()  # of the questions before the deal
        self._refusals: Counter[str] = Counter()
        self._lines_to_leave = 0

    def reply(self, screen: Screen) -> Typed | None:
        """Return the line to type now, or None if there is nothing more to say."""
        if len(self._typed) >= MOST_LINES:
            return None
        if self._is_over(screen):
            typed = self._leave(screen)
        elif self._asks_for_card(screen):
            typed = self._choose(screen)
        else:
            typed = self._answer(screen)
        if typed:
            self._typed.append(typed)
        return typed

    def card_lines_to_come(self) -> list[str]:
        """Return the choices that are not typed yet, and the line that ends them."""
        if self._has_ended_exchange or not self._card_lines:
            return []
        return [*self._choices, self._end_word()]

    def _is_over(self, screen: Screen) -> bool:
        if screen.has_winner or self._lines_to_leave:
            return True
        if screen.computer_place < 0:
            return False
        question = screen.question
        is_main_menu = question.kind is Kind.MENU and question.key in self._opening_keys
        return is_main_menu or question.offers_another_game

    def _leave(self, screen: Screen) -> Typed | None:
        """Go on to the program's end, where it may yet crash, but never by a guess."""
        self._lines_to_leave += 1
        question = screen.question
        answers = fitting_answers(question, Aim.LEAVE) if question.line else [""]
        is_next_game = question.kind in (Kind.CARD, Kind.AMOUNT)
        if is_next_game or not answers or self._lines_to_leave > MOST_LINES_TO_LEAVE:
            return None
        return Typed(screen.place, answers[0], Role.ANSWER, question)

    def _asks_for_card(self, screen: Screen) -> bool:
        question = screen.question
        if not screen.is_dealt or self._has_ended_exchange:
            return False
        if question.kind not in (Kind.CARD, Kind.UNKNOWN, Kind.NAME):
            return False
        if screen.is_blank and self._typed[-1].question.kind is Kind.PAUSE:
            return False
        if not self._card_lines:
            is_answered = any(typed.question.key == question.key for typed in self._typed)
            return is_answered or question.key not in dict(self._keys.answers)
        if question.kind is Kind.CARD or not screen.has_new_hand:
            return True
        if question.key in self._card_keys:
            return True
        # The exchange may have ended by itself.
        has_moved_on = screen.computer_place > self._card_lines[-1].place
        return not has_moved_on and (bool(self._choices) or len(self._card_lines) < 5)

    def _choose(self, screen: Screen) -> Typed:
        if self._choices:
            typed = Typed(screen.place, self._choices.pop(0), Role.CHOICE, screen.question)
        else:
            self._has_ended_exchange = True
            typed = Typed(screen.place, self._end_word(screen.question), Role.END, screen.question)
        self._card_lines.append(typed)
        self._card_keys.add(screen.question.key)
        return typed

    def _end_word(self, question: Question | None = None) -> str:
        if self._keys.end is not None:
            return self._keys.end
        if question is None or self._card_lines:
            question = self._card_lines[0].question
        return question.end_word

    def _answer(self, screen: Screen) -> Typed | None:
        if self._has_ended_exchange and self._is_still_exchanging(screen):
            return None
        question = self._note_question(screen)
        aim = self._aim(screen, question)
        fitting = fitting_answers(question, aim)
        lines = [line for key, line in self._keys.answers if key == question.key]
        lines += fitting + guesses(question)
        if self._refusals[question.key] >= len(lines):
            return None
        line = lines[self._refusals[question.key]]
        role = Role.GUESS
        if line in fitting:
            role = Role.END if aim is Aim.STAND else Role.ANSWER
        return Typed(screen.place, line, role, question)

    def _note_question(self, screen: Screen) -> Question:
        """Count it if an answer has failed, and return the question that now needs one."""
        question = screen.question
        if self._refuses_last_answer(screen):
            question = self._typed[-1].question
            self._refusals[question.key] += 1
        elif not screen.is_dealt and question.key in self._opening_keys:
            if question.kind is not Kind.PAUSE:  # the last answer to it led nowhere
                self._refusals[question.key] += 1
        elif question.kind is Kind.PAUSE or not question.line:
            self._refusals[question.key] = 0
        if not screen.is_dealt:
            self._opening_keys.add(question.key)
        return question

    def _is_still_exchanging(self, screen: Screen) -> bool:
        """Tell whether it asks for a card after the end word, in this game or in the next."""
        if screen.question.kind is Kind.CARD:
            return True
        if screen.is_blank:
            return self._typed[-1].role is Role.END
        return bool(screen.question.line) and screen.question.key in self._card_keys

    def _refuses_last_answer(self, screen: Screen) -> bool:
        if not self._typed or self._typed[-1].role in (Role.CHOICE, Role.END):
            return False
        if screen.is_blank:
            return True
        question, last = screen.question, self._typed[-1].question
        if screen.has_new_hand or question.kind is Kind.PAUSE:
            return False
        if question.kind is Kind.AMOUNT and question.key == last.key:
            return True
        return question.is_complaint and question.kind in (last.kind, Kind.UNKNOWN)

    def _aim(self, screen: Screen, question: Question) -> Aim:
        is_choice = question.kind in (Kind.YES_OR_NO, Kind.MENU)
        if not (is_choice and screen.is_dealt) or self._has_ended_exchange:
            return Aim.PLAY
        asks_for_more = _MORE_OR_ENOUGH.search(question.line)
        if not (question.is_about_cards or asks_for_more):
            return Aim.PLAY
        return Aim.EXCHANGE if self._choices else Aim.STAND
