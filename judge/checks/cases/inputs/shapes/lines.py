"""Finds the layouts that fit a set of lines, each with a cost for what it leaves unexplained."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from judge.checks.cases.inputs.shapes.layout import Choice, Ending, Field, Layout, Repeat, number_in

FIELD_COST = 1
MIXED_COST = 6  # of a field that holds both numbers and words
COUNTED_COST = 1
OFFSET_COST = 1.5
SENTINEL_COST = 3
OPEN_COST = 5
MOST_FIELDS = 8  # in a line. More are a list
MOST_BEFORE_LIST = 3
MOST_IN_ITEM = 4
MOST_COUNTS = 6  # of the latest fields, which are tried as counts
MOST_KEYWORDS = 10
SHORT_LINE = 12
MANY_LINES = 20  # that are all equally long, and so hold no list
OFFSETS = (0, -1, 1)


@dataclass(frozen=True)
class Line:
    tokens: list[str]
    kinds: str  # for each token, "9" for a number and "a" for a word

    @classmethod
    def of(cls, tokens: list[str]) -> "Line":
        return cls(tokens, "".join("9" if _is_numeric(token) else "a" for token in tokens))


Counts = Mapping[str, int]  # the whole numbers that came earlier, by field
Sample = tuple[Line, Counts]


@dataclass(frozen=True)
class Fit:
    layout: Layout
    cost: float
    fields: tuple[tuple[str, int], ...] = ()  # outside its list, each with its index in a line


def line_fits(samples: list[Sample], name: str) -> list[Fit]:
    """Return the layouts, less their line end, that fit all these lines. The best comes first."""
    fits = list(_fixed(samples, name))
    if not (fits and len(samples) > MANY_LINES):
        fits += _with_list(samples, name)
    fits += _commands(samples, name)
    return sorted(fits, key=lambda fit: fit.cost)


def counts_after(fit: Fit, line: Line, counts: Counts) -> Counts:
    """Add the whole numbers that this line brings."""
    after = dict(counts)
    for name, index in fit.fields:
        number = number_in(line.tokens[index])
        if isinstance(number, int):
            after[name] = number
    return after


def count_names(all_counts: list[Counts]) -> list[str]:
    """List the fields that could be a count in every sample."""
    names = [name for name in all_counts[0] if all(name in counts for counts in all_counts)]
    return names[-MOST_COUNTS:]


def ending_cost(ending: Ending) -> float:
    if ending.count:
        return COUNTED_COST + OFFSET_COST * abs(ending.offset)
    return SENTINEL_COST if ending.sentinel else OPEN_COST


def _is_numeric(token: str) -> bool:
    return token.isdigit() or number_in(token) is not None


def _field_cost(samples: list[Sample], place: slice) -> float:
    kinds = "".join(line.kinds[place] for line, _ in samples)
    return MIXED_COST if "9" in kinds and "a" in kinds else FIELD_COST


def _fields_at(samples: list[Sample], name: str, indexes: range) -> Fit:
    fields = tuple((f"{name}.{index}", index) for index in indexes)
    cost = sum(_field_cost(samples, slice(index, index + 1 or None)) for index in indexes)
    return Fit(tuple(Field(each) for each, _ in fields), cost, fields)


def _fixed(samples: list[Sample], name: str) -> Iterator[Fit]:
    widths = {len(line.tokens) for line, _ in samples}
    if len(widths) == 1 and max(widths) <= MOST_FIELDS:
        yield _fields_at(samples, name, range(max(widths)))


def _with_list(samples: list[Sample], name: str) -> Iterator[Fit]:
    """Yield the fits that have some fields, then a list, and perhaps one more field."""
    narrowest = min(len(line.tokens) for line, _ in samples)
    for before, after in product(range(MOST_BEFORE_LIST + 1), (0, 1)):
        if before + after > narrowest:
            continue
        head = _fields_at(samples, name, range(before))
        tail = _fields_at(samples, name, range(-after, 0))
        lengths = [len(line.tokens) - before - after for line, _ in samples]
        counts = [counts_after(head, line, earlier) for line, earlier in samples]
        lists = list(_counted_lists(samples, name, slice(before, -after or None), lengths, counts))
        for middle in lists:
            layout = head.layout + middle.layout + tail.layout
            yield Fit(layout, head.cost + middle.cost + tail.cost, head.fields + tail.fields)
        for middle in _uncounted_lists(samples, name, slice(before, -after or None), lengths):
            yield Fit(head.layout + middle.layout, head.cost + middle.cost, head.fields)


def _list_fit(samples: list[Sample], name: str, place: slice, width: int, ending: Ending) -> Fit:
    body = tuple(Field(f"{name}.item.{index}") for index in range(width))
    cost = ending_cost(ending)
    for index in range(width):
        cost += _field_cost(samples, slice(place.start + index, place.stop, width))
    return Fit((Repeat(f"{name}.list", body, ending),), cost)


def _counted_lists(
    samples: list[Sample], name: str, place: slice, lengths: list[int], counts: list[Counts]
) -> Iterator[Fit]:
    if not any(lengths):
        return
    names = count_names(counts)
    pairs = list(zip(lengths, counts, strict=True))
    for count, offset, width in product(names, OFFSETS, range(1, MOST_IN_ITEM + 1)):
        if all(length == width * (known[count] + offset) for length, known in pairs):
            yield _list_fit(samples, name, place, width, Ending(count, offset))
    for rows, columns in product(names, names):
        if all(length == known[rows] * known[columns] for length, known in pairs):
            row = _list_fit(samples, name, place, 1, Ending(columns))
            table = Repeat(f"{name}.table", row.layout, Ending(rows))
            yield Fit((table,), row.cost + 2 * COUNTED_COST)


def _uncounted_lists(
    samples: list[Sample], name: str, place: slice, lengths: list[int]
) -> Iterator[Fit]:
    if len(set(lengths)) == 1 and len(samples[0][0].tokens) <= MOST_FIELDS:
        return
    ending = Ending()
    if place.stop:
        last = samples[0][0].tokens[-1]
        for line, _ in samples:
            if line.tokens[-1] != last or last in line.tokens[place]:
                return
        if len(samples) == 1 and last not in ("0", "-1"):
            return
        ending = Ending(sentinel=(last,))
    for width in range(1, MOST_IN_ITEM):
        if any(length % width for length in lengths):
            continue
        fit = _list_fit(samples, name, place, width, ending)
        # Short lists that all come in pairs are taken for pairs, which is the careful reading.
        if len(set(lengths)) > 1 and min(lengths) <= SHORT_LINE:
            fit = Fit(fit.layout, fit.cost - 1.1 * FIELD_COST * (width - 1))
        yield fit


def _commands(samples: list[Sample], name: str) -> Iterator[Fit]:
    """Yield the fit in which the first word of a line says what the rest is."""
    by_keyword: dict[str, list[Sample]] = {}
    for line, counts in samples:
        if not line.tokens:
            return
        rest = Line(line.tokens[1:], line.kinds[1:])
        by_keyword.setdefault(line.tokens[0], []).append((rest, counts))
    if not 2 <= len(by_keyword) <= min(MOST_KEYWORDS, 0.7 * len(samples)):
        return
    are_numbers = any(map(_is_numeric, by_keyword))
    branches = []
    costs = []
    for keyword, rests in by_keyword.items():
        branch = f"{name}.{keyword}:"
        fits = list(_fixed(rests, branch))
        if not (fits or are_numbers):
            fits = sorted(_with_list(rests, branch), key=lambda fit: fit.cost)
        if not fits:
            return
        branches.append((keyword, fits[0].layout))
        costs.append(fits[0].cost)
    if not any(layout for _, layout in branches) and len(samples) < 2 * MOST_KEYWORDS:
        return  # a few lone words may well be repeated by chance
    cost = max(costs) + FIELD_COST / 2
    if are_numbers:
        is_repeated = 3 * len(by_keyword) <= len(samples)
        if len({len(layout) for _, layout in branches}) == 1 or not is_repeated:
            return
        cost += SENTINEL_COST
    yield Fit((Choice(f"{name}.keyword", tuple(branches)),), cost)
