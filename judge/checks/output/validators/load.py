"""Reads a part's `checker` or `interactor`."""

from dataclasses import replace

from judge.checks.output.spec import OutputSpec
from judge.checks.output.validators.spec import Validator
from judge.checks.source import Source


def read_validator(checker: str, interactor: str, source: Source) -> Validator | None:
    """Return the validator that a part names, if it names one."""
    if checker and interactor:
        raise source.at("checker").error("a part has a 'checker' or an 'interactor', not both")
    if checker:
        return Validator(source.at("checker").path(checker))
    if interactor:
        return Validator(source.at("interactor").path(interactor), is_interactive=True)
    return None


def with_validator(spec: OutputSpec, validator: Validator, source: Source) -> OutputSpec:
    """Hand the cases to the validator. They need no answers."""
    cases = tuple(replace(case, unanswered=False) for case in spec.cases)
    return replace(spec, cases=cases, validator=validator)
