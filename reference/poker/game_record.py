"""One game as it was played: what was typed, and the four hands that were shown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from conversation import Role, Screen, Typed
from deals import Plan
from judge.model import Run
from poker_rules import Card
from questions import read_question
from reading import COMPUTER, PLAYER, Shown, hands_in, owner_named, winner_named

LONGEST_GAME = 20_000  # bytes; the rest is a flood
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
_COMPUTERS_HAND = re.compile(
    r"(?i)\b(computer|cpu|dealer|opponent)('?s (hand|cards)| is dealt)\W*$"
)


@dataclass(frozen=True)
class Game:
    """What one run showed of its first game."""

    plan: Plan
    run: Run
    text: str  # up to the end of the line that names the winner
    typed: tuple[Typed, ...]
    player: tuple[Shown, ...]  # each time that hand was shown
    computer: tuple[Shown, ...]
    winner: str | None
    went_on: bool  # it was led into a second game, so how it ended says nothing

    @property
    def lines(self) -> tuple[str, ...]:
        """Return all that was typed."""
        return tuple(typed.line for typed in self.typed)

    @property
    def chosen(self) -> list[Typed]:
        """Return the choices that it asked for, and the line that ends them."""
        return [typed for typed in self.typed if typed.role in (Role.CHOICE, Role.END)]

    @property
    def is_complete(self) -> bool:
        """Tell whether both hands were shown, and the game did not stop at a question."""
        if not (self.player and self.computer):
            return False
        return self.winner is not None or not self.run.left_waiting

    @property
    def ended_well(self) -> bool:
        """Tell whether nothing cut the game short. A crash after the winner does not."""
        return self.winner is not None or self.run.succeeded

    def discards(self, first_position: int) -> set[Card]:
        """Return the cards that the player gave up. A position counts in the hand last shown."""
        cards = set()
        for typed in self.typed:
            hands = [shown for shown in self.player if shown.start < typed.place]
            if typed.role is Role.CHOICE and hands and typed.line.isdigit():
                index = int(typed.line) - first_position
                if 0 <= index < 5:
                    cards.add(hands[-1].cards[index])
        return cards

    def reply_to(self, choice: int) -> str:
        """Return what it printed between this line of `chosen` and the next."""
        places = [typed.place for typed in self.chosen] + [len(self.text)]
        return self.text[places[choice] : places[choice + 1]]

    def transcript(self, start: int = 0, end: int | None = None) -> str:
        """Return a stretch of the text, with the typed lines in brackets."""
        if end is None:
            end = len(self.text)
        pieces = []
        for typed in self.typed:
            if start <= typed.place <= end:
                pieces += [self.text[start : typed.place], f"[{typed.line or 'Enter'}]\n"]
                start = typed.place
        return "".join(pieces) + self.text[start:end]


class Output:
    """What a run printed, read into hands and a winner."""

    def __init__(self, plan: Plan, run: Run, turns: Sequence[int]) -> None:
        """`turns` says how many bytes had been printed when the program got each line."""
        self._plan = plan
        self._run = run
        self._text = ""
        self._places: list[int] = []  # the turns in characters, and then the text's end
        output = run.stdout[:LONGEST_GAME]
        for start, end in pairwise([0, *turns, len(output)]):
            self._text += _TERMINAL_CODES.sub("", output[start:end].decode(errors="replace"))
            self._places.append(len(self._text))
        self._hands = hands_in(self._text)
        self._winner: str | None = None
        self._end = len(self._text)
        if len(self._hands) > 1:
            self._winner, self._end = winner_named(self._text, self._hands[1].end)
        self._player: list[Shown] = []
        self._computer: list[Shown] = []
        self._assign_hands()

    def screens(self) -> Iterator[Screen]:
        """Yield what the player saw at each wait."""
        waits = self._places if self._run.left_waiting else self._places[:-1]
        for start, place in pairwise([0, *waits]):
            new_hands = [hand for hand in self._hands if start < hand.end <= place]
            question_start = start
            if new_hands:
                question_start = new_hands[-1].end
            has_winner = self._winner is not None and self._end <= place
            if has_winner:
                question_start = max(question_start, self._end)
            computer_places = [hand.start for hand in self._computer if hand.end <= place]
            yield Screen(
                place=place,
                question=read_question(self._text[question_start:place]),
                is_blank=0 < start == place,
                has_new_hand=bool(new_hands),
                is_dealt=any(hand.end <= place for hand in self._player),
                computer_place=max(computer_places, default=-1),
                has_winner=has_winner,
            )

    def as_game(self, typed: Sequence[Typed], run: Run) -> Game:
        """Return the record of the game, which keeps `run` in place of the one that was read."""
        last_line = typed[-1].place if typed else 0
        line_end = (self._text + "\n").index("\n", self._end)
        went_on = last_line >= self._end and any(hand.start > self._end for hand in self._hands)
        return Game(
            plan=self._plan,
            run=run,
            text=self._text[:line_end],
            typed=tuple(typed),
            player=tuple(self._player),
            computer=tuple(self._computer),
            winner=self._winner,
            went_on=went_on,
        )

    def _assign_hands(self) -> None:
        previous_end = 0
        for hand in self._hands:
            if hand.start >= self._end:
                break
            # A prompt names the player, but is no heading of the hand that follows it.
            waits = [place for place in self._places if place <= hand.start]
            heading = self._text[max([previous_end, *waits]) : hand.start]
            if self._owner_of(hand, heading) == PLAYER:
                self._player.append(hand)
            else:
                self._computer.append(hand)
            previous_end = hand.end

    def _owner_of(self, hand: Shown, heading: str) -> str:
        if not (self._player or self._computer):
            # A title or the rules may name anyone, so only a plain heading counts here.
            return COMPUTER if _COMPUTERS_HAND.search(heading[-60:].rstrip("1.) ")) else PLAYER
        owner = owner_named(heading)
        if owner:
            return owner
        # Without a heading, hands come as the handout's steps have them.
        if not self._player or set(hand.cards) == set(self._player[-1].cards):
            return PLAYER
        if self._plan.choices and len(self._player) == 1 and not self._computer:
            return PLAYER
        return COMPUTER


def cards_in(shown: Sequence[Shown]) -> set[Card]:
    """Return all the cards of these hands."""
    cards: set[Card] = set()
    for hand in shown:
        cards.update(hand.cards)
    return cards
