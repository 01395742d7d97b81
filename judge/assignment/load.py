"""Finds an assignment and loads it. Whatever is wrong with it is refused here."""

import os
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from judge.assignment.casefile import distinct
from judge.assignment.parts import File, read_hook, read_part, read_path
from judge.assignment.schema import AssignmentFile, WrongEntry
from judge.assignment.tree import read_tree
from judge.errors import AssignmentError
from judge.model import (
    Assignment,
    BuildRules,
    Case,
    Comparison,
    Hook,
    Kind,
    Limits,
    Part,
    RequiredProgram,
    WrongSolution,
)
from judge.programs.languages import EXECUTABLE, languages
from judge.storage.yamlfile import Keys, YamlFile
from judge.text import suggestion

FILE_NAME = "assignment.yaml"
WALL_PER_CPU_SECOND = 4
TREE_LIMITS = Limits(cpu_seconds=5, wall_seconds=20, memory_mb=1024)


def load_assignment(name_or_path: str) -> Assignment:
    path = find_assignment(name_or_path)
    return _load_tree(path) if path.is_dir() else _load_file(YamlFile(path, AssignmentFile))


def bundled_folder() -> Path:
    return Path(str(files("ccc_judge_data.cases")))


def bundled() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(bundled_folder().glob(f"*/{FILE_NAME}"))}


def find_assignment(name_or_path: str) -> Path:
    if name_or_path in bundled():
        return bundled()[name_or_path]
    path = Path(name_or_path)
    if not path.exists():
        raise AssignmentError(
            f"'{name_or_path}' is neither a path nor a bundled assignment ({', '.join(bundled())})"
        )
    names = (path / name for name in (FILE_NAME, "assignment.yml"))
    return next((name for name in names if name.is_file()), path)


def files_of(parts: Iterable[Part]) -> Iterator[Path]:
    for part in parts:
        yield from {path for case in part.cases for path in case.files}
        tools = (*part.hooks.values(), *part.generators)
        yield from (tool.file if isinstance(tool, Hook) else tool for tool in tools)


def _load_tree(folder: Path) -> Assignment:
    if not (cases := distinct(read_tree(folder))):
        raise AssignmentError(f"{folder} holds neither an {FILE_NAME} nor any NAME.in files")
    part = Part("main", 100, role="main", cases=cases)
    private = (bundled_folder().parent, folder)
    name = os.path.basename(os.path.abspath(folder))
    return Assignment(
        name, (RequiredProgram("main", cases[0]),), (part,), private, limits=TREE_LIMITS
    )


def _load_file(file: File) -> Assignment:
    entry = file.value
    _check_names(file)
    if entry.tolerance and entry.compare not in (None, "tokens"):
        raise file.error("a tolerance needs 'compare: tokens'", "tolerance")
    reference = read_path(file, entry.reference, "reference") if entry.reference else None
    parts = tuple(read_part(file, index) for index in range(len(entry.parts)))
    if any(part.kind is Kind.PLAYED for part in parts) and entry.player is None:
        raise file.error("a part is 'played', but the key 'player' is missing")
    wrong = tuple(_wrong_solutions(file, reference))
    limits = asdict(entry.limits)
    limits["wall_seconds"] = (
        entry.limits.wall_seconds or WALL_PER_CPU_SECOND * limits["cpu_seconds"]
    )
    player = entry.player
    return Assignment(
        name=entry.name,
        roles=_roles(file, parts),
        parts=parts,
        private=(
            bundled_folder().parent,
            file.path.parent,
            *([reference] if reference else []),
            *files_of(parts),
            *(solution.path for solution in wrong),
        ),
        reference=reference,
        limits=Limits(**limits),
        comparison=Comparison(entry.compare or ("tokens" if entry.tolerance else "exact")),
        tolerance=entry.tolerance,
        build=BuildRules(
            tuple(_language(file, name, "languages") for name in entry.languages),
            {_language(file, name, "flags", name): (*entry.flags[name],) for name in entry.flags},
            tuple(entry.packages),
        ),
        player=read_hook(file, player.function, "player", "function") if player else None,
        playable=read_hook(file, player.playable, "player", "playable")
        if player and player.playable
        else None,
        rubric=tuple(entry.rubric),
        wrong=wrong,
    )


def _roles(file: File, parts: tuple[Part, ...]) -> tuple[RequiredProgram, ...]:
    """A program's sample is its first case. Without any cases, there is one program."""
    samples: dict[str, Case] = {}
    for part in parts:
        if part.cases:
            samples.setdefault(part.role, part.cases[0])
    player = file.value.player
    given, words = (player.sample_input, player.sample_words) if player else ("", "")
    samples = samples or {"main": Case("", "sample", given, words)}
    return tuple(RequiredProgram(name, sample) for name, sample in samples.items())


def _check_names(file: File) -> None:
    names = [part.name for part in file.value.parts]
    for index, name in enumerate(names):
        if name.lower() in map(str.lower, names[:index]):
            raise file.error("two parts have this name", "parts", index, "name")
    mentions: list[tuple[str, Keys]] = [
        (name, ("rubric", index, "parts"))
        for index, criterion in enumerate(file.value.rubric)
        for name in criterion.parts
    ]
    mentions += [
        (name, ("parts", index, "classes", position))
        for index, part in enumerate(file.value.parts)
        for position, required in enumerate(part.classes)
        for name in [required.part, *(member.part for member in required.members)]
    ]
    for name, keys in mentions:
        _check_part(name, names, file, keys)


def _check_part(name: str, names: list[str], file: YamlFile[Any], keys: Keys) -> None:
    if name and name not in names:
        raise file.error(f"there is no part '{name}'. {suggestion(name, names)}", *keys)


def _language(file: File, name: str, *keys: str) -> str:
    known = {language.name.lower(): language.name for language in languages()}
    known[EXECUTABLE] = EXECUTABLE
    if name.lower() not in known:
        raise file.error(f"unknown language '{name}'. {suggestion(name, known.values())}", *keys)
    return known[name.lower()]


def _wrong_solutions(file: File, reference: Path | None) -> Iterator[WrongSolution]:
    entries: list[tuple[WrongEntry, YamlFile[Any], Keys]] = []
    for index, item in enumerate(file.value.wrong):
        if isinstance(item, str):
            listed = YamlFile(read_path(file, item, "wrong", index), list[WrongEntry])
            entries += [(entry, listed, (number,)) for number, entry in enumerate(listed.value)]
        else:
            entries.append((item, file, ("wrong", index)))
    for entry, source, keys in entries:
        path = read_path(source, entry.path, *keys, "path") if entry.path else reference
        if path is None or not (entry.path or (entry.edits and entry.name)):
            message = "a wrong solution needs a 'path', or a 'name' and 'edits' of the reference"
            raise source.error(message, *keys)
        _check_part(entry.part, [part.name for part in file.value.parts], source, keys)
        edits = tuple((edit.file, edit.old, edit.new) for edit in entry.edits)
        yield WrongSolution(entry.name or path.stem, entry.sentence, path, edits, entry.part)
