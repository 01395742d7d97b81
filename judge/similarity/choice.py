"""Chooses the pairs that are worth a look.

Honest answers to a short exercise look alike, so a high share alone says little. A pair's strength
is about the number of fingerprints that only those two have. It is less if much else differs, or
if others look just the same.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from judge.similarity.index import Index, Overlap
from judge.similarity.wrong_answers import WrongAnswer
from judge.text import plural

CLEAR = 12  # always listed
STRONG = 5
WEAK = 1.5  # below this, never listed
USUAL_CLASS = 50  # for which those figures hold
STUDENTS_FOR_A_PAIR = 10
LEAST_WRONG_ANSWERS = 2
WRONG_ANSWER_STRENGTH = 4  # of each

WrongAnswers = dict[tuple[int, int], list[WrongAnswer]]


@dataclass(frozen=True)
class SimilarPair:
    """Results folders store these fields by name."""

    first: int
    second: int
    share: float
    has_similar_code: bool
    wrong_answers: list[WrongAnswer]

    @property
    def why(self) -> str:
        reasons = ["similar code"] if self.has_similar_code else []
        if self.wrong_answers:
            reasons.append(f"the same {plural(len(self.wrong_answers), 'rare wrong answer')}")
        return ", and ".join(reasons)


def worth_a_look(index: Index, wrong_answers: WrongAnswers, class_size: int) -> list[SimilarPair]:
    """Return the pairs to list, those with the highest share first."""
    found = sorted(_strengths(index, wrong_answers), key=lambda each: -each[0])
    listed = found[: _length_of_list([strength for strength, _ in found], class_size)]
    return sorted((pair for _, pair in listed), key=lambda pair: -pair.share)


def _length_of_list(strengths: list[float], class_size: int) -> int:
    short = class_size // STUDENTS_FOR_A_PAIR
    # A larger class has more pairs, and so stronger ones by chance.
    scale = max(1, class_size / USUAL_CLASS) ** 0.25
    strong = sum(strength >= STRONG * scale for strength in strengths)
    if strong > 2 * short:
        # Chance seldom gives so many. Where so much is shared, weak pairs mean more too.
        return 2 * strong
    clear = sum(strength >= CLEAR * scale for strength in strengths)
    return max(short, clear, min(strong, 2))


def _strengths(index: Index, wrong_answers: WrongAnswers) -> Iterator[tuple[float, SimilarPair]]:
    overlaps = index.large_overlaps()
    twins: Counter[int] = Counter()  # how many others each one is nearly the same as
    for pair, overlap in overlaps.items():
        if overlap.share >= 0.8 and overlap.statements >= 0.9:
            twins.update(pair)

    for first, second in sorted(overlaps.keys() | wrong_answers.keys()):
        overlap = overlaps.get((first, second)) or index.overlap(first, second)
        of_code = _strength_of(overlap) / math.sqrt(max(1, twins[first], twins[second]))
        answers = wrong_answers.get((first, second), [])
        if len(answers) < LEAST_WRONG_ANSWERS:
            answers = []
        strength = of_code + WRONG_ANSWER_STRENGTH * len(answers)
        if strength >= WEAK:
            share = round(overlap.share, 2)
            yield strength, SimilarPair(first, second, share, of_code >= WEAK, answers)


def _strength_of(overlap: Overlap) -> float:
    """Weigh the shared code. The powers were fitted on real classes with planted copies."""
    # Renaming, reordering and padding keep every statement. Honest work seldom does.
    if_all_is_kept = overlap.share * overlap.statements**16
    if_much_is_kept = overlap.share**4 / 3
    return overlap.amount * max(if_all_is_kept, if_much_is_kept)
