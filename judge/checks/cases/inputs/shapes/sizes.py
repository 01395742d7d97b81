"""How long the lists and words of an input may be, and which of them grow and shrink together."""

from collections.abc import Iterable
from dataclasses import dataclass

from judge.checks.cases.inputs.shapes.reading import Items, Reading, Sized, Value

# A shortest list of up to this length may be the handout's minimum. A longer one is not taken for
# that, since nobody could be shown a small example then.
LIKELY_MINIMUM = 5
FEWEST = 2


@dataclass(frozen=True)
class Size:
    """The lengths that one list, or the words of one field, may have."""

    least: int
    most: int
    count: str = ""  # the field that gives it
    group: str = ""  # names all that are always equally long, though no count says so


@dataclass(frozen=True)
class Dimension:
    """Lists and words of one input, from which the same items must be taken."""

    members: list[Sized]
    count: Value | None

    def __len__(self) -> int:
        return min(map(len, self.members))


def least_length(shortest_seen: int) -> int:
    return shortest_seen if shortest_seen <= LIKELY_MINIMUM else FEWEST


def length_count(values: list[Value]) -> str:
    """Return the earlier field that always gives the length of these tokens, if there is one."""
    lengths = set(map(len, values))
    are_numbers = all(value.number is not None for value in values)
    if max(lengths) < (4 if are_numbers else 2):
        return ""  # too likely to be chance
    for name in reversed(list(values[0].earlier)):
        if all(value.earlier[name].number == len(value) for value in values):
            return name
    return ""


def learn_sizes(readings: list[Reading], word_fields: Iterable[str]) -> dict[str, Size]:
    """Return the size of each list and of each field of words, by name."""
    names = set(word_fields)
    for reading in readings:
        names.update(each.name for each in reading.lists)
    by_name: dict[str, list[list[Sized]]] = {name: [[] for _ in readings] for name in sorted(names)}
    for index, reading in enumerate(readings):
        for each in _sized(reading, names):
            by_name[each.name][index].append(each)

    sizes = {}
    groups: dict[tuple[frozenset[int], ...], str] = {}
    for name, by_input in by_name.items():
        found = [each for members in by_input for each in members]
        count = _count_of(found)
        lengths = tuple(frozenset(map(len, members)) for members in by_input)
        group = ""
        if not count and all(len(each) <= 1 for each in lengths):
            group = groups.setdefault(lengths, name)
        least, most = min(map(len, found)), max(map(len, found))
        if count or least < most:
            least = least_length(least)
        sizes[name] = Size(least, most, count, group)
    return sizes


def dimensions(reading: Reading, sizes: dict[str, Size]) -> list[Dimension]:
    """Return what can be made longer or shorter in an input: outer lists first, and words last."""
    found: dict[object, Dimension] = {}
    for each in _sized(reading, sizes.keys()):
        size = sizes[each.name]
        count = each.earlier[size.count] if size.count else None
        key = size.group or each if count is None else count
        found.setdefault(key, Dimension([], count)).members.append(each)
    return list(found.values())


def has_sizes(reading: Reading, sizes: dict[str, Size]) -> bool:
    if any(each.name not in sizes for each in reading.lists):
        return False
    for dimension in dimensions(reading, sizes):
        for each in dimension.members:
            size = sizes[each.name]
            if not size.least <= len(each) <= size.most:
                return False
            if dimension.count is None and len(each) != len(dimension.members[0]):
                return False
            is_word = isinstance(each, Value)
            if is_word and dimension.count is not None and len(each) != dimension.count.number:
                return False
    return True


def _sized(reading: Reading, names: Iterable[str]) -> list[Sized]:
    wanted = set(names)
    everything: list[Sized] = [*reading.lists, *reading.values]
    return [each for each in everything if each.name in wanted]


def _count_of(found: list[Sized]) -> str:
    if isinstance(found[0], Items):
        return found[0].repeat.ending.count
    return length_count([each for each in found if isinstance(each, Value)])
