"""Changes which items a list has, and mends its count and the indexes into it."""

from collections.abc import Iterator, Sequence

from judge.checks.cases.inputs.shapes.reading import Picks, Reading, Value, kept_pieces
from judge.checks.cases.inputs.shapes.rules import AT_MOST, BELOW
from judge.checks.cases.inputs.shapes.shape import Shape
from judge.checks.cases.inputs.shapes.sizes import Dimension
from judge.checks.cases.inputs.shapes.values import Numbers


def resized(
    shape: Shape, reading: Reading, dimension: Dimension, kept: Sequence[int]
) -> Iterator[str]:
    """Yield the input with only these items, in each way in which it could be mended."""
    # A member may be longer than the others, as n posts have n - 1 gaps.
    length = len(dimension)
    picks = {each: [*kept, *range(length, len(each))] for each in dimension.members}
    numbers: dict[Value, int] = {}
    tidied: dict[Value, int] = {}
    count = dimension.count
    if count is not None and isinstance(count.number, int):
        numbers[count] = count.number + len(kept) - length
        indexes = _bounded_by(shape, reading, count, picks)
        for value, index in indexes.items():
            highest = numbers[count] - ((BELOW, value.name, count.name) in shape.rules)
            if index > highest:
                numbers[value] = highest
        if len(numbers) > 1:
            tidied = _renumbered({each: index for each, index in indexes.items() if each.depth})
    if len(kept) < length:
        tidied |= _with_lower_limits(shape, reading, picks)
    if tidied:
        yield reading.written(_as_texts(numbers | tidied), picks)
    yield reading.written(_as_texts(numbers), picks)


def _with_lower_limits(shape: Shape, reading: Reading, picks: Picks) -> dict[Value, int]:
    """Leave out the nodes of a graph that no edge names any more."""
    changed: dict[Value, int] = {}
    for limit in reading.values:
        domain = shape.domains[limit.name]
        if limit.name in shape.roles.limits and isinstance(domain, Numbers):
            ranks = _renumbered(_bounded_by(shape, reading, limit, picks))
            changed |= ranks
            changed[limit] = max(len(set(ranks.values())), int(domain.low))
    return changed


def _renumbered(indexes: dict[Value, int]) -> dict[Value, int]:
    """Close the gaps between indexes, which keeps their order."""
    used = sorted(set(indexes.values()))
    ranks = {index: rank for rank, index in enumerate(used, start=0 if 0 in used else 1)}
    return {each: ranks[index] for each, index in indexes.items()}


def _as_texts(numbers: dict[Value, int]) -> dict[Value, str]:
    return {value: str(number) for value, number in numbers.items()}


def _bounded_by(shape: Shape, reading: Reading, count: Value, picks: Picks) -> dict[Value, int]:
    """Return the values that stay, and may not exceed this count."""
    found = {}
    for piece in kept_pieces(reading.pieces, picks):
        if not isinstance(piece, Value) or piece.name in shape.roles.counts:
            continue
        is_near = piece.earlier.get(count.name) is count or count.earlier.get(piece.name) is piece
        is_bounded = (AT_MOST, piece.name, count.name) in shape.rules
        if is_near and is_bounded and isinstance(piece.number, int):
            found[piece] = piece.number
    return found
