"""Makes cases from an assignment's generators."""

import inspect
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, repeat
from pathlib import Path
from random import Random

from judge.authoring.answers import answer, generated_inputs
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Hook, Options, Part
from judge.storage import hooks
from judge.text import suggestion


def describe_kinds(part: Part) -> dict[str, str]:
    def describe(generator: Hook | Path) -> str:
        if isinstance(generator, Path):
            return f"What {generator.name} prints."
        return (inspect.getdoc(hooks.load(generator)) or "").partition("\n")[0]

    return {hooks.kind_of(generator): describe(generator) for generator in part.generators}


def generate(
    assignment: Assignment,
    options: Options,
    part: Part,
    kinds: Sequence[str],
    seed: int,
    count: int,
) -> list[Case]:
    """Takes a case from each kind in turn."""
    known = {hooks.kind_of(generator): generator for generator in part.generators}
    if not known:
        raise AssignmentError(f"Part {part.name} names no generators")
    for kind in kinds:
        if kind not in known:
            raise AssignmentError(
                f"Part {part.name} has no kind '{kind}'. {suggestion(kind, known)}"
            )
    turns = list(islice(cycle(dict.fromkeys(kinds or known)), count))

    def stream(kind: str) -> Iterator[tuple[str, str]]:
        if isinstance(generator := known[kind], Hook):
            return hooks.generated(generator, seed)
        rng = Random(f"{seed} {kind}")
        seeds = [rng.randrange(2**31) for _ in range(turns.count(kind))]
        return zip(repeat(""), generated_inputs(assignment, options, generator, seeds))

    streams = {kind: stream(kind) for kind in dict.fromkeys(turns)}
    cases = []
    for number, kind in enumerate(turns, start=1):
        label, given = next(streams[kind])
        name = "-".join(filter(None, [kind, label, f"{seed}.{number}"]))
        cases.append(Case("generated", name, given, "", unanswered=True))
    return answer(assignment, options, part, cases)
