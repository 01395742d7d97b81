"""Gives a part the shape of its visible inputs, and new inputs of that shape."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, count

from judge.checks.cases.inputs.model_answers import ModelAnswers
from judge.checks.cases.inputs.shapes.conversation import (
    Conversation,
    Transcript,
    learn_conversation,
    mixes_questions,
)
from judge.checks.cases.inputs.shapes.layout import Number, number_in
from judge.checks.cases.inputs.shapes.shape import Shape, learn_shape
from judge.checks.cases.inputs.shapes.vary import Variations
from judge.checks.cases.once import once
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.staff_programs import StaffPrograms, code_of
from judge.model import Case
from judge.storage.jsonfile import from_json, to_json

BATCH = 32  # inputs that are made, answered and cached together
SMALL_ITEMS = 6
MEDIUM_ITEMS = 20
MOST_HEARD = 400_000  # characters of the cases from which a conversation is learnt
_QUOTED_WORD = re.compile(r"""["']([^\s"']+)["']""")
_LITERAL = re.compile(r"(?<![\w.%])\d+(?:\.\d+)?(?![\w.])")


class InferredInputs:
    """The inputs that a part seems to allow. Its hidden cases lend them no value."""

    def __init__(self, programs: StaffPrograms, part: CasesPart) -> None:
        self.answers = ModelAnswers(programs, part)
        text = self.answers.text
        self._cases = part.spec.cases
        self._inputs = tuple(map(text.write, text.visible_cases(part)))
        model = part.spec.solver.file if part.spec.solver else programs.assignment.reference
        self._source = _source_of(model) if model else ""
        self._cache_root = programs.cache

    @cached_property
    def shape(self) -> Shape | None:
        words = frozenset(_QUOTED_WORD.findall(self._source))
        shape = _learnt(self._inputs, words, self._conversation)
        if shape is None or shape.conversation:
            return shape
        return None if mixes_questions(shape.layout, self._transcripts, self._source) else shape

    def is_followed(self, given: str, answer: str) -> bool:
        """Whether the reference took a new input as it was meant. Only a menu leaves a doubt."""
        shape = self._conversation and self.shape
        return not shape or shape.is_followed(given, answer)

    def batches(self, seed: int, is_loose: bool = False) -> Iterator[list[str]]:
        """Yield lists of new inputs for ever. They are empty if there is no shape.

        Loose ones are small, and may break the rules that the visible cases keep by chance. A
        conversation is never loose, as its handout is silent on far more.
        """

        @cache
        def variations() -> Variations | None:
            if self.shape is None:
                return None
            if is_loose and not self._conversation:
                return Variations(self.shape.loosened(self._literals), self._literals, SMALL_ITEMS)
            return Variations(self.shape, self._literals, MEDIUM_ITEMS)

        def batch(name: str) -> list[str]:
            def work() -> bytes:
                made = variations()
                return to_json(made.batch(name, BATCH) if made else [])

            talk = self._conversation
            heard = (talk.scripts, talk.hidden_scripts) if talk else self._transcripts
            facts = "inferred", self._inputs, self._source, heard, is_loose, name
            return from_json(once(self._cache_root, facts, work), list[str])

        for number in count():
            yield batch(f"{seed} {number}")

    @cached_property
    def _transcripts(self) -> tuple[Transcript, ...]:
        return tuple(self.answers.transcripts())

    @cached_property
    def _conversation(self) -> Conversation | None:
        if not self._transcripts:
            return None
        cases = sorted(filter(self.answers.text.holds, self._cases), key=_size)
        fitting = sum(total <= MOST_HEARD for total in accumulate(map(_size, cases)))
        return _heard(self._transcripts, self._source, tuple(cases[:fitting]))

    @cached_property
    def _literals(self) -> list[Number]:
        numbers = map(number_in, _LITERAL.findall(self._source))
        return sorted({number for number in numbers if number is not None})


def _size(case: Case) -> int:
    return len(case.input) + len(case.expected)


_learnt = cache(learn_shape)
_heard = cache(learn_conversation)
_source_of = cache(code_of)
