"""Reads decisions.yaml: what the staff have decided for the whole class."""

import math
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from judge.classroom.people import Student
from judge.classroom.sheet import amount
from judge.classroom.staff_marks import StudentFinder
from judge.model import Amount, MistakeDecision
from judge.model.records import Record
from judge.storage.yamlfile import YamlFile, read_text

EXCUSED = "excused"  # an extension without an end
Nothing = Literal[""]  # what stands after a key whose entries have all been deleted


class _MistakeEntry(Record):
    cost: str = ""
    comment: str = ""


class _LateEntry(Record):
    cost: str = ""
    per: Literal["", "day"] = ""
    comment: str = ""
    extensions: dict[str, str] | list[str] | Nothing = ""


class _Entries(Record):
    mistakes: dict[str, _MistakeEntry] | Nothing = ""
    drop: list[str] | Nothing = ""
    late: _LateEntry | Nothing = ""


_File = YamlFile[_Entries]


@dataclass(frozen=True)
class LatePolicy:
    cost: Amount | None = None
    per_day: bool = False
    comment: str = ""
    extensions: dict[Student, float] = field(default_factory=dict)  # days; infinite if excused


@dataclass(frozen=True)
class ClassDecisions:
    mistakes: dict[str, MistakeDecision] = field(default_factory=dict)  # by key
    drop: tuple[str, ...] = ()  # each is part/group/case
    late: LatePolicy = field(default_factory=LatePolicy)
    # The file and line of each entry, such as ("drop", "main/cases/c3").
    places: dict[tuple[str, str], str] = field(default_factory=dict, compare=False)
    # Extensions that name nobody, with the reason.
    strangers: dict[str, str] = field(default_factory=dict)

    @cached_property
    def dropped(self) -> frozenset[str]:
        return frozenset(self.drop)


def read_decisions(path: Path, finder: StudentFinder, maximum: float) -> ClassDecisions:
    """Read the file, if there is one. Refuse a mistake in it, with its line."""
    if not path.exists() or not has_entries(read_text(path)):
        return ClassDecisions()
    file = YamlFile(path, _Entries)
    places = {("late", ""): file.place("late")}
    mistakes = {}
    for key, entry in (file.value.mistakes or {}).items():
        cost = _cost(file, entry.cost, maximum, "mistakes", key)
        mistakes[key] = MistakeDecision(cost, entry.comment.strip())
        places["mistakes", key] = file.place("mistakes", key)
    drop = file.value.drop or []
    for index, name in enumerate(drop):
        if name.count("/") < 2:
            raise file.error(f"write a case as part/group/case, not '{name}'", "drop", index)
        places["drop", name] = file.place("drop", index)
    strangers: dict[str, str] = {}
    late = _late_policy(file, finder, maximum, strangers)
    return ClassDecisions(mistakes, tuple(dict.fromkeys(drop)), late, places, strangers)


def has_entries(text: str) -> bool:
    """Say whether YAML holds more than comments."""
    return any(line.partition("#")[0].strip() not in ("", "---") for line in text.splitlines())


def _cost(file: _File, text: str, maximum: float, *keys: str) -> Amount | None:
    if not text:
        return None
    cost = amount(text)
    if cost is None or not 0 <= cost.of(maximum) <= maximum:
        message = f"a cost is marks from 0 to {maximum:g}, or a share such as 10%, not '{text}'"
        raise file.error(message, *keys, "cost")
    return cost


def _late_policy(
    file: _File, finder: StudentFinder, maximum: float, strangers: dict[str, str]
) -> LatePolicy:
    entry = file.value.late or _LateEntry()
    written = entry.extensions or {}
    if isinstance(written, list):
        written = dict.fromkeys(written, EXCUSED)
    extensions = {}
    for name, length in written.items():
        keys = "late", "extensions", name
        days = _days(length)
        if days is None:
            raise file.error(f"an extension is whole days or '{EXCUSED}', not '{length}'", *keys)
        try:
            student = finder.find(name)
        except ValueError as error:
            strangers[name] = f"{file.place(*keys)}: {error}"
            continue
        if student in extensions:
            raise file.error(f"{student.label} already has an extension", *keys)
        extensions[student] = days
    cost = _cost(file, entry.cost, maximum, "late")
    return LatePolicy(cost, entry.per == "day", entry.comment.strip(), extensions)


def _days(text: str) -> float | None:
    if text.lower() == EXCUSED:
        return math.inf
    found = re.fullmatch(r"(\d{1,4}) *(days?)?", text)
    return int(found[1]) if found else None
