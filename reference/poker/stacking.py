"""Works out how a program shuffles and deals, and then stacks its deck.

In a steered game the judge knows every random number. So it can try each usual shuffle on those
numbers, and see which one explains the hands of a few games. That also tells which card is where
in the new deck, and which places of the shuffled deck go to each hand.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from deals import STEERED, Plan
from game_record import Game
from poker_rules import Card
from random_numbers import REDUCTIONS, Numbers, Reduction, Usage
from shuffles import SIZE, Order, Recipe, StandardShuffle, recipes

FEWEST_GAMES = 12  # with fewer, a wrong shuffle might explain the hands by chance
GAMES_FOR_A_FIRST_LOOK = 6
SEEDS_THAT_SHARE = 10
Item = TypeVar("Item", bound=Hashable)


class Deal(NamedTuple):
    """The cards to stack."""

    player: Sequence[Card]
    computer: Sequence[Card]
    draws: Sequence[Card]  # the next five, from which the computer draws


@dataclass(frozen=True)
class Stacker:
    """What was learnt about one program's shuffle."""

    usage: Usage
    reduction: Reduction
    recipe: Recipe
    places: tuple[int, ...]  # in the shuffled deck, of the 15 cards of a Deal
    origins: dict[Card, int]  # where in the new deck each card is, if the games told that

    def plan_for(self, deal: Deal, seed: int) -> Plan | None:
        """Return a plan that gives this deal, or None if the shuffle can't give it."""
        *early, last = self.recipe.passes
        if isinstance(last, StandardShuffle):
            # Its bounds run into the thousands, so its salts take long to find. Games with the
            # same seed share that search.
            seed -= seed % SEEDS_THAT_SHARE
        numbers = Numbers(seed, self.usage, self.reduction)
        before = _follow(self.recipe._replace(passes=tuple(early)), numbers)
        first_of_last_pass = numbers.taken

        # Starting from what the seed gives anyway needs few salts, so the replay code is short.
        wanted = last.mix(before, numbers.below)
        cards = [*deal.player, *deal.computer, *deal.draws]
        for place, card in zip(self.places, cards, strict=True):
            other = wanted.index(self.origins[card])
            wanted[place], wanted[other] = wanted[other], wanted[place]
        choices = last.solve(before, wanted, self.places)
        if choices is None:
            return None

        numbers.taken = first_of_last_pass
        salts = [numbers.force(*choice) for choice in choices]
        return Plan(seed, mode=STEERED, salts=tuple(salt for salt in salts if salt[1]))


def learn_shuffle(games: Sequence[Game], usage: Usage) -> Stacker | None:
    """Find the shuffle that explains these steered games, in which the player drew no card."""
    games = [game for game in games if game.player and game.computer]
    if len(games) < FEWEST_GAMES:
        return None
    for recipe in recipes(usage.total):
        for reduction in REDUCTIONS[usage.generator]:
            # A few games rule out nearly every wrong shuffle, at less cost.
            if _explain(games[:GAMES_FOR_A_FIRST_LOOK], usage, reduction, recipe):
                stacker = _explain(games, usage, reduction, recipe)
                if stacker:
                    return stacker
    return None


def _explain(
    games: Sequence[Game], usage: Usage, reduction: Reduction, recipe: Recipe
) -> Stacker | None:
    """Find the places from which this shuffle would have dealt the hands that were shown."""
    orders = [_follow(recipe, Numbers(game.plan.seed, usage, reduction)) for game in games]
    player_hands = [game.player[0].cards for game in games]
    computer_hands = [game.computer[0].cards for game in games]
    player_pattern = _pattern(player_hands)
    for player_places, layouts in _LAYOUTS.items():
        dealt = _at(player_places, orders)
        if _pattern(dealt) != player_pattern:
            continue
        for places in layouts:
            origins = _match_cards(player_hands + computer_hands, dealt + _at(places[5:10], orders))
            if origins:
                return Stacker(usage, reduction, recipe, places, origins)
    return None


def _follow(recipe: Recipe, numbers: Numbers) -> Order:
    numbers.taken = recipe.skipped
    order = list(range(SIZE))
    for shuffle in recipe.passes:
        order = shuffle.mix(order, numbers.below)
    return order


def _at(places: Sequence[int], orders: Sequence[Order]) -> list[list[int]]:
    return [list(map(order.__getitem__, places)) for order in orders]


def _sightings(hands: Iterable[Iterable[Item]]) -> dict[Item, tuple[int, ...]]:
    """Return, for each card, the numbers of the hands that hold it."""
    sightings: dict[Item, tuple[int, ...]] = defaultdict(tuple)
    for number, hand in enumerate(hands):
        for card in hand:
            sightings[card] += (number,)
    return sightings


def _pattern(hands: Iterable[Iterable[Item]]) -> list[tuple[int, ...]]:
    """Return what stays the same about these hands if the cards get other names."""
    return sorted(_sightings(hands).values())


def _match_cards(
    shown: Sequence[Sequence[Card]], foretold: Sequence[Sequence[int]]
) -> dict[Card, int]:
    """Pair each card with the origin that was foretold for just the hands that showed it."""
    if _pattern(shown) != _pattern(foretold):
        return {}
    origin_by_hands = {hands: origin for origin, hands in _sightings(foretold).items()}
    cards_by_hands = Counter(_pattern(shown))
    origins = {}
    for card, hands in _sightings(shown).items():
        if cards_by_hands[hands] == 1:
            origins[card] = origin_by_hands[hands]
    return origins


def _hand_places() -> Iterator[tuple[range, range]]:
    """Yield the usual places of the player's and the computer's cards, counted from the top."""
    for top in (0, 1):  # the top card may be skipped
        for first, second in [
            (range(top, top + 5), range(top + 5, top + 10)),
            (range(top, top + 10, 2), range(top + 1, top + 10, 2)),
            (range(top, top + 5), range(top + 6, top + 11)),
            (range(top, top + 5), range(top + 10, top + 15)),
        ]:
            yield first, second
            yield second, first


def _layouts() -> dict[tuple[int, ...], list[tuple[int, ...]]]:
    """Return the usual places of a Deal's 15 cards, grouped by those of the player's five."""
    layouts = defaultdict(list)
    for player, computer in _hand_places():
        next_place = max(*player, *computer) + 1
        from_top = (*player, *computer, *range(next_place, next_place + 5))
        from_bottom = tuple(SIZE - 1 - place for place in from_top)
        for places in (from_top, from_bottom):
            layouts[places[:5]].append(places)
    return layouts


_LAYOUTS = _layouts()
