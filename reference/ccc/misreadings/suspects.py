"""The misreadings that may explain where an output first departs from a predicted one.

Called with no output, each function gives the whole catalogue, for `audit`.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import dealing
import flow
import inputs
import matches
import precedence
import ranking
import runs
import showdown
import wording
from cards import RANKS
from judge.model import Misreading
from predict import games_in, hands_in
from topic import Topic
from wording import CARD

RANK = re.compile("|".join(RANKS), re.IGNORECASE)
RANK_TOPICS = (*runs.TOPICS, *matches.TOPICS, precedence.order)


def part_a(given: str = "", predicted: str = "", actual: str = "") -> Iterator[Misreading]:
    yield from _known(*RANK_TOPICS, *flow.BOTH_PARTS, wording.exchanged)
    yield from _known(inputs.spaces)
    if not (hands := hands_in(given)):
        return
    number, right, printed = _first_difference(predicted, actual)
    yield from _ranks(hands[min(number, len(hands) - 1)], right.strip(), printed.rstrip("\r\n"))
    yield inputs.count_line_is_a_hand(actual.partition("\n")[0])
    yield from inputs.too_long(max(map(len, given.splitlines())))
    yield from inputs.too_many("hand", len(hands))


def part_b(given: str = "", predicted: str = "", actual: str = "") -> Iterator[Misreading]:
    _, right, printed = _first_difference(predicted, actual)
    cards, shown = tuple(CARD.findall(right)), tuple(CARD.findall(printed))
    games = games_in(given)
    # Trying only what can change this sort of line saves most of the time.
    if not games or (cards and cards != shown):
        yield from _known(*dealing.TOPICS)
    if not games or (cards and cards == shown):
        yield from _known(*RANK_TOPICS)
    if not games or (not cards and re.search(r"\d", right)):
        yield from _known(*showdown.TOPICS)
    yield from _known(*flow.TOPICS, *flow.BOTH_PARTS, wording.shown)
    yield from _known(inputs.bounds, inputs.edges)
    if not games:
        return
    if cards and cards == shown and (rank := RANK.search(right)):
        yield from _known(wording.exchanged)
        yield from _ranks(cards, rank[0], printed[rank.start() :].rstrip("\r\n"))
    yield from inputs.too_many_swaps(max(map(len, games)))
    yield from inputs.too_many("game", len(games))


def _ranks(cards: tuple[str, ...], right: str, printed: str) -> Iterator[Misreading]:
    right = right.title()
    if right == ranking.Ranking().rank(cards) != printed.title() and printed.title() in RANKS:
        yield from precedence.inferred(cards, right, printed.title())
        sentence = f"{right} is printed as {printed}"
        yield wording.exchanged.make("wrong-name", sentence, renamed=((right, printed),))


def _known(*topics: Topic) -> Iterable[Misreading]:
    return (misreading for topic in topics for misreading in topic.known)


def _first_difference(predicted: str, actual: str) -> tuple[int, str, str]:
    pairs = zip_longest(predicted.splitlines(True), actual.splitlines(True), fillvalue="")
    return next(((n, *pair) for n, pair in enumerate(pairs) if pair[0] != pair[1]), (0, "", ""))
