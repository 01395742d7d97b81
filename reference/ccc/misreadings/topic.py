"""A topic is one section of the rules. Its misreadings share their advice to the student."""

from collections.abc import Hashable
from dataclasses import dataclass

from judge.model import Misreading

Cards = tuple[str, ...]  # codes such as "R4"
COLOR_NAMES = {"R": "red", "Y": "yellow", "B": "blue", "G": "green", "P": "purple"}

# A mistake in the output can fail class checks too. These are the starts of those checks' names.
COMPARING_CHECKS = ("Hand::greater compares",)
NAMING_CHECKS = ("Hand::getRankName names", *COMPARING_CHECKS)


@dataclass(frozen=True)
class Topic:
    """The fields of `Misreading` that are the same for a whole section of the rules."""

    advice: str
    cosmetic: bool = False
    vague: bool = False
    also_fails: tuple[str, ...] = ()

    def misreading(self, cause: str, sentence: str, **change: Hashable) -> Misreading:
        """Make a misreading. `change` gives new values for fields of the rules in predict.py."""
        advice = f"Handout {self.advice}"
        changes = tuple(change.items())
        return Misreading(
            cause, sentence, advice, changes, self.cosmetic, self.vague, self.also_fails
        )


def colors_in_words(colors: str, separator: str) -> str:
    """Spell out color letters: "RY" and " > " give "red > yellow"."""
    return separator.join(COLOR_NAMES[color] for color in colors)
