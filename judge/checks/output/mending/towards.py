"""Takes all the edits towards a right program, and drops them until only the needed are left."""

from collections.abc import Sequence

from judge.checks.output.mending.evidence import Evidence
from judge.programs.edits.borrowed import keeps_the_program
from judge.programs.variants.variants import Choice, Variants

MOST_PLACES = 3
MOST_COST = 17  # more would be another program, and no mend of this one
MOST_FOR_PAIRS = 8
MOST_RETRIES = 3


def smallest_mend(evidence: Evidence, wholes: Sequence[Choice], budget: float) -> Choice | None:
    """Return the cheapest confirmed part of any of these choices, if it is small."""
    trials = evidence.trials
    end = trials.spent + budget

    def cost(choice: Choice) -> float:
        return sum(trials.variants.edits[number].cost for number in choice)

    best: Choice | None = None
    for whole in evidence.hopeful(sorted(wholes, key=cost)):
        for _ in range(MOST_RETRIES):
            if trials.spent >= end:
                return best
            choice = _needed(evidence, tuple(sorted(whole, key=lambda number: -cost((number,)))))
            if not _is_small(trials.variants, choice) or cost(choice) >= (
                cost(best) if best else MOST_COST
            ):
                break
            if evidence.confirms(choice):
                best = choice
            if best == choice or evidence.hopeful([choice]) or not evidence.hopeful([whole]):
                break  # otherwise a new input has refuted it, and will keep more of the edits
    return best


def _is_small(variants: Variants, choice: Choice) -> bool:
    edits = [variants.edits[number] for number in choice]
    return sum(edit.places for edit in edits) <= MOST_PLACES and keeps_the_program(edits)


def _needed(evidence: Evidence, choice: Choice) -> Choice:
    """Drop the first edits first. Two may only go together, such as an old line and its new one."""
    while True:
        fewer = _without_one(evidence, choice) or _without_two(evidence, choice)
        if not fewer:
            return tuple(sorted(choice))
        choice = fewer


def _without_one(evidence: Evidence, choice: Choice) -> Choice | None:
    spare = []
    options = {_without(choice, [number]): number for number in choice}
    for option in evidence.right_on(list(options), evidence.wrong[:1]):
        spare.append(options[option])
    while spare:
        # They can often all go. If not, fewer of them may.
        count = len(spare)
        while count and not evidence.hopeful([_without(choice, spare[:count])]):
            count //= 2
        if count:
            return _without(choice, spare[:count])
        del spare[0]
    return None


def _without_two(evidence: Evidence, choice: Choice) -> Choice | None:
    if not 2 < len(choice) <= MOST_FOR_PAIRS:
        return None
    options = [_without(choice, [one, other]) for one in choice for other in choice if one < other]
    return next(iter(evidence.hopeful(options)), None)


def _without(choice: Choice, numbers: Sequence[int]) -> Choice:
    return tuple(number for number in choice if number not in numbers)
