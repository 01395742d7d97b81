"""Signs that inputs have more structure than their layout shows, so that an edit would break it."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, pairwise

from judge.checks.cases.inputs.shapes.reading import Items, Value, kept_pieces
from judge.checks.cases.inputs.shapes.values import Domain, Keywords, Numbers

FIRST_VALUES = 3  # of a list, which may be counts that were taken for items
_INNERMOST_PAIR = re.compile(r'\(\)|\[\]|\{\}|""')


def is_doubtful(
    texts: list[str],
    lists: dict[str, list[Items]],
    domains: dict[str, Domain],
    indexes: set[tuple[str, str]],
) -> bool:
    marks = [re.sub(r'\\.|[^][(){}"]', "", text) for text in texts]
    if 2 * sum(map(bool, marks)) > len(texts) and all(map(_are_in_pairs, marks)):
        return True
    # Spaces that draw a picture would be lost when the tokens are joined again.
    has_spaces = 2 * sum(bool(re.search(r"(?m)^ | {2}\S", text)) for text in texts) > len(texts)
    if has_spaces and not all(isinstance(each, Numbers) for each in domains.values()):
        return True
    for alike in lists.values():
        rows = {frozenset(value.name for value in row) for found in alike for row in found.rows()}
        is_formula = any(_mixes_numbers_and_words(domains[name]) for row in rows for name in row)
        # Two indexes into the same things are the edge of a graph, which may have to be connected.
        bounds = [[top for name, top in indexes if name in row] for row in rows]
        is_graph = any(len(set(tops)) < len(tops) for tops in bounds)
        if is_formula or is_graph or _has_unseen_count(alike) or _has_telling_lengths(alike):
            return True
    return False


def _are_in_pairs(marks: str) -> bool:
    removed = 1
    while removed:
        marks, removed = _INNERMOST_PAIR.subn("", marks)
    return not marks


def _mixes_numbers_and_words(domain: Domain) -> bool:
    """Whether it has both, as the items of `3 4 + 2 *` do."""
    seen = domain.seen if isinstance(domain, Keywords) else ()
    return len({word.lstrip("-").isdigit() for word in seen}) == 2


def _has_telling_lengths(lists: list[Items]) -> bool:
    """Whether lines of any length hide a header, or the steps of a triangle."""
    tables = []
    for found in lists:
        rows = found.inner_lists()
        if rows and not rows[0].repeat.count and len(set(map(len, rows))) > 1:
            tables.append(rows)
    steps = {len(one) - len(other) for rows in tables for one, other in pairwise(rows)}
    first_values = [value for rows in tables for row in rows[0].rows() for value in row]
    has_header = not lists[0].repeat.count and len({len(rows[0]) for rows in tables}) == 1
    return len(steps) == 1 or (has_header and all(each.number is not None for each in first_values))


def _has_unseen_count(lists: list[Items]) -> bool:
    """Whether some number, sum or product goes with the length of a list that has no count."""
    lengths = list(map(len, lists))
    if lists[0].repeat.count or len(set(lengths)) < 2:
        return False
    inside = [[each for each in kept_pieces([x], {}) if isinstance(each, Value)] for x in lists]
    letters = [sum(len(value) + 1 for value in values) for values in inside]
    for amounts in _amounts([list(found.earlier.values()) for found in lists]):
        pairs = sorted(set(zip(amounts, lengths, strict=True)))
        rise_together = all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(pairs))
        if rise_together or _differ_evenly(amounts, letters):
            return True
    firsts = [values[:FIRST_VALUES] for values in inside]
    return any(_differ_evenly(amounts, lengths) for amounts in _amounts(firsts))


def _amounts(by_list: list[list[Value]]) -> Iterator[Sequence[int]]:
    """Yield each whole number that all the lists have, and each sum and product of two."""
    columns = []
    for values in zip(*by_list, strict=False):
        numbers = [value.number for value in values if isinstance(value.number, int)]
        if len(numbers) == len(values):
            columns.append(numbers)
    yield from columns
    for one, other in combinations_with_replacement(columns, 2):
        yield [a + b for a, b in zip(one, other, strict=True)]
        yield [a * b for a, b in zip(one, other, strict=True)]


def _differ_evenly(amounts: Sequence[int], lengths: list[int]) -> bool:
    return len({amount - length for amount, length in zip(amounts, lengths, strict=True)}) == 1
