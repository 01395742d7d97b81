"""Reads a part that has `cases`."""

import glob
from pathlib import Path
from typing import Literal

from msgspec import field

from judge.checks.cases.reading.casefile import (
    CaseEntry,
    CaseFile,
    read_case,
    read_cases,
    require_distinct,
)
from judge.checks.cases.reading.tree import read_tree
from judge.checks.cases.spec import CasesSpec, Generator
from judge.checks.cases.validators.load import read_validator, with_validator
from judge.checks.source import Source
from judge.errors import AssignmentError
from judge.model import Case, Hook
from judge.model.records import Name, Points, Record
from judge.storage.yamlfile import YamlFile

HOOK_KEYS = ("solver", "locator", "shrinker", "misreadings", "predictor", "thorough")
NEEDS = {"shrinker": "solver", "misreadings": "predictor", "predictor": "misreadings"}


class CasesEntry(Record):
    cases: list[str | CaseEntry] = field(default_factory=list)
    program: str = ""
    generators: list[str] = field(default_factory=list)
    solver: str = ""
    locator: str = ""
    shrinker: str = ""
    misreadings: str = ""
    predictor: str = ""
    thorough: str = ""
    checker: str = ""
    interactor: str = ""
    memory: bool | Literal["strict"] = False
    facts: dict[Name, Points] = field(default_factory=dict)


def read_spec(name: str, entry: CasesEntry, source: Source) -> CasesSpec:
    for key, needed in NEEDS.items():
        if getattr(entry, key) and not getattr(entry, needed):
            raise source.at(key).error(f"'{key}' is of no use without '{needed}'")
    hooks = {}
    for key in HOOK_KEYS:
        if getattr(entry, key):
            hooks[key] = source.at(key).hook(getattr(entry, key))

    generators: list[Generator] = []
    for index, text in enumerate(entry.generators):
        place = source.at("generators", index)
        if ":" in text:
            generators.append(place.hook(text))
        else:
            generators.append(place.path(text))
    cases = _read_all_cases(name, entry, hooks.get("solver"), source)
    validator = read_validator(entry.checker, entry.interactor, source)
    _refuse_what_does_not_combine(entry, cases, source)
    spec = CasesSpec(
        require_distinct(cases),
        tuple(generators),
        extra_cases=(),
        validator=None,
        memory=entry.memory,
        fact_weights=tuple(entry.facts.items()),
        left_out=(),
        **hooks,
    )
    if validator:
        return with_validator(spec, validator, source)
    return spec


def _refuse_what_does_not_combine(entry: CasesEntry, cases: list[Case], source: Source) -> None:
    if entry.memory and entry.interactor:
        raise source.at("memory").error("'memory' can't be checked in a part with an 'interactor'")
    for case in cases:
        if (entry.checker or entry.interactor) and (case.has_pattern or case.expected_files):
            raise AssignmentError(
                f"{case.origin}: case {case.label} has 'matches' or 'expected_files', "
                "which can't be used with a 'checker' or an 'interactor'"
            )
    if entry.generators and all(case.has_files or case.has_pattern for case in cases):
        raise source.at("generators").error(
            "a generated case has only input and an exact output, but each case of this part has "
            "files or a pattern, so a right program could fail it"
        )


def _read_all_cases(
    name: str, entry: CasesEntry, solver: Hook | None, source: Source
) -> list[Case]:
    cases: list[Case] = []
    seen: set[Path] = set()
    needs_answers = not (entry.checker or entry.interactor)
    for index, item in enumerate(entry.cases):
        place = source.at("cases", index)
        if isinstance(item, CaseEntry):
            cases.append(read_case(item, "cases", solver, place))
            continue
        matches = glob.glob(item, root_dir=source.folder, recursive=True)
        if not matches:
            raise place.error(f"no file matches '{item}'")
        paths = {source.folder / match for match in matches}
        for path in sorted(paths - seen):
            cases += _read_path(path, name, solver, place, needs_answers)
        seen |= paths
    return cases


def _read_path(
    path: Path, name: str, solver: Hook | None, place: Source, needs_answers: bool
) -> list[Case]:
    """Return the cases of a case file, or of a folder of NAME.in files."""
    if path.is_dir():
        cases = read_tree(path, path.name, needs_answers)
        if not cases:
            raise place.error(f"the folder {path} holds no NAME.in files")
        return cases
    file = YamlFile(path, CaseFile)
    programs = {
        part.name.lower(): (part.program or part.name).lower() for part in place.file.value.parts
    }
    meant = (file.value.part or name).lower()
    if programs.get(meant, meant) != programs[name.lower()]:
        message = (
            f"this is for '{file.value.part}', but is listed under Part {name}, which tests "
            "another program. If the cases are for both, leave out 'part'"
        )
        raise file.error(message, "part")
    return read_cases(file, solver)
