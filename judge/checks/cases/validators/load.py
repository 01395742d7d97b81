"""Reads a part's `checker` or `interactor`."""

from dataclasses import replace

from judge.checks.cases.spec import CasesSpec
from judge.checks.cases.validators.sources import read_program, read_with_neighbours
from judge.checks.cases.validators.spec import Validator
from judge.checks.source import Source
from judge.errors import AssignmentError
from judge.languages.language import languages

# These all compare a program's output with one right answer.
_KEYS_THAT_COMPARE = ("generators", "thorough", "misreadings", "shrinker", "locator")


def read_validator(checker: str, interactor: str, source: Source) -> Validator | None:
    """Return the validator that a part names, if it names one."""
    if checker and interactor:
        raise source.at("checker").error("a part has a 'checker' or an 'interactor', not both")
    if not (checker or interactor):
        return None
    place = source.at("checker" if checker else "interactor")
    path = place.path(checker or interactor)
    if path.is_dir():
        program = read_program(path, place.place)
    else:
        program = read_with_neighbours(path, place.place)
        suffixes = [suffix for language in languages() for suffix in language.suffixes]
        if path.suffix.lower() not in suffixes and not _is_executable(path.read_bytes()):
            raise place.error(f"{path} is not a program in a supported language")
    if not program.files:
        raise place.error(f"{path} holds no files")
    return Validator((program,), is_interactive=bool(interactor))


def with_validator(spec: CasesSpec, validator: Validator, source: Source) -> CasesSpec:
    """Hand the cases to the validator. A checker gets the reference's answers, if there is one."""
    for key in _KEYS_THAT_COMPARE:
        if getattr(spec, key):
            raise source.at(key).error(f"'{key}' can't be used with '{validator.title}'")
    can_answer = source.file.value.reference and not validator.is_interactive
    cases = []
    for case in spec.cases:
        if case.prompts:
            raise AssignmentError(
                f"{case.origin}: case {case.label} has a 'dialogue', "
                f"which can't be used with '{validator.title}'"
            )
        cases.append(case if can_answer else replace(case, unanswered=False))
    return replace(spec, cases=tuple(cases), validator=validator)


def _is_executable(data: bytes) -> bool:
    return data.removeprefix(b"\xef\xbb\xbf").startswith((b"#!", b"\x7fELF"))
