"""Hands each part of an assignment file to its kind of check."""

from collections.abc import Sequence
from typing import Any

import msgspec

from judge.assignment.schema import PartEntry
from judge.checks.kinds import KINDS
from judge.checks.place import Place
from judge.model import Case, Part, RequiredProgram

ONLY_PROGRAM = "main"


def read_parts(entries: list[PartEntry], source: Place) -> list[Part[Any]]:
    parts = []
    taken = set()
    for index, entry in enumerate(entries):
        place = source.at("parts", index)
        if entry.name.lower() in taken:
            raise place.at("name").error("two parts have this name")
        taken.add(entry.name.lower())
        parts.append(_read_part(entry, place))
    return parts


def required_programs(parts: Sequence[Part[Any]]) -> tuple[RequiredProgram, ...]:
    """Return the programs that the parts name, each with its first sample, or else one program."""
    programs: dict[str, RequiredProgram] = {}
    for part in parts:
        sample = KINDS[part.kind].sample(part)
        if sample:
            program = RequiredProgram(part.role or ONLY_PROGRAM, sample, part.provided)
            programs.setdefault(part.role, program)
    any_program = programs.pop("", RequiredProgram(ONLY_PROGRAM, Case("", "sample", "", "")))
    return tuple(programs.values()) or (any_program,)


def _read_part(entry: PartEntry, source: Place) -> Part[Any]:
    kinds = [kind for key, kind in KINDS.items() if _is_given(entry, key)]
    if len(kinds) != 1:
        raise source.error(f"a part needs exactly one of these keys: {', '.join(KINDS)}")
    [kind] = kinds
    for other in KINDS.values():
        for key in other.entry.__struct_fields__:
            if other is not kind and _is_given(entry, key):
                raise source.at(key).error(f"'{key}' is of no use without '{other.key}'")
    own_keys = msgspec.convert(entry, kind.entry, from_attributes=True)
    return kind.load(entry.name, own_keys, source)


def _is_given(entry: PartEntry, key: str) -> bool:
    value = getattr(entry, key)
    return bool(value) or type(value) is int  # 0 is a value, but `compile: false` is not
