"""The faults that one game can show, told from the cards and not from the wording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from conversation import Role, Typed
from game_driver import GameDriver
from game_record import Game, cards_in
from judge.model import Limit, Verdict
from judge.text import plural
from poker_rules import Rank, kept_by_computer, name_of, rank_of, strengths
from questions import Kind
from reading import PLAYER, TIE

NOT_FOLLOWED = "The dialogue can't be read well enough to judge this, so a person must play it."
_COMPLAINT = re.compile(
    r"(?i)not |n't|\b(inv|error|wrong|sorry|bad|must|only|between|again\b|please|range|no such)"
)
_PROMPT = re.compile(r"(?i)exch|discard|replace|swap|trade|change|-1")
_RANK_WORDS = re.compile(r"(?i)(?<![a-z])(pairs?|kind|straight|flush|high|nothing)\b|full ?house")


@dataclass(frozen=True)
class Fault:
    """Something that a program does wrong, with the games that show it."""

    part: str
    cause: str
    sentence: str
    games: tuple[Game, ...]
    verdict: Verdict = Verdict.WRONG_ANSWER


class Mistake(NamedTuple):
    """What one check finds."""

    cause: str
    sentence: str


def faults_of(game: Game, driver: GameDriver) -> Iterator[Fault]:
    """Yield at most one fault for each part."""
    crash = _runtime(game, driver)
    if crash:
        yield crash
    mistakes = {
        "random-deal": repeated_card(game),
        "prompts": _prompt(game, driver),
        "invalid-input": _invalid_input(game, driver),
        "player-exchange": _player_exchange(game, driver),
        "computer-exchange": _computer_exchange(game),
        "winner": _winner(game),
    }
    for part, mistake in mistakes.items():
        if mistake and not is_followed(game, driver):
            yield Fault(part, "", NOT_FOLLOWED, (game,), Verdict.REVIEW)
        elif mistake:
            yield Fault(part, mistake.cause, mistake.sentence, (game,))


def is_followed(game: Game, driver: GameDriver) -> bool:
    """Tell whether it is surely one game. Without a winner, it may be pieces of several."""
    is_lost = driver.is_lost or bool(game.chosen and not driver.understands_exchange)
    return not is_lost or game.winner is not None


def _runtime(game: Game, driver: GameDriver) -> Fault | None:
    run = game.run
    if run.succeeded or game.went_on:
        return None
    obstacle = driver.obstacle_in(game)
    if obstacle:
        return Fault("runtime", "", obstacle, (game,), Verdict.REVIEW)
    if run.exit_status > 0 and not run.stderr.strip() and not run.limit_reached:
        return None  # returning 1 is no exception
    loops = run.limit_reached in (Limit.CPU, Limit.OUTPUT, Limit.WALL)
    if loops and (game.winner or driver.has_invalid_choice(game)):
        # A loop after the game is the next game. One on bad input is that component's fault.
        return None
    sentence = driver.table.ending(game.run)[1]
    if driver.is_lost:
        doubt = (
            "The judge may have typed what the program did not ask for, so a person must play it."
        )
        return Fault("runtime", "", f"{doubt} {sentence}", (game,), Verdict.REVIEW)
    return Fault("runtime", "never-ends" if loops else "crashes", sentence, (game,), Verdict.CRASH)


def repeated_card(game: Game) -> Mistake | None:
    """Find a card that was dealt twice."""
    for shown in (*game.player, *game.computer):
        if len(set(shown.cards)) < 5:
            card = max(shown.cards, key=shown.cards.count)
            return Mistake("card-is-dealt-twice", f"The {card} is in one hand twice")
    in_both = cards_in(game.player) & cards_in(game.computer)
    if in_both:
        return Mistake("card-is-dealt-twice", f"The {min(in_both)} was dealt to both hands")
    return None


def _prompt(game: Game, driver: GameDriver) -> Mistake | None:
    if not game.chosen:
        if _surely_never_asks(game):
            return Mistake("never-asks", "The player is never asked which cards to exchange")
        return None
    if not driver.understands_exchange:
        return None  # it may have waited for something else
    first = game.chosen[0]
    has_words = re.search(r"[A-Za-z]{2}", first.question.text)
    if not has_words and not _PROMPT.search(game.text[: first.place]):
        return Mistake(
            "no-prompt", "The program waits for the player's choice without asking for it"
        )
    return None


def asks_for_cards(game: Game, driver: GameDriver) -> bool:
    """Tell whether the lines that were typed as choices surely answered a question for cards."""
    if not game.chosen:
        return False
    return driver.understands_exchange or bool(_PROMPT.search(game.text[: game.chosen[0].place]))


def _surely_never_asks(game: Game) -> bool:
    """Tell whether a whole game went by, and no other answer could have led to the question."""
    if not (game.is_complete and game.ended_well):
        return False
    if _PROMPT.search(game.text) and re.search(r"(?<!\w)-1\b", game.text):
        return False  # it asks, but its reading fails, as after an answer that it could not take
    for typed in game.typed:
        if typed.role is Role.GUESS:
            return False
        is_within_game = game.player[0].start < typed.place < game.computer[-1].start
        is_fork = typed.question.kind in (Kind.MENU, Kind.YES_OR_NO)
        if is_within_game and (is_fork or typed.question.is_about_cards):
            return False
    return True


def _invalid_input(game: Game, driver: GameDriver) -> Mistake | None:
    chosen = game.chosen
    indexes = [index for index, typed in enumerate(chosen) if _is_invalid(typed, driver)]
    if not (indexes and driver.understands_exchange):
        return None
    index = indexes[0]
    line = chosen[index].line
    asks_again = index + 1 < len(chosen)
    if not asks_again and not game.is_complete:
        return _fatal_input(game, line, driver)
    if not asks_again or (game.computer and chosen[index + 1].place > _computers_turn(game)):
        return Mistake("bad-input-ends-the-exchange", f"The exchange ends when {line} is typed")
    if not game.is_complete:
        return None
    if len(game.plan.choices) == 1 and cards_in(game.player[:1]) != cards_in(game.player[-1:]):
        return Mistake(
            "bad-input-is-exchanged", f"A card is exchanged for the invalid choice {line}"
        )
    if not _complains(game, index, driver):
        sentence = f"The program does not say that {line} is invalid"
        return Mistake("bad-input-is-not-reported", sentence)
    mistake = _exchange(game, driver)
    if mistake and mistake.cause == "too-few-choices":
        sentence = f"After {line} is typed, the player can no longer choose all five cards"
        return Mistake("bad-input-uses-up-a-choice", sentence)
    if mistake:
        sentence = f"After {line} is typed, other cards than the chosen ones are exchanged"
        return Mistake("bad-input-upsets-the-exchange", sentence)
    return None


def _is_invalid(typed: Typed, driver: GameDriver) -> bool:
    return typed.role is Role.CHOICE and typed.line in driver.invalid_choices


def _computers_turn(game: Game) -> int:
    """Return where the exchange is surely over. Some programs show the computer's hand before."""
    if game.computer[-1].start < game.chosen[0].place:
        return len(game.text)
    return game.computer[-1].start


def _fatal_input(game: Game, line: str, driver: GameDriver) -> Mistake | None:
    if game.run.left_waiting or driver.obstacle_in(game):
        return None
    if game.player[-1].start > game.chosen[-1].place and not game.run.limit_reached:
        return Mistake("bad-input-ends-the-exchange", f"The exchange ends when {line} is typed")
    ending = "crashes"
    if game.run.limit_reached:
        ending = "loops for ever"
    elif game.run.exit_status >= 0 and not game.run.stderr.strip():
        ending = "ends"
    return Mistake("bad-input-is-fatal", f"The program {ending} when {line} is typed")


def _complains(game: Game, index: int, driver: GameDriver) -> bool:
    """Tell whether its reply to this choice says more than its reply to a valid one."""
    reply = game.reply_to(index)
    # Words that it has printed before are only the prompt again.
    known = _words(game.text[: game.chosen[0].place] + driver.reply_to_valid)
    if _words(reply) - known:
        return True
    return len(_COMPLAINT.findall(reply)) > len(_COMPLAINT.findall(driver.reply_to_valid))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def _player_exchange(game: Game, driver: GameDriver) -> Mistake | None:
    if not driver.understands_exchange or driver.has_invalid_choice(game):
        return None
    return _exchange(game, driver)


def _exchange(game: Game, driver: GameDriver) -> Mistake | None:
    """Compare the cards that left the player's hand with those that were chosen."""
    if not (game.is_complete and game.chosen) or _hides_new_hand(game):
        return None
    first, last = cards_in(game.player[:1]), cards_in(game.player[-1:])
    if len(first) < 5:
        return None
    asked = [typed for typed in game.chosen if typed.place <= _computers_turn(game)]
    if len(asked) < len(game.plan.choices):
        sentence = f"The exchange ends after {plural(len(asked), 'choice')}, without -1"
        return Mistake("too-few-choices", sentence)
    discards = game.discards(int(driver.positions[0])) & first
    lost, stayed = first - discards - last, discards & last
    if lost:
        sentence = f"The player kept the {min(lost)}, but it was exchanged"
        return Mistake("wrong-card-is-exchanged", sentence)
    if stayed:
        sentence = f"The player gave up the {min(stayed)}, but still holds it"
        return Mistake("card-is-not-exchanged", sentence)
    return None


def _hides_new_hand(game: Game) -> bool:
    return bool(game.plan.choices and game.chosen) and len(game.player) < 2


def shows_computers_exchange(game: Game) -> bool:
    """Tell whether the computer's last hand is known. One that stands may not be shown again."""
    return len(game.computer) > 1 or (game.is_complete and game.ended_well)


def _computer_exchange(game: Game) -> Mistake | None:
    if not shows_computers_exchange(game):
        return None
    dealt = game.computer[0].cards
    kept = set(dealt) & set(game.computer[-1].cards)
    right = set(kept_by_computer(dealt))
    stands_on_low_ace_run = Rank.A_STRAIGHT in strengths(dealt) and len(kept) == 5
    if kept == right or stands_on_low_ace_run or len(set(dealt)) < 5:
        return None
    held = f"The computer held {rank_of(dealt)!s} and drew {plural(5 - len(kept), 'card')}"
    if len(kept) == len(right):
        return Mistake("computer-keeps-wrong-cards", f"{held}, but gave up the {min(right - kept)}")
    cause = "computer-draws-too-few" if kept > right else "computer-draws-wrong-number"
    return Mistake(cause, f"{held}, not {5 - len(right)}")


def shows_showdown(game: Game) -> bool:
    """Tell whether both last hands and the winner are known."""
    return game.is_complete and game.winner is not None and not _hides_new_hand(game)


def _winner(game: Game) -> Mistake | None:
    if not game.is_complete or repeated_card(game) or _hides_new_hand(game):
        return None
    if game.winner is None:
        if game.run.succeeded and not says_more_than_ranks(game):
            return Mistake("no-winner", "No winner is announced")
        return None
    player, computer = game.player[-1].cards, game.computer[-1].cards
    may_win = max(strengths(player)) >= min(strengths(computer))
    may_lose = min(strengths(player)) <= max(strengths(computer))
    if game.winner == TIE:
        is_right, said = may_win and may_lose, "a tie was announced"
    else:
        is_right = may_win if game.winner == PLAYER else may_lose
        said = f"the {game.winner} was said to win"
    if is_right:
        return None
    held = f"The player had {name_of(player)} and the computer {name_of(computer)}"
    return Mistake("wrong-winner", f"{held}, but {said}")


def says_more_than_ranks(game: Game) -> bool:
    """Tell whether the game's last words might name a winner in a way that can't be read."""
    end_of_hands = max(game.player[-1].end, game.computer[-1].end)
    for line in game.text[end_of_hands:].splitlines()[1:]:
        if re.search("[A-Za-z]", line) and not _RANK_WORDS.search(line):
            return True
    return False
