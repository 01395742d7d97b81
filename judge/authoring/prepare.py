"""Completes a loaded assignment with all that only running the teacher's programs can give."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from judge.authoring.answers import (
    ModelOutput,
    answered,
    check_written_answers,
    doubtful_cases,
    model_outputs,
)
from judge.authoring.generate import generate
from judge.authoring.own_programs import staff_session
from judge.authoring.provided_code import check_provided_code, provides_code
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CasesPart, CasesSpec, has_cases, parts_with_cases
from judge.checks.cases.staff_programs import with_edits
from judge.judging import groups
from judge.judging.fingerprint import cache_key
from judge.model import Assignment, Case, Hook, Options, Part, RequiredProgram, WrongSolution
from judge.storage import hooks
from judge.storage.cache import Cache, key_of
from judge.storage.jsonfile import from_json, to_json

THOROUGH_CASES = 500
TRIAL_CASES = 20  # on which a submission must also match a wrong solution to be named after it

Value = TypeVar("Value")


def prepare(loaded: Assignment, options: Options) -> Assignment:
    """Return the assignment with all its answers, and with what explaining needs."""
    steps = _Steps(loaded, options)
    parts = tuple(steps.answered_part(part) if has_cases(part) else part for part in loaded.parts)
    assignment = replace(loaded, parts=parts, roles=tuple(map(steps.answered_role, loaded.roles)))
    if provides_code(assignment):
        steps.kept("provided", type(None), lambda: check_provided_code(loaded, assignment, options))
    if steps.names_wrong_solutions:
        wrong = tuple(steps.with_outputs(assignment, each) for each in assignment.wrong)
        assignment = replace(assignment, wrong=wrong)
    for part in parts_with_cases(assignment):
        if part.spec.fact_weights and not part.spec.left_out:
            from judge.authoring.marked_lines import refuse_idle_weights

            refuse_idle_weights(assignment, part)
    return assignment


def load_all_hooks(assignment: Assignment) -> None:
    """Refuse a hook that does not load now, and not in the middle of a class."""
    for named in assignment.code:
        if isinstance(named, Hook):
            hooks.load(named)


class _Steps:
    """The steps that run the teacher's programs. The cache keeps what each one gives."""

    def __init__(self, loaded: Assignment, options: Options) -> None:
        has_wrong_solutions = bool(loaded.wrong and parts_with_cases(loaded))
        self.names_wrong_solutions = options.explain and has_wrong_solutions
        self._loaded = loaded
        self._options = options
        self._answered: dict[tuple[str, Case], Case] = {}  # by role, and the case as it was loaded

    def kept(self, name: object, form: type[Value], work: Callable[[], Value]) -> Value:
        cache, key = Cache(self._options.cache, "assignments"), key_of((self._key, name))
        if stored := cache.get(key):
            return from_json(stored, form)
        value = work()
        cache.put(key, to_json(value))
        return value

    @cached_property
    def _key(self) -> str:
        return cache_key(self._loaded, replace(self._options, programs={}, invocation=""))

    def answered_part(self, part: CasesPart) -> CasesPart:
        """Return the part with answers to its cases, and with any generated cases that it needs."""
        given = self._loaded, self._options, part
        if doubtful_cases(self._loaded, part):
            self.kept(("repeats", part.name), type(None), partial(check_written_answers, *given))
        cases = self._answered_cases(("answers", part.name), part)
        extra: list[Case] = []
        if count := self._count_to_generate(part.spec):
            pairs = self.kept(
                ("generated", part.name),
                list[tuple[str, str]],
                lambda: [(case.input, case.expected) for case in generate(*given, 0, count)],
            )
            extra = [Case("generated", f"{part.name}-{n}", *pair) for n, pair in enumerate(pairs)]
        return replace(part, spec=replace(part.spec, cases=cases, extra_cases=tuple(extra)))

    def answered_role(self, role: RequiredProgram) -> RequiredProgram:
        """A sample tells the programs apart, also where the user has left it out of the cases."""
        if (role.name, role.sample) in self._answered:
            return replace(role, sample=self._answered[role.name, role.sample])
        part = Part(role.name, "", CasesSpec((role.sample,)), role.name, role.provided)
        return replace(role, sample=self._answered_cases(("sample", role.name), part)[0])

    def with_outputs(self, assignment: Assignment, wrong: WrongSolution) -> WrongSolution:
        """Record what a wrong solution prints, so that a submission like it can be recognised."""
        name = "wrong", assignment.wrong.index(wrong)
        work = partial(_signatures, assignment, self._options, wrong)
        by_part = self.kept(name, dict[str, list[str]], work)
        outputs: dict[Case, str] = {}
        for part in parts_with_cases(assignment):
            outputs.update(zip(_compared_cases(part), by_part.get(part.name, []), strict=False))
        return replace(wrong, outputs=outputs)

    def _answered_cases(self, name: object, part: CasesPart) -> tuple[Case, ...]:
        cases = part.spec.cases
        if not any(case.unanswered for case in cases):
            return cases
        work = partial(model_outputs, self._loaded, self._options, part, cases)
        for case, output in zip(
            cases, self.kept(name, list[ModelOutput | None], work), strict=True
        ):
            self._answered[part.role, case] = answered(case, output)
        return tuple(self._answered[part.role, case] for case in cases)

    def _count_to_generate(self, spec: CasesSpec) -> int:
        if spec.thorough or not (spec.generators and (self._loaded.reference or spec.solver)):
            return 0
        if self._options.thorough:
            return THOROUGH_CASES
        return TRIAL_CASES if self.names_wrong_solutions else 0


def _signatures(
    assignment: Assignment, options: Options, wrong: WrongSolution
) -> dict[str, list[str]]:
    """Return what a wrong solution does on each case, by part."""
    from judge.feedback.explain.twins import signature

    signatures = {}
    with with_edits(wrong) as path:
        for group in filter(parts_with_cases, groups.split(assignment)):
            with staff_session(path, group, options) as session:
                for part in parts_with_cases(group):
                    if not session.why_not_runnable(part.role):
                        program = session.program(session.choices[part.role].candidates[0])
                        runs = run_cases(session, program, part, _compared_cases(part))
                        signatures[part.name] = list(map(signature, runs))
    return signatures


def _compared_cases(part: CasesPart) -> list[Case]:
    return [*part.spec.cases, *part.spec.extra_cases[:TRIAL_CASES]]
