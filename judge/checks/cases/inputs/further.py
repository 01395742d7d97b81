"""Makes small cases beyond a part's own, from its generators or else from its inputs' shape."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice, zip_longest
from pathlib import Path
from random import Random

from judge.checks.cases.inputs.inferred import BATCH, InferredInputs
from judge.checks.cases.once import once
from judge.checks.cases.running import command_for_cases
from judge.checks.cases.spec import CasesPart, Generator, generated
from judge.checks.cases.staff_programs import StaffPrograms, contents_of
from judge.checks.session import Session
from judge.model import Case, Hook
from judge.storage.jsonfile import from_json, to_json
from judge.text import from_bytes

GROUP = "further"
MOST_LENGTH = 4000  # of a generator's input that still counts as small


def further_cases(session: Session, part: CasesPart, count: int) -> list[Case]:
    """Return up to `count` new small cases with their answers. A larger count adds to the end.

    Inferred ones try edges that no visible case shows, such as a tie, so a handout may forbid them.
    """
    programs = StaffPrograms.beside(session)
    inputs = InferredInputs(programs, part)
    if part.spec.generators:
        batches = _generated_batches(programs, part)
    else:
        batches = inputs.batches(0, is_loose=True)
    return list(islice(_answered(inputs, part, batches), count))


def inferred_cases(programs: StaffPrograms, part: CasesPart, seed: int) -> Iterator[Case]:
    """Yield new cases that keep to all that the visible ones have in common."""
    inputs = InferredInputs(programs, part)
    return _answered(inputs, part, inputs.batches(seed))


def _answered(
    inputs: InferredInputs, part: CasesPart, batches: Iterator[list[str]]
) -> Iterator[Case]:
    """Yield a case for each new input that has an answer, until a whole batch gives none."""
    answers = inputs.answers
    if not answers.are_possible:
        return
    known = {tuple(answers.text.write(case).split()) for case in part.spec.cases}
    number = 0
    for batch in batches:
        new = []
        for given in batch:
            if tuple(given.split()) not in known:
                known.add(tuple(given.split()))
                new.append(given)
        before = number
        checked = answers.checked(new, is_inferred=not part.spec.generators)
        for given, answer in zip(new, checked, strict=True):
            if answer is not None and (part.spec.generators or inputs.is_followed(given, answer)):
                number += 1
                yield _named(answers.text.read(given, answer), number)
        if number == before:
            return


def _named(case: Case, number: int) -> Case:
    return replace(case, group=GROUP, name=f"{GROUP}-{number}")


def _generated_batches(programs: StaffPrograms, part: CasesPart) -> Iterator[list[str]]:
    streams = [_stream(programs, generator) for generator in part.spec.generators]
    in_turn = chain.from_iterable(zip_longest(*streams))
    while batch := list(islice(in_turn, BATCH)):
        yield [given for given in batch if given is not None and len(given) <= MOST_LENGTH]


def _stream(programs: StaffPrograms, generator: Generator) -> Iterator[str]:
    if isinstance(generator, Hook):
        for _, given in generated(generator, seed=0):
            yield given
        return
    for number in count():
        printed = _run_generator(programs, generator, number)
        if not printed:
            return
        yield from printed


def _run_generator(programs: StaffPrograms, path: Path, number: int) -> list[str]:
    """Return what a generator program prints for one batch of seeds."""

    def work() -> bytes:
        program = programs.generator(path)
        if program is None:
            return to_json([])
        rng = Random(number)
        commands = []
        for _ in range(BATCH):
            seed = str(rng.randrange(2**31))
            case = Case("", "", "", "", arguments=(seed,))
            commands.append(command_for_cases(programs.assignment, program, [case]))
        runs = programs.sandbox.map(programs.sandbox.run, commands)
        return to_json([from_bytes(run.stdout) for run in runs if run.succeeded])

    facts = "generated", contents_of(path), programs.assignment.build, number
    return from_json(once(programs.cache, facts, work), list[str])
