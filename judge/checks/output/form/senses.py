"""Words that change what an output says, even where they stand in its frame."""

import re

from judge.checks.output.form.atoms import words_in

NEGATIONS = {"not", "n't", "no", "non", "never", "cannot", "minus", "negative", "may", "might"}
LITTLE_WORDS = {"a", "an", "the", "is", "are", "in", "of", "this", "to", "and"}

# In each group, the senses exclude one another. A sense is the words that have it, in the singular.
_GROUPS = [
    [
        "< less lesser smaller smallest lower lowest least min minimum shortest",
        "> greater greatest larger largest bigger biggest higher highest max maximum longest",
    ],
    ["even", "odd"],
    ["ascending increasing", "descending decreasing"],
    ["before", "after"],
    ["win won winner", "lose lost loser"],
    ["celsius", "fahrenheit", "kelvin"],
    ["second sec", "minute min", "hour hr", "day", "week", "month", "year"],
    ["area", "perimeter circumference", "volume"],
    ["sum", "difference", "product", "quotient", "remainder"],
]
_SENSES = [[set(sense.split()) for sense in group] for group in _GROUPS]
_COMPARISON = re.compile(r"\s*([<>])\s*")


def contradicts(wanted: str, printed: str) -> bool:
    """Whether the printed text has another sense in place of one that the wanted text has."""
    wanted_words = _singulars(wanted)
    if not wanted_words:
        return False
    printed_words = _singulars(printed)
    for group in _SENSES:
        said = {index for index, sense in enumerate(group) if sense & printed_words}
        meant = {index for index, sense in enumerate(group) if sense & wanted_words}
        if said - meant and meant - said:
            return True
    return False


def _singulars(text: str) -> set[str]:
    comparison = _COMPARISON.fullmatch(text)  # among words, a > is the end of a prompt
    if comparison:
        return {comparison[1]}
    words = set(words_in(text))
    return words | {word.removesuffix("s") for word in words}
