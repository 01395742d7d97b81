"""A part with cases, as it is loaded, and what a run of one of them leaves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal

from judge.checks.output.form.slips import Slip
from judge.checks.output.memory.report import MemoryFault
from judge.checks.output.validators.spec import Validator
from judge.checks.output.written import WrongFile
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Hook, Part, Result
from judge.storage import hooks

Generator = Hook | Path  # a function, or a program


@dataclass(frozen=True)
class OutputSpec:
    """docs/hooks.md describes the hooks."""

    cases: tuple[Case, ...]
    generators: tuple[Generator, ...] = ()
    extra_cases: tuple[Case, ...] = ()  # from generator programs, for --thorough
    solver: Hook | None = None
    locator: Hook | None = None
    shrinker: Hook | None = None
    misreadings: Hook | None = None
    predictor: Hook | None = None
    thorough: Hook | None = None
    validator: Validator | None = None  # judges each run, in place of the comparison
    memory: bool | Literal["strict"] = False  # whether a memory error or a leak fails a case

    @property
    def generator_hooks(self) -> tuple[Hook, ...]:
        return tuple(each for each in self.generators if isinstance(each, Hook))

    def solve(self, given: str) -> str:
        """Return the solver's answer. Raises ValueError for input that is not allowed."""
        if self.solver is None:
            raise AssignmentError("This part names no solver, so it has no answers to give")
        return str(hooks.load(self.solver)(given))


OutputPart = Part[OutputSpec]


@dataclass(frozen=True)
class CaseRun:
    """A result with the output behind it, which is too big to keep as evidence."""

    case: Case
    result: Result
    output: str | None = None  # its start; None if the case did not run
    waited_seconds: float = 0  # the time limit that stopped it, if one did
    # All of the output, if the program ran to its end and printed a fair amount.
    whole_output: str | None = None
    slips: dict[str, Slip] = field(default_factory=dict)  # if it fails only for these
    printed: str | None = None  # what it really printed, where `output` has the slips taken out
    wrong_file: WrongFile | None = None
    may_be_form: bool = True  # False where a file or a pattern is not met
    memory_fault: MemoryFault | None = None


def is_input_alone(case: Case) -> bool:
    """Whether the case is wholly described by its input, as hooks and shapes assume."""
    return case.is_plain and not (case.arguments or case.exit_status)


def has_cases(part: Part[Any]) -> bool:
    return isinstance(part.spec, OutputSpec)


def parts_with_cases(assignment: Assignment) -> list[OutputPart]:
    return [part for part in assignment.parts if has_cases(part)]


def generator_name(generator: Generator) -> str:
    """Return the name by which `generate --kind` knows it."""
    if isinstance(generator, Hook):
        return generator.function.replace("_", "-")
    return generator.stem.replace("_", "-")


def generated(generator: Hook, seed: int) -> Iterator[tuple[str, str]]:
    """Yield labels and inputs. Each generator has its own stream, whichever others are used."""
    yield from hooks.load(generator)(Random(f"{seed} {generator_name(generator)}"))


def generated_in_turn(generators: tuple[Hook, ...], seed: int) -> Iterator[str]:
    """Yield inputs for ever, one from each generator in turn."""
    streams = [generated(generator, seed) for generator in generators]
    while streams:
        for stream in streams:
            _, given = next(stream)
            yield given
