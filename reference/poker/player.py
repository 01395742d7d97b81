"""Plays against a poker program, and gives each part that is played its results."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from budgets import BY_LANGUAGE, GAMES_PER_ROUND, NATIVE, SMALLEST, Budget
from deals import OWN_NUMBERS, Plan, read_codes
from evidence import finding_for, replayed
from game_driver import GameDriver
from game_record import Game
from judge.checks.play import Table
from judge.model import Finding, Limit, Result, Verdict
from match import Judgement, Match
from referee import is_followed, repeated_card, shows_computers_exchange
from sample_wording import judge_interface
from steering import steer

# The parts besides `interface`, and those of them that a rare hand can decide.
PARTS = (
    "runtime",
    "random-deal",
    "prompts",
    "invalid-input",
    "player-exchange",
    "computer-exchange",
    "winner",
)
STEERED_PARTS = {"runtime", "random-deal", "computer-exchange", "winner"}
# The cards that the player gives up, in game after game.
POSITIONS = ["", "2", "", "43", "1", "", "5", "135", "", "3", "2514", "", "4", "12345", "", "51"]
MOST_OVERRUNS = 12  # games that hang, each of which takes a whole time limit


def play(table: Table) -> tuple[list[Result], list[Finding]]:
    """Judge the parts that the table asks for. The assignment names this function."""
    driver = GameDriver(table)
    if table.replay:
        return replayed(driver, read_codes(table.replay))
    match = Match(driver)
    _play_match(match)

    judgements = {part: match.judge(part) for part in PARTS if part in table.parts}
    _keep_luck_out(match, judgements)
    results, findings = [], []
    for part, judgement in judgements.items():
        results.append(Result(part, part, part, judgement.verdict, judgement.sentence))
        findings += [finding_for(driver, fault) for fault in judgement.faults]
    if "interface" in table.parts:
        interface_results, interface_findings = judge_interface(match)
        results += interface_results
        findings += interface_findings
    return results, findings


def _play_match(match: Match) -> None:
    """Play the opening games and then the rare hands, or until more games can change nothing."""
    driver = match.driver
    budget = SMALLEST
    if driver.is_controlled:
        budget = BY_LANGUAGE.get(driver.table.program.language, NATIVE)
    for number, games in enumerate(_opening_rounds(match, budget)):
        match.add(games, is_opening=True)
        if _is_settled(match):
            return
        has_tried_invalid_input = number > 0
        if has_tried_invalid_input and _overruns(match.games, driver) > MOST_OVERRUNS:
            budget = SMALLEST
            break
    if not _is_worth_steering(match):
        return
    overruns = 0
    for games in steer(driver, budget, match.games):
        match.add(games, is_opening=False)
        overruns += _overruns(games, driver)
        if _is_settled(match) or (budget is not SMALLEST and overruns > 4 * MOST_OVERRUNS):
            return


def _opening_rounds(match: Match, budget: Budget) -> Iterator[list[Game]]:
    driver = match.driver
    mode = driver.replayable_mode or OWN_NUMBERS
    all_choices: list[tuple[str, ...]] = [()]
    if driver.understands_exchange:
        all_choices = [_choices(digits, driver) for digits in POSITIONS]
    plans = []
    for seed, choices in enumerate(islice(cycle(all_choices), budget.opening)):
        plans.append(Plan(seed, choices, mode))

    yield driver.play(plans[:GAMES_PER_ROUND])
    if driver.understands_exchange:
        yield driver.play(_invalid_input_plans(driver, Plan(len(plans), mode=mode)))
    if not driver.is_controlled:
        # Seeded by the clock, it deals one game for a whole second. Make sure that one goes by.
        time.sleep(1)
    for start in range(GAMES_PER_ROUND, len(plans), GAMES_PER_ROUND):
        yield driver.play(plans[start : start + GAMES_PER_ROUND])


def _choices(digits: str, driver: GameDriver) -> tuple[str, ...]:
    return tuple(driver.positions[int(digit) - 1] for digit in digits)


def _invalid_input_plans(driver: GameDriver, base: Plan) -> list[Plan]:
    """Return games with an invalid choice alone, between two valid ones, and among all five."""
    first, second, third, fourth, fifth = driver.positions
    alone, between, among_all = [], [], []
    for number, bad in enumerate(driver.invalid_choices, 1):
        alone.append(replace(base, seed=base.seed + number, choices=(bad,)))
        between.append(replace(base, choices=(second, bad, fourth)))
        among_all.append(replace(base, choices=(first, bad, second, third, fourth, fifth)))
    for_comparison = replace(base, choices=(second, fourth))
    return [*alone, *between, *among_all, for_comparison]


def _is_settled(match: Match) -> bool:
    if not match.deals:
        return True
    return all(map(match.has_failed, match.driver.table.parts))


def _overruns(games: list[Game], driver: GameDriver) -> int:
    """Count the games that ran into a limit, without those for which that is quick or expected."""
    count = 0
    for game in games:
        is_quick = game.run.limit_reached is Limit.OUTPUT and game.winner is not None
        if game.run.limit_reached and not is_quick and not driver.has_invalid_choice(game):
            count += 1
    return count


def _is_worth_steering(match: Match) -> bool:
    driver = match.driver
    if not driver.sets_the_deal or STEERED_PARTS.isdisjoint(driver.table.parts):
        return False
    sound = 0
    for game in match.complete_games:
        if shows_computers_exchange(game) and is_followed(game, driver) and not repeated_card(game):
            sound += 1
    return 10 * sound > len(match.games)


def _keep_luck_out(match: Match, judgements: dict[str, Judgement]) -> None:
    """Keep a mark from being final, if another deal might have shown a crash and lowered it."""
    verdicts = [judgement.verdict for judgement in judgements.values()]
    is_left_to_luck = not match.driver.sets_the_deal and bool(match.deals)
    if not is_left_to_luck or Verdict.REVIEW in verdicts or "runtime" not in judgements:
        return
    if judgements["runtime"].verdict is Verdict.PASS:
        sentence = (
            "No game crashed, but the deal can't be set in this program, so it can't be tested "
            "on rare hands. A person must check those."
        )
        judgements["runtime"] = Judgement(Verdict.REVIEW, sentence)
