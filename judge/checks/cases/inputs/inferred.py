"""Gives a part the shape of its visible inputs, and new inputs of that shape."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import count
from pathlib import Path

from judge.checks.cases.inputs.case_text import CaseText
from judge.checks.cases.inputs.shapes.layout import Number, number_in
from judge.checks.cases.inputs.shapes.shape import Shape, learn_shape
from judge.checks.cases.inputs.shapes.vary import Variations
from judge.checks.cases.once import once
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.staff_programs import code_of
from judge.model import Assignment
from judge.storage.jsonfile import from_json, to_json

BATCH = 32  # inputs that are made, answered and cached together
SMALL_ITEMS = 6
MEDIUM_ITEMS = 20
_QUOTED_WORD = re.compile(r"""["']([^\s"']+)["']""")
_LITERAL = re.compile(r"(?<![\w.%])\d+(?:\.\d+)?(?![\w.])")


class InferredInputs:
    """The inputs that a part seems to allow. Its hidden cases have no say."""

    def __init__(self, assignment: Assignment, part: CasesPart, cache_root: Path | None) -> None:
        text = CaseText.of_part(part)
        self._inputs = tuple(map(text.write, text.visible_cases(part)))
        model = part.spec.solver.file if part.spec.solver else assignment.reference
        self._source = _source_of(model) if model else ""
        self._cache_root = cache_root

    @cached_property
    def shape(self) -> Shape | None:
        return _learnt(self._inputs, frozenset(_QUOTED_WORD.findall(self._source)))

    def batches(self, seed: int, is_loose: bool = False) -> Iterator[list[str]]:
        """Yield lists of new inputs for ever. They are empty if there is no shape.

        Loose ones are small, and may break the rules that the visible cases keep by chance.
        """

        @cache
        def variations() -> Variations | None:
            if self.shape is None:
                return None
            if is_loose:
                return Variations(self.shape.loosened(self._literals), self._literals, SMALL_ITEMS)
            return Variations(self.shape, self._literals, MEDIUM_ITEMS)

        def batch(name: str) -> list[str]:
            def work() -> bytes:
                made = variations()
                return to_json(made.batch(name, BATCH) if made else [])

            facts = "inferred", self._inputs, self._source, is_loose, name
            return from_json(once(self._cache_root, facts, work), list[str])

        for number in count():
            yield batch(f"{seed} {number}")

    @cached_property
    def _literals(self) -> list[Number]:
        numbers = map(number_in, _LITERAL.findall(self._source))
        return sorted({number for number in numbers if number is not None})


_learnt = cache(learn_shape)
_source_of = cache(code_of)
