"""Part A: name the rank of each hand (handout, section 3.1)."""

import re
import sys

from cards import COLORS, DIGITS, HAND_SIZE, Card, Hand


def read_hand(line: str, line_number: int) -> Hand:
    """Read five cards. Raise ValueError, naming the line, if they are not a hand."""
    codes = re.findall(r"[^ ]{1,2}", line)  # cards may stand with or without spaces between
    hand = Hand()
    for code in codes:
        if len(code) != 2 or code[0] not in COLORS or code[1] not in DIGITS:
            raise ValueError(
                f"line {line_number}: {code!r} is not a card (one of {COLORS}, then a digit)"
            )
        if codes.count(code) > 1:
            raise ValueError(f"line {line_number}: {code} is in the hand twice")
        hand.take(Card(code[0], code[1]))
    if len(codes) != HAND_SIZE:
        raise ValueError(f"line {line_number}: expected {HAND_SIZE} cards, found {len(codes)}")
    return hand


def read_hands(text: str) -> list[Hand]:
    """Read a whole input: a count, then that many hands. Raise ValueError if it is invalid."""
    first, *lines = text.rstrip().split("\n")
    if not re.fullmatch(r" *[0-9]{1,9} *", first):
        raise ValueError(f"line 1: expected the number of hands, found {first[:30]!r}")
    count = int(first)
    hands = [read_hand(line, number) for number, line in enumerate(lines[:count], start=2)]
    if len(lines) != count:
        raise ValueError(
            f"line {len(hands) + 2}: the count on line 1 is {count}, "
            f"but the number of lines after it is {len(lines)}"
        )
    return hands


def solve(text: str) -> str:
    """Return the right output for an input."""
    return "".join(f"{hand.get_rank_name()}\n" for hand in read_hands(text))


if __name__ == "__main__":
    try:
        print(solve(sys.stdin.read()), end="")
    except ValueError as error:
        sys.exit(str(error))
