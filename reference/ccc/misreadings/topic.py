"""A topic is one section of the rules, with the ways in which it is misread."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from judge.model import Misreading

Cards = tuple[str, ...]
COLOR_NAMES = {"R": "red", "Y": "yellow", "B": "blue", "G": "green", "P": "purple"}

# How the names of class checks start that a mistake in the output can fail too.
COMPARING = ("Hand::greater compares",)
NAMING = ("Hand::getRankName names", *COMPARING)


@dataclass
class Topic:
    advice: str
    cosmetic: bool = False
    vague: bool = False
    also_fails: tuple[str, ...] = ()
    known: list[Misreading] = field(default_factory=list)

    def make(self, cause: str, sentence: str, **change: Hashable) -> Misreading:
        """`change` gives new values for fields of the rules in predict.py."""
        advice, changes = f"Handout {self.advice}", tuple(change.items())
        return Misreading(
            cause, sentence, advice, changes, self.cosmetic, self.vague, self.also_fails
        )

    def add(self, cause: str, sentence: str, **change: Hashable) -> None:
        self.known.append(self.make(cause, sentence, **change))


def colors_in_words(order: str, joint: str) -> str:
    return joint.join(COLOR_NAMES[color] for color in order)
