"""Rules that a handout may have laid down, such as that a list is sorted, tested on one input.

A rule that every visible case keeps is taken to be the handout's. Each test also says how much it
speaks for its rule, in bits: n bits is a chance of one in 2**n that it came out so by luck.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from judge.checks.cases.inputs.shapes.layout import Number
from judge.checks.cases.inputs.shapes.reading import Items, Reading, Value

Rule = tuple[str, ...]  # its kind, and the fields that it is about
Test = tuple[Rule, bool, float]  # whether the rule holds, and the bits if it does
AT_MOST, BELOW = "at most", "below"


@dataclass(frozen=True)
class Roles:
    """What the fields are for, as all the visible inputs show it."""

    counts: frozenset[str]
    bounds: set[Rule]  # pairs of a field in a list, and the earlier field that it is an index into
    keywords: dict[str, tuple[str, ...]]  # of each field that starts a command
    maps: dict[str, str]  # the alphabet of each field that is a row of a grid
    listed: tuple[str, ...]  # the fields in lists
    limits: frozenset[str]  # those that bound an index and count no list, as a graph's nodes do


def tests_of(reading: Reading, roles: Roles) -> Iterator[Test]:
    """Test every rule on one input."""
    for value in reading.values:
        yield from _of_value(value)
        if value.number is not None:
            yield from _against_earlier(value, value.number, roles)
    for found in reading.lists:
        for name, column in found.columns().items():
            if name not in roles.counts:
                yield from _of_column(name, column)
            texts = [value.text for value in column]
            if name in roles.keywords:
                yield from _of_commands(name, texts, roles.keywords[name])
            elif name in roles.maps:
                yield from _of_map(name, texts, roles.maps[name])
        yield from _of_rows(found, roles.bounds)
        yield from _of_table(found)
    yield from _of_mentions(reading, roles)


def _of_value(value: Value) -> Iterator[Test]:
    name, text = value.name, value.text
    if value.number is None:
        yield ("capitalised", name), text.istitle(), 3
        yield ("no leading zero", name), not text.startswith("0"), 0
        return
    yield ("not zero", name), value.number != 0, 0
    yield ("binary", name), not text.strip("01"), 2 * (len(text) - 1)
    yield ("even", name), value.number % 2 == 0, 1
    yield ("odd", name), value.number % 2 != 0, 1


def _against_earlier(value: Value, number: Number, roles: Roles) -> Iterator[Test]:
    counts, bounds = roles.counts, roles.bounds
    for other in value.earlier.values():
        if other.number is None:
            continue
        pair, turned = (value.name, other.name), (other.name, value.name)
        if pair in bounds or (other.depth == value.depth and other.name in counts):
            yield (AT_MOST, *pair), number <= other.number, 2
            yield (BELOW, *pair), number < other.number, 2 / (1 + abs(float(other.number)))
        elif other.depth == value.depth and value.name in counts:
            if other.name not in roles.limits:  # that a graph has enough edges is another rule
                yield (AT_MOST, *turned), other.number <= number, 2
        elif other.depth == value.depth:
            yield (AT_MOST, *pair), number <= other.number, 1
            yield (AT_MOST, *turned), other.number <= number, 1
            yield ("unequal", *pair), number != other.number, 1 / (1 + abs(float(number)))


def _of_column(name: str, column: list[Value]) -> Iterator[Test]:
    texts = [value.text for value in column]
    numbers = [value.number for value in column if value.number is not None]
    changes = len(set(texts)) - 1
    if len(numbers) < len(column):
        yield ("rising", name), texts == sorted(texts), changes
        yield ("distinct", name), changes == len(texts) - 1, changes / 8
        return
    yield ("rising", name), numbers == sorted(numbers), changes
    yield ("falling", name), numbers == sorted(numbers, reverse=True), changes
    room = float(max(numbers) - min(numbers)) + 2
    yield ("distinct", name), len(set(numbers)) == len(numbers), changes**2 / room / 2
    ends_below_zero = numbers[-1] <= 0 and all(numbers[-1] < each >= 0 for each in numbers[:-1])
    yield ("ends below zero", name), ends_below_zero, 3
    yield ("ends in no zero", name), numbers[-1] != 0, 2 * (0 in numbers)
    yield ("makes a whole", name), sum(numbers) in (1, 100), 4


def _of_commands(name: str, keywords: list[str], known: tuple[str, ...]) -> Iterator[Test]:
    """Test such rules as that `pop` comes only after more of `push` than of `pop`."""
    so_far: Counter[str] = Counter()
    for keyword in keywords:
        for giver, taker in product(known, ["", *known]):
            if giver not in (keyword, taker):
                holds = so_far[giver] > so_far[taker]
                yield ("after", name, keyword, giver, taker), holds, 0.5
        so_far[keyword] += 1
    for keyword in known:
        yield ("starts with", name, keyword), keywords[0] == keyword, 1


def _of_map(name: str, rows: list[str], alphabet: str) -> Iterator[Test]:
    """Test the rules of a grid of characters: a wall around it, and one start or goal."""
    tally = Counter("".join(rows))
    for character in alphabet:
        yield ("once", name, character), tally[character] == 1, 3
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    yield ("walled", name), len(set(border)) == 1, len(rows)


def _of_rows(found: Items, bounds: set[Rule]) -> Iterator[Test]:
    rows = found.rows()
    if not rows or any(len(row) < 2 for row in rows):
        return
    pairs = {frozenset(value.text for value in row[:2]) for row in rows}
    yield ("distinct pairs", found.name), len(pairs) == len(rows), len(rows) / 4
    whole = {tuple(value.text for value in row) for row in rows}
    yield ("distinct rows", found.name), len(whole) == len(rows), len(rows) / 4
    first, second = rows[0][:2]
    has_loop = any(row[0].text == row[1].text for row in rows)
    for name, bound in found.earlier.items():
        if {(first.name, name), (second.name, name)} <= bounds:
            yield ("no edge to itself", found.name), not has_loop, 3 * len(rows)
            yield ("connected", found.name), _reached(pairs) == bound.number, 3


def _reached(edges: set[frozenset[str]]) -> int:
    """Count the nodes of a graph that can be reached from its least one."""
    neighbours: dict[str, set[str]] = {}
    for edge in edges:
        for node in edge:
            neighbours.setdefault(node, set()).update(edge)
    waiting = [min(neighbours)]
    reached = set(waiting)
    while waiting:
        new = neighbours[waiting.pop()] - reached
        reached |= new
        waiting += new
    return len(reached)


def _of_table(found: Items) -> Iterator[Test]:
    table = []
    for item in found.items:
        for inner in item:
            if isinstance(inner, Items):
                table.append([row[0].text for row in inner.rows() if row])
    if not table or len(table) != len(found):
        return
    is_square = all(len(row) == len(table) for row in table)
    turned = [list(column) for column in zip(*table, strict=False)]
    yield ("symmetric", found.name), is_square and table == turned, len(table)
    diagonal = {row[index] for index, row in enumerate(table) if is_square}
    yield ("zero diagonal", found.name), diagonal == {"0"}, len(table)
    lengths = list(map(len, table))
    steps = list(range(1, len(table) + 1))
    yield ("widening", found.name), lengths == steps, len(table)
    yield ("narrowing", found.name), lengths == steps[::-1], len(table)


def _of_mentions(reading: Reading, roles: Roles) -> Iterator[Test]:
    """Test whether a field only names what an earlier list has brought in."""
    listed: dict[str, set[str]] = {name: set() for name in roles.listed}
    for value in reading.values:
        if value.is_keyword or value.name in roles.counts:
            continue
        for name, texts in listed.items():
            if name != value.name and name not in value.earlier:
                yield ("among", value.name, name), value.text in texts, 0.5
        if value.name in listed:
            listed[value.name].add(value.text)
