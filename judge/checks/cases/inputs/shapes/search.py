"""Finds the simplest layout that all the inputs have.

It goes through the inputs side by side. Each step is a line or a list of lines, which is guessed
from one input and then read in all. The layout that has cost least so far is taken further first.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, product
from math import inf

from judge.checks.cases.inputs.shapes.layout import (
    LINE_END,
    Command,
    Field,
    Layout,
    Repeat,
    number_in,
)
from judge.checks.cases.inputs.shapes.reading import Items, LayoutReader, Misfit, Value, by_name

# What each piece of a layout leaves unexplained. A field of one type costs 1.
MIXED_COST = 6  # of a field that holds both numbers and words
OFFSET_COST = 1.5
SENTINEL_COST = 3
OPEN_COST = 5  # of a list with neither a count nor a sentinel

MOST_STEPS = 10
MOST_PREFIXES = 100  # that are taken further
MOST_ALIKE = 3  # of those that end in the same places
MOST_FIELDS = 8  # in a line. More are a list
MOST_COUNTS = 6  # of the latest fields, which are tried as counts
MOST_KEYWORDS = 10
BEFORE_LIST = range(4)  # fields in the same line
IN_ITEM = range(1, 5)
OFFSETS = (0, -1, 1)
USUAL_SENTINELS = ((), ("0",), ("-1",))


@dataclass(frozen=True, order=True)
class _Prefix:
    """A layout for the first lines of every input."""

    cost: float
    positions: tuple[int, ...]  # in each input's tokens
    steps: tuple[Layout, ...] = field(compare=False)
    earlier: tuple[Mapping[str, Value], ...] = field(compare=False)
    headers: tuple["_Prefix", ...] = field(compare=False)  # itself, before its first two steps


def find_layout(inputs: list[list[str]]) -> Layout | None:
    """`inputs` are lists of tokens, the longest last."""
    waiting = [_Prefix(0, (0,) * len(inputs), (), ({},) * len(inputs), ())]
    visits: Counter[tuple[int, ...]] = Counter()
    while waiting and visits.total() < MOST_PREFIXES:
        prefix = heapq.heappop(waiting)
        if prefix.positions == tuple(map(len, inputs)):
            return tuple(chain(*prefix.steps))
        if visits[prefix.positions] < MOST_ALIKE and len(prefix.steps) < MOST_STEPS:
            visits[prefix.positions] += 1
            for start, step in _guesses(inputs, prefix):
                if longer := _after(inputs, start, step):
                    heapq.heappush(waiting, longer)
    return None


def _guesses(inputs: list[list[str]], prefix: _Prefix) -> Iterator[tuple[_Prefix, Layout]]:
    """Yield each next step, with the prefix that it follows."""
    name = f"line{len(prefix.steps)}"
    longest = max(range(len(inputs)), key=lambda n: len(inputs[n]) - prefix.positions[n])
    line = LayoutReader(inputs[longest], prefix.positions[longest]).rest_of_line()
    for layout in _line_layouts(name, line, prefix.earlier[longest]):
        yield prefix, (*layout, LINE_END)
        for repeat in _ways_to_repeat(f"{name}s", (*layout, LINE_END), inputs, prefix):
            yield prefix, (repeat,)
    # The steps so far, perhaps but for the first, may be a block that comes again and again.
    for header in prefix.headers:
        block = prefix.steps[len(header.steps) :]
        if len(block) > 1:
            for repeat in _ways_to_repeat(f"{name}.blocks", tuple(chain(*block)), inputs, header):
                yield header, (repeat,)


def _line_layouts(name: str, line: list[str], earlier: Mapping[str, Value]) -> Iterator[Layout]:
    fields = tuple(Field(f"{name}.{n}") for n in range(min(len(line), MOST_FIELDS)))
    yield fields
    yield (Command(name),)
    for before, width in product(BEFORE_LIST, IN_ITEM):
        head = fields[:before]
        repeat = Repeat(f"{name}.list", tuple(Field(f"{name}.item.{n}") for n in range(width)))
        length, left_over = divmod(len(line) - before, width)
        if length > 0 and not left_over:
            yield (*head, repeat)
            counts = {each.name: each.number for each in earlier.values()}
            counts |= {each.name: number_in(token) for each, token in zip(head, line, strict=False)}
            for count, offset in product(list(counts)[::-1][:MOST_COUNTS], OFFSETS):
                if counts[count] == length - offset:
                    yield (*head, replace(repeat, count=count, offset=offset))
        if length > 0 and left_over == 1 % width:
            yield (*head, replace(repeat, sentinel=(line[-1],)))


def _ways_to_repeat(
    name: str, body: Layout, inputs: list[list[str]], prefix: _Prefix
) -> Iterator[Repeat]:
    left = [each[at:].count(LINE_END) for each, at in zip(inputs, prefix.positions, strict=True)]
    if max(left) < 2:
        return
    repeat = Repeat(name, body, of_lines=True)
    yield repeat
    for count, offset in product(list(prefix.earlier[0])[-MOST_COUNTS:], OFFSETS):
        if (prefix.earlier[0][count].number or 0) + offset <= left[0]:
            yield replace(repeat, count=count, offset=offset)
    start = max((n + 1 for n, each in enumerate(inputs[0][:-1]) if each == LINE_END), default=0)
    for line in dict.fromkeys([tuple(inputs[0][start:-1]), *USUAL_SENTINELS]):
        yield replace(repeat, sentinel=(*line, LINE_END))


def _after(inputs: list[list[str]], prefix: _Prefix, step: Layout) -> _Prefix | None:
    """Return the prefix with one more step, if that fits every input."""
    readers = list(map(LayoutReader, inputs, prefix.positions))
    earlier = []
    for reader, known in zip(readers, prefix.earlier, strict=True):
        try:
            reader.read(step, known)
        except Misfit:
            return None
        plain = [each for each in reader.values if not each.depth and Field(each.name) in step]
        earlier.append({**known, **{each.name: each for each in plain}})
    fields = by_name(value for reader in readers for value in reader.values)
    lists = by_name(found for reader in readers for found in reader.lists)
    cost = prefix.cost + _cost(step, fields, lists)
    positions = tuple(reader.position for reader in readers)
    if cost == inf or positions == prefix.positions:
        return None
    headers = (*prefix.headers, prefix)[:2]
    return _Prefix(cost, positions, (*prefix.steps, step), tuple(earlier), headers)


def _cost(layout: Layout, fields: dict[str, list[Value]], lists: dict[str, list[Items]]) -> float:
    """Return infinity for a layout that fits only by chance."""
    cost = 0.0
    for node in layout:
        if isinstance(node, Field):
            types = {_is_numeric(value) for value in fields.get(node.name, ())}
            cost += MIXED_COST if len(types) > 1 else 1
        elif isinstance(node, Command):
            cost += _cost_of_commands(fields.get(node.name, []))
        elif isinstance(node, Repeat):
            cost += _cost_of_ending(node, lists.get(node.name, []))
            cost += _cost(node.body, fields, lists)
        else:
            cost += 0.1  # of two layouts, the one with fewer lines is simpler
    return cost


def _cost_of_ending(repeat: Repeat, lists: list[Items]) -> float:
    lengths = set(map(len, lists))
    if max(lengths, default=0) < 2:
        return inf
    if repeat.count:
        return 1 + OFFSET_COST * abs(repeat.offset)
    width = 1 if repeat.of_lines else len(repeat.body)
    if len(lengths) == 1 and max(lengths) * width <= MOST_FIELDS:
        return inf  # so few, and always as many, each have a meaning of their own
    if len(lists) == 1 and repeat.sentinel and repeat.sentinel[0] not in ("0", "-1", LINE_END):
        return inf
    # Lists that all come in pairs are taken for pairs, which is the careful reading.
    discount = 1.1 * (width - 1) if len(lengths) > 1 else 0
    return (SENTINEL_COST if repeat.sentinel else OPEN_COST) - discount


def _cost_of_commands(keywords: list[Value]) -> float:
    forms = {(each.text, each.command_length) for each in keywords}
    words, lengths = {word for word, _ in forms}, {length for _, length in forms}
    if not 2 <= len(words) <= min(MOST_KEYWORDS, 0.7 * len(keywords)):
        return inf
    if lengths == {1} and len(keywords) < 2 * MOST_KEYWORDS:
        return inf  # a few lone words may well be repeated by chance
    cost = min(max(lengths), OPEN_COST) - 0.5
    if not any(map(_is_numeric, keywords)):
        return cost
    # A number is a keyword only if it comes often, and says how long its line is.
    is_telling = len(lengths) > 1 and len(forms) == len(words) and 3 * len(words) <= len(keywords)
    return cost + SENTINEL_COST if is_telling else inf


def _is_numeric(value: Value) -> bool:
    return value.number is not None or value.text.isdigit()
