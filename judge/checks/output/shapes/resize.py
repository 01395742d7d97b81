"""Changes which items a list has, and mends its count and the indexes into it."""

from collections.abc import Iterator, Sequence

from judge.checks.output.shapes.reading import Picks, Reading, Value, kept_pieces
from judge.checks.output.shapes.rules import AT_MOST, BELOW
from judge.checks.output.shapes.shape import Shape
from judge.checks.output.shapes.sizes import Dimension


def resized(
    shape: Shape, reading: Reading, dimension: Dimension, kept: Sequence[int]
) -> Iterator[str]:
    """Yield the input with only these items, in each way in which it could be mended."""
    # A member may be longer than the others, as n posts have n - 1 gaps.
    length = len(dimension)
    picks = {each: [*kept, *range(length, len(each))] for each in dimension.members}
    count = dimension.count
    if count is None or not isinstance(count.number, int):
        yield reading.written({}, picks)
        return
    new_count = count.number + len(kept) - length
    texts = {count: str(new_count)}
    indexes = _bounded_by(shape, reading, count, picks)
    limits = {each: new_count - ((BELOW, each.name, count.name) in shape.rules) for each in indexes}
    lowered = {each: str(limits[each]) for each, index in indexes.items() if index > limits[each]}
    if lowered:
        yield reading.written(texts | lowered | renumbered(indexes), picks)
    yield reading.written(texts | lowered, picks)


def renumbered(indexes: dict[Value, int]) -> dict[Value, str]:
    """Close the gaps between the indexes in lists, which keeps their order."""
    listed = {each: index for each, index in indexes.items() if each.depth}
    used = sorted(set(listed.values()))
    ranks = {index: rank for rank, index in enumerate(used, start=0 if 0 in used else 1)}
    return {each: str(ranks[index]) for each, index in listed.items()}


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
