"""The usual ways to shuffle a deck. Each can be played forwards, and solved for a wanted order.

An order is a list that holds, for each place in the deck, where its card was in the new deck.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import prod
from operator import eq
from typing import NamedTuple, Protocol

SIZE = 52
CARDS_TO_STACK = 15  # two hands, and the cards that the computer may draw
USUAL_COUNTS_OF_SWAPS = (50, 52, 100, 104, 150, 200, 250, 300, 500, 520, 1000, 2000, 5000, 10_000)
Order = list[int]
Below = Callable[[int], int]  # gives the next random choice below a bound


class Choice(NamedTuple):
    """A random choice that the program must make."""

    bound: int
    value: int


class Shuffle(Protocol):
    """One pass over the deck."""

    def mix(self, order: Order, below: Below) -> Order:
        """Return the order after this pass."""

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        """Return choices after which these places are as wanted, or None if there are none."""


@dataclass(frozen=True)
class SwapEach:
    """Swaps each place in turn with a random one of its partners."""

    steps: tuple[tuple[int, range], ...]

    def mix(self, order: Order, below: Below) -> Order:
        order = list(order)
        for place, partners in self.steps:
            _swap(order, place, partners[below(len(partners))])
        return order

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        forwards = _sort_by_swaps(order, wanted, self.steps)
        if forwards:
            return forwards
        # A swap undoes itself, so the steps may as well lead back from the wanted order.
        backwards = _sort_by_swaps(wanted, order, self.steps[::-1])
        return backwards[::-1] if backwards else None


def _sort_by_swaps(
    start: Order, goal: Order, steps: Sequence[tuple[int, range]]
) -> list[Choice] | None:
    """Let each step fetch the card that its place has in the goal."""
    order = list(start)
    choices = []
    for place, partners in steps:
        partner = order.index(goal[place])
        if partner not in partners:
            return None
        choices.append(Choice(len(partners), partners.index(partner)))
        _swap(order, place, partner)
    return choices if order == goal else None


class StandardShuffle:
    """GCC's std::shuffle. After its first swap, it gets two swaps out of each number."""

    _swaps = SwapEach(tuple((place, range(place + 1)) for place in range(1, SIZE)))

    def mix(self, order: Order, below: Below) -> Order:
        values = [below(2)]
        for bound in range(3, SIZE, 2):
            values += divmod(below(bound * (bound + 1)), bound + 1)
        return self._swaps.mix(order, lambda _: values.pop(0))

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        single = self._swaps.solve(order, wanted, places)
        if single is None:
            return None
        choices = single[:1]
        for first, second in zip(single[1::2], single[2::2], strict=True):
            value = first.value * second.bound + second.value
            choices.append(Choice(first.bound * second.bound, value))
        return choices


@dataclass(frozen=True)
class SwapPairs:
    """Swaps two random places, many times."""

    times: int

    def mix(self, order: Order, below: Below) -> Order:
        order = list(order)
        for _ in range(self.times):
            _swap(order, below(SIZE), below(SIZE))
        return order

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        order = list(order)
        choices = []
        for place in places:
            partner = order.index(wanted[place])
            choices += [Choice(SIZE, place), Choice(SIZE, partner)]
            _swap(order, place, partner)
        spare_swaps = self.times - len(places)
        return choices + [Choice(SIZE, 0)] * (2 * spare_swaps)


class SwapDifferentPairs(SwapPairs):
    """As SwapPairs, but picks the second place again while it is the first."""

    def mix(self, order: Order, below: Below) -> Order:
        order = list(order)
        for _ in range(self.times):
            first = second = below(SIZE)
            while second == first:
                second = below(SIZE)
            _swap(order, first, second)
        return order

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        choices = super().solve(order, wanted, places)
        if choices is None or any(map(eq, choices[::2], choices[1::2])):
            return None
        return choices


@dataclass(frozen=True)
class SwapWithFirst:
    """Swaps the first place with a random one, many times."""

    times: int

    def mix(self, order: Order, below: Below) -> Order:
        order = list(order)
        for _ in range(self.times):
            _swap(order, 0, below(SIZE))
        return order

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        order = list(order)
        choices = []
        for place in sorted(places, reverse=True):  # the first place itself is filled last
            for partner in (order.index(wanted[place]), place):
                choices.append(Choice(SIZE, partner))
                _swap(order, 0, partner)
        return choices + [Choice(SIZE, 0)] * (self.times - len(choices))


@dataclass(frozen=True)
class MoveToEnd:
    """Moves a random card to the end of the deck, many times."""

    times: int

    def mix(self, order: Order, below: Below) -> Order:
        order = list(order)
        for _ in range(self.times):
            order.append(order.pop(below(SIZE)))
        return order

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        order = list(order)
        choices = []
        for card in wanted:
            choices.append(Choice(SIZE, order.index(card)))
            order.remove(card)
            order.append(card)
        return choices


class DrawAndRemove:
    """Takes a random card out of the pile, which closes up."""

    def mix(self, order: Order, below: Below) -> Order:
        pile = list(order)
        return [pile.pop(below(len(pile))) for _ in range(SIZE)]

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        pile = list(order)
        choices = []
        for card in wanted[: max(places) + 1]:
            choices.append(Choice(len(pile), pile.index(card)))
            pile.remove(card)
        return choices


@dataclass(frozen=True)
class DrawUntilNew:
    """Picks any card, and picks again if it was dealt. With two bounds, a suit and a value."""

    bounds: tuple[int, ...]

    def mix(self, order: Order, below: Below) -> Order:
        drawn: dict[int, None] = {}
        while len(drawn) < SIZE:
            place = 0
            for bound in self.bounds:
                place = place * bound + below(bound)
            drawn[order[place]] = None
        return list(drawn)

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        choices = []
        for card in wanted[: max(places) + 1]:
            for digit, bound in enumerate(self.bounds):
                weight = prod(self.bounds[digit + 1 :])
                choices.append(Choice(bound, order.index(card) // weight % bound))
        return choices


class DrawOrTakeNext(DrawUntilNew):
    """Picks any card, and if it was dealt, takes the next one that was not."""

    def mix(self, order: Order, below: Below) -> Order:
        drawn: dict[int, None] = {}
        while len(drawn) < SIZE:
            place = below(SIZE)
            while order[place] in drawn:
                place = (place + 1) % SIZE
            drawn[order[place]] = None
        return list(drawn)


class InsertAtRandom:
    """Puts each card at a random place of a new pile, which opens up."""

    def mix(self, order: Order, below: Below) -> Order:
        pile: Order = []
        for card in order:
            pile.insert(below(len(pile) + 1), card)
        return pile

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        pile = list(wanted)
        choices = []
        for card in reversed(order):
            choices.append(Choice(len(pile), pile.index(card)))
            pile.remove(card)
        return choices[::-1]


class PutInFreePlace:
    """Puts each card in a random place, and picks again if that is taken."""

    def mix(self, order: Order, below: Below) -> Order:
        new_places = DrawUntilNew((SIZE,)).mix(list(range(SIZE)), below)
        return [card for _, card in sorted(zip(new_places, order, strict=True))]

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        return [Choice(SIZE, wanted.index(card)) for card in order]


class SortByKey:
    """Gives each card a random key, and sorts by the keys."""

    def mix(self, order: Order, below: Below) -> Order:
        keys = {card: below(1 << 30) for card in order}
        return sorted(order, key=keys.__getitem__)

    def solve(self, order: Order, wanted: Order, places: Sequence[int]) -> list[Choice] | None:
        return [Choice(SIZE, wanted.index(card)) for card in order]


class Recipe(NamedTuple):
    """All that a program does with its random numbers. The last pass is the one to solve."""

    skipped: int  # numbers that go to something else first, such as a deck that is not used
    passes: tuple[Shuffle, ...]


def _swapping(places: range, partners: Callable[[int], range]) -> SwapEach:
    return SwapEach(tuple((place, partners(place)) for place in places))


def _whole_passes() -> Iterator[tuple[Shuffle, int]]:
    """Yield each shuffle that takes a fixed count of numbers, with that count."""
    yield StandardShuffle(), SIZE // 2
    yield SortByKey(), SIZE
    yield DrawAndRemove(), SIZE
    partner_rules: list[Callable[[int], range]] = [
        lambda place: range(place + 1),
        lambda place: range(place, SIZE),
        lambda place: range(SIZE),
        # These are off by one, yet they shuffle well enough.
        lambda place: range(SIZE - 1),
        lambda place: range(1, SIZE),
        lambda place: range(place),
        lambda place: range(place + 1, SIZE),
    ]
    for partners in partner_rules:
        for places in (range(1, SIZE), range(SIZE), range(SIZE - 1)):
            if all(map(partners, places)):
                yield _swapping(places[::-1], partners), len(places)
                yield _swapping(places, partners), len(places)
    yield InsertAtRandom(), SIZE


# The ways to pick each card only when it is dealt.
_DRAWS: tuple[Shuffle, ...] = (
    DrawAndRemove(),
    _swapping(range(SIZE)[::-1], lambda place: range(place + 1)),
    _swapping(range(SIZE), lambda place: range(place, SIZE)),
    DrawUntilNew((SIZE,)),
    DrawUntilNew((4, 13)),
    DrawUntilNew((13, 4)),
    DrawOrTakeNext((SIZE,)),
)


def recipes(total: int) -> Iterator[Recipe]:
    """Yield what a program may have done, if it took so many numbers before its first question."""
    for shuffle, length in _whole_passes():
        passes, rest = divmod(total, length)
        if passes and rest <= 2:
            for used in sorted({1, 2, passes - 1, passes}):
                if 0 < used <= passes:
                    yield Recipe(total - used * length, (shuffle,) * used)
            if total > length:
                yield Recipe(0, (shuffle,))
        elif passes and rest in (5, 10):  # it shuffles, and still deals from random places
            for draw in _DRAWS:
                yield Recipe(0, (*[shuffle] * passes, draw))
    for draw in (*_DRAWS, PutInFreePlace()):
        yield Recipe(0, (draw,))
        if total > 2 * SIZE:
            yield Recipe(0, (draw, draw))
    for skipped in (0, total // 2):
        yield from _repeated_moves(skipped, total - skipped)


def _repeated_moves(skipped: int, numbers: int) -> Iterator[Recipe]:
    """Yield the shuffles that repeat one move, each split so that its last moves can be solved."""
    to_stack = 2 * CARDS_TO_STACK
    if numbers >= to_stack:
        early = SwapPairs((numbers - to_stack) // 2)
        yield Recipe(skipped + numbers % 2, (early, SwapPairs(CARDS_TO_STACK)))
        yield Recipe(skipped, (SwapWithFirst(numbers - to_stack), SwapWithFirst(to_stack)))
    if numbers >= SIZE:
        yield Recipe(skipped, (MoveToEnd(numbers - SIZE), MoveToEnd(SIZE)))
        # It goes round the deck, and stops part of the way.
        steps = tuple((step % SIZE, range(SIZE)) for step in range(numbers))
        yield Recipe(skipped, (SwapEach(steps[:-SIZE]), SwapEach(steps[-SIZE:])))
    # About one number in a hundred is picked again, so the count of swaps must be guessed.
    for times in USUAL_COUNTS_OF_SWAPS:
        if skipped == 0 and 2 * times <= numbers < 2.2 * times:
            moves = SwapDifferentPairs(times - CARDS_TO_STACK), SwapDifferentPairs(CARDS_TO_STACK)
            yield Recipe(skipped, moves)


def _swap(order: Order, first: int, second: int) -> None:
    order[first], order[second] = order[second], order[first]
