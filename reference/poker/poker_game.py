"""The game of the handout, to play at a terminal."""

import sys
from itertools import chain
from random import Random

from poker_rules import DECK, Card, kept_by_computer, rank_of


def play(seed: int | None = None) -> None:
    """Play one game. The same seed gives the same deal."""
    deck = Random(seed).sample(DECK, len(DECK))
    print("*** Simple 5-Card Poker ***")
    player = [deck.pop() for _ in range(5)]
    show("The cards have been shuffled and you are dealt:", player)
    for position in ask_for_positions():
        player[position - 1] = deck.pop()
    show("Your new hand is:", player)

    computer = [deck.pop() for _ in range(5)]
    show("The computer is dealt the following cards:", computer)
    kept = kept_by_computer(computer)
    positions = [place for place, card in enumerate(computer, 1) if card not in kept]
    for position in positions:
        computer[position - 1] = deck.pop()
    show(f"The computer exchanges {in_words(positions)}. The new hand is:", computer)

    ours, theirs = rank_of(player), rank_of(computer)
    print(f"\nYou have {ours!s}.\nThe computer has {theirs!s}.")
    if ours > theirs:
        print("You win.")
    elif theirs > ours:
        print("The computer wins.")
    else:
        print("It is a tie.")


def show(heading: str, hand: list[Card]) -> None:
    """Print a hand under its heading."""
    print(f"\n{heading}")
    for position, card in enumerate(hand, 1):
        print(f"{position}. {card}")


def ask_for_positions() -> list[int]:
    """Return the positions that the player types before -1."""
    prompt = "\nIndicate the cards that you would like to exchange (-1 to end): "
    positions = set()
    print(prompt, end="", flush=True)
    for word in chain.from_iterable(map(str.split, sys.stdin)):
        if word == "-1":
            break
        if word in ("1", "2", "3", "4", "5"):
            positions.add(int(word))
        else:
            print(f"Invalid selection.{prompt}", end="", flush=True)
    return sorted(positions)


def in_words(positions: list[int]) -> str:
    """Return the positions as the sample lists them."""
    if not positions:
        return "no cards"
    *others, last = map(str, positions)
    if not others:
        return f"card {last}"
    if len(others) == 1:
        return f"cards {others[0]} and {last}"
    return f"cards {', '.join(others)}, and {last}"


if __name__ == "__main__":
    play()
