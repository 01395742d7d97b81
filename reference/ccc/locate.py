"""Says which hand or game a line of expected output belongs to, for reports.

Each function takes a case's input, its expected output and a line number in that output. It
returns rows of (label, text).
"""

from part_b import read_games

Rows = list[tuple[str, str]]
LINES_PER_TURN = 4
END_OF_GAME = "final winner"


def hand(given: str, expected: str, line: int) -> Rows:
    """Show the hand that a line of Part A answers, unless it is the only hand."""
    hands = given.splitlines()[1:]
    if len(hands) > 1 and line <= len(hands):
        return [(f"hand {line}", hands[line - 1])]
    return []


def game(given: str, expected: str, line: int) -> Rows:
    """Name the game and turn of a line of Part B, and show the turn's hands that are above it."""
    lines = expected.splitlines()[:line]
    game_number, game_start = _last_game(lines)
    rows = []
    if len(read_games(given)) > 1:
        rows.append((f"game {game_number}", ""))

    turns_before = (len(lines) - 1 - game_start) // LINES_PER_TURN
    turn_start = game_start + turns_before * LINES_PER_TURN
    if not lines or END_OF_GAME in lines[turn_start]:
        return rows
    label = f"turn {turns_before + 1}"
    above = lines[turn_start:-1]
    if not above:
        rows.append((label, ""))
    for hand_line in above[:2]:
        rows.append((label, hand_line))
        label = ""
    return rows


def _last_game(lines: list[str]) -> tuple[int, int]:
    """Return the number of the game that the last line is in, and the index of its first line."""
    number, start = 1, 0
    # The empty line after a game belongs to that game, so the next starts two lines on.
    for index, text in enumerate(lines[:-2]):
        if END_OF_GAME in text:
            number += 1
            start = index + 2
    return number, start
