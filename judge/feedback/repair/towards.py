"""Takes all the edits towards a right program, and drops them until only the needed are left."""

from collections.abc import Callable, Sequence

from judge.feedback.experiments.schemata import Choice
from judge.feedback.repair.tester import Tester
from judge.source.edit import Edit

MOST_FOR_PAIRS = 8  # edits, of which each two are dropped together
MOST_RETRIES = 3


def smallest_mend(
    tester: Tester,
    wholes: Sequence[Choice],
    budget: float,
    is_wanted: Callable[[list[Edit]], bool],
) -> Choice | None:
    """Return the cheapest part of any of these choices that is wanted, and is confirmed."""
    trials = tester.trials
    edits = trials.variants.edits
    end = trials.spent + budget

    def cost(choice: Choice) -> float:
        return sum(edits[number].cost for number in choice)

    best: Choice | None = None
    for whole in tester.hopeful(sorted(wholes, key=cost)):
        for _ in range(MOST_RETRIES):
            if trials.spent >= end:
                return best
            choice = _needed(tester, tuple(sorted(whole, key=lambda number: -edits[number].cost)))
            is_better = best is None or cost(choice) < cost(best)
            if not (is_better and is_wanted([edits[number] for number in choice])):
                break
            if tester.confirms(choice):
                best = choice
            if best == choice or tester.hopeful([choice]) or not tester.hopeful([whole]):
                break  # otherwise a new input has refuted it, and will keep more of the edits
    return best


def _needed(tester: Tester, choice: Choice) -> Choice:
    """Drop the first edits first. Two may only go together, such as an old line and its new one."""
    while True:
        fewer = _without_one(tester, choice) or _without_two(tester, choice)
        if not fewer:
            return tuple(sorted(choice))
        choice = fewer


def _without_one(tester: Tester, choice: Choice) -> Choice | None:
    spare = []
    options = {_without(choice, [number]): number for number in choice}
    for option in tester.right_on(list(options), tester.wrong[:1]):
        spare.append(options[option])
    while spare:
        # They can often all go. If not, fewer of them may.
        count = len(spare)
        while count and not tester.hopeful([_without(choice, spare[:count])]):
            count //= 2
        if count:
            return _without(choice, spare[:count])
        del spare[0]
    return None


def _without_two(tester: Tester, choice: Choice) -> Choice | None:
    if not 2 < len(choice) <= MOST_FOR_PAIRS:
        return None
    options = [_without(choice, [one, other]) for one in choice for other in choice if one < other]
    return next(iter(tester.hopeful(options)), None)


def _without(choice: Choice, numbers: Sequence[int]) -> Choice:
    return tuple(number for number in choice if number not in numbers)
