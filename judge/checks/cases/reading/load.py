"""Reads a part that has `cases`."""

import glob
from pathlib import Path
from typing import Any, Literal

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
from judge.checks.place import Place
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


def read_spec(name: str, entry: CasesEntry, source: Place) -> CasesSpec:
    for key, needed in NEEDS.items():
        if getattr(entry, key) and not getattr(entry, needed):
            raise source.at(key).error(f"'{key}' is of no use without '{needed}'")
    hooks: dict[str, Any] = {}
    for key in HOOK_KEYS:
        if getattr(entry, key):
            hooks[key] = source.at(key).hook(getattr(entry, key))

    generators: list[Generator] = []
    for index, text in enumerate(entry.generators):
        place = source.at("generators", index)
        generators.append(place.hook(text) if ":" in text else place.path(text))
    cases = require_distinct(_read_all_cases(name, entry, hooks.get("solver"), source))
    weights = tuple(entry.facts.items())
    spec = CasesSpec(cases, tuple(generators), memory=entry.memory, fact_weights=weights, **hooks)
    if entry.checker or entry.interactor:
        from judge.checks.cases.validators.load import with_validator

        return with_validator(spec, entry.checker, entry.interactor, source)
    if entry.generators and all(case.has_files or case.has_pattern for case in cases):
        raise source.at("generators").error(
            "a generated case has only input and an exact output, but each case of this part has "
            "files or a pattern, so a right program could fail it"
        )
    return spec


def _read_all_cases(name: str, entry: CasesEntry, solver: Hook | None, source: Place) -> list[Case]:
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
    path: Path, name: str, solver: Hook | None, place: Place, needs_answers: bool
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
