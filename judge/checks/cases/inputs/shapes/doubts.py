"""Signs that inputs have more structure than their layout shows, so that an edit would break it."""

import re
from collections.abc import Iterator
from itertools import combinations_with_replacement, pairwise

from judge.checks.cases.inputs.shapes.reading import Items, Reading, Value, kept_pieces
from judge.checks.cases.inputs.shapes.values import Domain, Keywords, Numbers

FIRST_VALUES = 3  # of a list, which may be counts that were taken for items
_INNERMOST_PAIR = re.compile(r'\(\)|\[\]|\{\}|""')


def is_doubtful(texts: list[str], readings: list[Reading], domains: dict[str, Domain]) -> bool:
    if _are_nested(texts) or _has_spaces_as_data(texts, domains):
        return True
    by_name: dict[str, list[Items]] = {}
    for reading in readings:
        for found in reading.lists:
            by_name.setdefault(found.name, []).append(found)
    for lists in by_name.values():
        ending = lists[0].repeat.ending
        if not ending.count and (_has_unseen_count(lists) or _swallows_a_header(lists)):
            return True
        if _is_formula(lists, domains):
            return True
    return False


def _are_nested(texts: list[str]) -> bool:
    """Whether most have brackets or quotes, and all of those are in pairs."""
    marks = [re.sub(r'\\.|[^][(){}"]', "", text) for text in texts]
    if 2 * sum(map(bool, marks)) <= len(texts):
        return False
    for left in marks:
        removed = 1
        while removed:
            left, removed = _INNERMOST_PAIR.subn("", left)
        if left:
            return False
    return True


def _has_spaces_as_data(texts: list[str], domains: dict[str, Domain]) -> bool:
    """Whether spaces draw a picture, which would be lost when the tokens are joined again."""
    if all(isinstance(domain, Numbers) for domain in domains.values()):
        return False
    return 2 * sum(bool(re.search(r"(?m)^ | {2}\S", text)) for text in texts) > len(texts)


def _is_formula(lists: list[Items], domains: dict[str, Domain]) -> bool:
    """Whether numbers and operators share a field, as in 3 4 + 2 *."""
    for name in {name for found in lists for name in found.columns()}:
        domain = domains[name]
        if isinstance(domain, Keywords):
            kinds = {word.lstrip("-").isdigit() for word in domain.seen}
            if len(kinds) == 2:
                return True
    return False


def _swallows_a_header(lists: list[Items]) -> bool:
    """Whether lines of any length fit only because the first line was taken for one of them."""
    first_lines = []
    for found in lists:
        inner = [piece for item in found.items for piece in item if isinstance(piece, Items)]
        if inner and not inner[0].repeat.ending.count and len(set(map(len, inner))) > 1:
            first_lines.append(_values_in(inner[0]))
    if len(set(map(len, first_lines))) != 1:
        return False
    return all(value.number is not None for line in first_lines for value in line)


def _has_unseen_count(lists: list[Items]) -> bool:
    """Whether some number, sum or product rises with the length of a list that has no count."""
    lengths = [len(found) for found in lists]
    if len(set(lengths)) < 2:
        return False
    letters = [sum(len(value) + 1 for value in _values_in(found)) for found in lists]
    for amounts in _amounts([list(found.earlier.values()) for found in lists]):
        if _rise_together(amounts, lengths) or _differ_evenly(amounts, letters):
            return True
    for amounts in _amounts([_values_in(found)[:FIRST_VALUES] for found in lists]):
        if _differ_evenly(amounts, lengths):
            return True
    return False


def _amounts(by_list: list[list[Value]]) -> Iterator[list[int]]:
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


def _rise_together(amounts: list[int], lengths: list[int]) -> bool:
    pairs = sorted(set(zip(amounts, lengths, strict=True)))
    return all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(pairs))


def _differ_evenly(amounts: list[int], lengths: list[int]) -> bool:
    return len({amount - length for amount, length in zip(amounts, lengths, strict=True)}) == 1


def _values_in(found: Items) -> list[Value]:
    return [piece for piece in kept_pieces([found], {}) if isinstance(piece, Value)]
