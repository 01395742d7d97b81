"""Completes a loaded assignment with all that only running the teacher's programs can give."""

from dataclasses import dataclass, replace

from judge.authoring.answers import (
    Answer,
    answered,
    check_written_answers,
    doubtful_cases,
    find_answers,
)
from judge.authoring.generate import generate
from judge.authoring.own_programs import opened, staff_session
from judge.authoring.provided_code import needs_trying, refuse_broken_drivers, refuse_stubs
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CasesPart, CasesSpec, parts_with_cases
from judge.checks.session import Session
from judge.judging import groups
from judge.judging.fingerprint import cache_key
from judge.model import Assignment, Case, Hook, Options, Part, RequiredProgram, WrongSolution
from judge.storage import hooks
from judge.storage.cache import Cache
from judge.storage.jsonfile import from_json, to_json

THOROUGH_CASES = 500
TRIAL_CASES = 20  # on which a submission must also match a wrong solution to be named after it


@dataclass(frozen=True)
class _Prepared:
    """What the teacher's programs gave, as the cache keeps it."""

    samples: list[Answer | None]  # the answer to each program's sample, if it lacks one
    answers: dict[str, list[Answer | None]]  # by part
    generated: dict[str, list[tuple[str, str]]]  # by part: inputs with their answers
    wrong: list[dict[str, list[str]]]  # for each wrong solution, by part: what it prints


def prepare(assignment: Assignment, options: Options) -> Assignment:
    """Return the assignment with all its answers, and with what explaining needs."""
    assignment = _with_answers(assignment, options)
    for part in parts_with_cases(assignment):
        if part.spec.fact_weights and not part.spec.left_out:
            from judge.authoring.marked_lines import refuse_idle_weights

            refuse_idle_weights(assignment, part)
    return assignment


def _with_answers(assignment: Assignment, options: Options) -> Assignment:
    if not _needs_programs(assignment, options):
        return assignment
    cache = Cache(options.cache, "assignments")
    key = cache_key(assignment, replace(options, programs={}, invocation=""))
    stored = cache.get(key)
    if stored:
        return _completed(assignment, from_json(stored, _Prepared))

    prepared = _answer_and_generate(assignment, options)
    with_answers = _completed(assignment, prepared)
    refuse_stubs(assignment, with_answers, options)
    refuse_broken_drivers(with_answers, options)
    if _names_wrong_solutions(assignment, options):
        outputs = [_outputs_by_part(with_answers, options, wrong) for wrong in assignment.wrong]
        prepared = replace(prepared, wrong=outputs)
    cache.put(key, to_json(prepared))
    return _completed(assignment, prepared)


def load_all_hooks(assignment: Assignment) -> None:
    """Refuse a hook that does not load now, and not in the middle of a class."""
    for named in assignment.code:
        if isinstance(named, Hook):
            hooks.load(named)


def _names_wrong_solutions(assignment: Assignment, options: Options) -> bool:
    return options.explain and bool(assignment.wrong and parts_with_cases(assignment))


def _count_to_generate(assignment: Assignment, options: Options, spec: CasesSpec) -> int:
    can_answer = assignment.reference or spec.solver
    if spec.thorough or not (spec.generators and can_answer):
        return 0
    if options.thorough:
        return THOROUGH_CASES
    if _names_wrong_solutions(assignment, options):
        return TRIAL_CASES
    return 0


def _needs_programs(assignment: Assignment, options: Options) -> bool:
    if _names_wrong_solutions(assignment, options) or needs_trying(assignment):
        return True
    if any(role.sample.unanswered for role in assignment.roles):
        return True
    for part in parts_with_cases(assignment):
        spec = part.spec
        has_only_hooks = spec.solver and spec.generators == spec.generator_hooks
        if _count_to_generate(assignment, options, spec) and not has_only_hooks:
            return True
        if any(case.unanswered for case in spec.cases) or doubtful_cases(assignment, part):
            return True
    return False


def _answer_and_generate(assignment: Assignment, options: Options) -> _Prepared:
    prepared = _Prepared([], {}, {}, [])
    known: dict[tuple[str, Case], Answer | None] = {}  # by role
    for part in parts_with_cases(assignment):
        check_written_answers(assignment, options, part)
        answers = find_answers(assignment, options, part, part.spec.cases)
        prepared.answers[part.name] = answers
        for case, given in zip(part.spec.cases, answers, strict=True):
            known[part.role, case] = given
        count = _count_to_generate(assignment, options, part.spec)
        if count:
            extra = generate(assignment, options, part, seed=0, count=count)
            prepared.generated[part.name] = [(case.input, case.expected) for case in extra]

    # The samples tell the programs apart, also where the user has left them out of the cases.
    for role in assignment.roles:
        given = known.get((role.name, role.sample))
        prepared.samples.append(given or _answer_sample(assignment, options, role))
    return prepared


def _answer_sample(
    assignment: Assignment, options: Options, role: RequiredProgram
) -> Answer | None:
    if not role.sample.unanswered:
        return None
    part = Part(role.name, "", CasesSpec((role.sample,)), role.name, role.provided)
    [given] = find_answers(assignment, options, part, [role.sample])
    return given


def _outputs_by_part(
    assignment: Assignment, options: Options, wrong: WrongSolution
) -> dict[str, list[str]]:
    """Record what a wrong solution prints, so that a submission like it can be recognised."""
    outputs: dict[str, list[str]] = {}
    with opened(wrong) as path:
        for group in filter(parts_with_cases, groups.split(assignment)):
            with staff_session(path, group, options) as session:
                outputs |= _outputs_in(session)
    return outputs


def _outputs_in(session: Session) -> dict[str, list[str]]:
    from judge.feedback.explain.twins import signature

    outputs = {}
    for part in parts_with_cases(session.assignment):
        if not session.obstacle(part.role):
            program = session.program(session.choices[part.role].candidates[0])
            runs = run_cases(session, program, part, _compared_cases(part))
            outputs[part.name] = list(map(signature, runs))
    return outputs


def _compared_cases(part: CasesPart) -> list[Case]:
    return [*part.spec.cases, *part.spec.extra_cases[:TRIAL_CASES]]


def _completed(assignment: Assignment, prepared: _Prepared) -> Assignment:
    parts = {part.name: part for part in assignment.parts}
    for part in parts_with_cases(assignment):
        cases = map(answered, part.spec.cases, prepared.answers[part.name])
        extra = []
        for number, (given, expected) in enumerate(prepared.generated.get(part.name, [])):
            extra.append(Case("generated", f"{part.name}-{number}", given, expected))
        spec = replace(part.spec, cases=tuple(cases), extra_cases=tuple(extra))
        parts[part.name] = replace(part, spec=spec)

    roles = []
    for role, sample_answer in zip(assignment.roles, prepared.samples, strict=True):
        roles.append(replace(role, sample=answered(role.sample, sample_answer)))
    wrong = list(assignment.wrong)
    for index, by_part in enumerate(prepared.wrong):
        outputs: dict[Case, str] = {}
        for name, printed in by_part.items():
            outputs.update(zip(_compared_cases(parts[name]), printed, strict=True))
        wrong[index] = replace(wrong[index], outputs=outputs)
    return replace(assignment, parts=tuple(parts.values()), roles=tuple(roles), wrong=tuple(wrong))
