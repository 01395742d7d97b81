"""Makes new inputs for one part, the surest to be fair first."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice

from judge.authoring.mutants.experiment import MutantExperiment
from judge.authoring.mutants.literals import compared_in, numbers_in
from judge.checks.cases.inputs.case_text import CaseText
from judge.checks.cases.inputs.further import further_cases
from judge.checks.cases.inputs.inferred import BATCH, SMALL_ITEMS, InferredInputs
from judge.checks.cases.inputs.shapes.layout import as_typed
from judge.checks.cases.inputs.shapes.shape import Shape
from judge.checks.cases.inputs.shapes.shrink import shrink
from judge.checks.cases.inputs.shapes.values import Letters
from judge.checks.cases.inputs.shapes.vary import Variations
from judge.checks.cases.spec import CasesPart
from judge.checks.cases.staff_programs import StaffPrograms
from judge.checks.session import Session
from judge.model import Case
from judge.source.edit import Edit
from judge.storage import hooks

SORTS_FROM_SHAPE = 5  # of batches, before they repeat
ITEMS_IN_AIMED = 3
MOST_PROBES = 128
MOST_SHRINKING_TRIES = 40
RUNS_FOR_SHRINKING = 600  # of each case
_LONG_NUMBER = re.compile(r"(?<![\d.])-?\d{10,40}")
_NOT_UTF8 = re.compile("[\ud800-\udfff]")


class _EnoughShrinking(Exception):
    """Stops a shrinker that has used up its tries."""


def obstacle_to_inputs(session: Session, part: CasesPart) -> str:
    """Say why no input can be made for a part, if none can."""
    if part.spec.validator:
        return "it has a checker or an interactor"
    if not any(map(CaseText.of_part(part).holds, part.spec.cases)):
        return "its cases have files, patterns or dialogues"
    if not (part.spec.generators or _inferred(session, _unhidden(part)).shape):
        return "it has no generator, and its inputs have no shape in common"
    return ""


class NewInputs:
    """The inputs of one search. None comes up twice."""

    def __init__(self, session: Session, mutants: MutantExperiment) -> None:
        self._session = session
        self._mutants = mutants
        self._part = _unhidden(mutants.part)
        inferred = _inferred(session, self._part)
        self._answers = inferred.answers
        self._text = self._answers.text
        self._known = {tuple(self._text.write(case).split()) for case in self._part.spec.cases}
        inputs = list(map(self._text.write, self._part.spec.cases))
        self._widest = max(map(_width, inputs))
        self._most_bits = max(map(_bits, inputs))
        self._generated: set[str] = set()  # by the teacher's own generators or shrinker
        self._is_fair: dict[Case, bool] = {}
        self._strict = inferred.shape
        self._wide = self._strict  # grows as the search goes on

    def batches(self, edits: Sequence[Edit]) -> Iterator[list[Case]]:
        """Yield lists of new cases for ever, which may be empty. They aim at these edits."""
        generated = self._from_generators()
        shaped = self._from_shape(self._strict, edits) if self._strict else generated
        while True:
            if self._part.spec.generators:
                yield next(generated)
            yield from islice(shaped, SORTS_FROM_SHAPE)

    def is_fair(self, case: Case) -> bool:
        """Say whether the reference, as it is written, gives this answer without any doubt."""
        if case not in self._is_fair:
            inputs = [self._text.write(case)]
            [answer] = self._answers.confirmed(inputs, self._answers.unchecked(inputs))
            is_text = not _NOT_UTF8.search(case.input + case.expected)  # as a case file must be
            self._is_fair[case] = is_text and answer == case.expected
        return self._is_fair[case]

    def is_usual(self, case: Case) -> bool:
        """Say whether a generator made the input, or it keeps to all that the cases do."""
        given, shape = self._text.write(case), self._strict
        if given in self._generated or shape is None:
            return given in self._generated
        text = shape.text_of(given, case.expected)
        return bool(shape.read(text)) and shape.is_followed(given, case.expected)

    def shrunk(self, case: Case, still_serves: Callable[[Case], bool]) -> Case:
        """Return the smallest case found that serves as this one does."""
        served = [case]
        tries = count()
        limit = self._mutants.budget.spent + RUNS_FOR_SHRINKING
        hook = self._part.spec.shrinker
        is_generated = self._text.write(case) in self._generated

        def accepts(given: str) -> bool:
            if next(tries) >= MOST_SHRINKING_TRIES or self._mutants.budget.spent > limit:
                raise _EnoughShrinking
            for smaller in self._answered([given]):
                if still_serves(smaller):
                    served.append(smaller)
                    if hook and is_generated:
                        self._generated.add(given)
                    return True
            return False

        shape = self._strict if self.is_usual(case) else self._wide
        with suppress(_EnoughShrinking):
            if hook:
                hooks.load(hook)(case.input, accepts)
            elif shape:
                shrink(shape, shape.text_of(self._text.write(case), case.expected), accepts)
        return min(reversed(served), key=lambda each: len(self._text.write(each)))

    def _from_generators(self) -> Iterator[list[Case]]:
        for start in count(0, BATCH):
            cases = further_cases(self._session, self._part, start + BATCH)[start:]
            self._generated.update(case.input for case in cases)
            yield self._new(case.input for case in cases)

    def _from_shape(self, strict: Shape, edits: Sequence[Edit]) -> Iterator[list[Case]]:
        """Go from the cases' own shape to a looser one, and then as far as the reference does."""
        numbers = numbers_in(self._mutants.files, edits)
        thresholds, words = compared_in(self._mutants.files)
        small = Variations(strict, numbers, ITEMS_IN_AIMED)
        usual = Variations(strict, numbers, SMALL_ITEMS)
        yield self._new(filter(strict.read, small.aimed_at(numbers)))
        yield self._new(usual.batch("usual", 3 * BATCH))
        self._wide = strict.loosened(numbers)
        yield self._new(filter(self._wide.read, small.aimed_at(numbers)))
        yield self._new(Variations(self._wide, numbers, SMALL_ITEMS).batch("loose", 3 * BATCH))

        nearest_first = sorted([0, *numbers])
        beyond = self._reaching_new_code(self._wide, small.aimed_at([*words, *nearest_first]))
        meant = _with_cases(self._part, [*self._part.spec.cases, *beyond])
        shape = _inferred(self._session, meant).shape or strict
        self._wide = shape.loosened(numbers, thresholds)
        yield beyond + self._new(filter(self._wide.read, small.aimed_at([*words, *numbers])))
        wide = Variations(self._wide, numbers, SMALL_ITEMS)
        for seed in map(str, count()):
            yield self._new(usual.batch(seed, 2 * BATCH))
            yield self._new(wide.batch(seed, 2 * BATCH))

    def _reaching_new_code(self, shape: Shape, inputs: Iterable[str]) -> list[Case]:
        """Return those beyond the shape that reach a new line, so the reference must mean them."""
        keeping_rules = (each for each in inputs if shape.read(each, any_values=True))
        probes = (each for each in keeping_rules if not shape.read(each))
        reached = self._mutants.reached
        known = set().union(*reached.values())
        found = []
        for case in self._answered(dict.fromkeys(map(as_typed, islice(probes, MOST_PROBES)))):
            if not known.issuperset(reached.get(case, ())) and self.is_fair(case):
                known |= reached[case]
                found.append(case)
        return found

    def _new(self, inputs: Iterable[str]) -> list[Case]:
        """Answer a batch of the inputs that have not come up before."""
        new: list[str] = []
        for given in map(as_typed, inputs):
            if tuple(given.split()) not in self._known:
                self._known.add(tuple(given.split()))
                new.append(given)
            if len(new) == BATCH:
                break
        return self._answered(new)

    def _answered(self, inputs: Iterable[str]) -> list[Case]:
        fitting = filter(self._has_usual_size, inputs)
        cases = self._mutants.answered([self._text.read(given, "") for given in fitting])
        return list(filter(self._is_taken_as_meant, cases))

    def _is_taken_as_meant(self, case: Case) -> bool:
        """Say whether each line answers a question of its kind. A new reply is what is sought."""
        shape = self._wide
        if not (shape and shape.conversation) or case.input in self._generated:
            return True
        reading = shape.read(shape.text_of(case.input, case.expected), any_values=True)
        return reading is not None

    def _has_usual_size(self, given: str) -> bool:
        """Say whether it fits each integer type and buffer for text that the cases fit."""
        if given in self._generated:
            return True
        domains = self._strict.domains.values() if self._strict else []
        if any(isinstance(each, Letters) for each in domains) and _width(given) > self._widest:
            return False
        return _bits(given) <= self._most_bits


def _inferred(session: Session, part: CasesPart) -> InferredInputs:
    return InferredInputs(StaffPrograms.beside(session), part)


def _unhidden(part: CasesPart) -> CasesPart:
    """Give the hidden cases a say in the shape, as only the teacher sees what comes of it."""
    return _with_cases(part, [replace(case, hidden=False) for case in part.spec.cases])


def _with_cases(part: CasesPart, cases: list[Case]) -> CasesPart:
    return replace(part, spec=replace(part.spec, cases=tuple(cases)))


def _bits(text: str) -> int:
    """Return the size of the signed integers that hold all of its numbers, which is at least 32."""
    bits = 32
    for number in map(int, _LONG_NUMBER.findall(text)):
        while not -(2 ** (bits - 1)) <= number < 2 ** (bits - 1):
            bits *= 2
    return bits


def _width(text: str) -> int:
    return max(map(len, text.split("\n")))
