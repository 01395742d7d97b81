"""Makes a failing input smaller. The judge keeps the smallest on which `fails` was true."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from decks import as_input, swaps_for
from part_b import Swaps, play, read_games

Item = TypeVar("Item")
Fails = Callable[[str], bool]

ONE_BY_ONE = 50  # longer lists are only cut in chunks
GAMES_ONE_BY_ONE = 10
GAMES_TO_SIMPLIFY = 3
PLAINEST_GAMES: tuple[Swaps, ...] = ([], [(48, 49)])

# Each is a pattern and its replacement, and removes one sort of odd spacing.
SPACING_FIXES = [(r"^ +", ""), (r" +$", ""), (r"(\d)(?=\w)", r"\1 "), ("  +", " ")]


def hands(given: str, fails: Fails) -> None:
    """Try a Part A input with fewer hands, and then with plainer spacing."""

    def fails_on(lines: list[str]) -> bool:
        return fails("\n".join([str(len(lines)), *lines]) + "\n")

    lines = fewest(given.splitlines()[1:], fails_on)
    plain = [" ".join(re.findall(r"\w\d", line)) for line in lines]
    if fails_on(plain):
        lines = plain
    for pattern, replacement in SPACING_FIXES:
        tidier = [re.sub(pattern, replacement, line) for line in lines]
        if fails_on(tidier):
            lines = tidier
    while True:
        shorter = [line.replace("  ", " ", 1) for line in lines]
        if shorter == lines or not fails_on(shorter):
            return
        lines = shorter


def games(given: str, fails: Fails) -> None:
    """Try a Part B input with fewer games, and then with fewer swaps in the first of them."""

    def fails_on(games: list[Swaps]) -> bool:
        return fails(as_input(games))

    def fails_with_game(index: int, swaps: Swaps) -> bool:
        changed = list(kept)
        changed[index] = swaps
        return fails_on(changed)

    kept = read_games(given)
    without_swaps: list[Swaps] = [[]] * len(kept)
    if len(kept) > ONE_BY_ONE and fails_on(without_swaps):
        kept = without_swaps
    kept = fewest(kept, fails_on, GAMES_ONE_BY_ONE)
    for plain in PLAINEST_GAMES:
        if fails_on([plain] * len(kept)):
            return
    for index, swaps in enumerate(kept[:GAMES_TO_SIMPLIFY]):
        kept[index] = _fewest_swaps(swaps, partial(fails_with_game, index))


def _fewest_swaps(swaps: Swaps, fails: Callable[[Swaps], bool]) -> Swaps:
    for simpler in _simpler_games(swaps):
        if len(simpler) < len(swaps) and fails(simpler):
            return fewest(simpler, fails)
    return fewest(swaps, fails)


def _simpler_games(swaps: Swaps) -> list[Swaps]:
    """List the plainest games, then games that open with one turn of this one, or its first few."""
    dealt = [cards.split() for cards in re.findall(r"\[(.*)\]", play(swaps))]
    turns = list(zip(dealt[::2], dealt[1::2], strict=True))
    simpler = list(PLAINEST_GAMES)
    for turn in turns:
        simpler.append(swaps_for([turn]))
    for count in range(2, len(turns) + 1):
        simpler.append(swaps_for(turns[:count]))
    return simpler


def fewest(
    items: list[Item], fails: Callable[[list[Item]], bool], one_by_one: int = ONE_BY_ONE
) -> list[Item]:
    """Drop items while the rest still fail: from the end, from the start, and then in chunks.

    Small chunks are tried only if at most `one_by_one` items are left.
    """
    if len(items) < 2:
        return items
    from_start = _least(len(items), lambda count: fails(items[:count]))
    items = items[:from_start]
    from_end = _least(len(items), lambda count: fails(items[-count:]))
    items = items[-from_end:]

    chunk = len(items) // 2
    while chunk and (len(items) <= one_by_one or chunk >= len(items) // 4):
        for start in reversed(range(0, len(items), chunk)):
            rest = items[:start] + items[start + chunk :]
            if rest and fails(rest):
                items = rest
        chunk //= 2
    return items


def _least(most: int, is_enough: Callable[[int], bool]) -> int:
    """Find the least count, from 1 to `most`, that is enough.

    The answer is mostly small, so double a guess first, and only then bisect.
    """
    low, high = 0, 1
    while high < most and not is_enough(high):
        low, high = high, min(2 * high, most)
    while high - low > 1:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle
    return high
