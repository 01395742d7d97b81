"""Reads one part of an assignment file."""

import glob
from pathlib import Path

from judge.assignment.casefile import distinct, read_case, read_cases
from judge.assignment.schema import AssignmentFile, CaseFile
from judge.assignment.tree import read_tree
from judge.model import Case, Hook, Kind, Part
from judge.model.requirements import TYPES
from judge.storage.yamlfile import YamlFile
from judge.text import suggestion

HOOK_KEYS = ("solver", "locator", "shrinker", "misreadings", "predictor", "thorough")
NEEDS = {"shrinker": "solver", "misreadings": "predictor", "predictor": "misreadings"}
File = YamlFile[AssignmentFile]


def read_part(file: File, index: int) -> Part:
    entry, keys = file.value.parts[index], ("parts", index)
    kinds = [kind for kind in Kind if getattr(entry, kind)]
    if len(kinds) != 1:
        raise file.error(f"a part needs exactly one of these keys: {', '.join(Kind)}", *keys)
    [kind] = kinds
    belongs = dict.fromkeys([*HOOK_KEYS, "generators", "program"], "cases") | {"driver": "classes"}
    for key, needed in [*belongs.items(), *NEEDS.items()]:
        if getattr(entry, key) and not getattr(entry, needed):
            raise file.error(f"'{key}' is of no use without '{needed}'", *keys, key)
    if file.value.rubric and entry.points is not None:
        raise file.error("with a rubric, the marks come from its weights", *keys, "points")
    if not file.value.rubric and entry.points is None:
        raise file.error("the key 'points' is missing", *keys)

    _check_types(file, index)
    named = [key for key in HOOK_KEYS if getattr(entry, key)]
    hooks = {key: read_hook(file, getattr(entry, key), *keys, key) for key in named}
    driver = [entry.driver] if isinstance(entry.driver, str) else entry.driver
    return Part(
        name=entry.name,
        points=entry.points or 0,
        kind=kind,
        role=(entry.program or entry.name) if kind is Kind.CASES else "",
        cases=distinct(_read_all_cases(file, index, hooks.get("solver"))),
        hooks=hooks,
        generators=tuple(
            (read_hook if ":" in text else read_path)(file, text, *keys, "generators", position)
            for position, text in enumerate(entry.generators)
        ),
        classes=tuple(entry.classes),
        driver=tuple(read_path(file, text, *keys, "driver") for text in driver if text),
        files=tuple(entry.files),
        style=entry.style,
    )


def _check_types(file: File, index: int) -> None:
    classes = file.value.parts[index].classes
    known = [*(required.name for required in classes), *TYPES]
    for position, required in enumerate(classes):
        for number, member in enumerate(required.members):
            for text in "|".join([*member.type, *member.takes, *member.returns]).split("|"):
                if (name := text.replace("[]", "").strip()) and name not in known:
                    keys = "parts", index, "classes", position, "members", number
                    raise file.error(f"unknown type '{name}'. {suggestion(name, known)}", *keys)


def read_path(file: File, text: str, *keys: str | int) -> Path:
    path = (file.path.parent / text).resolve()
    if not path.exists():
        raise file.error(f"{path} does not exist", *keys)
    return path


def read_hook(file: File, text: str, *keys: str | int) -> Hook:
    name, _, function = text.rpartition(":")
    path = (file.path.parent / name).resolve()
    if not path.is_file():
        message = f"'{text}' must be an existing file and a function, as in 'tools.py:solve'"
        raise file.error(message, *keys)
    reference = (
        [(file.path.parent / file.value.reference).resolve()] if file.value.reference else []
    )
    return Hook(path, function, (path.parent, *reference))


def _read_all_cases(file: File, index: int, solver: Hook | None) -> list[Case]:
    entry, folder = file.value.parts[index], file.path.parent
    cases: list[Case] = []
    seen: set[Path] = set()
    for position, item in enumerate(entry.cases):
        keys = ("parts", index, "cases", position)
        if not isinstance(item, str):
            cases.append(read_case(item, "cases", solver, file, keys))
            continue
        paths = [folder / match for match in glob.glob(item, root_dir=folder, recursive=True)]
        if not paths:
            raise file.error(f"no file matches '{item}'", *keys)
        for path in sorted(set(paths) - seen):
            if path.is_dir():
                if not (found := read_tree(path, path.name)):
                    raise file.error(f"the folder {path} holds no NAME.in files", *keys)
                cases += found
                continue
            case_file = YamlFile(path, CaseFile)
            if case_file.value.part.lower() != entry.name.lower():
                message = (
                    f"this is for '{case_file.value.part}', but is listed under Part {entry.name}"
                )
                raise case_file.error(message, "part")
            cases += read_cases(case_file, solver)
        seen.update(paths)
    return cases
