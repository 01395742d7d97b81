"""Recognises the input, where a program prints it again."""

from collections import Counter
from collections.abc import Sequence

from judge.checks.cases.facts.lines import VALUES, Line

MOST_SIZES = 2  # at the start of an input, such as those of a matrix
LEAST_ECHO = 3  # values, which are more than a coincidence


def without_echo(given: Sequence[str], expected: list[Line], printed: list[Line]) -> list[Line]:
    """Leave out lines that are not due, and that repeat the input, perhaps without its sizes."""
    starts = range(max(1, min(MOST_SIZES + 1, len(given) - 1)))
    return min((_without(given[start:], expected, printed) for start in starts), key=len)


def _without(given: Sequence[str], expected: list[Line], printed: list[Line]) -> list[Line]:
    """Leave out an echo of all these values, or of their last line."""
    spare = Counter(value for line in printed for value in line.values)
    spare.subtract(value for line in expected for value in line.values)
    messages = {line.pattern for line in expected if line.pattern and not line.values}
    kept = []
    position = 0
    for line in printed:
        values = [value.lower() for value in line.values]
        is_spare = bool(values) and all(spare[value] > 0 for value in line.values)
        is_spare = is_spare and tuple(w for w in line.pattern if w not in VALUES) not in messages
        if is_spare and given[position : position + len(values)] == values:
            position += len(values)
        elif is_spare and not position and len(values) > 1 and given[-len(values) :] == values:
            position = len(given)
        else:
            kept.append(line)
            continue
        spare.subtract(line.values)
    return kept if position >= len(given) else printed


def is_only_echo(given: Sequence[str], printed: list[Line]) -> bool:
    values = [value.lower() for line in printed for value in line.values]
    has_words = any(len(line.pattern) > len(line.values) for line in printed[1:])
    return not has_words and len(values) >= LEAST_ECHO and given[-len(values) :] == values
