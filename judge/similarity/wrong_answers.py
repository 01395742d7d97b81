"""Finds the programs that give the same wrong answers as few others do."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from judge.model import Evidence, Verdict

RARE = 0.03  # of the class; two are always few
SMALLEST_CLASS = 4  # in which anything can be called rare
LEAST_AGREEMENT = 0.8  # the share of their wrong answers that both give


class WrongAnswer(NamedTuple):
    case: str
    line: int
    text: str  # the first wrong line


def wrong_answers_in(evidence: Evidence) -> list[WrongAnswer]:
    """List the wrong answers, without those that are empty or only a slip of form."""
    answers = []
    for result in evidence.results:
        difference = result.difference
        if result.verdict is not Verdict.WRONG_ANSWER or difference is None:
            continue
        text = (difference.actual or "").strip()
        if text and not difference.slip and not result.slips:
            answers.append(WrongAnswer(str(result.check), difference.line, text))
    return answers


def shared_wrong_answers(
    answers: Sequence[Sequence[WrongAnswer]], class_size: int
) -> dict[tuple[int, int], list[WrongAnswer]]:
    """Return the rare answers of each pair that mostly goes wrong alike. No text comes twice."""
    if len(answers) < SMALLEST_CLASS:
        return {}
    givers = defaultdict(list)
    for number, own in enumerate(answers):
        for answer in dict.fromkeys(own):
            givers[answer].append(number)
    rare: dict[tuple[int, int], dict[str, WrongAnswer]] = defaultdict(dict)
    for answer, numbers in givers.items():
        if len(numbers) <= max(2, RARE * len(answers)):
            for pair in combinations(numbers, 2):
                rare[pair].setdefault(answer.text, answer)

    shared = {}
    for (first, second), by_text in rare.items():
        one, other = set(answers[first]), set(answers[second])
        if first < class_size and len(one & other) >= LEAST_AGREEMENT * len(one | other):
            shared[first, second] = list(by_text.values())
    return shared
