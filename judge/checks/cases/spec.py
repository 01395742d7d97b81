"""A part with cases, as it is loaded, and what a run of one of them leaves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from judge.checks.cases.validators.spec import Validator
from judge.checks.cases.written import WrongFile
from judge.checks.crashes import Crash
from judge.errors import AssignmentError
from judge.model import Assignment, Case, Hook, Location, Part, Result, Verdict
from judge.storage import hooks

if TYPE_CHECKING:
    from judge.checks.cases.facts.checking import OwnText
    from judge.checks.cases.facts.shares import Loss

LEAK = "memory-leak"  # the key of a `MemoryFault` that is a leak

Generator = Hook | Path  # a function, or a program


@dataclass(frozen=True)
class CasesSpec:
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
    fact_weights: tuple[tuple[str, float], ...] = ()  # for the kinds of line that hold each text
    left_out: tuple[Case, ...] = field(default=(), compare=False)  # by --only or --cases

    @property
    def generator_hooks(self) -> tuple[Hook, ...]:
        return tuple(each for each in self.generators if isinstance(each, Hook))

    @property
    def known_cases(self) -> tuple[Case, ...]:
        """The cases that show what the part's answers are like."""
        return (*self.cases, *(case for case in self.left_out if not case.unanswered))

    def solve(self, given: str) -> str:
        """Return the solver's answer. Raises ValueError for input that is not allowed."""
        if self.solver is None:
            raise AssignmentError("This part names no solver, so it has no answers to give")
        return str(hooks.load(self.solver)(given))


CasesPart = Part[CasesSpec]


@dataclass(frozen=True)
class Facts:
    """What a failing run gets wrong."""

    losses: list["Loss"]
    own_text: "list[OwnText]" = field(default_factory=list)
    restore: Callable[[], str] | None = None  # gives the output in the answers' own words
    has_earned: bool = False  # for a fact, and not just for printing nothing


@dataclass(frozen=True)
class MemoryFault:
    """A memory error or a leak."""

    key: str  # of its findings
    error: str  # in words
    location: Location | None
    code: str  # on that line
    is_only_fault: bool = False  # the answer was right


@dataclass(frozen=True)
class CaseRun:
    """A result with the output behind it, which is too big to keep as evidence."""

    case: Case
    result: Result
    output: str | None = None  # its start; None if the case did not run
    waited_seconds: float = 0  # the time limit that stopped it, if one did
    whole_output: str | None = None  # in which facts are looked for; None if it can earn nothing
    written: dict[str, bytes] = field(default_factory=dict)  # the expected files that it left
    chose_status: bool = False  # it ended by its own choice, though with another status than 0
    turns: tuple[str, ...] = ()  # what a dialogue printed before each line, and at its end
    works_when_typed: bool = False  # `whole_output` is then of that run
    facts: Facts | None = None
    printed: str | None = None  # what it really printed, where `output` has the slips taken out
    wrong_file: WrongFile | None = None
    memory_fault: MemoryFault | None = None
    crash: Crash | None = None  # what it said, if its verdict is that it crashed

    @property
    def is_right(self) -> bool:
        return self.result.has_right_answer

    def earning_nothing(self) -> "CaseRun":
        return replace(self, result=self.result.earning_nothing(), facts=Facts([]))

    def overruled(self, verdict: Verdict, message: str) -> "CaseRun":
        """Return it with a verdict that sets its output aside."""
        return CaseRun(self.case, self.result.overruled(verdict, message), self.output)


def is_input_alone(case: Case) -> bool:
    """Whether the case is wholly described by its input, as hooks and shapes assume."""
    return case.is_plain and not (case.arguments or case.exit_status)


def has_cases(part: Part[Any]) -> bool:
    return isinstance(part.spec, CasesSpec)


def parts_with_cases(assignment: Assignment) -> list[CasesPart]:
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
