"""Reads a part's `checker` or `interactor`."""

from dataclasses import replace

from judge.checks.cases.spec import CasesSpec
from judge.checks.cases.validators.sources import read_program, read_with_neighbours
from judge.checks.cases.validators.spec import Validator
from judge.checks.place import Place
from judge.errors import AssignmentError
from judge.languages.language import is_header, language_of

# These all compare a program's output with one right answer.
_KEYS_THAT_COMPARE = ("generators", "thorough", "misreadings", "shrinker", "locator")


def with_validator(spec: CasesSpec, checker: str, interactor: str, source: Place) -> CasesSpec:
    """Hand the cases to the validator. A checker gets the reference's answers, if there is one."""
    if checker and interactor:
        raise source.at("checker").error("a part has a 'checker' or an 'interactor', not both")
    if spec.memory and interactor:
        raise source.at("memory").error("'memory' can't be checked in a part with an 'interactor'")
    title = "checker" if checker else "interactor"
    for key in _KEYS_THAT_COMPARE:
        if getattr(spec, key):
            raise source.at(key).error(f"'{key}' can't be used with '{title}'")
    for case in spec.cases:
        if case.prompts or case.has_pattern or case.expected_files:
            raise AssignmentError(
                f"{case.origin}: case {case.label} has a 'dialogue', 'matches' or "
                f"'expected_files', which can't be used with '{title}'"
            )
    if interactor or not source.file.value.reference:
        spec = replace(spec, cases=tuple(replace(case, unanswered=False) for case in spec.cases))

    place = source.at(title)
    path = place.path(checker or interactor)
    if path.is_dir():
        program = replace(read_program(path), origin=place.place)
    else:
        program = read_with_neighbours(path, place.place)
        if (is_header(path) or not language_of(path)) and not _is_executable(path.read_bytes()):
            raise place.error(f"{path} is not a program in a supported language")
    if not program.files:
        raise place.error(f"{path} holds no files")
    return replace(spec, validator=Validator((program,), is_interactive=bool(interactor)))


def _is_executable(data: bytes) -> bool:
    return data.removeprefix(b"\xef\xbb\xbf").startswith((b"#!", b"\x7fELF"))
