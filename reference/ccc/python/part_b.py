"""Part B: play whole games from a deck rearranged by swaps (handout, section 3.2)."""

import re
import sys

from cards import HAND_SIZE, Deck, Hand

WINNING_SCORE = 3

Swaps = list[tuple[int, int]]


class Numbers:
    """Hands out the input's integers one by one, and knows the line that each is on."""

    def __init__(self, text: str) -> None:
        lines = text.rstrip().split("\n")
        self._last_line = len(lines)
        words = []
        for line_number, line in enumerate(lines, start=1):
            for word in line.split():
                words.append((line_number, word))
        self._words = iter(words)

    def read(self, meaning: str, least: int | None = None) -> int:
        """Return the next integer. `meaning` says what it is, for error messages."""
        line, word = next(self._words, (self._last_line, ""))
        if not word:
            raise ValueError(f"line {line}: the input ends before {meaning}")
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", word):
            raise ValueError(f"line {line}: expected {meaning}, found {word[:30]!r}")
        if least is not None and int(word) < least:
            raise ValueError(f"line {line}: {meaning} must be at least {least}, not {word}")
        return int(word)

    def expect_end(self) -> None:
        """Raise ValueError if any input is left."""
        line, word = next(self._words, (self._last_line, ""))
        if word:
            raise ValueError(f"line {line}: found {word[:30]!r} after the last game")


def read_games(text: str) -> list[Swaps]:
    """Read a whole input, and return the swaps of each game. Raise ValueError if it is invalid."""
    numbers = Numbers(text)
    games = []
    for _ in range(numbers.read("the number of games", least=1)):
        swaps = []
        for _ in range(numbers.read("the number of swaps", least=0)):
            swaps.append((numbers.read("a swap's index"), numbers.read("a swap's index")))
        games.append(swaps)
    numbers.expect_end()
    return games


def play(swaps: Swaps) -> str:
    """Play one game and return its output."""
    deck = Deck()
    for first, second in swaps:
        deck.swap(first, second)

    score = {"A": 0, "B": 0}
    output = ""
    while max(score.values()) < WINNING_SCORE:
        hand_a, hand_b = Hand(), Hand()
        for _ in range(HAND_SIZE):
            hand_a.take(deck.deal())
            hand_b.take(deck.deal())
        winner = "A" if hand_a.greater(hand_b) else "B"
        score[winner] += 1
        output += f"PlayerA: [{hand_a}] is {hand_a.get_rank_name()}\n"
        output += f"PlayerB: [{hand_b}] is {hand_b.get_rank_name()}\n"
        output += f"Player{winner} won in this turn (PlayerA:{score['A']} PlayerB:{score['B']})\n\n"
    return output + f"Player{winner} is the final winner!\n\n"


def solve(text: str) -> str:
    """Return the right output for an input."""
    return "".join(play(swaps) for swaps in read_games(text))


if __name__ == "__main__":
    try:
        print(solve(sys.stdin.read()), end="")
    except ValueError as error:
        sys.exit(str(error))
