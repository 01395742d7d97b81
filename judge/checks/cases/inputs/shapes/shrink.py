"""Makes an input smaller within its shape: first fewer items, and then simpler values."""

from collections.abc import Callable, Iterable

from judge.checks.cases.inputs.shapes.layout import Number
from judge.checks.cases.inputs.shapes.reading import Reading, Value
from judge.checks.cases.inputs.shapes.resize import resized
from judge.checks.cases.inputs.shapes.shape import Shape
from judge.checks.cases.inputs.shapes.sizes import Dimension, dimensions
from judge.checks.cases.inputs.shapes.values import Numbers

MOST_EXAMINED = 400_000  # characters of proposed inputs, most of which may break a rule
MOST_SIMPLIFIED = 24  # values. With more, nobody reads each


def shrink(shape: Shape, text: str, still_fails: Callable[[str], bool]) -> None:
    """Offer ever smaller inputs to `still_fails`, as a shrinker hook does."""
    reading = shape.read(text)
    if reading is None:
        return
    shrinker = Shrinker(shape, reading, still_fails)
    shrinker.drop_items()
    if len(shrinker.reading.values) <= MOST_SIMPLIFIED and shrinker.simplify_values():
        shrinker.drop_items()


class Shrinker:
    def __init__(self, shape: Shape, reading: Reading, accepts: Callable[[str], bool]) -> None:
        self.reading = reading
        self._shape = shape
        self._accepts = accepts
        self._room = MOST_EXAMINED

    def drop_items(self, enough: int = 0) -> None:
        """Shorten each list and word as far as it goes, but not below `enough` items."""
        has_dropped = True
        while has_dropped:
            has_dropped = False
            index = 0
            while index < len(self._dimensions()) and self._room > 0:
                has_dropped |= self._drop_from(index, enough)
                index += 1

    def simplify_values(self) -> bool:
        """Give each number fewer digits where it can do with them. Return whether any has."""
        has_changed = False
        for index in range(len(self.reading.values)):
            value = self.reading.values[index]
            texts = (self.reading.written({value: text}, {}) for text in self._simpler(value))
            has_changed |= any(self._take([text]) for text in texts)
        return has_changed

    def _dimensions(self) -> list[Dimension]:
        return dimensions(self.reading, self._shape.sizes)

    def _drop_from(self, index: int, enough: int) -> bool:
        """Take runs of items out of one dimension, the longest runs first."""
        dimension = self._dimensions()[index]
        before = len(dimension)
        spare = min(len(each) - self._shape.sizes[each.name].least for each in dimension.members)
        least = max(enough, before - spare)
        run = 1 << before.bit_length()  # a power of two keeps a length even, or odd
        while run := run // 2:
            end = len(dimension)
            while end > 0 and len(dimension) > least and self._room > 0:
                start = max(0, end - min(run, len(dimension) - least))
                kept = [*range(start), *range(end, len(dimension))]
                if self._take(resized(self._shape, self.reading, dimension, kept)):
                    found = self._dimensions()
                    if index >= len(found) or len(found[index]) != len(kept):
                        return True  # its last item has gone, and with it the dimension
                    dimension = found[index]
                end = start
        return len(dimension) < before

    def _take(self, proposals: Iterable[str]) -> bool:
        """Go on from the first proposal that keeps to the shape, if it is accepted."""
        for text in proposals:
            self._room -= len(text)
            reading = self._shape.read(text)
            if reading is not None:
                if not self._accepts(text):
                    return False
                self.reading = reading
                return True
        return False

    def _simpler(self, value: Value) -> list[str]:
        """List shorter ways to fill the field, the simplest first."""
        domain = self._shape.domains[value.name]
        if value.number is None or not isinstance(domain, Numbers):
            return []
        if value.name in self._shape.roles.counts:
            return []
        sign = -1 if value.number < 0 else 1
        numbers: list[Number] = [1, 2, 3, sign, 2 * sign, 0]
        numbers += [each for each in domain.seen[::sign] if each * sign > 0][:2]  # nearest to 0
        digits = str(abs(int(value.number)))
        numbers += [sign * int(digits[:length]) for length in range(1, len(digits) + 1)]
        texts = dict.fromkeys(map(domain.written, numbers))
        return [text for text in texts if len(text) < len(value.text)]
