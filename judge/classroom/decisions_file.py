"""Reads decisions.yaml: what the staff have decided for the whole class."""

import math
import re
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from judge.assignment.select import role_named
from judge.checks.cases.spec import parts_with_cases
from judge.classroom.file_names import NEXT_DECISIONS
from judge.classroom.grade_table import Line
from judge.classroom.people import Student
from judge.classroom.sheet import amount
from judge.classroom.staff_marks import StudentFinder
from judge.marking.mark import scored_units
from judge.model import Amount, Assignment, MistakeDecision
from judge.model.records import Record
from judge.storage.yamlfile import YamlFile, read_text
from judge.text import plural, suggestion

EXCUSED = "excused"  # an extension without an end
STUDENTS = "students"
_MISTAKE_KEYS = ("cost", "comment", STUDENTS)
_EXAMPLES = {
    "mistakes": "{KEY: {cost: 3}}",
    "drop": "[PART/GROUP/CASE]",
    "late": "{cost: 10%}",
    "extensions": "[ID]",
    "programs": "{ID: {PART: FILE}}",
    "owners": "{WORK: ID}",
}
_DUE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T\s]+(\d\d?):(\d\d)(?::(\d\d))?)?")

Value = TypeVar("Value")


class _DropEntry(Record):
    case: str
    comment: str = ""


class _LateEntry(Record):
    cost: str = ""
    due: str = ""
    per: Literal["day"] | None = None
    comment: str = ""
    extensions: dict[str, str] | list[str] | str = ""


class _Entries(Record):
    """Empty text stands after a key whose entries have all been deleted."""

    mistakes: dict[str, Any] | str = ""
    drop: list[str | _DropEntry] | str = ""
    late: _LateEntry | str = ""
    programs: dict[str, dict[str, str]] | str = ""
    owners: dict[str, str | list[str]] | str = ""


@dataclass(frozen=True)
class LatePolicy:
    cost: Amount | None = None
    per_day: bool = False
    comment: str = ""
    extensions: dict[Student, float] = field(default_factory=dict)  # days; infinite if excused
    due: datetime | None = None  # the last second that is on time


@dataclass(frozen=True)
class ClassDecisions:
    mistakes: dict[str, MistakeDecision] = field(default_factory=dict)  # by key
    drop: dict[str, str] = field(default_factory=dict)  # the reason, by part/group/case
    late: LatePolicy = field(default_factory=LatePolicy)
    programs: dict[Student, dict[str, str]] = field(default_factory=dict)  # the file, by role
    # The file and line of each entry, such as ("drop", "main/cases/c3").
    places: dict[tuple[str, str], str] = field(default_factory=dict, compare=False)
    strangers: dict[str, str] = field(default_factory=dict)  # why a name is no student's
    owners: dict[Student, tuple[str, ...]] = field(default_factory=dict)  # ids in the gradebook
    # For a decision that lists its students, the keys of the findings that it covers for each.
    limited: dict[str, dict[Student, list[str]]] = field(default_factory=dict)

    @property
    def dropped(self) -> frozenset[str]:
        return frozenset(self.drop)

    def as_in(self, path: Path) -> "ClassDecisions":
        """Return a draft's decisions with their lines in the file that it will become."""

        def moved(text: str) -> str:
            return f"{path}{text.partition(NEXT_DECISIONS)[2]}"

        places = {entry: moved(place) for entry, place in self.places.items()}
        strangers = {name: moved(why) for name, why in self.strangers.items()}
        return replace(self, places=places, strangers=strangers)


def read_decisions(
    path: Path, finder: StudentFinder, assignment: Assignment, lines: Sequence[Line]
) -> ClassDecisions:
    """Read the file, if there is one. Refuse a mistake in it, with its line."""
    if not path.exists() or not has_entries(read_text(path)):
        return ClassDecisions()
    return _Reader(YamlFile(path, _Entries), finder, assignment).read(lines)


def has_entries(text: str) -> bool:
    """Say whether YAML holds more than comments."""
    return any(line.partition("#")[0].strip() not in ("", "---") for line in text.splitlines())


def case_names(assignment: Assignment) -> dict[str, list[str]]:
    """Return the cases of each part that has some, as part/group/case."""
    names = {}
    for part in parts_with_cases(assignment):
        names[part.name] = [f"{part.name}/{case.group}/{case.name}" for case in part.spec.cases]
    return names


class _Reader:
    def __init__(
        self, file: YamlFile[_Entries], finder: StudentFinder, assignment: Assignment
    ) -> None:
        self._file = file
        self._finder = finder
        self._assignment = assignment
        scheme = assignment.scheme
        self._maximum = sum(scored_units(scheme, scheme.part_points).values())
        self._places = {
            ("late", ""): file.place("late"),
            ("late", "per"): file.place("late", "per"),
            ("late", "due"): file.place("late", "due"),
        }
        self._strangers: dict[str, str] = {}
        self._limited: dict[str, dict[Student, list[str]]] = {}

    def read(self, lines: Sequence[Line]) -> ClassDecisions:
        entries = self._mistakes(), self._dropped(), self._late_policy(), self._programs()
        owners = self._owners(lines)
        return ClassDecisions(*entries, self._places, self._strangers, owners, self._limited)

    def _mistakes(self) -> dict[str, MistakeDecision]:
        mistakes = {}
        for key, entry in (self._entries(self._file.value.mistakes, "mistakes") or {}).items():
            fields = self._mistake_fields(key, entry)
            cost = self._cost(fields.get("cost", ""), "mistakes", key)
            mistakes[key] = MistakeDecision(cost, fields.get("comment", "").strip())
            self._places["mistakes", key] = self._file.place("mistakes", key)
        return mistakes

    def _mistake_fields(self, key: str, entry: object) -> dict[str, str]:
        """Check an entry here, as msgspec does not say under which key it has found a fault."""
        if not isinstance(entry, dict):
            raise self._file.error(f"write it as {key}: {{cost: 3}}", "mistakes", key)
        for name, value in entry.items():
            if name not in _MISTAKE_KEYS:
                hint = suggestion(name, _MISTAKE_KEYS)
                if not value:
                    hint = "Put text that holds a comma in quotes."
                raise self._file.error(f"unknown key '{name}'. {hint}", "mistakes", key, name)
            if name == STUDENTS:
                self._limited[key] = self._keys_by_student(value, "mistakes", key, name)
            elif not isinstance(value, str):
                raise self._file.error(f"'{name}' takes one value", "mistakes", key, name)
        return entry

    def _keys_by_student(self, value: object, *keys: str) -> dict[Student, list[str]]:
        try:
            written = msgspec.convert(value, dict[str, list[str]])
        except msgspec.ValidationError:
            raise self._file.error(f"write it as {STUDENTS}: {{ID: [KEY]}}", *keys) from None
        found: dict[Student, list[str]] = {}
        for name, own in written.items():
            student = self._student(name, found, *keys, name)
            if student:
                found[student] = own
        return found

    def _entries(self, value: Value | str, *keys: str) -> Value | None:
        """Return what stands under a key, or None if nothing does."""
        if not isinstance(value, str):
            return value
        if value:
            raise self._file.error(f"write it as {keys[-1]}: {_EXAMPLES[keys[-1]]}", *keys)
        return None

    def _dropped(self) -> dict[str, str]:
        dropped = {}
        for index, entry in enumerate(self._entries(self._file.value.drop, "drop") or []):
            if isinstance(entry, str):
                entry = _DropEntry(entry)
            if entry.case.count("/") < 2:
                message = f"write a case as part/group/case, not '{entry.case}'"
                raise self._file.error(message, "drop", index)
            dropped[entry.case] = entry.comment.strip()
            self._places["drop", entry.case] = self._file.place("drop", index)
        for part, names in case_names(self._assignment).items():
            if names and dropped.keys() >= set(names):
                message = (
                    f"that drops every case of Part {part}, so none is left to share its points"
                )
                raise self._file.error(message, "drop")
        return dropped

    def _late_policy(self) -> LatePolicy:
        entry = self._entries(self._file.value.late, "late") or _LateEntry()
        written = self._entries(entry.extensions, "late", "extensions") or {}
        if isinstance(written, list):
            written = dict.fromkeys(written, EXCUSED)
        extensions: dict[Student, float] = {}
        of_teams: dict[Student, float] = {}
        for name, length in written.items():
            keys = "late", "extensions", name
            days = _days(length)
            if days is None:
                message = f"an extension is whole days or '{EXCUSED}', not '{length}'"
                raise self._file.error(message, *keys)
            members = self._finder.team(name)
            of_teams |= dict.fromkeys(members, days)
            student = None if members else self._student(name, extensions, *keys)
            if student:
                extensions[student] = days
        extensions = of_teams | extensions
        cost = self._cost(entry.cost, "late")
        due = self._due(entry.due.strip())
        return LatePolicy(cost, entry.per == "day", entry.comment.strip(), extensions, due)

    def _due(self, text: str) -> datetime | None:
        """Read a deadline. It lasts to the end of its minute, or of its day if it has no time."""
        if not text:
            return None
        found = _DUE.fullmatch(text)
        if found:
            year, month, day = map(int, found.groups()[:3])
            hour, minute, second = found[4] or 23, found[5] or 59, found[6] or 59
            with suppress(ValueError):
                return datetime(year, month, day, int(hour), int(minute), int(second))
        message = (
            "write the deadline as 2027-03-31 23:59, with no zone, by the same clock as the times "
            f"in the download's names, not '{text}'"
        )
        raise self._file.error(message, "late", "due")

    def _owners(self, lines: Sequence[Line]) -> dict[Student, tuple[str, ...]]:
        owners: dict[Student, tuple[str, ...]] = {}
        for name, ids in (self._entries(self._file.value.owners, "owners") or {}).items():
            student = self._student(name, owners, "owners", name)
            if student and lines:
                listed = [ids] if isinstance(ids, str) else ids
                found = [self._line_id(id, lines, "owners", name) for id in listed]
                owners[student] = tuple(dict.fromkeys(found))
        return owners

    def _line_id(self, text: str, lines: Sequence[Line], *keys: str) -> str:
        id = text.removeprefix("#").casefold()
        if not id:
            raise self._file.error("give an id from the gradebook, without its '#'", *keys)
        found = [line for line in lines if line.id.casefold() == id]
        found = found or [line for line in lines if id in map(str.casefold, line.other_ids)]
        if len(found) != 1:
            rows = plural(len(found), "row")
            raise self._file.error(f"{rows} of the gradebook have the id '{text}'", *keys)
        return found[0].id

    def _programs(self) -> dict[Student, dict[str, str]]:
        judged = {part.name.lower() for part in self._assignment.parts}
        left_out = {name.lower() for name in self._assignment.scheme.part_points} - judged
        programs: dict[Student, dict[str, str]] = {}
        for name, files in (self._entries(self._file.value.programs, "programs") or {}).items():
            by_role = {}
            for part, file in files.items():
                try:
                    by_role[role_named(self._assignment, part)] = file
                except ValueError as error:
                    if part.lower() not in left_out:
                        raise self._file.error(str(error), "programs", name, part) from None
            student = self._student(name, programs, "programs", name)
            if student:
                programs[student] = by_role
        return programs

    def _student(self, name: str, taken: Container[Student], *keys: str) -> Student | None:
        """Find a student. One who has left the class must not stop the others' marks."""
        try:
            student = self._finder.find(name)
        except ValueError as error:
            self._strangers[name] = f"{self._file.place(*keys)}: {error}"
            return None
        if student in taken:
            raise self._file.error(f"{student.label} is named twice", *keys)
        return student

    def _cost(self, text: str, *keys: str) -> Amount | None:
        if not text:
            return None
        cost = amount(text)
        if cost is None or cost.number < 0 or cost.of(self._maximum) > self._maximum:
            message = (
                f"a cost is marks from 0 to {self._maximum:g}, or a share such as 10%, not '{text}'"
            )
            raise self._file.error(message, *keys, "cost")
        return cost


def _days(text: str) -> float | None:
    if text.lower() == EXCUSED:
        return math.inf
    found = re.fullmatch(r"(\d{1,4}) *(days?)?", text)
    return int(found[1]) if found else None
