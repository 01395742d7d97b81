"""All that the visible inputs have in common, and whether another input has it too."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from judge.checks.cases.inputs.shapes.doubts import is_doubtful
from judge.checks.cases.inputs.shapes.layout import Layout, Number, find_separator
from judge.checks.cases.inputs.shapes.reading import Reading, Value, read
from judge.checks.cases.inputs.shapes.rules import AT_MOST, Roles, Rule, tests_of
from judge.checks.cases.inputs.shapes.search import find_layout
from judge.checks.cases.inputs.shapes.sizes import (
    Size,
    has_sizes,
    learn_sizes,
    least_length,
    length_count,
)
from judge.checks.cases.inputs.shapes.values import Domain, Letters, Numbers, learn_domain

MOST_SEARCHED = 4000  # characters of the inputs in which the layout is looked for
MOST_READ = 150_000  # characters of the inputs that must fit it. The longest are left out
EVIDENT_BITS = 6


@dataclass(frozen=True)
class Shape:
    layout: Layout
    separator: str
    samples: list[Reading]
    domains: dict[str, Domain]  # by field
    sizes: dict[str, Size]
    roles: Roles
    rules: dict[Rule, float]  # that all the samples keep, each with the bits that speak for it

    def read(self, text: str, any_values: bool = False) -> Reading | None:
        """Return the input in its parts, if it keeps to the shape.

        With `any_values` it must keep the rules, but need not stay in the ranges and alphabets.
        """
        reading = read(self.layout, text, self.separator)
        if reading is None or not has_sizes(reading, self.sizes):
            return None
        for value in reading.values:
            domain = self.domains.get(value.name)
            is_free = any_values or value.name in self.roles.counts
            if domain is None or not (is_free or domain.allows(value)):
                return None
        _forget_amounts(reading, word_fields=self.sizes)
        for rule, holds, _ in tests_of(reading, self.roles):
            if not holds and rule in self.rules:
                return None
        return reading

    def loosened(self, literals: list[Number], thresholds: Sequence[Number] = ()) -> "Shape":
        """Return the shape without the rules that may be chance, and with wider ranges."""
        domains = _pooled(self.domains, self.roles.counts)
        for name, domain in domains.items():
            if isinstance(domain, Numbers):
                domains[name] = domain.widened(literals, thresholds)
            elif isinstance(domain, Letters):
                domains[name] = domain.widened()
        rules = {rule: bits for rule, bits in self.rules.items() if bits >= EVIDENT_BITS}
        return replace(self, domains=domains, rules=rules)


def learn_shape(inputs: Sequence[str], known_words: frozenset[str] = frozenset()) -> Shape | None:
    """Return the shape of these inputs, or None if they have none that can be relied on.

    `known_words` are those that the reference spells out, and so are keywords.
    """
    texts = _shortest(sorted(set(inputs), key=lambda text: (len(text), text)), MOST_READ)
    if not any(text.strip() for text in texts):
        return None
    separator = find_separator(texts)
    found = _read_all(texts, separator)
    if found is None:
        return None
    layout, readings = found
    fields: dict[str, list[Value]] = {}
    for reading in readings:
        for name, values in reading.by_field().items():
            fields.setdefault(name, []).extend(values)
    list_counts = {each.repeat.ending.count for reading in readings for each in reading.lists}
    domains = {}
    for name, values in fields.items():
        is_row = name not in list_counts and bool(length_count(values))
        domains[name] = learn_domain(values, known_words, is_row)
    if is_doubtful(texts, readings, domains):
        return None
    word_fields = [name for name, domain in domains.items() if isinstance(domain, Letters)]
    sizes = learn_sizes(readings, word_fields)
    for reading in readings:
        _forget_amounts(reading, word_fields)
    roles = _roles(fields, domains, sizes)
    rules = _kept_rules(readings, roles)
    domains = _with_room_to_shrink(domains, roles, rules)
    return Shape(layout, separator, readings, domains, sizes, roles, rules)


def _forget_amounts(reading: Reading, word_fields: Container[str]) -> None:
    """Keep the rules about numbers away from a word that happens to be all digits."""
    for value in reading.values:
        if value.name in word_fields:
            value.number = None


def _with_room_to_shrink(
    domains: dict[str, Domain], roles: Roles, rules: dict[Rule, float]
) -> dict[str, Domain]:
    """Let the numbers that go with a count fall as far as the count may."""
    lowered = dict(domains)
    for name, domain in domains.items():
        if not isinstance(domain, Numbers) or domain.places != (0,):
            continue
        if name in roles.limits:
            lowered[name] = replace(domain, low=least_length(int(domain.low)))
        elif any((AT_MOST, name, count) in rules for count in roles.counts | roles.limits):
            lowered[name] = replace(domain, low=min(domain.low, 1))
    return lowered


def _shortest(texts: list[str], room: int) -> list[str]:
    """Return as many of the first texts as fit in this many characters."""
    kept = []
    for text in texts:
        room -= len(text)
        if room >= 0:
            kept.append(text)
    return kept


def _read_all(texts: list[str], separator: str) -> tuple[Layout, list[Reading]] | None:
    """Look for a layout in the shortest inputs, and again with each one that it does not fit."""
    searched = _shortest(texts, MOST_SEARCHED) or texts[:1]
    for _ in range(3):
        layout = find_layout(searched, separator)
        if layout is None:
            break
        readings = [read(layout, text, separator) for text in texts]
        if None not in readings:
            return layout, list(filter(None, readings))
        searched = [*searched, texts[readings.index(None)]]
    return None


def _roles(
    fields: dict[str, list[Value]], domains: dict[str, Domain], sizes: dict[str, Size]
) -> Roles:
    counts = frozenset(size.count for size in sizes.values() if size.count)
    bounds: set[Rule] = set()
    keywords, maps, listed = {}, {}, []
    for name, values in fields.items():
        domain, first = domains[name], values[0]
        if first.is_keyword:
            keywords[name] = tuple(sorted({value.text for value in values}))
        elif first.depth and name not in counts:
            listed.append(name)
        if isinstance(domain, Letters) and first.depth and (sizes[name].count or sizes[name].group):
            maps[name] = domain.alphabet
        for other in first.earlier.values():
            if other.depth < first.depth and _is_index(values, other.name):
                bounds.add((name, other.name))
    limits = frozenset(bound for _, bound in bounds) - counts
    return Roles(counts, bounds, keywords, maps, tuple(listed), limits)


def _is_index(values: list[Value], bound: str) -> bool:
    """Whether the values stay between 0 and an earlier field, and come near it where it is high."""
    highest: dict[int, int] = {}
    for value in values:
        limit = value.earlier[bound].number
        if not (isinstance(value.number, int) and isinstance(limit, int)):
            return False
        if not 0 <= value.number <= limit:
            return False
        highest[limit] = max(highest.get(limit, 0), value.number)
    return 2 * highest[max(highest)] >= max(highest)


def _kept_rules(readings: list[Reading], roles: Roles) -> dict[Rule, float]:
    bits: dict[Rule, float] = {}
    broken = set()
    for reading in readings:
        for rule, holds, weight in tests_of(reading, roles):
            bits[rule] = bits.get(rule, 0) + weight
            if not holds:
                broken.add(rule)
    return {rule: weight for rule, weight in bits.items() if rule not in broken}


def _pooled(domains: dict[str, Domain], counts: frozenset[str]) -> dict[str, Domain]:
    """Give numbers of one line whose ranges overlap the same range, as in 'read three numbers'."""
    pooled = dict(domains)
    pairs = list(combinations([name for name in domains if name not in counts], 2))
    for name, other_name in pairs + pairs:  # twice, so that all of a line end up alike
        one, other = pooled[name], pooled[other_name]
        if not (isinstance(one, Numbers) and isinstance(other, Numbers)):
            continue
        are_alike = name.rpartition(".")[0] == other_name.rpartition(".")[0]
        overlap = one.low <= other.high and other.low <= one.high
        if are_alike and overlap and one.places == other.places:
            seen = tuple(sorted({*one.seen, *other.seen}))
            higher = max(one, other, key=lambda each: (each.high, each.is_capped))
            both = replace(higher, low=min(one.low, other.low), seen=seen)
            pooled[name] = pooled[other_name] = both
    return pooled
