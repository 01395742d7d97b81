"""Chooses the pairs that are worth a look.

Honest answers to a short exercise look alike. So a pair's strength grows with how much rare code
it shares and with how little else there is, and falls if either looks like many others too.
Every strong pair is listed. Weaker ones are listed while the list is short.
"""

from collections import Counter
from dataclasses import dataclass

from judge.similarity.index import Index, Overlap
from judge.similarity.wrong_answers import WrongAnswer

SHARE_POWER = 4
STRONG = 8
WEAK = 2
STUDENTS_FOR_A_PAIR = 10
LEAST_WRONG_ANSWERS = 2
WRONG_ANSWER_STRENGTH = 4
LOOKALIKE_SHARE = 0.8


@dataclass(frozen=True)
class Match:
    first: int
    second: int
    share: float
    has_similar_code: bool
    wrong_answers: list[WrongAnswer]
    strength: float


def worth_a_look(
    index: Index, wrong_answers: dict[tuple[int, int], list[WrongAnswer]], class_size: int
) -> list[Match]:
    """Return the pairs to list, those with the highest share first."""
    matches = sorted(_matches(index, wrong_answers), key=lambda match: -match.strength)
    strong = [match for match in matches if match.strength >= STRONG]
    weak = [match for match in matches if WEAK <= match.strength < STRONG]
    short_list = max(1, class_size // STUDENTS_FOR_A_PAIR)
    room = short_list - len(strong)
    if room < 0:
        room = len(strong)  # where so much is shared, weaker pairs are less likely to be chance
    return sorted(strong + weak[:room], key=lambda match: -round(match.share, 2))


def _matches(index: Index, wrong_answers: dict[tuple[int, int], list[WrongAnswer]]) -> list[Match]:
    overlaps: dict[tuple[int, int], Overlap] = {}
    lookalikes: Counter[int] = Counter()
    for first, second, overlap in index.overlaps():
        overlaps[first, second] = overlap
        if overlap.share >= LOOKALIKE_SHARE:
            lookalikes.update((first, second))

    matches = []
    for first, second in sorted(overlaps.keys() | wrong_answers.keys()):
        overlap = overlaps.get((first, second)) or index.overlap(first, second)
        group = max(1, lookalikes[first], lookalikes[second])
        of_code = overlap.amount * overlap.share**SHARE_POWER / group**GROUP_POWER
        answers = wrong_answers.get((first, second), [])
        if len(answers) < LEAST_WRONG_ANSWERS:
            answers = []
        strength = of_code + WRONG_ANSWER_STRENGTH * len(answers)
        matches.append(Match(first, second, overlap.share, of_code >= WEAK, answers, strength))
    return matches


GROUP_POWER = 0.5
