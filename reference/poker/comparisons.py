"""The faults that only show when games are compared with each other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from game_driver import GameDriver
from game_record import Game, cards_in
from judge.text import listing
from poker_rules import DECK, Card
from referee import Fault

# In so many fair hands, a card is in most of them less than three times in a million.
ENOUGH_HANDS = 24
NEGLIGIBLE_CHANCE = 1e-6

Dealt = list[tuple[Game, frozenset[Card]]]


def deal_fault(games: Sequence[Game], sets_the_deal: bool) -> Fault | None:
    """Find that the deals are not random. If the deal can be set, each game had its own seed."""
    to_player: Dealt = []
    to_computer: Dealt = []
    for game in games:
        if game.player:
            to_player.append((game, frozenset(game.player[0].cards)))
        # The computer's cards may shift with how many the player has drawn.
        if game.computer and not game.plan.choices:
            to_computer.append((game, frozenset(game.computer[0].cards)))
    return (
        _poor_shuffle("player", to_player, sets_the_deal)
        or _poor_shuffle("computer", to_computer, sets_the_deal)
        or _missing_cards(games)
    )


def _poor_shuffle(owner: str, dealt: Dealt, sets_the_deal: bool) -> Fault | None:
    hands = [hand for _, hand in dealt]
    too_few = len(hands) // 20 + 1 if sets_the_deal else 1
    if len(hands) > 1 and len(set(hands)) <= too_few:
        commonest = Counter(hands).most_common(1)[0][0]
        alike = [game for game, hand in dealt if hand == commonest]
        sentence = f"The {owner} is dealt the same cards in game after game"
        return Fault("random-deal", "deal-never-changes", sentence, (alike[0], alike[-1]))
    if not sets_the_deal:  # games of the same second may have the same deal
        hands = list(dict.fromkeys(hands))
    if len(hands) < ENOUGH_HANDS:
        return None
    counts: Counter[Card] = Counter()
    for hand in hands:
        counts.update(sorted(hand))
    card, count = counts.most_common(1)[0]
    if 2 * count <= len(hands):
        return None
    holding = [game for game, hand in dealt if card in hand]
    sentence = f"The deck is barely shuffled: the {owner} is dealt the {card} in most games"
    return Fault("random-deal", "deck-is-barely-shuffled", sentence, tuple(holding[:2]))


def _missing_cards(games: Sequence[Game]) -> Fault | None:
    complete = [game for game in games if game.is_complete]
    seen: set[Card] = set()
    share_unseen = {}  # for each different deal
    for game in complete:
        cards = cards_in(game.player + game.computer)
        seen |= cards
        share_unseen[game.player[0].cards] = 1 - len(cards) / len(DECK)
    unseen = [str(card) for card in DECK if card not in seen]
    if not unseen or len(DECK) * prod(share_unseen.values()) > NEGLIGIBLE_CHANCE:
        return None
    sentence = f"Some cards are never dealt: {listing(unseen, 3)}"
    return Fault("random-deal", "cards-are-never-dealt", sentence, (complete[0],))


def bad_input_faults(games: Sequence[Game], driver: GameDriver) -> Iterator[Fault]:
    """Compare each game that has an invalid choice with the same game without it."""
    by_plan = {game.plan: game for game in games if game.is_complete}
    for plan, game in by_plan.items():
        invalid = [choice for choice in plan.choices if choice not in driver.positions]
        valid = tuple(choice for choice in plan.choices if choice in driver.positions)
        twin = by_plan.get(replace(plan, choices=valid))
        if not (invalid and twin and driver.sets_the_deal):
            continue
        if cards_in(game.player[-1:]) != cards_in(twin.player[-1:]):
            sentence = f"Typing {invalid[0]} between two choices changes the player's new hand"
            yield Fault("invalid-input", "bad-input-changes-the-draw", sentence, (game, twin))
