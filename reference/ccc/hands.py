"""Constructs hands by rank and shape. Random hands almost never show the rare ones."""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random

from cards import COLORS, DIGITS, HAND_SIZE, RUNS, Card, Hand

Cards = list[str]  # codes such as "R4"
Shape = Callable[[Random], Cards]  # makes a random hand of one sort, such as a Flush

DECK = [color + digit for color, digit in product(COLORS, DIGITS)]


def hand_of(cards: Cards) -> Hand:
    """Turn card codes into a Hand."""
    hand = Hand()
    for code in cards:
        hand.take(Card(code[0], code[1]))
    return hand


def rank_of(cards: Cards) -> str:
    """Return the name of a full hand's rank."""
    return str(hand_of(cards).get_rank_name())


def high_card(cards: Cards) -> str:
    """Return the code of the greatest card."""
    return str(hand_of(cards).get_high_card())


def slug(rank: str) -> str:
    """Turn the name of a rank into a label: "Two Pair" gives "two-pair"."""
    return rank.lower().replace(" ", "-")


def draw_until(rng: Random, shape: Shape, wanted: Callable[[Cards], bool]) -> Cards:
    """Make hands of a shape until one passes the test, and return it."""
    while True:
        cards = shape(rng)
        if wanted(cards):
            return cards


def _is_run(digits: str) -> bool:
    return "".join(sorted(digits)) in RUNS


def hand_with_digits(rng: Random, digits: str, colors: int | None = None) -> Cards:
    """Make a shuffled hand of these digits, in that many colors.

    By default it has enough colors to be no Flush, and if it can, too few to be a Rainbow.
    """
    if colors is None:
        fewest = max(2, *map(digits.count, digits))  # equal digits need different colors
        colors = rng.randint(fewest, max(fewest, 4))
    while True:
        palette = rng.sample(COLORS, colors)
        palette += rng.choices(palette, k=HAND_SIZE - colors)
        order = rng.sample(digits, HAND_SIZE)
        rng.shuffle(palette)
        cards = [color + digit for color, digit in zip(palette, order, strict=True)]
        if len(set(cards)) == HAND_SIZE:
            return cards


def groups(rng: Random, sizes: tuple[int, ...], colors: int | None = None) -> Cards:
    """Make a hand whose equal digits come in groups of these sizes, and form no run."""
    while True:
        chosen = rng.sample(DIGITS, len(sizes))
        digits = "".join(digit * size for digit, size in zip(chosen, sizes, strict=True))
        if not _is_run(digits):
            return hand_with_digits(rng, digits, colors)


def run(rng: Random, colors: int | None = None) -> Cards:
    """Make a hand whose digits form a run."""
    return hand_with_digits(rng, rng.choice(RUNS), colors)


def wrapped_run(rng: Random, colors: int | None = None) -> Cards:
    """Make a hand whose digits go on past 9 and 0, and so are no run."""
    return hand_with_digits(rng, rng.choice(["78901", "89012", "90123"]), colors)


def broken_run(rng: Random, runs: tuple[str, ...] = RUNS) -> Cards:
    """Make a run with one digit changed, so that it has a gap or a pair."""
    while True:
        kept = rng.sample(rng.choice(runs), HAND_SIZE - 1)
        digits = "".join(kept) + rng.choice(DIGITS)
        if not _is_run(digits):
            return hand_with_digits(rng, digits)


def one_color_off(rng: Random, flush: Shape) -> Cards:
    """Make a hand of one color, and then change the color of one card."""
    cards = flush(rng)
    place = rng.randrange(HAND_SIZE)
    color, digit = cards[place][0], cards[place][1]
    other_colors = COLORS.replace(color, "")
    cards[place] = rng.choice(other_colors) + digit
    return cards


SINGLES = (1, 1, 1, 1, 1)

RANK_SHAPES: dict[str, Shape] = {
    "Straight Flush": partial(run, colors=1),
    "Five Of A Kind": partial(groups, sizes=(5,)),
    "Four Of A Kind": partial(groups, sizes=(4, 1)),
    "Rainbow": partial(groups, sizes=SINGLES, colors=5),
    "Flush": partial(groups, sizes=SINGLES, colors=1),
    "Straight": run,
    "Three Of A Kind": partial(groups, sizes=(3, 1, 1)),
    "Two Pair": partial(groups, sizes=(2, 2, 1)),
    "One Pair": partial(groups, sizes=(2, 1, 1, 1)),
    "High Card": partial(groups, sizes=SINGLES),
}

# Hands that meet the rules of two ranks.
OVERLAPS: dict[str, Shape] = {
    "four-of-a-kind-in-five-colors": partial(groups, sizes=(4, 1), colors=5),
    "straight-in-five-colors": partial(run, colors=5),
    "three-of-a-kind-in-five-colors": partial(groups, sizes=(3, 1, 1), colors=5),
    "three-and-two-in-five-colors": partial(groups, sizes=(3, 2), colors=5),
    "two-pair-in-five-colors": partial(groups, sizes=(2, 2, 1), colors=5),
    "one-pair-in-five-colors": partial(groups, sizes=(2, 1, 1, 1), colors=5),
    "three-and-two": partial(groups, sizes=(3, 2)),
}

# Hands that are just short of a run, a flush or a rainbow.
NEAR_MISSES: dict[str, Shape] = {
    "run-wraps-past-zero": wrapped_run,
    "flush-wraps-past-zero": partial(wrapped_run, colors=1),
    "run-with-one-digit-off": broken_run,
    "six-to-zero-with-one-digit-off": partial(broken_run, runs=("67890",)),
    "flush-with-one-color-off": partial(one_color_off, flush=RANK_SHAPES["Flush"]),
    "straight-flush-with-one-color-off": partial(
        one_color_off, flush=RANK_SHAPES["Straight Flush"]
    ),
    "four-colors": partial(groups, sizes=SINGLES, colors=4),
}
