"""Completes a loaded assignment with all that only running the teacher's programs can give."""

from dataclasses import replace
from pathlib import Path

from judge.authoring.answers import answer, with_outputs
from judge.authoring.generate import generate
from judge.checks.classes.contracts import read_driver
from judge.judging.fingerprint import fingerprint
from judge.model import Assignment, Options, Part
from judge.storage.cache import Store

THOROUGH_CASES = 500
TRIAL_CASES = 20  # on which a submission must also match a wrong solution to be named after it


def prepare(assignment: Assignment, options: Options) -> Assignment:
    for part in assignment.parts:
        read_driver(part)
    cases = [case for part in assignment.parts for case in part.cases]
    names_causes = options.explain and bool(assignment.wrong and cases)
    count = THOROUGH_CASES if options.thorough else TRIAL_CASES * names_causes
    generates = count and any(map(_needs_programs, assignment.parts))
    if not (names_causes or generates or any(case.unanswered for case in cases)):
        return assignment

    store = Store(options.cache and options.cache / "assignments")
    key = fingerprint(assignment, replace(options, programs={}, invocation=""))
    if isinstance(known := store.get(key), Assignment):
        return known
    parts = tuple(_complete(assignment, options, part, count) for part in assignment.parts)
    answered = {case.origin: case for part in parts for case in part.cases}
    roles = tuple(
        replace(r, sample=answered.get(r.sample.origin, r.sample)) for r in assignment.roles
    )
    assignment = replace(assignment, parts=parts, roles=roles)
    if names_causes:
        trials = tuple(replace(part, extra_cases=part.extra_cases[:TRIAL_CASES]) for part in parts)
        wrong = (
            with_outputs(replace(assignment, parts=trials), options, w) for w in assignment.wrong
        )
        assignment = replace(assignment, wrong=tuple(wrong))
    store.put(key, assignment)
    return assignment


def _complete(assignment: Assignment, options: Options, part: Part, count: int) -> Part:
    can_answer = assignment.reference or "solver" in part.hooks
    wanted = count and part.generators and can_answer and "thorough" not in part.hooks
    cases = answer(assignment, options, part, part.cases)
    extra = generate(assignment, options, part, (), 0, count) if wanted else []
    return replace(part, cases=tuple(cases), extra_cases=tuple(extra))


def _needs_programs(part: Part) -> bool:
    has_programs = any(isinstance(generator, Path) for generator in part.generators)
    return has_programs or (bool(part.generators) and "solver" not in part.hooks)
