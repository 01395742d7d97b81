"""Makes new inputs within a shape, by editing visible ones and favouring the edges."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from random import Random

from judge.checks.cases.inputs.shapes.layout import Number
from judge.checks.cases.inputs.shapes.reading import Reading, Value, read
from judge.checks.cases.inputs.shapes.resize import resized
from judge.checks.cases.inputs.shapes.shape import Shape
from judge.checks.cases.inputs.shapes.shrink import Shrinker
from judge.checks.cases.inputs.shapes.sizes import dimensions
from judge.checks.cases.inputs.shapes.values import Letters, Numbers

MOST_SAMPLES = 12
MOST_EDITS = 5
TRIES = 4  # for each edit, as most may break a rule
MOST_VALUES = 400  # in an input that is still edited
NEAR_ZERO = 10
MOST_AIMED = 5  # samples into which a target is put
MOST_FOR_TARGET = 32  # inputs from each


class Variations:
    def __init__(self, shape: Shape, literals: list[Number], most_items: int) -> None:
        """`literals` are the reference's numbers. No list gets more than `most_items`."""
        self._shape = shape
        self._literals = literals
        self._most_items = most_items
        self._rng = Random()
        self._samples = []
        step = -(-len(shape.samples) // MOST_SAMPLES)
        for sample in shape.samples[::step]:
            shrinker = Shrinker(shape, sample, lambda _: True)
            shrinker.drop_items(enough=most_items)
            if len(shrinker.reading.values) <= MOST_VALUES:
                self._samples.append(shrinker.reading)

    def batch(self, seed: str, count: int) -> list[str]:
        """Return this many inputs, which need not differ. A seed always gives the same."""
        self._rng.seed(seed)
        return [self._one() for _ in range(count if self._samples else 0)]

    def aimed_at(self, targets: Sequence[Number | str]) -> Iterator[str]:
        """Yield inputs that hold these numbers and words, whether or not the shape allows them.

        The targets take turns, so that the first few inputs have them all.
        """
        for sample in self._samples[:: len(self._samples) // MOST_AIMED + 1]:
            by_target = [islice(self._holding(sample, each), MOST_FOR_TARGET) for each in targets]
            yield from filter(None, chain.from_iterable(zip_longest(*by_target)))

    def _holding(self, reading: Reading, target: Number | str) -> Iterator[str]:
        """Put the target, and a number's neighbours, at each end of a field and then everywhere.

        Last comes the input whose values add up to it.
        """
        ends = {each for alike in reading.by_field().values() for each in (alike[0], alike[-1])}
        for steps in (0,) if isinstance(target, str) else (0, 1, -1):
            texts = {}
            for value in self._editable(reading):
                domain = self._shape.domains[value.name]
                if isinstance(domain, Numbers) and not isinstance(target, str):
                    texts[value] = domain.written(target + steps * domain.step)
                elif not isinstance(domain, Numbers) and isinstance(target, str):
                    is_letter = isinstance(domain, Letters) and len(target) == 1
                    texts[value] = value.text[:-1] + target if is_letter else target
            yield from (reading.written({each: texts[each]}, {}) for each in texts if each in ends)
            yield reading.written(texts, {})
        if texts and not isinstance(target, str):
            *others, last = texts
            rest = target - sum(each.number or 0 for each in others)
            yield reading.written({last: str(rest)}, {})

    def _one(self) -> str:
        rng = self._rng
        reading = rng.choice(self._samples)
        later = [self._change_value, self._change_value, self._redraw_field, self._reorder]
        edits = [self._resize, self._redraw_all][: rng.randint(0, 3)]
        edits += rng.choices([*later, self._resize], k=rng.randint(1, MOST_EDITS))
        for edit in edits:
            proposals = (text for _ in range(TRIES) for text in edit(reading))
            edited = next(filter(None, map(self._shape.read, proposals)), reading)
            if len(edited.values) <= MOST_VALUES:
                reading = edited
        return reading.written({}, {})

    def _resize(self, reading: Reading) -> Iterator[str]:
        rng = self._rng
        found = [each for each in dimensions(reading, self._shape.sizes) if len(each)]
        if not found:
            return
        dimension = rng.choice([found[0], rng.choice(found)])
        length = len(dimension)
        size = self._shape.sizes[min(dimension.members, key=len).name]
        most = max(size.least, min(size.most, self._most_items))
        wanted = rng.choice([size.least, *(rng.randint(size.least, most) for _ in range(3))])
        kept = rng.sample(range(length), min(length, wanted))
        kept += rng.choices(range(length), k=wanted - len(kept))
        for text in resized(self._shape, reading, dimension, sorted(kept)):
            yield text
            longer = (
                read(self._shape.layout, text, self._shape.separator) if wanted > length else None
            )
            if longer:  # its repeated items may have to differ
                yield from self._redraw_all(longer)

    def _reorder(self, reading: Reading) -> Iterator[str]:
        found = dimensions(reading, self._shape.sizes)
        if found:
            dimension = self._rng.choice(found)
            order = self._rng.sample(range(len(dimension)), len(dimension))
            yield from resized(self._shape, reading, dimension, order)
        values = self._editable(reading)
        if len(values) > 1:
            one, other = self._rng.sample(values, 2)
            yield reading.written({one: other.text, other: one.text}, {})

    def _change_value(self, reading: Reading) -> Iterator[str]:
        """Change one value, most often the first or last of its field."""
        rng = self._rng
        values = self._editable(reading)
        if not values:
            return
        alike = reading.by_field()[rng.choice(values).name]
        value = rng.choice([alike[0], alike[-1], rng.choice(alike)])
        other = rng.choice(alike if len(alike) > 1 else values)
        texts = [self._draw(value), self._draw(value), other.text]
        domain = self._shape.domains[value.name]
        if isinstance(domain, Numbers):
            numbers = [each.number for each in (other, *alike) if each.number is not None]
            near = rng.choice([numbers[0], min(numbers), max(numbers)])
            texts.append(domain.written(near + rng.choice([-1, 1]) * domain.step))
        yield reading.written({value: rng.choice(texts)}, {})

    def _redraw_field(self, reading: Reading) -> Iterator[str]:
        values = self._editable(reading)
        if values:
            alike = reading.by_field()[self._rng.choice(values).name]
            yield reading.written(self._redrawn(alike), {})

    def _redraw_all(self, reading: Reading) -> Iterator[str]:
        texts: dict[Value, str] = {}
        editable = set(self._editable(reading))
        for alike in reading.by_field().values():
            if alike[0] in editable:
                texts |= self._redrawn(alike)
        yield reading.written(texts, {})

    def _redrawn(self, values: list[Value]) -> dict[Value, str]:
        """Draw a field's values anew: freely, from very few, or in order."""
        rng, name = self._rng, values[0].name
        texts = list(map(self._draw, values))
        style = rng.choice(["free", "free", "free", "few", "rising", "falling"])
        if style == "few":
            texts = rng.choices(texts[: rng.randint(1, 3)], k=len(texts))
        for order in ("rising", "falling"):
            if (order, name) in self._shape.rules:
                style = order
        if style in ("rising", "falling"):
            is_numeric = isinstance(self._shape.domains[name], Numbers)
            texts.sort(key=float if is_numeric else str, reverse=style == "falling")
        return dict(zip(values, texts, strict=True))

    def _editable(self, reading: Reading) -> list[Value]:
        counts = self._shape.roles.counts
        return [each for each in reading.values if not (each.is_keyword or each.name in counts)]

    def _draw(self, value: Value) -> str:
        domain = self._shape.domains[value.name]
        if isinstance(domain, Numbers):
            return domain.written(self._draw_number(value, domain))
        if isinstance(domain, Letters):
            return self._draw_word(value.text, domain)
        return self._rng.choice(domain.seen)

    def _draw_number(self, value: Value, domain: Numbers) -> Number:
        rng, step = self._rng, domain.step
        low, high = domain.low, domain.high
        for name, other in value.earlier.items():
            if (value.name, name) in self._shape.roles.bounds and other.number is not None:
                high = max(low, min(high, other.number))
        nudge = rng.choice([-1, 0, 0, 1]) * step
        anywhere = low + step * rng.randint(0, int((high - low) / step))
        number = rng.choice(
            [
                anywhere,
                anywhere,
                rng.choice([low, high, 0]),
                rng.choice(domain.seen) + nudge,
                rng.choice(self._literals or [anywhere]) + nudge,
                rng.randint(-NEAR_ZERO, NEAR_ZERO),
            ]
        )
        return number if low <= number <= high else anywhere

    def _draw_word(self, old: str, domain: Letters) -> str:
        """Return a word of the same length: with one new letter, all new, or a palindrome."""
        rng = self._rng
        alphabet = rng.choice([domain.alphabet, old, rng.choices(domain.alphabet, k=2)])
        letters = rng.choices(alphabet, k=len(old))
        style = rng.choice(["one", "one", "all", "all", "mirrored"])
        if style == "one":
            place = rng.choice([0, len(old) - 1, rng.randrange(len(old))])
            return old[:place] + rng.choice(domain.alphabet) + old[place + 1 :]
        if style == "mirrored":
            half = len(old) // 2
            letters[len(old) - half :] = reversed(letters[:half])
        word = "".join(letters)
        return word.capitalize() if old.istitle() else word
