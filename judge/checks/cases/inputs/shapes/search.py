"""Finds the simplest layout that all the inputs have, by going through their lines side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.checks.cases.inputs.shapes.layout import LINE_END, Ending, Layout, Repeat, split_lines
from judge.checks.cases.inputs.shapes.lines import (
    MOST_FIELDS,
    OFFSETS,
    Counts,
    Line,
    Sample,
    count_names,
    counts_after,
    ending_cost,
    line_fits,
)
from judge.checks.cases.inputs.shapes.reading import read

MOST_STEPS = 10  # lines and lists of lines, one after another
MOST_BLOCK_STEPS = 5
MOST_STARTS = 80  # that are taken further
FITS_KEPT = 3  # for each line, and for each place in the inputs
STEP_COST = 0.1
USUAL_SENTINELS: tuple[list[str], ...] = ([], ["0"], ["-1"])
_EMPTY = Line.of([])


@dataclass(frozen=True)
class _Start:
    """A layout for the first lines of every input."""

    layout: Layout
    cost: float
    steps: int
    places: tuple[int, ...]  # the next line of each input
    counts: tuple[Counts, ...]


def find_layout(texts: list[str], separator: str) -> Layout | None:
    search = _Search([list(map(Line.of, split_lines(text, separator))) for text in texts])
    nothing = _Start((), 0, 0, (0,) * len(texts), ({},) * len(texts))
    candidates = [start for start in search.starts(nothing, MOST_STEPS) if search.is_whole(start)]
    for header in (nothing, *search.one_line(nothing)):
        candidates += search.blocks(header)
    for candidate in sorted(candidates, key=lambda start: start.cost):
        if all(read(candidate.layout, text, separator) for text in texts):
            return candidate.layout
    return None


class _Search:
    def __init__(self, inputs: list[list[Line]]) -> None:
        self._inputs = inputs

    def is_whole(self, start: _Start) -> bool:
        return not any(self._lines_left(start))

    def starts(self, first: _Start, most_steps: int) -> Iterator[_Start]:
        """Yield the layouts that go on from `first`, those with the fewest steps first."""
        waiting = [first]
        for _ in range(most_steps):
            by_places: dict[tuple[int, ...], list[_Start]] = {}
            for start in waiting:
                for longer in (*self.one_line(start), *self._many_lines(start)):
                    by_places.setdefault(longer.places, []).append(longer)
            waiting = []
            for alike in by_places.values():
                waiting += sorted(alike, key=lambda start: start.cost)[:FITS_KEPT]
            yield from waiting
            waiting = [start for start in waiting if not self.is_whole(start)]
            waiting = sorted(waiting, key=lambda start: start.cost)[: MOST_STARTS // most_steps]

    def one_line(self, start: _Start) -> Iterator[_Start]:
        samples = []
        for lines, place, counts in zip(self._inputs, start.places, start.counts, strict=True):
            samples.append((lines[place] if place < len(lines) else _EMPTY, counts))
        is_missing = not all(self._lines_left(start))
        for fit in line_fits(samples, f"line{start.steps}")[:FITS_KEPT]:
            # Only a list whose count is 0 excuses a line that is not there.
            if is_missing and not any(map(_is_counted, fit.layout)):
                continue
            yield _Start(
                (*start.layout, *fit.layout, LINE_END),
                start.cost + fit.cost + STEP_COST,
                start.steps + 1,
                tuple(place + 1 for place in start.places),
                tuple(counts_after(fit, line, counts) for line, counts in samples),
            )

    def blocks(self, header: _Start) -> Iterator[_Start]:
        """Yield layouts in which several lines repeat. Only the first block has been tried."""
        endings = [Ending(count) for count in count_names(list(header.counts))]
        endings += [Ending(), Ending(sentinel=(*self._inputs[0][-1].tokens, LINE_END))]
        # An input with no block says nothing about one.
        having = [index for index, left in enumerate(self._lines_left(header)) if left > 1]
        if not having:
            return
        inner = _Search([self._inputs[index] for index in having])
        places = tuple(header.places[index] for index in having)
        counts = tuple(header.counts[index] for index in having)
        for block in inner.starts(_Start((), 0, header.steps, places, counts), MOST_BLOCK_STEPS):
            if block.steps - header.steps < 2 or inner.is_whole(block):
                continue
            for ending in endings:
                layout = (*header.layout, Repeat("blocks", block.layout, ending, of_lines=True))
                cost = header.cost + block.cost + ending_cost(ending)
                yield replace(header, layout=layout, cost=cost)

    def _many_lines(self, start: _Start) -> Iterator[_Start]:
        for ending, lengths in self._endings(start):
            samples: list[Sample] = []
            places = []
            for index, length in enumerate(lengths):
                place = start.places[index]
                lines = self._inputs[index][place : place + length]
                samples += [(line, start.counts[index]) for line in lines]
                places.append(place + length + bool(ending.sentinel))
            if max(lengths) < 2:
                continue
            name = f"line{start.steps}"
            for fit in line_fits(samples, name)[:FITS_KEPT]:
                repeat = Repeat(f"{name}s", (*fit.layout, LINE_END), ending, of_lines=True)
                cost = start.cost + fit.cost + ending_cost(ending) + STEP_COST
                layout = (*start.layout, repeat)
                yield _Start(layout, cost, start.steps + 1, tuple(places), start.counts)

    def _endings(self, start: _Start) -> Iterator[tuple[Ending, list[int]]]:
        """Yield each way in which a list of lines could end, with its length in each input."""
        left = self._lines_left(start)
        for count in count_names(list(start.counts)):
            for offset in OFFSETS:
                lengths = [counts[count] + offset for counts in start.counts]
                if all(0 <= length <= most for length, most in zip(lengths, left, strict=True)):
                    yield Ending(count, offset), lengths
        if len(set(left)) == 1 and left[0] <= MOST_FIELDS:
            return  # so few lines, and always as many, each have a meaning of their own
        yield Ending(), left
        last = self._inputs[0][-1].tokens
        for sentinel in [last, *(each for each in USUAL_SENTINELS if each != last)]:
            found = self._distances(start, sentinel)
            if found and (len(found) > 1 or sentinel in USUAL_SENTINELS):
                yield Ending(sentinel=(*sentinel, LINE_END)), found

    def _distances(self, start: _Start, wanted: list[str]) -> list[int]:
        """Return how far off this line is in each input, or nothing if one lacks it."""
        distances = []
        for lines, place in zip(self._inputs, start.places, strict=True):
            rest = [line.tokens for line in lines[place:]]
            if wanted not in rest:
                return []
            distances.append(rest.index(wanted))
        return distances

    def _lines_left(self, start: _Start) -> list[int]:
        pairs = zip(self._inputs, start.places, strict=True)
        return [max(0, len(lines) - place) for lines, place in pairs]


def _is_counted(node: object) -> bool:
    return isinstance(node, Repeat) and bool(node.ending.count)
